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
from conformance.dialects.openai import function


def encode(projection: Projection) -> tuple[dict[str, str], Json]:
    body: Json = {}
    if projection.baseline or projection.keeps_empty_list:
        body["tools"] = list(map(_tool, projection.baseline))
    messages = (message for item in projection.items for message in _messages(item))
    body["messages"] = [{"role": "system", "content": projection.system}, *messages]
    if choice := projection.choice:
        named = {"type": "function", "function": {"name": choice}}
        body["tool_choice"] = choice if choice in CHOICES else named
    if projection.stream:
        body |= {"stream": True, "stream_options": {"include_usage": True}}
    return {}, body


def _messages(item: Item) -> Iterator[Json]:
    match item:
        case UserText(text):
            yield {"role": "user", "content": text}
        case AssistantText(text):
            yield {"role": "assistant", "content": text}
        case PromptUpdate(text):
            yield {"role": "system", "content": text}
        case ToolUse(call_id, name, result, arguments):
            call = {
                "id": call_id,
                "type": "function",
                "function": {"name": name, "arguments": arguments},
            }
            yield {"role": "assistant", "content": None, "tool_calls": [call]}
            yield _result(call_id, result)
        case RealTurn(turn, call_ids, result):
            yield from json.loads(turn)
            yield from (_result(call_id, result) for call_id in call_ids)
        case Delta(added):
            yield {"role": "system", "tools": list(map(_tool, added))}


def _result(call_id: str, result: str) -> Json:
    return {"role": "tool", "tool_call_id": call_id, "content": result}


def _tool(tool: Tool) -> Json:
    return {"type": "function", "function": function(tool)}
