from typing import Any

from conformance.core.tools import Json
from conformance.dialects.openai import last_usage
from conformance.dialects.reading import Reading
from conformance.dialects.reply import Completion, Usage
from conformance.dialects.wire import Response, dig, json_response, stream_response


def finished(frames: list[Any]) -> bool:
    choices = [dig(frame, "choices", 0) for frame in frames]
    return any(dig(choice, "finish_reason") or dig(choice, "message") for choice in choices)


def usage(frames: list[Any]) -> Usage | None:
    # Kimi reports a stream's usage inside the choice.
    reports = [dig(frame, "usage") or dig(frame, "choices", 0, "usage") for frame in frames]
    return last_usage(reports, "prompt_tokens")


def answer(reading: Reading, completion: Completion, used: Usage) -> Response:
    message: Json = {"role": "assistant", "content": completion.text}
    if completion.call:
        function = {"name": completion.call, "arguments": "{}"}
        call = {"index": 0, "id": f"call_{completion.serial}", "type": "function"}
        message |= {"content": None, "tool_calls": [{**call, "function": function}]}
    stop = {"index": 0, "finish_reason": "tool_calls" if completion.call else "stop"}
    head = {"id": f"chatcmpl-{completion.serial}", "created": 0, "model": reading.model}
    report = {
        "prompt_tokens": used.total,
        "prompt_tokens_details": {"cached_tokens": used.cached or 0},
        "completion_tokens": 1,
        "total_tokens": used.total + 1,
    }
    if not reading.stream:
        choices = [{**stop, "message": message}]
        return json_response(
            {**head, "object": "chat.completion", "choices": choices, "usage": report}
        )
    chunks: list[Json] = [
        {"choices": [{**stop, "finish_reason": None, "delta": message}]},
        {"choices": [{**stop, "delta": {}}]},
        {"choices": [], "usage": report},
    ]
    events = [{**head, "object": "chat.completion.chunk", **chunk} for chunk in chunks]
    return stream_response(events, end="data: [DONE]\n\n")
