"""The places in a schema that a model must see, as tools in which any of them can be padded.

Sound routes rewrite schemas, so the padding is what any renderer has to show: the description of
a property, or an enum's value.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.checks.collect.variants import PADDING
from conformance.core.schemas import Feature
from conformance.core.schemas.features import SPECIAL_CASES
from conformance.core.tools import Json, Tool
from conformance.verdict.circumstances import place_id

_STRING = {"type": "string"}


@dataclass(frozen=True)
class Place:
    feature: Feature
    words: str  # completes "a tool is accepted, but … does not reach the prompt"
    name: str  # of the top-level property that holds it; fault ids hang on it
    build: Callable[[str], Json]  # from the text to put there
    needs: Feature | None = None  # whose loss would explain that of this place

    @property
    def id(self) -> str:
        return place_id(self.name)


def _text(text: str) -> Json:
    return {**_STRING, "description": text}


def _one_of(*values: str) -> Json:
    return {**_STRING, "enum": list(values)}


def _object(**properties: Any) -> Json:
    return {"type": "object", "properties": properties}


def _holding(text: str) -> Json:
    return _object(v=_text(text))


def _array(items: Json) -> Json:
    return {"type": "array", "items": items}


def _to(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def _among(keyword: str, at: int) -> Callable[[str], Json]:
    others = [{"type": "integer"}, _STRING]
    return lambda text: {keyword: [*others[:at], _holding(text), *others[at:]]}


def _all_of(*branches: Json) -> Json:
    return {"type": "object", "allOf": list(branches)}


def _map(text: str) -> Json:
    return {"type": "object", "additionalProperties": _holding(text)}


_PROPERTY, _NESTED, _ITEMS, _ENUM = Feature.PROPERTY, Feature.NESTED, Feature.ITEMS, Feature.ENUM
_UNION, _ALL_OF = Feature.UNION, Feature.ALL_OF
_OTHER = _object(u=_STRING)
_OPTIONAL, _LAST_OF_MANY = "note", "zone"  # the names of those two properties
_LONG_TEXT = "Read this description. " * 46  # past 1,024 characters, where some routes cut
_LIKE_KEYWORDS = ("pattern", "type", "description", "title", "default", "format")
# The plainest place of each feature comes first, and a feature after those that it needs.
PLACES = (
    Place(_PROPERTY, "a required property", "path", _text),
    Place(_PROPERTY, "an optional property", _OPTIONAL, _text),
    *(Place(_PROPERTY, f"a property named `{name}`", name, _text) for name in _LIKE_KEYWORDS),
    Place(_PROPERTY, "a property with a dash in its name", "dry-run", _text),
    Place(_PROPERTY, "the end of a long description", "help", lambda t: _text(_LONG_TEXT + t)),
    Place(_NESTED, "a nested object's property", "box", _holding),
    Place(
        _NESTED,
        "a property four objects deep",
        "deep",
        lambda t: _object(a=_object(b=_object(c=_holding(t)))),
    ),
    Place(_ENUM, "an enum's value", "kind", lambda text: _one_of(text, "b")),
    Place(_ITEMS, "what an array holds", "rows", lambda t: _array(_holding(t)), _NESTED),
    Place(_ITEMS, "an array of enum values", "tags", lambda t: _array(_one_of(t, "b")), _ENUM),
    Place(
        _ITEMS, "an array inside an array", "grid", lambda t: _array(_array(_holding(t))), _NESTED
    ),
    Place(
        _ENUM, "the last value of a long enum", "code", lambda t: _one_of(*map(str, range(40)), t)
    ),
    Place(_ENUM, "a nested enum's value", "mode", lambda t: _object(v=_one_of(t, "b")), _NESTED),
    Place(_UNION, "the first branch of `anyOf`", "first", _among("anyOf", 0), _NESTED),
    Place(_UNION, "the last branch of `anyOf`", "last", _among("anyOf", 2), _NESTED),
    Place(_UNION, "a branch of `oneOf`", "either", _among("oneOf", 1), _NESTED),
    Place(
        _UNION,
        "a branch inside a nested object",
        "inner",
        lambda t: _object(v=_among("anyOf", 1)(t)),
        _NESTED,
    ),
    Place(_PROPERTY, "the last of many properties", _LAST_OF_MANY, _text),
    Place(Feature.CONST, "a `const` value", "fixed", lambda text: {**_STRING, "const": text}),
    Place(
        _ALL_OF,
        "the first branch of `allOf`",
        "base",
        lambda t: _all_of(_holding(t), _OTHER),
        _NESTED,
    ),
    Place(
        _ALL_OF,
        "the last branch of `allOf`",
        "mixin",
        lambda t: _all_of(_OTHER, _holding(t)),
        _NESTED,
    ),
    Place(Feature.MAP, "what `additionalProperties` holds", "labels", _map, _NESTED),
)
# A renderer may show a definition once or at each use, so these are never counted with others.
REF_TARGET = Place(Feature.REF, "what a `$ref` points to", "target", _holding, _NESTED)
REF_POINTER = Place(Feature.REF, "a `$ref` itself", "pointer", _holding, _NESTED)
DEFINITIONS = Place(Feature.REF, "a target in `definitions`", "defined", _holding, _NESTED)
# Not every provider takes a list of types, so a refusal of this one is only noted.
NULLABLE = Place(
    _NESTED,
    "a nullable object's property",
    "nullable",
    lambda t: {**_holding(t), "type": ["object", "null"]},
    _NESTED,
)
LONG_NAME = "Place" + "-a-b-c" * 7
USES = 4  # of each `$ref`

# What a renderer may leave out. Each schema is larger than the plain one by its keyword alone.
_WORDS = " ".join("abcdefghijklmnop")
KEYWORDS: Mapping[str, tuple[str, Json]] = {
    "bounds": ("maxLength", {"minLength": 1, "maxLength": 200}),
    "pattern": ("pattern", {"pattern": f"^({_WORDS})$"}),
    "format": ("format", {"format": "date-time"}),
    "default": ("default", {"default": _WORDS}),
    "title": ("title", {"title": _WORDS}),
}


def is_plainest(place: Place) -> bool:
    return place is next(each for each in (*PLACES, REF_TARGET) if each.feature is place.feature)


def is_unusual(place: Place) -> bool:
    """Its loss is a milder fault than that of the feature which names it in fault ids."""
    return place.feature in SPECIAL_CASES or not is_plainest(place)


def schemas(present: Sequence[Place], padded: Collection[Place]) -> dict[str, Json]:
    """By the start of a tool's name. Enums have their own, in which nothing else varies."""
    if DEFINITIONS in present:
        target = _holding(_words(1 if DEFINITIONS in padded else 0))
        uses = {**_object(p={"$ref": "#/definitions/P"}), "required": ["p"]}
        return {"shape_ref": {**uses, "definitions": {"P": target}}}
    if present[0].feature is Feature.REF:
        # Its neighbours define other things under the same names, which must not replace its own.
        other = {**_object(p=_to("P")), "$defs": dict.fromkeys(["P", LONG_NAME], _STRING)}
        return {"shape_a": other, "shape_ref": _references(present, padded), "shape_z": other}
    tools: dict[str, Json] = {}
    for place in present:
        name = "shape_enum" if place.feature in (_ENUM, Feature.CONST) else "shape"
        schema = tools.setdefault(name, _object())
        if place.name == _LAST_OF_MANY:
            schema["properties"] |= {f"f{n}": _STRING for n in range(6)}
        schema["properties"][place.name] = place.build(_words(1 if place in padded else 0))
        if place.name != _OPTIONAL:
            schema.setdefault("required", []).append(place.name)
    return tools


def _words(paddings: int) -> str:
    return f"Say{PADDING * paddings} it"


def _references(present: Sequence[Place], padded: Collection[Place]) -> Json:
    """A route may keep `$defs` and lose each `$ref`, so one padding is a long name to point to."""
    # The long name's own padding shows where a renderer inlines references.
    pads = {"P": 3 if REF_TARGET in padded else 0, LONG_NAME: 1 if REF_POINTER in present else 0}
    if REF_TARGET in padded and REF_POINTER in padded:
        pads = {"P": 0, LONG_NAME: 5}
    target = LONG_NAME if REF_POINTER in padded else "P"
    uses = {f"p{n}": _to(target) for n in range(USES)}
    definitions = {name: _holding(_words(count)) for name, count in pads.items()}
    return {**_object(**uses), "required": list(uses), "$defs": definitions}


def keyword_tool(keywords: Json, name: str, others: Json) -> Tool:
    schema = _object(**{f"p{n}": {**_STRING, **keywords} for n in range(6)} | others)
    return Tool(name, "Set a value.", {**schema, "required": list(schema["properties"])})
