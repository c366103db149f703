"""What the probes of one live run share: the client, and what they have learnt about the route."""

import threading
from dataclasses import dataclass
from typing import NamedTuple

from conformance.checks.refusals import Controls, Refusal, RefusalExperiment
from conformance.core.causes import Cause, Undecidable
from conformance.core.history import SYSTEM
from conformance.core.modes import Mode
from conformance.core.projection import Projection, UserText
from conformance.core.scenario import Scenario
from conformance.dialects.exchange import Exchange
from conformance.dialects.wire import Request
from conformance.routes.route import Route
from conformance.transport.client import Client

_PLAINEST = Projection(SYSTEM, (), (), (UserText("Turn 1."),), (), Mode.UNSUPPORTED)
_HIGHER_CAPS = (256, 4096)


@dataclass(frozen=True)
class PadCost:
    """What one padding adds to this route's count."""

    tokens: float
    error: float  # how far off that may be


class Origin(NamedTuple):
    """The conversation that a request belongs to."""

    scenario: Scenario
    mode: Mode
    projection: Projection


class RouteSession:
    def __init__(self, route: Route, client: Client) -> None:
        self.route, self.client = route, client
        self.cap: int | None = None  # an output cap above the route's own, once that was too low
        self.experiment = RefusalExperiment(client, route.request(_PLAINEST), self._roomier())
        self.real_calls = False  # it refuses scripted calls, so `call` steps take real replies
        self.pad_costs: dict[bool, PadCost] = {}  # for plain and for streamed requests
        self.salted = False  # its counts follow the cache, so each compared request must miss it
        self.unsteady = False  # it has counted one request in two ways
        self.confirmed: set[object] = set()  # the surprising counts that many pairs have borne out
        self.lost_places: set[str] = set()  # the places in a listed tool's schema that it loses
        self.calls_tools: set[bool] = set()  # each value of `stream` that its model has called with
        self.origins: dict[str, Origin] = {}  # of each request that has failed, by its key
        self._lock = threading.Lock()

    @property
    def notes(self) -> list[str]:
        noise = len(self.experiment.noise)
        habits = {
            f"The output cap was too low. Set output_cap.tokens: {self.cap}.": self.cap,
            "Scripted tool calls are refused, so `call` steps took real replies.": self.real_calls,
            "Token counts follow the cache, so compared requests were kept out of it.": self.salted,
            f"Stray errors, each gone when the request was sent again: {noise}.": noise,
            f"Waits for a rate limit or connection: {self.client.retried}.": self.client.retried,
        }
        return [note for note, applies in habits.items() if applies]

    def settle(
        self, request: Request, controls: Controls, attempt: int, cap: int | None
    ) -> Exchange | Refusal | None:
        """None if the output cap has been raised above `cap`: build the request again.

        Another thread may raise it at any time, and a failure under the old cap proves nothing.
        """
        try:
            outcome = self.experiment.settle(request, controls, attempt)
        except Undecidable as reason:
            if reason.cause is Cause.OUTPUT_LIMIT:
                self._raise_cap(cap)
            if self.cap == cap:
                raise
            return None
        if isinstance(outcome, Refusal):
            return outcome if self.cap == cap else None
        # Some routes report no usage for a reply that is cut off before its first token.
        uncounted = outcome.reply.cut_off and not outcome.reply.usage
        if uncounted and cap is None and self._counts_with_more_room() and self._raise_cap(cap):
            return None
        return outcome

    def makes_room_for(self, refused: Projection, cap: int | None) -> bool:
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
