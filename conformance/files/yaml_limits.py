"""Refuses YAML that would exhaust the stack or memory, before it is built.

An alias counts as all that it stands for, because a request spells it out.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

MAX_DEPTH = 100
MAX_VALUES = 500_000
MAX_CHARACTERS = 16 * 2**20
TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH}"


class _Size(NamedTuple):
    values: int = 1
    characters: int = 0
    depth: int = 0


_ENDLESS = _Size(values=MAX_VALUES)  # of an alias inside its own anchor


@dataclass(slots=True)
class _Collection:
    """A list or mapping whose end has not been read yet."""

    start: Any
    values_before: int
    characters_before: int
    deepest: int  # counted from the top of the file
    children: list[Any] = field(default_factory=list)


def check(events: Iterable[Any]) -> None:
    """Raises the parser's kind of error at a passed limit, or at a repeated key."""
    values = characters = 0
    anchored: dict[str | None, _Size] = {}
    stack: list[_Collection] = []
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            ended = stack.pop()
            depth = ended.deepest
            anchored[ended.start.anchor] = _Size(
                values - ended.values_before,
                characters - ended.characters_before,
                depth - len(stack),
            )
            if isinstance(ended.start, yaml.MappingStartEvent):
                _check_keys(ended.children[::2])
        elif isinstance(event, yaml.NodeEvent):
            if stack:
                stack[-1].children.append(event)
            if isinstance(event, yaml.ScalarEvent):
                size = anchored[event.anchor] = _Size(1, len(event.value), 0)
            elif isinstance(event, yaml.AliasEvent):
                size = anchored.get(event.anchor, _Size())
            else:
                size, anchored[event.anchor] = _Size(), _ENDLESS
                stack.append(_Collection(event, values, characters, 0))
            values += size.values
            characters += size.characters
            depth = len(stack) + size.depth
        else:
            continue
        if stack and depth > stack[-1].deepest:
            stack[-1].deepest = depth
        if depth > MAX_DEPTH:
            raise _problem(TOO_DEEP, event)
        if values > MAX_VALUES:
            raise _problem(f"expands past the limit of {MAX_VALUES:,} values", event)
        if characters > MAX_CHARACTERS:
            raise _problem(f"expands past the limit of {MAX_CHARACTERS >> 20} MB", event)


def _check_keys(keys: list[Any]) -> None:
    first: dict[str, Any] = {}
    for key in keys:
        if isinstance(key, yaml.ScalarEvent) and key.value != "<<":
            earlier = first.setdefault(key.value, key)
            if earlier is not key:
                line = earlier.start_mark.line + 1
                raise _problem(f"duplicate key {key.value!r}, first used on line {line}", key)


def _problem(problem: str, event: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
