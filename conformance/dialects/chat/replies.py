"""Reads a Chat reply."""

import json
from copy import deepcopy
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.openai import last_count, last_usage, read_call
from conformance.dialects.reader import text_of
from conformance.dialects.reply import Reply, ToolCall
from conformance.dialects.wire import dig, objects, string

# Routes repeat these in every delta. Any other string is a piece of a longer one.
_LABELS = frozenset({"role", "type", "id", "format"})


def finished(frames: list[Any]) -> bool:
    choices = objects([dig(frame, "choices", 0) for frame in reversed(frames)])
    if choices and frames[-1] == "[DONE]":  # Snowflake gives no `finish_reason`
        return True
    return any(dig(choice, "finish_reason") or dig(choice, "message") for choice in choices)


def parse(frames: list[Any]) -> Reply:
    choices = objects([dig(frame, "choices", 0) for frame in frames])
    message = _message(choices)
    stops = (string(choice.get("finish_reason")) for choice in reversed(choices))
    stop = next(filter(None, stops), None)
    # Kimi reports a stream's usage inside the choice, and Groq under a name of its own.
    holders = ((frame, dig(frame, "choices", 0), dig(frame, "x_groq")) for frame in frames)
    reports = [dig(holder, "usage") for some in holders for holder in reversed(some)]
    return Reply(
        usage=last_usage(reports, "prompt_tokens"),
        text=text_of(message.get("content")),
        calls=tuple(map(_call, objects(message.get("tool_calls")))),
        turn=json.dumps([message] if message else []),
        stop=stop,
        cut_off=stop == "length",
        output_tokens=last_count(reports, "completion_tokens"),
    )


def _call(call: Json) -> ToolCall:
    return read_call(call.get("function"), call.get("id"))


def _message(choices: list[Json]) -> Json:
    """The message as it came, or as its deltas add up."""
    deltas = objects([choice.get("delta") for choice in choices])
    if not any(deltas):
        return next(iter(objects([choice.get("message") for choice in choices])), {})
    message: Json = {"role": "assistant", "content": None}
    for delta in deltas:
        _merge(message, deepcopy(delta))  # the rules for replies read the deltas too
    for call in objects(message.get("tool_calls")):
        call.pop("index", None)  # it only orders the stream
    return message


def _merge(whole: Json, delta: Json) -> None:
    """As the openai SDK does: strings are joined, and list entries are matched by `index`."""
    for key, new in delta.items():
        match whole.get(key), new:
            case str(old), str() if key not in _LABELS or new != old:
                whole[key] = old + new
            case dict(old), dict():
                _merge(old, new)
            case (None | list()) as entries, list():
                whole[key] = entries = entries or []
                for entry in new:
                    _merge_entry(entries, entry, is_call=key == "tool_calls")
            case _, None:
                pass
            case _:
                whole[key] = new


def _merge_entry(entries: list[Any], entry: Any, is_call: bool) -> None:
    earlier = None
    if (index := dig(entry, "index")) is not None:
        earlier = next((each for each in reversed(entries) if dig(each, "index") == index), None)
    elif is_call and entries and _continues(entries[-1], entry):
        earlier = entries[-1]
    if isinstance(earlier, dict) and isinstance(entry, dict):
        _merge(earlier, entry)
    else:
        entries.append(entry)


def _continues(call: Any, piece: Any) -> bool:
    """Gemini sends no `index`. There, a name or another id opens the next call."""
    same_id = dig(piece, "id") in (None, "", dig(call, "id"))
    return same_id and not (dig(piece, "function", "name") and dig(call, "function", "name"))
