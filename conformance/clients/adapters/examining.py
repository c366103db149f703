"""An adapter's probes for the engine: a collector plays them, and `judged` gives their results."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import TypeAlias

from conformance.checks.limits import exceeded, projections
from conformance.clients.adapters import recovery
from conformance.clients.adapters.criteria.context import CHECK
from conformance.clients.adapters.criteria.staleness import (
    StalenessControl,
    control_scenario,
    needing_a_control,
)
from conformance.clients.adapters.judge import Judge, changes, skips
from conformance.clients.adapters.player import Player
from conformance.clients.adapters.probes import METHODS
from conformance.clients.adapters.recovery import WayOut
from conformance.clients.adapters.script import ReplyPlan, unplayable
from conformance.clients.live_route import (
    PLAINEST,
    Forwarder,
    RouteRefused,
    SecondOpinion,
    with_answers,
)
from conformance.clients.transcript import Sent, Transcript
from conformance.core.catalog import READ
from conformance.core.causes import Cause, Undecidable
from conformance.core.scenario import Call, Mutation, Prompt, Switch
from conformance.core.tools import Tool
from conformance.verdict.results import MINIMAL, Probe, Result, Skip, SkipReason

# A probe has a Skip or a Transcript, and then whatever was done to explain what that shows.
Seen: TypeAlias = Skip | Transcript | StalenessControl | WayOut | RouteRefused | SecondOpinion


class AdapterCollector:
    def __init__(self, player: Player, forwarder: Forwarder | None) -> None:
        self._player, self._forwarder = player, forwarder
        self._control = cache(self._play_control)

    def __call__(self, probe: Probe, keep: Callable[[Seen], None]) -> None:
        if skip := self._skip(probe):
            keep(skip)
            return
        method = METHODS[probe.method]
        scenario, reply_plan = probe.scenario, method.reply_plan
        if method.refuses_deltas:
            scenario, reply_plan = recovery.refusing(scenario, reply_plan)
        transcript = self._player.play(scenario, reply_plan, if_cut_short=keep)
        if transcript.turns[-1].crashed and self._unusable:
            raise self._unusable
        keep(transcript)
        for old, new in dict.fromkeys(needing_a_control(transcript)):
            keep(self._control(old, new))
        shown = probe.scenario.name.startswith(MINIMAL)  # so it is worth explaining in full
        if shown and recovery.is_poisoned(transcript):
            for way in recovery.try_ways_out(self._player, probe.scenario, reply_plan):
                keep(way)
        # A real route would refuse the made-up signatures of staged thinking.
        if self._forwarder and reply_plan.thinking is None:
            control = partial(self._with_one_tool, transcript)
            for refused in self._forwarder.first_refusal(_answered(transcript), control):
                keep(refused)
            findings = Judge(self._player.route).findings(transcript) if shown else ()
            for opinion in self._forwarder.second_opinions(transcript.sent, findings):
                keep(opinion)

    def _with_one_tool(self, transcript: Transcript, until: Sent) -> list[Sent]:
        steps = transcript.scenario.steps[: until.expected.step + 1]
        kept = (step for step in steps if not isinstance(step, Mutation | Prompt | Switch))
        steps = tuple(Call(READ.name) if isinstance(step, Call) else step for step in kept)
        scenario = replace(transcript.scenario, tools=(READ,), steps=steps)
        reply_plan = replace(transcript.reply_plan, refuses_deltas_from=None)
        return _answered(self._player.play(scenario, reply_plan))

    def _play_control(self, old: Tool, new: Tool) -> StalenessControl:
        return StalenessControl(
            old, new, self._player.play(control_scenario(old, new), ReplyPlan())
        )

    @cached_property
    def _unusable(self) -> Undecidable | None:
        """An error in the plainest conversation is the driver's own, and no finding."""
        played = self._player.play(PLAINEST, ReplyPlan()).turns[-1]
        problem = f"the driver fails at a first, plain `turn`: {str(played.error)[:600]}"
        detail = f"{problem}. Its stderr: {played.stderr or '(empty)'}"
        return Undecidable(Cause.DRIVER, detail) if played.crashed else None

    def _skip(self, probe: Probe) -> Skip | None:
        route, steps = self._player.route, self._player.driver.steps
        if why := unplayable(probe.scenario, steps):
            return Skip(CHECK, SkipReason.UNSUPPORTED_STEP, why)
        if METHODS[probe.method].needs_echo and "echo" not in steps:
            return Skip(CHECK, SkipReason.UNSUPPORTED_STEP, "the driver has no `echo`")
        over = (exceeded(route, each) for each in projections(route, probe.scenario, probe.mode))
        return next((Skip(CHECK, SkipReason.OVER_LIMIT, why) for why in over if why), None)


def _answered(transcript: Transcript) -> list[Sent]:
    """The last answered request of each step, so that `history: 100` costs one."""
    return list({sent.expected.step: sent for sent in transcript.sent if sent.reply}.values())


def judged(judge: Judge, probe: Probe, seen: Sequence[Seen]) -> Result:
    transcript, *more = seen
    if isinstance(transcript, Skip):
        return Result(probe, skips=(transcript,))
    assert isinstance(transcript, Transcript)
    findings = judge.findings(
        transcript, tuple(each for each in more if isinstance(each, StalenessControl))
    )
    if recovery.is_poisoned(transcript):
        ways = [each for each in more if isinstance(each, WayOut)]
        findings.append(recovery.poisoned(judge, transcript, ways))
    findings = with_answers(findings, more, partial(judge.context_of, transcript))
    changed, as_deltas = changes(transcript) if probe.method == CHECK else (0, 0)
    return Result(
        probe,
        tuple(findings),
        skips=tuple(skips(transcript)),
        changes=changed,
        deltas=as_deltas,
        exchanges=frozenset((sent.request.key, 0) for sent in transcript.sent),
    )
