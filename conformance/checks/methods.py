"""Every way of probing a route: which probes it makes, and when they run."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from conformance.core.builtin import BASELINES, LIGHT, SEARCHES, streamed
from conformance.core.modes import Mode
from conformance.core.packing import parts_of
from conformance.core.scenario import Scenario
from conformance.routes.route import Route
from conformance.verdict.results import OWN_TOOLS, Probe, Schedule

CACHE = "cache"  # the method of `conformance cache`, which is no part of the gate

_FEATURES_BY_DELTA = {
    Mode.UNSUPPORTED: (),
    Mode.ADDITION_ONLY: ("add-one", "add-one-streamed"),
    Mode.IN_HISTORY: ("add-one", "add-one-streamed", "readd"),
}

Cases: TypeAlias = Callable[[Route, Sequence[Scenario]], Iterable[tuple[Mode, Scenario]]]


@dataclass(frozen=True)
class Method:
    cases: Cases
    schedule: Schedule
    # On a traced route, what reached the upstream is judged in place of token counts.
    applies: Callable[[Route], bool] = lambda _: True


def _baselines(*_: object) -> Iterable[tuple[Mode, Scenario]]:
    return ((Mode.UNSUPPORTED, scenario) for scenario in BASELINES)


def _plain_baseline(*_: object) -> Iterable[tuple[Mode, Scenario]]:
    return [(Mode.UNSUPPORTED, BASELINES[0])]


def _if_dialect_has(form: str) -> Cases:
    return lambda route, _: _plain_baseline() if getattr(route.dialect.forms, form) else ()


def _declared_baselines(route: Route, _: Sequence[Scenario]) -> Iterable[tuple[Mode, Scenario]]:
    return ((route.tool_update, scenario) for scenario in BASELINES)


def _declared_and_fallbacks(
    route: Route, scenarios: Sequence[Scenario]
) -> Iterable[tuple[Mode, Scenario]]:
    conversations = [s for s in scenarios if not (s.saved or s.name.startswith(OWN_TOOLS))]
    if _counted(route):  # a trace pays for no request
        packed = {part for each in conversations for part in parts_of(each, route.name_length)}
        conversations = [each for each in conversations if each not in packed]
    yield from ((route.tool_update, scenario) for scenario in conversations)
    for mode in route.tool_update.weaker:
        yield from ((mode, scenario) for scenario in scenarios if scenario.name in LIGHT)


def _named(*names: str, mode: Callable[[Route], Mode] = lambda route: route.tool_update) -> Cases:
    return lambda route, scenarios: ((mode(route), s) for s in scenarios if s.name in names)


def _feature_paths(route: Route, scenarios: Sequence[Scenario]) -> Iterable[tuple[Mode, Scenario]]:
    """A tool that is added by resending the list is simply listed."""
    yield from _named(*_FEATURES_BY_DELTA[route.tool_update])(route, scenarios)
    for mode in route.tool_update.weaker[:-1]:
        yield from ((mode, s) for s in scenarios if s.name == "add-one")
    # Listed tools are tried in a plain request, so changed ones are tried in a stream.
    yield from ((route.tool_update, streamed(s)) for s in scenarios if s.name == "change-schema")


def _call_paths(route: Route, scenarios: Sequence[Scenario]) -> Iterable[tuple[Mode, Scenario]]:
    names = ["add-one", "change-schema", "rename", "long-name", "remove-one"]
    if route.tool_update is not Mode.UNSUPPORTED:
        names.append("add-one-streamed")
    return _named(*names)(route, scenarios)


def _additions_with_definitions(
    route: Route, scenarios: Sequence[Scenario]
) -> Iterable[tuple[Mode, Scenario]]:
    """None in a dialect that defers tools, whose additions only name one."""
    if route.dialect.defers:
        return ()
    modes = (m for m in (route.tool_update, *route.tool_update.weaker) if m is not Mode.UNSUPPORTED)
    return ((mode, s) for mode in modes for s in scenarios if s.name == "add-one")


def _own_tools(route: Route, scenarios: Sequence[Scenario]) -> Iterable[tuple[Mode, Scenario]]:
    return ((route.tool_update, s) for s in scenarios if s.name.startswith(OWN_TOOLS))


def _saved_requests(route: Route, scenarios: Sequence[Scenario]) -> Iterable[tuple[Mode, Scenario]]:
    return ((route.tool_update, scenario) for scenario in scenarios if scenario.saved)


def _searches(*streams: bool) -> Cases:
    """A search is no delta, so its probes run in the weakest mode."""
    scenarios = [streamed(SEARCHES) if stream else SEARCHES for stream in streams]
    return lambda route, _: ((Mode.UNSUPPORTED, s) for s in scenarios if route.tool_search)


def _traced(route: Route) -> bool:
    return route.trace_port is not None


def _counted(route: Route) -> bool:
    return not _traced(route)


_BASELINE = ("baseline",)
_CALIBRATED = (*_BASELINE, "deliver.calibrate")
_CALLING = (*_BASELINE, "call.listed")
_FEATURES = tuple(f"{c}.features{p}" for c in ("deliver", "trace") for p in ("", ".listed"))
_SEARCHED = ("accept.search",)
_REMOVALS_BY_LIST = ("remove-called-tool", "remove-all", "change-schema")

METHODS = {
    "baseline": Method(_baselines, Schedule(must_pass=True)),
    "accept": Method(_declared_and_fallbacks, Schedule(_BASELINE, shrinks=True)),
    "deliver.calibrate": Method(_baselines, Schedule(_BASELINE, must_pass=True), _counted),
    "deliver": Method(_declared_and_fallbacks, Schedule(_CALIBRATED, shrinks=True), _counted),
    "deliver.features.listed": Method(_plain_baseline, Schedule(_CALIBRATED), _counted),
    "deliver.features": Method(
        _feature_paths, Schedule((*_CALIBRATED, "deliver.features.listed")), _counted
    ),
    "deliver.conversation": Method(_baselines, Schedule(_CALIBRATED), _counted),
    "deliver.spellings": Method(_if_dialect_has("spellings"), Schedule(_CALIBRATED), _counted),
    "deliver.image": Method(
        _if_dialect_has("attach"), Schedule(_CALIBRATED, ("deliver.conversation",)), _counted
    ),
    "deliver.stored": Method(
        _if_dialect_has("stores"), Schedule(_CALIBRATED, ("deliver.conversation",)), _counted
    ),
    "deliver.gone": Method(
        _named(*_REMOVALS_BY_LIST, mode=lambda route: route.tool_update.capped(Mode.ADDITION_ONLY)),
        Schedule(_CALIBRATED),
        _counted,
    ),
    "deliver.position": Method(
        _additions_with_definitions, Schedule(_CALIBRATED, alone=True), _counted
    ),
    "trace": Method(
        _declared_and_fallbacks,
        Schedule(_BASELINE, ("trace.features.listed",), shrinks=True),
        _traced,
    ),
    "trace.features.listed": Method(_plain_baseline, Schedule(_BASELINE), _traced),
    "trace.features": Method(
        _feature_paths, Schedule((*_BASELINE, "trace.features.listed")), _traced
    ),
    "trace.conversation": Method(_baselines, Schedule(_BASELINE), _traced),
    "trace.spellings": Method(_if_dialect_has("spellings"), Schedule(_BASELINE), _traced),
    "trace.image": Method(
        _if_dialect_has("attach"), Schedule(_BASELINE, ("trace.conversation",)), _traced
    ),
    "call.listed": Method(_declared_baselines, Schedule(_BASELINE)),
    "call": Method(_call_paths, Schedule(_CALLING, _CALIBRATED)),
    "call.shapes": Method(_declared_baselines, Schedule(_CALLING, _FEATURES)),
    "call.choice": Method(_declared_baselines, Schedule(_BASELINE)),
    "accept.search": Method(_searches(False, True), Schedule(_BASELINE, must_pass=True)),
    "deliver.search": Method(_searches(True), Schedule((*_SEARCHED, *_CALIBRATED)), _counted),
    "deliver.features.search": Method(
        _searches(False), Schedule((*_SEARCHED, *_CALIBRATED, "deliver.features.listed")), _counted
    ),
    "trace.search": Method(_searches(True), Schedule((*_SEARCHED, *_BASELINE)), _traced),
    "trace.features.search": Method(
        _searches(False), Schedule((*_SEARCHED, *_BASELINE, "trace.features.listed")), _traced
    ),
    "call.search": Method(
        _searches(False, True), Schedule((*_SEARCHED, *_BASELINE, "call.listed"))
    ),
    "accept.request": Method(_saved_requests, Schedule(_BASELINE)),
    "deliver.request": Method(_saved_requests, Schedule(_CALIBRATED), _counted),
    "trace.request": Method(_saved_requests, Schedule(_BASELINE), _traced),
    "accept.tools": Method(_own_tools, Schedule(_BASELINE, _CALIBRATED, alone=True)),
    # These look into what the probes before them have met.
    "accept.forms": Method(_plain_baseline, Schedule(_BASELINE, ("accept.tools",), alone=True)),
    "call.replies": Method(
        _declared_baselines,
        Schedule(_BASELINE, ("accept", "call", "call.shapes", "call.choice"), alone=True),
    ),
    "deliver.always": Method(
        _named("add-one"),
        Schedule(_CALIBRATED, ("deliver", "deliver.features"), alone=True),
        _counted,
    ),
    "accept.always": Method(
        _named("add-one"), Schedule(_BASELINE, ("accept", "deliver", "trace"), alone=True)
    ),
}
SCHEDULES = {name: method.schedule for name, method in METHODS.items()}
SCHEDULES[CACHE] = Schedule(alone=True)


def probes_for(route: Route, scenarios: Sequence[Scenario]) -> tuple[Probe, ...]:
    return tuple(
        Probe(name, mode, scenario)
        for name, method in METHODS.items()
        if method.applies(route)
        for mode, scenario in method.cases(route, scenarios)
    )
