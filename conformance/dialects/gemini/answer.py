"""Writes a generateContent reply, for the providers of ours."""

import json
from dataclasses import replace

from conformance.core.tools import Json
from conformance.dialects.google import write_signature
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion, Usage, pieces
from conformance.dialects.wire import Response, json_response, parse_json, stream_response


def answer(reading: ParsedRequest, completion: Completion, used: Usage) -> Response:
    completion = completion.filled_in()
    parts = _parts(completion, reading.stream)
    report = {
        "promptTokenCount": used.total,
        **({"cachedContentTokenCount": used.cached} if used.cached else {}),
        "candidatesTokenCount": completion.tokens,
        "totalTokenCount": used.total + completion.tokens,
    }
    head = {"modelVersion": reading.model, "responseId": f"response-{completion.serial}"}
    chunks: list[Json] = [
        {"candidates": [{"content": {"role": "model", "parts": some}, "index": 0}], **head}
        for some in ([[part] for part in parts] if reading.stream else [parts])
    ]
    chunks[-1]["candidates"][0]["finishReason"] = "MAX_TOKENS" if completion.cut_off else "STOP"
    chunks[-1]["usageMetadata"] = report
    if reading.stream and not reading.sse:
        listed = "\n,\r\n".join(map(json.dumps, chunks))
        return replace(json_response([]), text=f"[{listed}\n]")
    return stream_response(chunks) if reading.stream else json_response(chunks[0])


def _parts(completion: Completion, stream: bool) -> list[Json]:
    """The signature is on the first call, or else on the last part."""
    texts = pieces(completion.text) if stream else [completion.text]
    calls: list[Json] = [
        {"functionCall": {"id": c.id, "name": c.name, "args": parse_json(c.arguments) or {}}}
        for c in completion.calls
    ]
    thinking = [{"text": completion.thinking, "thought": True}] if completion.thinking else []
    parts: list[Json] = [*thinking, *({"text": text} for text in texts if text), *calls]
    if completion.signature:
        (calls[0] if calls else parts[-1])["thoughtSignature"] = write_signature(
            completion.signature
        )
    return parts
