"""The capability matrix: for each kind of mutation, what is declared and what was observed."""

from dataclasses import dataclass

from conformance.core.modes import Mode
from conformance.core.scenario import MUTATIONS, Add, Change, Mutation, Remove, Scenario
from conformance.routes.route import Route
from conformance.verdict.report import Report
from conformance.verdict.results import Result


@dataclass(frozen=True)
class Cell:
    declared: str
    observed: str
    tone: str  # good, bad or unsure


def cells(report: Report) -> list[Cell]:
    return [Cell(_declared(report.route, kind), *_observed(report, kind)) for kind in MUTATIONS]


def _declared(route: Route, kind: type[Mutation]) -> str:
    mode = route.tool_update
    adds, removes = mode is not Mode.UNSUPPORTED, mode is Mode.IN_HISTORY
    halves = {Add: {adds}, Remove: {removes}, Change: {mode in route.dialect.redefines}}
    as_delta = halves.get(kind, {adds, removes})  # a rename or a profile both adds and removes
    return "delta and list" if len(as_delta) == 2 else "delta" if any(as_delta) else "full list"


def _observed(report: Report, kind: type[Mutation]) -> tuple[str, str]:
    results = [r for r in report.results if r.probe.mode is report.route.tool_update]
    results = [r for r in results if not r.probe.searches]
    # A finding counts against a kind that it needs, or that meets it with no other kind involved.
    found = [f for f in report.findings if kind in _kinds(f.scenario) and not f.of_search]
    found += [f for result in results for f in result.findings if _kinds(f.scenario) == {kind}]
    if found:
        return ", ".join(sorted({finding.kind for finding in found})), "bad"
    passed = {r.probe.check for r in results if r.passed and _shows(r, kind)}
    if passed & {"deliver", "trace", "call", "adapter"}:
        return "works", "good"
    return ("accepted, unproven" if passed else "no evidence"), "unsure"


def _shows(result: Result, kind: type[Mutation]) -> bool:
    return _kinds(result.probe.scenario) == {kind}


def _kinds(scenario: Scenario) -> set[type[Mutation]]:
    return set(map(type, scenario.mutations))
