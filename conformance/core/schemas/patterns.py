"""A string that a schema's `pattern` matches.

The pattern is read but never run, since one from a user's tool could take for ever.
"""

import re
import string
from collections.abc import Callable
from re import _parser  # type: ignore[attr-defined]
from typing import Any

MAX_LENGTH = 10_000

_CHARACTERS = string.ascii_letters + string.digits + string.punctuation + " "
_CATEGORIES: dict[str, Callable[[str], bool]] = {
    "DIGIT": str.isdigit,
    "SPACE": str.isspace,
    "WORD": lambda c: c.isalnum() or c == "_",
}


def example_of(pattern: str, repeats: int = 1) -> str | None:
    """Takes each first alternative, repeats as near `repeats` times as allowed, and ignores
    lookarounds. None if Python cannot read the pattern, or if the string would be huge."""
    try:
        return _sequence(_parser.parse(pattern), repeats)
    except (re.error, RecursionError, OverflowError):
        return None


def _sequence(parts: Any, repeats: int) -> str:
    return "".join(_part(str(kind), value, repeats) for kind, value in parts)


def _part(kind: str, value: Any, repeats: int) -> str:
    match kind:
        case "LITERAL":
            return chr(value)
        case "ANY":
            return "a"
        case "NOT_LITERAL":
            return "b" if chr(value) == "a" else "a"
        case "IN":
            return _member([(str(name), member) for name, member in value])
        case "BRANCH":
            return _sequence(value[1][0], repeats)
        case "SUBPATTERN":
            return _sequence(value[-1], repeats)
        case "MAX_REPEAT" | "MIN_REPEAT":
            least, most, parts = value
            text, count = _sequence(parts, repeats), min(max(least, repeats), most)
            if len(text) * count > MAX_LENGTH:
                raise OverflowError
            return str(text * count)
    return ""


def _member(members: list[tuple[str, Any]]) -> str:
    """A character of a class such as `[a-f\\d]`."""
    kind, first = members[0]
    if kind in ("LITERAL", "RANGE"):
        return chr(first if kind == "LITERAL" else first[0])
    negated = kind == "NEGATE"
    return next((c for c in _CHARACTERS if any(_holds(*m, c) for m in members) != negated), "")


def _holds(kind: str, value: Any, character: str) -> bool:
    if kind == "CATEGORY":  # such as CATEGORY_NOT_DIGIT
        words = str(value).split("_")
        return _CATEGORIES[words[-1]](character) != ("NOT" in words)
    if kind == "RANGE":
        return bool(value[0] <= ord(character) <= value[1])
    return kind == "LITERAL" and value == ord(character)
