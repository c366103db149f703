"""How a route's verdicts changed between two recordings."""

from dataclasses import dataclass, replace

from conformance.core.causes import Cause
from conformance.routes.route import Route
from conformance.verdict.first_release import first_release_ids
from conformance.verdict.report import Report
from conformance.verdict.results import Finding, Kind
from conformance.verdict.waivers import Problem


@dataclass(frozen=True)
class Canary:
    """What a cheap look at a route came to, and what it cost."""

    unchanged: bool = False
    requests: int = 0
    tokens: int = 0
    checked: int = 0  # of the claims that the recording proves
    proven: int = 0

    def charged_to(self, route: Route) -> Route:
        """With what is left of its `budget`."""
        budget = route.budget
        tokens = budget.tokens and max(1, budget.tokens - self.tokens)
        left = replace(budget, requests=budget.requests - self.requests, tokens=tokens)
        return replace(route, budget=left)


@dataclass(frozen=True)
class Drift:
    compared: bool  # False: there was no comparable evidence, so every problem is new
    regressed: tuple[Problem, ...] = ()
    fixed: tuple[Problem, ...] = ()
    reworded: tuple[tuple[Finding, Finding], ...] = ()  # refused for another reason: before, after
    unchanged: tuple[Problem, ...] = ()
    spread: tuple[Finding, ...] = ()  # known faults that now fail probes which used to pass
    unseen: tuple[Finding, ...] = ()  # earlier faults that the new run had no way to see

    @property
    def wandering(self) -> list[Finding]:
        """The intermittent faults that both recordings have."""
        return [each for each in self.unchanged if isinstance(each, Finding) and each.intermittent]


def compare(before: Report | None, after: Report) -> Drift:
    if before is None:
        return Drift(False, tuple(_problems(after).values()))
    old, new = _problems(before), _problems(after)
    if before.has_former_ids:
        former = {f.fault: first_release_ids(f) & old.keys() for f in after.findings}
        new = {min(former.get(key) or [key]): each for key, each in new.items()}
    gone = [problem for key, problem in old.items() if key not in new]
    come = [problem for key, problem in new.items() if key not in old]
    reworded = []
    for earlier in _refusals(gone):
        for later in _refusals(come):
            # The same conversations are still refused, and no others.
            if _probes(after, later) & _ids(before) <= _probes(before, earlier):
                reworded.append((earlier, later))
                gone.remove(earlier)
                come.remove(later)
                break
    still = [problem for key, problem in new.items() if key in old]
    passed = {result.probe.id for result in before.results if result.passed}
    spread = [
        each
        for each in still
        # Format 1 tried less in each probe, so a probe that passed then shows nothing.
        if isinstance(each, Finding) and not each.intermittent and not before.has_former_ids
        if _probes(after, each) & passed
    ]
    blind = {r.probe.id for r in after.results if r.undecided or (r.skips and not r.proofs)}
    unseen = [
        each
        for each in gone
        if isinstance(each, Finding) and (met := _probes(before, each) & _ids(after))
        if before.faults[each.fault][0][0].id in blind or met <= blind
    ]
    unchanged = tuple(each for each in still if each not in spread)
    return Drift(
        True, tuple(come), tuple(gone), tuple(reworded), unchanged, tuple(spread), tuple(unseen)
    )


def _problems(report: Report) -> dict[str, Problem]:
    found: dict[str, Problem] = {finding.fault: finding for finding in report.findings}
    doubts = report.undecided
    return found | {each.cause: each for each in doubts if each.cause is Cause.NO_USAGE}


def _refusals(problems: list[Problem]) -> list[Finding]:
    return [p for p in problems if isinstance(p, Finding) and p.kind is Kind.REFUSED]


def _probes(report: Report, finding: Finding) -> set[str]:
    return {probe.id for probe, _ in report.faults[finding.fault]}


def _ids(report: Report) -> set[str]:
    return {result.probe.id for result in report.results}
