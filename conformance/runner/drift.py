"""How a route's verdicts changed between two recordings."""

from dataclasses import dataclass

from conformance.checks.results import Finding, Kind
from conformance.core.causes import Cause
from conformance.runner.report import Problem, Report


@dataclass(frozen=True)
class Drift:
    compared: bool  # False: there was no comparable evidence, so every problem is new
    regressed: tuple[Problem, ...]
    fixed: tuple[Problem, ...]
    reworded: tuple[tuple[Finding, Finding], ...]  # refused for another reason: before, after
    unchanged: tuple[Problem, ...]

    @property
    def changed(self) -> bool:
        return bool(self.regressed or self.fixed or self.reworded)


def compare(before: Report | None, after: Report) -> Drift:
    old, new = _problems(before) if before else {}, _problems(after)
    gone = [problem for key, problem in old.items() if key not in new]
    come = [problem for key, problem in new.items() if key not in old]
    reworded = []
    for earlier in _refusals(gone):
        assert before is not None
        for later in _refusals(come):
            # The same conversations are still refused, and no others.
            if _probes(after, later) & _ids(before) <= _probes(before, earlier):
                reworded.append((earlier, later))
                gone.remove(earlier)
                come.remove(later)
                break
    unchanged = tuple(problem for key, problem in new.items() if key in old)
    return Drift(before is not None, tuple(come), tuple(gone), tuple(reworded), unchanged)


def _problems(report: Report) -> dict[str, Problem]:
    found: dict[str, Problem] = {finding.fault: finding for finding in report.findings}
    return found | {each.cause: each for each in report.undecided if each.cause is Cause.NO_USAGE}


def _refusals(problems: list[Problem]) -> list[Finding]:
    return [p for p in problems if isinstance(p, Finding) and p.kind is Kind.REFUSED]


def _probes(report: Report, finding: Finding) -> set[str]:
    return {probe.id for probe, _ in report.faults[finding.fault]}


def _ids(report: Report) -> set[str]:
    return {result.probe.id for result in report.results}
