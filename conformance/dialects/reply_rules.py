"""The rules for replies that dialects share. Each dialect's `rules` module has the rest.

A reply breaks a rule if the official SDK would fail on it or misread it, or if it contradicts
itself. What a provider's own API is known to send breaks none.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from conformance.core.tools import Json
from conformance.dialects.reply import Reply, ReplyBreach, ReplyRule
from conformance.dialects.wire import Frame, dig, string


def events(frames: list[Frame]) -> list[tuple[str, Json]]:
    """The data of each event that holds an object, with its place."""
    return [(f"events.{n}", f.data) for n, f in enumerate(frames) if isinstance(f.data, dict)]


def unreadable_events(frames: list[Frame]) -> Iterator[ReplyBreach]:
    for number, frame in enumerate(frames):
        if not (isinstance(frame.data, dict) or frame.data == "[DONE]" or frame.event == "ping"):
            problem = "an event's data is not one JSON object"
            yield ReplyBreach(ReplyRule.FRAMING, f"events.{number}", problem)


def stop_breaches(
    reply: Reply, field: str, for_calls: str, silent: Collection[str] = ()
) -> Iterator[ReplyBreach]:
    """An agent runs calls when the stop reason is `for_calls`. `silent` ones may go with any."""
    if reply.stop == for_calls and not reply.calls:
        problem = f"it is `{for_calls}`, but the reply holds no call"
        yield ReplyBreach(ReplyRule.STOP_WITHOUT_CALL, field, problem, True)
    if reply.calls and not reply.cut_off and reply.stop not in (None, for_calls, *silent):
        problem = f"the reply holds a call, but it is not `{for_calls}`"
        yield ReplyBreach(ReplyRule.STOP_HIDES_CALL, field, problem, True)


def call_fields(call: Any, place: str, arguments: str) -> Iterator[ReplyBreach]:
    """For a dialect in which the field `arguments` holds an object, if it is there."""
    if not string(dig(call, "name")):
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.name", "a call has no name", True)
    if not isinstance(dig(call, arguments), dict | None):
        problem = f"`{arguments}` must be an object"
        yield ReplyBreach(ReplyRule.REQUIRED_FIELD, f"{place}.{arguments}", problem, True)


def order_breaches(
    stream: Iterable[tuple[str, str]], stages: Mapping[str, int]
) -> Iterator[ReplyBreach]:
    """`stream` has each event's place and kind. Stage 0 comes once, and first."""
    first, latest = next(iter(stages)), None
    for place, kind in (each for each in stream if each[1] in stages):
        if latest and (stages[kind] < stages[latest] or kind == first):
            yield ReplyBreach(ReplyRule.EVENT_ORDER, place, f"`{kind}` comes after `{latest}`")
            continue
        if latest is None and kind != first:
            problem = f"the stream does not begin with `{first}`"
            yield ReplyBreach(ReplyRule.EVENT_ORDER, place, problem)
        latest = kind


class BlockEvent(NamedTuple):
    place: str
    phase: str  # start, delta or stop
    number: int | None  # the block's index
    is_call: bool


def block_breaches(stream: Iterable[BlockEvent], cut_off: bool) -> Iterator[ReplyBreach]:
    """For a stream in which only a call must have a start and a stop."""
    seen: set[int | None] = set()
    open_calls: dict[int | None, str] = {}  # with the place where each began
    for place, phase, index, is_call in stream:
        if index is None or (phase == "start" and index in seen):
            yield ReplyBreach(ReplyRule.INDEX, place, "a block has no index of its own", is_call)
        if phase == "stop":
            open_calls.pop(index, None)
        elif phase == "start" and is_call:
            open_calls[index] = place
        elif is_call and index not in open_calls:
            yield ReplyBreach(ReplyRule.INDEX, place, "a piece of a call names no open call", True)
        seen.add(index)
    for place in () if cut_off else open_calls.values():  # clients run a call at its stop
        yield ReplyBreach(ReplyRule.EVENT_ORDER, place, "a call's block never stops", True)
