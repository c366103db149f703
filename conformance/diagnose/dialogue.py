"""What was asked, said and done in a session log: as much as a hand-over has room for."""

import string
from collections import Counter, OrderedDict, deque
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.core.schemas.syntax import as_list
from conformance.core.tools import Json
from conformance.diagnose.timeline import whole
from conformance.dialects.wire import dig

MAX_ASKED = 200  # the first, and the latest
MAX_REPLIES = 3
MAX_CALLS = 1000
_TEXT_LENGTH = 20_000
_ARGUMENTS_LENGTH = 1000


@dataclass(frozen=True)
class Asked:
    text: str
    turn: int | None  # None: queued, and never put into history


@dataclass(frozen=True)
class LoggedCall:
    turn: int
    name: str
    arguments: str
    outcome: str = "no result was recorded, so it may have run"


@dataclass
class Dialogue:
    """Fed one record at a time. Its texts are as the log has them, secrets included."""

    asked: dict[str, Asked] = field(default_factory=dict)  # by message id
    replies: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=MAX_REPLIES))
    calls: OrderedDict[tuple[int, int, str], LoggedCall] = field(default_factory=OrderedDict)
    asked_left_out: int = 0
    calls_left_out: Counter[str] = field(default_factory=Counter)
    _turn: int = 0

    def read(self, record: Json) -> None:
        data = record.get("data")
        match record["type"]:
            case "turn/start":
                self._turn = whole(dig(data, "turn"))
            case "agent/inbox/spliced":
                for message in as_list(dig(data, "inserted")):
                    self._ask(message, None)
            case "user/message":
                self._ask(data, self._turn)
            case "assistant/message" if text := _text(dig(data, "message")):
                self.replies.append((self._turn, text))
            case "tool/call":
                arguments = _cut(str(dig(data, "arguments")), _ARGUMENTS_LENGTH)
                call = LoggedCall(self._turn, str(dig(data, "name"))[:200], arguments)
                self.calls[_call_key(data, dig(data, "callId"))] = call
                if len(self.calls) > MAX_CALLS:
                    self.calls_left_out[self.calls.popitem(last=False)[1].name] += 1
            case "tool/result":
                key = _call_key(data, dig(data, "message", "toolCallId"))
                failed = dig(data, "message", "isError")
                outcome = "ended in an error, and may have run in part" if failed else "done"
                if key in self.calls:
                    self.calls[key] = replace(self.calls[key], outcome=outcome)

    def _ask(self, message: Any, turn: int | None) -> None:
        if dig(message, "source", "kind") != "user":
            return
        self.asked[str(dig(message, "id"))] = Asked(_text(message) or "(no text)", turn)
        if len(self.asked) > MAX_ASKED:
            del self.asked[list(self.asked)[1]]
            self.asked_left_out += 1


def _call_key(data: Any, call_id: Any) -> tuple[int, int, str]:
    """Some routes give every call the same id."""
    return whole(dig(data, "turn")), whole(dig(data, "step")), str(call_id)


def _text(message: Any) -> str:
    blocks = (block for block in as_list(dig(message, "content")) if dig(block, "type") == "text")
    return _cut("\n".join(str(dig(block, "text")) for block in blocks), _TEXT_LENGTH)


def _cut(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    # Never inside a word: the stump of a key would not be known for one.
    kept = text[:length].rstrip(string.ascii_letters + string.digits + "_-")
    return f"{kept} [… {len(text) - len(kept):,} more characters]"
