"""Whether the definition on the wire still means the one that the adapter was given.

Adapters normalise schemas, and strict modes rewrite them, so only these count: types, property
names, items, allowed values, alternatives, and that what was required still is. Every schema in
the gate's scenarios differs from the others in one of those.
"""

import json
from collections.abc import Collection, Mapping
from typing import Any

from conformance.core.tools import Tool
from conformance.dialects.wire import dig

_MOST_HOPS = 16  # a `$ref` may lead in a circle
_EXAMPLES = {"integer": 1, "number": 1, "boolean": True, "array": []}


def same_schema(given: Tool, sent: Tool) -> bool:
    def same(wanted: Any, found: Any) -> bool:
        options = _alternatives(wanted, given), _alternatives(found, sent)
        return len(options[0]) == len(options[1]) and all(
            any(alike(one, other) for other in options[1]) for one in options[0]
        )

    def alike(wanted: Mapping[str, Any], found: Mapping[str, Any]) -> bool:
        properties, others = _properties(wanted), _properties(found)
        return (
            wanted.get("type") == found.get("type")
            and _values(wanted.get("enum")) == _values(found.get("enum"))
            and _values(wanted.get("required")) <= _values(found.get("required"))
            and properties.keys() == others.keys()
            and all(same(schema, others[name]) for name, schema in properties.items())
            and ("items" not in wanted or same(wanted["items"], found.get("items")))
        )

    return same(given.input_schema, sent.input_schema)


def same_description(given: Tool, sent: Tool, versions: Collection[Tool]) -> bool:
    """An adapter may add words of its own, unless they make another version's description."""
    longer = {tool.description for tool in versions if tool.name == given.name}
    return given.description in sent.description and not any(
        text in sent.description for text in longer if text not in given.description
    )


def arguments_for(tool: Tool) -> Any:
    """Arguments that fit the schema, for adapters that check them before they run a tool."""

    def example(schema: Any) -> Any:
        first = _alternatives(schema, tool)[0]
        if first.get("type") == "object":
            return {name: example(part) for name, part in _properties(first).items()}
        return dig(first, "enum", 0) or _EXAMPLES.get(str(first.get("type")), "text")

    return example(tool.input_schema)


def _alternatives(schema: Any, tool: Tool, hops: int = _MOST_HOPS) -> list[Mapping[str, Any]]:
    """Each with one type and no `$ref`. Null is left out: strict modes use it for "optional"."""
    if not isinstance(schema, Mapping) or not hops:
        return [{}]
    match schema:
        case {"$ref": str(pointer)}:
            options = [dig(tool.input_schema, *pointer.split("/")[1:])]
        case {"anyOf": list(options)} | {"oneOf": list(options)} | {"allOf": [_] as options}:
            pass
        case {"type": list(types)}:
            options = [{**schema, "type": one} for one in types]
        case _:
            return [] if schema.get("type") == "null" else [schema]
    return [found for option in options for found in _alternatives(option, tool, hops - 1)]


def _properties(schema: Mapping[str, Any]) -> Mapping[str, Any]:
    properties = schema.get("properties")
    return properties if isinstance(properties, Mapping) else {}


def _values(values: Any) -> set[str]:
    return {json.dumps(v) for v in values if v is not None} if isinstance(values, list) else set()
