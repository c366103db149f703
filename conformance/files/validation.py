"""Checks a document against one of the published schemas, and words the first error."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from conformance.core.errors import UsageError, choose_from
from conformance.files.documents import Place, line_of
from conformance.files.spelling import respelled

_MISSING = ("required", "dependentRequired", "oneOf")
_TYPES = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "empty",
}


class Problem(Exception):
    """Something wrong at a place in a document. `located` adds the file and the line."""

    def __init__(self, place: Place, problem: str) -> None:
        super().__init__(problem)
        self.place = place


@contextmanager
def located(path: Path) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise error_at(path, problem.place, str(problem)) from None


@cache
def schema(name: str) -> Any:
    return json.loads((files("conformance") / "schemas" / f"{name}.schema.json").read_bytes())


def validate(document: Any, schema_name: str, path: Path) -> None:
    with located(path):
        _check(document, schema_name)


def valid_as_typed(document: Any, schema_name: str) -> Any:
    """For a file that people type: its other spellings are forgiven first. Raises Problem."""
    document = respelled(document, schema(schema_name), schema(schema_name))
    _check(document, schema_name)
    return document


def _check(document: Any, schema_name: str) -> None:
    errors = Draft202012Validator(schema(schema_name)).iter_errors(document)
    # A misspelt key is also a missing one, and the spelling is the better thing to report.
    if error := min(errors, key=lambda error: error.validator in _MISSING, default=None):
        place, problem = _explain(error)
        raise Problem(tuple(place), problem)


def error_at(path: Path, place: Sequence[str | int], problem: str) -> UsageError:
    where = ":".join(filter(None, [str(path), str(line_of(path, place) or "")]))
    return UsageError(": ".join(filter(None, [where, ".".join(map(str, place)), problem])))


def _explain(error: Any) -> tuple[list[str | int], str]:
    place, value, rule = list(error.absolute_path), error.instance, error.validator_value
    # A value that may be a secret is never repeated, nor a collection that may hold one.
    if error.schema.get("writeOnly") or isinstance(value, dict | list):
        shown = "the value"
    else:
        shown = "an empty value" if value is None else repr(value)[:80]
    match error.validator:
        case "additionalProperties":
            known, patterns = error.schema["properties"], error.schema.get("patternProperties", {})
            extra = (k for k in value if k not in known)
            key = next(k for k in extra if not any(re.search(p, k) for p in patterns))
            hint = " A key that only holds anchors must start with `x-`." if patterns else ""
            return [*place, key], f"unknown key {key!r}. {choose_from(known, key)}{hint}"
        case "enum":
            return place, f"{shown} is not a choice. {choose_from(rule, str(value))}"
        case "required":
            return place, f"missing {', '.join(repr(key) for key in rule if key not in value)}."
        case "dependentRequired":
            lacking = (key for had in rule if had in value for key in rule[had] if key not in value)
            return place, f"missing {next(lacking)!r}."
        case "type":
            wanted = [rule] if isinstance(rule, str) else rule
            quote = (
                "; put it in quotes" if "string" in wanted and type(value) in (int, float) else ""
            )
            return place, f"{shown} must be {' or '.join(map(_TYPES.__getitem__, wanted))}{quote}."
    if "propertyNames" in error.schema_path:
        place.append(value)
    if "description" in error.schema:
        return place, f"{shown} is not allowed. {error.schema['description']}"
    return place, f"{shown} breaks the rule {error.validator}: {rule}."
