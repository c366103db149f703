"""The rules for a Messages reply."""

from collections.abc import Iterator
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.reply import Reply, ReplyBreach, ReplyRule, count
from conformance.dialects.reply_rules import events, order_breaches, stop_breaches
from conformance.dialects.wire import Frame, dig, objects, string

_FIELDS: dict[str, dict[str, type]] = {
    "text": {"text": str},
    "thinking": {"thinking": str},
    "tool_use": {"name": str, "input": dict},
}
# For each kind of delta: its field, and how the type of a block that takes it ends.
_DELTAS = {
    "text_delta": ("text", "text"),
    "thinking_delta": ("thinking", "thinking"),
    "signature_delta": ("signature", "thinking"),
    "input_json_delta": ("partial_json", "tool_use"),
}
_STAGES = {
    "message_start": 0,
    "content_block_start": 1,
    "content_block_delta": 1,
    "content_block_stop": 1,
    "message_delta": 2,
    "message_stop": 3,
}


def breaches(frames: list[Frame], reply: Reply) -> Iterator[ReplyBreach]:
    if reply.streamed:
        yield from _names(frames)
        known = [
            (at, event) for at, event in events(frames) if string(event.get("type")) in _STAGES
        ]
        yield from order_breaches([(at, event["type"]) for at, event in known], _STAGES)
        for at, event in known[:1]:
            if event["type"] == "message_start":
                yield from _message(event.get("message"), f"{at}.message.")
        yield from _blocks(known, reply.cut_off)
    else:
        yield from _message(frames[0].data, "")
    if reply.stop is None:
        problem = "the reply has no stop reason"
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, "stop_reason", problem, bool(reply.calls))
    yield from stop_breaches(reply, "stop_reason", "tool_use", silent=["pause_turn"])


def _message(message: Any, prefix: str) -> Iterator[ReplyBreach]:
    if dig(message, "role") != "assistant":
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{prefix}role", "it must be `assistant`")
    if not isinstance(content := dig(message, "content"), list):
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{prefix}content", "it must be a list")
        return
    for index, block in enumerate(content):
        yield from _fields(block, f"{prefix}content.{index}")


def _fields(block: Any, place: str) -> Iterator[ReplyBreach]:
    kind = string(dig(block, "type"))
    for name, wanted in {"type": str, **_FIELDS.get(kind, {})}.items():
        if not isinstance(dig(block, name), wanted):
            problem = f"a block needs `{name}`, as {'an object' if wanted is dict else 'a string'}"
            is_call = kind == "tool_use"
            yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.{name}", problem, is_call)


def _names(frames: list[Frame]) -> Iterator[ReplyBreach]:
    """The SDK passes over an event that has no name."""
    for number, frame in enumerate(frames):
        if (kind := string(dig(frame.data, "type"))) in _STAGES and frame.event != kind:
            problem = "an event has no `event:` line that names its type"
            yield ReplyBreach(ReplyRule.FRAMING, f"events.{number}", problem)


def _blocks(stream: list[tuple[str, Json]], cut_off: bool) -> Iterator[ReplyBreach]:
    """Blocks may overlap, as llama-server's do, since every event has its block's index."""
    types: dict[int | None, str] = {}
    still_open: dict[int | None, str] = {}  # with the place where each began
    position = 0
    for place, event in stream:
        kind, index = event["type"], count(event.get("index"))
        is_call = types.get(index) == "tool_use" or bool(dig(event, "delta", "partial_json"))
        if kind == "message_start" and isinstance(given := dig(event, "message", "content"), list):
            position = len(given)
        elif kind == "content_block_start":
            types[index], still_open[index] = string(dig(event, "content_block", "type")), place
            if index != position:
                problem = "blocks are not numbered 0, 1, 2 as they start"
                yield ReplyBreach(ReplyRule.INDEX, place, problem, types[index] == "tool_use")
            block = {"input": {}, **(dig(objects([event.get("content_block")]), 0) or {})}
            yield from _fields(block, f"{place}.content_block")  # deltas may bring all the input
            position += 1
        elif _STAGES[kind] != 1:
            continue
        elif index not in types:
            yield ReplyBreach(ReplyRule.INDEX, place, f"`{kind}` names no started block", is_call)
        elif index not in still_open:
            problem = f"`{kind}` comes after its block has stopped"
            yield ReplyBreach(ReplyRule.EVENT_ORDER, place, problem, is_call)
        elif kind == "content_block_stop":
            del still_open[index]
        else:
            yield from _delta(event.get("delta"), types[index], place, is_call)
    for index, place in () if cut_off else still_open.items():
        problem = "a block has no `content_block_stop`"  # which is when clients run a call
        yield ReplyBreach(ReplyRule.EVENT_ORDER, place, problem, types[index] == "tool_use")


def _delta(delta: Any, block_type: str, place: str, is_call: bool) -> Iterator[ReplyBreach]:
    if not (kind := string(dig(delta, "type"))):
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.delta", "it needs a `type`", is_call)
    if kind not in _DELTAS:
        return
    name, ending = _DELTAS[kind]
    if not block_type.endswith(ending):
        problem = f"`{kind}` comes in a block of another type"
        yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, problem, is_call)
    elif not isinstance(delta.get(name), str):
        problem = f"`{kind}` needs `{name}`, as a string"
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.delta", problem, is_call)
