"""How one tool set differs from another."""

import json
import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from conformance.core.tools import Tool, by_name

_ALIKE = 0.7  # the share of words in common; `get_user` and `delete_user` stay below it
_MOST_PAIRS = 40_000  # beyond this, only exact likenesses are looked for


@dataclass(frozen=True)
class ToolSetChange:
    added: tuple[Tool, ...]
    removed: tuple[Tool, ...]
    changed: tuple[tuple[Tool, Tool], ...]  # before and after, under one name

    @classmethod
    def of(cls, before: Iterable[Tool], after: Iterable[Tool]) -> "ToolSetChange":
        old, new = by_name(before), by_name(after)
        return cls(
            tuple(tool for name, tool in new.items() if name not in old),
            tuple(tool for name, tool in old.items() if name not in new),
            tuple((old[name], tool) for name, tool in new.items() if old.get(name, tool) != tool),
        )

    def renames(self) -> dict[str, str]:
        """Old name to new, for each removed tool that an added one resembles."""
        renames: dict[str, str] = {}
        taken: set[str] = set()
        for old, new in self._resemblances():
            if old not in renames and new not in taken:
                renames[old] = new
                taken.add(new)
        return renames

    def _resemblances(self) -> Iterator[tuple[str, str]]:
        """Pairs of a removed and an added name, the most alike first."""
        for likeness in _LIKENESSES:
            twins: dict[Hashable, list[str]] = {}
            for tool in reversed(self.added):
                twins.setdefault(likeness(tool), []).append(tool.name)
            for tool in self.removed:
                if (key := likeness(tool)) and twins.get(key):
                    yield tool.name, twins[key].pop()
        if len(self.removed) * len(self.added) <= _MOST_PAIRS:
            words = {tool.name: _words(tool) for tool in (*self.removed, *self.added)}
            shares = {
                (old, new): len(words[old] & words[new]) / (len(words[old] | words[new]) or 1)
                for old, new in product(by_name(self.removed), by_name(self.added))
            }
            alike = (pair for pair, share in shares.items() if share >= _ALIKE)
            yield from sorted(alike, key=lambda pair: -shares[pair])


# Two tools are taken for one, renamed, if either of these gives both the same value.
_LIKENESSES: tuple[Callable[[Tool], Hashable], ...] = (
    lambda tool: re.sub(r"[\W_]", "", tool.name.lower()),
    lambda tool: tool.description and (tool.description, tool.schema_text),
)


def _words(tool: Tool) -> set[str]:
    properties = tool.input_schema.get("properties")
    parameters = properties if isinstance(properties, dict) else ()
    return set(re.findall(r"[^\W_]+", " ".join([tool.name, tool.description, *parameters]).lower()))


def edits(before: Tool, after: Tool) -> Iterator[str]:
    """Which parts of a definition changed."""
    if before.description != after.description:
        yield "description"
    if before.schema_text != after.schema_text:
        sorted_texts = {json.dumps(tool.input_schema, sort_keys=True) for tool in (before, after)}
        yield "schema" if len(sorted_texts) > 1 else "schema key order"
