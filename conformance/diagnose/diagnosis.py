"""Says why a session is stuck, or that it cannot tell.

A tool change is blamed only if nothing else explains the error, the failed request carried one,
and either the error names it or the failures began with it and the error names nothing else.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from conformance.core.modes import Capabilities, Mode, Policy
from conformance.core.scenario import Scenario
from conformance.core.tools import Tool
from conformance.diagnose.boundary import boundary
from conformance.diagnose.log import Log
from conformance.diagnose.retrace import STOCK_MODES, Retrace, change_kinds, retrace
from conformance.diagnose.stuck_causes import ChangeKind, Error, StuckCause
from conformance.diagnose.timeline import LogTimeline
from conformance.diagnose.ways import Way, ways_out
from conformance.dialects import MESSAGES
from conformance.dialects.places import tool_at


@dataclass(frozen=True)
class ToolChange:
    turn: int
    record: int
    before: tuple[Tool, ...]
    after: tuple[Tool, ...]


@dataclass(frozen=True)
class Boundary:
    turn: int
    record: int
    why: str


@dataclass(frozen=True)
class Diagnosis:
    cause: StuckCause | None  # None: the session is not stuck
    grounds: str
    error: Error | None = None
    error_turn: int | None = None
    model: str | None = None
    capabilities: Capabilities | None = None
    change: ToolChange | None = None
    boundaries: tuple[Boundary, ...] = ()
    ways: tuple[Way, ...] = ()
    assumptions: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    scenario: Scenario | None = None


_EXPLAINED = "The error says so."
_NAME_IT = "`conformance audit` on a log of the request names that tool."
_NOT_CARRIED = "The error names a tool change that {} cannot have carried. Check the mode."


def diagnose_error(error: Error, mode: Mode | None) -> Diagnosis:
    if error.explained:
        return Diagnosis(error.explained, _EXPLAINED, error)
    if error.tool_place and not error.names:
        grounds = f"The error points at {error.tool_place}, counted from 0. {_NAME_IT}"
        return Diagnosis(StuckCause.TOOL_REFUSED, grounds, error)
    if not error.names:
        grounds = "The error names no known cause. The session's log would show what was sent."
        return Diagnosis(StuckCause.UNKNOWN, grounds, error)
    needs = Mode.IN_HISTORY if error.names == {ChangeKind.REMOVAL} else Mode.ADDITION_ONLY
    if mode and mode.rank < needs.rank:
        return Diagnosis(StuckCause.UNKNOWN, _NOT_CARRIED.format(f"an {mode} request"), error)
    grounds = "The error names it. The session's log would show the ways out."
    return Diagnosis(StuckCause.TOOL_CHANGE_REFUSED, grounds, error)


def diagnose_log(
    log: Log, mode: Mode | None, prompt_update: bool | None, policy: Policy | None = None
) -> Diagnosis:
    timeline, error = log.timeline, log.timeline.error
    known = Diagnosis(
        cause=(error and error.explained) or StuckCause.UNKNOWN,
        grounds=_EXPLAINED if error and error.explained else "The log holds no request.",
        error=error,
        error_turn=timeline.error_turn if error else None,
        warnings=(*log.warnings, *_warnings(timeline, prompt_update)),
    )
    if not timeline.requests:
        return known
    appends = timeline.prompt_update if prompt_update is None else prompt_update
    declared = {m: Capabilities(m, appends) for m in ([mode] if mode else Mode)}
    traces = {m: retrace(timeline, each, policy or Policy.DSH) for m, each in declared.items()}
    possible, assumption = (list(traces.values()), None) if mode else _possible(timeline, traces)
    version = None
    if policy is None:
        possible, version = _by_version(timeline, possible)
    trace = possible[0]
    known = replace(
        known,
        model=timeline.requests[-1].model,
        capabilities=trace.session.capabilities,
        boundaries=tuple(_boundaries(trace)),
        assumptions=tuple(filter(None, [assumption, version, _other_models(timeline)])),
        scenario=trace.scenario,
    )
    if error is None:
        cause, grounds = _without_error(timeline)
        return replace(known, cause=cause, grounds=grounds)
    if error.explained:
        return known
    verdicts = [_refused(error, candidate) for candidate in possible]
    if len({bool(refused) for refused, _ in verdicts}) > 1:
        return replace(known, grounds="A tool change may be the cause, in some modes. Give --mode.")
    refused, grounds = verdicts[0]
    if not refused and error.tool_place and not error.names:
        sent = MESSAGES.request(trace.sent[-1].projection, "-").body  # as the Harness speaks
        if tool := tool_at(sent, error.tool_place):
            grounds = f"The error points at {error.tool_place}, which is {tool}."
            return replace(known, cause=StuckCause.TOOL_REFUSED, grounds=grounds)
    if not refused:
        return replace(known, grounds=grounds)
    ways = [
        list(ways_out(candidate.session, blamed, candidate.accepted - blamed))
        for candidate, (blamed, _) in zip(possible, verdicts, strict=True)
    ]
    return replace(
        known,
        cause=StuckCause.TOOL_CHANGE_REFUSED,
        grounds=grounds,
        change=_change(trace, refused),
        ways=tuple(_agreed(ways)),
    )


def _possible(timeline: LogTimeline, traces: dict[Mode, Retrace]) -> tuple[list[Retrace], str]:
    """With no mode given: the retraces that fit the error, and what was assumed."""
    model, error = timeline.requests[-1].model, timeline.error
    named = error.names if error and not error.explained else frozenset()
    fitting = [mode for mode, t in traces.items() if named & change_kinds(t.sent[-1].projection)]
    modes = fitting or list(traces)
    if (stock := STOCK_MODES.get(model)) in modes:
        return [traces[stock]], f"No --mode was given: {model} is {stock} in the stock catalog."
    shown = f"it may be {' or '.join(modes)}. Cache boundaries are for {modes[0]}"
    return [traces[mode] for mode in modes], f"No --mode was given for {model}: {shown}."


def _by_version(timeline: LogTimeline, older: list[Retrace]) -> tuple[list[Retrace], str | None]:
    """A log does not name the Harness's version: the retraces to use, and what was assumed."""
    newer = [retrace(timeline, trace.session.capabilities, Policy.DSH_0_2_2) for trace in older]
    older_kinds, newer_kinds = (
        [change_kinds(sent.projection) for trace in traces for sent in trace.sent]
        for traces in (older, newer)
    )
    if older_kinds == newer_kinds:
        return older, None
    if any(ChangeKind.ALL_DEFERRED in trace.accepted for trace in older):
        why = "an earlier one would have deferred every tool of a request that was answered"
        return newer, f"The Harness is 0.2.2-rc.2 or later: {why}."
    return older, "The Harness is older than 0.2.2-rc.2. If it is not, give --policy dsh-0.2.2."


def _other_models(timeline: LogTimeline) -> str | None:
    others = {request.model for request in timeline.requests} - {timeline.requests[-1].model}
    modes = [f"{model} is {STOCK_MODES.get(model, Mode.UNSUPPORTED)}" for model in sorted(others)]
    return f"As in the stock catalog, {', '.join(modes)}." if modes else None


def _warnings(timeline: LogTimeline, prompt_update: bool | None) -> Iterator[str]:
    if timeline.requests and prompt_update not in (None, timeline.prompt_update):
        yield "The log shows the other prompt update setting for this model than the one given."
    first, last = timeline.first_error, timeline.error
    if first and last and (first.explained, first.names) != (last.explained, last.names):
        yield f"The failures began with another error, which may come back: {first.message}"


def _without_error(timeline: LogTimeline) -> tuple[StuckCause | None, str]:
    last = timeline.requests[-1]
    answered = next((request for request in reversed(timeline.requests) if request.answered), None)
    if answered is None or (answered.tools, answered.model) != (last.tools, last.model):
        return (
            StuckCause.UNKNOWN,
            f"The request of turn {last.turn} has neither a reply nor an error.",
        )
    if timeline.failures:
        return None, f"{timeline.failures} of its turns failed, but a later request was answered."
    return None, "No turn failed."


def _refused(error: Error, trace: Retrace) -> tuple[frozenset[ChangeKind], str]:
    """The kinds of change to blame, if any, and the grounds."""
    last = trace.sent[-1]
    nothing = frozenset[ChangeKind]()
    carried = nothing if last.request.answered else change_kinds(last.projection)
    if named := error.names & carried:
        return named - trace.accepted or named, "The error names it, and the request carried it."
    if error.names:
        return nothing, _NOT_CARRIED.format(f"this {last.projection.mode} request")
    if not carried:
        return nothing, "The error names no known cause, and the request carried no tool change."
    if not (new := carried - trace.accepted):
        return nothing, "The error names no known cause, and such tool changes were taken before."
    if not error.vague:
        return nothing, "The request carried a tool change, but the error speaks of something else."
    # The control: this model answered the request just before the change.
    if not any(
        before.request.answered
        and before.request.model == after.request.model == last.request.model
        and new & change_kinds(after.projection)
        for before, after in pairwise(trace.sent)
    ):
        return nothing, "The error names no known cause, and did not begin with the tool change."
    return new, "Likely: the error names no cause, but the failures began with this change."


def _change(trace: Retrace, refused: frozenset[ChangeKind]) -> ToolChange:
    """The refused change at which the failures began; else the latest before them."""
    deltas = trace.sent[-1].projection.deltas
    steps = {d.step for d in deltas if (d.removed if refused == {ChangeKind.REMOVAL} else d.added)}
    pairs = [pair for pair in pairwise(trace.sent) if pair[1].projection.step in steps]
    pairs = pairs or [pair for pair in pairwise(trace.sent) if change_kinds(pair[1].projection)]
    before, after = next((pair for pair in pairs if not pair[1].request.answered), pairs[-1])
    request = after.request
    return ToolChange(request.turn, request.record, before.request.tools, request.tools)


def _boundaries(trace: Retrace) -> Iterator[Boundary]:
    for before, after in pairwise(trace.sent):
        request = after.request
        moved = request.model != before.request.model and f"the model changed to {request.model}"
        if why := moved or boundary(before.projection, after.projection):
            yield Boundary(request.turn, request.record, why)


def _agreed(per_mode: Sequence[Sequence[Way]]) -> Iterator[Way]:
    """A way whose result depends on a mode that is not known cannot be promised."""
    for ways in zip(*per_mode, strict=True):
        yield ways[0] if len({way.works for way in ways}) == 1 else replace(ways[0], works=None)
