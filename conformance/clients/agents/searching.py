"""How the scripted model reaches our tools, if an agent hides them behind a search tool. Pure.

Most agents offer a tool once it is found. Some only describe it in the search's result, and have a
dispatcher: one tool of their own that calls any other by name.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from conformance.clients.agents.marks import SERVER, our_name, our_tools, result_mark
from conformance.core.schemas.syntax import as_mapping
from conformance.core.tools import Tool
from conformance.dialects.client_search import (
    has_client_search,
    search_tool,
    with_search_as_function,
)
from conformance.dialects.parsed import Called, Event, ParsedRequest, Said
from conformance.dialects.reply import ToolCall
from conformance.dialects.wire import dig, parse_json

_DISPATCHER = re.compile(r"tool.?call|call.?tool", re.I)
_LIMIT = re.compile(r"limit|max.?results", re.I)
_MOST_RESULTS = 1000
_SCHEMA_KEYS = ("parameters", "parametersJsonSchema", "input_schema", "inputSchema")


@dataclass(frozen=True)
class Reach:
    """What the model can do with one request, which comes after that many `calls` of our tools."""

    parsed: ParsedRequest
    calls: int

    @cached_property
    def tools(self) -> list[tuple[str, Tool]]:
        """Ours that it can call: each one's name in our list, and what the agent sent."""
        return [*our_tools(self.parsed), *self._dispatched.items()]

    @cached_property
    def search(self) -> Tool | None:
        return None if self.parsed.tools_off else search_tool(self.parsed)

    @cached_property
    def queries(self) -> list[object]:
        """What it has searched for since its last call."""
        name = self.search and self.search.name
        searches = (e for e in self._since_call if isinstance(e, Called) and e.name == name)
        return [dig(parse_json(each.arguments), "query") for each in searches]

    def searches_for(self, names: Iterable[str]) -> tuple[ToolCall, ...]:
        """First for our server, and then by name, in case that gave too many results.

        Like a model, it has no reason to search again for a tool that it can call.
        """
        missing = [name for name in names if name not in dict(self.tools)]
        if not (self.search and missing):
            return ()
        queries = [q for q in (missing if self.queries else [SERVER]) if q not in self.queries]
        limits = {
            key: dig(schema, "maximum") or _MOST_RESULTS
            for key, schema in as_mapping(self.search.input_schema.get("properties")).items()
            if _LIMIT.fullmatch(key) and not self.queries
        }
        return tuple(
            self._call(self.search, {"query": query, **limits})
            for query in queries[: None if self.parsed.choice.parallel else 1]
        )

    def call_of(self, name: str, arguments: object) -> ToolCall:
        tool = dict(self.tools)[name]
        if self._dispatcher and name in self._dispatched:
            return self._call(self._dispatcher, {"name": tool.name, "arguments": arguments})
        return self._call(tool, arguments)

    def _call(self, tool: Tool, arguments: object) -> ToolCall:
        return ToolCall(
            tool.name,
            json.dumps(arguments),
            namespace=self.parsed.namespaces.get(tool.name),
            is_search=tool is self.search and has_client_search(self.parsed),
        )

    @cached_property
    def _since_call(self) -> tuple[Event, ...]:
        events, mark = with_search_as_function(self.parsed).events, result_mark(self.calls)
        results = (n for n, e in enumerate(events) if isinstance(e, Said) and mark in e.text)
        return events[next(results, 0) :]

    @cached_property
    def _dispatcher(self) -> Tool | None:
        for tool in self.parsed.offered.values() if self.search else ():
            takes = as_mapping(tool.input_schema.get("properties")).keys()
            if _DISPATCHER.search(tool.name) and {"name", "arguments"} <= takes:
                return None if our_name(tool) else tool
        return None

    @cached_property
    def _dispatched(self) -> dict[str, Tool]:
        """An older result is only text, which offers nothing: the newest searches count."""
        offered = dict(our_tools(self.parsed))
        results = (e.text for e in self._since_call if isinstance(e, Said) and e.role == "tool")
        found = (tool for text in results if self._dispatcher for tool in _described(text))
        return {name: t for t in found if (name := our_name(t)) and name not in offered}


def _described(text: str) -> Iterator[Tool]:
    """Each definition that stands in `text` as JSON."""
    for start in re.finditer(r'\{\s*"', text):
        with suppress(ValueError, RecursionError):
            match fields := json.JSONDecoder().raw_decode(text, start.start())[0]:
                case {"name": str(name), "description": str(description)}:
                    schema = next(filter(None, map(fields.get, _SCHEMA_KEYS)), None)
                    yield Tool(name, description, dict(as_mapping(schema)))
