"""Writes a Chat reply, for the providers of ours."""

from collections.abc import Iterator

from conformance.core.tools import Json
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion, Usage, pieces
from conformance.dialects.wire import Response, json_response, stream_response


def answer(reading: ParsedRequest, completion: Completion, used: Usage) -> Response:
    completion = completion.filled_in()
    message = _message(completion)
    reason = "length" if completion.cut_off else "tool_calls" if completion.calls else "stop"
    stop = {"index": 0, "finish_reason": reason}
    head = {"id": f"chatcmpl-{completion.serial}", "created": 0, "model": reading.model}
    report = {
        "prompt_tokens": used.total,
        "prompt_tokens_details": {"cached_tokens": used.cached or 0},
        "completion_tokens": completion.tokens,
        "total_tokens": used.total + completion.tokens,
    }
    if not reading.stream:
        choices = [{**stop, "message": message}]
        return json_response(
            {**head, "object": "chat.completion", "choices": choices, "usage": report}
        )
    chunks: list[Json] = [
        *({"choices": [{**stop, "finish_reason": None, "delta": d}]} for d in _deltas(message)),
        {"choices": [{**stop, "delta": {}}]},
        {"choices": [], "usage": report},
    ]
    events = [{**head, "object": "chat.completion.chunk", **chunk} for chunk in chunks]
    return stream_response(events, end="data: [DONE]\n\n")


def _message(completion: Completion) -> Json:
    message: Json = {"role": "assistant", "content": completion.text or None}
    if completion.thinking is not None:
        message["reasoning_content"] = completion.thinking
    calls: list[Json] = [
        {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}}
        for c in completion.calls
    ]
    if calls and completion.signature:
        calls[0]["extra_content"] = {"google": {"thought_signature": completion.signature}}
    return {**message, "tool_calls": calls} if calls else message


def _deltas(message: Json) -> Iterator[Json]:
    texts = iter(pieces(message["content"] or ""))
    head = {key: value for key, value in message.items() if key != "tool_calls"}
    yield {**head, "content": next(texts, None)}
    yield from ({"content": piece} for piece in texts)
    for index, call in enumerate(message.get("tool_calls", ())):
        opening = {**call, "function": {**call["function"], "arguments": ""}}
        rest = ({"function": {"arguments": p}} for p in pieces(call["function"]["arguments"]))
        yield from ({"tool_calls": [{"index": index, **part}]} for part in (opening, *rest))
