"""`--route-adapter`: a run of one adapter against one route's declaration."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from conformance.clients.adapters.criteria.context import CHECK
from conformance.clients.adapters.drivers import command_for
from conformance.clients.adapters.examining import AdapterCollector, Seen, judged
from conformance.clients.adapters.judge import Judge
from conformance.clients.adapters.live_route import Forwarder
from conformance.clients.adapters.offline import Offline
from conformance.clients.adapters.player import Player, playing
from conformance.clients.adapters.probes import METHODS, plan
from conformance.clients.adapters.process import running
from conformance.clients.adapters.request_log import logging_to, start_log
from conformance.core.causes import Cause, Undecidable
from conformance.routes.route import Adapter, Route
from conformance.runner.connection import connect, live_evidence
from conformance.runner.engine import Engine, Examiner
from conformance.runner.gate import Options, Progress, Source
from conformance.transport.client import Client
from conformance.transport.secrets import scrubber
from conformance.verdict.results import Finding, Probe, Result, Schedule, Undecided

EXAMPLES = 25  # generated scenarios: one for each pair of mutation kinds
_SCHEDULES = dict.fromkeys(METHODS, Schedule(shrinks=True))
_STRICT = (
    "a strict gate needs the adapter's requests to reach the endpoint: use --route-live alone, "
    "or a route with no base_url"
)


class AdapterSource(Source):
    def __init__(self, route: Route, adapter: Adapter, options: Options) -> None:
        super().__init__(route, options, adapter)
        self._adapter, self._command, self._live = adapter, command_for(adapter), options.live
        self._evidence = self.evidence = (
            live_evidence(route, options.stand_in) if options.live else Offline(datetime.now(UTC))
        )
        # A route with no base_url is only a declaration, so there is no endpoint to reach.
        if options.strict and self._evidence.stand_in and route.base_url:
            self.problems.append(Undecided("evidence", Cause.STAND_IN, _STRICT))
        examples = EXAMPLES if options.examples is None else options.examples
        self.probes = plan(route, examples, self.seeded(options.seed))
        self._log = options.save_requests and start_log(options.save_requests, self.name)
        self._scrub = scrubber(route)
        self._player: Player | None = None
        self._client: Client | None = None

    def open(self, stack: ExitStack, selected: Sequence[Probe], watch: Progress) -> Examiner[Any]:
        collect = self._collector(stack, watch)
        return Examiner(collect, self._judged, _SCHEDULES, shrinks_in_weaker_modes=False)

    def _collector(self, stack: ExitStack, watch: Progress) -> Callable[..., None]:
        try:
            driver = stack.enter_context(running(self._command, self._adapter, self.route))
        except Undecidable as reason:
            return _raising(reason)
        player = self._player = stack.enter_context(playing(self.route, driver))
        if self._log:
            stack.enter_context(logging_to(self._log, player, self._scrub))
        if self._live:
            self._client = stack.enter_context(connect(self.route, self._evidence, say=watch.say))
        return AdapterCollector(player, Forwarder(player, self._client) if self._client else None)

    def _judged(self, probe: Probe, seen: Sequence[Seen]) -> Result:
        result = judged(Judge(self.route, self._adapter.require_deltas), probe, seen)
        return replace(result, findings=tuple(map(self._scrubbed, result.findings)))

    def _scrubbed(self, finding: Finding) -> Finding:
        """An adapter can load a key by itself, from a `.env` say, and put it anywhere."""
        scrub, request = self._scrub, finding.request
        if request:
            headers = {name: scrub(value) for name, value in request.headers.items()}
            request = replace(request, headers=headers, text=scrub(request.text))
        details = tuple((label, scrub(text)) for label, text in finding.details)
        return replace(finding, summary=scrub(finding.summary), request=request, details=details)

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
        if self._client:
            self.notes.append(f"Requests sent on to the route: {self._client.requests}.")
        if self._log:
            self.notes.append(f"The adapter's requests are saved in {self._log}.")


def _raising(reason: Undecidable) -> Callable[..., None]:
    def collect(*_: object) -> None:
        raise reason

    return collect
