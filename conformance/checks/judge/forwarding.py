"""`trace`: compares what we sent a gateway with what its upstream got, and the replies likewise."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from conformance.checks.judge.gateway import REORDERED, trip_of
from conformance.checks.judge.subject import (
    FeatureSeen,
    Judgement,
    Subject,
    accepted,
    circumstances,
)
from conformance.compare import Damage, Difference, Effect, Part
from conformance.compare.tools import defined
from conformance.compare.wording import contrast, describe
from conformance.core.catalog import RARE
from conformance.core.causes import Cause, Undecidable
from conformance.core.paths import ToolPath
from conformance.core.schemas import Feature, features_used, keywords
from conformance.core.schemas.syntax import as_mapping
from conformance.core.tools import Tool, by_name
from conformance.dialects.parsed import Addition, Called, Removal, Said
from conformance.recordings.observations import Forwarded, Observation, OrderKept
from conformance.verdict.circumstances import Circumstance
from conformance.verdict.claims import EARLIER_WORDS, PAST_CALL, RESULT, SYSTEM_PROMPT, call_subject
from conformance.verdict.results import OWN_TOOLS, Aspect, Claim, Finding, Kind, Proof, Signal

NOT_SENT_ON = "the gateway answered without calling the upstream at the route's trace port"
_REORDERS = "the gateway reorders the tools, and their order is part of the cached prefix"
# The subject of the claim that a difference breaks. For any other part, it is the earlier words.
_SUBJECTS = {
    Part.SYSTEM: SYSTEM_PROMPT,
    **dict.fromkeys([Part.CALL, Part.CALL_NAME, Part.CALL_INPUT], PAST_CALL),
    **dict.fromkeys([Part.RESULT, Part.ERROR_MARK], RESULT),
}
_MOST_PLACES = 10  # that a finding lists beside its own


def forwarded(subject: Subject[Forwarded]) -> Iterator[Judgement]:
    return _Trace(subject).judgements()


def order_kept(subject: Subject[OrderKept]) -> Iterator[Judgement]:
    [exchange] = accepted(subject.seen.subject)
    if REORDERED in exchange.alterations:
        yield subject.finding(Kind.PREFIX_BROKEN, exchange, _REORDERS)


def passed_back(subject: Subject[Observation]) -> Iterator[Finding]:
    """We wrote the upstream's replies, so one damaged reply is proof enough."""
    for exchange in (each for role in subject.seen.roles.values() for each in role):
        trip = trip_of(subject.dialect, exchange)
        for found in trip.reply_differences() if trip else ():
            special = subject.special(exchange) & {Circumstance.STREAMED}
            yield subject.finding(
                Kind.GARBLED,
                exchange,
                f"in the upstream's reply as the gateway passes it back, {describe(found)}",
                signature=difference_signature(found),
                circumstances=special,
                claim=Claim(call_subject(bool(special)), Aspect.INTACT),
                place=found.place,
                details=contrast(found.place, found.meant, found.arrived),
            )


def difference_signature(found: Difference) -> str:
    if found.part is Part.DESCRIPTION:
        return "description"
    return found.feature or f"{found.keyword or found.part} {found.damage}"


def _without_blame_on_ref(found: Difference) -> Difference:
    """An object that is inlined and then emptied looks as if its `$ref` had been lost."""
    emptied = (found.feature, found.damage) == (Feature.REF, Damage.MISSING)
    is_object = as_mapping(found.arrived).get("type") == "object"
    return replace(found, feature=Feature.NESTED) if emptied and is_object else found


class _Trace:
    """One request on both sides of the gateway."""

    def __init__(self, subject: Subject[Forwarded]) -> None:
        self._subject, [self._exchange] = subject, accepted(subject.seen.subject)
        self._earlier = [subject.dialect.read(each.request) for each in subject.seen.earlier]
        earlier_tools = [tool for request in self._earlier for tool in defined(request)]
        trip = trip_of(subject.dialect, self._exchange, by_name(earlier_tools))
        if trip is None:
            raise Undecidable(Cause.BAD_BASELINE, NOT_SENT_ON)
        self._trip = trip
        self._meant, self._got, self._found = trip.meant, trip.arrived, trip.differences()
        if subject.seen.loses_nested:
            self._found = list(map(_without_blame_on_ref, self._found))
        self._versions = [*earlier_tools, *defined(self._meant)]

    def judgements(self) -> Iterator[Judgement]:
        yield from self._offered()
        yield from self._hidden()
        yield from self._conversation()
        kept = {word for tool in self._got.offered.values() for word in keywords(tool.input_schema)}
        for name, word in self._subject.seen.keywords.items():
            yield FeatureSeen(name, ToolPath.LISTED, "kept" if word in kept else "lost")

    def _told(self, found: Difference, also: frozenset[str] = frozenset()) -> dict[str, Any]:
        """What a finding says of its difference. Each of the user's own tools is its own fault."""
        alike = [
            each
            for each in self._found
            if difference_signature(each) == difference_signature(found)
        ]
        others = ", ".join(
            [each.place for each in alike if each.place != found.place][:_MOST_PLACES]
        )
        details = contrast(found.place, found.meant, found.arrived)
        scenario = self._subject.probe.scenario
        is_own = scenario.name.startswith(OWN_TOOLS) and found.tool in by_name(scenario.tools)
        return {
            "place": found.place,
            "definitions": self._trip.definitions([found, *alike][:_MOST_PLACES]),
            "details": (*details, ("also at", others)) if others else details,
            **({"tool": found.tool, "also": {*also, found.tool}} if is_own else {"also": also}),
        }

    def _offered(self) -> Iterator[Judgement]:
        for name, tool in self._meant.reachable.items():
            path = self._subject.seen.paths.get(name, ToolPath.LISTED)
            found = [each for each in self._found if each.tool == name]
            if name in self._got.reachable:
                yield from self._definition(
                    path, tool, [d for d in found if d.part is not Part.TOOL]
                )
            else:
                summary = f"{name} is {path} and accepted, but the upstream is not offered it"
                yield self._subject.lost(
                    self._exchange, name, path, summary, **self._told(found[-1])
                )

    def _hidden(self) -> Iterator[Judgement]:
        """A tool that we never sent is the gateway's own, which it may add."""
        subject, exchange, meant = self._subject, self._exchange, self._meant
        early = [each for each in self._found if each.damage is Damage.UP_FRONT]
        for found in early[:1]:
            where = {"place": found.place, "of_delta": True}
            yield subject.finding(Kind.UP_FRONT, exchange, describe(found), **where)
        if any(isinstance(change, Addition) for change in meant.changes) and not early:
            yield subject.proof(ToolPath.WITHHELD, Signal.TRACE)
        gone = by_name(self._versions).keys() - meant.reachable.keys()
        gained = (d for d in self._found if (d.part, d.damage) == (Part.TOOL, Damage.EXTRA))
        for name, found in sorted((str(d.tool), d) for d in gained if d.tool in gone):
            summary = f"{name} is removed and accepted, but the upstream is still offered it"
            by_list = [] if name in by_name(defined(meant)) else [Circumstance.BY_LIST]
            told = self._told(found, frozenset(by_list))
            yield subject.lost(exchange, name, ToolPath.REMOVED, summary, **told)
        # A deferred tool that nothing has added is gone too, but was never removed.
        removed = {name for request in self._earlier for name in request.reachable}
        changes = (each for request in (*self._earlier, meant) for each in request.changes)
        removed |= {each.name for each in changes if isinstance(each, Removal)}
        if gone & removed and not gone & self._got.reachable.keys():
            yield subject.proof(ToolPath.REMOVED, Signal.TRACE)

    def _definition(
        self, path: str, tool: Tool, found: Sequence[Difference]
    ) -> Iterator[Judgement]:
        subject, exchange, got = self._subject, self._exchange, self._got.reachable[tool.name]
        lost = [each for each in found if each.feature]
        versions = {each for each in self._versions if each.name == tool.name}
        # The features probes send the same tools on every path, so only they can tell paths apart.
        of_features = subject.probe.method.startswith("trace.features")
        is_old = any(tool.to_json() != each.to_json() == got.to_json() for each in versions)
        if is_old or ({each.damage for each in lost} == {Damage.EXTRA} and len(versions) > 1):
            summary = f"{tool.name} has a new definition, but the upstream gets an earlier one"
            special = (
                frozenset([path]) if of_features else circumstances(self._meant, path, tool.name)
            )
            if of_features or tool.description == got.description:
                special |= {Circumstance.SCHEMA_ALONE}
            place = f"tools.{tool.name}"
            yield subject.finding(Kind.STALE, exchange, summary, circumstances=special, place=place)
            return
        stored = subject.seen.listed_losses
        listed_losses = subject.losses if stored is None else stored
        for each in {difference_signature(each): each for each in reversed(found)}.values():
            also = frozenset[str](
                [Circumstance.RARE_SCHEMA] if each.feature and tool in RARE else []
            )
            if each.feature in (Feature.ALL_OF, Feature.MAP):  # milder than a lost `nested`
                also = frozenset([each.feature])
            if not of_features:
                also = circumstances(self._meant, tool=tool.name) | {Circumstance.IN_A_SCENARIO}
            summary, name = f"at the upstream, {describe(each)}", difference_signature(each)
            told = self._told(each, also)
            told["lost_when_listed"] = name in listed_losses
            for said in subject.altered(exchange, name, path, summary, **told):
                if each.feature or each.part is Part.DESCRIPTION:
                    yield said
                elif isinstance(said, Finding):  # no schema feature is at fault
                    yield replace(said, rule=each.keyword)
        if not lost:
            yield from (
                FeatureSeen(each, path, "kept") for each in features_used(tool.input_schema)
            )
        if not lost and all(each.part is not Part.DESCRIPTION for each in found):
            yield subject.proof(path, Signal.TRACE)

    def _conversation(self) -> Iterator[Judgement]:
        """And whatever else is about no single tool."""
        subject, exchange, events = self._subject, self._exchange, self._meant.events
        rest = [each for each in self._found if each.tool is None]
        is_rich = subject.probe.method == "trace.conversation"
        for found in rest:
            told = self._told(found, frozenset([Circumstance.RICH_CONVERSATION] * is_rich))
            if found.part is Part.TOOL_LIST:
                yield subject.finding(Kind.PREFIX_BROKEN, exchange, _REORDERS, place=found.place)
            elif found.part is Part.APPENDED_PROMPT:
                summary = "an appended system prompt is accepted, but does not reach the upstream"
                yield subject.lost(exchange, "read", ToolPath.PROMPT, summary, **told)
            else:
                yield subject.finding(
                    Kind.DROPPED if found.effect is Effect.LOST else Kind.ALTERED,
                    exchange,
                    f"at the upstream, {describe(found)}",
                    signature=difference_signature(found),
                    circumstances=circumstances(self._meant, also=told.pop("also")),
                    claim=Claim(_SUBJECTS.get(found.part, EARLIER_WORDS), Aspect.SHOWN),
                    **told,
                )
        parts = {each.part for each in rest} - {Part.TOOL_LIST}
        appended = any(isinstance(each, Said) and each.role == "system" for each in events)
        if appended and Part.APPENDED_PROMPT not in parts:
            yield subject.proof(ToolPath.PROMPT, Signal.TRACE)
        if is_rich:
            has_call = any(isinstance(each, Called) for each in events)
            sent = {SYSTEM_PROMPT, EARLIER_WORDS, *[PAST_CALL, RESULT] * has_call}
            for whole in sent - {_SUBJECTS.get(part, EARLIER_WORDS) for part in parts}:
                yield Proof(Claim(whole, Aspect.SHOWN), Signal.TRACE)
