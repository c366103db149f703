"""Cuts that make a scenario's tools plainer, and leave its steps alone.

An unusual name or schema in a shrunk scenario would suggest that it matters. So each tool is
replaced by one of `PLAIN` if the fault allows, and otherwise cut down to the part at fault.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from conformance.core.catalog import PLAIN, READ, SQL
from conformance.core.history import sessions
from conformance.core.scenario import Add, Change, Profile, Rename, Scenario, Step
from conformance.core.smaller import PLAINEST, narrowed, smaller_tools, weight
from conformance.core.tools import Tool, by_name

CHANGED = "Changed."  # the plain new description
_PLAIN_NAMES = by_name(PLAIN)


def definitions(scenario: Scenario) -> list[Tool]:
    """The tools that it starts with, adds or switches to."""
    tools = list(scenario.tools)
    for step in scenario.steps:
        tools += [step.tool] if isinstance(step, Add) else []
        tools += step.tools if isinstance(step, Profile) else []
    return tools


def oddities(scenario: Scenario) -> list[int]:
    """The weight of each tool, change and new name that is not plain."""
    tools = [tool for tool in definitions(scenario) if tool not in PLAIN]
    tools += map(_as_tool, _odd_changes(scenario))
    return [*map(weight, tools), *map(len, _odd_new_names(scenario))]


def plainer(scenario: Scenario) -> Iterator[Scenario]:
    """Biggest cuts first."""
    tools = list(dict.fromkeys(definitions(scenario)))
    if len(tools) > len(PLAIN):  # the steps could not lose them, so their number is what matters
        return
    odd = [tool for tool in tools if tool not in PLAIN]
    names = list(dict.fromkeys([*by_name(odd), *_odd_new_names(scenario)]))
    yield _with_plain_changes(_with_plain_tools(scenario, names))
    yield from (_with_plain_tools(scenario, [name]) for name in names)
    yield _with_plain_changes(scenario)
    yield from _with_narrower_changes(scenario)
    # A tool whose change is at fault cannot lose part of its schema without changing the change.
    edited = {change.name for change in _odd_changes(scenario) if change.input_schema}
    taken = _names(scenario)
    for tool in odd:
        for smaller in smaller_tools(tool):
            if tool.name not in edited or smaller.schema_text == tool.schema_text:
                name = tool.name if smaller.name in taken else smaller.name
                yield _with_tool(scenario, tool, replace(smaller, name=name))
    for index, before, change in _changes(scenario):
        if change in _odd_changes(scenario) and before in PLAIN:
            for smaller in smaller_tools(_as_tool(change)):
                edits = {field: getattr(smaller, field) for field in change.edits}
                yield scenario.with_step(index, Change(change.name, **edits))


def _as_tool(change: Change) -> Tool:
    return replace(PLAINEST, **change.edits)


def _odd_changes(scenario: Scenario) -> list[Change]:
    plain = (None, CHANGED, READ.input_schema, SQL.input_schema)
    changes = (step for step in scenario.steps if isinstance(step, Change))
    return [c for c in changes if c.description not in plain or c.input_schema not in plain]


def _odd_new_names(scenario: Scenario) -> list[str]:
    names = (step.new for step in scenario.steps if isinstance(step, Rename))
    return [n for n in names if n not in _PLAIN_NAMES and not re.fullmatch("[a-z]{1,12}", n)]


def _names(scenario: Scenario) -> set[str]:
    new = (step.new for step in scenario.steps if isinstance(step, Rename))
    return {*by_name(definitions(scenario)), *new}


def _changes(scenario: Scenario) -> Iterator[tuple[int, Tool, Change]]:
    """Each change, with its index and the tool as it was before."""
    for index, (step, session) in enumerate(zip(scenario.steps, sessions(scenario), strict=True)):
        if isinstance(step, Change):
            yield index, by_name(session.tools)[step.name], step


def _with_plain_tools(scenario: Scenario, names: Sequence[str]) -> Scenario:
    others = _names(scenario) - set(names)
    plain = dict(zip(names, (tool for tool in PLAIN if tool.name not in others), strict=False))
    renamed = {name: tool.name for name, tool in plain.items()}
    return _substituted(scenario, lambda tool: plain.get(tool.name, tool), renamed)


def _with_plain_changes(scenario: Scenario) -> Scenario:
    odd = _odd_changes(scenario)
    for index, before, change in _changes(scenario):
        if change in odd:
            schema = (READ if before.input_schema == SQL.input_schema else SQL).input_schema
            plain = {"description": CHANGED, "input_schema": schema}
            edits: dict[str, Any] = {field: plain[field] for field in change.edits}
            scenario = scenario.with_step(index, Change(change.name, **edits))
    return scenario


def _with_narrower_changes(scenario: Scenario) -> Iterator[Scenario]:
    """The old and the new schema both lose the properties that the change leaves alone."""
    for index, before, change in _changes(scenario):
        if change.input_schema is not None:
            old, new = narrowed(before.input_schema, change.input_schema)
            cut = scenario.with_step(index, replace(change, input_schema=new))
            yield _with_tool(cut, before, replace(before, input_schema=old))


def _with_tool(scenario: Scenario, old: Tool, new: Tool) -> Scenario:
    return _substituted(scenario, lambda tool: new if tool == old else tool, {old.name: new.name})


def _substituted(
    scenario: Scenario, redefine: Callable[[Tool], Tool], renamed: dict[str, str]
) -> Scenario:
    def swap(value: Any) -> Any:
        match value:
            case Tool(name):
                return replace(redefine(value), name=swap(name))
            case Step():
                return replace(value, **{key: swap(part) for key, part in vars(value).items()})
            case tuple():
                return tuple(map(swap, value))
            case str():
                return renamed.get(value, value)
        return value

    return replace(scenario, tools=swap(scenario.tools), steps=swap(scenario.steps))
