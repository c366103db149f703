"""A request with its answer."""

from dataclasses import asdict, dataclass
from functools import cached_property

from conformance.core.tools import Json
from conformance.dialects import dialect_at
from conformance.dialects.reply import Reply, ReplyBreach, ReplyRule
from conformance.dialects.wire import Request, Response


@dataclass(frozen=True)
class Upstream:
    """What a traced gateway sent on, and what our upstream answered."""

    request: Request
    response: Response | None = None  # not recorded before format 3

    def to_json(self) -> Json:
        request = self.request
        stored = {"path": request.path, "headers": dict(request.headers), "body": request.text}
        return {**stored, "response": asdict(self.response)} if self.response else stored

    @classmethod
    def from_json(cls, stored: Json | None) -> "Upstream | None":
        if not stored:
            return None
        request = Request(str(stored["path"]), dict(stored["headers"]), str(stored["body"]))
        if not (answer := stored.get("response")):
            return cls(request)
        return cls(
            request, Response(int(answer["status"]), str(answer["text"]), dict(answer["headers"]))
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

    @cached_property
    def breaches(self) -> tuple[ReplyBreach, ...]:
        """The rules that the reply breaks, as an answer to this request."""
        reply, dialect = self.reply, dialect_at(self.request.path)
        if dialect is None or reply.failure or reply.slip:
            return reply.breaches
        asked, found = dialect.read(self.request), list(reply.breaches)
        if asked.choice.kind in ("required", "named") and reply.stop == "stop":  # as OpenAI does
            found = [breach for breach in found if breach.rule is not ReplyRule.STOP_HIDES_CALL]
        if asked.stream != reply.streamed:
            problem = f"the reply is {'not ' * asked.stream}a stream, against the request"
            found.append(ReplyBreach(ReplyRule.FRAMING, "body", problem))
        return tuple(found)
