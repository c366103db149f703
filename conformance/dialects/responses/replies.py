"""Reads a Responses reply."""

import json
from dataclasses import replace
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.openai import last_count, last_usage, read_call
from conformance.dialects.reply import Reply, ToolCall
from conformance.dialects.wire import dig, objects, parse_json, string


def finished(frames: list[Any]) -> bool:
    return _final(frames) is not None


def parse(frames: list[Any]) -> Reply:
    final = _final(frames)
    done = [event.get("item") for event in _events(frames, "output_item.done")]
    # A stream gives each item when it is done, and all again at the end. Some routes skip one.
    items = max(objects(done), objects(dig(final, "output")), key=len)
    messages = (item for item in items if item.get("type") == "message")
    stop = string(dig(final, "incomplete_details", "reason") or dig(final, "status")) or None
    reports = [dig(frame, "usage") or dig(frame, "response", "usage") for frame in frames]
    return Reply(
        usage=last_usage(reports, "input_tokens"),
        text="".join(string(p.get("text")) for m in messages for p in objects(m.get("content"))),
        calls=tuple(_call(item, frames) for item in items if item.get("type") == "function_call"),
        turn=json.dumps(items),
        stop=stop,
        cut_off=stop in ("max_output_tokens", "incomplete"),
        output_tokens=last_count(reports, "output_tokens"),
    )


def _final(frames: list[Any]) -> Any:
    """The response object that ends the reply. `incomplete` is a stop at the output cap."""
    for frame in reversed(frames):
        if dig(frame, "type") in ("response.completed", "response.incomplete"):
            return frame.get("response") or {}
        if isinstance(dig(frame, "output"), list):
            return frame
    return None


def _events(frames: list[Any], kind: str) -> list[Json]:
    return [frame for frame in frames if dig(frame, "type") == f"response.{kind}"]


def _call(item: Json, frames: list[Any]) -> ToolCall:
    call = read_call(item, item.get("call_id"))
    is_stream = bool(_events(frames, "completed"))
    return replace(call, flaw=call.flaw or _disagreement(call, frames)) if is_stream else call


def _disagreement(call: ToolCall, frames: list[Any]) -> str:
    """A stream tells each call up to three times, and clients differ in which one they read."""
    done = [e for e in _events(frames, "output_item.done") if dig(e, "item", "call_id") == call.id]
    if not done:
        return "the stream has no `response.output_item.done` for the call"
    arguments, index = parse_json(call.arguments), done[0].get("output_index")
    pieces = (
        string(event.get("delta"))
        for event in _events(frames, "function_call_arguments.delta")
        if index is not None and event.get("output_index") == index
    )
    if (joined := "".join(pieces)) and parse_json(joined) != arguments:
        return "the stream's pieces do not add up to the call's `arguments`"
    for item in [done[0]["item"], *objects(dig(_final(frames), "output"))]:
        again = read_call(item, item.get("call_id"))
        same = (again.name, again.namespace) == (call.name, call.namespace)
        if again.id == call.id and not (same and parse_json(again.arguments) == arguments):
            return "`response.output_item.done` and `response.completed` hold different calls"
    return ""
