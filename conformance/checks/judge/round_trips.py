"""`call`: did the model's call of a tool come back whole?

A weak or unwilling model is never a finding. Damage counts only if it repeats, and either no model
could have caused it or a plainer call comes back whole.
"""

from collections.abc import Iterator, Mapping

from conformance.checks.damage import NO_MODELS_DOING, REPEATS, TRIES, CallOutcome, Wanted, repeated
from conformance.checks.judge.counts import SCHEMA_ALONE
from conformance.checks.judge.gateway import arrived
from conformance.checks.judge.subject import Judgement, Proof, Subject, circumstances
from conformance.core.paths import ToolPath
from conformance.dialects.exchange import Exchange
from conformance.verdict.results import Finding, Kind

CALLS = "calls"
_DAMAGE: Mapping[CallOutcome, str] = {
    CallOutcome.NO_CALL: "never comes back",
    CallOutcome.WRONG_VALUE: "comes back with another value in its arguments",
    CallOutcome.NO_ARGUMENTS: "comes back without its arguments",
    CallOutcome.UNPARSABLE: "comes back with arguments that are not a JSON object",
    CallOutcome.ENCODED_TWICE: "comes back with its arguments encoded twice",
    CallOutcome.AS_TEXT: "comes back as text",
    CallOutcome.ONE_MISSING: "comes back without the call that was made beside it",
    CallOutcome.MERGED: "comes back merged with the call that was made beside it",
    CallOutcome.OTHER_NAME: "comes back under another name",
    CallOutcome.NO_ID: "comes back without an id",
    CallOutcome.REPEATED_ID: "comes back with an id that another call has",
    CallOutcome.NO_NAMESPACE: "comes back without its `namespace`",
    CallOutcome.PADDED_VALUE: "comes back with line breaks around its value",
    CallOutcome.MALFORMED: "comes back in a form that breaks the wire format",
}
# What a model's arguments look like when this part of the schema has not reached it.
_UNSEEN = {CallOutcome.NO_ARGUMENTS: "property", CallOutcome.WRONG_VALUE: "enum"}


def called(subject: Subject) -> Iterator[Judgement]:
    """Roles: the tries `asked`, and a `control` that is asked for by turns with them.

    Given: what is `wanted`, the `path`, what else is `special` about the call, what the control
    wants, and how it `differs`: in `stream`, or in `path`.
    """
    given, asked = subject.given, subject.accepted("asked")
    wanted, path = Wanted(**given["wanted"]), given["path"]
    fates, name = list(map(wanted.fate, asked)), next(iter(wanted.nonces))
    if CallOutcome.WHOLE in fates:
        yield Proof(path, CALLS)
        return
    controls = [Wanted(**given["control"]).fate(each) for each in subject.accepted("control")]
    damage = repeated(fates)
    got = arrived(asked[0])  # a trace that shows the tool outweighs a model that ignores it
    if (
        set(fates) == {CallOutcome.NO_CALL}
        and len(fates) >= TRIES
        and not (got and name in got.offered and given.get("differs") == "path")
    ):
        damage = CallOutcome.NO_CALL
    always_whole = len(controls) >= REPEATS and set(controls) == {CallOutcome.WHOLE}
    # Streaming leaves the prompt as it is. With any other prompt a weak model may do worse.
    same_prompt = given.get("differs") == "stream" and damage is not CallOutcome.NO_CALL
    mostly_whole = controls.count(CallOutcome.WHOLE) >= 2 and damage not in controls
    plainer_is_whole = mostly_whole if same_prompt else always_whole
    exchange = asked[fates.index(damage)] if damage else asked[0]
    if damage is CallOutcome.EARLIER_VALUE:
        summary = f"the model calls {name} as its earlier definition asked, not as the new one does"
        special = circumstances(subject.dialect.read(exchange.request), path, name, [SCHEMA_ALONE])
        yield subject.finding(Kind.STALE, exchange, summary, circumstances=special)
    elif damage is None or not (plainer_is_whole or damage in NO_MODELS_DOING):
        yield subject.skip(_why_unproven(fates))
    elif given.get("differs") == "path" and damage is CallOutcome.NO_CALL:
        summary = f"{name} is {path} and never called, while a listed tool is called every time"
        yield subject.lost(exchange, name, path, summary, also=given["special"])
    elif given.get("differs") == "path" and damage in _UNSEEN:
        summary = f"the model calls the {path} tool {name} as if it had not seen its schema"
        yield from subject.altered(exchange, _UNSEEN[damage], path, summary, ["in a call"])
    else:
        yield _garbled(subject, exchange, damage, name)


def not_called(subject: Subject) -> Iterator[Judgement]:
    """Role `asked`: for a tool that is not offered. Given: what is `wanted`, and the `path`.

    `visible` says that its definition may rightly stand in the prompt, as after a `tool_removal`.
    """
    wanted, path = Wanted(**subject.given["wanted"]), subject.given["path"]
    [(name, nonce)] = wanted.nonces.items()
    asked = subject.accepted("asked")
    knowing = [each for each in asked if any(nonce in call.arguments for call in each.reply.calls)]
    if not knowing:
        yield Proof(path, CALLS)
    elif subject.given["visible"]:
        yield subject.skip("the model calls a removed tool, which a weak model may do anyway")
    elif path == ToolPath.WITHHELD:
        summary = "the model calls a deferred tool although nothing has added it"
        special = _circumstances(subject, knowing[0]) | {"in a call"}
        yield subject.finding(Kind.UP_FRONT, knowing[0], summary, circumstances=special)
    else:
        summary = f"{name} is taken out of the list, but the model still knows its schema"
        yield subject.lost(knowing[0], name, path, summary, also=["by list"])


def _garbled(subject: Subject, exchange: Exchange, damage: CallOutcome, name: str) -> Finding:
    path = subject.given["path"]
    reply = exchange.reply
    came = "; ".join(f"{call.name} {call.arguments} (id {call.id!r})" for call in reply.calls)
    reading = subject.dialect.read(exchange.request)
    special = {"streamed"} & circumstances(reading) | set(subject.given["special"])
    flaws = dict.fromkeys(("flaw", call.flaw) for call in reply.calls if call.flaw)
    return subject.finding(
        Kind.GARBLED,
        exchange,
        f"a call of the {path} tool {name} {_DAMAGE[damage]}",
        signature=damage,
        rule=damage,
        circumstances=frozenset(special | {path} - {ToolPath.LISTED}),
        details=(("came back", (came or reply.text or "nothing")[:300]), *flaws),
    )


def _circumstances(subject: Subject, exchange: Exchange) -> frozenset[str]:
    return circumstances(subject.dialect.read(exchange.request))


def _why_unproven(fates: list[CallOutcome]) -> str:
    if CallOutcome.CUT_OFF in fates:
        return "the reply is cut off before a call is whole; raise limits.output_tokens"
    if CallOutcome.ONE_MISSING in fates:
        return "the model does not make two calls at once"
    if set(fates) == {CallOutcome.NO_CALL}:
        return "the model does not call the tool that it is asked to"
    if (damage := repeated(fates)) is not None:
        return f"the call {_DAMAGE[damage]}; the model or the route may be at fault"
    return "the model makes no correct call, which may be its own weakness"
