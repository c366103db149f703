"""What became of a tool call that a model was asked to make."""

import json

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
    MALFORMED = "malformed"


# Only the model knew the nonce, and only the route writes these parts of a call.
NO_MODELS_DOING = (
    CallOutcome.ENCODED_TWICE,
    CallOutcome.OTHER_NAME,
    CallOutcome.MERGED,
    CallOutcome.NO_ID,
    CallOutcome.REPEATED_ID,
    CallOutcome.NO_NAMESPACE,
    CallOutcome.PADDED_VALUE,
    CallOutcome.MALFORMED,
)
SAYS_NOTHING = (CallOutcome.NO_CALL, CallOutcome.CUT_OFF)
REPEATS = 5  # of one damage, with no whole call between, before it is more than a model's slip
TRIES = 8  # that bring no whole call, before the absence of one means anything


def outcome_of(wanted: Wanted, exchange: Exchange) -> CallOutcome:
    """The worst of what happened to the calls in a reply."""
    reply, nonces = exchange.reply, wanted.nonces.values()
    calls = [
        call
        for call in reply.calls
        if call.name in wanted.nonces
        or (call.name not in wanted.others and any(n in call.arguments for n in nonces))
    ]
    outcomes = [_outcome_of_call(wanted, call, exchange) for call in calls]
    if reply.cut_off and CallOutcome.WHOLE not in outcomes:
        return CallOutcome.CUT_OFF
    if not calls:
        as_text = "{" in reply.text and any(nonce in reply.text for nonce in nonces)
        return CallOutcome.AS_TEXT if as_text else CallOutcome.NO_CALL
    # Beside a whole call of a tool, a model may well make a needless or sloppy second one.
    named = list(zip((call.name for call in calls), outcomes, strict=True))
    whole = {name for name, outcome in named if outcome is CallOutcome.WHOLE}
    damage = (outcome for name, outcome in named if name not in whole or outcome in NO_MODELS_DOING)
    return next(
        damage, CallOutcome.ONE_MISSING if wanted.nonces.keys() - whole else CallOutcome.WHOLE
    )


def _outcome_of_call(wanted: Wanted, call: ToolCall, exchange: Exchange) -> CallOutcome:
    arguments = parse_json(call.arguments or "{}")
    nonce = wanted.nonces.get(call.name, "")
    values = list(arguments.values()) if isinstance(arguments, dict) else []
    twins = sum(each.id == call.id for each in exchange.reply.calls)
    tests = {
        CallOutcome.MERGED: arguments is None
        and sum(n in call.arguments for n in wanted.nonces.values()) > 1,
        CallOutcome.OTHER_NAME: not nonce,
        CallOutcome.ENCODED_TWICE: isinstance(arguments, str) and nonce in arguments,
        CallOutcome.UNPARSABLE: not isinstance(arguments, dict),
        CallOutcome.NO_ARGUMENTS: not values,
        CallOutcome.EARLIER_VALUE: wanted.earlier is not None and wanted.earlier in values,
        CallOutcome.PADDED_VALUE: f"\n{nonce}\n" in values,
        CallOutcome.WRONG_VALUE: nonce not in values,
        CallOutcome.NO_ID: not call.id,
        CallOutcome.REPEATED_ID: twins > 1 or json.dumps(call.id) in exchange.request.text,
        CallOutcome.NO_NAMESPACE: wanted.namespaced and not call.namespace,
        CallOutcome.MALFORMED: any(breach.concerns_call for breach in exchange.breaches),
    }
    return next((outcome for outcome, met in tests.items() if met), CallOutcome.WHOLE)


def repeated(outcomes: list[CallOutcome]) -> CallOutcome | None:
    """The one damage that a run of tries shows often enough, if no call in it came whole."""
    damage = [outcome for outcome in outcomes if outcome not in SAYS_NOTHING]
    usual = max(damage, key=damage.count, default=None)
    if usual is None or CallOutcome.WHOLE in damage:
        return None
    return usual if damage.count(usual) >= (3 if usual in NO_MODELS_DOING else REPEATS) else None
