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
class Reply:
    usage: Usage | None = None
    failure: Failure | None = None
    request_id: str | None = None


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
