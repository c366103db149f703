"""`call`: the model is asked to call a tool, and its real reply goes back."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from conformance.checks.collect.asking import (
    EXAMPLE_CALLS,
    EXAMPLE_TOOLS,
    SECOND_TOOL,
    Ask,
    ask_for,
    nonce,
    nonce_tool,
    whole_call,
)
from conformance.checks.collect.known import Calibration
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.collect.session import Control
from conformance.checks.damage import CallOutcome
from conformance.core.builtin import TURN
from conformance.core.catalog import GREP, READ
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.projection import Delta, Item, Projection, RealTurn, ToolUse
from conformance.core.scenario import Add, Call, Remove, Scenario, Step
from conformance.core.tools import Tool
from conformance.recordings.observations import AbsentAsked, Refused, Suspect, Wanted
from conformance.routes.route import Fallback
from conformance.verdict.circumstances import Circumstance

_ABSENT_TRIES = 4  # where nothing but calls can show that a tool is hidden


def call_listed(run: ProbeRun) -> Calibration:
    """Also learns whether the model calls tools at all."""
    need_room_for_a_call(run)
    ask = ask_for(run, "no-change")
    called = whole_call(ask)
    with suppress(Ended):
        send_back(ask, called)
        # A second call shows whether ids repeat. It is last, as without one the probe ends.
        again = replace(ask, projection=called)
        if run.scenario.stream:
            _two_at_once(again)
        else:
            _change_tools_after(ask, called)
            send_back(again, whole_call(again))
    return Calibration(calls_tools=frozenset({run.scenario.stream}))


def call(run: ProbeRun) -> None:
    need_calling_model(run)
    _CASES[run.case](run)


def need_calling_model(run: ProbeRun) -> None:
    need_room_for_a_call(run)
    if run.scenario.stream not in run.known.calls_tools:
        run.give_up("the model made no correct call of a listed tool")


def need_room_for_a_call(run: ProbeRun) -> None:
    if not run.route.limits.output_tokens:
        run.give_up("limits.output_tokens is 0, so no call is asked for")


def _added(run: ProbeRun) -> None:
    ask = ask_for(run, run.case)
    called = whole_call(ask)
    if not run.scenario.stream:
        _withheld(run)
    send_back(ask, called)  # a namespace must survive the trip
    if run.scenario.stream:
        _change_tools_after(ask, called)


def _changed(run: ProbeRun) -> None:
    ask = ask_for(run, run.case)
    # A route may hold a call to the schema under which that tool was first called.
    [name], first = (
        ask.wanted.nonces,
        ask.run.about(replace(ask.run.scenario, steps=(*EXAMPLE_CALLS, TURN))),
    )
    earlier = replace(ask.wanted, nonces={name: str(ask.wanted.earlier)}, earlier=None)
    Ask(first, first.projections[-1], earlier).send(0)
    scenario = ask.run.scenario
    *before, change, last = scenario.steps
    about = ask.run.about(replace(scenario, steps=(*before, TURN, Call(name), change, last)))
    ask = replace(ask, run=about, projection=about.projections[-1])
    send_back(ask, whole_call(ask))


def _renamed(run: ProbeRun) -> None:
    whole_call(ask_for(run, run.case))


def _long_named(run: ProbeRun) -> None:
    ask = ask_for(run, run.case)
    send_back(ask, whole_call(ask))  # a name that a gateway shortens must survive the trip


def _removed(run: ProbeRun) -> None:
    tool = nonce_tool("open_cellar")
    about = run.about(Scenario((*EXAMPLE_TOOLS, tool), (*EXAMPLE_CALLS, Remove(tool.name), TURN)))
    about.send(about.projections[0])
    _ask_for_absent(about, about.projections[-1], tool, ToolPath.REMOVED)


_CASES: Mapping[str, Callable[[ProbeRun], None]] = {
    "add-one": _added,
    "change-schema": _changed,
    "rename": _renamed,
    "long-name": _long_named,
    "remove-one": _removed,
}


def _withheld(run: ProbeRun) -> None:
    """No call proves something only if the model has called an added tool at this same point."""
    if run.route.dialect.defers and run.mode is not Mode.UNSUPPORTED:
        about = run.about(Scenario(EXAMPLE_TOOLS, (*EXAMPLE_CALLS, Add(GREP), TURN)))
        last, spare = about.projections[-1], nonce_tool("open_attic")
        _ask_for_absent(about, replace(last, late=(*last.late, spare)), spare, ToolPath.WITHHELD)


def _ask_for_absent(run: ProbeRun, projection: Projection, absent: Tool, path: ToolPath) -> None:
    """A nonce that comes back for a removed or withheld tool shows that the model saw it."""
    if not run.fits(projection):
        return
    ask = Ask(run, projection, Wanted({absent.name: nonce(absent.name)}))
    has_better_proof = run.known.pad_costs or run.route.trace_port  # counts, or a trace
    asked = tuple(map(ask.send, range(1 if has_better_proof else _ABSENT_TRIES)))
    visible = path is ToolPath.REMOVED and bool(projection.deltas)
    run.keep(projection, AbsentAsked(wanted=ask.wanted, path=path, asked=asked, visible=visible))


def _two_at_once(ask: Ask) -> None:
    nonces = {**ask.wanted.nonces, SECOND_TOOL: nonce(SECOND_TOOL)}
    ask = replace(ask, wanted=replace(ask.wanted, nonces=nonces), special=(Circumstance.TWO_CALLS,))
    # Many models make one call at a time, which is no reason to go on asking.
    if all(
        each.outcome(0) is CallOutcome.ONE_MISSING for each in (ask, ask.with_streaming_switched())
    ):
        ask.run.give_up("the model does not make two calls at once")
    send_back(ask, whole_call(ask))


def send_back(ask: Ask, called: Projection, cap: int | None = None) -> None:
    """An odd id or a missing namespace is the cause, if the reply is then refused or invalid."""
    run, controls = ask.run, [(Suspect.REAL_REPLY, _with_scripted_call(ask, called))]
    if not run.fits(called):
        return
    is_invalid = run.route.dialect.read(run.request(called)).breaches
    if is_invalid or isinstance(run.answer(called, 0, cap, controls), Refused):
        strict = replace(ask, wanted=replace(ask.wanted, lenient=False))
        if strict.outcome(0) in (CallOutcome.NO_NAMESPACE, CallOutcome.REPEATED_ID):
            whole_call(strict)
    run.keep_taken(called, controls, cap=cap)


def _change_tools_after(ask: Ask, called: Projection) -> None:
    """The tools change while the call runs: in the declared mode, and in each fallback."""
    run, name = ask.run, next(iter(ask.wanted.nonces))
    for mode in (run.mode, *run.mode.weaker):
        change: list[Step] = [Add(GREP)]
        if mode is Mode.IN_HISTORY:
            change.append(Remove(READ.name))
        steps = (*run.scenario.steps, *change, Call(name))
        changing = replace(run, scenario=replace(run.scenario, steps=steps), mode=mode)
        scripted = changing.scripted[-1]
        changed = replace(scripted, items=_with_deltas_of(scripted.items, called.items))
        controls: list[Control] = []
        if not changed.deltas and not run.route.falls_back:
            continue
        if not changed.deltas and run.route.fallback is Fallback.WITHOUT_THINKING:
            changed = _with_scripted_call(ask, changed)
        elif not changed.deltas:
            controls.append((Suspect.LIST_AFTER_REAL_REPLY, _with_scripted_call(ask, changed)))
            if run.known.real_calls:
                controls.append((Suspect.LIST_AFTER_REAL_REPLY, called))
        if changing.fits(changed):
            with suppress(Ended):  # a weaker mode may work all the same
                changing.keep_taken(changed, controls)


def _with_scripted_call(ask: Ask, projection: Projection) -> Projection:
    """With a scripted call in place of the last real reply."""
    name, code = next(iter(ask.wanted.nonces.items()))
    items = list(projection.items)
    at = max(n for n, item in enumerate(items) if isinstance(item, RealTurn))
    items[at] = ToolUse(
        "call99999", name, arguments=ask.wanted.arguments or f'{{"code": "{code}"}}'
    )
    return replace(projection, items=tuple(items))


def _with_deltas_of(scripted: tuple[Item, ...], real: tuple[Item, ...]) -> tuple[Item, ...]:
    """What was really said, with the deltas of `scripted` where they stand."""
    said = (item for item in real if not isinstance(item, Delta))
    return tuple(item if isinstance(item, Delta) else next(said, item) for item in scripted)
