"""`call`: did the model's call of a tool come back whole?

A weak or unwilling model is never a finding. Damage counts only if it repeats, and either no model
could have caused it or a plainer call comes back whole.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import SequenceMatcher

from conformance.checks.damage import (
    LEFT_OUT,
    NO_MODELS_DOING,
    REPEATS,
    SAYS_NOTHING,
    TRIES,
    CallOutcome,
    changed_values,
    now_and_then,
    outcome_of,
    repeated,
)
from conformance.checks.judge.gateway import arrived, trip_of
from conformance.checks.judge.subject import (
    FeatureSeen,
    Judgement,
    Subject,
    accepted,
    circumstances,
)
from conformance.compare.wording import describe
from conformance.core.paths import ToolPath
from conformance.dialects.exchange import Exchange
from conformance.dialects.reply import ReplyRule, as_json
from conformance.dialects.wire import parse_json
from conformance.recordings.observations import AbsentAsked, CallAsked, ChoiceAsked
from conformance.verdict.circumstances import Circumstance
from conformance.verdict.claims import SHAPES, TOOL_CHOICE, call_subject
from conformance.verdict.results import Aspect, Claim, Finding, Frequency, Kind, Proof, Signal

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
    CallOutcome.NOT_A_SEARCH: "comes back as a `function_call`, and not as a `tool_search_call`",
    CallOutcome.PADDED_VALUE: "comes back with line breaks around its value",
    CallOutcome.MARKED_NAME: "comes back with the model's markup in its name",
    CallOutcome.AS_MARKUP: "comes back as the model's markup in the text",
    CallOutcome.CHANGED_VALUE: "comes back with the same arguments changed each time",
    CallOutcome.DOUBLED: "comes back twice",
    CallOutcome.MALFORMED: "comes back in a form that breaks the wire format",
}
_ALIKE = 0.3  # the share of their characters that a spoilt value and the wanted one have in common
# What a model's arguments look like when this part of the schema has not reached it.
_UNSEEN = {CallOutcome.NO_ARGUMENTS: "property", CallOutcome.WRONG_VALUE: "enum"}


def called(subject: Subject[CallAsked]) -> Iterator[Judgement]:
    seen = subject.seen
    asked, path, [name, *_] = accepted(seen.asked), seen.path, seen.wanted.nonces
    outcomes = [outcome_of(seen.wanted, each) for each in asked]
    claim = Claim(
        call_subject(subject.dialect.read(asked[0].request).stream),
        seen.shape if seen.shape in SHAPES else Aspect.INTACT,
    )
    if CallOutcome.WHOLE in outcomes:
        yield from (subject.proof(path, Signal.CALLS), Proof(claim, Signal.CALLS))
        yield Proof(Claim(path, Aspect.CALLED, subject.mode), Signal.CALLS)
        if sometimes := now_and_then(outcomes):
            rate = Frequency(outcomes.count(sometimes), len(outcomes))
            finding = _garbled(subject, asked[outcomes.index(sometimes)], sometimes, claim)
            yield replace(finding, intermittent=True, frequency=rate, circumstances=frozenset())
        return
    controls = [outcome_of(seen.control_wanted or seen.wanted, e) for e in accepted(seen.control)]
    damage = repeated(outcomes)
    if damage is CallOutcome.CHANGED_VALUE and not _is_always_the_same(seen):
        damage = None
    got = arrived(asked[0])  # a trace that shows the tool outweighs a model that ignores it
    if (
        set(outcomes) == {CallOutcome.NO_CALL}
        and len(outcomes) >= TRIES
        and not (seen.differs == "shape" and any(each.reply.text for each in asked))
        and not (got and name in got.offered and seen.differs == "path")
    ):
        damage = CallOutcome.NO_CALL
    always_whole = len(controls) >= REPEATS and set(controls) == {CallOutcome.WHOLE}
    # Streaming leaves the prompt as it is. With any other prompt a weak model may do worse.
    same_prompt = seen.differs == "stream" and damage is not CallOutcome.NO_CALL
    mostly_whole = controls.count(CallOutcome.WHOLE) >= 2 and damage not in controls
    plainer_is_whole = mostly_whole if same_prompt else always_whole
    if damage is CallOutcome.DOUBLED:  # a model may repeat itself, but then in a stream too
        plainer_is_whole = same_prompt and always_whole
    is_never_parsed = not seen.shape and set(outcomes) - set(SAYS_NOTHING) == {
        CallOutcome.AS_MARKUP
    }
    exchange = asked[outcomes.index(damage)] if damage else asked[0]
    if damage is CallOutcome.EARLIER_VALUE:
        summary = f"the model calls {name} as its earlier definition asked, not as the new one does"
        special = circumstances(
            subject.dialect.read(exchange.request), path, name, [Circumstance.SCHEMA_ALONE]
        )
        yield subject.finding(Kind.STALE, exchange, summary, circumstances=special)
    elif damage is None or not (plainer_is_whole or damage in NO_MODELS_DOING or is_never_parsed):
        yield replace(subject.skip(_why_unproven(outcomes)), feature=damage and _UNSEEN.get(damage))
    elif damage is CallOutcome.CHANGED_VALUE and (losses := list(_unseen(subject, exchange, name))):
        yield from losses
    elif seen.differs == "path" and damage is CallOutcome.NO_CALL:
        summary = f"{name} is {path} and never called, while a listed tool is called every time"
        yield subject.lost(exchange, name, path, summary, also=seen.special)
    elif seen.differs == "path" and damage in _UNSEEN:
        summary = f"the model calls the {path} tool {name} as if it had not seen its schema"
        yield from subject.altered(
            exchange, _UNSEEN[damage], path, summary, [Circumstance.IN_A_CALL]
        )
    else:
        yield _garbled(subject, exchange, damage, claim)


def _unseen(subject: Subject[CallAsked], exchange: Exchange, name: str) -> Iterator[Judgement]:
    """A trace may show that the call came back whole, and that the schema did not arrive so."""
    trip = trip_of(subject.dialect, exchange)
    differences = trip.differences() if trip and not trip.reply_differences() else ()
    for found in differences:
        if found.tool == name and found.feature:
            summary = f"at the upstream, {describe(found)}"
            yield replace(subject.skip("the schema does not arrive whole"), feature=found.feature)
            path, place = subject.seen.path, found.place
            yield from subject.altered(exchange, found.feature, path, summary, place=place)
            return


def _is_always_the_same(seen: CallAsked) -> bool:
    """A route spoils a value in one way, and leaves a trace of it. A weak model makes things up."""
    calls = (call for each in seen.asked for call in each.reply.calls[:1])
    objects = (call for call in calls if isinstance(parse_json(call.arguments), dict))
    first, *others = (changed_values(seen.wanted, call) for call in objects)
    wanted = parse_json(str(seen.wanted.arguments))
    left_out = list(first.values()).count(LEFT_OUT)
    made_up = [
        name for name, got in first.items() if not _stems_from(got, json.dumps(wanted[name]))
    ]
    return all(each == first for each in others) and not made_up and 4 * left_out <= len(wanted)


def _stems_from(got: str, wanted: str) -> bool:
    """Both are JSON texts."""
    is_blank = got.strip('"').lower() in (LEFT_OUT, "", "null", "none", "0.0", "1.0", "{}", "[]")
    is_part = got.strip('"') in wanted
    return (
        is_blank or is_part or SequenceMatcher(None, got.lower(), wanted.lower()).ratio() >= _ALIKE
    )


def choice_asked(subject: Subject[ChoiceAsked]) -> Iterator[Judgement]:
    """Which choices a route offers is a fact. Only a call that one of them damages is a finding."""
    seen, first = subject.seen, subject.seen.asked[0]
    how = "streamed" if subject.dialect.read(first.request).stream else "plain"
    if first.reply.failure:
        yield FeatureSeen(seen.choice, how, "refused")
        return
    outcomes = [outcome_of(seen.wanted, each) for each in accepted(seen.asked)]
    has_call = any(each.reply.calls for each in seen.asked)
    ignored = has_call if seen.choice == "none" else not has_call and seen.choice != "auto"
    yield FeatureSeen(seen.choice, how, "ignored" if ignored else "taken")
    claim = Claim(TOOL_CHOICE, Aspect.TAKEN)
    if seen.choice == "auto":
        yield Proof(claim, Signal.REPLY)
    controls = [outcome_of(seen.wanted, each) for each in accepted(seen.control)]
    damage = None if seen.choice == "none" else repeated(outcomes)
    if damage and controls.count(CallOutcome.WHOLE) >= REPEATS:
        exchange = seen.asked[outcomes.index(damage)]
        yield subject.finding(
            Kind.GARBLED,
            exchange,
            f"under tool_choice {seen.choice}, a call {_DAMAGE[damage]}",
            signature=damage,
            rule=damage,
            claim=claim,
            circumstances=subject.special(exchange) & {Circumstance.STREAMED} | {seen.choice},
            details=(("came back", _came_back(exchange)),),
        )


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
    subject: Subject[CallAsked], exchange: Exchange, damage: CallOutcome, claim: Claim
) -> Finding:
    seen, name = subject.seen, next(iter(subject.seen.wanted.nonces))
    special = {*subject.special(exchange) & {Circumstance.STREAMED}, *seen.special}
    special |= {seen.path, seen.shape or ToolPath.LISTED} - {ToolPath.LISTED}
    what = _DAMAGE[damage]
    if Circumstance.CUT_SHORT in special:
        what = "is cut short by the output cap, and reported as finished"
    breaches = [breach for breach in exchange.breaches if breach.concerns_call]
    details = [("came back", _came_back(exchange)), *(("flaw", str(each)) for each in breaches)]
    if damage is CallOutcome.MALFORMED:  # the other rules are as old as this fault's id
        special |= {each.rule for each in breaches} & {ReplyRule.INDEX, ReplyRule.STOP_HIDES_CALL}
    if damage is CallOutcome.CHANGED_VALUE:
        changed, ours = (
            changed_values(seen.wanted, exchange.reply.calls[0]),
            parse_json(str(seen.wanted.arguments)),
        )
        special |= changed.keys()
        details = [
            (key, f"{as_json(ours[key])[:120]} came as {got[:120]}") for key, got in changed.items()
        ]
    return subject.finding(
        Kind.GARBLED,
        exchange,
        f"a call of the {seen.path} tool {name} {what}",
        signature=damage,
        rule=damage,
        claim=claim,
        circumstances=frozenset(special),
        details=tuple(details),
    )


def _came_back(exchange: Exchange) -> str:
    calls = (f"{call.name} {call.arguments} (id {call.id!r})" for call in exchange.reply.calls)
    return ("; ".join(calls) or exchange.reply.text or exchange.reply.slip or "nothing")[:300]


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
