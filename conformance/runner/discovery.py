"""Finds the strongest mode that a route really takes."""

from collections.abc import Callable
from dataclasses import replace

from conformance.checks.methods import probes_for
from conformance.core.builtin import LIGHT, builtin_scenarios
from conformance.core.strategies import generate
from conformance.routes.route import Route
from conformance.runner.connection import connect, live_evidence
from conformance.runner.report import Report, Verdict
from conformance.runner.runner import Runner

EXAMPLES = 10  # few enough that all three modes fit one default budget


def discover(route: Route, stand_in: bool, seed: int, done: Callable[[], None]) -> list[Report]:
    """A report for each mode, strongest first, until one is not ruled out."""
    evidence = live_evidence(route, stand_in)
    scenarios = [
        *builtin_scenarios(route.name_length),
        *generate(EXAMPLES, seed, route.name_length),
    ]
    strongest, reports = route.dialect.strongest, []
    with connect(route, evidence) as client:
        for mode in (strongest, *strongest.weaker):
            declared = replace(route, tool_update=mode, known_failures=())
            probes = probes_for(declared, scenarios)
            runner = Runner(declared, probes, lambda _: client)
            own = [probe for probe in probes if probe.mode is mode]
            # A few light probes rule most modes out, and spare the budget for the next.
            runner.run([probe for probe in own if probe.scenario.name in LIGHT], done)
            if not any(result.findings for result in runner.results.values()):
                runner.run(probes, done)
            results = tuple(runner.results.values())
            reports.append(Report(declared, evidence, results, len(results), (), client.requests))
            if reports[-1].verdict is not Verdict.VIOLATES:
                break
    return reports
