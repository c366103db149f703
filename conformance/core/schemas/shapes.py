"""What a schema means, however it is written.

A schema allows one or more *shapes*. Each has at most one type, and no `$ref`, union or `allOf`.
So `{"type": ["string", "null"]}` and an `anyOf` of those two types have the same two shapes.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from conformance.core.schemas.syntax import UNIONS, Schema, as_list, as_mapping, resolve

MAX_DEPTH = 128  # `$ref`s and unions in a row; a longer chain is read as "anything"
MAX_SHAPES = 500  # of one schema; an `allOf` of unions multiplies them

_COMBINING = ("$ref", "allOf", *UNIONS)
_TYPE_NAMES = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
}


@dataclass(frozen=True, eq=False)
class Shape:
    keywords: Schema
    referred: bool = False  # it was reached through a `$ref`
    dangling: bool = False  # and that `$ref` points to nothing
    joined: bool = False  # it stands for several branches of a union

    @cached_property
    def type(self) -> str | None:
        """As declared, or else as the other keywords imply. None allows anything."""
        declared = self.keywords.get("type")
        if isinstance(declared, str) and declared:
            # Where the values are listed, "integer" and "number" allow the same.
            return "number" if self.values and declared.lower() == "integer" else declared.lower()
        if self.values:
            return _type_of(self.values[0])
        return "object" if self.properties else "array" if self.items else None

    @cached_property
    def values(self) -> list[Any]:
        """The only values allowed, if it lists any."""
        if "const" in self.keywords:
            return [self.keywords["const"]]
        return as_list(self.keywords.get("enum"))

    @cached_property
    def properties(self) -> Schema:
        return as_mapping(self.keywords.get("properties"))

    @cached_property
    def required(self) -> list[str]:
        return [name for name in as_list(self.keywords.get("required")) if isinstance(name, str)]

    @cached_property
    def positions(self) -> list[Any]:
        """The schemas of a tuple's places."""
        return as_list(self.keywords.get("prefixItems")) or as_list(self.keywords.get("items"))

    @cached_property
    def items(self) -> Schema:
        """The schema of what an array holds, at any place."""
        rest = as_mapping(self.keywords.get("items"))
        return {"anyOf": [*self.positions, *([rest] if rest else [])]} if self.positions else rest


_ANYTHING = (Shape({}),)


class Shapes:
    """Gives the shapes of any part of one root schema, and works each part out only once."""

    def __init__(self, root: Any) -> None:
        self._root = root
        # Each part is kept beside its shapes, so that no other object can take its id.
        self._known: dict[int, tuple[Any, tuple[Shape, ...]]] = {}

    def of(self, schema: Any, depth: int = 0) -> tuple[Shape, ...]:
        if not isinstance(schema, Mapping) or depth > MAX_DEPTH:
            return _ANYTHING
        if id(schema) not in self._known:
            self._known[id(schema)] = schema, ()  # a `$ref` that leads back here adds no shape
            self._known[id(schema)] = schema, self._work_out(schema, depth + 1) or _ANYTHING
        return self._known[id(schema)][1]

    def _work_out(self, schema: Schema, depth: int) -> tuple[Shape, ...]:
        # A value must fit one shape of each of these groups.
        groups = [self.of(part, depth) for part in as_list(schema.get("allOf"))]
        if "$ref" in schema:
            target = resolve(schema["$ref"], self._root)
            found = (Shape({}, dangling=True),) if target is None else self.of(target, depth)
            groups.append(tuple(replace(shape, referred=True) for shape in found))
        for keyword in UNIONS:
            if branches := as_list(schema.get(keyword)):
                groups.append(_joined([s for branch in branches for s in self.of(branch, depth)]))
        own = Shape({key: value for key, value in schema.items() if key not in _COMBINING})
        shapes = [own]
        for group in groups:
            both = (_merged(inner, outer) for outer in shapes for inner in group)
            shapes = list(islice(both, MAX_SHAPES))
        return _joined([single for shape in shapes for single in _one_type_each(shape)])


def _type_of(value: Any) -> str:
    return _TYPE_NAMES.get(type(value), "object")


def _merged(inner: Shape, outer: Shape) -> Shape:
    """Both shapes at once. Where they disagree, as on a description, the outer one wins."""
    keywords = {**inner.keywords, **outer.keywords}
    if inner.properties and outer.properties:
        keywords["properties"] = {**inner.properties, **outer.properties}
    if inner.required and outer.required:
        keywords["required"] = list(dict.fromkeys(inner.required + outer.required))
    if isinstance(outer.keywords.get("type"), list) and inner.type:
        keywords["type"] = inner.keywords.get("type", inner.type)
    referred, dangling = inner.referred or outer.referred, inner.dangling or outer.dangling
    return Shape(keywords, referred, dangling, inner.joined or outer.joined)


def _one_type_each(shape: Shape) -> Iterator[Shape]:
    declared = shape.keywords.get("type")
    if shape.values and not isinstance(declared, str):
        for name in dict.fromkeys(map(_type_of, shape.values)):
            values = [value for value in shape.values if _type_of(value) == name]
            yield _with_values(replace(shape, keywords={**shape.keywords, "type": name}), values)
    elif names := as_list(declared):
        yield from (replace(shape, keywords={**shape.keywords, "type": name}) for name in names)
    else:
        yield shape


def _joined(shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    """Plain shapes of one type become one, so that a union of `const`s reads as an `enum`."""
    groups: dict[object, list[Shape]] = {}
    for shape in shapes:
        plain = not (shape.properties or shape.items or shape.dangling)
        groups.setdefault((shape.type, bool(shape.values)) if plain else shape, []).append(shape)
    return tuple(map(_as_one, islice(groups.values(), MAX_SHAPES)))


def _as_one(group: list[Shape]) -> Shape:
    if not group[1:]:
        return group[0]
    first = replace(group[0], joined=True)
    values = {repr(value): value for shape in group for value in shape.values}
    return _with_values(first, list(values.values())) if values else first


def _with_values(shape: Shape, values: list[Any]) -> Shape:
    others = {key: value for key, value in shape.keywords.items() if key != "const"}
    return replace(shape, keywords={**others, "enum": values})
