"""Reads a Messages reply."""

import json
from collections import defaultdict
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.reply import Reply, ToolCall, Usage, as_json, count
from conformance.dialects.wire import dig, objects, parse_json, string

INPUT_COUNTS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")


def finished(frames: list[Any]) -> bool:
    return any(
        dig(frame, "type") == "message_stop" or isinstance(dig(frame, "content"), list)
        for frame in reversed(frames)
    )


def parse(frames: list[Any]) -> Reply:
    blocks, streamed_inputs = _blocks(objects(frames))
    calls = (
        _call(block, streamed_inputs.get(position))
        for position, block in enumerate(blocks)
        if block.get("type") == "tool_use"
    )
    stops = (string(dig(f, "stop_reason") or dig(f, "delta", "stop_reason")) for f in frames[::-1])
    stop = next(filter(None, stops), None)
    reports = objects([dig(frame, "usage") or dig(frame, "message", "usage") for frame in frames])
    outputs = (count(report.get("output_tokens")) for report in reversed(reports))
    return Reply(
        usage=_usage(reports),
        text="".join(string(block.get("text")) for block in blocks if block.get("type") == "text"),
        calls=tuple(calls),
        turn=json.dumps([{"role": "assistant", "content": blocks}] if blocks else []),
        stop=stop,
        cut_off=stop == "max_tokens",
        output_tokens=next((tokens for tokens in outputs if tokens is not None), None),
    )


def _call(block: Json, streamed_input: str | None) -> ToolCall:
    arguments = streamed_input or (as_json(block["input"]) if "input" in block else "")
    return ToolCall(string(block.get("name")), arguments, string(block.get("id")))


def _blocks(frames: list[Json]) -> tuple[list[Json], dict[int, str]]:
    """The content, and by position the text of each `input` that came in deltas.

    As in the anthropic SDK, blocks line up as they start, and a delta's `index` is a position.
    """
    blocks: list[Json] = []
    inputs: dict[int, str] = defaultdict(str)
    for frame in frames:
        match frame:
            case {"type": "content_block_delta", "delta": dict(delta)} if blocks:
                index = count(frame.get("index"))
                position = index if index is not None and index < len(blocks) else len(blocks) - 1
                inputs[position] += string(delta.get("partial_json"))
                _extend(blocks[position], delta)
            case {"type": "content_block_start", "content_block": dict(block)}:
                blocks.append(dict(block))
            case {"content": list(content)} | {"message": {"content": list(content)}}:
                blocks = list(map(dict, objects(content)))
    for position, text in inputs.items():
        if text and position < len(blocks) and (value := parse_json(text)) is not None:
            blocks[position]["input"] = value
    return blocks, inputs


def _extend(block: Json, delta: Json) -> None:
    match delta:
        case {"type": "text_delta", "text": str(text)}:
            block["text"] = string(block.get("text")) + text
        case {"type": "thinking_delta", "thinking": str(text)}:
            block["thinking"] = string(block.get("thinking")) + text
        case {"type": "signature_delta", "signature": signature}:
            block["signature"] = signature
        case {"type": "compaction_delta", **fields}:
            block.update(fields)
        case {"type": "citations_delta", "citation": citation}:
            block["citations"] = [*objects(block.get("citations")), citation]


def _usage(reports: list[Json]) -> Usage | None:
    counts: dict[str, int] = {}
    for report in reports:
        found = {key: n for key in INPUT_COUNTS if (n := count(report.get(key))) is not None}
        if any(found.values()):  # the later event wins, unless it holds only placeholders
            counts |= found
    if not counts:
        return None
    # Here, unlike in OpenAI's dialects, `input_tokens` leaves the cached tokens out.
    return Usage(sum(counts.values()), counts.get(INPUT_COUNTS[1]), counts.get(INPUT_COUNTS[2]))
