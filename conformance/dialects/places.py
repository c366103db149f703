"""Places in a request's body, written as `tools.21.input_schema`."""

import re
from typing import Any

from conformance.dialects.wire import dig, string

# As errors write one: `tools.21.name`, `tools[21].name`, `tools/21` or `('tools', 21, 'name')`.
_WRITTEN = re.compile(r"""[a-zA-Z_]+(?:(?:\]?[./[]|["'], ?["']?|(?<=\d), ?["'])[\w$-]+)+""")
_NAMES = (("name",), ("function", "name"), ("toolSpec", "name"), ("tool", "name"))


def camel_case(key: str) -> str:
    """Google takes a field's name in either case."""
    return re.sub("_(.)", lambda found: found[1].upper(), key) if "_" in key else key


def keys_of(place: str) -> list[str | int]:
    return [int(key) if re.fullmatch("[0-9]{1,9}", key) else key for key in place.split(".")]


def value_at(body: Any, place: str) -> Any:
    return dig(body, *keys_of(place))


def place_in(message: str, body: Any) -> str | None:
    """The place that an error points at, as far as the body has it."""
    for written in _WRITTEN.findall(message):
        held: list[str] = []
        for key in re.findall(r"[\w$-]+", written):
            # An error may add keys of its own, such as the `custom` of `tools.0.custom.name`.
            spellings = (
                k
                for k in (key, camel_case(key))
                if value_at(body, ".".join([*held, k])) is not None
            )
            held += list(spellings)[:1]
        if any(map(str.isdigit, held)):
            return ".".join(held)
    return None


def tool_at(body: Any, place: str) -> str | None:
    """The name of the innermost tool or call that holds a place; for a built-in tool, its type."""
    keys = keys_of(place)
    listed = [dig(body, *keys[: n + 1]) for n, key in enumerate(keys) if isinstance(key, int)]
    names = [dig(entry, *name) for entry in reversed(listed) for name in _NAMES]
    if keys[0] == "tools":
        names += [dig(entry, "type") for entry in listed[:1]]
    return next(filter(None, map(string, names)), None)
