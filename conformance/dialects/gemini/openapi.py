"""Reads the subset of OpenAPI that a declaration's `parameters` holds, as JSON Schema."""

import re
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.parsed import Rule
from conformance.dialects.places import camel_case
from conformance.dialects.reader import Reader

_COUNTS = {end + what for end in ("min", "max") for what in ("Items", "Length", "Properties")}
_BRANCHES = ("anyOf", "oneOf", "allOf")
_ON_VERTEX_ONLY = ("additionalProperties", "ref", "defs")
KEYWORDS = {
    *("type", "nullable", "enum", "format", "pattern", "minimum", "maximum", "items", "not"),
    *("properties", "required", "propertyOrdering", "title", "description", "default", "example"),
    *(*_COUNTS, *_BRANCHES, *_ON_VERTEX_ONLY),
}


def fields_of(value: Any) -> Json:
    """An object's fields in camelCase. Gemini takes snake_case too, and null for a missing one."""
    given = value.items() if isinstance(value, dict) else ()
    return {camel_case(key): held for key, held in given if held is not None}


def json_schema(reader: Reader, path: str, written: Any) -> Any:
    if not isinstance(written, dict):
        return written
    fields = fields_of(written)
    _check(reader, path, fields)
    schema: Json = {}
    for key, value in fields.items():
        place = f"{path}.{key}"
        match key, value:
            case ("nullable" | "propertyOrdering", _) | ("type", "TYPE_UNSPECIFIED"):
                continue
            case "type", str():
                value = value.lower()
            case "properties" | "defs", dict():
                value = {n: json_schema(reader, f"{place}.{n}", s) for n, s in value.items()}
            case "items" | "not" | "additionalProperties", _:
                value = json_schema(reader, place, value)
            case "ref", str():
                value = value.replace("#/defs/", "#/$defs/", 1)
            case _, list() if key in _BRANCHES:
                value = [json_schema(reader, f"{place}.{n}", s) for n, s in enumerate(value)]
            case _, str() if key in _COUNTS and re.fullmatch("[0-9]{1,18}", value):
                value = int(value)  # Google writes a 64-bit integer as a string
        schema[{"ref": "$ref", "defs": "$defs", "example": "examples"}.get(key, key)] = value
    return {**schema, "nullable": True} if fields.get("nullable") is True else schema


def _check(reader: Reader, path: str, fields: Json) -> None:
    for key in fields:
        if key not in KEYWORDS or key in _ON_VERTEX_ONLY:
            report = reader.dispute if key in KEYWORDS else reader.breach
            report(Rule.SCHEMA_SUBSET, path, f"`parameters` takes no `{key}`")
    kind, values = fields.get("type", ""), fields.get("enum")
    problems = {
        "`type` must be one name": not isinstance(kind, str),
        "an array needs `items`": str(kind).lower() == "array" and "items" not in fields,
        "`enum` must hold only strings": isinstance(values, list)
        and not all(isinstance(value, str | None) for value in values),
    }
    for problem in filter(problems.get, problems):
        reader.breach(Rule.SCHEMA_SUBSET, path, problem)
