"""Every way of probing a route, with the probes that each one makes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from conformance.checks.accept import accept
from conformance.checks.baseline import baseline
from conformance.checks.calibrate import CALIBRATIONS, calibrate
from conformance.checks.deliver import deliver
from conformance.checks.estimate import CONVERSATIONS, estimate
from conformance.checks.position import position
from conformance.checks.results import Probe
from conformance.checks.trace import trace
from conformance.checks.trial import Trial
from conformance.core.builtin import ADD_ONE, BASELINES, LIGHT
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario
from conformance.routes.route import Route

Cases = Iterable[tuple[Mode, Scenario]]


@dataclass(frozen=True)
class Method:
    judge: Callable[[Trial], None]
    cases: Callable[[Route, Sequence[Scenario]], Cases]
    needs: tuple[str, ...] = ("baseline",)  # methods that must hold first, streamed or not alike
    shrinks: bool = True  # it can judge any scenario
    alone: bool = False  # other requests would disturb it


def _fixed(scenarios: Sequence[Scenario]) -> Callable[[Route, Sequence[Scenario]], Cases]:
    return lambda *_: ((Mode.UNSUPPORTED, scenario) for scenario in scenarios)


def _declared_and_fallbacks(route: Route, scenarios: Sequence[Scenario]) -> Cases:
    yield from ((route.tool_update, scenario) for scenario in scenarios)
    for mode in route.tool_update.weaker:
        yield from ((mode, scenario) for scenario in scenarios if scenario.name in LIGHT)


def _by_value(route: Route, _: Sequence[Scenario]) -> Cases:
    modes = () if route.dialect.defers else (route.tool_update, *route.tool_update.weaker)
    return ((mode, ADD_ONE) for mode in modes if mode is not Mode.UNSUPPORTED)


def _traced(route: Route, scenarios: Sequence[Scenario]) -> Cases:
    several = ("add-several", "remove-several", "profile-70-tools") if route.trace_port else ()
    return ((route.tool_update, scenario) for scenario in scenarios if scenario.name in several)


_COUNTED = ("baseline", "deliver.calibrate")
_CALIBRATED = (*_COUNTED, "deliver.estimate")

# A recording replays only if a method asks for what it asked then. So a released method's
# requests never change: a new signal is a new row, which old recordings skip as `not-recorded`.
METHODS = {
    "baseline": Method(baseline, _fixed(BASELINES), needs=(), shrinks=False),
    "accept": Method(accept, _declared_and_fallbacks),
    "deliver.calibrate": Method(calibrate, _fixed(CALIBRATIONS), shrinks=False),
    "deliver.estimate": Method(estimate, _fixed(CONVERSATIONS), _COUNTED, shrinks=False),
    "deliver": Method(deliver, _declared_and_fallbacks, _CALIBRATED),
    "deliver.position": Method(position, _by_value, _CALIBRATED, shrinks=False, alone=True),
    "trace": Method(trace, _traced),
}


def probes_for(route: Route, scenarios: Sequence[Scenario]) -> tuple[Probe, ...]:
    return tuple(
        Probe(name, mode, scenario)
        for name, method in METHODS.items()
        for mode, scenario in method.cases(route, scenarios)
    )
