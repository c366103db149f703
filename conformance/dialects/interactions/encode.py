import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any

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
from conformance.dialects.entries import Entries, text_or_parts
from conformance.dialects.google import UNCHECKED, write_signature
from conformance.dialects.interactions.read import steps_of

_CHOICES = {"auto": "auto", "none": "none", "required": "any"}
_SPEAKERS = {"user_input": "user", "model_output": "assistant", "function_result": "tool"}


def encode(projection: Projection) -> tuple[dict[str, str], Json]:
    system = "\n".join([projection.system, *projection.more_system])  # it cannot be in parts
    body: Json = {"store": False, "system_instruction": system}
    if projection.baseline or projection.keeps_empty_list:
        body["tools"] = list(map(_tool, projection.baseline))
    if choice := projection.choice:
        named = {"allowed_tools": {"mode": "any", "tools": [choice]}}
        body["generation_config"] = {"tool_choice": _CHOICES.get(choice, named)}
    body["input"] = _placed([step for item in projection.items for step in _steps(item)])
    return {}, {**body, "stream": True} if projection.stream else body


def _placed(steps: list[Json]) -> list[Json]:
    """A `system_input` is taken only directly before the user's words, so a result gains some."""
    placed: list[Json] = []
    for is_system, run in groupby(steps, lambda step: step.get("type") == "system_input"):
        some = list(run)
        if is_system:
            has_spoken = placed and placed[-1].get("type") == "user_input"
            some = [
                *_as_one(some),
                placed.pop() if has_spoken else _said("user_input", "Continue."),
            ]
        placed += some
    return placed


def _as_one(steps: list[Json]) -> list[Json]:
    """Prompts join the last step. Two deltas stay apart, since the second may undo the first."""
    *earlier, last = [step for step in steps if "content" not in step] or steps[:1]
    prompts = [part for step in steps for part in step.get("content", ())]
    return [*earlier, {**last, "content": prompts} if prompts else last]


def _steps(item: Item) -> Iterator[Json]:
    match item:
        case UserText(text, more):
            yield _said("user_input", text, *more)
        case AssistantText(text):
            yield _said("model_output", text)
        case PromptUpdate(text):
            yield _said("system_input", text)
        case ToolUse(said=said, calls=uses):
            calls = list(map(_call, uses))
            calls[0]["signature"] = write_signature(UNCHECKED)
            yield from [_said("model_output", said)] if said else []
            yield from (*calls, *map(_result, calls, uses))
        case RealTurn(turn):
            yield from (steps := json.loads(turn))
            yield from (_result(s, item) for s in steps if s.get("type") == "function_call")
        case Delta(added, removed):
            lists = {
                "added_tools": list(map(_tool, added)),
                "removed_tools": [{"type": "function", "name": tool.name} for tool in removed],
            }
            yield {"type": "system_input", **{key: some for key, some in lists.items() if some}}


def _said(kind: str, *texts: str) -> Json:
    return {"type": kind, "content": [{"type": "text", "text": text} for text in texts]}


def _call(use: ToolUse) -> Json:
    arguments = json.loads(use.arguments)
    return {"type": "function_call", "id": use.id, "name": use.name, "arguments": arguments}


def _result(call: Json, use: ToolUse | RealTurn) -> Json:
    result = text_or_parts(use.result, use.more_result)
    answers = {"call_id": call.get("id"), "name": call.get("name")}
    return {"type": "function_result", **answers, "result": result}


def _tool(tool: Tool) -> Json:
    fields = {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
    return {"type": "function", **fields}


class Steps(Entries):
    can_respell = False

    def listed(self, history: Any) -> Any:
        return steps_of(history)

    def message(self, role: str, text: str) -> Json:
        return _said("user_input" if role == "user" else "model_output", text)

    def speaker(self, entry: Json) -> object:
        return _SPEAKERS.get(str(entry.get("type")))

    def calls(self, entry: Json) -> list[Json]:
        return [entry] if entry.get("type") == "function_call" else []

    def set_arguments(self, call: Json, arguments: Json) -> None:
        call["arguments"] = arguments
