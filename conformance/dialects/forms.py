"""Other valid ways to write a request than our own. Real agents use them all."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from conformance.core.projection import Edit
from conformance.core.tools import Json


@dataclass(frozen=True)
class Forms:
    """Fault ids hold the names of these edits. Those of one table can all be made at once."""

    options: Mapping[str, Edit] = field(default_factory=dict)  # of a body that lists a tool
    # Each keeps every text of a body that lists four tools, so the model must still see them all.
    spellings: Mapping[str, Edit] = field(default_factory=dict)
    # Spellings that some provider's own API refuses. A route may too, but not take and lose one.
    optional: tuple[str, ...] = ()
    thinking: tuple[Json, ...] = ()  # fields that turn it on; a model may take only one set
    stores: bool = False  # a request may name a stored reply in place of its history
    # Adds a PNG, given in base64, to the last result; or else to the user's words after it.
    attach: Callable[[str, bool, Json], None] | None = None


def setting(fields: Json) -> Edit:
    return lambda body: body.update(fields)


def of_each(entries: Callable[[Json], Iterable[Json]], edit: Edit) -> Edit:
    """Edits each of these entries of a body."""
    return lambda body: list(map(edit, entries(body)))


def reverse_runs(entries: list[Json], is_result: Callable[[Json], bool]) -> None:
    """Calls that were made at once may finish in any order."""
    runs = ((result, list(run)) for result, run in groupby(entries, is_result))
    entries[:] = [entry for result, run in runs for entry in (run[::-1] if result else run)]


def name_like_built_ins(definitions: Sequence[Json]) -> None:
    """A gateway may take such a function for a tool of its own."""
    for definition, name in zip(definitions[1:], ("shell", "web_search", "web_fetch"), strict=True):
        definition["name"] = name


def make_strict(definition: Json, schema: str) -> None:
    definition["strict"] = True
    definition[schema]["additionalProperties"] = False


def as_one_part(entry: Json, key: str, kind: str, **more: object) -> None:
    if isinstance(entry.get(key), str) and entry[key]:
        entry[key] = [{"type": kind, "text": entry[key], **more}]


def as_bare_string(message: Json) -> None:
    match message.get("content"):
        case [{"text": str(text)}]:
            message["content"] = text
