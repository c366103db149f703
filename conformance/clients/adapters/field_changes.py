"""Scenarios for definitions: long and detailed ones, and changes to one field at a time."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance.core.builtin import TURN
from conformance.core.catalog import READ
from conformance.core.scenario import Add, Change, Scenario
from conformance.core.tools import Json, Tool


def _text(description: str, **more: Any) -> Json:
    return {"type": "string", "description": description, **more}


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)[:1]}


def _manual(paragraphs: int) -> str:
    """Adapters cut descriptions at the first line, or at 1,024, 2,048 or 4,096 characters."""
    rule = "Rule {}: fares in Zürich are given in francs, and a booking holds for one hour only."
    return "\n\n".join(rule.format(number + 1) for number in range(paragraphs))


_SCHEMA = {
    **_object(
        city=_text("Where to go."),
        cabin=_text("The class of travel.", enum=["first", "second"]),
        seats={"type": "integer", "description": "How many.", "minimum": 1, "default": 1},
        date=_text("When to leave.", format="date"),
        code=_text("A voucher.", pattern="^[A-Z]+$", maxLength=8),
        stops={
            "type": "array",
            "description": "On the way.",
            "items": _object(at=_text("A town.")),
        },
        payer=_object(name=_text("Who pays."), address=_object(street=_text("With its number."))),
        seat={
            "description": "A row, or a wish.",
            "anyOf": [{"type": "integer"}, {"type": "string"}],
        },
        guest={"$ref": "#/$defs/Guest"},
    ),
    "$defs": {"Guest": _object(name=_text("As in the passport."))},
}
TRIP = Tool("book_trip", "Book a trip. Ask first.", _SCHEMA)
# Its properties are named like keywords, which a careless normaliser strips.
_WORDY = Tool(
    "quote_fare",
    _manual(60),
    _object(title=_text(_manual(15)), description=_text("Of the trip."), default=_text("A fare.")),
)
# Normalisers make allowed values strings, drop `const`, `oneOf` or null, and close maps.
_CHOICES = Tool(
    "pick_room",
    "Pick a room.",
    _object(
        view={"anyOf": [{"type": "string"}, {"type": "null"}]},
        extras={"type": "object", "additionalProperties": {"type": "string"}},
        beds={"type": "integer", "enum": [1, 2, 4]},
        kind={"type": "string", "const": "room"},
        floor={"oneOf": [{"type": "boolean"}, {"type": "string"}]},
    ),
)

# The path of a field in the schema, and its new value. None deletes it.
_CHANGES: Mapping[str, tuple[str, Any]] = {
    "property": ("properties.note", _text("For the crew.")),
    "property-dropped": ("properties.code", None),
    "property-description": ("properties.city.description", "The town to arrive in."),
    "type": ("properties.seats.type", "number"),
    "required": ("required", ["city", "date"]),
    "required-dropped": ("required", []),
    "enum": ("properties.cabin.enum", ["first", "second", "sleeper"]),
    "bound": ("properties.seats.minimum", 2),
    "bound-dropped": ("properties.code.maxLength", None),
    "default": ("properties.seats.default", 2),
    "format": ("properties.date.format", "date-time"),
    "pattern": ("properties.code.pattern", "^[0-9]+$"),
    "items": ("properties.stops.items.properties.at.type", "integer"),
    "nested": ("properties.payer.properties.address.properties.town", {"type": "string"}),
    "union": ("properties.seat.anyOf", [{"type": "integer"}, {"type": "boolean"}]),
    "ref": ("$defs.Guest.properties.age", {"type": "integer"}),
}


def field_scenarios() -> Iterator[Scenario]:
    yield Scenario((TRIP, _WORDY), (TURN, TURN), "detailed-tools-listed")
    yield Scenario((READ,), (TURN, Add(TRIP), TURN, Add(_WORDY), TURN), "detailed-tools-added")
    yield Scenario((_CHOICES,), (TURN,), "detailed-choices")
    yield _changing("description", READ, Change(READ.name, "Open a document."))
    yield _changing("description-shortened", TRIP, Change(TRIP.name, "Book a trip."))
    yield _changing("description-end", _WORDY, Change(_WORDY.name, f"{_manual(60)} Or two."))
    for name, (path, value) in _CHANGES.items():
        yield _changing(name, TRIP, Change(TRIP.name, None, _with(_SCHEMA, path, value)))


def _changing(name: str, tool: Tool, change: Change) -> Scenario:
    return Scenario((tool,), (TURN, change, TURN), f"change-{name}")


def _with(schema: Json, path: str, value: Any) -> Json:
    key, _, rest = path.partition(".")
    changed = {**schema, key: _with(schema[key], rest, value) if rest else value}
    return {name: part for name, part in changed.items() if part is not None}
