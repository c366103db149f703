"""What a collector works with while it asks about one conversation."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NoReturn

from conformance.checks import limits
from conformance.checks.collect import variants
from conformance.checks.collect.prober import Prober
from conformance.checks.judge import judge
from conformance.checks.methods import GENERATED, OWN_SCENARIO
from conformance.checks.observations import Observation, Path, Question, Suspect
from conformance.checks.refusals import Refusal
from conformance.checks.results import Probe, Reason, Result
from conformance.core.modes import Mode
from conformance.core.projection import Item, Projection, PromptUpdate, RealTurn, ToolUse
from conformance.core.projector import full_list
from conformance.core.scenario import Scenario, Turn
from conformance.core.tools import by_name
from conformance.dialects.wire import Request
from conformance.exchange.exchange import Exchange
from conformance.routes.route import Route

Roles = dict[str, tuple[Exchange, ...]]
Controls = Iterable[tuple[Suspect, Projection]]
_REAL_CALL_TRIES = 4


class Ended(Exception):
    """Ends a probe. Whatever follows a fault in the same conversation proves little."""


@dataclass(frozen=True)
class Trial:
    prober: Prober
    probe: Probe
    observe: Callable[[Observation], None]
    scenario: Scenario
    mode: Mode

    @property
    def route(self) -> Route:
        return self.prober.route

    def about(self, scenario: Scenario, mode: Mode | None = None) -> "Trial":
        """The same probe, on a conversation of the collector's own."""
        named = replace(scenario, name=self.probe.scenario.name, stream=self.probe.scenario.stream)
        return replace(self, scenario=named, mode=mode or self.mode)

    @cached_property
    def scripted(self) -> tuple[Projection, ...]:
        return limits.projections(self.route, self.scenario, self.mode)

    @cached_property
    def projections(self) -> tuple[Projection, ...]:
        """The scenario's requests. Ends the probe if one is past the route's limits."""
        for projection in self.scripted:
            if not self.fits(projection):
                raise Ended
        return self._with_real_calls() if self.prober.real_calls else self.scripted

    @cached_property
    def subjects(self) -> tuple[Projection, ...]:
        """The requests to send: the last, and each earlier one that shows something it cannot.

        That is a delta which is gone by then, or an old definition for a route to remember. Of a
        scenario that someone wrote, it is also the first and any with more to it than a tool list.
        """
        *earlier, last = self.projections
        name = self.scenario.name
        names, seen, kept = by_name(last.offered), {*last.offered, *last.deltas}, []
        for projection in reversed(earlier):
            telling = {*projection.deltas, *(t for t in projection.offered if t.name in names)}
            special = projection is earlier[0] or not _only_lists(projection, self.scenario)
            if (
                telling - seen
                or (special and not name.startswith(GENERATED))
                or name.startswith(OWN_SCENARIO)
            ):
                kept.append(projection)
                seen |= telling
        return (*reversed(kept), last)

    def paths(self, projection: Projection) -> dict[str, Path]:
        """How each of the request's tools came to be offered."""
        earlier = {t for p in self.scripted if p.step < projection.step for t in p.offered}
        added = {tool for delta in projection.deltas for tool in delta.added}
        removed = {tool.name for delta in projection.deltas for tool in delta.removed}
        changed = {tool.name for tool in earlier.difference(projection.offered)}
        paths = {tool.name: Path.LISTED for tool in projection.offered}
        for path, names in (
            (Path.ADDED, {tool.name for tool in added}),
            (Path.CHANGED, changed),
            (Path.READDED, removed),
        ):
            paths |= dict.fromkeys(names & paths.keys(), path)
        return paths

    def fits(self, projection: Projection) -> bool:
        """Notes a skip if the route's `limits` rule this request out."""
        if problem := limits.exceeded(self.route, projection):
            self.skip(problem, Reason.OVER_LIMIT)
        return problem is None

    def skip(self, detail: str, reason: Reason = Reason.UNPROVABLE) -> None:
        self.observe(Observation(Question.SKIPPED, given={"reason": reason, "detail": detail}))

    def give_up(self, detail: str) -> NoReturn:
        self.skip(detail)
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
        seen = Observation(question, projection.step, {k: v for k, v in roles.items() if v}, given)
        result = judge(self.route.dialect, frozenset(), self.probe, [seen])
        if result.findings and self.scenario != self.probe.scenario:
            seen = replace(seen, given={**given, "scenario": self.scenario.to_json()})
        self.observe(seen)
        return result

    def request(self, projection: Projection, cap: int | None = None) -> Request:
        return self.route.request(projection, cap or self.prober.cap)

    def settle(
        self,
        projection: Projection,
        attempt: int = 0,
        cap: int | None = None,
        controls: Callable[[], Controls] | None = None,
    ) -> Exchange | Refusal:
        """`controls` are tried before the usual ones. `cap` is for a reply that makes a call."""

        def ladder() -> Iterable[tuple[str, Request]]:
            if cap:
                yield Suspect.OUTPUT_CAP, self.request(projection)
            for suspect, control in (
                *(controls() if controls else ()),
                *variants.controls(projection),
            ):
                yield suspect, self.request(control, cap)

        outcome = None
        while outcome is None:
            request = self.request(projection, cap)
            outcome = self.prober.settle(request, ladder, attempt)
            for_tools = isinstance(outcome, Refusal) and outcome.suspect == Suspect.ANY_TOOL
            if for_tools and not cap and self.prober.makes_room_for(projection):
                outcome = None
        if isinstance(outcome, Refusal) or outcome.attempt != attempt:
            self.prober.origins[request.key] = self.scenario, self.mode, projection
        return outcome

    def send(self, projection: Projection, attempt: int = 0, **more: Any) -> Exchange:
        """The route's successful answer. A refusal is stored, and ends the probe."""
        outcome = self.settle(projection, attempt, **more)
        if isinstance(outcome, Refusal):
            self.refused(projection, outcome)
        return outcome

    def try_out(self, request: Request) -> Exchange:
        """For a request that a sound route may refuse. A failure is asked about once more."""
        exchange = self.prober.client.send(request)
        return self.prober.client.send(request, 1) if exchange.reply.failure else exchange

    def refused(self, projection: Projection, refusal: Refusal, **given: Any) -> NoReturn:
        if refusal.suspect == Suspect.OUTPUT_CAP:
            self.give_up("the route refuses the room for a call; lower limits.output_tokens")
        varied = self.prober.real_calls and projection not in self.projections
        if varied and refusal.suspect == Suspect.PAST_CALL:  # its thinking is bound to the original
            self.give_up("a varied request cannot follow this route's real replies")
        roles = {"failures": refusal.failures, "control": (refusal.control,)}
        recovery, fallback = self.recovery(projection, refusal.suspect)
        given |= {"suspect": refusal.suspect, **fallback}
        self.note(Question.TAKEN, projection, {**roles, **recovery}, **given)
        raise Ended

    def recovery(
        self, refused: Projection, suspect: str, by_list: bool = False
    ) -> tuple[Roles, dict[str, Mode]]:
        """`recover`: is a history with a refused delta accepted in a weaker mode?"""
        passes, listed = self.prober.referee.passes, full_list(refused)
        if not refused.deltas or suspect != Suspect.DELTA:
            return {}, {}
        so_far = replace(self.scenario, steps=self.scenario.steps[: refused.step + 1])
        answer = None
        for mode in self.mode.weaker:
            same = replace(self, scenario=so_far, mode=mode).projections[-1]
            if same.items == refused.items or (by_list and same.deltas):
                continue
            if (answer := self.try_out(self.request(same))).reply.failure is None:
                return {"fallback": (answer,)}, {"fallback": mode}
        # If a new conversation cannot have these tools either, a definition is at fault.
        first = next(item for item in listed.items if not isinstance(item, PromptUpdate))
        anew = answer and passes(self.request(replace(listed, items=(first,))))
        if answer and anew and not passes(answer.request):
            return {"full-list": (answer,), "new-conversation": (anew,)}, {}
        return {}, {}

    def _with_real_calls(self) -> tuple[Projection, ...]:
        """Each scripted call is replaced by the model's answer to being asked for it."""
        turns: dict[str, RealTurn] = {}
        done: list[Projection] = []
        for projection in self.scripted:
            items: tuple[Item, ...] = ()
            for item in projection.items:
                if isinstance(item, ToolUse):
                    items = variants.asking(items, f"Call the tool {item.name} now.")
                    if item.id not in turns:
                        before = [p for p in self.scripted if p.step < projection.step]
                        turns[item.id] = self._real_turn(
                            replace((before or [projection])[-1], items=items)
                        )
                    item = turns[item.id]
                items += (item,)
            done.append(replace(projection, items=items))
        return tuple(done)

    def _real_turn(self, asking: Projection) -> RealTurn:
        for attempt in range(_REAL_CALL_TRIES if self.route.limits.output_tokens else 0):
            reply = self.send(asking, attempt, cap=self.route.limits.output_tokens).reply
            if reply.calls and not reply.cut_off:
                return RealTurn(reply.turn, tuple(call.id for call in reply.calls))
        self.skip("scripted calls are refused, and the model makes none of its own")
        raise Ended


def _only_lists(projection: Projection, scenario: Scenario) -> bool:
    """An ordinary turn, with a full list that has every tool which history has called."""
    called = {item.name for item in projection.items if isinstance(item, ToolUse)}
    is_turn = isinstance(scenario.steps[projection.step], Turn)
    listed = projection.offered and called <= by_name(projection.offered).keys()
    return is_turn and bool(listed) and not projection.deltas
