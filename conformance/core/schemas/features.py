"""Which constructs of JSON Schema a tool's schema uses."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from conformance.core.modes import Choice
from conformance.core.schemas.syntax import UNIONS, Path, Schema, as_list, as_mapping, walk


class Feature(Choice):
    """A place in a schema that a model must see to make a valid call."""

    PROPERTY = "property"  # a top-level property
    NESTED = "nested"  # a property of an object below the top level
    ITEMS = "items"  # what an array holds
    ENUM = "enum"  # `enum` values
    UNION = "union"  # the branches of `anyOf` and `oneOf`
    REF = "ref"  # what a `$ref` points to, in `$defs` or `definitions`
    CONST = "const"  # a `const` value
    ALL_OF = "all-of"  # the branches of `allOf`
    MAP = "map"  # the schema under `additionalProperties`


# Some providers refuse these. Each is a special case of a wider feature, whose declared loss
# excuses it, and whose name stands for it in fault ids.
SPECIAL_CASES: Mapping[str, Feature] = {
    Feature.CONST: Feature.ENUM,
    Feature.ALL_OF: Feature.NESTED,
    Feature.MAP: Feature.NESTED,
}
_BY_KEYWORD = {
    "enum": Feature.ENUM,
    "$ref": Feature.REF,
    "const": Feature.CONST,
    "allOf": Feature.ALL_OF,
}


def widened(feature: str) -> str:
    return SPECIAL_CASES.get(feature, feature)


def is_excused(feature: str, losses: Collection[str]) -> bool:
    return feature in losses or widened(feature) in losses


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
    if as_mapping(schema.get("additionalProperties")):
        yield Feature.MAP
    types = [name for name in as_list(schema.get("type")) if name != "null"]
    if len(types) > 1 or any(as_list(schema.get(keyword)) for keyword in UNIONS):
        yield Feature.UNION
    yield from (feature for keyword, feature in _BY_KEYWORD.items() if keyword in schema)
