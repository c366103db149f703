"""Makes a failing scenario small, at a few requests a try.

Hypothesis can only shrink what it generated, and counts no requests. This works on any scenario,
tries the likeliest large cuts first, and stops when its caller says so.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from conformance.core.errors import StepError
from conformance.core.history import Session, sessions
from conformance.core.plainer import CHANGED, definitions, oddities, plainer
from conformance.core.reducing import smallest
from conformance.core.scenario import (
    REQUESTS,
    Add,
    Call,
    Change,
    Compact,
    History,
    Mutation,
    Profile,
    Remove,
    Rename,
    Scenario,
    Step,
    Turn,
)
from conformance.core.tools import Tool, by_name


def size(scenario: Scenario) -> tuple[int, ...]:
    """Orders scenarios from simplest to most complex. Every cut makes this smaller."""
    steps, odd = scenario.steps, oddities(scenario)
    return (
        len(scenario.mutations),
        sum(isinstance(step, Profile | Rename) for step in steps),
        len(steps),
        sum(isinstance(step, Call | Compact | History) for step in steps),
        len(definitions(scenario)) + sum(isinstance(step, Change) for step in steps),
        sum(step.turns for step in steps if isinstance(step, History)),
        scenario.stream,
        sum(isinstance(step, Change) and step.input_schema is not None for step in steps),
        len(odd),
        sum(odd),
    )


def shrink(scenario: Scenario, fails: Callable[[Scenario], bool]) -> Scenario:
    """The smallest scenario reached by cuts for which `fails` holds: steps first, then tools."""
    for cuts in (_shorter, plainer):
        scenario = smallest(scenario, partial(_valid_and_smaller, cuts), fails)
    return scenario


def _valid_and_smaller(
    cuts: Callable[[Scenario], Iterator[Scenario]], scenario: Scenario
) -> Iterator[Scenario]:
    limit = size(scenario)
    return (each for each in map(_repaired, cuts(scenario)) if each.steps and size(each) < limit)


def _shorter(scenario: Scenario) -> Iterator[Scenario]:
    steps, before = scenario.steps, list(enumerate(sessions(scenario)))
    # Most faults need one mutation, usually the last: start from the tools just before it.
    for index, session in reversed(before):
        if isinstance(steps[index], Mutation):
            yield replace(scenario, tools=session.tools, steps=(Turn(), steps[index], Turn()))
    for index, session in reversed(before):
        if isinstance(steps[index], Turn):
            yield replace(scenario, tools=session.tools, steps=steps[index:])
    # Likely cuts come before unlikely ones, since each that works makes all the others new again.
    yield replace(scenario, stream=False)
    yield replace(scenario, tools=_named_by_steps(scenario) or scenario.tools[:1])
    for index in range(len(steps)):
        yield scenario.with_step(index)
    for index, session in before:
        for simpler in _simpler(steps[index], session.tools):
            yield scenario.with_step(index, simpler)
    for fewer in _fewer(scenario.tools):
        yield replace(scenario, tools=fewer)


def _named_by_steps(scenario: Scenario) -> tuple[Tool, ...]:
    named = [value for step in scenario.steps for value in vars(step).values()]
    return tuple(tool for tool in scenario.tools if tool.name in named)


def _simpler(step: Step, before: tuple[Tool, ...]) -> Iterator[Step]:
    match step:
        case Call() | Compact():
            yield Turn()
        case History(turns):
            yield Turn()
            yield from (History(turns - (turns >> halvings)) for halvings in (1, 2, 3))
        case Rename(old, name):
            yield Add(replace(by_name(before)[old], name=name))
            yield Remove(old)
        case Change(name, None):
            yield Change(name, CHANGED)
        case Profile(tools):
            new = [tool for tool in tools if tool.name not in by_name(before)]
            gone = [tool for tool in before if tool.name not in by_name(tools)]
            yield from map(Add, new if len(new) <= 6 else (new[0], new[-1]))
            yield from (Remove(tool.name) for tool in gone[:1])
            yield from map(Profile, _fewer(tools))


def _fewer(tools: tuple[Tool, ...]) -> Iterator[tuple[Tool, ...]]:
    """Without a half, a quarter or an eighth of the tools, down to single ones in a short list."""
    for parts in (2, 4, 8):
        width = max(1, len(tools) // parts)
        yield from (tools[:at] + tools[at + width :] for at in range(0, len(tools), width))


def _repaired(scenario: Scenario) -> Scenario:
    """Without the steps that a cut has made impossible, and ending in a request."""
    session, steps = Session.start(scenario.tools), []
    for step in scenario.steps:
        for option in (step, Turn()) if isinstance(step, Call) else (step,):
            try:
                session = session.after(option)
            except StepError:
                continue
            steps.append(option)
            break
    while steps and not isinstance(steps[-1], REQUESTS):
        steps.pop()
    return replace(scenario, steps=tuple(steps))
