import json
from collections.abc import Iterator
from dataclasses import replace

from conformance.core.projection import (
    AssistantText,
    Delta,
    Item,
    Projection,
    PromptUpdate,
    RealTurn,
    ToolUse,
    UserText,
)
from conformance.core.tools import Json, Tool
from conformance.dialects.entries import joined, text_or_parts

VERSION = "2023-06-01"
BETA = "mid-conversation-tool-changes-2026-07-01"
INLINE_BETA = "inline-tools-2026-09-15"
_CHOICES = {"auto": "auto", "none": "none", "required": "any"}


def encode(projection: Projection, inline: bool = False) -> tuple[dict[str, str], Json]:
    said = (message for item in projection.items for message in _messages(item, inline))
    messages = joined(said, "content", ["user"])
    tools = [tool.to_json() for tool in projection.baseline]
    if projection.search:
        tools.append(projection.search.to_json())
    if projection.search or not inline:
        tools += [{**tool.to_json(), "defer_loading": True} for tool in projection.late]

    body: Json = {"system": text_or_parts(projection.system, projection.more_system)}
    if tools or projection.keeps_empty_list:
        body["tools"] = tools
    if choice := projection.choice:
        named = {"type": "tool", "name": choice}
        body["tool_choice"] = {"type": _CHOICES[choice]} if choice in _CHOICES else named
    body["messages"] = messages
    if projection.stream:
        body["stream"] = True
    headers = {"anthropic-version": VERSION}
    if projection.deltas:
        headers["anthropic-beta"] = INLINE_BETA if inline else BETA
    return headers, body


def cache_mark(body: Json) -> Json:
    """Nothing is cached without a breakpoint. It goes on the user's last words."""
    last = next(message for message in reversed(body["messages"]) if message["role"] == "user")
    last["content"][-1]["cache_control"] = {"type": "ephemeral"}
    return body


def _messages(item: Item, inline: bool) -> Iterator[Json]:
    match item:
        case UserText(text, more):
            yield _message("user", *({"type": "text", "text": each} for each in (text, *more)))
        case AssistantText(text):
            yield _message("assistant", {"type": "text", "text": text})
        case PromptUpdate(text):
            yield _message("system", {"type": "text", "text": text})
        case ToolUse(said=said, calls=calls):
            words = [{"type": "text", "text": said}] if said else []
            yield _message("assistant", *words, *map(_call, calls))
            yield _message("user", *(_result(call.id, call) for call in calls))
        case RealTurn(turn, call_ids):
            yield from json.loads(turn)
            if call_ids:
                first, others = call_ids[0], replace(item, found=())  # one result finds the tools
                results = (_result(each, item if each == first else others) for each in call_ids)
                yield _message("user", *results)
        case Delta(added, removed):
            name_or_define = _definition if inline else _reference
            additions = [{"type": "tool_addition", "tool": name_or_define(tool)} for tool in added]
            removals = [{"type": "tool_removal", "tool": _reference(tool)} for tool in removed]
            yield _message("system", *additions, *removals)


def _message(role: str, *blocks: Json) -> Json:
    return {"role": role, "content": list(blocks)}


def _call(call: ToolUse) -> Json:
    arguments = json.loads(call.arguments)
    return {"type": "tool_use", "id": call.id, "name": call.name, "input": arguments}


def _result(call_id: str, call: ToolUse | RealTurn) -> Json:
    references = [{"type": "tool_reference", "tool_name": tool.name} for tool in call.found]
    content = references or text_or_parts(call.result, call.more_result)
    return {"type": "tool_result", "tool_use_id": call_id, "content": content}


def _reference(tool: Tool) -> Json:
    return {"type": "tool_reference", "name": tool.name}


def _definition(tool: Tool) -> Json:
    return {"type": "tool_definition", "definition": tool.to_json()}
