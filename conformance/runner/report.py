"""One route's results, summed up: a finding for each fault, and a verdict."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from conformance.checks.results import Finding, Probe, Reason, Result, Skip, Undecided
from conformance.core.causes import Cause
from conformance.core.modes import Mode, Word
from conformance.exchange.store import Evidence
from conformance.routes.route import Adapter, KnownFailure, Route
from conformance.runner.faults import by_fault

Problem: TypeAlias = Finding | Undecided


class Verdict(Word):
    CONFORMS = "conforms"
    VIOLATES = "violates"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True)
class Report:
    route: Route
    evidence: Evidence | None
    results: tuple[Result, ...]
    planned: int  # how many probes a run that nothing narrowed has
    problems: tuple[Undecided, ...] = ()  # of the run as a whole
    requests: int = 0
    adapter: Adapter | None = None
    notes: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return self.route.name + (f" with adapter {self.adapter.name}" if self.adapter else "")

    @property
    def verdict(self) -> Verdict:
        if self.findings:
            return Verdict.VIOLATES
        return Verdict.INCONCLUSIVE if self.undecided else Verdict.CONFORMS

    @property
    def passed(self) -> bool:
        """The gate's answer, which allows for `known_failures`."""
        return not self.unused_entries and {*self.findings, *self.undecided} <= self.known.keys()

    @cached_property
    def faults(self) -> dict[str, list[tuple[Probe, Finding]]]:
        return by_fault(self.results)

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(
            replace(met[0][1], intermittent=any(finding.intermittent for _, finding in met))
            for met in self.faults.values()
        )

    @cached_property
    def undecided(self) -> tuple[Undecided, ...]:
        first: dict[object, Undecided] = {}
        for each in [*self.problems, *filter(None, (result.undecided for result in self.results))]:
            first.setdefault(each.occasion, each)
        return tuple(first.values() or ([] if self.findings else self._unproven()))

    def _unproven(self) -> list[Undecided]:
        """Skips do not change a verdict, unless they leave a check with nothing to stand on."""
        mode, by_check = self.route.tool_update, defaultdict(list)
        for result in self.results:
            recorded = all(skip.reason is not Reason.NOT_RECORDED for skip in result.skips)
            if result.probe.mode is mode and recorded:
                by_check[result.probe.check].append(result)
        for check, results in by_check.items():
            if all(result.skips for result in results):
                return [Undecided(check, Cause.NOT_RUN, f"every probe in {mode} was skipped")]
        whole = len(self.results) >= self.planned and "accept" in by_check
        if whole and mode is not Mode.UNSUPPORTED and not any(r.deltas for r in self.results):
            return [Undecided("accept", Cause.NOT_RUN, "every probe with a delta was skipped")]
        return []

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
        if self.adapter or not self.findings:
            return None
        ceilings = [f.fallback for met in self.faults.values() for _, f in met if f.fallback]
        for mode in self.route.tool_update.weaker:
            own = [result for result in self.results if result.probe.mode is mode]
            below = [result for result in self.results if result.probe.mode.rank <= mode.rank]
            clean = not any(result.findings or result.undecided for result in below)
            if own and clean and all(mode.rank <= ceiling.rank for ceiling in ceilings):
                return mode
        return None

    @cached_property
    def known(self) -> dict[Problem, KnownFailure]:
        """An entry covers one problem, so that it cannot hide a second."""
        problems: list[Problem] = [*self.findings, *self.undecided]
        covered: dict[Problem, KnownFailure] = {}
        for entry in sorted(self.entries, key=lambda entry: -len(entry.match)):
            for problem in problems:
                if problem not in covered and matches(entry, problem, self._modes(problem)):
                    covered[problem] = entry
                    break
        return covered

    def waiver(self, problem: Problem) -> KnownFailure | None:
        return next((entry for entry in self.entries if matches(entry, problem)), None)

    @property
    def entries(self) -> tuple[KnownFailure, ...]:
        return (self.adapter or self.route).known_failures

    @property
    def unused_entries(self) -> list[KnownFailure]:
        """Entries whose failure no longer occurs. Only a whole run can tell."""
        whole = all(each.cause is Cause.NO_USAGE for each in self.undecided)
        if len(self.results) < self.planned or not whole:
            return []
        return [e for e in self.entries if not any(e is used for used in self.known.values())]

    def _modes(self, problem: Problem) -> Collection[str]:
        if isinstance(problem, Undecided):
            return tuple(Mode)
        return {finding.mode for _, finding in self.faults[problem.fault]}


def entry_for(problem: Problem) -> Mapping[str, str]:
    """The `known_failures` keys that match this problem and no other."""
    if isinstance(problem, Undecided):
        return {"check": problem.check, "cause": str(problem.cause)}
    rule = {"rule": str(problem.rule)} if problem.rule else {}
    return {"check": problem.check, "kind": str(problem.kind), **rule, "fault": problem.fault}


def matches(entry: KnownFailure, problem: Problem, modes: Collection[str] = tuple(Mode)) -> bool:
    facts = entry_for(problem)
    return all(
        value in modes if key == "mode" else facts.get(key) == value
        for key, value in entry.match.items()
    )
