import json
from collections.abc import Iterator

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
from conformance.core.tools import Json, Tool
from conformance.dialects.entries import text_or_parts
from conformance.dialects.openai import function


def encode(projection: Projection) -> tuple[dict[str, str], Json]:
    body: Json = {}
    if projection.baseline or projection.keeps_empty_list:
        body["tools"] = list(map(_tool, projection.baseline))
    messages = (message for item in projection.items for message in _messages(item))
    system = text_or_parts(projection.system, projection.more_system)
    body["messages"] = [{"role": "system", "content": system}, *messages]
    if choice := projection.choice:
        named = {"type": "function", "function": {"name": choice}}
        body["tool_choice"] = choice if choice in CHOICES else named
    if projection.stream:
        body |= {"stream": True, "stream_options": {"include_usage": True}}
    return {}, body


def _messages(item: Item) -> Iterator[Json]:
    match item:
        case UserText(text, more):
            yield {"role": "user", "content": text_or_parts(text, more)}
        case AssistantText(text):
            yield {"role": "assistant", "content": text}
        case PromptUpdate(text):
            yield {"role": "system", "content": text}
        case ToolUse(said=said, calls=calls):
            made = list(map(_call, calls))
            yield {"role": "assistant", "content": said or None, "tool_calls": made}
            yield from (_result(call.id, call) for call in calls)
        case RealTurn(turn, call_ids):
            yield from json.loads(turn)
            yield from (_result(call_id, item) for call_id in call_ids)
        case Delta(added):
            yield {"role": "system", "tools": list(map(_tool, added))}


def _call(call: ToolUse) -> Json:
    called = {"name": call.name, "arguments": call.arguments}
    return {"id": call.id, "type": "function", "function": called}


def _result(call_id: str, call: ToolUse | RealTurn) -> Json:
    content = text_or_parts(call.result, call.more_result)
    return {"role": "tool", "tool_call_id": call_id, "content": content}


def _tool(tool: Tool) -> Json:
    return {"type": "function", "function": function(tool)}
