"""What a collector works with while it asks about one conversation."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NoReturn, TypeVar

from conformance.checks import limits
from conformance.checks.collect import conversation
from conformance.checks.collect.history import Origin
from conformance.checks.collect.known import Calibration
from conformance.checks.collect.recovery import with_recovery
from conformance.checks.collect.session import Control, RouteSession
from conformance.checks.judge import judge
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection, RealTurn
from conformance.core.scenario import Scenario
from conformance.core.tool_search import by_search
from conformance.dialects.exchange import Exchange
from conformance.dialects.wire import Request
from conformance.recordings.observations import Observation, Refused, Skipped, Suspect, Taken
from conformance.routes.route import Route
from conformance.verdict.results import Probe, Result, SkipReason

Item = TypeVar("Item")
Found = TypeVar("Found")
_REAL_CALL_TRIES = 4
_PAST_CALLS = (Suspect.PAST_CALL, Suspect.SEARCH)


class Ended(Exception):
    """Ends a probe. Whatever follows a fault in the same conversation proves little."""


@dataclass(frozen=True)
class ProbeRun:
    session: RouteSession
    probe: Probe
    known: Calibration  # what the probes that it needs have learnt
    observe: Callable[[Observation], None]
    scenario: Scenario
    mode: Mode

    @property
    def route(self) -> Route:
        return self.session.route

    @property
    def case(self) -> str:
        """The scenario's name, which is the same whether it is streamed or not."""
        return self.scenario.name.removesuffix("-streamed")

    def about(self, scenario: Scenario, mode: Mode | None = None) -> "ProbeRun":
        """The same probe, on a conversation of the collector's own."""
        named = replace(scenario, name=self.probe.scenario.name, stream=self.scenario.stream)
        return replace(self, scenario=named, mode=mode or self.mode)

    def with_stream(self, stream: bool) -> "ProbeRun":
        return replace(self, scenario=replace(self.scenario, stream=stream))

    def side_by_side(
        self, ask: Callable[["ProbeRun", Item], Found], items: Sequence[Item]
    ) -> list[Found]:
        """For questions that do not depend on each other. What they observe keeps their order."""
        if self.route.concurrency == 1:
            return [ask(self, item) for item in items]
        seen: list[list[Observation]] = [[] for _ in items]
        runs = (replace(self, observe=own.append) for own in seen)
        pool = ThreadPoolExecutor(self.route.concurrency)
        answers = [pool.submit(ask, run, item) for run, item in zip(runs, items, strict=True)]
        pool.shutdown(wait=False)  # Ctrl-C must not wait for a reply
        wait(answers)
        for observation in (each for own in seen for each in own):
            self.observe(observation)
        return [answer.result() for answer in answers]

    @cached_property
    def scripted(self) -> tuple[Projection, ...]:
        """The scenario's requests with scripted calls, whether or not they fit the limits."""
        if self.probe.searches:
            adding = limits.projections(self.route, self.scenario, Mode.ADDITION_ONLY)
            return tuple(map(by_search, adding))
        return limits.projections(self.route, self.scenario, self.mode)

    @cached_property
    def projections(self) -> tuple[Projection, ...]:
        """The scenario's requests. Ends the probe if one is past the route's limits."""
        if not all(map(self.fits, self.scripted)):
            raise Ended
        if self.known.real_calls:
            return conversation.with_real_calls(self.scripted, self._real_turn)
        return self.scripted

    @cached_property
    def subjects(self) -> tuple[Projection, ...]:
        """Those of `projections` that are sent."""
        return conversation.worth_sending(self.scenario, self.projections)

    def paths(self, projection: Projection) -> dict[str, ToolPath]:
        return conversation.paths(self.scripted, projection)

    def fits(self, projection: Projection) -> bool:
        """Notes a skip if the route's `limits` rule this request out."""
        if problem := limits.exceeded(self.route, projection):
            self.skip(problem, SkipReason.OVER_LIMIT)
        return problem is None

    def skip(self, detail: str, reason: SkipReason = SkipReason.UNPROVABLE) -> None:
        self.observe(Skipped(reason=reason, detail=detail))

    def give_up(self, detail: str, reason: SkipReason = SkipReason.UNPROVABLE) -> NoReturn:
        self.skip(detail, reason)
        raise Ended

    def keep(self, projection: Projection, seen: Observation) -> None:
        """Stores an observation, and ends the probe unless all is well with it."""
        result = self.note(projection, seen)
        if result.findings or result.undecided:
            raise Ended

    def note(self, projection: Projection, seen: Observation) -> Result:
        """Stores an observation about this request, and says what the judge makes of it."""
        mode = None if self.mode is self.probe.mode else self.mode
        seen = replace(seen, step=projection.step, mode=mode)
        result = judge(self.route.dialect, frozenset(), self.probe, [seen])
        if result.findings and self.scenario != self.probe.scenario:
            seen = replace(seen, scenario=self.scenario)
        self.observe(seen)
        return result

    def request(self, projection: Projection) -> Request:
        return self.session.request(projection)

    def answer(
        self,
        projection: Projection,
        attempt: int = 0,
        cap: int | None = None,
        controls: Sequence[Control] = (),
    ) -> Exchange | Refused:
        """The route's successful answer, or the proof that it refuses the request.

        `controls` are tried before the usual ones. `cap` gives a reply room to make a call.
        """
        origin = Origin(self.scenario, self.mode, projection)
        return self.session.send_confirmed(origin, attempt, cap, controls)

    def send(
        self,
        projection: Projection,
        attempt: int = 0,
        cap: int | None = None,
        controls: Sequence[Control] = (),
    ) -> Exchange:
        """The route's successful answer. A refusal is stored, and ends the probe."""
        outcome = self.answer(projection, attempt, cap, controls)
        if isinstance(outcome, Refused):
            # A real reply's thinking may be bound to the exact words before it.
            for_real_call = self.known.real_calls and outcome.suspect in _PAST_CALLS
            if for_real_call and projection not in self.projections:
                self.give_up("a varied request cannot follow this route's real replies")
            self.refused(projection, outcome)
        return outcome

    def keep_taken(
        self,
        projection: Projection,
        controls: Sequence[Control] = (),
        change: str | None = None,
        cap: int | None = None,
    ) -> None:
        """Sends a request, and stores whether it was taken."""
        answer = self.send(projection, cap=cap, controls=controls)
        self.keep(projection, Taken(subject=(answer,), change=change))

    def try_out(self, request: Request) -> Exchange:
        return self.session.try_out(request)

    def refused(self, projection: Projection, refusal: Refused) -> NoReturn:
        """Stores a proven refusal. If the suspect is a delta, weaker modes are tried first."""
        if refusal.suspect is Suspect.OUTPUT_CAP:
            self.give_up("the route refuses the room for a call; lower limits.output_tokens")
        try:
            if projection.deltas and refusal.suspect is Suspect.DELTA:
                refusal = with_recovery(
                    refusal, projection, self._fallbacks(projection), self.session
                )
        finally:  # the refusal stands even if, say, the budget has run out meanwhile
            self.note(projection, refusal)
        raise Ended

    def _fallbacks(self, refused: Projection) -> Iterator[tuple[Mode, Projection]]:
        """The same history in each weaker mode."""
        so_far = replace(self.scenario, steps=self.scenario.steps[: refused.step + 1])
        for mode in self.mode.weaker:
            yield mode, replace(self, scenario=so_far, mode=mode).projections[-1]

    def _real_turn(self, asking: Projection) -> RealTurn:
        room = self.route.limits.output_tokens
        for attempt in range(_REAL_CALL_TRIES if room else 0):
            outcome = self.answer(asking, attempt, room)
            if isinstance(outcome, Refused):
                self.refused(asking, outcome)
            if outcome.reply.calls and not outcome.reply.cut_off:
                return conversation.real_turn(outcome)
        self.skip("scripted calls are refused, and the model makes none of its own")
        raise Ended
