"""One live run's way to the route: it builds requests, and gets answers that can be trusted."""

import threading
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from conformance.checks.collect import variants
from conformance.checks.collect.history import Origin, RunHistory
from conformance.checks.collect.known import Calibration
from conformance.checks.refusals import Controls, RefusalExperiment
from conformance.core.causes import Cause, Undecidable
from conformance.core.history import SYSTEM
from conformance.core.modes import Mode
from conformance.core.projection import Projection, UserText
from conformance.dialects.exchange import Exchange
from conformance.dialects.wire import Request
from conformance.recordings.observations import Refused, Suspect
from conformance.routes.route import Route
from conformance.transport.client import Client
from conformance.verdict.results import Probe

_PLAINEST = Projection(SYSTEM, (), (), (UserText("Turn 1."),), (), Mode.UNSUPPORTED)
_HIGHER_CAPS = (256, 4096)


Control = tuple[Suspect, Projection]  # a request, and the suspect part that it lacks


class RouteSession:
    def __init__(self, route: Route, client: Client) -> None:
        self.route, self.client = route, client
        self.cap: int | None = None  # an output cap above the route's own, once that was too low
        self.experiment = RefusalExperiment(client, route.request(_PLAINEST), self._roomier())
        self.learnt: dict[Probe, Calibration] = {}
        self.history = RunHistory()
        self._lock = threading.Lock()
        self._built: dict[tuple[int, int | None], tuple[Projection, Request]] = {}

    @property
    def notes(self) -> list[str]:
        noise = len(self.experiment.noise)
        known = reduce(or_, self.learnt.values(), Calibration())
        habits = {
            f"The output cap was too low. Set output_cap.tokens: {self.cap}.": self.cap,
            "Scripted calls are refused, so `call` steps took real replies.": known.real_calls,
            "Token counts follow the cache, so requests were kept out of it.": known.salted,
            f"Stray errors, each gone when the request was sent again: {noise}.": noise,
            f"Waits for a rate limit or connection: {self.client.retried}.": self.client.retried,
        }
        return [note for note, applies in habits.items() if applies]

    def known(self, methods: Collection[str]) -> Calibration:
        """What the probes of these methods have learnt."""
        learnt = (each for probe, each in self.learnt.copy().items() if probe.method in methods)
        return reduce(or_, learnt, Calibration())

    def request(self, projection: Projection) -> Request:
        return self._request(projection, self.cap)

    def _request(self, projection: Projection, cap: int | None) -> Request:
        """Most are asked for several times. Each projection is kept, so no other takes its id."""
        if (key := (id(projection), cap)) not in self._built:
            self._built[key] = projection, self.route.request(projection, cap)
        return self._built[key][1]

    def try_out(self, request: Request) -> Exchange:
        """For a request that a sound route may refuse. A failure is asked about once more."""
        exchange = self.client.send(request)
        return self.client.send(request, 1) if exchange.reply.failure else exchange

    def send_confirmed(
        self, origin: Origin, attempt: int, room: int | None, controls: Sequence[Control]
    ) -> Exchange | Refused:
        """`room` is an output cap for this request alone."""
        projection, cap = origin.projection, self.cap  # read once, as another thread may raise it
        request = self._request(projection, room or cap)

        def control_requests() -> Iterator[tuple[Suspect, Request]]:
            free = replace(projection, choice=None)
            if projection.choice:
                yield Suspect.TOOL_CHOICE, self.route.request(free, room)
            if room:
                idle = replace(free, items=variants.asking(free.items, "Say hello."))
                yield Suspect.CALL_ASKED, self.route.request(idle, room)
                yield Suspect.OUTPUT_CAP, self.route.request(free, cap)
            for suspect, control in (*controls, *variants.controls(free)):
                yield suspect, self.route.request(control, room or cap)

        outcome = self._under_cap(request, control_requests, attempt, cap)
        any_tool_refused = isinstance(outcome, Refused) and outcome.suspect is Suspect.ANY_TOOL
        if outcome is None or (any_tool_refused and not room and self._makes_room(projection, cap)):
            return self.send_confirmed(origin, attempt, room, controls)
        if isinstance(outcome, Refused) or outcome.attempt != attempt:  # it failed at least once
            self.history.failed[request.key] = origin
        return outcome

    def _under_cap(
        self, request: Request, controls: Controls, attempt: int, cap: int | None
    ) -> Exchange | Refused | None:
        """None if the output cap has been raised above `cap`: build the request again.

        Another thread may raise it at any time, and a failure under the old cap proves nothing.
        """
        try:
            outcome = self.experiment.send_confirmed(request, controls, attempt)
        except Undecidable as reason:
            if reason.cause is Cause.OUTPUT_LIMIT:
                self._raise_cap(cap)
            if self.cap == cap:
                raise
            return None
        if isinstance(outcome, Refused):
            return outcome if self.cap == cap else None
        # Some routes report no usage for a reply that is cut off before its first token.
        uncounted = outcome.reply.cut_off and not outcome.reply.usage
        if uncounted and cap is None and self._counts_with_more_room() and self._raise_cap(cap):
            return None
        return outcome

    def _makes_room(self, refused: Projection, cap: int | None) -> bool:
        """Raises the output cap, if a route wants a higher one only when it is offered tools."""
        roomy = self.route.request(refused, _HIGHER_CAPS[-1])
        return self.experiment.fresh_success(roomy) is not None and self._raise_cap(cap)

    def _counts_with_more_room(self) -> bool:
        return self.client.send(self._roomier()).reply.usage is not None

    def _roomier(self) -> Request:
        return self.route.request(_PLAINEST, _HIGHER_CAPS[0])

    def _raise_cap(self, tried: int | None) -> bool:
        with self._lock:
            if self.cap == tried:  # else another thread has raised it meanwhile
                [own] = self.route.cap.values()
                self.cap = next((cap for cap in _HIGHER_CAPS if cap > (tried or own)), tried)
                self.experiment.plainest = self.route.request(_PLAINEST, self.cap)
                self.experiment.roomier = None
            return self.cap != tried
