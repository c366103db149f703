"""Reads a Converse reply, and holds it to the rules for replies."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.converse.event_stream import BAD_CHECKSUM
from conformance.dialects.reply import (
    Reply,
    ReplyBreach,
    ReplyRule,
    ToolCall,
    Usage,
    as_json,
    count,
)
from conformance.dialects.reply_rules import (
    BlockEvent,
    block_breaches,
    call_fields,
    events,
    order_breaches,
    stop_breaches,
)
from conformance.dialects.wire import Frame, dig, objects, parse_json, string

INPUT_COUNTS = ("inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens")
_PHASES = {"contentBlockStart": "start", "contentBlockDelta": "delta", "contentBlockStop": "stop"}
_STAGES = {"messageStart": 0, **dict.fromkeys(_PHASES, 1), "messageStop": 2}
_SLIPS = ("malformed_tool_use", "malformed_model_output")


def finished(frames: list[Any]) -> bool:
    return any(dig(frame, "output", "message") or dig(frame, "messageStop") for frame in frames)


def parse(frames: list[Any]) -> Reply:
    blocks, inputs = _streamed(frames)
    blocks = blocks or dict(enumerate(objects(dig(frames, 0, "output", "message", "content"))))
    ending: Json = {}
    for frame in objects(frames):
        for fields in objects([frame, frame.get("messageStop"), frame.get("metadata")]):
            ending |= fields
    stop = string(ending.get("stopReason")) or None
    calls = tuple(
        _call(block["toolUse"], inputs.get(index))
        for index, block in blocks.items()
        if isinstance(block.get("toolUse"), dict) and _is_ours(block["toolUse"])
    )
    # Some models write a blank text, which others refuse when it is sent back.
    kept = [block for block in blocks.values() if str(block.get("text")).strip()]
    fresh, cached, written = (count(dig(ending, "usage", key)) for key in INPUT_COUNTS)
    total = sum(filter(None, (fresh, cached, written)))  # `inputTokens` leaves the others out
    return Reply(
        usage=Usage(total, cached, written) if total else None,
        text="".join(string(block.get("text")) for block in blocks.values()),
        calls=calls,
        turn=json.dumps([{"role": "assistant", "content": kept}] if kept else []),
        stop=stop,
        cut_off=stop == "max_tokens",
        output_tokens=count(dig(ending, "usage", "outputTokens")),
        slip=str(stop) if stop in _SLIPS and not calls else "",
    )


def _is_ours(call: Json) -> bool:
    return call.get("type") != "server_tool_use"


def _call(call: Json, streamed_input: str | None) -> ToolCall:
    arguments = streamed_input or (as_json(call["input"]) if "input" in call else "")
    return ToolCall(string(call.get("name")), arguments, string(call.get("toolUseId")))


def _streamed(frames: list[Any]) -> tuple[dict[int | None, Json], dict[int | None, str]]:
    """By index: each block, and the text of each call's input. Only tool blocks have a start."""
    blocks: dict[int | None, Json] = {}
    inputs: dict[int | None, str] = defaultdict(str)
    for frame in frames:
        event = dig(frame, "contentBlockStart") or dig(frame, "contentBlockDelta")
        index = count(dig(event, "contentBlockIndex"))
        match event:
            case {"start": {"toolUse": dict(call)}}:
                blocks[index] = {"toolUse": {**call, "input": {}}}
            case {"start": {"toolResult": dict(result)}}:
                blocks[index] = {"toolResult": {**result, "content": []}}
            case {"delta": {"toolResult": list(parts)}} if dig(blocks.get(index), "toolResult"):
                blocks[index]["toolResult"]["content"] += parts
            case {"delta": {"toolUse": {"input": str(text)}}}:
                inputs[index] += text
            case {"delta": {"text": str(text)}}:
                _extend(blocks.setdefault(index, {}), {"text": text})
            case {"delta": {"reasoningContent": dict(piece)}}:
                whole = blocks.setdefault(index, {}).setdefault("reasoningContent", {})
                if "redactedContent" not in piece:
                    whole = whole.setdefault("reasoningText", {"text": ""})
                _extend(whole, piece)
    for index, text in inputs.items():
        if call := dig(blocks.get(index), "toolUse"):
            call["input"] = parse_json(text) or {}
    return blocks, inputs


def _extend(whole: Json, piece: Json) -> None:
    whole |= {key: string(whole.get(key)) + string(text) for key, text in piece.items()}


def breaches(frames: list[Frame], reply: Reply) -> Iterator[ReplyBreach]:
    if reply.streamed:
        yield from _stream(frames, reply)
    else:
        yield from _message(dig(frames[0].data, "output", "message"))
    if reply.stop is None:
        problem = "the reply has no stop reason"
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, "stopReason", problem, bool(reply.calls))
    yield from stop_breaches(reply, "stopReason", "tool_use", silent=_SLIPS)


def _message(message: Any) -> Iterator[ReplyBreach]:
    place = "output.message"
    if dig(message, "role") != "assistant":
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.role", "it must be `assistant`")
    for index, block in enumerate(objects(dig(message, "content"))):
        if (call := block.get("toolUse")) is not None:
            yield from call_fields(call, f"{place}.content.{index}.toolUse", "input")


def _stream(frames: list[Frame], reply: Reply) -> Iterator[ReplyBreach]:
    for number, frame in enumerate(frames):
        if frame.event == BAD_CHECKSUM:
            problem = "an event's checksum is wrong"
            yield ReplyBreach(ReplyRule.FRAMING, f"events.{number}", problem, bool(reply.calls))
    named = [(at, name, data) for at, event in events(frames) for name, data in event.items()]
    yield from order_breaches([(at, name) for at, name, _ in named], _STAGES)
    blocks = []
    for place, name, data in (each for each in named if each[1] in _PHASES):
        call = dig(data, "start", "toolUse") or dig(data, "delta", "toolUse")
        index = count(dig(data, "contentBlockIndex"))
        blocks.append(BlockEvent(place, _PHASES[name], index, call is not None))
        if call and name == "contentBlockStart":
            yield from call_fields(call, f"{place}.start.toolUse", "input")
        elif call and not isinstance(dig(call, "input"), str):
            problem = "a piece of a call needs `input`, as a string"
            yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.delta", problem, True)
    yield from block_breaches(blocks, reply.cut_off)
