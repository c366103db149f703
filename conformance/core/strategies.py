"""Hypothesis strategies. Each step is drawn from those that can happen next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st

from conformance.core.catalog import TOOLS, long_named
from conformance.core.history import Session
from conformance.core.modes import Capabilities, Mode
from conformance.core.projector import project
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
from conformance.core.tools import Tool, by_name

_PAIRS = tuple(product(MUTATIONS, repeat=2))
# Drawn evenly, mutations would mostly start a new series, and few deltas would be sent.
_WEIGHTED = (Add, Add, Add, Remove, Remove, Rename, Change, Profile)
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
    return st.sampled_from(_pool(name_length))


def scenarios(name_length: int = 64) -> st.SearchStrategy[Scenario]:
    """Valid scenarios, which shrink towards few steps and plain tools."""
    return _scenarios(_pool(name_length), ())


def generate(count: int, from_seed: int, name_length: int = 64) -> tuple[Scenario, ...]:
    """`count` scenarios. Any 25 in a row hold every ordered pair of mutation kinds."""
    pool, turn = _pool(name_length), from_seed % len(_PAIRS)
    pairs, drawn = _PAIRS[turn:] + _PAIRS[:turn], list[Scenario]()
    while len(drawn) < count:
        batch = st.tuples(*(_scenarios(pool, pair) for pair in pairs[: count - len(drawn)]))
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


def _pool(name_length: int) -> tuple[Tool, ...]:
    return (*(tool for tool in TOOLS if len(tool.name) < name_length), long_named(name_length))


@st.composite
def _scenarios(
    draw: st.DrawFn, pool: tuple[Tool, ...], required: Sequence[type[Mutation]]
) -> Scenario:
    """`required` mutation kinds come first, each followed by a request."""
    # Each required mutation may use up a tool, so start with enough for all of them.
    size = draw(st.sampled_from((2, 3) if required else (1, 2, 3, 0)))
    start = _distinct(draw, pool, size)
    session, steps = Session.start(start), list[Step]()

    def take(*more: Step) -> None:
        nonlocal session
        for step in more:
            session = session.after(step)
            steps.append(step)

    def request(*kinds: type[Mutation]) -> None:
        interlude = draw(st.sampled_from(_INTERLUDES))
        take(*interlude)
        for kind in kinds:
            take(_mutation(draw, kind, session.tools, pool, (*start, *_added(steps))))
        calls = [Call(tool.name) for tool in session.sent or () if not interlude]
        take(draw(st.sampled_from([*[Turn()] * (2 * len(calls) + 1), *calls])))

    take(Turn())
    for kind in required:
        request(kind)
    rounds = st.lists(st.sampled_from(_WEIGHTED), min_size=1, max_size=2)
    for kinds in draw(
        st.lists(rounds, min_size=0 if required else 1, max_size=1 if required else 5)
    ):
        request(*kinds)
    # The weakest mode with deltas sends the fewest, so it decides whether one is still needed.
    weakest = Capabilities(Mode.ADDITION_ONLY, ceiling=Mode.ADDITION_ONLY)
    if not any(sent.deltas for sent in project(Scenario(start, tuple(steps)), weakest)):
        take(_mutation(draw, Add, session.tools, pool, ()), Turn())
    return Scenario(start, tuple(steps), "generated", stream=draw(st.booleans()))


def _added(steps: Sequence[Step]) -> list[Tool]:
    return [step.tool for step in steps if isinstance(step, Add)]


def _distinct(draw: st.DrawFn, pool: Sequence[Tool], size: int) -> tuple[Tool, ...]:
    left = list(pool)
    return tuple(left.pop(draw(st.sampled_from(range(len(left))))) for _ in range(size))


def _mutation(
    draw: st.DrawFn,
    kind: type[Mutation],
    current: tuple[Tool, ...],
    pool: tuple[Tool, ...],
    seen: tuple[Tool, ...],
) -> Mutation:
    """A mutation of this kind, or of the nearest kind that the current tools allow."""
    names = by_name(current)
    absent = [tool for tool in pool if tool.name not in names]
    if kind is Profile and len(absent) >= 2:
        kept = current[: draw(st.sampled_from((1, 0)))]
        return Profile(kept + _distinct(draw, absent, 2))
    if (kind is Add and absent) or not current:
        returning = [tool for tool in seen if tool.name not in names]
        return Add(draw(st.sampled_from(absent + returning * 4)))
    target = draw(st.sampled_from(current))
    if kind is Rename and absent:
        return Rename(target.name, draw(st.sampled_from(absent)).name)
    if kind is Change:
        schemas = [tool.input_schema for tool in pool if tool.schema_text != target.schema_text]
        reordered = dict(reversed(list(target.input_schema.items())))
        edits = [Change(target.name, f"{target.description} Revised.")] * len(schemas)
        edits += [Change(target.name, None, schema) for schema in (*schemas, reordered)]
        return draw(st.sampled_from(edits))
    return Remove(target.name)
