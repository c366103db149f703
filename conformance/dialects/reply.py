"""What a route answered, in no particular wire format."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.core.causes import Cause
from conformance.core.modes import Choice


@dataclass(frozen=True)
class Usage:
    """Input tokens. `total` includes the cached ones; None means that the route did not say."""

    total: int
    cached: int | None = None
    written: int | None = None


@dataclass(frozen=True)
class Failure:
    status: int
    message: str
    cause: Cause | None  # None: nothing explains it but the request itself

    @property
    def is_clean(self) -> bool:
        """The route said no, and did not crash."""
        return 400 <= self.status < 500

    def __str__(self) -> str:
        return f"HTTP {self.status}: {self.message}"


@dataclass(frozen=True)
class ToolCall:
    """Exactly as it came, however damaged. A missing id or name is empty."""

    name: str
    arguments: str = "{}"  # should be a JSON object
    id: str = ""
    namespace: str | None = None
    is_search: bool = False  # it has the type that Responses gives a client's tool search


class ReplyRule(Choice):
    """A rule for replies. docs/checks.md says what each demands."""

    FRAMING = "framing"
    EVENT_ORDER = "event-order"
    INDEX = "index"
    REQUIRED_FIELD = "required-field"
    STREAM_DISAGREES = "stream-disagrees"
    STOP_WITHOUT_CALL = "stop-without-call"
    STOP_HIDES_CALL = "stop-hides-call"


@dataclass(frozen=True)
class ReplyBreach:
    rule: ReplyRule
    place: str  # such as `content.0.name`, or `events.4` in a stream
    message: str  # it quotes nothing that changes from one reply to the next
    concerns_call: bool = False  # some client would miss or misread a call

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


@dataclass(frozen=True)
class Reply:
    usage: Usage | None = None
    failure: Failure | None = None
    request_id: str | None = None
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    turn: str = "[]"  # a JSON list of the history entries that send this reply back verbatim
    stop: str | None = None  # the stop reason, in the dialect's own word
    cut_off: bool = False  # it stopped at the output cap
    output_tokens: int | None = None
    slip: str = ""  # the route's words for holding back a call that the model got wrong
    streamed: bool = field(default=False, compare=False)
    breaches: tuple[ReplyBreach, ...] = ()  # `Exchange.breaches` weighs the request too


@dataclass(frozen=True)
class Completion:
    """What a provider of ours answers: any mix of thinking, text and calls.

    With no text and no call, it says "OK.". A call with no id is given one.
    """

    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    thinking: str | None = None
    signature: str = ""  # of the thinking; Chat puts it on the first call, as Gemini does
    serial: int = 0  # makes ids unique
    cut_off: bool = False  # it stopped at the output cap

    def filled_in(self) -> "Completion":
        # Nine letters or digits is the only form of id that every route takes.
        calls = tuple(
            replace(call, id=call.id or f"r{self.serial:06x}{position:02x}")
            for position, call in enumerate(self.calls)
        )
        return replace(self, calls=calls, text=self.text or ("" if calls else "OK."))

    @property
    def tokens(self) -> int:
        """A rough count: one for every four characters."""
        written = [self.text, self.thinking or "", *(c.name + c.arguments for c in self.calls)]
        return max(1, sum(map(len, written)) // 4)


def pieces(text: str) -> list[str]:
    """`text` in up to three parts, as a stream would send it."""
    size = len(text) // 3 + 1
    return [text[start : start + size] for start in range(0, len(text), size)]


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def count(value: Any) -> int | None:
    """A token count, if `value` is one."""
    return value if type(value) is int and 0 <= value < 10**12 else None
