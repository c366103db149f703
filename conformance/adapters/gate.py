"""`--route-adapter`: a run of one adapter against one route's declaration."""

import secrets
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime

from conformance.adapters import recovery
from conformance.adapters.drivers import command_for
from conformance.adapters.judge import CHECK
from conformance.adapters.prober import RECOVER, Prober
from conformance.adapters.process import running
from conformance.adapters.stage import staged
from conformance.checks.results import Probe, Result, Undecided
from conformance.core.builtin import BASELINES, TURN, builtin_scenarios
from conformance.core.catalog import BASH, GREP, READ, SQL
from conformance.core.causes import Cause, Undecidable
from conformance.core.scenario import Add, Call, Change, Resume, Scenario
from conformance.core.strategies import generate
from conformance.exchange.store import Evidence
from conformance.routes.route import Adapter, Route
from conformance.runner.connection import connect, live_evidence
from conformance.runner.faults import by_fault
from conformance.runner.gate import Options, Watch
from conformance.runner.plan import EXAMPLES
from conformance.runner.replay import EVIDENCE
from conformance.runner.report import Report

_SEVERAL = (BASH, READ, SQL)
# What only an adapter can get wrong: a prefix that moves by itself, or an edit that it misses.
_OWN = (
    Scenario(_SEVERAL, (TURN, TURN, Add(GREP), TURN, TURN, TURN), "steady"),
    Scenario(_SEVERAL, (TURN, Add(GREP), Call("read"), Call("grep"), TURN), "steady-in-tool-loop"),
    Scenario(_SEVERAL, (TURN, Add(GREP), TURN, Resume(), TURN), "steady-across-resume"),
    Scenario((READ,), (TURN, Change("read", "Open a document."), TURN), "change-description"),
)
_STRICT = "a strict gate needs the adapter's requests to reach the endpoint: use --route-live alone"


class AdapterGate:
    """Raises UsageError on construction if the run cannot start."""

    def __init__(self, route: Route, adapter: Adapter, options: Options) -> None:
        self.route, self.name = route, f"{route.name}/{adapter.name}"
        self._adapter, self._command, self._live = adapter, command_for(adapter), options.live
        self._evidence = Evidence(datetime.now(UTC), "reference")
        if options.live:
            self._evidence = live_evidence(route, options.stand_in)
        seed = secrets.randbelow(10**6) if options.seed is None else options.seed
        self.probes = _probes(
            route, EXAMPLES if options.examples is None else options.examples, seed
        )
        doubted = options.strict and self._evidence.stand_in
        doubts = [Undecided(EVIDENCE, Cause.STAND_IN, _STRICT)] if doubted else []
        self.problems: tuple[Undecided, ...] = tuple(doubts)
        self._notes = [f"Seed {seed}."]
        self._results: dict[str, Result] = {}
        self._requests = 0

    def prepare(self, probes: Sequence[Probe], watch: Watch) -> None:
        with ExitStack() as stack:
            try:
                driver = stack.enter_context(running(self._command, self._adapter, self.route))
            except Undecidable as reason:
                undecided = Undecided(CHECK, reason.cause, reason.detail)
                self._results = {probe.id: Result(probe, undecided=undecided) for probe in probes}
                return
            stage = stack.enter_context(staged(self.route, driver))
            client = stack.enter_context(connect(self.route, self._evidence))
            prober = Prober(stage, client, self._live)
            for probe in probes:
                self._results[probe.id] = prober.result(probe)
                watch.done()
            for (probe, finding), *_ in by_fault(self._results.values()).values():
                result, clearest = self._results[probe.id], prober.clearest(probe, finding)
                findings = tuple(clearest if each is finding else each for each in result.findings)
                self._results[probe.id] = replace(result, findings=findings)
            if driver.broken and not any(result.undecided for result in self._results.values()):
                self.problems += (Undecided(CHECK, Cause.DRIVER, driver.broken.detail),)
        self._requests = stage.requests
        if self._live:
            self._notes.append(f"Requests sent on to the route: {client.requests}.")

    def result(self, probe: Probe) -> Result:
        return self._results[probe.id]

    def report(self, results: Sequence[Result]) -> Report:
        return Report(
            self.route,
            self._evidence,
            tuple(results),
            len(self.probes),
            self.problems,
            self._requests,
            self._adapter,
            tuple(self._notes),
        )


def _probes(route: Route, examples: int, seed: int) -> tuple[Probe, ...]:
    mode, length = route.tool_update, route.name_length
    played = (*BASELINES, *_OWN, *builtin_scenarios(length), *generate(examples, seed, length))
    return (
        *(Probe(CHECK, mode, scenario) for scenario in played),
        *(Probe(RECOVER, mode, scenario) for scenario in recovery.scenarios(mode)),
    )
