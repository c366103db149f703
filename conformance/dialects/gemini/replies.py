"""Reads a generateContent reply, and holds it to the rules for replies."""

import json
from collections.abc import Iterator
from typing import Any

from conformance.core.tools import Json
from conformance.dialects import wire
from conformance.dialects.reply import (
    Reply,
    ReplyBreach,
    ReplyRule,
    ToolCall,
    Usage,
    as_json,
    count,
)
from conformance.dialects.reply_rules import call_fields, events
from conformance.dialects.wire import Frame, dig, objects, string

_SLIPS = ("MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS")


def frames(content: bytes) -> list[Frame]:
    """A stream that is asked for without `alt=sse` is one JSON list."""
    match found := wire.frames(content):
        case [Frame(list(chunks), None)]:
            return [Frame(chunk, "") for chunk in chunks]
    return found


def finished(chunks: list[Any]) -> bool:
    return any(map(_stop, chunks))


def _stop(chunk: Any) -> str:
    return string(dig(chunk, "candidates", 0, "finishReason"))


def _parts(chunk: Any) -> list[Json]:
    return objects(dig(chunk, "candidates", 0, "content", "parts"))


def parse(chunks: list[Any]) -> Reply:
    parts = _joined([part for chunk in chunks for part in _parts(chunk)])
    calls = objects([part.get("functionCall") for part in parts])
    stop = next(filter(None, map(_stop, reversed(chunks))), None)
    # An early chunk may hold an estimate.
    reports = (dig(chunk, "usageMetadata") for chunk in reversed(chunks))
    report: Json = next((each for each in reports if count(dig(each, "promptTokenCount"))), {})
    total, cached = (count(report.get(f"{k}TokenCount")) for k in ("prompt", "cachedContent"))
    written = [count(report.get(f"{kind}TokenCount")) for kind in ("candidates", "thoughts")]
    return Reply(
        usage=Usage(total, cached or 0) if total else None,  # Google leaves out a count of 0
        text="".join(string(part.get("text")) for part in parts if not part.get("thought")),
        calls=tuple(_call(call, position) for position, call in enumerate(calls)),
        turn=json.dumps([{"role": "model", "parts": parts}] if parts else []),
        stop=stop,
        cut_off=stop == "MAX_TOKENS",
        output_tokens=sum(filter(None, written)) if report else None,
        slip=str(stop) if stop in _SLIPS and not calls else "",
    )


def _call(call: Json, position: int) -> ToolCall:
    """An id is optional. Without one, a call is known by its name and position."""
    name, given = string(call.get("name")), call.get("args")
    arguments = as_json({} if given is None else given)
    return ToolCall(name, arguments, string(call.get("id")) or f"{name}#{position}")


def _joined(parts: list[Json]) -> list[Json]:
    """With the pieces of a text as one part. A signed part stays as it is."""
    whole: list[Json] = []
    for part in parts:
        is_piece = isinstance(part.get("text"), str) and part.keys() <= {"text", "thought"}
        if is_piece and whole and {**whole[-1], "text": ""} == {**part, "text": ""}:
            whole[-1] = {**part, "text": string(whole[-1].get("text")) + part["text"]}
        elif not is_piece or part["text"]:
            whole.append(part)
    return whole


def breaches(frames: list[Frame], reply: Reply) -> Iterator[ReplyBreach]:
    stopped = False
    for event, chunk in events(frames):
        place, parts = f"{event}." * reply.streamed + "candidates.0.content", _parts(chunk)
        has_call = any(part.get("functionCall") for part in parts)
        if parts and dig(chunk, "candidates", 0, "content", "role") != "model":
            yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.role", "it must be `model`")
        if stopped and (has_call or any(part.get("text") for part in parts)):
            problem = "content comes after `finishReason`"
            yield ReplyBreach(ReplyRule.EVENT_ORDER, event, problem, has_call)
        stopped |= bool(_stop(chunk))
        for n, part in enumerate(parts):
            if (call := part.get("functionCall")) is not None:
                yield from call_fields(call, f"{place}.parts.{n}.functionCall", "args")
    if frames[-1].data == "[DONE]":
        problem = "the stream ends with `[DONE]`, which is no JSON"
        yield ReplyBreach(ReplyRule.FRAMING, f"events.{len(frames) - 1}", problem)
