"""A request with its answer, and where answers come from."""

from dataclasses import dataclass
from typing import Protocol

from conformance.core.modes import Word
from conformance.dialects.reply import Reply
from conformance.dialects.wire import Request, Response


class Role(Word):
    """Why a check sent a request."""

    SUBJECT = "subject"
    REPEAT = "repeat"
    CONTROL = "control"
    PADDED = "padded"


@dataclass(frozen=True)
class Exchange:
    """A success or a refusal. Other failures prove nothing, and never become an Exchange."""

    request: Request
    attempt: int  # 0, unless the request is repeated on purpose
    response: Response
    reply: Reply
    seconds: float = 0
    alterations: tuple[str, ...] = ()  # what tracing saw a gateway change
    upstream: "Upstream | None" = None  # on a traced route, unless the gateway sent nothing on


@dataclass(frozen=True)
class Upstream:
    """What a traced gateway sent on, and what it was answered."""

    request: Request
    response: Response


class Source(Protocol):
    @property
    def salt(self) -> str:
        """Text that no earlier run has sent, for prompts that must not be cached already."""

    def send(self, request: Request, attempt: int = 0) -> Exchange:
        """Raises Undecidable if there is no answer that counts as evidence."""

    def pause(self, seconds: float) -> None:
        """Gives a live route's cache time to settle."""


class Tape:
    """One probe's view of a source, which keeps what was asked."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.asked: dict[tuple[str, int], tuple[Role, Exchange]] = {}

    def send(self, request: Request, role: Role, attempt: int = 0) -> Exchange:
        exchange = self.source.send(request, attempt)
        self.asked.setdefault((request.key, attempt), (role, exchange))
        return exchange
