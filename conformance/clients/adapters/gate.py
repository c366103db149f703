"""`--route-adapter`: a run of one adapter against one route's declaration."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from conformance.clients.adapters.criteria.context import CHECK
from conformance.clients.adapters.drivers import command_for
from conformance.clients.adapters.examining import AdapterCollector, Seen, judged
from conformance.clients.adapters.judge import Judge
from conformance.clients.adapters.player import Player, playing
from conformance.clients.adapters.probes import METHODS, plan
from conformance.clients.adapters.process import running
from conformance.clients.source import ClientSource
from conformance.core.causes import Cause, Undecidable
from conformance.routes.route import Adapter, Route
from conformance.runner.engine import Engine
from conformance.runner.gate import Options
from conformance.verdict.results import Probe, Result, Schedule, Undecided

EXAMPLES = 25  # generated scenarios: one for each pair of mutation kinds


class AdapterSource(ClientSource):
    schedules = dict.fromkeys(METHODS, Schedule(shrinks=True))

    def __init__(self, route: Route, adapter: Adapter, options: Options) -> None:
        super().__init__(route, adapter, options)
        self._command = command_for(adapter)
        examples = EXAMPLES if options.examples is None else options.examples
        self.probes = plan(route, examples, self.seeded(options.seed))
        self._player: Player | None = None

    def collector(self, stack: ExitStack) -> Callable[..., None]:
        try:
            driver = stack.enter_context(running(self._command, self.adapter, self.route))
        except Undecidable as reason:
            return _raising(reason)
        self._player = stack.enter_context(playing(self.route, driver, self.log))
        if self.forwarder:
            self._player.takes_empty_tools = self.forwarder.takes_empty_tools
        return AdapterCollector(self._player, self.forwarder)

    def judged(self, probe: Probe, seen: Sequence[Seen]) -> Result:
        return judged(Judge(self.route, self.adapter.require_deltas), probe, seen)

    def finish(self, engine: Engine, complete: bool) -> None:
        if self._player is None:
            return
        self.requests, broken = self._player.requests, self._player.driver.broken
        results = [engine.results[probe.id] for probe in self.probes if probe.id in engine.results]
        undecided = any(result.undecided for result in results)
        if broken and not undecided:  # while a finding was being shrunk
            self.problems.append(Undecided(CHECK, Cause.DRIVER, broken.detail))
        # Waiving the fault that ends every conversation must not make a green run.
        if len(results) == len(self.probes) and not (undecided or any(r.changes for r in results)):
            detail = "no conversation got as far as a tool change"
            self.problems.append(Undecided(CHECK, Cause.NOT_RUN, detail))
        super().finish(engine, complete)


def _raising(reason: Undecidable) -> Callable[..., None]:
    def collect(*_: object) -> None:
        raise reason

    return collect
