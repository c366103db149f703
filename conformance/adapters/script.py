"""Turns a scenario into what a driver is told, and what the provider answers.

An agent loop runs from the user's words to the last reply, so a `turn` and the `call` steps after
it are one act. Each request that the act should send is a cue.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

from conformance.adapters.protocol import OPTIONAL_STEPS, Setup
from conformance.core.history import Session
from conformance.core.modes import Capabilities, Mode
from conformance.core.scenario import REQUESTS, Call, Compact, Fail, History, Resume, Scenario, Turn
from conformance.core.tools import Tool

# An adapter may decline to compact unless the summary is shorter than what it replaces.
FILLER = " These words only fill space." * 80


@dataclass(frozen=True)
class Cue:
    step: int
    tools: tuple[Tool, ...]
    system: str
    mode: Mode
    call: str | None = None  # the reply calls this tool
    fails: bool = False

    @property
    def setup(self) -> Setup:
        tools = [tool.to_json() for tool in self.tools]
        return {"tools": tools, "system": self.system, "mode": str(self.mode)}


@dataclass(frozen=True)
class Act:
    op: str  # turn, compact or resume
    cues: tuple[Cue, ...]
    text: str = ""


def script(scenario: Scenario, mode: Mode) -> list[Act]:
    """`mode` is the declared one, above which no `mode` step goes."""
    session = Session.start(scenario.tools, Capabilities(mode, ceiling=mode))
    acts: list[Act] = []
    for index, step in enumerate(scenario.steps):
        spoken, session = session.turns, session.after(step)
        cue = Cue(index, session.tools, session.prompt, session.mode)
        match step:
            case Turn() | History():
                numbers = range(spoken + 1, session.turns + 1)
                acts += [Act("turn", (cue,), f"Turn {n}.") for n in numbers]
            case Compact() | Resume():
                # A driver learns of changes only with a turn, so the last setup still holds.
                last = acts[-1].cues[-1] if acts else cue
                acts.append(Act(step.word, (replace(last, step=index, fails=False),)))
            case Call(name):
                *earlier, last = acts[-1].cues
                acts[-1] = replace(acts[-1], cues=(*earlier, replace(last, call=name), cue))
            case Fail():
                at = max(n for n, act in enumerate(acts) if act.op != "resume")
                *earlier, last = acts[at].cues
                acts[at] = replace(acts[at], cues=(*earlier, replace(last, fails=True)))
    return _filled(acts)


def _filled(acts: list[Act]) -> list[Act]:
    """The first turn of each stretch that a compaction ends gets the filler."""
    first = None
    for index, act in enumerate(acts):
        if act.op == "turn" and first is None:
            first = index
        elif act.op == "compact" and first is not None:
            acts[first], first = replace(acts[first], text=acts[first].text + FILLER), None
    return acts


def optional_steps(scenario: Scenario) -> list[str]:
    return [word for word in OPTIONAL_STEPS if any(step.word == word for step in scenario.steps)]


def unplayable(scenario: Scenario) -> str | None:
    """Why no driver can take these steps in this order, if that is so."""
    steps = (step for step in scenario.steps if isinstance(step, (*REQUESTS, History, Resume)))
    for before, step in pairwise(steps):
        if isinstance(step, Call) and isinstance(before, Compact | Resume):
            return f"a `call` cannot follow `{before.word}` in an agent loop"
    return None
