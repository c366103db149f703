"""Reads a Responses reply."""

import json
from typing import Any

from conformance.core.catalog import SEARCH_TOOL
from conformance.core.tools import Json
from conformance.dialects.openai import last_count, last_usage, read_call
from conformance.dialects.reply import Reply, ToolCall, as_json
from conformance.dialects.wire import dig, objects, string


def finished(frames: list[Any]) -> bool:
    return final_response(frames) is not None


def parse(frames: list[Any]) -> Reply:
    final = final_response(frames)
    done = [event.get("item") for event in _events(frames, "output_item.done")]
    # A stream gives each item when it is done, and all again at the end. Some routes skip one.
    items = max(objects(done), objects(dig(final, "output")), key=len)
    messages = (item for item in items if item.get("type") == "message")
    stop = string(dig(final, "incomplete_details", "reason") or dig(final, "status")) or None
    reports = [dig(frame, "usage") or dig(frame, "response", "usage") for frame in frames]
    return Reply(
        usage=last_usage(reports, "input_tokens"),
        text="".join(string(p.get("text")) for m in messages for p in objects(m.get("content"))),
        calls=tuple(filter(None, map(_call, items))),
        turn=json.dumps(items),
        stop=stop,
        cut_off=stop in ("max_output_tokens", "incomplete"),
        output_tokens=last_count(reports, "output_tokens"),
    )


def _call(item: Json) -> ToolCall | None:
    if item.get("type") == "tool_search_call" and item.get("execution") == "client":
        arguments, call_id = as_json(item.get("arguments")), string(item.get("call_id"))
        return ToolCall(SEARCH_TOOL.name, arguments, call_id, is_search=True)
    return read_call(item, item.get("call_id")) if item.get("type") == "function_call" else None


def final_response(frames: list[Any]) -> Any:
    """The response object that ends the reply. `incomplete` is a stop at the output cap."""
    for frame in reversed(frames):
        if dig(frame, "type") in ("response.completed", "response.incomplete"):
            return frame.get("response") or {}
        if isinstance(dig(frame, "output"), list):
            return frame
    return None


def _events(frames: list[Any], kind: str) -> list[Json]:
    return [frame for frame in frames if dig(frame, "type") == f"response.{kind}"]
