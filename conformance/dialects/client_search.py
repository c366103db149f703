"""A tool search that the client runs is a function to the model, and on Messages it is one.

Responses has types of its own for the tool and its calls, which a reader keeps as they are.
"""

import json
import re
from dataclasses import replace

from conformance.core.catalog import SEARCH_TOOL
from conformance.core.modes import Mode
from conformance.core.tools import Json, Tool
from conformance.dialects.parsed import Addition, Called, Event, Opaque, ParsedRequest
from conformance.dialects.wire import dig, parse_json, string

_SEARCH_NAME = re.compile(r"tool.?search|search.?tools?", re.I)


def search_tool(request: ParsedRequest) -> Tool | None:
    """The client's own. As a function it has no type to tell it by, so its name must."""
    for tool in with_search_as_function(request).visible:
        if _SEARCH_NAME.fullmatch(tool.name) and dig(tool.input_schema, "properties", "query"):
            return tool
    return None


def only_searches(request: ParsedRequest) -> bool:
    """Whatever it defers or adds is a tool search's doing. That is no delta, so needs no mode."""
    found = [isinstance(change, Addition) and change.is_found for change in request.changes]
    searches = bool(found or (request.deferred and search_tool(request)))
    return searches and all(found) and request.needs is Mode.ADDITION_ONLY


def has_client_search(request: ParsedRequest) -> bool:
    return any(_of_the_client(each, "tool_search") for each in request.built_ins)


def with_search_as_function(request: ParsedRequest) -> ParsedRequest:
    """The request as a model sees it, and as a gateway must put it to any other dialect."""
    searches = {e: of for e in request.built_ins if (of := _of_the_client(e, "tool_search"))}
    return replace(
        request,
        tools=(*request.tools, *map(_as_tool, searches.values())),
        built_ins=tuple(each for each in request.built_ins if each not in searches),
        events=tuple(map(_as_call, request.events)),
        searchable=request.searchable and not searches,
    )


def _as_tool(entry: Json) -> Tool:
    schema = entry.get("parameters")
    described = Tool(SEARCH_TOOL.name, string(entry.get("description")))
    return replace(described, input_schema=schema) if isinstance(schema, dict) else described


def _as_call(event: Event) -> Event:
    if call := _of_the_client(event, "tool_search_call"):
        arguments = json.dumps(call.get("arguments"))
        return Called(SEARCH_TOOL.name, string(call.get("call_id")), arguments)
    return event


def _of_the_client(event: Event, kind: str) -> Json | None:
    fields = parse_json(event.content) if isinstance(event, Opaque) and event.kind == kind else None
    return fields if dig(fields, "execution") == "client" else None
