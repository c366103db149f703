"""Requests from a first failure to a minimal scenario. Both sides start from the same failure."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from statistics import median

from conformance.checks.trial import Found, Trial
from conformance.runner.runner import Runner
from hypothesis import HealthCheck, Phase, given, seed, settings

from benchmarks.measuring import Figure, route_at
from conformance.checks.methods import METHODS
from conformance.checks.results import Probe
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario
from conformance.core.strategies import scenarios
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.exchange.client import Client
from conformance.exchange.exchange import Role, Tape
from conformance.provider.faults import FAULTS
from conformance.provider.reference import Provider
from conformance.routes.route import Route
from conformance.runner.connection import untraced


def shrinking() -> Iterator[Figure]:
    ours, plain = [], []
    for fault in FAULTS:
        # Plain Hypothesis cannot shrink a fault that comes and goes, nor one that it never meets.
        if fault in ("throttled", "additions-refused-sometimes"):
            continue
        for dialect in (MESSAGES, RESPONSES, CHAT):
            mode = Mode.IN_HISTORY if dialect is MESSAGES else Mode.ADDITION_ONLY
            route = replace(route_at("", mode), dialect=dialect)
            if found := _plain_given(route, fault):
                plain.append(found[1])
                ours.append(_ours(route, fault, found[0]))
                break
    title = f"requests to shrink, against plain @given (median of {len(ours)} faults)"
    yield Figure(title, median(ours), median(plain), "requests", at_most=1 / 3)


def _plain_given(route: Route, fault: str) -> tuple[Probe, int] | None:
    """Sends every turn. A silent fault needs an oracle too, which is our `deliver` check."""
    for method in ("accept", "deliver"):
        if found := _search(route, fault, method):
            return found
    return None


def _search(route: Route, fault: str, method: str) -> tuple[Probe, int] | None:
    provider = Provider(faults=[fault], capture=True)
    failures: list[tuple[Probe, int]] = []

    @seed(1)
    @settings(
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )
    @given(scenarios(route.name_length))
    def holds(scenario: Scenario) -> None:
        probe = Probe(method, route.tool_update, scenario)
        trial = Trial(route, probe, Tape(Client(route, untraced(provider))))
        try:
            if method == "deliver":
                METHODS[method].judge(trial)
            elif any(trial.send(p, Role.SUBJECT).reply.failure for p in trial.projections):
                raise Found
        except Found:
            failures.append((probe, len(provider.received)))
            raise

    with suppress(Found):
        holds()
    return (failures[0][0], len(provider.received) - failures[0][1]) if failures else None


def _ours(route: Route, fault: str, probe: Probe) -> int:
    """Counts the controls that confirm the minimal scenario, and its probes in weaker modes."""
    client = Client(route, untraced(Provider(faults=[fault])))
    runner = Runner(route, [], lambda _: client)
    finding = runner.result(probe).findings[0]
    before = client.requests
    assert runner.minimise(probe, finding)
    return client.requests - before
