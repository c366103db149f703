"""The rules for a Responses reply."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.openai import call_breaches, read_call
from conformance.dialects.reply import Reply, ReplyBreach, ReplyRule, count
from conformance.dialects.reply_rules import events
from conformance.dialects.responses.replies import final_response
from conformance.dialects.wire import Frame, dig, objects, parse_json, string

_ADDED, _DONE = "response.output_item.added", "response.output_item.done"
_TEXT, _ARGUMENTS = "response.output_text.delta", "response.function_call_arguments.delta"
_PART, _ALL_ARGUMENTS = "response.content_part.added", "response.function_call_arguments.done"


@dataclass
class _StreamedItem:
    place: str
    added: Json
    done: Json | None = None
    parts: int = 0
    pieces: list[str] = field(default_factory=list)  # of its text or its arguments
    arguments: str | None = None  # as they were once they were done


def breaches(frames: list[Frame], reply: Reply) -> Iterator[ReplyBreach]:
    for index, item in enumerate(objects(parse_json(reply.turn))):
        if _is_call(item):
            if not string(item.get("name")):
                problem = "a call has no name"
                yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"output.{index}.name", problem, True)
            yield from call_breaches(item, f"output.{index}")
        elif item.get("type") == "message" and not isinstance(item.get("content"), list):
            place = f"output.{index}.content"
            yield ReplyBreach(ReplyRule.REQUIRED_FIELD, place, "it must be a list")
    if reply.stop in ("queued", "in_progress"):
        yield ReplyBreach(
            ReplyRule.REQUIRED_FIELD, "status", "it says that the reply is unfinished"
        )
    if reply.streamed:
        stream = [
            (at, e) for at, e in events(frames) if string(e.get("type")).startswith("response.")
        ]
        yield from _lifecycle(stream)
        yield from _items(stream, reply.cut_off)
        if not reply.cut_off:
            yield from _against_the_end(stream)


def _is_call(item: Any) -> bool:
    return bool(dig(item, "type") == "function_call")


def _lifecycle(stream: list[tuple[str, Json]]) -> Iterator[ReplyBreach]:
    if dig(stream, 0, 1, "type") != "response.created":
        problem = "the stream does not begin with `response.created`"
        yield ReplyBreach(ReplyRule.EVENT_ORDER, "events.0", problem)
    ids = (dig(event, "response", "id") for _, event in stream if "response" in event)
    first_id, ended = next(ids, None), False
    if dig(stream, 0, 1, "type") == "response.created" and not dig(stream, 0, 1, "response"):
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, "events.0", "it needs a `response`")
    for place, event in stream:
        if ended and event["type"] in (_ADDED, _DONE, _TEXT, _ARGUMENTS):
            problem = "output comes after the response has ended"
            yield ReplyBreach(ReplyRule.EVENT_ORDER, place, problem, _is_call(event.get("item")))
        is_end = event["type"] in ("response.completed", "response.incomplete")
        if is_end and first_id != dig(event, "response", "id"):
            yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, "the response's `id` changes")
        ended |= is_end


def _items(stream: list[tuple[str, Json]], cut_off: bool) -> Iterator[ReplyBreach]:
    items: dict[int, _StreamedItem] = {}
    for place, event in stream:
        kind, index = event["type"], count(event.get("output_index"))
        if kind.endswith(".delta") and kind not in (_TEXT, _ARGUMENTS):
            if index in items and _is_call(items[index].added):
                problem = "a piece of a call comes in an event for another type of item"
                yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, problem, True)
        elif kind not in (_ADDED, _DONE, _TEXT, _ARGUMENTS, _PART, _ALL_ARGUMENTS):
            continue
        elif index is None:
            yield ReplyBreach(ReplyRule.INDEX, place, "an item's event has no `output_index`")
        elif kind == _ADDED and isinstance(event.get("item"), dict):
            if index in items:
                problem = "two items have one `output_index`"
                yield ReplyBreach(ReplyRule.INDEX, place, problem, _is_call(event["item"]))
            items[index] = _StreamedItem(place, event["item"])
        elif index in items:
            yield from _progress(items[index], event, place)
        elif kind not in (_ADDED, _DONE):  # an item may come whole
            problem = f"`{kind}` comes before its item is added"
            yield ReplyBreach(ReplyRule.EVENT_ORDER, place, problem, kind == _ARGUMENTS)
    for item in items.values():
        if item.done is None and not cut_off:
            problem = f"an item has no `{_DONE}`"
            yield ReplyBreach(ReplyRule.EVENT_ORDER, item.place, problem, _is_call(item.added))


def _progress(item: _StreamedItem, event: Json, place: str) -> Iterator[ReplyBreach]:
    kind, is_call = event["type"], _is_call(item.added)
    if item.done is not None:
        yield ReplyBreach(ReplyRule.EVENT_ORDER, place, f"`{kind}` follows its item's end", is_call)
    elif kind == _DONE:
        item.done = dig(objects([event.get("item")]), 0) or {}
        yield from _against_its_pieces(item, item.done, place)
    elif kind == _PART:
        item.parts += 1
        if item.added.get("type") == "message" and item.added.get("content") is None:
            yield _needs("an added message", "content", item.place)
        if (part_type := dig(event, "part", "type")) is None:
            yield _needs("an added part", "type", place)
        elif part_type == "output_text" and dig(event, "part", "text") is None:
            yield _needs("an added part", "text", place)
    elif kind == _ALL_ARGUMENTS:
        item.arguments = string(event.get("arguments"))
    elif is_call != (kind == _ARGUMENTS):
        yield ReplyBreach(ReplyRule.INDEX, place, f"`{kind}` names an item of another type", True)
    else:
        item.pieces.append(string(event.get("delta")))
        if is_call and item.added.get("arguments") is None:
            yield _needs("an added call", "arguments", item.place)
        parts = item.parts + len(objects(item.added.get("content")))
        if kind == _TEXT and count(event.get("content_index")) not in range(parts):
            yield ReplyBreach(ReplyRule.INDEX, place, "`content_index` names no added part")


def _needs(what: str, name: str, place: str) -> ReplyBreach:
    return ReplyBreach(ReplyRule.REQUIRED_FIELD, place, f"{what} needs `{name}`")


def _against_its_pieces(item: _StreamedItem, done: Json, place: str) -> Iterator[ReplyBreach]:
    """A stream tells each item several times, and clients differ in which telling they read."""
    joined, is_call = "".join(item.pieces), _is_call(done)
    for key in ("type", "id", "call_id", "name"):
        late = key in ("id", "name") and is_call and not item.added.get(key)
        if item.added.get(key) != done.get(key) and not late:
            problem = f"an item's `{key}` changes"
            yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, problem, is_call and key != "id")
    if is_call:
        whole = parse_json(read_call(done, "").arguments)
        told = (each for each in (joined or None, item.arguments) if each is not None)
        if any(parse_json(each or "{}") != whole for each in told):
            problem = "the stream's pieces do not add up to the call's `arguments`"
            yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, problem, True)
    elif joined and joined != _text([done]):
        problem = "the stream's pieces do not add up to the message's text"
        yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, problem)


def _against_the_end(stream: list[tuple[str, Json]]) -> Iterator[ReplyBreach]:
    """The SDK reads the calls of the last event, unless it has no `output`. Codex never does."""
    output = dig(final_response([event for _, event in stream]), "output")
    if output is None:
        return
    done = [event.get("item") for _, event in stream if event["type"] == _DONE]
    streamed, final = (list(filter(_is_call, objects(items))) for items in (done, output))
    place = stream[-1][0]
    if sorted(map(_meaning, streamed)) != sorted(map(_meaning, final)):
        problem = f"`{_DONE}` and `response.completed` hold different calls"
        yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, problem, True)
    elif {str(call.get("id")) for call in streamed} != {str(call.get("id")) for call in final}:
        yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, "an item's `id` changes")
    if _text(done) != _text(output):
        problem = f"`{_DONE}` and `response.completed` hold different text"
        yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, problem)


def _text(items: Any) -> str:
    messages = (item for item in objects(items) if item.get("type") == "message")
    parts = (part for message in messages for part in objects(message.get("content")))
    return "".join(string(part.get("text")) for part in parts if part.get("type") == "output_text")


def _meaning(item: Json) -> str:
    call = read_call(item, item.get("call_id"))
    return json.dumps(
        [call.id, call.name, call.namespace, parse_json(call.arguments)], sort_keys=True
    )
