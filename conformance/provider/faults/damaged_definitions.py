"""Faults that answer 200, but show the model a damaged or outdated definition."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from conformance.core.tools import Json, Tool
from conformance.dialects.parsed import ParsedRequest
from conformance.provider.faults.hooks import (
    Distortion,
    Fault,
    Memory,
    omit,
    with_each_added,
    with_each_tool,
)
from conformance.provider.faults.schema_edits import (
    DEFS,
    each_node,
    each_schema,
    everywhere,
    keeping_properties,
    with_children,
)


def _first_seen(key: Callable[[Tool], Hashable]) -> Distortion:
    return lambda reading, memory: with_each_tool(
        reading, lambda tool: memory.definitions.setdefault(key(tool), tool)
    )


def _merge_with_earlier(reading: ParsedRequest, memory: Memory) -> ParsedRequest:
    def merge(tool: Tool) -> Tool:
        earlier = memory.definitions.get(("merged", tool.name), tool)
        merged = replace(tool, input_schema=_merged(earlier.input_schema, tool.input_schema))
        memory.definitions["merged", tool.name] = merged
        return merged

    return with_each_tool(reading, merge)


def _merged(old: Any, new: Any) -> Any:
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    return {key: _merged(old.get(key), value) for key, value in new.items()} | omit(old, *new)


def _emptied(tool: Tool) -> Tool:
    return replace(tool, input_schema={"type": "object"})


def _cut_description(tool: Tool) -> Tool:
    return replace(tool, description=tool.description[:1024])


def _only_required(schema: Json) -> Json:
    required = schema.get("required")
    return keeping_properties(schema, lambda name: isinstance(required, list) and name in required)


def _no_properties(node: Json) -> Json:
    return omit(node, "properties", "required")


def _only_top_level(schema: Json) -> Json:
    return with_children(schema, lambda child: everywhere(child, _no_properties))


def _only_levels(node: Any, levels: int) -> Any:
    """Follows `properties` alone, so arrays, unions and `$defs` stay whole."""
    if not isinstance(node, dict) or not isinstance(properties := node.get("properties"), dict):
        return node
    if not levels:
        return _no_properties(node)
    return {**node, "properties": {n: _only_levels(p, levels - 1) for n, p in properties.items()}}


def _first_branches(node: Json) -> Json:
    unions = (key for key in ("anyOf", "oneOf") if isinstance(node.get(key), list))
    return node | {key: node[key][:1] for key in unions}


def _bare_if_nullable_object(node: Json) -> Json:
    nullable = node.get("type") in (["object", "null"], ["null", "object"])
    return {"type": "object", "nullable": True} if nullable else node


FAULTS = {
    "definitions-cached": Fault(
        "The first definition seen under a name is used for ever.",
        distort=_first_seen(lambda tool: tool.name),
    ),
    "schemas-cached": Fault(
        "The first schema seen under a name and description is used for ever.",
        distort=_first_seen(lambda tool: ("first", tool.name, tool.description)),
    ),
    "schemas-merged": Fault(
        "A schema is merged with the earlier ones of that name, so a removed property stays.",
        distort=_merge_with_earlier,
    ),
    "descriptions-cut": Fault(
        "A tool's description is cut at 1,024 characters.",
        distort=lambda reading, _: with_each_tool(reading, _cut_description),
    ),
    "schemas-emptied": Fault(
        'Every schema becomes `{"type": "object"}`.',
        distort=lambda reading, _: with_each_tool(reading, _emptied),
    ),
    "added-schemas-emptied": Fault(
        "The schemas of added tools are emptied. Listed tools keep theirs.",
        distort=lambda reading, _: with_each_added(reading, _emptied),
    ),
    "optional-properties-lost": Fault(
        "Top-level properties that are not required are lost.", distort=each_schema(_only_required)
    ),
    "pattern-property-lost": Fault(
        "A property that is named `pattern` is taken for the keyword, and lost.",
        distort=each_node(lambda node: keeping_properties(node, lambda name: name != "pattern")),
    ),
    "nested-properties-lost": Fault(
        "Everywhere below the root, `properties` and `required` are lost.",
        distort=each_schema(_only_top_level),
    ),
    "deep-properties-lost": Fault(
        "Properties more than two levels deep are lost: `a.b` arrives, and `a.b.c` does not.",
        distort=each_schema(lambda schema: _only_levels(schema, 2)),
    ),
    "nullable-objects-emptied": Fault(
        'A schema of type `["object", "null"]` loses all that it holds.',
        distort=each_node(_bare_if_nullable_object),
    ),
    "items-lost": Fault(
        "Arrays lose their `items`.", distort=each_node(lambda n: omit(n, "items", "prefixItems"))
    ),
    "enums-lost": Fault(
        "`enum` and `const` are lost.", distort=each_node(lambda node: omit(node, "enum", "const"))
    ),
    "consts-lost": Fault("`const` is lost.", distort=each_node(lambda n: omit(n, "const"))),
    "all-of-lost": Fault("`allOf` is lost.", distort=each_node(lambda n: omit(n, "allOf"))),
    "maps-lost": Fault(
        "`additionalProperties` is lost, with the schema that it holds.",
        distort=each_node(lambda node: omit(node, "additionalProperties")),
    ),
    "definitions-lost": Fault(
        "`definitions` is lost, and `$defs` is kept.",
        distort=each_node(lambda node: omit(node, "definitions")),
    ),
    "union-branches-lost": Fault(
        "`anyOf` and `oneOf` keep only their first branch.", distort=each_node(_first_branches)
    ),
    "refs-lost": Fault(
        "Each `$ref` is lost, and `$defs` is kept.", distort=each_node(lambda n: omit(n, "$ref"))
    ),
    "defs-lost": Fault(
        "`$defs` is lost, and each `$ref` is kept.", distort=each_node(lambda n: omit(n, *DEFS))
    ),
}
