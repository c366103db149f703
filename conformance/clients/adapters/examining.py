"""An adapter's probes for the engine: `Collector` plays them, and `judged` gives their results."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import TypeAlias

from conformance.checks.limits import exceeded, projections
from conformance.clients.adapters import live_route, recovery
from conformance.clients.adapters.criteria.moment import CHECK
from conformance.clients.adapters.criteria.staleness import (
    Control,
    control_scenario,
    needing_a_control,
)
from conformance.clients.adapters.judge import Judge, changes, skips
from conformance.clients.adapters.live_route import PLAINEST, Forwarder, Refused, SecondOpinion
from conformance.clients.adapters.probes import METHODS
from conformance.clients.adapters.recovery import WayOut
from conformance.clients.adapters.script import Staging, unplayable
from conformance.clients.adapters.stage import Stage
from conformance.clients.adapters.take import Take
from conformance.core.causes import Cause, Undecidable
from conformance.core.tools import Tool
from conformance.verdict.faults import MINIMAL
from conformance.verdict.results import Probe, Result, Skip, SkipReason

# A probe has one Skip or one Take, and then whatever was done to explain what the Take shows.
Seen: TypeAlias = Skip | Take | Control | WayOut | Refused | SecondOpinion


class Collector:
    def __init__(self, stage: Stage, forwarder: Forwarder | None) -> None:
        self._stage, self._forwarder = stage, forwarder
        self._control = cache(self._play_control)

    def __call__(self, probe: Probe, keep: Callable[[Seen], None]) -> None:
        if skip := self._skip(probe):
            keep(skip)
            return
        method = METHODS[probe.method]
        scenario, staging = probe.scenario, method.staging
        if method.refuses_deltas:
            scenario, staging = recovery.refusing(scenario, staging)
        take = self._stage.play(scenario, staging, if_cut_short=keep)
        if take.scenes[-1].crashed and self._unusable:
            raise self._unusable
        keep(take)
        for old, new in dict.fromkeys(needing_a_control(take)):
            keep(self._control(old, new))
        shown = probe.scenario.name.startswith(MINIMAL)  # so it is worth explaining in full
        if shown and recovery.is_poisoned(take):
            for way in recovery.try_ways_out(self._stage, probe.scenario, staging):
                keep(way)
        # A real route would refuse the made-up signatures of staged thinking.
        if self._forwarder and staging.thinking is None:
            if refused := self._forwarder.first_refusal(take):
                keep(refused)
            for opinion in self._forwarder.second_opinions(take) if shown else ():
                keep(opinion)

    def _play_control(self, old: Tool, new: Tool) -> Control:
        return Control(old, new, self._stage.play(control_scenario(old, new), Staging()))

    @cached_property
    def _unusable(self) -> Undecidable | None:
        """An error in the plainest conversation is the driver's own, and no finding."""
        scene = self._stage.play(PLAINEST, Staging()).scenes[-1]
        problem = f"the driver fails at a first, plain `turn`: {str(scene.error)[:600]}"
        detail = f"{problem}. Its stderr: {scene.stderr or '(empty)'}"
        return Undecidable(Cause.DRIVER, detail) if scene.crashed else None

    def _skip(self, probe: Probe) -> Skip | None:
        route = self._stage.route
        if why := unplayable(probe.scenario, self._stage.driver.steps):
            return Skip(CHECK, SkipReason.UNSUPPORTED_STEP, why)
        over = (exceeded(route, each) for each in projections(route, probe.scenario, probe.mode))
        return next((Skip(CHECK, SkipReason.OVER_LIMIT, why) for why in over if why), None)


def judged(judge: Judge, probe: Probe, seen: Sequence[Seen]) -> Result:
    take, *more = seen
    if isinstance(take, Skip):
        return Result(probe, skips=(take,))
    assert isinstance(take, Take)
    findings = judge.findings(take, tuple(each for each in more if isinstance(each, Control)))
    if recovery.is_poisoned(take):
        ways = [each for each in more if isinstance(each, WayOut)]
        findings.append(recovery.poisoned(judge, take, ways))
    for each in more:
        if isinstance(each, SecondOpinion):
            findings = [live_route.with_opinion(finding, each) for finding in findings]
        elif isinstance(each, Refused):
            findings.append(live_route.refused(judge, take, each))
    changed, as_deltas = changes(take) if probe.method == CHECK else (0, 0)
    return Result(
        probe,
        tuple(findings),
        skips=tuple(skips(take)),
        changes=changed,
        deltas=as_deltas,
        exchanges=frozenset((sent.request.key, 0) for sent in take.sent),
    )
