"""The rules for replies that dialects share. Each dialect's `rules` module has the rest.

A reply breaks a rule if the official SDK would fail on it or misread it, or if it contradicts
itself. What a provider's own API is known to send breaks none.
"""

from collections.abc import Collection, Iterator

from conformance.core.tools import Json
from conformance.dialects.reply import Reply, ReplyBreach, ReplyRule
from conformance.dialects.wire import Frame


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
