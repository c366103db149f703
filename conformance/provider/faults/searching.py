"""Faults that only a tool search meets."""

from collections.abc import Callable
from dataclasses import replace

from conformance.core.tools import Json
from conformance.dialects.parsed import Addition, ParsedRequest
from conformance.dialects.reply import Completion, ToolCall
from conformance.dialects.wire import Request, dig, objects
from conformance.provider.faults.hooks import Context, Fault, Memory, each_message


def _without_bare_references(message: Json) -> Json:
    def is_bare(block: Json) -> bool:
        return {part.get("type") for part in objects(block.get("content"))} == {"tool_reference"}

    blocks = objects(message.get("content"))
    return {**message, "content": [b for b in blocks if not is_bare(b)]} if blocks else message


def _without_search_types(*keys: str) -> Callable[[Request], Request]:
    def rewrite(request: Request) -> Request:
        kept = {
            key: [each for each in entries if not str(dig(each, "type")).startswith("tool_search")]
            for key in keys
            if isinstance(entries := dig(request.body, key), list)
        }
        return request.with_body(request.body | kept) if kept else request

    return rewrite


def _without_namespaces(item: Json) -> Json:
    if item.get("type") != "tool_search_output":
        return item
    return {**item, "tools": [t for t in objects(item.get("tools")) if t.get("type") == "function"]}


def _mark_last_tool(request: Request) -> Request:
    if not dig(request.body, "tools", -1, "input_schema"):
        return request
    *others, last = request.body["tools"]
    marked = {**last, "cache_control": {"type": "ephemeral"}}
    return request.with_body({**request.body, "tools": [*others, marked]})


def _ignore_found(reading: ParsedRequest, _: Memory) -> ParsedRequest:
    events = (e for e in reading.events if not (isinstance(e, Addition) and e.is_found))
    return replace(reading, events=tuple(events))


def _searches_as_functions(said: Completion, _: Context) -> Completion:
    return replace(said, calls=tuple(replace(call, is_search=False) for call in said.calls))


def _flatten_names(said: Completion, context: Context) -> Completion:
    def flat(call: ToolCall) -> ToolCall:
        if call.name not in context.sent.namespaces:
            return call
        return replace(call, name=f"{call.namespace}__{call.name}", namespace=None)

    return replace(said, calls=tuple(map(flat, said.calls)))


FAULTS = {
    "search-results-dropped": Fault(
        "Messages: a result that holds only `tool_reference` blocks is dropped, which leaves its "
        "call unanswered.",
        rewrite=each_message(_without_bare_references),
    ),
    "deferred-tool-cache-marked": Fault(
        "Messages: the last tool gets a `cache_control`, even if it is deferred.",
        rewrite=_mark_last_tool,
    ),
    "found-tools-ignored": Fault(
        "A search is taken, but the tools that it finds stay hidden.", distort=_ignore_found
    ),
    "search-dropped": Fault(
        "Responses: the `tool_search` tool and its items are dropped.",
        rewrite=_without_search_types("tools", "input"),
    ),
    "search-tool-dropped": Fault(
        "Responses: the `tool_search` tool is dropped, but its items arrive.",
        rewrite=_without_search_types("tools"),
    ),
    "found-namespaces-dropped": Fault(
        "Responses: found tools are lost if a `namespace` holds them.",
        rewrite=each_message(_without_namespaces),
    ),
    "search-calls-as-functions": Fault(
        "Responses: the model's search comes back as a `function_call`.",
        garble=_searches_as_functions,
    ),
    "found-names-flattened": Fault(
        "Responses: a found tool's call comes back with its namespace joined to its name.",
        garble=_flatten_names,
    ),
}
