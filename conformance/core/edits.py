"""Changes that alter one thing in a tool's schema, as a new release of a server would."""

from collections.abc import Callable, Iterator, Mapping

from conformance.core.schemas import keywords
from conformance.core.schemas.syntax import Schema, as_list, as_mapping, replaced, walk

_OTHER_TYPE = {"string": "integer", "integer": "string", "boolean": "string"}


def edited(root: Schema, edit: str) -> list[Schema]:
    """`root` with one of the `EDITS` made in it: one result for each place where that can be."""
    return [replaced(root, path, new) for path, part in walk(root) for new in EDITS[edit](part)]


def _add_property(schema: Schema) -> Iterator[Schema]:
    if "properties" in schema:
        yield _with_property(schema, _unused("note", schema["properties"]), {"type": "string"})


def _remove_property(schema: Schema) -> Iterator[Schema]:
    properties = as_mapping(schema.get("properties"))
    for name in _optional(schema):
        # Neither an empty object nor an unused definition is left behind.
        if len(properties) > 1 and "$ref" not in keywords(properties[name]):
            yield {**schema, "properties": {k: v for k, v in properties.items() if k != name}}


def _retype_property(schema: Schema) -> Iterator[Schema]:
    for name, part in as_mapping(schema.get("properties")).items():
        if part.get("type") in _OTHER_TYPE and part.keys() <= {"type", "title", "description"}:
            yield _with_property(schema, name, {**part, "type": _OTHER_TYPE[part["type"]]})


def _require_property(schema: Schema) -> Iterator[Schema]:
    for name in _optional(schema):
        yield {**schema, "required": [*as_list(schema.get("required")), name]}


def _add_enum_value(schema: Schema) -> Iterator[Schema]:
    if values := as_list(schema.get("enum")):
        yield {**schema, "enum": [*values, _unused("other", values)]}


def _raise_bound(schema: Schema) -> Iterator[Schema]:
    for keyword in ("maximum", "maxLength", "maxItems"):
        if keyword in schema:
            yield {**schema, keyword: schema[keyword] * 2}


def _reword_property(schema: Schema) -> Iterator[Schema]:
    for name, part in as_mapping(schema.get("properties")).items():
        if text := part.get("description"):
            yield _with_property(schema, name, {**part, "description": f"{text} Revised."})


EDITS: Mapping[str, Callable[[Schema], Iterator[Schema]]] = {
    "add-property": _add_property,
    "remove-property": _remove_property,
    "retype-property": _retype_property,
    "require-property": _require_property,
    "add-enum-value": _add_enum_value,
    "raise-bound": _raise_bound,
    "reword-property": _reword_property,
}


def _optional(schema: Schema) -> list[str]:
    required = as_list(schema.get("required"))
    return [name for name in as_mapping(schema.get("properties")) if name not in required]


def _with_property(schema: Schema, name: str, part: Schema) -> Schema:
    return {**schema, "properties": {**schema["properties"], name: part}}


def _unused(word: str, taken: Schema | list[str]) -> str:
    return _unused(f"new_{word}", taken) if word in taken else word
