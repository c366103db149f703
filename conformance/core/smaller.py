"""Simpler versions of one tool definition, to find the part of it that a route refuses.

No cut adds a fault of its own: arrays keep `items`, objects keep `properties`, `required` names no
property that was cut, and every `$ref` still resolves.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeVar, cast

from conformance.core.schemas.syntax import (
    DEFINITIONS,
    HOLDING,
    NAMING,
    Schema,
    as_list,
    as_mapping,
    children,
    pointer_path,
    replaced,
    resolve,
    walk,
)
from conformance.core.tools import Json, Tool

T = TypeVar("T")

PLAINEST = Tool("plain_tool", "Do a task.")
_TEXT = {"type": "string"}
_STRUCTURE = ("type", "properties", "items")  # many routes refuse a schema that lacks one of these
_ANNOTATIONS = ("description", "title", "default", "examples")
_SHORT_TEXT = 16  # a name or description no longer than this is not halved


def smaller_tools(tool: Tool) -> Iterator[Tool]:
    """Biggest cuts first. Take the first that still fails and start again: that always ends."""
    seen = {tool}
    for smaller in _cuts(tool):
        if smaller not in seen and weight(smaller) < weight(tool):
            seen.add(smaller)
            yield smaller


def weight(tool: Tool) -> int:
    """How many characters of the definition are not those of the plainest tool."""
    parts = zip(_texts(tool), _texts(PLAINEST), strict=True)
    return sum(len(text) + 1 for text, plain in parts if text != plain) + tool.is_strict


def narrowed(old: Schema, new: Schema) -> tuple[Schema, Schema]:
    """Two versions of a schema, without the top-level properties in which they agree."""

    def entry(root: Schema, name: str) -> tuple[Any, bool]:
        return as_mapping(root.get("properties")).get(name), name in as_list(root.get("required"))

    def cut(root: Schema) -> Schema:
        properties = as_mapping(root.get("properties")).items()
        kept = {name: part for name, part in properties if entry(old, name) != entry(new, name)}
        return _without_unused_definitions(_with_properties(root, kept))

    pair = cut(old), cut(new)
    return (old, new) if pair[0] == pair[1] or any(map(_dangling, pair)) else pair


def _texts(tool: Tool) -> tuple[str, str, str]:
    return tool.name, tool.description, tool.schema_text


def _cuts(tool: Tool) -> Iterator[Tool]:
    yield replace(tool, strict=None)
    # Most refusals are about one of the three parts, so first keep one part alone.
    yield replace(PLAINEST, input_schema=tool.input_schema)
    yield replace(PLAINEST, name=tool.name)
    yield replace(PLAINEST, description=tool.description)
    yield replace(tool, input_schema=PLAINEST.input_schema)
    yield replace(tool, description=PLAINEST.description)
    yield replace(tool, name=PLAINEST.name)
    yield from (replace(tool, input_schema=schema) for schema in _schemas(tool.input_schema))
    yield from (replace(tool, description=half) for half in _text_halves(tool.description))
    yield from (replace(tool, name=half) for half in _text_halves(tool.name))


def _schemas(root: Schema) -> Iterator[Schema]:
    tidy = _without_unused_definitions(root)
    yield tidy
    dangling = _dangling(root)
    everywhere = (
        replaced(root, path, simpler)
        for path, part in walk(root)
        for simpler in _simpler(part, is_root=not path)
    )
    for cut in chain([_bare(root), _with_properties(root, {})], _top_level_cuts(root), everywhere):
        # An unused definition that is still here may be the very fault.
        smaller = _without_unused_definitions(cut) if tidy == root else cut
        if _dangling(smaller) <= dangling:
            yield smaller


def _bare(root: Schema) -> Schema:
    """Without annotations and the root's own keywords, which are slow to cut one by one."""
    bare = json.loads(json.dumps(_without(root, [*root.keys() - {*_STRUCTURE, *DEFINITIONS}])))
    for part in [cast(Json, part) for _, part in walk(bare)]:
        for keyword in _ANNOTATIONS:
            part.pop(keyword, None)
    return cast(Schema, bare)


def _top_level_cuts(root: Schema) -> Iterator[Schema]:
    """Down to one property, and then down into it."""
    properties = as_mapping(root.get("properties"))
    if len(properties) > 1:
        yield from (_with_properties(root, dict(half)) for half in _halves([*properties.items()]))
        return
    for name, schema in properties.items():
        inner = {
            str(path[1]) if path[0] == "properties" else f"p{number}": child
            for number, (path, child) in enumerate(children(as_mapping(schema)))
        }
        if target := resolve(as_mapping(schema).get("$ref"), root):
            inner[name] = target
        if inner and any(child != _TEXT for child in inner.values()):
            yield _with_properties(root, inner)


def _simpler(schema: Schema, is_root: bool) -> Iterator[Schema]:
    """Cuts within one subschema."""
    optional = [key for key in schema if key not in _STRUCTURE]
    if is_root and (needed := [key for key in optional if key not in DEFINITIONS]):
        yield _without(schema, needed)
    for dropped in _halves(optional) if len(optional) > 1 else [optional]:
        rest = _without(schema, dropped)
        if is_root or rest.keys() & {"type", "$ref", "enum", "const", *HOLDING}:
            yield rest
    if not is_root:
        yield _TEXT
    for key, value in schema.items():
        if key == "properties":
            entries = [*as_mapping(value).items()]
            fewer = _halves(entries) if len(entries) > 1 else [[]] * is_root
            yield from (_with_properties(schema, dict(half)) for half in fewer)
        elif key in NAMING:
            yield from ({**schema, key: dict(h)} for h in _halves([*as_mapping(value).items()]))
        elif key in (*HOLDING, "enum"):
            yield from ({**schema, key: half} for half in _halves(as_list(value)))
    for key in optional[:-1] if len(optional) > 2 else ():  # where two keywords clash
        if is_root or "type" in schema:
            yield _without(schema, [key])


def _halves(whole: Sequence[T]) -> list[Sequence[T]]:
    middle = len(whole) // 2
    return [whole[:middle], whole[middle:]] if middle else []


def _text_halves(text: str) -> list[str]:
    return ["".join(half) for half in _halves(text)] if len(text) > _SHORT_TEXT else []


def _without(schema: Schema, keywords: Sequence[str]) -> Schema:
    return {key: value for key, value in schema.items() if key not in keywords}


def _with_properties(schema: Schema, properties: Schema) -> Schema:
    changed = {**schema, "properties": properties}
    gone = as_mapping(schema.get("properties")).keys() - properties.keys()
    if required := as_list(schema.get("required")):
        changed["required"] = [name for name in required if str(name) not in gone]
        if not changed["required"]:
            del changed["required"]
    return changed


def _pointers(schema: Any) -> list[str]:
    return [str(part["$ref"]) for _, part in walk(schema) if "$ref" in part]


def _dangling(root: Schema) -> set[str]:
    return {pointer for pointer in _pointers(root) if resolve(pointer, root) is None}


def _without_unused_definitions(root: Schema) -> Schema:
    used = set[tuple[str, ...]]()
    waiting = _pointers(_without(root, DEFINITIONS))
    while waiting:
        path = (pointer_path(waiting.pop()) or ())[:2]
        if len(path) == 2 and path[0] in DEFINITIONS and path not in used:
            used.add(path)
            waiting += _pointers(as_mapping(root.get(path[0])).get(path[1]))
    tidy = dict(root)
    for key in root.keys() & DEFINITIONS:
        tidy[key] = {n: part for n, part in as_mapping(root[key]).items() if (key, n) in used}
        if not tidy[key]:
            del tidy[key]
    return tidy
