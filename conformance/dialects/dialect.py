"""Everything that the suite knows about one wire format."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from conformance.core.causes import Cause
from conformance.core.modes import Capabilities, Mode
from conformance.core.projection import Projection
from conformance.core.tools import Json
from conformance.dialects.failures import classify
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion, Failure, Reply, Usage
from conformance.dialects.wire import Request, Response, dig, parse_json

REQUEST_ID_HEADERS = ("request-id", "x-request-id", "x-ds-trace-id", "x-deepseek-request-id")


@dataclass(frozen=True)
class Dialect:
    name: str
    path: str  # appended to a base URL given as the official SDK takes it
    base_path: str  # what that base URL adds to the origin of a server of ours
    auth_header: str
    history: str  # the body field that holds the conversation
    strongest: Mode
    redefines: frozenset[Mode]  # modes in which a same-name change is a delta
    defers: bool  # late tools are declared up front and added by name
    name_length: int
    output_cap: tuple[str, int]  # the field, and the least that it may be
    inert: Callable[[str], Json]  # body fields that carry text which no model sees
    cache_mark: Callable[[Json], Json]  # asks for the conversation so far to be cached
    encode: Callable[[Projection], tuple[dict[str, str], Json]]  # headers and body
    read: Callable[[Request], ParsedRequest]
    finished: Callable[[list[Any]], bool]  # do these frames make a whole reply?
    parse: Callable[[list[Any]], Reply]  # the content and usage of a whole reply
    answer: Callable[[ParsedRequest, Completion, Usage], Response]
    error: Callable[[str], Json]  # the envelope around a refusal
    inline: "Dialect | None" = None  # the variant that `inline_tools` selects

    def capabilities(self, mode: Mode, prompt_update: bool = False) -> Capabilities:
        return Capabilities(mode, prompt_update, self.redefines, self.strongest)

    def request(
        self, projection: Projection, model: str, options: Mapping[str, Any] | None = None
    ) -> Request:
        headers, body = self.encode(projection)
        body = {"model": model, **(options or dict([self.output_cap])), **body}
        return Request.of(self.path, {"content-type": "application/json", **headers}, body)

    def reply(self, response: Response, names: Collection[str] = ()) -> Reply:
        """Reads any response, plain or streamed, and never raises.

        `names` are the request's tools: an error that quotes one is not judged by its words.
        """
        frames = _frames(response.text)
        ids = [*map(response.headers.get, REQUEST_ID_HEADERS), dig(frames, 0, "request_id")]
        request_id = next((found for found in ids if found and isinstance(found, str)), None)
        try:
            failure = self._failure(response, frames, names)
            reply = Reply(failure=failure) if failure else self.parse(frames)
        except RecursionError:
            reply = Reply(failure=Failure(response.status, "nested too deeply", Cause.OUTAGE))
        return replace(reply, request_id=request_id)

    def _failure(
        self, response: Response, frames: list[Any], names: Collection[str]
    ) -> Failure | None:
        if response.status != 200:
            return classify(response.status, response.text, response.headers, names)
        for frame in frames:
            stops = [stop for path in _STOPS if isinstance(stop := dig(frame, *path), str)]
            for stop in _BLOCKED_STOPS.intersection(stops):
                return Failure(200, f"the reply stopped with {stop}", Cause.CONTENT_POLICY)
            if error := _error_within(frame, stops):
                return classify(200, json.dumps({"error": error}), response.headers, names)
        if not self.finished(frames):
            problem = f"not a whole {self.name} reply; it ends {response.text[-80:]!r}"
            return Failure(200, problem, Cause.OUTAGE)
        return None


def _frames(text: str) -> list[Any]:
    """The JSON body, or the data of each server-sent event."""
    if (document := parse_json(text)) is not None:
        return [document]
    events = re.split(r"\n\n+", text.replace("\r\n", "\n"))
    data = (re.findall(r"^data:(.*)$", event, re.MULTILINE) for event in events)
    return [parse_json("\n".join(lines)) for lines in data if lines]


_ERRORS: tuple[tuple[str | int, ...], ...] = (
    ("error",),
    ("response", "error"),
    ("choices", 0, "error"),
)
_STOPS: tuple[tuple[str | int, ...], ...] = (
    ("stop_reason",),
    ("delta", "stop_reason"),
    ("choices", 0, "finish_reason"),
    ("status",),
    ("response", "status"),
    ("incomplete_details", "reason"),
    ("response", "incomplete_details", "reason"),
)
_BLOCKED_STOPS = frozenset({"refusal", "content_filter"})
_BAD_STOPS = {
    "model_context_window_exceeded": None,
    "insufficient_system_resource": None,
    "error": "server_error",
    "failed": "server_error",
}


def _error_within(frame: Any, stops: list[str]) -> Any:
    """The error that a frame of a 200 carries, in any provider's shape."""
    for error in filter(None, (dig(frame, *path) for path in _ERRORS)):
        return error
    if dig(frame, "type") == "error":
        return frame
    for stop in stops:
        if stop in _BAD_STOPS:
            return {"message": f"the reply stopped with {stop}", "type": _BAD_STOPS[stop]}
    return None
