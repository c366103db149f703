"""Reads a Responses reply."""

import json
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.openai import arguments, last_count, last_usage
from conformance.dialects.reply import Reply, ToolCall, objects, string
from conformance.dialects.wire import dig


def finished(frames: list[Any]) -> bool:
    return _final(frames) is not None


def parse(frames: list[Any]) -> Reply:
    final = _final(frames)
    done = [dig(f, "item") for f in frames if dig(f, "type") == "response.output_item.done"]
    # A stream gives each item when it is done, and all again at the end. Some routes skip one.
    items = max(objects(done), objects(dig(final, "output")), key=len)
    messages = (item for item in items if item.get("type") == "message")
    stop = string(dig(final, "incomplete_details", "reason") or dig(final, "status")) or None
    reports = [dig(frame, "usage") or dig(frame, "response", "usage") for frame in frames]
    return Reply(
        usage=last_usage(reports, "input_tokens"),
        text="".join(string(p.get("text")) for m in messages for p in objects(m.get("content"))),
        calls=tuple(_call(item) for item in items if item.get("type") == "function_call"),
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


def _call(item: Json) -> ToolCall:
    name, call_id, namespace = (string(item.get(key)) for key in ("name", "call_id", "namespace"))
    return ToolCall(name, arguments(item.get("arguments")), call_id, namespace or None)
