"""The rules for a Chat reply."""

from collections.abc import Iterator
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.openai import call_breaches
from conformance.dialects.reply import Reply, ReplyBreach, ReplyRule, count
from conformance.dialects.reply_rules import events, stop_breaches
from conformance.dialects.wire import Frame, dig, objects, parse_json


def breaches(frames: list[Frame], reply: Reply) -> Iterator[ReplyBreach]:
    calls = objects(dig(parse_json(reply.turn), 0, "tool_calls"))
    # Gemini signs its calls. It streams them with no `index`, and then finishes with `stop`.
    is_gemini = reply.streamed and any(dig(call, "extra_content", "google") for call in calls)
    if reply.streamed:
        yield from _chunks(events(frames))
        yield from () if is_gemini else _call_pieces(events(frames))
    else:
        yield from _message(dig(frames[0].data, "choices", 0, "message"))
    for number, call in enumerate(calls):
        place = f"choices.0.message.tool_calls.{number}.function"
        if call.get("type") != "custom" and not reply.calls[number].name and not reply.cut_off:
            yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.name", "a call has no name", True)
        yield from call_breaches(call.get("function"), place)
    yield from stop_breaches(reply, "finish_reason", "tool_calls", silent=["stop"] * is_gemini)


def _message(message: Any) -> Iterator[ReplyBreach]:
    place = "choices.0.message"
    if dig(message, "role") != "assistant":
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.role", "it must be `assistant`")
    if not isinstance(dig(message, "tool_calls"), list | None):
        yield ReplyBreach(
            ReplyRule.REQUIRED_FIELD, f"{place}.tool_calls", "it must be a list", True
        )


def _chunks(stream: list[tuple[str, Json]]) -> Iterator[ReplyBreach]:
    finished = False
    for place, chunk in stream:
        choice = dig(chunk, "choices", 0)
        has_call = bool(dig(choice, "delta", "tool_calls"))
        has_content = has_call or dig(choice, "delta", "content")
        if chunk.get("object") == "chat.completion.chunk":
            yield from _chunk(chunk, place)
        elif has_content or dig(choice, "message"):  # the SDK passes over such a chunk
            problem = "it must be `chat.completion.chunk`"
            yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.object", problem)
        if finished and has_content:
            problem = "content comes after `finish_reason`"
            yield ReplyBreach(ReplyRule.EVENT_ORDER, place, problem, has_call)
        finished |= bool(dig(choice, "finish_reason"))


def _chunk(chunk: Json, place: str) -> Iterator[ReplyBreach]:
    if not isinstance(chunk.get("choices"), list):
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.choices", "it must be a list")
        return
    for choice in chunk["choices"]:
        if count(dig(choice, "index")) != 0:
            yield ReplyBreach(ReplyRule.INDEX, place, "the one choice does not have `index` 0")
        if not isinstance(dig(choice, "delta"), dict):
            yield ReplyBreach(ReplyRule.REQUIRED_FIELD, place, "a choice needs a `delta`")


def _call_pieces(stream: list[tuple[str, Json]]) -> Iterator[ReplyBreach]:
    begun: dict[int, Json] = {}  # each call's first piece, by its index
    for place, chunk in stream:
        for piece in objects(dig(chunk, "choices", 0, "delta", "tool_calls")):
            if (index := count(piece.get("index"))) is None:
                yield ReplyBreach(ReplyRule.INDEX, place, "a piece of a call has no `index`", True)
            elif index in begun:
                yield from _later_piece(begun[index], piece, place)
            else:
                if index != len(begun):
                    problem = "calls are not numbered 0, 1, 2 as they start"
                    yield ReplyBreach(ReplyRule.INDEX, place, problem, True)
                begun[index] = piece


def _later_piece(first: Json, piece: Json, place: str) -> Iterator[ReplyBreach]:
    """Some clients join a call's ids and names, as the SDK does, and others keep the last."""
    name, later_name = (dig(each, "function", "name") for each in (first, piece))
    problems = {
        "a later piece of a call has an id too": first.get("id") and piece.get("id"),
        "a later piece of a call repeats its name": name and later_name == name,
        "a later piece of a call has an empty name": name and later_name == "",
        "a later piece of a call has another `type`": first.get("type")
        and piece.get("type", first["type"]) != first["type"],
    }
    for problem in filter(problems.get, problems):
        yield ReplyBreach(ReplyRule.STREAM_DISAGREES, place, problem, True)
