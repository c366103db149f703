"""Rewrites JSON Schemas as gateways and prompt templates do. Any JSON is taken."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import Any

from conformance.core.tools import Json, Tool
from conformance.dialects.wire import dig
from conformance.provider.faults.hooks import Distortion, omit, with_each_tool

DEFS = ("$defs", "definitions")
_SCHEMAS_BY_NAME = {"properties", "patternProperties", *DEFS}
_SCHEMAS = {"items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not"}
_MOST_INLINED = 200


def each_schema(edit: Callable[[Json], Json]) -> Distortion:
    """Edits the root of every tool's schema."""

    @lru_cache(maxsize=512)  # most requests repeat the tools of the one before
    def edited(tool: Tool) -> Tool:
        return replace(tool, input_schema=edit(dict(tool.input_schema)))

    return lambda reading, _: with_each_tool(reading, edited)


def each_node(edit: Callable[[Json], Json]) -> Distortion:
    """Edits every tool's schema, and every schema inside it."""
    return each_schema(lambda schema: everywhere(schema, edit))


def everywhere(node: Json, edit: Callable[[Json], Json]) -> Json:
    return edit(with_children(node, lambda child: everywhere(child, edit)))


def with_children(node: Json, edit: Callable[[Json], Json]) -> Json:
    """Edits the schemas directly inside `node`. A property named `title` is not a keyword."""

    def one(value: Any) -> Any:
        return edit(value) if isinstance(value, dict) else value

    def part(key: str, value: Any) -> Any:
        if key in _SCHEMAS_BY_NAME and isinstance(value, dict):
            return {name: one(child) for name, child in value.items()}
        if key in _SCHEMAS:
            return list(map(one, value)) if isinstance(value, list) else one(value)
        return value

    return {key: part(key, value) for key, value in node.items()}


def keeping_properties(node: Json, wanted: Callable[[str], bool]) -> Json:
    properties = node.get("properties")
    if not isinstance(properties, dict):
        return node
    return {**node, "properties": {name: p for name, p in properties.items() if wanted(name)}}


class _CannotInline(Exception):
    pass


def inlined(schema: Json) -> Json:
    """With each `$ref` replaced by its target. A recursive or huge schema stays as it is."""
    done = count()

    def inline(node: Json, inside: frozenset[str]) -> Json:
        rest = with_children(omit(node, "$ref", *DEFS), lambda child: inline(child, inside))
        if "$ref" not in node:
            return rest
        pointer = str(node["$ref"])
        target = dig(schema, *pointer.split("/")[1:])
        if not isinstance(target, Mapping) or pointer in inside or next(done) > _MOST_INLINED:
            raise _CannotInline
        expanded = inline(dict(target), inside | {pointer})
        # Where both have a keyword, such as `description`, neither may be lost.
        return {**rest, "allOf": [expanded]} if rest.keys() & expanded.keys() else expanded | rest

    try:
        return inline(schema, frozenset())
    except _CannotInline:
        return schema
