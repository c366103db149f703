"""A request with its answer."""

from dataclasses import dataclass

from conformance.core.tools import Json
from conformance.dialects.reply import Reply
from conformance.dialects.wire import Request, Response


@dataclass(frozen=True)
class Upstream:
    """What a traced gateway sent on."""

    request: Request

    def to_json(self) -> Json:
        return {
            "path": self.request.path,
            "headers": dict(self.request.headers),
            "body": self.request.text,
        }

    @classmethod
    def from_json(cls, stored: Json | None) -> "Upstream | None":
        return (
            cls(Request(str(stored["path"]), dict(stored["headers"]), str(stored["body"])))
            if stored
            else None
        )


@dataclass(frozen=True)
class Exchange:
    request: Request
    attempt: int  # 0, unless the request is repeated on purpose
    response: Response
    reply: Reply
    seconds: float = 0
    upstream: Upstream | None = None  # on a traced route, unless the gateway sent nothing on
    alterations: tuple[str, ...] = ()  # format 1 stored these phrases in place of `upstream`
