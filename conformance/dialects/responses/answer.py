"""Writes a Responses reply, for the providers of ours."""

from collections.abc import Iterator
from typing import TypeAlias

from conformance.core.tools import Json
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion, ToolCall, Usage, pieces
from conformance.dialects.wire import Response, json_response, parse_json, stream_response

# An output item, the fields that a stream opens blank, and the events that fill them.
_Streamable: TypeAlias = tuple[Json, Json, list[Json]]


def answer(reading: ParsedRequest, completion: Completion, used: Usage) -> Response:
    completion = completion.filled_in()
    items = list(_items(completion))
    response = {
        "id": f"resp_{completion.serial}",
        "object": "response",
        "store": False,
        "created_at": 0,
        "status": "incomplete" if completion.cut_off else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if completion.cut_off else None,
        "model": reading.model,
        "output": [item for item, _, _ in items],
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": used.total,
            "input_tokens_details": {"cached_tokens": used.cached or 0, "cache_write_tokens": 0},
            "output_tokens": completion.tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": used.total + completion.tokens,
        },
    }
    if not reading.stream:
        return json_response(response)
    unfinished: Json = {"output": [], "incomplete_details": None, "usage": None}
    started = {**response, **unfinished, "status": "in_progress"}
    events: list[Json] = [{"type": "response.created", "response": started}]
    for index, (item, blank, progress) in enumerate(items):
        events += [
            {"type": "response.output_item.added", "output_index": index, "item": item | blank},
            *({**event, "item_id": item["id"], "output_index": index} for event in progress),
            {"type": "response.output_item.done", "output_index": index, "item": item},
        ]
    events.append({"type": f"response.{response['status']}", "response": response})
    return stream_response([{**event, "sequence_number": n} for n, event in enumerate(events)])


def _items(completion: Completion) -> Iterator[_Streamable]:
    if completion.thinking is not None:
        yield _reasoning(completion)
    if completion.text:
        yield _message(completion)
    for position, call in enumerate(completion.calls):
        number = f"{completion.serial}_{position}"
        yield _search(call, f"tsc_{number}") if call.is_search else _call(call, f"fc_{number}")


def _reasoning(completion: Completion) -> _Streamable:
    item = {
        "type": "reasoning",
        "id": f"rs_{completion.serial}",
        "summary": [{"type": "summary_text", "text": completion.thinking}],
        "encrypted_content": completion.signature or None,
    }
    return item, {"summary": [], "encrypted_content": None}, []


def _message(completion: Completion) -> _Streamable:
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
        *(
            {"type": "response.output_text.delta", "delta": piece, "logprobs": []}
            for piece in pieces(completion.text)
        ),
    ]
    return item, {"content": []}, [{**event, "content_index": 0} for event in progress]


def _search(call: ToolCall, item_id: str) -> _Streamable:
    item = {
        "type": "tool_search_call",
        "id": item_id,
        "call_id": call.id,
        "execution": "client",
        "arguments": parse_json(call.arguments),
        "status": "completed",
    }
    return item, {"arguments": {}, "status": "in_progress"}, []


def _call(call: ToolCall, item_id: str) -> _Streamable:
    item = {
        "type": "function_call",
        "id": item_id,
        "call_id": call.id,
        "name": call.name,
        "arguments": call.arguments,
        "status": "completed",
        **({"namespace": call.namespace} if call.namespace else {}),
    }
    kind = "response.function_call_arguments.delta"
    return item, {"arguments": ""}, [{"type": kind, "delta": p} for p in pieces(call.arguments)]
