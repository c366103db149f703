"""A tool definition."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

_as_text = json.JSONEncoder(ensure_ascii=False).encode  # `dumps` would make one for each tool


@dataclass(frozen=True)
class Tool:
    """Two tools are equal only if their schemas' keys are in the same order, as in a cache."""

    name: str
    description: str = ""
    input_schema: Mapping[str, Any] = field(
        default_factory=lambda: {"type": "object", "properties": {}}, compare=False
    )
    strict: bool | None = field(default=None, compare=False)  # as written; None if left out
    schema_text: str = field(init=False, repr=False)
    is_strict: bool = field(init=False, repr=False)  # the route must hold calls to the schema

    def __post_init__(self) -> None:
        object.__setattr__(self, "schema_text", _as_text(self.input_schema))
        object.__setattr__(self, "is_strict", self.strict is True)

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "description": self.description,
            "input_schema": self.input_schema,
            **({} if self.strict is None else {"strict": self.strict}),
        }


def by_name(tools: Iterable[Tool]) -> dict[str, Tool]:
    return {tool.name: tool for tool in tools}


def in_order(tools: Iterable[Tool]) -> tuple[Tool, ...]:
    return tuple(sorted(tools, key=lambda tool: tool.name))
