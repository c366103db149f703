"""What the gates of adapters and agents share: evidence, the live route, the log and secrets."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from conformance.clients.live_route import Forwarder
from conformance.clients.request_log import RequestLog
from conformance.core.causes import Cause
from conformance.routes.route import Adapter, Route
from conformance.runner.connection import connect, live_evidence
from conformance.runner.engine import Engine, Examiner
from conformance.runner.gate import Options, Progress, Source
from conformance.transport.secrets import scrubber
from conformance.verdict.evidence import Evidence
from conformance.verdict.results import Finding, Probe, Result, Schedule, Undecided

_STRICT = (
    "a strict gate needs the adapter's requests to reach the endpoint: use --route-live alone, "
    "or a route with no base_url"
)


@dataclass(frozen=True)
class Offline(Evidence):
    """The evidence of a run that needs no route: what an adapter or an agent itself sent."""

    stand_in: str | None = "reference"

    def __str__(self) -> str:
        return "its requests to a fake provider on loopback; the route itself was not asked"


class ClientSource(Source):
    adapter: Adapter
    evidence: Evidence
    schedules: Mapping[str, Schedule]

    def __init__(self, route: Route, adapter: Adapter, options: Options) -> None:
        super().__init__(route, options, adapter)
        self.evidence = (
            live_evidence(route, options.stand_in) if options.live else Offline(datetime.now(UTC))
        )
        # A route with no base_url is only a declaration, so there is no endpoint to reach.
        if options.strict and self.evidence.stand_in and route.base_url:
            self.problems.append(Undecided("evidence", Cause.STAND_IN, _STRICT))
        self._scrub = scrubber(route)
        self.log = RequestLog(options.save_requests, self.name, self._scrub)
        self.forwarder: Forwarder | None = None

    @abstractmethod
    def collector(self, stack: ExitStack) -> Callable[..., None]:
        """Starts whatever plays the probes."""

    @abstractmethod
    def judged(self, probe: Probe, seen: Sequence[Any]) -> Result:
        """Of what the collector saw."""

    def open(self, stack: ExitStack, selected: Sequence[Probe], watch: Progress) -> Examiner[Any]:
        if self.options.live:
            client = stack.enter_context(connect(self.route, self.evidence, say=watch.say))
            self.forwarder = Forwarder(self.route, client)
        collect = self.collector(stack)
        return Examiner(collect, self._safely_judged, self.schedules, shrinks_in_weaker_modes=False)

    def _safely_judged(self, probe: Probe, seen: Sequence[Any]) -> Result:
        result = self.judged(probe, seen)
        return replace(result, findings=tuple(map(self._scrubbed, result.findings)))

    def _scrubbed(self, finding: Finding) -> Finding:
        """A client can load a key by itself, from a `.env` say, and put it anywhere."""
        scrub, request = self._scrub, finding.request
        if request:
            headers = {name: scrub(value) for name, value in request.headers.items()}
            request = replace(request, headers=headers, text=scrub(request.text))
        details = tuple((label, scrub(text)) for label, text in finding.details)
        return replace(finding, summary=scrub(finding.summary), request=request, details=details)

    def finish(self, engine: Engine, complete: bool) -> None:
        if self.forwarder:
            self.notes.append(f"Requests sent on to the route: {self.forwarder.client.requests}.")
        if self.log.path:
            self.notes.append(f"Its requests are saved in {self.log.path}.")
