"""Writes a Converse reply, for the providers of ours."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.core.tools import Json
from conformance.dialects.converse import event_stream
from conformance.dialects.converse.replies import INPUT_COUNTS
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion, Usage, pieces
from conformance.dialects.wire import Response, json_response, parse_json

_ERRORS = {429: "Throttling", 500: "InternalServer", 503: "ServiceUnavailable"}


def answer(reading: ParsedRequest, completion: Completion, used: Usage) -> Response:
    completion = completion.filled_in()
    blocks, cached = list(_blocks(completion)), used.cached or 0
    reason = "max_tokens" if completion.cut_off else "tool_use" if completion.calls else "end_turn"
    report = dict(zip(INPUT_COUNTS, (used.total - cached, cached, 0), strict=True))
    report |= {"outputTokens": completion.tokens, "totalTokens": used.total + completion.tokens}
    metadata = {"usage": report, "metrics": {"latencyMs": 0}}
    if not reading.stream:
        message = {"role": "assistant", "content": [whole for whole, _, _ in blocks]}
        return json_response({"output": {"message": message}, "stopReason": reason, **metadata})
    events: list[Json] = [{"messageStart": {"role": "assistant"}}]
    for index, (_, start, deltas) in enumerate(blocks):
        at = {"contentBlockIndex": index}
        events += [{"contentBlockStart": {**at, "start": start}}] if start else []
        events += ({"contentBlockDelta": {**at, "delta": delta}} for delta in deltas)
        events.append({"contentBlockStop": at})
    events += [{"messageStop": {"stopReason": reason}}, {"metadata": metadata}]
    return event_stream.response(events)


def _blocks(completion: Completion) -> Iterator[tuple[Json, Json | None, list[Json]]]:
    """Each block, how a stream starts it, and the deltas that fill it."""
    text, thinking, signature = completion.text, completion.thinking, completion.signature
    if thinking is not None:
        deltas = [*({"text": piece} for piece in pieces(thinking)), {"signature": signature}]
        whole = {"reasoningText": {"text": thinking, "signature": signature}}
        yield {"reasoningContent": whole}, None, [{"reasoningContent": each} for each in deltas]
    if text:
        yield {"text": text}, None, [{"text": piece} for piece in pieces(text)]
    for call in completion.calls:
        head = {"toolUseId": call.id, "name": call.name}
        yield (
            {"toolUse": {**head, "input": parse_json(call.arguments) or {}}},
            {"toolUse": head},
            [{"toolUse": {"input": piece}} for piece in pieces(call.arguments)],
        )


def refuse(body: Json, status: int) -> Response:
    if status == 200:
        return event_stream.response([{"error": {"type": "validationException", **body}}])
    response, kind = json_response(body, status), _ERRORS.get(status, "Validation")
    return replace(response, headers={**response.headers, "x-amzn-errortype": f"{kind}Exception"})
