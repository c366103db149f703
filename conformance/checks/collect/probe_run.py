"""What a collector works with while it asks about one conversation."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NoReturn

from conformance.checks import limits
from conformance.checks.collect import conversation, variants
from conformance.checks.collect.recovery import Recovery, recover
from conformance.checks.collect.session import Origin, RouteSession
from conformance.checks.judge import judge
from conformance.checks.refusals import Refusal
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection, RealTurn
from conformance.core.scenario import Scenario
from conformance.dialects.exchange import Exchange
from conformance.dialects.wire import Request
from conformance.recordings.observations import Observation, Question, Roles, Suspect
from conformance.routes.route import Route
from conformance.verdict.results import Probe, Result, SkipReason

Control = tuple[Suspect, Projection]  # a request, and the suspect part that it lacks
_REAL_CALL_TRIES = 4


class Ended(Exception):
    """Ends a probe. Whatever follows a fault in the same conversation proves little."""


@dataclass(frozen=True)
class ProbeRun:
    session: RouteSession
    probe: Probe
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

    @cached_property
    def scripted(self) -> tuple[Projection, ...]:
        """The scenario's requests with scripted calls, whether or not they fit the limits."""
        return limits.projections(self.route, self.scenario, self.mode)

    @cached_property
    def projections(self) -> tuple[Projection, ...]:
        """The scenario's requests. Ends the probe if one is past the route's limits."""
        if not all(map(self.fits, self.scripted)):
            raise Ended
        if self.session.real_calls:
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
        self.observe(Observation(Question.SKIPPED, given={"reason": reason, "detail": detail}))

    def give_up(self, detail: str, reason: SkipReason = SkipReason.UNPROVABLE) -> NoReturn:
        self.skip(detail, reason)
        raise Ended

    def keep(self, question: Question, projection: Projection, roles: Roles, **given: Any) -> None:
        """Stores an observation, and ends the probe unless all is well with it."""
        result = self.note(question, projection, roles, **given)
        if result.findings or result.undecided:
            raise Ended

    def note(
        self, question: Question, projection: Projection, roles: Roles, **given: Any
    ) -> Result:
        """Stores an observation, and says what the judge makes of it."""
        if self.mode is not self.probe.mode:
            given["mode"] = self.mode
        filled = {role: exchanges for role, exchanges in roles.items() if exchanges}
        seen = Observation(question, projection.step, filled, given)
        result = judge(self.route.dialect, frozenset(), self.probe, [seen])
        if result.findings and self.scenario != self.probe.scenario:
            seen = replace(seen, given={**given, "scenario": self.scenario.to_json()})
        self.observe(seen)
        return result

    def request(self, projection: Projection, cap: int | None = None) -> Request:
        return self.route.request(projection, cap or self.session.cap)

    def settle(
        self,
        projection: Projection,
        attempt: int = 0,
        cap: int | None = None,
        controls: Sequence[Control] = (),
    ) -> Exchange | Refusal:
        """The route's successful answer, or the proof that it refuses the request.

        `controls` are tried before the usual ones. `cap` gives a reply room to make a call.
        """
        usual_cap = self.session.cap  # read once, as another thread may raise it
        request = self.route.request(projection, cap or usual_cap)

        def control_requests() -> Iterable[tuple[str, Request]]:
            if cap:
                yield Suspect.OUTPUT_CAP, self.route.request(projection, usual_cap)
            for suspect, control in (*controls, *variants.controls(projection)):
                yield suspect, self.route.request(control, cap or usual_cap)

        outcome = self.session.settle(request, control_requests, attempt, usual_cap)
        any_tool_refused = isinstance(outcome, Refusal) and outcome.suspect == Suspect.ANY_TOOL
        if outcome is None or (
            any_tool_refused and not cap and self.session.makes_room_for(projection, usual_cap)
        ):
            return self.settle(projection, attempt, cap, controls)
        if isinstance(outcome, Refusal) or outcome.attempt != attempt:  # it failed at least once
            self.session.origins[request.key] = Origin(self.scenario, self.mode, projection)
        return outcome

    def send(
        self,
        projection: Projection,
        attempt: int = 0,
        cap: int | None = None,
        controls: Sequence[Control] = (),
    ) -> Exchange:
        """The route's successful answer. A refusal is stored, and ends the probe."""
        outcome = self.settle(projection, attempt, cap, controls)
        if isinstance(outcome, Refusal):
            # A real reply's thinking may be bound to the exact words before it.
            for_real_call = self.session.real_calls and outcome.suspect == Suspect.PAST_CALL
            if for_real_call and projection not in self.projections:
                self.give_up("a varied request cannot follow this route's real replies")
            self.refused(projection, outcome)
        return outcome

    def keep_taken(
        self, projection: Projection, controls: Sequence[Control] = (), **given: Any
    ) -> None:
        """Sends a request, and stores whether it was taken."""
        answer = self.send(projection, controls=controls)
        self.keep(Question.TAKEN, projection, {"subject": (answer,)}, **given)

    def try_out(self, request: Request) -> Exchange:
        """For a request that a sound route may refuse. A failure is asked about once more."""
        exchange = self.session.client.send(request)
        return self.session.client.send(request, 1) if exchange.reply.failure else exchange

    def refused(self, projection: Projection, refusal: Refusal, **given: Any) -> NoReturn:
        if refusal.suspect == Suspect.OUTPUT_CAP:
            self.give_up("the route refuses the room for a call; lower limits.output_tokens")
        roles = {"failures": refusal.failures, "control": (refusal.control,)}
        self.end_with_refusal(Question.TAKEN, projection, roles, **given, suspect=refusal.suspect)

    def end_with_refusal(
        self, question: Question, projection: Projection, roles: Roles, **given: Any
    ) -> NoReturn:
        """Stores a proven refusal. If the `suspect` is a delta, weaker modes are tried first."""
        recovery = Recovery()
        try:
            if projection.deltas and given["suspect"] == Suspect.DELTA:
                # A delta that is only sometimes refused could pass in a weaker mode by chance.
                recovery = recover(self, projection, question is Question.SOMETIMES_REFUSED)
        finally:  # the refusal stands even if, say, the budget has run out meanwhile
            self.note(question, projection, roles | recovery.roles, **given, **recovery.given)
        raise Ended

    def _real_turn(self, asking: Projection) -> RealTurn:
        room = self.route.limits.output_tokens
        for attempt in range(_REAL_CALL_TRIES if room else 0):
            outcome = self.settle(asking, attempt, room)
            if isinstance(outcome, Refusal):
                self.refused(asking, outcome)
            if outcome.reply.calls and not outcome.reply.cut_off:
                return conversation.real_turn(outcome)
        self.skip("scripted calls are refused, and the model makes none of its own")
        raise Ended
