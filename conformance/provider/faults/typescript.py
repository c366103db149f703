"""Writes a schema as a TypeScript type, as the prompt templates of several models do.

Properties, items, enums, unions, `$ref` targets and descriptions all stay. Other keywords go.
"""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from conformance.core.tools import Tool
from conformance.provider.faults.schema_edits import DEFS

_PRIMITIVES = {"integer": "number", "array": "any[]"}


@lru_cache(maxsize=512)
def as_typescript(tool: Tool) -> str:
    return _type(tool.input_schema)


def _type(node: Any) -> str:
    if not isinstance(node, Mapping):
        return "any"
    named = (pair for key in DEFS for pair in _mapping(node.get(key)).items())
    aliases = "".join(f"type {name} = {_type(schema)}; " for name, schema in named)
    comment = f"/* {node['description']} */ " if "description" in node else ""
    return aliases + comment + (" & ".join(_constraints(node)) or _primitive(node.get("type")))


def _constraints(node: Mapping[str, Any]) -> Iterator[str]:
    if "$ref" in node:
        yield str(node["$ref"]).rpartition("/")[2]
    if values := [node["const"]] if "const" in node else _list(node.get("enum")):
        yield " | ".join(json.dumps(value, ensure_ascii=False) for value in values)
    for key, operator in (("anyOf", " | "), ("oneOf", " | "), ("allOf", " & ")):
        if branches := _list(node.get(key)):
            yield f"({operator.join(map(_type, branches))})"
    if members := _list(node.get("prefixItems")) or _list(node.get("items")):
        yield f"[{', '.join(map(_type, members))}]"
    if isinstance(node.get("items"), Mapping):
        yield f"Array<{_type(node['items'])}>"
    if fields := list(_fields(node)):
        yield f"{{ {'; '.join(fields)} }}"


def _fields(node: Mapping[str, Any]) -> Iterator[str]:
    required = _list(node.get("required"))
    for name, schema in _mapping(node.get("properties")).items():
        yield f"{name}{'' if name in required else '?'}: {_type(schema)}"
    others = [node.get("additionalProperties"), *_mapping(node.get("patternProperties")).values()]
    yield from (f"[key: string]: {_type(other)}" for other in others if isinstance(other, Mapping))


def _primitive(kind: Any) -> str:
    names = map(str, _list(kind) or [kind or "any"])
    return " | ".join(_PRIMITIVES.get(name, name) for name in names)


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _mapping(value: Any) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}
