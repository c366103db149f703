"""What became of a tool call that a model was asked to make."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from conformance.core.modes import Choice
from conformance.dialects.exchange import Exchange
from conformance.dialects.reply import ToolCall
from conformance.dialects.wire import parse_json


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


@dataclass(frozen=True)
class Wanted:
    """A nonce is the one value that a tool's schema allows, and stands nowhere else."""

    nonces: Mapping[str, str]  # by tool name
    earlier: str | None = None  # the nonce of the definition that was replaced
    namespaced: bool = False
    others: list[str] = field(default_factory=list)  # the other tools that are offered

    def fate(self, exchange: Exchange) -> CallOutcome:
        """The worst of what happened to the calls in a reply."""
        reply, nonces = exchange.reply, self.nonces.values()
        calls = [
            call
            for call in reply.calls
            if call.name in self.nonces
            or (call.name not in self.others and any(n in call.arguments for n in nonces))
        ]
        fates = [self._fate(call, exchange) for call in calls]
        if reply.cut_off and CallOutcome.WHOLE not in fates:
            return CallOutcome.CUT_OFF
        if not calls:
            as_text = "{" in reply.text and any(nonce in reply.text for nonce in nonces)
            return CallOutcome.AS_TEXT if as_text else CallOutcome.NO_CALL
        # Beside a whole call of a tool, a model may well make a needless or sloppy second one.
        named = list(zip((call.name for call in calls), fates, strict=True))
        whole = {name for name, fate in named if fate is CallOutcome.WHOLE}
        damage = (fate for name, fate in named if name not in whole or fate in NO_MODELS_DOING)
        return next(
            damage, CallOutcome.ONE_MISSING if self.nonces.keys() - whole else CallOutcome.WHOLE
        )

    def _fate(self, call: ToolCall, exchange: Exchange) -> CallOutcome:
        arguments = parse_json(call.arguments or "{}")
        nonce = self.nonces.get(call.name, "")
        values = list(arguments.values()) if isinstance(arguments, dict) else []
        twins = sum(each.id == call.id for each in exchange.reply.calls)
        tests = {
            CallOutcome.MERGED: arguments is None
            and sum(n in call.arguments for n in self.nonces.values()) > 1,
            CallOutcome.OTHER_NAME: not nonce,
            CallOutcome.ENCODED_TWICE: isinstance(arguments, str) and nonce in arguments,
            CallOutcome.UNPARSABLE: not isinstance(arguments, dict),
            CallOutcome.NO_ARGUMENTS: not values,
            CallOutcome.EARLIER_VALUE: self.earlier is not None and self.earlier in values,
            CallOutcome.PADDED_VALUE: f"\n{nonce}\n" in values,
            CallOutcome.WRONG_VALUE: nonce not in values,
            CallOutcome.NO_ID: not call.id,
            CallOutcome.REPEATED_ID: twins > 1 or json.dumps(call.id) in exchange.request.text,
            CallOutcome.NO_NAMESPACE: self.namespaced and not call.namespace,
            CallOutcome.MALFORMED: bool(call.flaw),
        }
        return next((fate for fate, met in tests.items() if met), CallOutcome.WHOLE)


def repeated(fates: list[CallOutcome]) -> CallOutcome | None:
    """The one damage that a run of tries shows often enough, if no call in it came whole."""
    damage = [fate for fate in fates if fate not in SAYS_NOTHING]
    usual = max(damage, key=damage.count, default=None)
    if usual is None or CallOutcome.WHOLE in damage:
        return None
    return usual if damage.count(usual) >= (3 if usual in NO_MODELS_DOING else REPEATS) else None
