"""Gives one form to a setting that people type in several ways. Its schema says which apply."""

import re
from typing import Any

from conformance.core.modes import canonical
from conformance.core.tools import Json

# YAML 1.1 reads these words as booleans. YAML 1.2, and this package, reads them as text.
YES_OR_NO = {"yes": True, "on": True, "no": False, "off": False}
_BOOLEANS = {**YES_OR_NO, "true": True, "false": False}
_NUMBER = re.compile(r"[0-9]{1,15}(\.[0-9]{1,2})?")  # not `30.000`, which may mean thousands


def respelled(value: Any, schema: Json, root: Json) -> Any:
    """`no` becomes false where a boolean belongs, `"4"` becomes 4 where a number does, and
    `In_History` the choice `in-history`. An optional list or mapping that is blank is left out."""
    schema = _resolved(schema, root)
    if isinstance(value, str):
        if schema.get("type") == "boolean":
            return _BOOLEANS.get(value.lower(), value)
        if schema.get("type") in ("integer", "number") and _NUMBER.fullmatch(value):
            return float(value) if "." in value else int(value)
        choices = schema.get("then", schema).get("enum", ())
        return canonical(value) if choices and canonical(value) in choices else value
    if isinstance(value, list) and "items" in schema:
        return [respelled(item, schema["items"], root) for item in value]
    if isinstance(value, dict) and schema.keys() & {"properties", "additionalProperties"}:
        return {
            key: respelled(child, _schema_of(key, schema), root)
            for key, child in value.items()
            if child is not None or not _may_be_empty(key, schema, root)
        }
    return value


def _resolved(schema: Json, root: Json) -> Json:
    return root["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def _schema_of(key: str, parent: Json) -> Json:
    found = parent.get("properties", {}).get(key, parent.get("additionalProperties"))
    return found if isinstance(found, dict) else {}


def _may_be_empty(key: str, parent: Json, root: Json) -> bool:
    """Only a list or mapping: leaving out an empty `tool:` would widen a known failure."""
    optional = key not in parent.get("required", ()) and "minProperties" not in parent
    kinds = _resolved(parent.get("properties", {}).get(key, {}), root).get("type", "")
    return optional and ("array" in kinds or "object" in kinds)
