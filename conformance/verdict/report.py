"""One route's results, summed up: a finding for each fault, its claims, and a verdict."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from conformance.core.causes import Cause
from conformance.core.modes import Choice, Mode, canonical
from conformance.core.paths import ToolPath
from conformance.core.schemas import Feature, features_used
from conformance.routes.route import Adapter, KnownFailure, Route
from conformance.verdict.claims import Claims
from conformance.verdict.evidence import Evidence
from conformance.verdict.faults import by_fault, explains
from conformance.verdict.ledger import Ledger, Standing, State
from conformance.verdict.results import (
    Aspect,
    Claim,
    Finding,
    Probe,
    Result,
    Skip,
    SkipReason,
    Undecided,
)
from conformance.verdict.waivers import Problem, Tolerated, Waivers

CLAIMS = "claims"  # stands for the check in problems of the claims as a whole


class Verdict(Choice):
    CONFORMS = "conforms"
    VIOLATES = "violates"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True)
class Report:
    route: Route
    evidence: Evidence | None
    results: tuple[Result, ...]
    claims: Claims = field(default_factory=dict)
    unrun: tuple[Probe, ...] = ()  # left out by the user, or when the run was cut short
    problems: tuple[Undecided, ...] = ()  # of the run as a whole
    requests: int = 0
    adapter: Adapter | None = None
    notes: tuple[str, ...] = ()
    strict: bool = False
    tolerated: Tolerated | None = None
    has_former_ids: bool = False  # its findings come from a format-1 recording

    @property
    def title(self) -> str:
        return self.route.name + (f" with adapter {self.adapter.name}" if self.adapter else "")

    @property
    def verdict(self) -> Verdict:
        if self.findings:
            return Verdict.VIOLATES
        return Verdict.INCONCLUSIVE if self.undecided or self.unrun else Verdict.CONFORMS

    @property
    def passed(self) -> bool:
        """The gate's answer, which allows for `known_failures`."""
        return not self.unused_entries and {*self.findings, *self.undecided} <= self.known.keys()

    @cached_property
    def faults(self) -> dict[str, list[tuple[Probe, Finding]]]:
        return by_fault(self.results)

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(met[0][1] for met in self.faults.values())

    @cached_property
    def _doubts(self) -> list[Undecided]:
        first: dict[object, Undecided] = {}
        for each in [*self.problems, *filter(None, (result.undecided for result in self.results))]:
            first.setdefault(each.occasion, each)
        return list(first.values())

    @cached_property
    def undecided(self) -> tuple[Undecided, ...]:
        """What is unproven is a problem of its own only if no other fails the gate already."""
        explained = not {*self.findings, *self._doubts} <= self.known.keys()
        return (*self._doubts, *([] if explained else self._of_claims()))

    def _of_claims(self) -> list[Undecided]:
        unproven = {c.id: s for c, s in self.standings.items() if s.state is State.UNPROVEN}
        if self.unrun:  # such a run exits as its tests went
            detail = f"a strict gate needs every probe, and {len(self.unrun)} were not run"
            return [Undecided(CLAIMS, Cause.NOT_RUN, detail)] if self.strict else []
        if demanded := [claim for claim, standing in unproven.items() if not standing.newer]:
            return [Undecided(CLAIMS, Cause.UNPROVEN, ", ".join(demanded))]
        older = unproven or any(skip.reason is SkipReason.NOT_RECORDED for skip in self.skipped)
        detail = f"the recording is older than some checks: conformance record {self.route.name}"
        return [Undecided(CLAIMS, Cause.NOT_RECORDED, detail)] if older and self.strict else []

    @cached_property
    def _before_waivers(self) -> dict[Claim, Standing]:
        def excuse_for(problem: Problem) -> str | None:
            entry = self.waiver(problem)
            return f"known failure: {entry.reason}" if entry else None

        stored = self.evidence.format if self.evidence else None
        ledger = Ledger(self.claims, self.results, self.unrun, self.faults, excuse_for, stored)
        return ledger.standings()

    @cached_property
    def _excused(self) -> dict[Claim, KnownFailure]:
        """The unproven claims that an entry gives up."""
        by_id = {entry.match["claim"]: entry for entry in self.entries if "claim" in entry.match}
        unproven = (c for c, each in self._before_waivers.items() if each.state is State.UNPROVEN)
        return {c: by_id[canonical(c.id)] for c in unproven if canonical(c.id) in by_id}

    @cached_property
    def standings(self) -> dict[Claim, Standing]:
        return self._before_waivers | {
            claim: Standing(State.EXCUSED, reason=f"known failure: {entry.reason}")
            for claim, entry in self._excused.items()
        }

    @property
    def proofs(self) -> dict[str, list[str]]:
        """For each way in which a tool comes or goes, the signals that showed its effect."""
        found = {proof for result in self.results for proof in result.proofs}
        effects = [p for p in found if p.claim.aspect in (Aspect.SHOWN, Aspect.HIDDEN)]
        subjects = {claim.subject for claim in (*self.claims, *(p.claim for p in effects))}
        return {
            path: sorted({proof.signal for proof in effects if proof.claim.subject == path})
            for path in ToolPath
            if path in subjects
        }

    @cached_property
    def features(self) -> dict[str, dict[str, str]]:
        """For each schema feature or keyword, what became of it on each path."""
        table = self._table(tuple(ToolPath))
        return {name: table[name] for name in (*Feature, *table) if name in table}

    @property
    def choices(self) -> dict[str, dict[str, str]]:
        """What the route did with each `tool_choice`, plain and streamed."""
        return self._table(("plain", "streamed"))

    def _table(self, columns: Collection[str]) -> dict[str, dict[str, str]]:
        table: dict[str, dict[str, str]] = defaultdict(dict)
        # In this order, a loss anywhere is written over "kept".
        for name, column, fate in sorted({each for r in self.results for each in r.features}):
            if column in columns:
                table[name][column] = fate
        return dict(table)

    @property
    def losses(self) -> list[str]:
        """The `schema_losses` to declare. Never `property`, which would excuse nearly all."""
        fates = {f: self.features.get(f, {}).get(ToolPath.LISTED) for f in Feature}
        lost = (feature for feature, fate in fates.items() if fate in ("lost", "refused"))
        return [feature for feature in lost if feature is not Feature.PROPERTY]

    @property
    def tools_at_risk(self) -> dict[str, list[str]]:
        """The user's own tools that use a feature which the route loses, with those features."""
        lost = {name for name, fates in self.features.items() if {*fates.values()} != {"kept"}}
        own = (tool for tools in self.route.tools.values() for tool in tools) if lost else ()
        used = {tool.name: sorted(lost & features_used(tool.input_schema)) for tool in own}
        return {name: features for name, features in used.items() if features}

    @cached_property
    def skipped(self) -> dict[Skip, int]:
        counts: dict[Skip, int] = defaultdict(int)
        for skip in (skip for result in self.results for skip in result.skips):
            counts[skip] += 1
        return dict(counts)

    @property
    def scenarios(self) -> int:
        return len({result.probe.scenario.name for result in self.results})

    @property
    def changes(self) -> tuple[int, int]:
        """How many tool changes went out as deltas, and how many there were."""
        return sum(r.deltas for r in self.results), sum(r.changes for r in self.results)

    @cached_property
    def declare(self) -> Mode | None:
        """For a route with findings: the strongest fallback in which nothing went wrong."""
        findings = [each for each in self.findings if not each.of_search]  # no mode avoids those
        results = [each for each in self.results if not each.probe.searches]
        if self.adapter or not findings:
            return None
        ceilings = [f.fallback for met in self.faults.values() for _, f in met if f.fallback]
        needed = [self.route.dialect.read(f.request).needs for f in findings if f.request]
        for mode in self.route.tool_update.weaker:
            own = [result for result in results if result.probe.mode is mode]
            below = [result for result in results if result.probe.mode.rank <= mode.rank]
            clean = not any(result.findings or result.undecided for result in below)
            avoids = self.has_former_ids or all(mode.rank < needs.rank for needs in needed)
            if own and clean and avoids and all(mode.rank <= each.rank for each in ceilings):
                return mode
        return None

    @property
    def entries(self) -> tuple[KnownFailure, ...]:
        return (self.adapter or self.route).known_failures

    @cached_property
    def waivers(self) -> Waivers:
        entries = [entry for entry in self.entries if "claim" not in entry.match]
        return Waivers(entries, self.faults, self.tolerated)

    @cached_property
    def known(self) -> dict[Problem, KnownFailure]:
        return self.waivers.covering([*self.findings, *self._doubts])

    def only_when_streamed(self, problem: Problem) -> bool:
        """A streamed probe met it, whose plain twin passed."""
        if isinstance(problem, Finding):
            cases = self.faults[problem.fault]
            met = [probe for probe, _ in cases if all(f.scenario.stream for _, f in cases)]
        elif problem.cause in (Cause.BAD_BASELINE, Cause.NO_USAGE):  # the others come with time
            met = [result.probe for result in self.results if result.undecided == problem]
        else:
            return False
        twins = {f"{result.probe.id}-streamed" for result in self.results if result.passed}
        return any(probe.id in twins for probe in met)

    def fault_of(self, finding: Finding) -> Finding:
        """The report's one finding for the fault that a probe met."""
        among = (met[0][1] for met in self.faults.values() if any(f == finding for _, f in met))
        explaining = (each for each in self.findings if explains(each, finding))
        return next(explaining, None) or next(among, finding)

    def waiver(self, problem: Problem) -> KnownFailure | None:
        """The entry that covers a problem as one probe met it."""
        if isinstance(problem, Finding):
            return self.known.get(self.fault_of(problem))
        same = (each for each in self._doubts if each.occasion == problem.occasion)
        return self.known.get(next(same, problem))

    @property
    def unused_entries(self) -> list[KnownFailure]:
        """Entries whose failure no longer occurs. Only a whole run can tell."""
        if self.unrun or any(each.cause is not Cause.NO_USAGE for each in self._doubts):
            return []
        used = [*self.known.values(), *self._excused.values()]
        return [entry for entry in self.entries if not any(entry is each for each in used)]
