"""Makes a request of any dialect larger, without changing its tools. Pure."""

import math
from typing import Any

from conformance.dialects.wire import Request


def as_large(request: Request, other: Request) -> Request:
    """With filler, so that it has as many messages and as many bytes as `other`."""
    body = request.body
    key = "messages" if "messages" in body else "input"
    history, theirs = body[key], other.body.get(key)
    if isinstance(history, list) and isinstance(theirs, list) and len(theirs) > len(history):
        typed = {"type": "message"} if key == "input" else {}  # llama-server needs it
        turn = [{**typed, "role": role, "content": "x"} for role in ("assistant", "user")]
        history += turn * math.ceil((len(theirs) - len(history)) / 2)
        request = Request.of(request.path, request.headers, body)
    missing = len(other.text.encode()) - len(request.text.encode())
    return _lengthened(request, " x" * (missing // 2 + 1)) if missing > 0 else request


def _lengthened(request: Request, words: str) -> Request:
    """With `words` after the last thing that the user or a tool said, in any dialect."""
    body = request.body
    history = body.get("messages") or body["input"]
    if isinstance(history, str):  # Responses also takes one bare text
        return Request.of(request.path, request.headers, {**body, "input": history + words})
    said = ("user", "tool", "function_call_output")
    last = next(e for e in reversed(history) if e.get("role", e.get("type")) in said)
    _append(last, words)
    return Request.of(request.path, request.headers, body)


def _append(entry: dict[str, Any], words: str) -> None:
    key = next((key for key in ("text", "content", "output") if entry.get(key)), "content")
    if isinstance(entry.get(key), list):
        _append(entry[key][-1], words)
    else:
        entry[key] = entry.get(key, "") + words
