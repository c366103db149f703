"""A run against the route itself, or its stand-in."""

import secrets
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

from conformance.checks.results import Probe, Result, Undecided
from conformance.core.causes import Cause
from conformance.core.errors import UsageError
from conformance.exchange.client import Client
from conformance.provider.reference import Provider
from conformance.routes.route import Budget, Route
from conformance.runner.connection import connect, live_evidence, untraced
from conformance.runner.drift import Drift
from conformance.runner.faults import by_fault
from conformance.runner.gate import Options, Watch
from conformance.runner.plan import plan
from conformance.runner.recording import Recorder
from conformance.runner.replay import EVIDENCE, stand_in_doubt
from conformance.runner.report import Report
from conformance.runner.runner import Runner

_INCOMPLETE = "Not recorded: any earlier evidence stays, and the next run reuses these answers."


class Live:
    """Raises UsageError on construction if the run cannot start. `stack` holds its lock."""

    def __init__(self, route: Route, options: Options, stack: ExitStack) -> None:
        self.route, self.name = route, route.name
        self.drift: Drift | None = None
        self._evidence = live_evidence(route, options.stand_in)
        self._recorder = None
        seed = secrets.randbelow(10**6) if options.seed is None else options.seed
        if options.record:
            self._recorder = Recorder(route, self._evidence, options.seed, stack)
            seed = self._recorder.journal.seed
        self._plan = plan(route, options.examples, seed)
        self.probes = self._plan.probes
        doubts = stand_in_doubt(route, self._evidence.stand_in) if options.strict else []
        self.problems: tuple[Undecided, ...] = tuple(doubts)
        self._notes = [f"Seed {seed}."]
        self._results: dict[str, Result] = {}
        self._minimal: list[Probe] = []
        self._requests = 0

    def prepare(self, probes: Sequence[Probe], watch: Watch) -> None:
        whole = len(probes) == len(self.probes)
        if self._recorder and not whole:
            self._recorder.need_room_for_part()
        journal = self._recorder.journal if self._recorder else None
        with connect(self.route, self._evidence, journal) as client:
            runner = Runner(self.route, self.probes, lambda _: client)
            runner.run(probes, watch.done)
            for cases in by_fault(list(runner.results.values())).values():
                self._minimal += runner.minimise(*cases[0])
        self._results, self._requests = runner.results, client.requests
        if self._recorder:
            try:
                self.drift = self._recorder.store(self._plan, self._minimal, runner)
            except UsageError as error:
                self.problems += (Undecided(EVIDENCE, Cause.NOT_RECORDED, str(error)),)
            stored = self.drift is not None
            self._notes.append(f"Recorded in {self.route.cassettes}." if stored else _INCOMPLETE)

    def result(self, probe: Probe) -> Result:
        return self._results[probe.id]

    def report(self, results: Sequence[Result]) -> Report:
        shrunk = [self.result(p) for p in dict.fromkeys(self._minimal) if p not in self.probes]
        return Report(
            self.route,
            self._evidence,
            (*results, *shrunk),
            len(self.probes) + len(shrunk),
            self.problems,
            self._requests,
            notes=tuple(self._notes),
        )


def rehearse(route: Route, options: Options) -> str:
    """What a live run would spend if the route conforms, counted on the reference provider."""
    unlimited = replace(route, budget=Budget(sys.maxsize), trace_port=None)
    client = Client(unlimited, untraced(Provider()))
    probes = plan(unlimited, options.examples, options.seed or 0).probes
    Runner(unlimited, probes, lambda _: client).run(probes)
    budget = route.budget
    over = client.requests > budget.requests or client.tokens > (budget.tokens or sys.maxsize)
    price = f", costing up to {client.tokens * route.price.input / 1e6:.4f}" if route.price else ""
    return (
        f"{route.name}: {len(probes)} probes would send about {client.requests} requests and "
        f"{client.tokens} input tokens{price}. That is {'over' if over else 'within'} its budget. "
        "Findings add controls and shrinking. Nothing was sent."
    )
