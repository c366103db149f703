"""Retraces a log's requests by the Harness's rules, to learn what each of them carried."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from conformance.core.history import MAX_HISTORY, Session
from conformance.core.modes import Capabilities, Mode, Policy
from conformance.core.projection import Projection
from conformance.core.projector import send
from conformance.core.scenario import (
    Add,
    Call,
    Change,
    Compact,
    Fail,
    History,
    Profile,
    Prompt,
    Remove,
    Scenario,
    Step,
    Switch,
    Turn,
)
from conformance.core.tools import Tool, by_name
from conformance.diagnose.difference import ToolSetChange
from conformance.diagnose.stuck_causes import ChangeKind
from conformance.diagnose.timeline import MOST_MUTATIONS, LoggedRequest, LogTimeline

# DeepSeek Harness 0.2.1rc2 as it ships. An id outside its catalog is sent no deltas.
STOCK_MODES = {
    "deepseek-flash": Mode.ADDITION_ONLY,
    "deepseek-v4-pro": Mode.UNSUPPORTED,
    "deepseek-v4-flash": Mode.UNSUPPORTED,
}


@dataclass(frozen=True)
class RetracedRequest:
    request: LoggedRequest
    projection: Projection


@dataclass(frozen=True)
class Retrace:
    sent: tuple[RetracedRequest, ...]
    session: Session  # as the log leaves it
    scenario: Scenario  # ends with the last request

    @property
    def accepted(self) -> frozenset[ChangeKind]:
        """What the last request's model has been seen to take."""
        model = self.sent[-1].request.model
        answered = (s for s in self.sent if s.request.answered and s.request.model == model)
        return frozenset(kind for sent in answered for kind in change_kinds(sent.projection))


def change_kinds(projection: Projection) -> frozenset[ChangeKind]:
    present = {
        ChangeKind.ADDITION: any(delta.added for delta in projection.deltas),
        ChangeKind.REMOVAL: any(delta.removed for delta in projection.deltas),
        ChangeKind.ALL_DEFERRED: bool(projection.late and not projection.baseline),
    }
    return frozenset(kind for kind in ChangeKind if present[kind])


def retrace(timeline: LogTimeline, capabilities: Capabilities, policy: Policy) -> Retrace:
    """`capabilities` are those of the last request's model. Others have their stock mode."""
    requests = timeline.requests
    modes = STOCK_MODES | {requests[-1].model: capabilities.mode}
    session = Session.start(requests[0].tools, capabilities, policy)
    sent, written = [], list[Step]()
    for request in requests:
        steps = list(_steps(session, request, modes.get(request.model, Mode.UNSUPPORTED)))
        after = reduce(Session.after, steps, session)
        if request.starts_series and after.series.start != after.step:
            # A plugin asked for it, or a result was pruned. No step says that, but this one too
            # rewrites history.
            steps.insert(-1, Compact())
            after = reduce(Session.after, steps, session)
        session, projection = send(after)
        sent.append(RetracedRequest(request, projection))
        # More than one repeat changes nothing but the length of history.
        session = reduce(Session.after, _sequel(request, min(request.repeats, 1)), session)
        written += [*steps, *_sequel(request, request.repeats)]
    session = reduce(Session.after, timeline.next.preceded_by, session)
    scenario = Scenario(requests[0].tools, tuple(_finished(written)), "session", stream=True)
    return Retrace(tuple(sent), session, scenario)


def _steps(session: Session, request: LoggedRequest, mode: Mode) -> Iterator[Step]:
    yield from request.preceded_by
    if mode is not session.mode:
        yield Switch(mode)
    if request.prompt_replaced or (request.prompt_appended and session.capabilities.prompt_update):
        yield Prompt(f"System prompt as of record {request.record}.")
    yield from mutations(session.tools, request.tools)
    called = request.after_call or ""
    yield Call(called) if session.answered and called in by_name(session.sent or ()) else Turn()


def mutations(before: tuple[Tool, ...], after: tuple[Tool, ...]) -> Sequence[Step]:
    difference = ToolSetChange.of(before, after)
    steps = [
        *(Remove(tool.name) for tool in difference.removed),
        *(Change(new.name, new.description, new.input_schema) for _, new in difference.changed),
        *map(Add, difference.added),
    ]
    return steps if len(steps) <= MOST_MUTATIONS else [Profile(after)]


def _sequel(request: LoggedRequest, repeats: int) -> list[Step]:
    """Its outcome and its repeats. Failed repeats merge into one message, so one is enough."""
    if request.answered:
        return [History(repeats)] if repeats else []
    return [Fail(), Turn(), Fail()] if repeats else [Fail()]


def _finished(steps: list[Step]) -> Iterator[Step]:
    """With no more plain turns than a scenario may have, and the last request left open."""
    room = MAX_HISTORY
    for step in steps[:-1] if steps[-1] == Fail() else steps:
        if isinstance(step, History):
            step = History(min(step.turns, room))
            room -= step.turns
        yield step
