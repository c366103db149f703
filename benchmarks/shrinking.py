"""Requests from a first failure to a minimal scenario. Both sides start from the same failure."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from statistics import median

from hypothesis import HealthCheck, Phase, given, seed, settings

from benchmarks.measuring import Figure, client_of, route_at
from conformance.checks.collect.session import RouteSession
from conformance.checks.limits import projections
from conformance.checks.methods import probes_for
from conformance.checks.refusals import RefusalExperiment
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario
from conformance.core.shrinking import size
from conformance.core.strategies import scenarios
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.provider.faults import FAULTS
from conformance.provider.reference import Provider
from conformance.routes.route import Budget, Route
from conformance.runner.engine import Engine
from conformance.runner.live import live_engine, live_examiner
from conformance.verdict.results import Probe

_CHECKS = ("accept", "deliver")


class _Failed(Exception):
    pass


def shrinking() -> Iterator[Figure]:
    ours, plain = [], []
    # Plain Hypothesis cannot shrink a fault that comes and goes, or one that remembers requests.
    for fault in (name for name in FAULTS if not re.search("sometimes|cached|kept|merged", name)):
        dialect = {"Chat": CHAT, "Responses": RESPONSES}.get(
            FAULTS[fault].summary.split(":")[0], MESSAGES
        )
        mode = Mode.IN_HISTORY if dialect is MESSAGES else Mode.ADDITION_ONLY
        route = replace(route_at("http://127.0.0.1:9", mode), dialect=dialect, budget=Budget(10**9))
        found = next(filter(None, (_plain_given(route, fault, check) for check in _CHECKS)), None)
        if found and (requests := _ours(route, fault, found[0])) is not None:
            plain.append(found[1])
            ours.append(requests)
    title = f"requests to shrink, against plain @given (median of {len(ours)} faults)"
    yield Figure(title, median(ours), median(plain), "requests", at_most=1 / 3)


def _calibrated(route: Route, fault: str) -> tuple[RouteSession, Engine]:
    prober = RouteSession(route, client_of(route, Provider(faults=[fault])))
    first = [probe for probe in probes_for(route, []) if probe.method == "deliver.calibrate"]
    engine = Engine([], replace(live_examiner(prober), shrinks_in_weaker_modes=False))
    for probe in first:
        engine.result(probe)
    return prober, engine


def _plain_given(route: Route, fault: str, check: str) -> tuple[Probe, int] | None:
    """Sends every turn. A silent fault needs an oracle too, which is our `deliver` check."""
    prober, _ = _calibrated(route, fault)
    failures: list[tuple[Probe, int]] = []
    sent = 0

    @seed(1)
    @settings(
        database=None,
        deadline=None,
        max_examples=30,
        report_multiple_bugs=False,
        phases=[Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )
    @given(scenarios(route.name_length))
    def holds(scenario: Scenario) -> None:
        nonlocal sent
        probe = Probe(check, route.tool_update, replace(scenario, name="drawn"))
        client = prober.client = client_of(route, Provider(faults=[fault]))
        prober.experiment = RefusalExperiment(client, prober.experiment.plainest)
        if check == "deliver":
            failed = bool(live_engine(prober, []).result(probe).findings)
        else:
            requests = map(route.request, projections(route, scenario, route.tool_update))
            failed = any(client.send(request).reply.failure for request in requests)
        sent += client.requests
        if failed:
            failures.append((probe, sent))
            raise _Failed

    with suppress(_Failed):
        holds()
    return (failures[0][0], sent - failures[0][1]) if failures else None


def _ours(route: Route, fault: str, probe: Probe) -> int | None:
    """Counts the controls that confirm the minimal scenario. None if it starts out minimal."""
    prober, engine = _calibrated(route, fault)
    findings, before = engine.result(probe).findings, prober.client.requests
    engine.minimise()
    minimal = engine.minimal
    if not minimal or size(minimal[0].scenario)[:3] == size(findings[0].scenario)[:3]:
        return None
    return prober.client.requests - before
