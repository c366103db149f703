import json
from collections.abc import Iterator
from itertools import groupby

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
    body |= {"input": list(_input(projection)), "store": False}
    if choice := projection.choice:
        named = {"type": "function", "name": choice}
        body["tool_choice"] = choice if choice in CHOICES else named
    if projection.stream:
        body["stream"] = True
    return {}, body


def _input(projection: Projection) -> Iterator[Json]:
    updates = projection.mode is Mode.IN_HISTORY
    namespaced: set[str] = set()
    for item in _merged(projection) if updates else projection.items:
        match item:
            case UserText(text, more):
                yield {"type": "message", "role": "user", "content": _parts(text, *more)}
            case PromptUpdate(text):
                yield {"type": "message", "role": "developer", "content": _parts(text)}
            case AssistantText(text):
                yield {"type": "message", "role": "assistant", "content": text}
            case ToolUse(said=said, calls=calls):
                if said:
                    yield {"type": "message", "role": "assistant", "content": said}
                yield from (_call(call, call.name in namespaced) for call in calls)
                yield from (_result(call.id, call) for call in calls)
            case RealTurn(turn, call_ids):
                yield from json.loads(turn)
                yield from (_result(call_id, item) for call_id in call_ids)
            case Delta(added, removed) if updates:
                add = [{"definition": _tool(tool)} for tool in added]
                remove = [{"type": "function", "name": tool.name} for tool in removed]
                tools = {key: some for key, some in (("add", add), ("remove", remove)) if some}
                yield {"type": "configuration_update", "tools": tools}
            case Delta(added):
                namespaced.update(tool.name for tool in added)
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


def _call(call: ToolUse, namespaced: bool) -> Json:
    item = {"type": "function_call", "call_id": call.id, "name": call.name}
    return item | {"arguments": call.arguments} | ({"namespace": call.name} if namespaced else {})


def _result(call_id: str, call: ToolUse | RealTurn) -> Json:
    output = text_or_parts(call.result, call.more_result, "input_text")
    return {"type": "function_call_output", "call_id": call_id, "output": output}


def _parts(*texts: str) -> list[Json]:
    return [{"type": "input_text", "text": text} for text in texts]


def _tool(tool: Tool) -> Json:
    # Left out, `strict` is on, and the provider may rewrite the schema.
    return {"type": "function", **function(tool), "strict": tool.is_strict}
