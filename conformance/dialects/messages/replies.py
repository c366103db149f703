from typing import Any

from conformance.core.tools import Json
from conformance.dialects.reading import Reading
from conformance.dialects.reply import Completion, Usage, count
from conformance.dialects.wire import Response, dig, json_response, stream_response

_INPUT = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")


def finished(frames: list[Any]) -> bool:
    return any(
        dig(frame, "type") == "message_stop" or isinstance(dig(frame, "content"), list)
        for frame in frames
    )


def usage(frames: list[Any]) -> Usage | None:
    counts: dict[str, int] = {}
    for frame in frames:
        reported = dig(frame, "usage") or dig(frame, "message", "usage")
        found = {key: n for key in _INPUT if (n := count(dig(reported, key))) is not None}
        if any(found.values()):  # the later event wins, unless it holds only placeholders
            counts |= found
    if not counts:
        return None
    # Here, unlike in OpenAI's dialects, `input_tokens` leaves the cached tokens out.
    return Usage(sum(counts.values()), counts.get(_INPUT[1]), counts.get(_INPUT[2]))


def answer(reading: Reading, completion: Completion, used: Usage) -> Response:
    block: Json = {"type": "text", "text": completion.text}
    opening, delta = {**block, "text": ""}, {"type": "text_delta", "text": completion.text}
    if completion.call:
        call_id = f"toolu_{completion.serial}"
        block = opening = {"type": "tool_use", "id": call_id, "name": completion.call, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": "{}"}
    stop = {"stop_reason": "tool_use" if completion.call else "end_turn", "stop_sequence": None}
    cached = used.cached or 0
    message = {
        "id": f"msg_{completion.serial}",
        "type": "message",
        "role": "assistant",
        "model": reading.model,
        "content": [block],
        **stop,
        "usage": {
            **dict(zip(_INPUT, (used.total - cached, cached, 0), strict=True)),
            "output_tokens": 1,
        },
    }
    if not reading.stream:
        return json_response(message)
    return stream_response(
        [
            {"type": "message_start", "message": {**message, "content": [], "stop_reason": None}},
            {"type": "content_block_start", "index": 0, "content_block": opening},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": stop, "usage": {"output_tokens": 1}},
            {"type": "message_stop"},
        ]
    )


def error(message: str) -> Json:
    return {"type": "error", "error": {"type": "invalid_request_error", "message": message}}
