"""One route's results, summed up: a finding for each fault, and a verdict."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from conformance.core.causes import Cause
from conformance.core.modes import Choice, Mode, canonical
from conformance.core.paths import ToolPath
from conformance.core.schemas import Feature, features_used
from conformance.routes.route import Adapter, KnownFailure, Route
from conformance.verdict.evidence import Evidence
from conformance.verdict.faults import by_fault, explains
from conformance.verdict.results import Finding, Kind, Probe, Result, Skip, SkipReason, Undecided

Problem: TypeAlias = Finding | Undecided
_LATER_KINDS = (Kind.ALTERED, Kind.GARBLED)  # than release 0.1
_MAIN_CHECKS = ("accept", "deliver", "trace", "adapter")


class Verdict(Choice):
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
    has_former_ids: bool = False  # its findings come from a format-1 recording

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
        return tuple(met[0][1] for met in self.faults.values())

    @cached_property
    def undecided(self) -> tuple[Undecided, ...]:
        first: dict[object, Undecided] = {}
        for each in [*self.problems, *filter(None, (result.undecided for result in self.results))]:
            first.setdefault(each.occasion, each)
        # Any problem fails the gate, unless it is tolerated. Then it must not hide an empty check.
        problems: list[Problem] = [*self.findings, *first.values()]
        if all(map(self.waiver, problems)):
            return (*first.values(), *self._unproven())
        return tuple(first.values())

    @cached_property
    def uncounted(self) -> tuple[Undecided, ...]:
        """Why token counts were useless, where calls stood in for them."""
        return tuple(filter(None, (result.uncounted for result in self.results)))[:1]

    def _unproven(self) -> list[Undecided]:
        """Skips do not change a verdict, unless a main check was left with nothing to judge."""
        mode, by_check = self.route.tool_update, defaultdict(list)
        for result in self.results:
            recorded = all(skip.reason is not SkipReason.NOT_RECORDED for skip in result.skips)
            check = result.probe.check if self.adapter else result.probe.method
            if result.probe.mode is mode and recorded and check in _MAIN_CHECKS:
                by_check[check].append(result)
        for check, results in by_check.items():
            if not any(map(_was_judged, results)):
                detail = f"no probe in {mode} could be judged; see what was skipped"
                return [Undecided(check, Cause.NOT_RUN, detail)]
        whole = len(self.results) >= self.planned and "accept" in by_check and not self.findings
        if whole and mode is not Mode.UNSUPPORTED and not any(r.deltas for r in self.results):
            return [Undecided("accept", Cause.NOT_RUN, "every probe with a delta was skipped")]
        return []

    @cached_property
    def proofs(self) -> dict[str, list[str]]:
        """For each way in which a tool comes or goes, the signals that proved it."""
        found = {proof for result in self.results for proof in result.proofs}
        return {path: sorted(signal for p, signal in found if p == path) for path in self._paths}

    @property
    def _paths(self) -> list[str]:
        route = self.route
        by_delta = route.tool_update is not Mode.UNSUPPORTED
        applies = {
            ToolPath.ADDED: by_delta,
            ToolPath.WITHHELD: by_delta,
            ToolPath.READDED: route.tool_update is Mode.IN_HISTORY,
            ToolPath.PROMPT: route.prompt_update,
        }
        whole = len(self.results) >= self.planned > 0
        relevant = whole and not self.adapter and not self.has_former_ids
        return [path for path in ToolPath if relevant and applies.get(path, True)]

    @cached_property
    def features(self) -> dict[str, dict[str, str]]:
        """For each schema feature or keyword, what became of it on each path."""
        table: dict[str, dict[str, str]] = defaultdict(dict)
        # In this order, a loss anywhere is written over "kept".
        for name, path, fate in sorted({each for r in self.results for each in r.features}):
            table[name][path] = fate
        return {name: table[name] for name in (*Feature, *table) if name in table}

    @property
    def losses(self) -> list[str]:
        """The features that even a listed tool loses: the `schema_losses` to declare."""
        return [f for f in Feature if self.features.get(f, {}).get(ToolPath.LISTED) == "lost"]

    @property
    def tools_at_risk(self) -> dict[str, list[str]]:
        """The user's own tools that use a feature which the route loses, with those features."""
        lost = {name for name, fates in self.features.items() if "lost" in fates.values()}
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
        if self.adapter or not self.findings:
            return None
        ceilings = [f.fallback for met in self.faults.values() for _, f in met if f.fallback]
        needed = [self.route.dialect.read(f.request).needs for f in self.findings if f.request]
        for mode in self.route.tool_update.weaker:
            own = [result for result in self.results if result.probe.mode is mode]
            below = [result for result in self.results if result.probe.mode.rank <= mode.rank]
            clean = not any(result.findings or result.undecided for result in below)
            avoids = self.has_former_ids or all(mode.rank < needs.rank for needs in needed)
            if own and clean and avoids and all(mode.rank <= each.rank for each in ceilings):
                return mode
        return None

    @cached_property
    def known(self) -> dict[Problem, KnownFailure]:
        """An entry covers one problem, so that it cannot hide a second.

        One that was written for release 0.1 covers what that release saw as one fault.
        """
        problems: list[Problem] = [*self.findings, *self.undecided, *self.uncounted]
        covered: dict[Problem, KnownFailure] = {}
        for entry in sorted(self.entries, key=lambda entry: -len(entry.match)):
            met = [p for p in problems if p not in covered and self._matches(entry, p)]
            same = [each for each in met if _former_fault(each) == _former_fault(met[0])]
            may_be_old = entry.match.get("kind") not in _LATER_KINDS
            covered |= dict.fromkeys(same if may_be_old else met[:1], entry)
        return covered

    @property
    def wide_entries(self) -> list[tuple[str, str]]:
        """Each old fault id in `known_failures` that has a narrower one now, with that one."""
        return [
            (problem.former_fault, problem.fault)
            for problem, entry in self.known.items()
            if isinstance(problem, Finding)
            and entry.match.get("fault", problem.fault) != problem.fault
        ]

    def fault_of(self, finding: Finding) -> Finding:
        """The report's one finding for the fault that a probe met."""
        return next((each for each in self.findings if explains(each, finding)), finding)

    def waiver(self, problem: Problem) -> KnownFailure | None:
        """An entry that matches. Whether it has to cover a second problem too is `known`'s job."""
        problem = self.fault_of(problem) if isinstance(problem, Finding) else problem
        return next((entry for entry in self.entries if self._matches(entry, problem)), None)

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

    def _matches(self, entry: KnownFailure, problem: Problem) -> bool:
        facts = {key: {value, canonical(value)} for key, value in entry_for(problem).items()}
        facts["mode"] = set(Mode)
        if isinstance(problem, Finding):
            facts["mode"] = {f.mode for _, f in self.faults.get(problem.fault, ())} or {
                problem.mode
            }
            facts["fault"].add(problem.former_fault)
            facts["kind"].add(problem.former_kind or problem.kind)
            facts["rule"] = {canonical(problem.rule or "")}
            if problem.check == "trace":  # it stands in for `deliver` on a traced route
                facts["check"].add("deliver")
        return all(value in facts.get(key, ()) for key, value in entry.match.items())


def _former_fault(problem: Problem) -> object:
    return problem.former_fault if isinstance(problem, Finding) else problem


def _was_judged(result: Result) -> bool:
    own = any(finding.check == result.probe.check for finding in result.findings)
    return own or bool(result.proofs or result.undecided or result.uncounted) or result.passed


def entry_for(problem: Problem) -> Mapping[str, str]:
    """The `known_failures` keys that match this problem and no other."""
    if isinstance(problem, Undecided):
        return {"check": problem.check, "cause": str(problem.cause)}
    about = {"tool": problem.tool} if problem.tool else {"rule": problem.rule}
    keys = {"check": problem.check, "kind": problem.kind, **about, "fault": problem.fault}
    return {key: str(value) for key, value in keys.items() if value}
