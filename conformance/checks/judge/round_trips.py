"""`call`: did the model's call of a tool come back whole?

A weak or unwilling model is never a finding. Damage counts only if it repeats, and either no model
could have caused it or a plainer call comes back whole.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from conformance.checks.damage import (
    NO_MODELS_DOING,
    REPEATS,
    TRIES,
    CallOutcome,
    outcome_of,
    repeated,
)
from conformance.checks.judge.gateway import arrived
from conformance.checks.judge.subject import Judgement, Subject, accepted, circumstances
from conformance.core.paths import ToolPath
from conformance.dialects.exchange import Exchange
from conformance.recordings.observations import AbsentAsked, CallAsked
from conformance.verdict.circumstances import Circumstance
from conformance.verdict.claims import call_subject
from conformance.verdict.results import Aspect, Claim, Finding, Kind, Proof, Signal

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


def called(subject: Subject[CallAsked]) -> Iterator[Judgement]:
    seen = subject.seen
    asked, path, name = accepted(seen.asked), seen.path, next(iter(seen.wanted.nonces))
    outcomes = [outcome_of(seen.wanted, each) for each in asked]
    if CallOutcome.WHOLE in outcomes:
        streamed = Circumstance.STREAMED in subject.special(asked[0])
        yield subject.proof(path, Signal.CALLS)
        yield Proof(Claim(path, Aspect.CALLED, subject.mode), Signal.CALLS)
        yield Proof(Claim(call_subject(streamed), Aspect.INTACT), Signal.CALLS)
        return
    controls = [outcome_of(seen.control_wanted or seen.wanted, e) for e in accepted(seen.control)]
    damage = repeated(outcomes)
    got = arrived(asked[0])  # a trace that shows the tool outweighs a model that ignores it
    if (
        set(outcomes) == {CallOutcome.NO_CALL}
        and len(outcomes) >= TRIES
        and not (got and name in got.offered and seen.differs == "path")
    ):
        damage = CallOutcome.NO_CALL
    always_whole = len(controls) >= REPEATS and set(controls) == {CallOutcome.WHOLE}
    # Streaming leaves the prompt as it is. With any other prompt a weak model may do worse.
    same_prompt = seen.differs == "stream" and damage is not CallOutcome.NO_CALL
    mostly_whole = controls.count(CallOutcome.WHOLE) >= 2 and damage not in controls
    plainer_is_whole = mostly_whole if same_prompt else always_whole
    exchange = asked[outcomes.index(damage)] if damage else asked[0]
    if damage is CallOutcome.EARLIER_VALUE:
        summary = f"the model calls {name} as its earlier definition asked, not as the new one does"
        special = circumstances(
            subject.dialect.read(exchange.request), path, name, [Circumstance.SCHEMA_ALONE]
        )
        yield subject.finding(Kind.STALE, exchange, summary, circumstances=special)
    elif damage is None or not (plainer_is_whole or damage in NO_MODELS_DOING):
        yield replace(subject.skip(_why_unproven(outcomes)), feature=damage and _UNSEEN.get(damage))
    elif seen.differs == "path" and damage is CallOutcome.NO_CALL:
        summary = f"{name} is {path} and never called, while a listed tool is called every time"
        yield subject.lost(exchange, name, path, summary, also=seen.special)
    elif seen.differs == "path" and damage in _UNSEEN:
        summary = f"the model calls the {path} tool {name} as if it had not seen its schema"
        yield from subject.altered(
            exchange, _UNSEEN[damage], path, summary, [Circumstance.IN_A_CALL]
        )
    else:
        yield _garbled(subject, exchange, damage, name)


def not_called(subject: Subject[AbsentAsked]) -> Iterator[Judgement]:
    path, asked = subject.seen.path, accepted(subject.seen.asked)
    [(name, nonce)] = subject.seen.wanted.nonces.items()
    knowing = [each for each in asked if any(nonce in call.arguments for call in each.reply.calls)]
    if not knowing:
        yield subject.proof(path, Signal.CALLS)
    elif subject.seen.visible:
        yield subject.skip("the model calls a removed tool, which a weak model may do anyway")
    elif path == ToolPath.WITHHELD:
        summary = "the model calls a deferred tool although nothing has added it"
        special = subject.special(knowing[0]) | {Circumstance.IN_A_CALL}
        yield subject.finding(Kind.UP_FRONT, knowing[0], summary, circumstances=special)
    else:
        summary = f"{name} is taken out of the list, but the model still knows its schema"
        yield subject.lost(knowing[0], name, path, summary, also=[Circumstance.BY_LIST])


def _garbled(
    subject: Subject[CallAsked], exchange: Exchange, damage: CallOutcome, name: str
) -> Finding:
    path = subject.seen.path
    reply = exchange.reply
    came = "; ".join(f"{call.name} {call.arguments} (id {call.id!r})" for call in reply.calls)
    reading = subject.dialect.read(exchange.request)
    special = {Circumstance.STREAMED} & circumstances(reading) | set(subject.seen.special)
    flaws = [("flaw", str(breach)) for breach in exchange.breaches if breach.concerns_call]
    return subject.finding(
        Kind.GARBLED,
        exchange,
        f"a call of the {path} tool {name} {_DAMAGE[damage]}",
        signature=damage,
        rule=damage,
        claim=Claim(call_subject(reading.stream), Aspect.INTACT),
        circumstances=frozenset(special | {path} - {ToolPath.LISTED}),
        details=(("came back", (came or reply.text or "nothing")[:300]), *flaws),
    )


def _why_unproven(outcomes: list[CallOutcome]) -> str:
    if CallOutcome.CUT_OFF in outcomes:
        return "the reply is cut off before a call is whole; raise limits.output_tokens"
    if CallOutcome.ONE_MISSING in outcomes:
        return "the model does not make two calls at once"
    if set(outcomes) == {CallOutcome.NO_CALL}:
        return "the model does not call the tool that it is asked to"
    if (damage := repeated(outcomes)) is not None:
        return f"the call {_DAMAGE[damage]}; the model or the route may be at fault"
    return "the model makes no correct call, which may be its own weakness"
