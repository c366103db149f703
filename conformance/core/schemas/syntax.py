"""How a schema is written: where its subschemas stand, and what a `$ref` points to."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias
from urllib.parse import unquote

Schema: TypeAlias = Mapping[str, Any]
Path: TypeAlias = tuple[str | int, ...]  # the keys that lead to a part of a schema

DEFINITIONS = ("$defs", "definitions")
UNIONS = ("anyOf", "oneOf")
# Keywords whose value maps names to subschemas.
NAMING = ("properties", "patternProperties", "dependentSchemas", "dependencies", *DEFINITIONS)
# Keywords whose value is a subschema, or a list of them.
HOLDING = (
    *UNIONS,
    *("allOf", "not", "if", "then", "else", "contentSchema"),
    *("items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames"),
)


def as_mapping(value: Any) -> Schema:
    return value if isinstance(value, Mapping) else {}


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else []


def children(schema: Schema) -> Iterator[tuple[Path, Schema]]:
    """The subschemas written directly inside `schema`."""
    for keyword, value in schema.items():
        found: list[tuple[Path, Any]] = []
        if keyword in NAMING:
            found = [((keyword, name), part) for name, part in as_mapping(value).items()]
        elif keyword in HOLDING:
            found = [((keyword, index), part) for index, part in enumerate(as_list(value))]
            found.append(((keyword,), value))
        yield from ((path, part) for path, part in found if isinstance(part, Mapping))


def walk(root: Any) -> Iterator[tuple[Path, Schema]]:
    """`root` and every subschema written in it, outermost first. No `$ref` is followed."""
    waiting: deque[tuple[Path, Schema]] = deque([((), as_mapping(root))])
    while waiting:
        path, schema = waiting.popleft()
        yield path, schema
        waiting.extend((path + steps, child) for steps, child in children(schema))


def replaced(whole: Any, path: Path, part: Schema) -> Any:
    """A copy of `whole` with `part` at `path`."""
    if not path:
        return part
    copy: Any = as_list(whole) or dict(whole)
    copy[path[0]] = replaced(whole[path[0]], path[1:], part)
    return copy


def pointer_path(pointer: Any) -> tuple[str, ...] | None:
    """`#/$defs/Place` gives `("$defs", "Place")`. None if it does not point into its own schema."""
    if not isinstance(pointer, str) or pointer.split("/")[0] != "#":
        return None
    keys = unquote(pointer).split("/")[1:]
    return tuple(key.replace("~1", "/").replace("~0", "~") for key in keys)


def resolve(pointer: Any, root: Any) -> Any:
    """What a `$ref` points to in `root`, or None if it dangles."""
    path = pointer_path(pointer)
    if path is None:
        return None
    found = root
    for key in path:
        entries = as_mapping(found) or {str(n): part for n, part in enumerate(as_list(found))}
        found = entries.get(key)
    return found
