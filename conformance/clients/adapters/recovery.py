"""`poisoned`: the provider starts to refuse deltas at a scenario's last step. What then?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from conformance.clients.adapters.judge import Judge
from conformance.clients.adapters.script import Staging, unplayable
from conformance.clients.adapters.stage import Stage
from conformance.clients.adapters.take import Take
from conformance.core.builtin import TURN
from conformance.core.causes import Undecidable
from conformance.core.modes import Mode
from conformance.core.scenario import Compact, Resume, Scenario, Step, Switch
from conformance.verdict.results import Finding, Kind

AGAIN = (TURN, TURN)  # two, for an adapter that falls back only after a second refusal
_WAYS_OUT: dict[str, tuple[Step, ...]] = {
    "sending again": AGAIN,
    "resume": (Resume(), TURN),
    "compaction": (Compact(), TURN),
    "sending again, then compaction": (TURN, Compact(), TURN),
    "compaction, then resume": (Compact(), Resume(), TURN),
    "switching route": (Switch(Mode.UNSUPPORTED), TURN),
}
# After these, a turn that gets through has not recovered.
_FATAL = (Kind.INVALID, Kind.OVERREACH, Kind.WRONG_TOOLS, Kind.CRASHED)


@dataclass(frozen=True)
class WayOut:
    name: str
    outcome: Take | str  # or why it was not played


def refusing(
    scenario: Scenario, staging: Staging, then: tuple[Step, ...] = AGAIN
) -> tuple[Scenario, Staging]:
    """What to play so that deltas are refused from the last step on, and `then` follows."""
    staging = replace(staging, refuses_deltas_from=len(scenario.steps) - 1)
    return replace(scenario, steps=scenario.steps + then), staging


def is_poisoned(take: Take) -> bool:
    refusing, last = take.staging.refuses_deltas_from is not None, take.scenes[-1]
    whole = last.act.cues[-1].step == len(take.scenario.steps) - 1
    return refusing and whole and last.failed and not last.dead_end


def try_ways_out(stage: Stage, scenario: Scenario, staging: Staging) -> Iterator[WayOut]:
    """Each is tried on a freshly poisoned conversation."""
    for name, steps in _WAYS_OUT.items():
        if unplayable(Scenario((), steps), stage.driver.steps):
            yield WayOut(name, "not tried: the driver has no such step")
        else:
            yield _tried(name, stage, *refusing(scenario, staging, steps))
    # What an adapter keeps outside the conversation may outlive it.
    tools = stage.play(*refusing(scenario, staging, ())).scenes[-1].act.cues[-1].tools
    yield _tried("a new conversation", stage, *refusing(Scenario(tools, (TURN,)), staging, ()))


def _tried(name: str, stage: Stage, scenario: Scenario, staging: Staging) -> WayOut:
    try:
        return WayOut(name, stage.play(scenario, staging))
    except Undecidable as reason:
        return WayOut(name, f"undecided: {reason.detail}")


def poisoned(judge: Judge, take: Take, ways: list[WayOut]) -> Finding:
    start = take.staging.refuses_deltas_from or 0
    first = next(sent for sent in take.sent if sent.staged and sent.cue.step >= start)
    return judge.moment_of(take, first).finding(
        Kind.POISONED,
        "the gate staged a refusal of every delta, and the turns after the first are refused too",
        "",
        former="",
        request=first.request,
        failure=judge.route.dialect.reply(first.response).failure,
        recovery=tuple((way.name, _how_it_went(judge, way.outcome)) for way in ways),
    )


def _how_it_went(judge: Judge, take: Take | str) -> str:
    if isinstance(take, str):
        return take
    for finding in judge.findings(take):
        if finding.kind in _FATAL:
            return f"{finding.kind}: {finding.summary}"
    failed = any(scene.act.op == "compact" and not scene.completed for scene in take.scenes)
    result = "still refused" if take.scenes[-1].failed else "recovers"
    return result + (" (the compaction failed)" if failed else "")
