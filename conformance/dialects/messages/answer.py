"""Writes a Messages reply, for the providers of ours."""

from collections.abc import Iterator

from conformance.core.tools import Json
from conformance.dialects.messages.replies import INPUT_COUNTS
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion, Usage, pieces
from conformance.dialects.wire import Response, json_response, parse_json, stream_response


def answer(reading: ParsedRequest, completion: Completion, used: Usage) -> Response:
    completion = completion.filled_in()
    blocks = list(_blocks(completion))
    reason = "max_tokens" if completion.cut_off else "tool_use" if completion.calls else "end_turn"
    stop = {"stop_reason": reason, "stop_sequence": None}
    cached, output = used.cached or 0, {"output_tokens": completion.tokens}
    message = {
        "id": f"msg_{completion.serial}",
        "type": "message",
        "role": "assistant",
        "model": reading.model,
        "content": [whole for whole, _, _ in blocks],
        **stop,
        "usage": dict(zip(INPUT_COUNTS, (used.total - cached, cached, 0), strict=True)) | output,
    }
    if not reading.stream:
        return json_response(message)
    events: list[Json] = [
        {"type": "message_start", "message": {**message, "content": [], "stop_reason": None}}
    ]
    for index, (whole, blank, deltas) in enumerate(blocks):
        events += [
            {"type": "content_block_start", "index": index, "content_block": whole | blank},
            *({"type": "content_block_delta", "index": index, "delta": d} for d in deltas),
            {"type": "content_block_stop", "index": index},
        ]
    events += [{"type": "message_delta", "delta": stop, "usage": output}, {"type": "message_stop"}]
    return stream_response(events)


def _blocks(completion: Completion) -> Iterator[tuple[Json, Json, list[Json]]]:
    """Each block, the fields that a stream opens blank, and the deltas that fill them."""
    text, thinking, signature = completion.text, completion.thinking, completion.signature
    if thinking is not None:
        yield (
            {"type": "thinking", "thinking": thinking, "signature": signature},
            {"thinking": "", "signature": ""},
            [
                *({"type": "thinking_delta", "thinking": piece} for piece in pieces(thinking)),
                {"type": "signature_delta", "signature": signature},
            ],
        )
    if text:
        deltas = [{"type": "text_delta", "text": piece} for piece in pieces(text)]
        yield {"type": "text", "text": text}, {"text": ""}, deltas
    for call in completion.calls:
        given = parse_json(call.arguments) or {}
        yield (
            {"type": "tool_use", "id": call.id, "name": call.name, "input": given},
            {"input": {}},
            [{"type": "input_json_delta", "partial_json": p} for p in pieces(call.arguments)],
        )


def error(message: str) -> Json:
    return {"type": "error", "error": {"type": "invalid_request_error", "message": message}}
