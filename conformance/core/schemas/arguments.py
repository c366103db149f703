"""Arguments that fit a schema, for calls that no model made."""

import math
from contextlib import suppress
from typing import Any

from conformance.core.schemas.patterns import MAX_LENGTH, example_of
from conformance.core.schemas.shapes import MAX_DEPTH, Shape, Shapes
from conformance.core.tools import Json

_GENEROUS_VALUES = 300  # after this many values, optional ones are left out
_MAX_VALUES = 50_000  # shared definitions can require exponentially many

_FORMATS = {
    "date-time": "2025-01-01T00:00:00Z",
    "date": "2025-01-01",
    "time": "00:00:00Z",
    "duration": "P1D",
    "email": "user@example.com",
    "hostname": "example.com",
    "ipv4": "192.0.2.1",
    "ipv6": "2001:db8::1",
    "uri": "https://example.com/",
    "url": "https://example.com/",
    "uuid": "00000000-0000-4000-8000-000000000000",
    "uuid4": "00000000-0000-4000-8000-000000000000",
    "json-pointer": "/text",
}


class _NoValue(Exception):
    """No value was found for this part of the schema."""


def arguments_for(schema: Any) -> Json:
    """A value for each property, but for optional ones that are recursive or past the first 300.

    Gives `{}` if the schema allows no object of a sensible size. `not` and `if` are not read.
    """
    with suppress(_NoValue):
        if isinstance(arguments := _Builder(schema).value(schema, ()), dict):
            return arguments
    return {}


class _Builder:
    def __init__(self, root: Any) -> None:
        self._shapes = Shapes(root)
        self._built = 0

    def value(self, schema: Any, within: tuple[int, ...], variant: int = 0) -> Any:
        """`within` holds the enclosing schemas. Variants differ, for arrays of unique items."""
        self._built += 1
        too_much = len(within) > MAX_DEPTH or self._built > _MAX_VALUES
        if schema is False or id(schema) in within or too_much:
            raise _NoValue
        for shape in sorted(self._shapes.of(schema), key=lambda shape: shape.type == "null"):
            with suppress(_NoValue):
                return self._of_shape(shape, (*within, id(schema)), variant)
        if isinstance(schema, dict) and schema.get("nullable"):
            return None
        raise _NoValue

    def _of_shape(self, shape: Shape, within: tuple[int, ...], variant: int) -> Any:
        if shape.values:
            return shape.values[variant % len(shape.values)]
        match shape.type:
            case "object":
                return self._object(shape, within, variant)
            case "array":
                return self._array(shape, within)
            case "integer" | "number":
                return _number(shape, variant)
            case "boolean":
                return variant % 2 == 0
            case "null":
                return None
        return _string(shape, variant)

    def _object(self, shape: Shape, within: tuple[int, ...], variant: int) -> Json:
        others = shape.keywords.get("additionalProperties")
        built = {}
        for name in shape.required:
            built[name] = self.value(shape.properties.get(name, others), within, variant)
        most = _bound(shape, "maxProperties", math.inf)
        for name, schema in shape.properties.items():
            if name not in built and len(built) < most and self._built < _GENEROUS_VALUES:
                with suppress(_NoValue):
                    built[name] = self.value(schema, within, variant)
        for number in range(len(built), _length(shape, "minProperties")):
            built[f"key{number}"] = self.value(others, within)
        return built

    def _array(self, shape: Shape, within: tuple[int, ...]) -> list[Any]:
        least = _length(shape, "minItems")
        count = min(max(least, len(shape.positions), 1), _bound(shape, "maxItems", math.inf))
        rest = shape.keywords.get("items", shape.keywords.get("contains"))
        built: list[Any] = []
        try:
            for index in range(int(count)):
                schema = shape.positions[index] if index < len(shape.positions) else rest
                built.append(self.value(schema, within, index))
        except _NoValue:
            if len(built) < least:
                raise
        return built


def _bound(shape: Shape, keyword: str, default: float) -> float:
    value: float = shape.keywords.get(keyword, default)
    return value if type(value) in (int, float) and abs(value) < 1e100 else default


def _length(shape: Shape, keyword: str) -> int:
    if (length := int(_bound(shape, keyword, 0))) > MAX_LENGTH:
        raise _NoValue
    return length


def _number(shape: Shape, variant: int) -> float:
    """The allowed number nearest to 1, a whole one if possible."""
    least, most = _bound(shape, "minimum", -math.inf), _bound(shape, "maximum", math.inf)
    above = _bound(shape, "exclusiveMinimum", -math.inf)
    below = _bound(shape, "exclusiveMaximum", math.inf)
    low, high = max(least, above), min(most, below)
    step = max(_bound(shape, "multipleOf", 1), 1e-6)
    nearest = round(min(max(1, low), high) / step)
    multiples = [(nearest + offset) * step for n in range(variant + 3) for offset in (n, -n - 1)]
    fitting = [n for n in multiples if least <= n <= most and above < n < below]
    number = fitting[variant % len(fitting)] if fitting else (low + high) / 2
    if not math.isfinite(number):
        raise _NoValue
    return int(number) if number == int(number) else number


def _string(shape: Shape, variant: int) -> str:
    if formatted := _FORMATS.get(str(shape.keywords.get("format"))):
        return formatted
    least, most = _length(shape, "minLength"), _bound(shape, "maxLength", MAX_LENGTH)
    if isinstance(pattern := shape.keywords.get("pattern"), str):
        for repeats in (1 + variant, 0, least // 2, least):
            example = example_of(pattern, repeats)
            if example is not None and least <= len(example) <= most:
                return example
    return f"{variant or ''}text".ljust(least, "x")[: int(most)]
