"""What became of a tool call that a model was asked to make."""

import json
import re

from conformance.core.modes import Choice
from conformance.dialects.exchange import Exchange
from conformance.dialects.reply import ToolCall
from conformance.dialects.wire import parse_json
from conformance.recordings.observations import Wanted


class CallOutcome(Choice):
    WHOLE = "whole"
    NO_CALL = "no-call"
    CUT_OFF = "cut-off"
    WRONG_VALUE = "wrong-value"
    EARLIER_VALUE = "earlier-value"
    NO_ARGUMENTS = "no-arguments"
    UNPARSABLE = "unparsable"
    ENCODED_TWICE = "encoded-twice"
    AS_TEXT = "as-text"
    ONE_MISSING = "one-missing"
    MERGED = "merged"
    OTHER_NAME = "other-name"
    NO_ID = "no-id"
    REPEATED_ID = "repeated-id"
    NO_NAMESPACE = "no-namespace"
    PADDED_VALUE = "padded-value"
    NOT_A_SEARCH = "not-a-search"
    MALFORMED = "malformed"
    MARKED_NAME = "marked-name"
    AS_MARKUP = "as-markup"
    CHANGED_VALUE = "changed-value"
    DOUBLED = "doubled"


# Only the route writes these parts of a call, so they count however seldom they come.
ROUTES_DOING = (
    CallOutcome.MARKED_NAME,
    CallOutcome.MERGED,
    CallOutcome.NO_ID,
    CallOutcome.REPEATED_ID,
    CallOutcome.NO_NAMESPACE,
    CallOutcome.NOT_A_SEARCH,
    CallOutcome.MALFORMED,
)
# A weak model may write one of the further ones once, but not each time that it knows the nonce.
NO_MODELS_DOING = (
    *ROUTES_DOING,
    CallOutcome.ENCODED_TWICE,
    CallOutcome.OTHER_NAME,
    CallOutcome.PADDED_VALUE,
)
# The marks with which models write a call, for the route to parse.
MARKUP = re.compile(
    r"<[|\uff5c]|[|\uff5c]>|</?(\w+:)?(tool_?call|function|invoke|parameter)|\[TOOL_CALLS\]|to=functions\.",
    re.IGNORECASE,
)
SAYS_NOTHING = (CallOutcome.NO_CALL, CallOutcome.CUT_OFF)
UNDAMAGED = (CallOutcome.WHOLE, *SAYS_NOTHING)
LEFT_OUT = "nothing"  # stands for the value of an argument that is missing
REPEATS = 5  # of one damage, with no whole call between, before it is more than a model's slip
TRIES = 8  # that bring no whole call, before the absence of one means anything


def outcome_of(wanted: Wanted, exchange: Exchange) -> CallOutcome:
    """The worst of what happened to the calls in a reply."""
    reply = exchange.reply
    # A call with no arguments has no nonce, so its name alone shows what it is.
    signs = [nonce or name for name, nonce in wanted.nonces.items()]
    calls = [
        call
        for call in reply.calls
        if call.name in wanted.nonces
        or (call.name not in wanted.others and any(s in call.name + call.arguments for s in signs))
    ]
    outcomes = [_outcome_of_call(wanted, call, exchange) for call in calls]
    if reply.cut_off and CallOutcome.WHOLE not in outcomes:
        return CallOutcome.CUT_OFF
    if not calls:
        return _outcome_of_text(wanted, reply.text, any(sign in reply.text for sign in signs))
    # Beside a whole call of a tool, a model may well make a needless or sloppy second one.
    named = list(zip((call.name for call in calls), outcomes, strict=True))
    whole = {name for name, outcome in named if outcome is CallOutcome.WHOLE}
    damage = (outcome for name, outcome in named if name not in whole or outcome in NO_MODELS_DOING)
    if wanted.once and outcomes.count(CallOutcome.WHOLE) > len(whole):
        return CallOutcome.DOUBLED
    return next(
        damage, CallOutcome.ONE_MISSING if wanted.nonces.keys() - whole else CallOutcome.WHOLE
    )


def _outcome_of_text(wanted: Wanted, text: str, knows_the_call: bool) -> CallOutcome:
    if knows_the_call and wanted.lenient and MARKUP.search(text):
        return CallOutcome.AS_MARKUP
    return CallOutcome.AS_TEXT if knows_the_call and "{" in text else CallOutcome.NO_CALL


def changed_values(wanted: Wanted, call: ToolCall) -> dict[str, str]:
    """Each argument that is not the wanted one, as it came. 1 is 1.0, but not true."""
    ours, theirs = (
        json.loads(text or "{}", parse_int=float) for text in (wanted.arguments, call.arguments)
    )
    came = {name: json.dumps(value, sort_keys=True) for name, value in theirs.items()}
    return {
        name: came.get(name, LEFT_OUT)
        for name, value in ours.items()
        if came.get(name) != json.dumps(value, sort_keys=True)
    }


def _outcome_of_call(wanted: Wanted, call: ToolCall, exchange: Exchange) -> CallOutcome:
    arguments = parse_json(call.arguments or "{}")
    nonce = wanted.nonces.get(call.name, "")
    values = list(arguments.values()) if isinstance(arguments, dict) else []
    twins = sum(each.id == call.id for each in exchange.reply.calls)
    is_reused = json.dumps(call.id) in exchange.request.text
    tests = {
        CallOutcome.MERGED: arguments is None
        and sum(n in call.arguments for n in wanted.nonces.values()) > 1,
        CallOutcome.MARKED_NAME: wanted.lenient and bool(MARKUP.search(call.name)),
        CallOutcome.OTHER_NAME: call.name not in wanted.nonces,
        CallOutcome.ENCODED_TWICE: isinstance(arguments, str) and nonce in arguments,
        CallOutcome.UNPARSABLE: not isinstance(arguments, dict),
        CallOutcome.NO_ARGUMENTS: bool(nonce) and not values,
        CallOutcome.EARLIER_VALUE: wanted.earlier is not None and wanted.earlier in values,
        CallOutcome.PADDED_VALUE: f"\n{nonce}\n" in values,
        CallOutcome.WRONG_VALUE: bool(nonce) and nonce not in values,
        CallOutcome.CHANGED_VALUE: bool(nonce and values and changed_values(wanted, call)),
        CallOutcome.NO_ID: not call.id,
        CallOutcome.REPEATED_ID: twins > 1 or (is_reused and not wanted.lenient),
        CallOutcome.NO_NAMESPACE: wanted.namespace not in (None, call.namespace)
        or (wanted.namespaced and not (call.namespace or wanted.lenient)),
        CallOutcome.NOT_A_SEARCH: wanted.is_search and not call.is_search,
        CallOutcome.MALFORMED: any(breach.concerns_call for breach in exchange.breaches),
    }
    return next((outcome for outcome, met in tests.items() if met), CallOutcome.WHOLE)


def now_and_then(outcomes: list[CallOutcome]) -> CallOutcome | None:
    """Damage that only a route does, which came more than once though other calls were whole."""
    return next((damage for damage in ROUTES_DOING if outcomes.count(damage) > 1), None)


def repeated(outcomes: list[CallOutcome]) -> CallOutcome | None:
    """The one damage that a run of tries shows often enough, if no call in it came whole."""
    damage = [outcome for outcome in outcomes if outcome not in SAYS_NOTHING]
    usual = max(damage, key=damage.count, default=None)
    if usual is None or CallOutcome.WHOLE in damage:
        return None
    return usual if damage.count(usual) >= (3 if usual in NO_MODELS_DOING else REPEATS) else None
