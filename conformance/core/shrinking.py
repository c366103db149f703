"""Makes a failing scenario small, at a few requests a try.

Hypothesis can only shrink what it generated, and counts no requests. This works on any scenario,
tries the likeliest large cuts first, and stops when its caller says so.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from conformance.core.catalog import PLAIN
from conformance.core.errors import StepError
from conformance.core.history import Session
from conformance.core.scenario import (
    REQUESTS,
    Add,
    Call,
    Change,
    Compact,
    History,
    Profile,
    Remove,
    Rename,
    Scenario,
    Step,
    Turn,
)
from conformance.core.smaller import smaller_tools as smaller_tools
from conformance.core.tools import Tool, by_name


def size(scenario: Scenario) -> tuple[int, ...]:
    """Orders scenarios from simplest to most complex. Every cut makes this smaller."""
    steps = scenario.steps
    turns = sum(step.turns for step in steps if isinstance(step, History))
    return (
        len(scenario.mutations),
        sum(isinstance(step, Profile | Rename) for step in steps),
        len(steps),
        sum(isinstance(step, Call | Compact | History) for step in steps),
        len(_definitions(scenario)),
        turns,
        scenario.stream,
        sum(tool not in PLAIN for tool in _definitions(scenario)),
        sum(len(tool.name + tool.schema_text) for tool in _definitions(scenario)),
    )


def shrink(scenario: Scenario, fails: Callable[[Scenario], bool]) -> Scenario:
    """The smallest scenario reached by cuts for which `fails` holds."""
    tried = {scenario}
    while True:
        for candidate in map(_repaired, _cuts(scenario)):
            if candidate.steps and candidate not in tried and size(candidate) < size(scenario):
                tried.add(candidate)
                if fails(candidate):
                    scenario = candidate
                    break
        else:
            return scenario


def _cuts(scenario: Scenario) -> Iterator[Scenario]:
    steps, sessions = scenario.steps, list(enumerate(_sessions(scenario)))

    def swap(index: int, *new: Step) -> Scenario:
        return replace(scenario, steps=(*steps[:index], *new, *steps[index + 1 :]))

    # Most faults need one mutation, usually the last: start from the tools just before it.
    for index, session in reversed(sessions):
        if steps[index] in scenario.mutations:
            yield replace(scenario, tools=session.tools, steps=(Turn(), steps[index], Turn()))
    for index, session in reversed(sessions):
        if isinstance(steps[index], Turn):
            yield replace(scenario, tools=session.tools, steps=steps[index:])
    for index in range(len(steps)):
        yield swap(index)
    for index, session in sessions:
        for simpler in _simpler(steps[index], session.tools):
            yield swap(index, simpler)
    for fewer in _fewer(scenario.tools):
        yield replace(scenario, tools=fewer)
    yield replace(scenario, stream=False)
    # An odd name or schema in the result would suggest that it matters.
    tools = tuple(_definitions(scenario))
    taken = {*by_name(tools), *(step.new for step in steps if isinstance(step, Rename))}
    for plain in [tool for tool in PLAIN if tool.name not in taken][:1]:
        for odd in (tool for tool in tools[:6] if tool not in PLAIN):
            yield _substituted(scenario, odd, plain)
            yield _substituted(scenario, odd, replace(odd, name=plain.name))
            yield _substituted(scenario, odd, replace(plain, name=odd.name))


def _substituted(scenario: Scenario, old: Tool, new: Tool) -> Scenario:
    def swap(value: Any) -> Any:
        match value:
            case Tool(name):
                return new if value == old else replace(value, name=swap(name))
            case Step():
                return replace(value, **{key: swap(part) for key, part in vars(value).items()})
            case tuple():
                return tuple(map(swap, value))
        return new.name if value == old.name else value

    return replace(scenario, tools=swap(scenario.tools), steps=swap(scenario.steps))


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
            yield Change(name, "Changed.")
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


def _sessions(scenario: Scenario) -> Iterator[Session]:
    """The session before each step."""
    session = Session.start(scenario.tools)
    for step in scenario.steps:
        yield session
        session = session.after(step)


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


def _definitions(scenario: Scenario) -> list[Tool]:
    tools = list(scenario.tools)
    for step in scenario.steps:
        match step:
            case Add(tool):
                tools.append(tool)
            case Profile(profile):
                tools.extend(profile)
            case Change(name, _, schema):
                tools.append(Tool(name, "", schema or {}))
    return tools
