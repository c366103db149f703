"""Turns a scenario into what a driver is told, and what the provider answers.

An agent loop runs from the user's words to the last reply, so a `turn` and the `call` steps after
it are one *act*. Each request that the act should send is a *cue*.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

from conformance.clients.adapters.protocol import OPTIONAL_STEPS, Setup
from conformance.core.history import Session
from conformance.core.modes import Capabilities, Choice, Mode
from conformance.core.scenario import REQUESTS, Call, Compact, Fail, History, Resume, Scenario, Turn
from conformance.core.tools import Tool, by_name

# An adapter may decline to compact unless the summary is shorter than what it replaces.
FILLER = " These words only fill space." * 80
# With `long_texts`, the first follows the user's words, and the second ends a call's argument.
LONG_MESSAGE = " Grüße aus Zürich · 你好 🌐\n\n" + "\n".join(
    f"Line {n} of my notes." for n in range(130)
)
LONG_VALUE = " ".join(f"part {n}" for n in range(330))


class Mishap(Choice):
    """How the gate makes a valid request fail on purpose."""

    REFUSAL = "a refusal"
    RATE_LIMIT = "a 429"
    OUTAGE = "a 503"
    CUT = "a cut reply"


@dataclass(frozen=True)
class Staging:
    """What the provider does that a scenario's steps do not say."""

    failure: Mishap = Mishap.REFUSAL  # what a `fail` step is
    thinking: str | None = None  # each reply begins with signed thinking that has this text
    redacted: bool = False  # on Messages, that thinking is a `redacted_thinking` block
    two_calls: bool = False  # the last reply of a turn that calls a tool calls it twice
    long_texts: bool = False  # the user's messages and the calls' arguments are long
    refuses_deltas_from: int | None = None  # the index of a step


@dataclass(frozen=True)
class Cue:
    step: int
    tools: tuple[Tool, ...]
    system: str
    mode: Mode
    calls: tuple[str, ...] = ()  # the tools that the reply calls
    fails: bool = False

    @property
    def setup(self) -> Setup:
        tools = [replace(tool, strict=None).to_json() for tool in self.tools]
        return {"tools": tools, "system": self.system, "mode": str(self.mode)}


@dataclass(frozen=True)
class Act:
    op: str  # turn, compact or resume
    cues: tuple[Cue, ...]
    text: str = ""

    @property
    def after_calls(self) -> list[Setup]:
        return [after.setup for cue, after in pairwise(self.cues) for _ in cue.calls]


def script(scenario: Scenario, mode: Mode, staging: Staging) -> list[Act]:
    """`mode` is the declared one, above which no `mode` step goes."""
    session = Session.start(scenario.tools, Capabilities(mode, ceiling=mode))
    acts: list[Act] = []
    more = LONG_MESSAGE if staging.long_texts else ""
    for index, step in enumerate(scenario.steps):
        spoken, session = session.turns, session.after(step)
        cue = Cue(index, session.tools, session.prompt, session.mode)
        match step:
            case Turn() | History():
                numbers = range(spoken + 1, session.turns + 1)
                acts += [Act("turn", (cue,), f"Turn {n}.{more}") for n in numbers]
            case Compact() | Resume():
                # A driver learns of changes only with a turn, so the last setup still holds.
                last = acts[-1].cues[-1] if acts else cue
                acts.append(Act(step.word, (replace(last, step=index, fails=False),)))
            case Call():
                *earlier, last = acts[-1].cues
                calling = replace(last, calls=(step.name,))
                acts[-1] = replace(acts[-1], cues=(*earlier, calling, cue))
            case Fail():
                at = max(n for n, act in enumerate(acts) if act.op != "resume")
                *earlier, last = acts[at].cues
                acts[at] = replace(acts[at], cues=(*earlier, replace(last, fails=True)))
    return _with_filler(list(map(_calling_twice, acts)) if staging.two_calls else acts)


def _calling_twice(act: Act) -> Act:
    """Only the last call is doubled, and only if its tool outlives it.

    So it does not matter whether a driver takes a new setup for each call or for each reply.
    """
    if len(act.cues) < 2:
        return act
    *earlier, calling, last = act.cues
    if by_name(calling.tools)[calling.calls[0]] not in last.tools:
        return act
    return replace(act, cues=(*earlier, replace(calling, calls=calling.calls * 2), last))


def _with_filler(acts: list[Act]) -> list[Act]:
    """The first turn of each stretch that a compaction ends gets the filler."""
    first = None
    for index, act in enumerate(acts):
        if act.op == "turn" and first is None:
            first = index
        elif act.op == "compact" and first is not None:
            acts[first], first = replace(acts[first], text=acts[first].text + FILLER), None
    return acts


def unplayable(scenario: Scenario, supported: frozenset[str]) -> str | None:
    """Why a driver with the `supported` optional steps cannot play this, if that is so."""
    for word in OPTIONAL_STEPS:
        if word not in supported and any(step.word == word for step in scenario.steps):
            return f"the driver has no `{word}`"
    steps = (step for step in scenario.steps if isinstance(step, (*REQUESTS, History, Resume)))
    for before, step in pairwise(steps):
        if isinstance(step, Call) and isinstance(before, Compact | Resume):
            return f"a `call` cannot follow `{before.word}` in an agent loop"
    return None
