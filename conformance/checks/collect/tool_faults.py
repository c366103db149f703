"""Names what is refused in a tool, and finds it in other tools. Pure."""

import json
import re
from collections.abc import Callable, Mapping

from conformance.core.schemas import keywords
from conformance.core.schemas.syntax import Schema, as_mapping, walk
from conformance.core.smaller import PLAINEST
from conformance.core.tools import Tool

_USUAL = {"type", "properties", "items", "$defs"}
# Keywords that every schema has can still be at fault, by their value or their absence.
_AT_FAULT_IF: Mapping[str, Callable[[Schema], bool]] = {
    "type": lambda schema: isinstance(schema.get("type"), list),
    "property name": lambda schema: any(
        re.search(r"[^\w.-]|.{65}", name) for name in as_mapping(schema.get("properties"))
    ),
    "items": lambda schema: schema.get("type") == "array" and "items" not in schema,
}
# Of these keywords a route may take one value and refuse the next.
_BY_VALUE = ("format", "additionalProperties")


def cause_in(small: Tool) -> str:
    """What is left of a tool, once all that does not matter is cut away."""
    if small.schema_text == PLAINEST.schema_text:
        if small.is_strict:
            return "strict"
        return "description" if small.name == PLAINEST.name else "name"
    if small.input_schema.get("type") != "object":
        return "type"
    unusual = sorted(keywords(small.input_schema) - _USUAL)
    return ", ".join(unusual) or next(iter(_oddities(small)), "properties")


def holds_cause(tool: Tool, culprit: Tool, small: Tool) -> bool:
    """Whether `tool` has all that is left in `small`, the smallest refused form of `culprit`."""
    odd_name = set(re.findall(r"[^\w-]", small.name))
    has = {
        "strict": tool.is_strict,
        "name": odd_name <= set(tool.name) if odd_name else len(tool.name) >= len(culprit.name),
        "description": len(tool.description) >= len(culprit.description) > 0
        or not (tool.description or culprit.description),
        "properties": "properties" not in (*tool.input_schema, *small.input_schema),
    }
    marks = _marks(small)
    is_alike = bool(marks) and marks <= _marks(tool) and tool.is_strict >= small.is_strict
    return has.get(cause_in(small), is_alike)


def _oddities(tool: Tool) -> list[str]:
    parts = [part for _, part in walk(tool.input_schema)]
    return [keyword for keyword, holds in _AT_FAULT_IF.items() if any(map(holds, parts))]


def _marks(tool: Tool) -> set[object]:
    """Its oddities and unusual keywords. A route may refuse one only at the root, or only below."""
    unusual = (
        (
            keyword,
            not path,
            json.dumps(value) if keyword in _BY_VALUE and not isinstance(value, dict) else None,
        )
        for path, part in walk(tool.input_schema)
        for keyword, value in part.items()
        if keyword not in _USUAL
    )
    return {*unusual, *_oddities(tool)}
