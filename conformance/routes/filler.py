"""Adds a route's `filler` to scripted assistant turns, for providers that want fields in them.

Kimi, for example, refuses an assistant message that has no `reasoning_content`.
"""

import json
from collections.abc import Mapping
from dataclasses import replace

from conformance.core.projection import Item, Projection, RealTurn
from conformance.core.tools import Json
from conformance.dialects.dialect import Dialect
from conformance.dialects.editing import each_entry
from conformance.dialects.wire import Request

_REAL = "\0real"  # marks the entries of a real reply on their way through the encoder


def mark_real_turns(projection: Projection) -> Projection:
    return replace(projection, items=tuple(map(_marked, projection.items)))


def filled(dialect: Dialect, request: Request, filler: Mapping[str, Json]) -> Request:
    """`request` is of a marked projection. The marks come off."""

    def fill(entry: Json) -> Json:
        if not entry.pop(_REAL, False):
            if dialect.entries.speaker(entry) == "assistant":
                _add_missing(entry, filler.get("message", {}))
            for call in dialect.entries.calls(entry):
                _add_missing(call, filler.get("call", {}))
        return entry

    return each_entry(dialect, request, fill)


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
