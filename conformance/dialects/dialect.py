"""Everything that the suite knows about one wire format."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote, unquote

from conformance.core.causes import Cause
from conformance.core.modes import Capabilities, Mode
from conformance.core.projection import Projection
from conformance.core.tools import Json
from conformance.dialects import endings, wire
from conformance.dialects.entries import Entries
from conformance.dialects.failures import classify, is_slip
from conformance.dialects.forms import Forms
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion, Failure, Reply, ReplyBreach, Usage
from conformance.dialects.reply_rules import unreadable_events
from conformance.dialects.wire import Frame, Request, Response, dig, merged, nested

REQUEST_ID_HEADERS = (
    "request-id",
    "x-request-id",
    "x-amzn-requestid",
    "x-ds-trace-id",
    "x-deepseek-request-id",
)


@dataclass(frozen=True)
class Envelope:
    """How a cloud host wants a dialect's requests wrapped."""

    wrap: Callable[[str, Request], tuple[str, Request]]  # from the base URL and a plain request
    auth_header: str = "authorization"


@dataclass(frozen=True, kw_only=True)
class Dialect:
    name: str

    # Where a request goes.
    path: str  # appended to a base URL given as the official SDK takes it; it may hold `{model}`
    stream_path: str | None = None  # if a stream has a path of its own
    version: str = ""  # begins those paths; a client may put another there, or a longer prefix
    base_path: str  # what that base URL adds to the origin of a server of ours
    auth_header: str
    aws_service: str | None = None  # with no key, a request is signed for it, by SigV4
    envelopes: Mapping[str, Envelope] = field(default_factory=dict, hash=False)

    # What it can say.
    strongest: Mode
    redefines: frozenset[Mode]  # modes in which a same-name change is a delta
    defers: bool  # late tools are declared up front and added by name
    searches: bool = False  # it can carry a tool search
    appends_prompts: bool = True  # history can hold a new system prompt
    counts_built_ins: bool = True  # a built-in tool adds to the input tokens
    name_length: int
    inline: "Dialect | None" = None  # the variant that `inline_tools` selects

    # Its body.
    history: str  # the field that holds the conversation
    previous: str | None = None  # the field that names a stored reply, in place of its history
    entries: Entries = field(default=Entries())
    cap_fields: tuple[str, ...]  # those that limit output, ours first; `a.b` is `b` inside `a`
    least_cap: int = 1
    inert: Callable[[str], Json] = lambda _: {}  # fields that carry text which no model sees
    cache_mark: Callable[[Json], Json] = lambda body: body  # asks to cache the conversation so far
    forms: Forms = field(default=Forms(), hash=False)
    encode: Callable[[Projection], tuple[dict[str, str], Json]]  # headers and body
    read: Callable[[Request], ParsedRequest]

    # Its replies.
    frames: Callable[[bytes], list[Frame]] = wire.frames
    error_in: Callable[[Any], Any] = endings.error_in  # a frame's data, under status 200
    finished: Callable[[list[Any]], bool]  # does the data of these frames make a whole reply?
    parse: Callable[[list[Any]], Reply]  # the content and usage of a whole reply
    breaches: Callable[[list[Frame], Reply], Iterable[ReplyBreach]]  # of the rules for replies
    answer: Callable[[ParsedRequest, Completion, Usage], Response]
    error: Callable[[str], Json]  # the body of a refusal
    refuse: Callable[[Json, int], Response] = wire.error_response  # sends it, under a status

    @property
    def output_cap(self) -> tuple[str, int]:
        return self.cap_fields[0], self.least_cap

    def capabilities(self, mode: Mode, prompt_update: bool = False) -> Capabilities:
        return Capabilities(
            mode, prompt_update and self.appends_prompts, self.redefines, self.strongest
        )

    def path_for(self, model: str, stream: bool) -> str:
        path = self.stream_path if stream and self.stream_path else self.path
        return path.format(model=quote(model, safe="@", errors="replace"))

    def path_in(self, url: str) -> str | None:
        """The path, as we write it, that a URL or a longer path ends in."""
        for path in filter(None, (self.path, self.stream_path)):
            ending = path.removeprefix(self.version).partition("?")[0]
            pattern = "(.+)".join(map(re.escape, ending.split("{model}")))
            if found := re.search(f"{pattern}$", url.partition("?")[0]):
                return self.path_for(unquote("".join(found.groups())), path != self.path)
        return None

    def is_at(self, path: str) -> bool:
        """Whether a client that was given a server of ours has sent to the right path."""
        ours = self.path_in(path)
        if ours and self.version:  # SDKs differ in their default
            path = re.sub(r"^/v1\w*", self.version, path)
        return bool(ours) and _bare(path) == _bare(f"{self.base_path}{ours}")

    def refusal(self, message: str, status: int = 400, **fields: str) -> Response:
        """Status 200 puts it inside a stream. `fields`, such as a `code`, join the error's."""
        body = self.error(message)
        return self.refuse(merged(body, {"error": fields}) if fields else body, status)

    def naming(self, model: str) -> Json:
        """The body's field for the model, unless the path names it."""
        return {} if "{model}" in self.path else {"model": model}

    def credentials(self, key: str, envelope: str | None, header: str | None) -> dict[str, str]:
        """The headers that carry a key. `header` is a route's own choice."""
        name = header or (self.envelopes[envelope] if envelope else self).auth_header
        return {name: f"Bearer {key}" if name == "authorization" else key}

    def request(
        self, projection: Projection, model: str, options: Mapping[str, Any] | None = None
    ) -> Request:
        headers, body = self.encode(projection)
        body = merged({**self.naming(model), **(options or nested(dict([self.output_cap])))}, body)
        if projection.edits:
            body = json.loads(json.dumps(body))  # no part is shared, with the tools or another part
            for edit in projection.edits:
                edit(body)
        headers = {"content-type": "application/json", **headers}
        return Request.of(self.path_for(model, projection.stream), headers, body)

    def reply(self, response: Response, names: Collection[str] = ()) -> Reply:
        """Reads any response, plain or streamed, and never raises.

        `names` are the request's tools: an error that quotes one is not judged by its words.
        """
        frames = self.frames(response.content)
        ids = [
            *map(response.headers.get, REQUEST_ID_HEADERS),
            *(dig(f.data, "request_id") for f in frames[:1]),
        ]
        request_id = next((found for found in ids if found and isinstance(found, str)), None)
        try:
            reply = self._reply(response, frames, names)
        except RecursionError:
            reply = Reply(failure=Failure(response.status, "nested too deeply", Cause.OUTAGE))
        return replace(reply, request_id=request_id)

    def _reply(self, response: Response, frames: list[Frame], names: Collection[str]) -> Reply:
        data = [frame.data for frame in frames]
        failure = self._failure(response, data, names)
        if failure and is_slip(response.text):
            return Reply(slip=failure.message)
        # OpenRouter may follow a reply that stopped at the cap with an error that says so.
        at_cap = failure and failure.message == "Token limit reached" and self.finished(data)
        if failure and not (at_cap and self.parse(data).cut_off):
            return Reply(failure=failure)
        reply = replace(self.parse(data), streamed=frames[0].event is not None)
        first: dict[tuple[str, bool], ReplyBreach] = {}  # a stream may break a rule in every event
        for breach in (*unreadable_events(frames), *self.breaches(frames, reply)):
            first.setdefault((breach.message, breach.concerns_call), breach)
        return replace(reply, breaches=tuple(first.values()))

    def _failure(
        self, response: Response, data: list[Any], names: Collection[str]
    ) -> Failure | None:
        if response.status != 200:
            return classify(response.status, response.text, response.headers, names)
        for error in filter(None, map(self.error_in, data)):
            return classify(200, json.dumps({"error": error}), response.headers, names)
        if not self.finished(data):
            problem = f"not a whole {self.name} reply; it ends {response.text[-80:]!r}"
            return Failure(200, problem, Cause.OUTAGE)
        return None


def _bare(path: str) -> str:
    return unquote(path.partition("?")[0])
