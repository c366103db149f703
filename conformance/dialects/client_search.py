"""A tool search that the client runs is a function to the model, and on Messages it is one.

Responses has types of its own for the tool and its calls, which a reader keeps as they are.
"""

import json
from dataclasses import replace

from conformance.core.catalog import SEARCH_TOOL
from conformance.core.tools import Json, Tool
from conformance.dialects.parsed import Called, Event, Opaque, ParsedRequest
from conformance.dialects.wire import dig, parse_json, string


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
