"""`poisoned`: the provider starts to refuse deltas at a scenario's last step. What then?"""

from dataclasses import replace

from conformance.adapters.playing import Outcome, play
from conformance.adapters.script import optional_steps
from conformance.adapters.stage import Stage
from conformance.checks.results import Kind
from conformance.core.builtin import TURN
from conformance.core.catalog import GREP, READ
from conformance.core.modes import Mode
from conformance.core.scenario import Add, Call, Compact, Remove, Resume, Scenario, Step, Switch

_AGAIN = (TURN, TURN)  # two, for an adapter that falls back only after a second refusal
_WAYS_OUT: dict[str, tuple[Step, ...]] = {
    "sending again": _AGAIN,
    "resume": (Resume(), TURN),
    "compaction": (Compact(), TURN),
    "sending again, then compaction": (TURN, Compact(), TURN),
    "compaction, then resume": (Compact(), Resume(), TURN),
    "switching route": (Switch(Mode.UNSUPPORTED), TURN),
}


def scenarios(mode: Mode) -> tuple[Scenario, ...]:
    """Some adapters send a delta only inside a tool loop, or keep only those that were accepted."""
    add, call = (TURN, Add(GREP)), Call(READ.name)
    additions = (
        Scenario((READ,), (*add, TURN), "refused-addition"),
        Scenario((READ,), (*add, call), "refused-after-tool-result"),
        Scenario((READ,), (*add, TURN, TURN), "refused-later"),
        Scenario((READ,), (*add, call, TURN), "refused-later-after-tool-result"),
    )
    removal = Scenario((READ, GREP), (TURN, Remove(GREP.name), TURN), "refused-removal")
    return {Mode.ADDITION_ONLY: additions, Mode.IN_HISTORY: (*additions, removal)}.get(mode, ())


def poison(stage: Stage, scenario: Scenario) -> Outcome:
    outcome, start = _then(stage, scenario, _AGAIN), len(scenario.steps) - 1
    for index, finding in enumerate(outcome.findings):
        if len(finding.scenario.steps) > start:
            summary = f"{finding.summary} (the provider refuses deltas from step {start + 1} on)"
            outcome.findings[index] = replace(finding, summary=summary)
    if not outcome.derailed and not outcome.undecided and not outcome.take.sent[-1].accepted:
        first = next(s for s in outcome.take.sent if s.cue.step >= start and not s.accepted)
        summary = "once the provider refuses a delta, the turns after it are refused too"
        failure = stage.route.dialect.reply(first.response).failure
        finding = outcome.judge.finding(Kind.POISONED, first, summary, "", failure=failure)
        outcome.findings.append(finding)
    return outcome


def ways_out(stage: Stage, scenario: Scenario) -> tuple[tuple[str, str], ...]:
    """Each is tried on a freshly poisoned conversation."""
    rows = []
    for way, steps in _WAYS_OUT.items():
        lacking = set(optional_steps(Scenario((), steps))) - stage.driver.steps
        result = "not tried: the driver has no such step"
        rows.append((way, result if lacking else _result(_then(stage, scenario, steps))))
    # What an adapter keeps outside the conversation may outlive it.
    poisoned = _then(stage, scenario, ())
    tools = poisoned.take.sent[-1].cue.tools if poisoned.take.sent else scenario.tools
    return (*rows, ("a new conversation", _result(play(stage, Scenario(tools, (TURN,)), 0))))


def _then(stage: Stage, scenario: Scenario, steps: tuple[Step, ...]) -> Outcome:
    return play(stage, replace(scenario, steps=scenario.steps + steps), len(scenario.steps) - 1)


def _result(outcome: Outcome) -> str:
    if outcome.derailed:
        return f"{outcome.findings[-1].kind}: {outcome.findings[-1].summary}"
    if outcome.undecided:
        return f"undecided: {outcome.undecided.detail}"
    result = "recovers" if outcome.take.sent[-1].accepted else "still refused"
    return result + (" (the compaction failed)" if outcome.take.compaction_failed else "")
