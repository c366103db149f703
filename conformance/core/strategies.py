"""Hypothesis strategies. Each step is drawn from those that can happen next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st

from conformance.core.edits import EDITS, edited
from conformance.core.history import Session
from conformance.core.modes import Capabilities, Mode
from conformance.core.projector import projections
from conformance.core.scenario import (
    MUTATIONS,
    Add,
    Call,
    Change,
    Compact,
    Fail,
    History,
    Mutation,
    Profile,
    Prompt,
    Remove,
    Rename,
    Resume,
    Scenario,
    Step,
    Switch,
    Turn,
)
from conformance.core.tool_drawing import Pick, draw_name, draw_schema, draw_tool, one_in
from conformance.core.tools import Tool, by_name

T = TypeVar("T")

# A ring of mutation kinds in which every ordered pair stands side by side once.
_RING = tuple(MUTATIONS[int(digit)] for digit in "0010203041121314223243344")
# Drawn evenly, mutations would mostly start a new series, and few deltas would be sent.
_WEIGHTED = (Add, Add, Add, Remove, Remove, Rename, Change, Profile)
_CHANGES = (*["description"] * 2, *["one thing"] * 7, "whole", "whole", "order")
_BATCH = 13  # scenarios in one Hypothesis example: each example costs time, and has limited room
_INTERLUDES: tuple[tuple[Step, ...], ...] = (
    *[()] * 12,
    (Fail(),),
    (Fail(),),
    (Turn(),),
    (History(3),),
    (Resume(),),
    (Compact(),),
    (Compact(), Resume()),
    (Fail(), Compact()),
    (Prompt("Be brief."),),
    (Switch(Mode.UNSUPPORTED), Turn(), Switch(Mode.IN_HISTORY)),
    (Switch(Mode.ADDITION_ONLY),),
)


def tools(name_length: int = 64) -> st.SearchStrategy[Tool]:
    """Realistic tools whose names have at most `name_length` characters."""
    return _tools(name_length)


def scenarios(name_length: int = 64) -> st.SearchStrategy[Scenario]:
    """Valid scenarios, which shrink towards few steps and plain tools."""
    return _scenarios(name_length, ())


def generate(
    count: int, from_seed: int, name_length: int = 64, changes: int = 2
) -> tuple[Scenario, ...]:
    """`count` scenarios of that many `changes`. In a row they hold every ordered pair of kinds."""
    drawn = list[Scenario]()
    while len(drawn) < count:
        numbers = range(len(drawn), min(count, len(drawn) + 2 * _BATCH // changes))
        starts = (from_seed + number * (changes - 1) for number in numbers)
        kinds = (
            [_RING[at % len(_RING)] for at in range(start, start + changes)] for start in starts
        )
        batch = st.tuples(*(_scenarios(name_length, each) for each in kinds))
        drawn += _example(batch, f"{from_seed}/{len(drawn)}")
    return tuple(dict.fromkeys(replace(s, name=f"generated-{s.digest}") for s in drawn))


def _example(batch: st.SearchStrategy[tuple[Scenario, ...]], from_seed: str) -> list[Scenario]:
    """Hypothesis always starts with the simplest example, so an empty one is offered for that."""
    examples: list[Scenario] = []

    @seed(from_seed)
    @settings(
        max_examples=2,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        verbosity=Verbosity.quiet,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.just(()) | batch)
    def collect(example: tuple[Scenario, ...]) -> None:
        examples.extend(example)

    collect()
    return examples


def _picker(draw: st.DrawFn) -> Pick:
    def pick(options: Sequence[T]) -> T:
        return options[draw(_indexes(len(options)))]

    return pick


@cache
def _indexes(count: int) -> st.SearchStrategy[int]:
    """Building a strategy costs far more than drawing from it."""
    return st.sampled_from(range(count))


@st.composite
def _tools(draw: st.DrawFn, name_length: int) -> Tool:
    return draw_tool(_picker(draw), name_length)


@st.composite
def _scenarios(draw: st.DrawFn, name_length: int, required: Sequence[type[Mutation]]) -> Scenario:
    """`required` mutation kinds come first, each followed by a request."""
    pick = _picker(draw)
    # Each required mutation may use up a tool, so start with enough for all of them.
    draft = _Draft(pick, name_length, pick((2, 3) if required else (1, 2, 3, 0)))
    for kind in required:
        draft.request_after([kind])
    # Requests cost money, so a scenario that has its required mutations seldom goes on.
    for _ in range(pick((*[0] * 9, 1) if required else (1, 1, 2, 2, 3, 4, 5))):
        draft.request_after([pick(_WEIGHTED) for _ in range(pick((1, 2)))])
    draft.ensure_delta()
    return Scenario(draft.start, tuple(draft.steps), "generated", stream=one_in(2, pick))


class _Draft:
    """A scenario as it is being drawn."""

    def __init__(self, pick: Pick, name_length: int, size: int) -> None:
        self._pick, self._name_length = pick, name_length
        self._drawn: list[Tool] = []
        self._names: list[str] = []
        self.start = tuple(self._new_tool() for _ in range(size))
        self.steps: list[Step] = []
        self._session = Session.start(self.start)
        self._take(Turn())

    def request_after(self, kinds: Sequence[type[Mutation]]) -> None:
        interlude = self._pick(_INTERLUDES)
        self._take(*interlude)
        for kind in kinds:
            self._take(self._mutation(kind))
        calls = [Call(tool.name) for tool in self._session.sent or () if not interlude]
        self._take(self._pick([*[Turn()] * (2 * len(calls) + 1), *calls]))

    def ensure_delta(self) -> None:
        """Adds a tool if `addition-only`, the mode that sends the fewest deltas, has sent none."""
        weakest = Capabilities(Mode.ADDITION_ONLY, ceiling=Mode.ADDITION_ONLY)
        so_far = Scenario(self.start, tuple(self.steps))
        if not any(sent.deltas for sent in projections(so_far, weakest)):
            self._take(Add(self._new_tool()), Turn())

    def _take(self, *steps: Step) -> None:
        for step in steps:
            self._session = self._session.after(step)
            self.steps.append(step)

    def _new_tool(self) -> Tool:
        tool = draw_tool(self._pick, self._name_length, self._names)
        self._drawn.append(tool)
        self._names.append(tool.name)
        return tool

    def _mutation(self, kind: type[Mutation]) -> Mutation:
        """A mutation of this kind, or an addition if there is no tool for it to act on."""
        pick, current = self._pick, self._session.tools
        if kind is Profile:
            return Profile((*current[: pick((1, 0))], self._new_tool(), self._new_tool()))
        gone = [tool for tool in self._drawn if tool.name not in by_name(current)]
        returning = pick(gone) if gone and one_in(2, pick) else None
        if kind is Add or not current:
            return Add(returning or self._new_tool())
        target = pick(current)
        if kind is Rename and returning:
            return Rename(target.name, returning.name)
        if kind is Rename:
            self._names.append(draw_name(pick, self._name_length, self._names))
            return Rename(target.name, self._names[-1])
        return _change(pick, target) if kind is Change else Remove(target.name)


def _change(pick: Pick, tool: Tool) -> Change:
    """Mostly of one thing alone. Now and then the schema is new, or only its keys are reordered."""
    schema, what = tool.input_schema, pick(_CHANGES)
    if what == "description":
        return Change(tool.name, f"{tool.description} Revised.")
    if what == "order":
        return Change(tool.name, None, dict(reversed(list(schema.items()))))
    if what == "whole" and (whole := draw_schema(pick)) != schema:
        return Change(tool.name, None, whole)
    possible = [results for edit in EDITS if (results := edited(schema, edit))]
    # Any schema can gain a property, so that edit, the first, would otherwise be most of them.
    return Change(tool.name, None, pick(pick(possible + possible[1:] * 2)))
