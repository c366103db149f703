"""One observation as a judge sees it, and what a judge can say about it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, TypeAlias

from conformance.checks.judge.gateway import alterations
from conformance.core.catalog import PLAIN
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.scenario import Scenario
from conformance.dialects.dialect import Dialect
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import Addition, Called, ParsedRequest, Removal
from conformance.recordings.observations import Observation
from conformance.verdict.results import Finding, Kind, Probe, Skip, SkipReason

_LONG_HISTORY = 24  # events
_MANY_TOOLS = 8
_PLAIN_NAMES = {tool.name for tool in PLAIN}
# A listed tool is the plainest case, so its loss explains the loss of any other.
_PATH_CIRCUMSTANCES: Mapping[str, tuple[str, ...]] = {
    ToolPath.LISTED: (),
    ToolPath.READDED: (ToolPath.ADDED, ToolPath.READDED),
}
_FORMER_PATHS: Mapping[str, str] = {ToolPath.READDED: ToolPath.ADDED}


@dataclass(frozen=True)
class Proof:
    path: str
    signal: str


@dataclass(frozen=True)
class FeatureSeen:
    name: str
    path: str
    fate: str


Judgement: TypeAlias = Finding | Skip | Proof | FeatureSeen


@dataclass(frozen=True)
class Subject:
    dialect: Dialect
    losses: frozenset[str]
    probe: Probe
    seen: Observation

    @property
    def given(self) -> Mapping[str, Any]:
        return self.seen.given

    def accepted(self, role: str) -> tuple[Exchange, ...]:
        """The exchanges of a role for which a collector keeps only successes."""
        for exchange in self.seen[role]:
            if failure := exchange.reply.failure:
                raise Undecidable(Cause.DAMAGED, f"a failure stands for a success: {failure}")
        return self.seen[role]

    def skip(self, detail: str, reason: SkipReason = SkipReason.UNPROVABLE) -> Skip:
        return Skip(self.probe.check, reason, detail)

    def finding(self, kind: Kind, exchange: Exchange, summary: str, **more: Any) -> Finding:
        scenario = self.probe.scenario
        if "scenario" in self.given:  # the collector made up a conversation of its own
            scenario = Scenario.from_json(self.given["scenario"])
        fields = {
            "check": self.probe.check,
            "mode": Mode(self.given.get("mode", self.probe.mode)),
            "signature": "",
            **more,
        }
        return Finding(
            kind=kind,
            scenario=replace(scenario, steps=scenario.steps[: self.seen.step + 1]),
            summary=summary,
            request=exchange.request,
            failure=exchange.reply.failure,
            request_id=exchange.reply.request_id,
            alterations=alterations(self.dialect, exchange),
            **fields,
        )

    def lost(self, exchange: Exchange, name: str, path: str, summary: str, **more: Any) -> Finding:
        """A tool, or a change to one, that was accepted and had no effect."""
        reading = self.dialect.read(exchange.request)
        former = _FORMER_PATHS.get(path, path)
        if path == ToolPath.CHANGED:
            former = ToolPath.ADDED if reading.changes else ToolPath.LISTED
        return self.finding(
            Kind.DROPPED,
            exchange,
            summary,
            signature="lost",
            former=former,
            circumstances=circumstances(reading, path, name, more.pop("also", ())),
            **more,
        )

    def altered(
        self, exchange: Exchange, feature: str, path: str, summary: str, also: Iterable[str] = ()
    ) -> list[Judgement]:
        """A declaration excuses only a feature that a listed tool loses too."""
        seen = FeatureSeen(feature, path, "lost")
        if feature in self.losses and (
            path == ToolPath.LISTED or self.given.get("lost_when_listed")
        ):
            return [seen]
        special = frozenset({*_PATH_CIRCUMSTANCES.get(path, [path]), *also})
        reading = self.dialect.read(exchange.request)
        special |= {"streamed"} & circumstances(reading)
        if path == ToolPath.CHANGED and reading.changes:
            special |= {ToolPath.ADDED}
        fields = {"signature": feature, "rule": feature, "circumstances": special}
        return [seen, self.finding(Kind.ALTERED, exchange, summary, **fields)]


def circumstances(
    reading: ParsedRequest,
    path: str = ToolPath.LISTED,
    tool: str | None = None,
    also: Iterable[str] = (),
) -> frozenset[str]:
    """What sets this request apart from the plainest one. Shrinking only ever takes some away."""
    changes = [isinstance(event, Addition | Removal) for event in reading.events]
    holds = {
        "streamed": reading.stream,
        "a removal": any(isinstance(change, Removal) for change in reading.changes),
        "several changes": sum(changes) > 1,
        "changes side by side": any(map(all, pairwise(changes))),
        "a past call": any(isinstance(event, Called) for event in reading.events),
        "a long history": len(reading.events) > _LONG_HISTORY,
        "many tools": len(reading.offered) > _MANY_TOOLS,
        ToolPath.ADDED: any(
            isinstance(c, Addition) and c.tool.name == tool for c in reading.changes
        ),
        "an unusual tool": tool is not None and tool not in _PLAIN_NAMES,
    }
    special = (name for name, held in holds.items() if held)
    return frozenset({*special, *_PATH_CIRCUMSTANCES.get(path, [path]), *also})
