"""One observation as a judge sees it, and what a judge can say about it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Generic, TypeAlias, TypeVar

from conformance.checks.judge.gateway import alterations
from conformance.core.catalog import PLAIN
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.schemas.features import Feature, is_excused, widened
from conformance.dialects.dialect import Dialect
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import Addition, Called, ParsedRequest, Removal
from conformance.recordings.observations import Exchanges, Observation
from conformance.verdict.circumstances import LOST, Circumstance
from conformance.verdict.claims import SCHEMA
from conformance.verdict.results import (
    Aspect,
    Claim,
    Finding,
    Kind,
    Probe,
    Proof,
    Signal,
    Skip,
    SkipReason,
)

_LONG_HISTORY = 24  # events
_MANY_TOOLS = 8
_PLAIN_NAMES = {tool.name for tool in PLAIN}
# A listed tool is the plainest case, so its loss explains the loss of any other.
_PATH_CIRCUMSTANCES: Mapping[str, tuple[str, ...]] = {
    ToolPath.LISTED: (),
    ToolPath.READDED: (ToolPath.ADDED, ToolPath.READDED),
}
# The claim that a finding contradicts, unless its judge knows better.
_PATH_BY_KIND = {Kind.STALE: ToolPath.CHANGED, Kind.UP_FRONT: ToolPath.WITHHELD}
Seen = TypeVar("Seen", bound=Observation, covariant=True)


@dataclass(frozen=True)
class FeatureSeen:
    name: str
    path: str
    fate: str


Judgement: TypeAlias = Finding | Skip | Proof | FeatureSeen


@dataclass(frozen=True)
class Subject(Generic[Seen]):
    dialect: Dialect
    losses: frozenset[str]
    probe: Probe
    seen: Seen

    @property
    def mode(self) -> Mode:
        return self.seen.mode or self.probe.mode

    def special(self, exchange: Exchange) -> frozenset[str]:
        return circumstances(self.dialect.read(exchange.request))

    def proof(self, path: str, signal: Signal) -> Proof:
        """That a tool on this path is shown to the model, or hidden from it."""
        return Proof(Claim.of_effect(path, self.mode), signal)

    def skip(self, detail: str, reason: SkipReason = SkipReason.UNPROVABLE) -> Skip:
        return Skip(self.probe.check, reason, detail)

    def finding(self, kind: Kind, exchange: Exchange, summary: str, **more: Any) -> Finding:
        scenario, path = self.seen.scenario or self.probe.scenario, _PATH_BY_KIND.get(kind)
        if path is ToolPath.WITHHELD and not self.dialect.defers:  # it has no withheld tools
            path = ToolPath.ADDED
        claim = Claim.of_effect(path, self.mode) if path else Claim(ToolPath.LISTED, Aspect.WHOLE)
        usual: dict[str, Any] = {"check": self.probe.check, "signature": "", "claim": claim}
        return Finding(
            kind=kind,
            mode=self.mode,
            scenario=replace(scenario, steps=scenario.steps[: self.seen.step + 1]),
            summary=summary,
            request=exchange.request,
            failure=exchange.reply.failure,
            request_id=exchange.reply.request_id,
            alterations=alterations(self.dialect, exchange),
            **usual | more,
        )

    def lost(self, exchange: Exchange, name: str, path: str, summary: str, **more: Any) -> Finding:
        """A tool, or a change to one, that was accepted and had no effect."""
        reading = self.dialect.read(exchange.request)
        return self.finding(
            Kind.DROPPED,
            exchange,
            summary,
            signature=LOST,
            claim=Claim.of_effect(path, self.mode if reading.changes else Mode.UNSUPPORTED),
            circumstances=circumstances(reading, path, name, more.pop("also", ())),
            **more,
        )

    def altered(
        self,
        exchange: Exchange,
        feature: str,
        path: str,
        summary: str,
        also: Iterable[str] = (),
        lost_when_listed: bool = False,
        **more: Any,
    ) -> list[Judgement]:
        """A declaration excuses only a feature that a listed tool loses too."""
        seen = FeatureSeen(feature, path, "lost")
        if is_excused(feature, self.losses) and (path == ToolPath.LISTED or lost_when_listed):
            return [seen]
        special = frozenset({*_PATH_CIRCUMSTANCES.get(path, [path]), *also})
        reading = self.dialect.read(exchange.request)
        special |= {Circumstance.STREAMED} & circumstances(reading)
        if path == ToolPath.CHANGED and reading.changes:
            special |= {ToolPath.ADDED}
        claim = Claim(path, Aspect.WHOLE, self.mode)
        if path == ToolPath.LISTED and feature in tuple(Feature):
            claim = Claim(SCHEMA, feature)
        fields = {
            "signature": widened(feature),
            "rule": feature,
            "circumstances": special,
            "claim": claim,
        }
        return [seen, self.finding(Kind.ALTERED, exchange, summary, **fields, **more)]


def named(tool: str | None, others: Sequence[str]) -> str:
    return f"{tool}, like {len(others)} more of your tools," if others else str(tool)


def accepted(exchanges: Exchanges) -> Exchanges:
    """For a role in which a collector keeps only successes."""
    for exchange in exchanges:
        if failure := exchange.reply.failure:
            raise Undecidable(Cause.DAMAGED, f"a failure stands for a success: {failure}")
    return exchanges


def circumstances(
    reading: ParsedRequest,
    path: str = ToolPath.LISTED,
    tool: str | None = None,
    also: Iterable[str] = (),
) -> frozenset[str]:
    """What sets this request apart from the plainest one. Shrinking only ever takes some away."""
    changes = [isinstance(event, Addition | Removal) for event in reading.events]
    holds = {
        Circumstance.STREAMED: reading.stream,
        Circumstance.REMOVAL: any(isinstance(change, Removal) for change in reading.changes),
        Circumstance.SEVERAL_CHANGES: sum(changes) > 1,
        Circumstance.ADJACENT_CHANGES: any(map(all, pairwise(changes))),
        Circumstance.PAST_CALL: any(isinstance(event, Called) for event in reading.events),
        Circumstance.LONG_HISTORY: len(reading.events) > _LONG_HISTORY,
        Circumstance.MANY_TOOLS: len(reading.offered) > _MANY_TOOLS,
        ToolPath.ADDED: any(
            isinstance(c, Addition) and c.tool.name == tool for c in reading.changes
        ),
        Circumstance.UNUSUAL_TOOL: tool is not None and tool not in _PLAIN_NAMES,
    }
    special = (name for name, held in holds.items() if held)
    return frozenset({*special, *_PATH_CIRCUMSTANCES.get(path, [path]), *also})
