"""What a route answered, in no particular wire format."""

from dataclasses import dataclass
from typing import Any

from conformance.core.causes import Cause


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

    def __str__(self) -> str:
        return f"HTTP {self.status}: {self.message}"


@dataclass(frozen=True)
class ToolCall:
    """Exactly as it came, however damaged. A missing id or name is empty."""

    name: str
    arguments: str = "{}"  # should be a JSON object
    id: str = ""
    namespace: str | None = None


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


@dataclass(frozen=True)
class Completion:
    """What a provider of ours answers: text, or one tool call."""

    text: str = "OK."
    call: str | None = None
    namespace: str | None = None  # Responses names one for a tool that was added late
    serial: int = 0  # makes ids unique


def count(value: Any) -> int | None:
    """A token count, if `value` is one."""
    return value if type(value) is int and 0 <= value < 10**12 else None
