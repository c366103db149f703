"""Makes up tools like those that pydantic, zod and hand-written MCP servers publish.

They keep to what every provider documents as valid. So there is no `$schema`, `const`, `oneOf`,
type list or recursion, nothing stands beside a `$ref`, and every object has `properties`.
In each list of options the plainest comes first, which is the way that Hypothesis shrinks.
"""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from conformance.core.catalog import long_description, long_name
from conformance.core.tools import Json, Tool

T = TypeVar("T")


class Pick(Protocol):
    """Chooses one of the options."""

    def __call__(self, options: Sequence[T], /) -> T: ...


_VERBS = ("get", "list", "find", "edit", "send", "move", "sync", "tag")
_NOUNS = ("file", "note", "task", "page", "user", "event", "order", "chart")
_ACTIONS = tuple((verb, noun) for noun in _NOUNS for verb in _VERBS)
# `type` and `description` are also keywords, which trips code that strips keywords by name.
_PROPERTIES = ("id", "path", "query", "mode", "page_size", "dryRun", "title", "type", "description")
_NOTES = (
    *[None] * 10,
    "What to use.",
    "As the user gave it.",
    'Such as "a\\b".\nNot <c>.',
    "原文 🌐",
)
_ENDINGS = (*[""] * 9, " Returns JSON.", "\n\nUse `id` if known.", " Übersetzt · 翻译 🌐")

_SCALARS: tuple[Json, ...] = (
    *[{"type": "string"}] * 4,
    {"type": "integer"},
    {"type": "boolean"},
    {"type": "boolean", "default": False},
    {"type": "string", "enum": ["open", "closed"]},
    {"type": "string", "enum": ["中文", "français"]},
    {"type": "integer", "minimum": 1, "maximum": 50},
    {"type": "number", "minimum": 0, "maximum": 1},
    {"type": "string", "minLength": 1, "maxLength": 40},
    {"type": "string", "format": "date-time"},
    {"type": "string", "pattern": "^[a-z]+$"},
)
_KINDS = (*["scalar"] * 11, "array", "array", "object", "object", "union", "optional", "ref")
_MAX_DEPTH = 3


def one_in(count: int, pick: Pick) -> bool:
    return pick(range(count)) == count - 1


def draw_tool(pick: Pick, name_length: int, taken: Sequence[str] = ()) -> Tool:
    """A tool whose name is not in `taken`."""
    verb, noun = pick(_ACTIONS)
    description = f"{verb.title()} the {noun}.{pick(_ENDINGS)}"
    if one_in(80, pick):
        description = long_description(description)
    return Tool(_name(pick, verb, noun, name_length, taken), description, draw_schema(pick))


def draw_name(pick: Pick, name_length: int, taken: Sequence[str]) -> str:
    return _name(pick, *pick(_ACTIONS), name_length, taken)


def draw_schema(pick: Pick) -> Json:
    writer = _Writer(pick, pick(("by hand", "by hand", "zod", "pydantic")))
    root = writer.object(pick((1, 1, 1, 1, 1, 2, 2, 3, 0)), depth=0)
    return {**root, "$defs": writer.definitions} if writer.definitions else root


def _name(pick: Pick, verb: str, noun: str, length: int, taken: Sequence[str]) -> str:
    """One in four is a twin of a taken name, which a careless route would merge with it."""
    plain = f"{verb}_{noun}"
    styles = [plain, f"{verb}-{noun}", verb + noun.title(), f"mcp__app__{plain}"[:length]]
    name = pick((*styles, *styles, long_name(length, f"_{plain}")))
    if taken and one_in(4, pick):
        name = pick(_twins(pick(taken)))
    numbered = (f"{name[: length - len(str(n))]}{n}" for n in range(2, len(taken) + 3))
    return next(free for free in (name, *numbered) if free not in taken)


def _twins(name: str) -> list[str]:
    by_case = name[0].swapcase() + name[1:]
    by_dash = name.translate(str.maketrans("-_", "_-"))
    by_ending = name[:-1] + "z"
    return [twin for twin in (by_case, by_dash, by_ending) if twin != name]


class _Writer:
    """Writes one schema in one style: zod closes its objects, and pydantic adds titles."""

    def __init__(self, pick: Pick, style: str) -> None:
        self._pick, self._style = pick, style
        self.definitions: Json = {}

    def object(self, size: int, depth: int) -> Json:
        left = list(_PROPERTIES)
        names = [left.pop(self._pick(range(len(left)))) for _ in range(size)]
        schema: Json = {
            "type": "object",
            "properties": {n: self._property(n, depth) for n in names},
        }
        if required := names[: self._pick((1, 0, size))]:
            schema["required"] = required
        return {**schema, "additionalProperties": False} if self._style == "zod" else schema

    def _property(self, name: str, depth: int) -> Json:
        schema = self._value(depth)
        if "$ref" in schema:
            return schema
        if note := self._pick(_NOTES):
            schema["description"] = note
        if self._style == "pydantic":  # which sorts its keywords
            return dict(sorted({**schema, "title": name.replace("_", " ").title()}.items()))
        return schema

    def _value(self, depth: int) -> Json:
        match self._pick(_KINDS) if depth < _MAX_DEPTH else "scalar":
            case "array":
                bounds = self._pick(({}, {}, {"minItems": 1, "maxItems": 5}))
                return {"type": "array", "items": self._value(depth + 1), **bounds}
            case "object":
                return self._inner_object(depth)
            case "union":
                other = self._inner_object(depth) if one_in(2, self._pick) else {"type": "integer"}
                return {"anyOf": [{"type": "string"}, other]}
            case "optional":
                return {"anyOf": [dict(self._pick(_SCALARS)), {"type": "null"}], "default": None}
            case "ref":
                if not self.definitions:  # later ones share it
                    self.definitions["Item"] = self._inner_object(_MAX_DEPTH)
                return {"$ref": "#/$defs/Item"}
        return dict(self._pick(_SCALARS))

    def _inner_object(self, depth: int) -> Json:
        return self.object(self._pick((1, 1, 1, 2)), depth + 1)
