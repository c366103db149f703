"""A tool inventory: an MCP `tools/list` result, or an Anthropic or OpenAI `tools` array."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from conformance.core.tools import Tool
from conformance.dialects.wire import dig
from conformance.files.documents import load
from conformance.files.validation import error_at

_LISTS: tuple[tuple[str, ...], ...] = (("result", "tools"), ("tools",), ())
_SCHEMA_KEYS = ("inputSchema", "input_schema", "parameters")
_NOT_OPTIONS = {"name", "description", "type", "function", "cache_control", *_SCHEMA_KEYS}


@dataclass(frozen=True)
class Definition:
    tool: Tool
    options: Mapping[str, Any]  # the other fields that reach a route, such as `strict`
    built_in: bool  # the provider's own, so that it has no schema

    @property
    def cached(self) -> Tool:
        """A tool that differs whenever a cache would see this definition differ."""
        return replace(self.tool, description=json.dumps([self.tool.description, self.options]))


def load_inventory(path: Path) -> tuple[Definition, ...]:
    document = load(path)
    place = next((keys for keys in _LISTS if isinstance(dig(document, *keys), list)), None)
    if place is None:
        problem = "holds no tools. Give an MCP `tools/list` result, or a `tools` array."
        raise error_at(path, [], problem)
    if dig(document, *place[:-1], "nextCursor"):
        problem = "this is one page of several. Join the pages' tools into one list."
        raise error_at(path, [*place[:-1], "nextCursor"], problem)
    entries = enumerate(dig(document, *place))
    return tuple(_definition(entry, path, [*place, index]) for index, entry in entries)


def _definition(entry: Any, path: Path, place: list[str | int]) -> Definition:
    if not isinstance(entry, dict):
        raise error_at(path, place, "a tool must be a mapping.")
    kind, nested = entry.get("type"), entry.get("function")
    fields = {**entry, **nested} if isinstance(nested, dict) else dict(entry)
    key = next((key for key in _SCHEMA_KEYS if fields.get(key) is not None), None)
    built_in = kind not in (None, "function") and key is None
    # Only OpenAI's functions may go without a schema.
    schema = fields[key] if key else {"type": "object"} if kind == "function" else {}
    name: Any = fields.get("name", kind if built_in else None)
    description = "" if fields.get("description") is None else fields["description"]
    for value, wanted, problem in (
        (name, str, "a tool needs a `name`, as text."),
        (description, str, "`description` must be text."),
        (schema, dict, f"`{key}` must be a mapping."),
    ):
        if not isinstance(value, wanted):
            raise error_at(path, place, problem)
    # The other fields of an MCP tool are for the client, and never reach a route.
    others = () if key == "inputSchema" else sorted(fields.keys() - _NOT_OPTIONS)
    options = {other: fields[other] for other in others if fields[other] is not None}
    tool = Tool(name, description, schema)
    return Definition(tool, {**options, "type": kind} if built_in else options, built_in)
