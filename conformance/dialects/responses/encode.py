import json
from collections.abc import Iterator
from itertools import groupby

from conformance.core.catalog import SEARCH_QUERY
from conformance.core.modes import Mode
from conformance.core.projection import (
    CHOICES,
    AssistantText,
    Delta,
    Item,
    Projection,
    PromptUpdate,
    RealTurn,
    ToolUse,
    UserText,
)
from conformance.core.tools import Json, Tool, by_name
from conformance.dialects.entries import Entries, text_or_parts
from conformance.dialects.openai import function

_NAMESPACE = "mcp__found"  # Codex puts the tools of each MCP server in one


class Items(Entries):
    def message(self, role: str, text: str) -> Json:
        return {"type": "message", **super().message(role, text)}  # llama-server needs the type

    def speaker(self, entry: Json) -> object:
        return "tool" if entry.get("type") == "function_call_output" else entry.get("role")

    def calls(self, entry: Json) -> list[Json]:
        return [entry] if entry.get("type") == "function_call" else []


def encode(projection: Projection) -> tuple[dict[str, str], Json]:
    body: Json = {"instructions": "\n\n".join([projection.system, *projection.more_system])}
    if projection.baseline or projection.keeps_empty_list:
        body["tools"] = list(map(_tool, projection.baseline))
    if projection.search:
        body["tools"] = [*body.get("tools", ()), *_searchable(projection.search, projection)]
    body |= {"input": list(_input(projection)), "store": False}
    if choice := projection.choice:
        named = {"type": "function", "name": choice}
        body["tool_choice"] = choice if choice in CHOICES else named
    if projection.stream:
        body["stream"] = True
    return {}, body


def _input(projection: Projection) -> Iterator[Json]:
    updates = projection.mode is Mode.IN_HISTORY
    namespaces = {tool.name: _NAMESPACE for tool in projection.found}
    for item in _merged(projection) if updates else projection.items:
        match item:
            case UserText(text, more):
                yield {"type": "message", "role": "user", "content": _parts(text, *more)}
            case PromptUpdate(text):
                yield {"type": "message", "role": "developer", "content": _parts(text)}
            case AssistantText(text):
                yield {"type": "message", "role": "assistant", "content": text}
            case ToolUse(call_id, found=found) if found:
                yield from _search(call_id, item.arguments, found)
            case ToolUse(said=said, calls=calls):
                if said:
                    yield {"type": "message", "role": "assistant", "content": said}
                yield from (_call(call, namespaces.get(call.name)) for call in calls)
                yield from (_result(call.id, call) for call in calls)
            case RealTurn():
                yield from _answered(item)
            case Delta(added, removed) if updates:
                add = [{"definition": _tool(tool)} for tool in added]
                remove = [{"type": "function", "name": tool.name} for tool in removed]
                tools = {key: some for key, some in (("add", add), ("remove", remove)) if some}
                yield {"type": "configuration_update", "tools": tools}
            case Delta(added):
                namespaces |= {tool.name: tool.name for tool in added}
                listed = list(map(_tool, added))
                yield {"type": "additional_tools", "role": "developer", "tools": listed}


def _merged(projection: Projection) -> Iterator[Item]:
    """Two updates in a row are refused, so each run of deltas becomes its net change."""
    offered = by_name(projection.baseline)
    for is_delta, run in groupby(projection.items, key=lambda item: isinstance(item, Delta)):
        if not is_delta:
            yield from run
            continue
        before, named = dict(offered), dict[str, Tool]()
        for delta in run:
            assert isinstance(delta, Delta)
            offered |= by_name(delta.added)
            for tool in delta.removed:
                # Naming a tool that was never offered is deliberate, so it stays.
                if offered.pop(tool.name, None) is None or tool.name in before:
                    named[tool.name] = tool
        added = tuple(tool for name, tool in offered.items() if before.get(name) != tool)
        removed = tuple(tool for name, tool in named.items() if name not in offered)
        if added or removed:
            yield Delta(added, removed)


def _call(call: ToolUse, namespace: str | None) -> Json:
    item = {"type": "function_call", "call_id": call.id, "name": call.name}
    return item | {"arguments": call.arguments} | ({"namespace": namespace} if namespace else {})


def _answered(real: RealTurn) -> Iterator[Json]:
    """The first search in the reply finds the tools. If it has none, a scripted one does."""
    turn, found = json.loads(real.turn), real.found
    searches = [item.get("call_id") for item in turn if item.get("type") == "tool_search_call"]
    yield from turn
    for call_id in real.call_ids:
        if call_id in searches:
            yield _search_output(call_id, found)
            found = ()
        else:
            yield _result(call_id, real)
    if found:
        yield from _search(f"find_{found[0].name}", SEARCH_QUERY, found)


def _searchable(search: Tool, projection: Projection) -> Iterator[Json]:
    """A found tool is defined by the search's output, so only the others are deferred."""
    described = {"description": search.description, "parameters": function(search)["parameters"]}
    yield {"type": "tool_search", "execution": "client", **described}
    yield from (_deferred(tool) for tool in projection.late if tool not in projection.found)


def _search(call_id: str, arguments: str, found: tuple[Tool, ...]) -> Iterator[Json]:
    yield _search_item("tool_search_call", call_id, arguments=json.loads(arguments))
    yield _search_output(call_id, found)


def _search_output(call_id: str, found: tuple[Tool, ...]) -> Json:
    held = {"name": _NAMESPACE, "description": "More tools.", "tools": list(map(_deferred, found))}
    tools = [{"type": "namespace", **held}] if found else []
    return _search_item("tool_search_output", call_id, tools=tools)


def _search_item(kind: str, call_id: str, **fields: object) -> Json:
    return {"type": kind, "call_id": call_id, "execution": "client", "status": "completed"} | fields


def _deferred(tool: Tool) -> Json:
    return {**_tool(tool), "defer_loading": True}


def _result(call_id: str, call: ToolUse | RealTurn) -> Json:
    output = text_or_parts(call.result, call.more_result, "input_text")
    return {"type": "function_call_output", "call_id": call_id, "output": output}


def _parts(*texts: str) -> list[Json]:
    return [{"type": "input_text", "text": text} for text in texts]


def _tool(tool: Tool) -> Json:
    # Left out, `strict` is on, and the provider may rewrite the schema.
    return {"type": "function", **function(tool), "strict": tool.is_strict}
