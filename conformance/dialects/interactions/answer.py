"""Writes an Interactions reply, for the providers of ours."""

from collections.abc import Iterator

from conformance.core.tools import Json
from conformance.dialects.google import write_signature
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion, Usage, pieces
from conformance.dialects.wire import Response, json_response, parse_json, stream_response


def answer(reading: ParsedRequest, completion: Completion, used: Usage) -> Response:
    completion = completion.filled_in()
    steps = list(_steps(completion))
    status = "requires_action" if completion.calls else "completed"
    head = {"id": f"resp_{completion.serial}", "object": "interaction", "model": reading.model}
    report = {
        "total_input_tokens": used.total,
        "total_cached_tokens": used.cached or 0,
        "total_output_tokens": completion.tokens,
        "total_tokens": used.total + completion.tokens,
    }
    ended = {**head, "status": "incomplete" if completion.cut_off else status, "usage": report}
    if not reading.stream:
        return json_response({**ended, "steps": [opening | rest for opening, rest, _ in steps]})
    begun = {**head, "status": "in_progress"}
    events: list[Json] = [{"event_type": "interaction.created", "interaction": begun}]
    for index, (opening, _, deltas) in enumerate(steps):
        events += [
            {"event_type": "step.start", "index": index, "step": opening},
            *({"event_type": "step.delta", "index": index, "delta": delta} for delta in deltas),
            {"event_type": "step.stop", "index": index},
        ]
    events.append({"event_type": "interaction.completed", "interaction": ended})
    return stream_response(events, end="data: [DONE]\n\n")


def _steps(completion: Completion) -> Iterator[tuple[Json, Json, list[Json]]]:
    """Each step as a stream opens it, the rest of it, and the deltas that bring that rest."""
    if completion.signature:
        signed = {"signature": write_signature(completion.signature)}
        summary = [_text(completion.thinking)] if completion.thinking else []
        deltas = [{"type": "thought_summary", "content": part} for part in summary]
        rest = {"summary": summary, **signed} if summary else signed
        yield {"type": "thought"}, rest, [*deltas, {"type": "thought_signature", **signed}]
    if text := completion.text:
        yield {"type": "model_output"}, {"content": [_text(text)]}, list(map(_text, pieces(text)))
    for call in completion.calls:
        yield (
            {"type": "function_call", "id": call.id, "name": call.name, "arguments": {}},
            {"arguments": parse_json(call.arguments) or {}},
            [{"type": "arguments_delta", "arguments": piece} for piece in pieces(call.arguments)],
        )


def _text(text: str) -> Json:
    return {"type": "text", "text": text}


def error(message: str) -> Json:
    """`event_type` makes it an event too."""
    return {"event_type": "error", "error": {"code": "invalid_request", "message": message}}
