"""Turns a scenario into what a driver is told, and what the provider answers.

An agent loop runs from the user's words to the last reply, so a `turn` and the `call` steps after
it are one `ScriptedTurn`. For each request that it should send, there is one `Expected`.
"""

from dataclasses import dataclass, replace
from itertools import dropwhile, pairwise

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


class InjectedFailure(Choice):
    """How the gate makes a valid request fail on purpose."""

    REFUSAL = "a refusal"
    RATE_LIMIT = "a 429"
    OUTAGE = "a 503"
    CUT = "a cut reply"


@dataclass(frozen=True)
class ReplyPlan:
    """What the provider does that a scenario's steps do not say."""

    failure: InjectedFailure = InjectedFailure.REFUSAL  # what a `fail` step is
    thinking: str | None = None  # each reply begins with signed thinking that has this text
    redacted: bool = False  # on Messages, that thinking is a `redacted_thinking` block
    two_calls: bool = False  # the last reply of a turn that calls a tool calls it twice
    long_texts: bool = False  # the user's messages and the calls' arguments are long
    refuses_deltas_from: int | None = None  # the index of a step


@dataclass(frozen=True)
class Expected:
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
class ScriptedTurn:
    op: str  # turn, compact or resume
    expectations: tuple[Expected, ...]
    text: str = ""

    @property
    def after_calls(self) -> list[Setup]:
        return [
            after.setup for expected, after in pairwise(self.expectations) for _ in expected.calls
        ]


def script(scenario: Scenario, mode: Mode, reply_plan: ReplyPlan) -> list[ScriptedTurn]:
    """`mode` is the declared one, above which no `mode` step goes."""
    session = Session.start(scenario.tools, Capabilities(mode, ceiling=mode))
    turns: list[ScriptedTurn] = []
    more = LONG_MESSAGE if reply_plan.long_texts else ""
    for index, step in enumerate(scenario.steps):
        spoken, session = session.turns, session.after(step)
        expected = Expected(index, session.tools, session.prompt, session.mode)
        match step:
            case Turn() | History():
                numbers = range(spoken + 1, session.turns + 1)
                turns += [ScriptedTurn("turn", (expected,), f"Turn {n}.{more}") for n in numbers]
            case Compact() | Resume():
                # A driver learns of changes only with a turn, so the last setup still holds.
                last = turns[-1].expectations[-1] if turns else expected
                turns.append(ScriptedTurn(step.word, (replace(last, step=index, fails=False),)))
            case Call():
                *earlier, last = turns[-1].expectations
                calling = replace(last, calls=(step.name,))
                turns[-1] = replace(turns[-1], expectations=(*earlier, calling, expected))
            case Fail():
                at = max(n for n, scripted in enumerate(turns) if scripted.op != "resume")
                *earlier, last = turns[at].expectations
                turns[at] = replace(turns[at], expectations=(*earlier, replace(last, fails=True)))
    return _with_filler(list(map(_calling_twice, turns)) if reply_plan.two_calls else turns)


def _calling_twice(scripted: ScriptedTurn) -> ScriptedTurn:
    """Only the last call is doubled, and only if its tool outlives it.

    So it does not matter whether a driver takes a new setup for each call or for each reply.
    """
    if len(scripted.expectations) < 2:
        return scripted
    *earlier, calling, last = scripted.expectations
    if by_name(calling.tools)[calling.calls[0]] not in last.tools:
        return scripted
    return replace(
        scripted, expectations=(*earlier, replace(calling, calls=calling.calls * 2), last)
    )


def _with_filler(turns: list[ScriptedTurn]) -> list[ScriptedTurn]:
    """The first turn of each stretch that a compaction ends gets the filler."""
    first = None
    for index, scripted in enumerate(turns):
        if scripted.op == "turn" and first is None:
            first = index
        elif scripted.op == "compact" and first is not None:
            turns[first], first = replace(turns[first], text=turns[first].text + FILLER), None
    return turns


def unplayable(scenario: Scenario, supported: frozenset[str]) -> str | None:
    """Why a driver with the `supported` optional steps cannot play this, if that is so."""
    # A prompt that is set before all else is no change, so any driver is given it.
    later = list(dropwhile(lambda step: step.word == "prompt", scenario.steps))
    for word in OPTIONAL_STEPS:
        if word not in supported and any(step.word == word for step in later):
            return f"the driver has no `{word}`"
    steps = (step for step in scenario.steps if isinstance(step, (*REQUESTS, History, Resume)))
    for before, step in pairwise(steps):
        if isinstance(step, Call) and isinstance(before, Compact | Resume):
            return f"a `call` cannot follow `{before.word}` in an agent loop"
    return None
