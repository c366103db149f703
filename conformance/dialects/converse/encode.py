import json
from collections.abc import Iterator

from conformance.core.projection import (
    AssistantText,
    Item,
    Projection,
    RealTurn,
    ToolUse,
    UserText,
)
from conformance.core.tools import Json, Tool
from conformance.dialects.entries import Entries, joined, text_parts
from conformance.dialects.wire import dig, objects

# Calls in history need a tool list, which cannot be empty, and no choice forbids calls.
_PLACEHOLDER = Tool("placeholder", "Never call this.")
_CHOICES = {"auto": "auto", "required": "any"}


def encode(projection: Projection) -> tuple[dict[str, str], Json]:
    said = (message for item in projection.items for message in _messages(item))
    messages = joined(said, "content", ["user", "assistant"])
    has_calls = any("toolUse" in block for message in messages for block in message["content"])
    tools, choice = projection.baseline, projection.choice
    body: Json = {"system": text_parts(projection.system, *projection.more_system)}
    if tools or has_calls:
        body["toolConfig"] = {"tools": list(map(_tool, tools or [_PLACEHOLDER]))}
    if tools and choice and choice != "none":  # it has no such choice
        named = {"tool": {"name": choice}}
        body["toolConfig"]["toolChoice"] = {_CHOICES[choice]: {}} if choice in _CHOICES else named
    return {}, {**body, "messages": messages}


def cache_mark(body: Json) -> Json:
    """Nothing is cached without a cache point. It follows the user's last words."""
    body["messages"][-1]["content"].append({"cachePoint": {"type": "default"}})
    return body


def _tool(tool: Tool) -> Json:
    fields = {**tool.to_json(), "inputSchema": {"json": tool.input_schema}}
    # An empty description is refused.
    return {"toolSpec": {k: v for k, v in fields.items() if k != "input_schema" and v != ""}}


def _messages(item: Item) -> Iterator[Json]:
    match item:
        case UserText(text, more):
            yield _message("user", *text_parts(text, *more))
        case AssistantText(text):
            yield _message("assistant", {"text": text})
        case ToolUse(said=said, calls=calls):
            yield _message("assistant", *text_parts(said), *map(_call, calls))
            yield _message("user", *(_result(call.id, call) for call in calls))
        case RealTurn(turn, call_ids):
            yield from json.loads(turn)
            yield from (_message("user", _result(call_id, item)) for call_id in call_ids)


def _message(role: str, *blocks: Json) -> Json:
    return {"role": role, "content": list(blocks)}


def _call(call: ToolUse) -> Json:
    arguments = json.loads(call.arguments)
    return {"toolUse": {"toolUseId": call.id, "name": call.name, "input": arguments}}


def _result(call_id: str, call: ToolUse | RealTurn) -> Json:
    content = text_parts(call.result, *call.more_result)
    return {"toolResult": {"toolUseId": call_id, "content": content}}


class ConverseMessages(Entries):
    can_respell = False

    def message(self, role: str, text: str) -> Json:
        return _message(role, {"text": text})

    def calls(self, entry: Json) -> list[Json]:
        return objects([block.get("toolUse") for block in objects(entry.get("content"))])

    def append(self, entry: Json, words: str) -> None:
        last = next(block for block in entry["content"][::-1] if "cachePoint" not in block)
        (dig(last, "toolResult", "content", -1) or last)["text"] += words
