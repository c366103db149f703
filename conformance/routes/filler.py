"""Adds a route's `filler` to scripted assistant turns, for providers that want fields in them.

Kimi, for example, refuses an assistant message that has no `reasoning_content`.
"""

import json
from collections.abc import Mapping
from dataclasses import replace

from conformance.core.projection import Item, Projection, RealTurn
from conformance.core.tools import Json

_REAL = "\0real"  # marks the entries of a real reply on their way through the encoder
_CALL_TYPES = ("tool_use", "function_call", "function")  # Messages, Responses, Chat


def mark_real_turns(projection: Projection) -> Projection:
    return replace(projection, items=tuple(map(_marked, projection.items)))


def fill(history: list[Json], filler: Mapping[str, Json]) -> None:
    """Changes the encoded `history` of a marked projection in place, and takes the marks off."""
    for entry in history:
        if entry.pop(_REAL, False):
            continue
        if entry.get("role") == "assistant":
            _add_missing(entry, filler.get("message", {}))
        content = entry.get("tool_calls") or entry.get("content")
        for part in [entry, *(content if isinstance(content, list) else [])]:
            if part.get("type") in _CALL_TYPES:
                _add_missing(part, filler.get("call", {}))


def _marked(item: Item) -> Item:
    if not isinstance(item, RealTurn):
        return item
    return replace(
        item, turn=json.dumps([entry | {_REAL: True} for entry in json.loads(item.turn)])
    )


def _add_missing(target: Json, fields: Json) -> None:
    for key, value in fields.items():
        if key not in target:
            target[key] = value
        elif isinstance(target[key], dict) and isinstance(value, dict):
            _add_missing(target[key], value)
