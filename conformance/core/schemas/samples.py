"""Schemas as real tools have them, and one that allows a single awkward value of every type."""

from collections.abc import Mapping
from functools import reduce
from typing import Any

from conformance.core.schemas.features import keywords
from conformance.core.tools import Json

_TEXT, _COUNT = {"type": "string"}, {"type": "integer"}
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}


def holding(properties: Json) -> Json:
    """An object that requires all of these."""
    return {"type": "object", "properties": properties, "required": list(properties)}


def allowing(value: Any) -> Json:
    """A schema that allows this one value."""
    if value in ([], {}):
        contents = {"items": _TEXT} if value == [] else {"properties": {}}
        return {"type": "array" if value == [] else "object", **contents, "enum": [value]}
    if isinstance(value, dict):
        return holding({name: allowing(inner) for name, inner in value.items()})
    if isinstance(value, list):
        return {"type": "array", "items": allowing(value[0]), "minItems": 1, "maxItems": 1}
    return {"type": _JSON_TYPES[type(value)], "enum": [value]}


_PLAINLY_TYPED: Json = {
    "count": 42,
    "label": "after a number",
    "offset": -7,
    "zero": 0,
    "ratio": 0.25,
    "latitude": -33.868819721,
    "serial": 123456789012345,
    "enabled": False,
    "forced": True,
    "note": "after a boolean",
    "parent": None,
    "postcode": "02134",
    "order": "12345",
    "version": "3.10",
    "answer": "true",
    "word": "null",
    "snippet": '{"a": [1]}',
    "empty": "",
    "script": "  if a < b && c > \"d\":\n\tprint('C:\\new') # </p> &amp; {x}\n",
    "city": "Zürich, 東京 🌐",
    "box": {"size": 3, "label": "top"},
    "tags": ["red"],
    "rows": [{"id": 1}],
    "grid": [[2]],
    "no_tags": [],
    "no_box": {},
    # A parser may take these for the parts of a call, or stop at the dash.
    "name": "Ada",
    "arguments": "-v",
    "file-path": "a/b.txt",
}
# Values that a parser may take for another type, or mend as if they were broken JSON.
LOOK_ALIKES: Json = {
    "grouped": "123_456",
    "exponent": "1e5",
    "hex": "0x1F",
    "day": "2026-01-02",
    "keyword": "None",
    "listing": "[1, 2,]",
    "quoted": '"it\'s"',
    "link": "https://a.example/?q=%20&r=$1 /* b */",
    "escapes": "\\u00e9\\n\\d+",
    "lines": "\na\r\n\nb ",
    "wide": "東京の天気は晴れです。" * 2 + "👩‍💻🌐" * 3,  # a cut by bytes splits a character
    "huge": 6.02e23,
    "tiny": 1.5e-9,
    "runs": f"a{' ' * 16}b{'=' * 24}",  # a stream has blank pieces, and equal ones in a row
}
DEFINITIONS: Json = {"Size": allowing({"width": 2})}
# By name: a value and its schema. Parsers of calls look a value's type up there, and miss some.
ARGUMENTS: Mapping[str, tuple[Any, Json]] = {
    **{name: (value, allowing(value)) for name, value in _PLAINLY_TYPED.items()},
    "total": (100000000000001, {"type": "number", "enum": [100000000000001]}),
    "limit": (5, {"anyOf": [allowing(5), {"type": "null"}]}),
    "filter": ({"on": True}, {"anyOf": [allowing({"on": True}), {"type": "null"}]}),
    "ids": ([6], {"oneOf": [allowing([6]), allowing("all")]}),
    "owner": (None, {"type": ["string", "null"], "enum": [None]}),
    "page": (3, {"type": ["integer", "null"], "enum": [3]}),
    "size": ({"width": 2}, {"$ref": "#/$defs/Size"}),
}


def _with(schema: Any, **root: Any) -> Json:
    """At the top, and in an object inside an array, since a route may check only one of them."""
    rows = {"type": "array", "items": {"type": "object", "properties": {"value": schema}}}
    return {"type": "object", "properties": {"value": schema, "rows": rows}, **root}


# Valid schemas that pydantic, zod and MCP servers write. Fault ids hold these names.
VALID_SCHEMAS: Mapping[str, Json] = {
    "$schema": _with(_TEXT, **{"$schema": "http://json-schema.org/draft-07/schema#"}),
    "annotations": _with(
        {**_TEXT, "title": "V", "examples": ["a"], "deprecated": True, "$comment": "A."}
    ),
    "vendor keyword": _with({**_TEXT, "x-order": 1, "nullable": True}),
    "default": _with({"anyOf": [_TEXT, {"type": "null"}], "default": None}),
    "type list": _with({"type": ["string", "number", "null"]}),
    "no type": _with({"description": "Anything."}),
    "boolean schema": _with(True),
    "open object": _with({"type": "object", "additionalProperties": True}),
    "closed object": _with(_TEXT, additionalProperties=False),
    "empty required": _with(_TEXT, required=[]),
    "patternProperties": _with({"type": "object", "patternProperties": {"^a": _TEXT}}),
    "propertyNames": _with({"type": "object", "propertyNames": _TEXT}),
    "array of anything": _with({"type": "array", "items": {}}),
    "prefixItems": _with({"type": "array", "prefixItems": [_TEXT, _COUNT], "items": _TEXT}),
    "array bounds": _with({"type": "array", "items": _TEXT, "maxItems": 5000, "uniqueItems": True}),
    "number bounds": _with(
        {"type": "number", "exclusiveMinimum": 0, "maximum": 2**53 - 1, "multipleOf": 0.5}
    ),
    "string bounds": _with(holding({"text": {**_TEXT, "minLength": 1, "maxLength": 100_000}})),
    "pattern": _with({**_TEXT, "pattern": r"\d+\.\w*(?:-[a-z]+)?"}),
    "format": _with(
        holding({each: {**_TEXT, "format": each} for each in ("uri", "email", "uuid")})
    ),
    "enum of numbers": _with({**_COUNT, "enum": [1, 2]}),
    "enum with null": _with({"enum": ["a", "", None]}),
    "long enum": holding({"value": {**_TEXT, "enum": [f"v{number}" for number in range(300)]}}),
    "not": _with({**_TEXT, "not": {"enum": ["a"]}}),
    "not anything": _with({"anyOf": [{"not": {}}, _TEXT]}),
    "null type": _with({"type": "null"}),
    "union with no type beside keywords": _with({"anyOf": [_TEXT, _COUNT], "description": "V."}),
    "object with no properties": _with({"type": "object"}),
    "contentEncoding": _with({**_TEXT, "contentEncoding": "base64", "readOnly": True}),
    "dependentRequired": _with(
        {"type": "object", "dependentRequired": {"a": ["b"]}, "minProperties": 1}
    ),
    "look-around in a pattern": _with({**_TEXT, "pattern": r"^(?!\.)[\w.+-]+@[^\s]+$"}),
    "$ref to a property": holding(
        {"a": {"anyOf": [_TEXT, _COUNT]}, "b": {"$ref": "#/properties/a/anyOf/0"}}
    ),
    "if": _with({"type": "object", "if": {"required": ["a"]}, "then": {"required": ["b"]}}),
    "recursive $ref": _with(
        {"$ref": "#/$defs/Node"}, **{"$defs": {"Node": _with({"$ref": "#/$defs/Node"})}}
    ),
    "$ref with a description": _with(
        {"$ref": "#/$defs/V", "description": "V."}, **{"$defs": {"V": _TEXT}}
    ),
    "$id": _with({**_TEXT, "$id": "https://example.com/value"}),
    "$ref to the root": _with({"$ref": "#"}),
    "discriminator": _with(
        {"oneOf": [holding({"kind": allowing(n)}) for n in (1, 2)]}
        | {"discriminator": {"propertyName": "kind"}}
    ),
    "enum of booleans": _with({"type": "boolean", "enum": [True]}),
    "deep nesting": reduce(lambda inner, _: holding({"a": inner}), range(9), _TEXT),
    "dot in a property's name": holding({"a.b": _TEXT, "_c": _TEXT, "2d": _TEXT}),
    "property named like a keyword": holding(
        dict.fromkeys(["properties", "required", "items"], _TEXT)
    ),
}


def telling_keywords(form: str) -> frozenset[str]:
    """Those of one of `VALID_SCHEMAS`, less the ones that they all have."""
    return keywords(VALID_SCHEMAS.get(form, {})) - keywords(_with({}))
