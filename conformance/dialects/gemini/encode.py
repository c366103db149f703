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
from conformance.dialects.google import UNCHECKED, write_signature
from conformance.dialects.wire import dig, objects

_MODES = {"auto": "AUTO", "none": "NONE", "required": "ANY"}


def encode(projection: Projection) -> tuple[dict[str, str], Json]:
    system = text_parts(projection.system, *projection.more_system)
    body: Json = {"systemInstruction": {"parts": system}}
    if projection.baseline:
        body["tools"] = [{"functionDeclarations": list(map(_declaration, projection.baseline))}]
        if choice := projection.choice:
            named = {"mode": "ANY", "allowedFunctionNames": [choice]}
            config = {"mode": _MODES[choice]} if choice in _MODES else named
            body["toolConfig"] = {"functionCallingConfig": config}
    contents = (content for item in projection.items for content in _contents(item))
    return {}, {**body, "contents": joined(contents, "parts", ["model"])}


def _declaration(tool: Tool) -> Json:
    """The other field for a schema, `parameters`, takes only a subset of OpenAPI's."""
    schema = tool.input_schema
    return {"name": tool.name, "description": tool.description, "parametersJsonSchema": schema}


def _contents(item: Item) -> Iterator[Json]:
    match item:
        case UserText(text, more):
            yield _content("user", *text_parts(text, *more))
        case AssistantText(text):
            yield _content("model", {"text": text})
        case ToolUse(said=said, calls=uses):
            calls = [{"id": u.id, "name": u.name, "args": json.loads(u.arguments)} for u in uses]
            parts: list[Json] = [{"functionCall": call} for call in calls]
            parts[0]["thoughtSignature"] = write_signature(UNCHECKED)
            yield _content("model", *text_parts(said), *parts)
            yield _content("user", *map(_result, calls, uses))
        case RealTurn(turn):
            for content in json.loads(turn):
                yield content
                if calls := objects([part.get("functionCall") for part in content["parts"]]):
                    yield _content("user", *(_result(call, item) for call in calls))


def _content(role: str, *parts: Json) -> Json:
    return {"role": role, "parts": list(parts)}


def _result(call: Json, use: ToolUse | RealTurn) -> Json:
    """It has an id only if the call has one, and it cannot hold a text in parts."""
    result = "\n".join([use.result, *use.more_result])
    answers = {key: call[key] for key in ("id", "name") if key in call}
    return {"functionResponse": {**answers, "response": {"output": result}}}


class Contents(Entries):
    can_respell = False

    def message(self, role: str, text: str) -> Json:
        return _content("model" if role == "assistant" else role, {"text": text})

    def speaker(self, entry: Json) -> object:
        if dig(entry, "parts", 0, "functionResponse"):
            return "tool"
        return "assistant" if entry.get("role") == "model" else entry.get("role")

    def calls(self, entry: Json) -> list[Json]:
        return [part for part in objects(entry.get("parts")) if "functionCall" in part]

    def set_arguments(self, call: Json, arguments: Json) -> None:
        call["functionCall"]["args"] = arguments

    def append(self, entry: Json, words: str) -> None:
        last = entry["parts"][-1]
        super().append(dig(last, "functionResponse", "response") or last, words)
