"""Which constructs of JSON Schema a tool's schema uses."""

from collections.abc import Iterator
from typing import Any

from conformance.core.modes import Choice
from conformance.core.schemas.syntax import UNIONS, Path, Schema, as_list, as_mapping, walk


class Feature(Choice):
    """A place in a schema that a model must see to make a valid call."""

    PROPERTY = "property"  # a top-level property
    NESTED = "nested"  # a property of an object below the top level
    ITEMS = "items"  # what an array holds
    ENUM = "enum"  # `enum` and `const` values
    UNION = "union"  # the branches of `anyOf` and `oneOf`
    REF = "ref"  # what a `$ref` points to


def features_used(schema: Any) -> frozenset[Feature]:
    return frozenset(feature for path, part in walk(schema) for feature in _features(path, part))


def keywords(schema: Any) -> frozenset[str]:
    """The keywords used at any depth. The names of properties are not keywords."""
    return frozenset(str(keyword) for _, part in walk(schema) for keyword in part)


def _features(path: Path, schema: Schema) -> Iterator[Feature]:
    if as_mapping(schema.get("properties")):
        top_level = all(isinstance(key, int) or key in (*UNIONS, "allOf") for key in path)
        yield Feature.PROPERTY if top_level else Feature.NESTED
    if schema.get("items") or schema.get("prefixItems"):
        yield Feature.ITEMS
    if "enum" in schema or "const" in schema:
        yield Feature.ENUM
    types = [name for name in as_list(schema.get("type")) if name != "null"]
    if len(types) > 1 or any(as_list(schema.get(keyword)) for keyword in UNIONS):
        yield Feature.UNION
    if "$ref" in schema:
        yield Feature.REF
