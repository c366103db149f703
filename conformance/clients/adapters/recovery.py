"""`poisoned`: the provider starts to refuse deltas at a scenario's last step. What then?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from conformance.clients.adapters.judge import Judge
from conformance.clients.adapters.player import Player
from conformance.clients.adapters.script import ReplyPlan, unplayable
from conformance.clients.transcript import Transcript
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
    outcome: Transcript | str  # or why it was not played


def refusing(
    scenario: Scenario, reply_plan: ReplyPlan, then: tuple[Step, ...] = AGAIN
) -> tuple[Scenario, ReplyPlan]:
    """What to play so that deltas are refused from the last step on, and `then` follows."""
    reply_plan = replace(reply_plan, refuses_deltas_from=len(scenario.steps) - 1)
    return replace(scenario, steps=scenario.steps + then), reply_plan


def is_poisoned(transcript: Transcript) -> bool:
    refusing, last = transcript.reply_plan.refuses_deltas_from is not None, transcript.turns[-1]
    whole = last.scripted.expectations[-1].step == len(transcript.scenario.steps) - 1
    return refusing and whole and last.failed and not last.dead_end


def try_ways_out(player: Player, scenario: Scenario, reply_plan: ReplyPlan) -> Iterator[WayOut]:
    """Each is tried on a freshly poisoned conversation."""
    for name, steps in _WAYS_OUT.items():
        if unplayable(Scenario((), steps), player.driver.steps):
            yield WayOut(name, "not tried: the driver has no such step")
        else:
            yield _tried(name, player, *refusing(scenario, reply_plan, steps))
    # What an adapter keeps outside the conversation may outlive it.
    tools = (
        player.play(*refusing(scenario, reply_plan, ())).turns[-1].scripted.expectations[-1].tools
    )
    yield _tried("a new conversation", player, *refusing(Scenario(tools, (TURN,)), reply_plan, ()))


def _tried(name: str, player: Player, scenario: Scenario, reply_plan: ReplyPlan) -> WayOut:
    try:
        return WayOut(name, player.play(scenario, reply_plan))
    except Undecidable as reason:
        return WayOut(name, f"undecided: {reason.detail}")


def poisoned(judge: Judge, transcript: Transcript, ways: list[WayOut]) -> Finding:
    start = transcript.reply_plan.refuses_deltas_from or 0
    first = next(sent for sent in transcript.sent if sent.staged and sent.expected.step >= start)
    return judge.context_of(transcript, first).finding(
        Kind.POISONED,
        "the gate staged a refusal of every delta, and the turns after the first are refused too",
        "",
        request=first.request,
        failure=judge.route.dialect.reply(first.response).failure,
        recovery=tuple((way.name, _how_it_went(judge, way.outcome)) for way in ways),
    )


def _how_it_went(judge: Judge, transcript: Transcript | str) -> str:
    if isinstance(transcript, str):
        return transcript
    for finding in judge.findings(transcript):
        if finding.kind in _FATAL:
            return f"{finding.kind}: {finding.summary}"
    failed = any(
        played.scripted.op == "compact" and not played.completed for played in transcript.turns
    )
    result = "still refused" if transcript.turns[-1].failed else "recovers"
    return result + (" (the compaction failed)" if failed else "")
