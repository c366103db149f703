from typing import Any

from conformance.core.tools import Json
from conformance.dialects.openai import last_usage
from conformance.dialects.reading import Reading
from conformance.dialects.reply import Completion, Usage
from conformance.dialects.wire import Response, dig, json_response, stream_response


def finished(frames: list[Any]) -> bool:
    # `incomplete` is truncation at the output cap, which is what probes ask for.
    return any(
        dig(frame, "type") in ("response.completed", "response.incomplete")
        or isinstance(dig(frame, "output"), list)
        for frame in frames
    )


def usage(frames: list[Any]) -> Usage | None:
    reports = [dig(frame, "usage") or dig(frame, "response", "usage") for frame in frames]
    return last_usage(reports, "input_tokens")


def answer(reading: Reading, completion: Completion, used: Usage) -> Response:
    item, opening, progress = (_call if completion.call else _message)(completion)
    response = {
        "id": f"resp_{completion.serial}",
        "object": "response",
        "created_at": 0,
        "status": "completed",
        "model": reading.model,
        "output": [item],
        "parallel_tool_calls": False,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": used.total,
            "input_tokens_details": {"cached_tokens": used.cached or 0, "cache_write_tokens": 0},
            "output_tokens": 1,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": used.total + 1,
        },
    }
    if not reading.stream:
        return json_response(response)
    started = {**response, "status": "in_progress", "output": [], "usage": None}
    events: list[Json] = [
        {"type": "response.created", "response": started},
        {"type": "response.output_item.added", "output_index": 0, "item": opening},
        *({**event, "item_id": item["id"], "output_index": 0} for event in progress),
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": response},
    ]
    return stream_response([{**event, "sequence_number": n} for n, event in enumerate(events)])


def _message(completion: Completion) -> tuple[Json, Json, list[Json]]:
    part = {"type": "output_text", "text": completion.text, "annotations": []}
    item = {
        "type": "message",
        "id": f"msg_{completion.serial}",
        "role": "assistant",
        "status": "completed",
        "content": [part],
    }
    progress: list[Json] = [
        {"type": "response.content_part.added", "part": {**part, "text": ""}},
        {"type": "response.output_text.delta", "delta": completion.text, "logprobs": []},
    ]
    return item, {**item, "content": []}, [{**event, "content_index": 0} for event in progress]


def _call(completion: Completion) -> tuple[Json, Json, list[Json]]:
    item = {
        "type": "function_call",
        "id": f"fc_{completion.serial}",
        "call_id": f"call_{completion.serial}",
        "name": completion.call,
        "arguments": "{}",
        "status": "completed",
        **({"namespace": completion.namespace} if completion.namespace else {}),
    }
    progress = [{"type": "response.function_call_arguments.delta", "delta": "{}"}]
    return item, {**item, "arguments": ""}, progress
