"""HTTP requests and responses as plain values."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from conformance.core.tools import Json

# The headers that change what a route does with a body.
BEHAVIOUR_HEADERS = ("anthropic-beta", "anthropic-version")
SECRET_HEADER = re.compile("auth|key|token|secret|cookie|password|signature|credential")
EVENT_STREAM = "application/vnd.amazon.eventstream"  # binary


@dataclass(frozen=True)
class Request:
    """A POST. Header names are in lower case, and no credentials are among them."""

    path: str
    headers: Mapping[str, str] = field(hash=False)
    text: str

    @classmethod
    def of(cls, path: str, headers: Mapping[str, str], body: object) -> "Request":
        text = json.dumps(body, ensure_ascii=False, separators=(",", ":"))
        # A text that was cut in an emoji holds half a surrogate pair, which only an escape can say.
        return cls(path, headers, text.encode(errors="backslashreplace").decode())

    @property
    def body(self) -> Any:
        """A fresh copy of the parsed body, or None if it is not JSON."""
        return parse_json(self.text)

    def with_body(self, body: object) -> "Request":
        return self.of(self.path, self.headers, body)

    @cached_property
    def key(self) -> str:
        """Equal for requests that a route cannot tell apart."""
        parts = [self.path, *(self.headers.get(name, "") for name in BEHAVIOUR_HEADERS), self.text]
        return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Response:
    """A binary body is held as one character for each byte, so that it is stored like any other."""

    status: int
    text: str
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def content(self) -> bytes:
        return self.text.encode(encoding_of(self.headers), errors="replace")


def encoding_of(headers: Mapping[str, str]) -> str:
    """The encoding that turns a body with these headers into a Response's text."""
    return "latin-1" if headers.get("content-type", "").startswith(EVENT_STREAM) else "utf-8"


@dataclass(frozen=True)
class Frame:
    """A plain reply's body, or one event of a stream."""

    data: Any  # JSON; or the text itself, if it is no JSON
    event: str | None = None  # the event's name, perhaps empty; None for a plain body


def frames(content: bytes) -> list[Frame]:
    """The JSON body, or each server-sent event."""
    text = content.decode("utf-8-sig", errors="replace")
    if (document := parse_json(text)) is not None:
        return [Frame(document)]
    found = []
    for event in re.split(r"\n\n+", re.sub(r"\r\n?", "\n", text)):
        if data := "\n".join(re.findall(r"^data: ?(.*)", event, re.MULTILINE)).strip():
            names = ["", *re.findall(r"^event: ?(.*)", event, re.MULTILINE)]
            found.append(Frame(data if (value := parse_json(data)) is None else value, names[-1]))
    return found


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def dig(value: Any, *path: str | int) -> Any:
    """The value at `path` in JSON of any shape, or None."""
    for key in path:
        if isinstance(value, dict):  # the usual case; exceptions would make a miss slow
            value = value.get(key)
        elif value is None or isinstance(value, str):
            return None
        else:
            try:
                value = value[key]
            except (LookupError, TypeError):
                return None
    return value


def string(value: Any) -> str:
    """`value` if it is a string, else empty."""
    return value if isinstance(value, str) else ""


def objects(value: Any) -> list[Json]:
    """The objects in `value`, if it is a list."""
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def nested(fields: Mapping[str, Any]) -> Json:
    """`{"a.b": 1}` is `{"a": {"b": 1}}`."""
    whole: Json = {}
    for name, value in fields.items():
        outer, dot, inner = name.partition(".")
        whole = merged(whole, {outer: nested({inner: value}) if dot else value})
    return whole


def merged(ours: Any, theirs: Any) -> Any:
    """`theirs`, except that two objects are merged field by field."""
    if not (isinstance(ours, Mapping) and isinstance(theirs, Mapping)):
        return theirs
    return {**ours, **{key: merged(ours.get(key), value) for key, value in theirs.items()}}


def json_response(body: object, status: int = 200) -> Response:
    return Response(status, json.dumps(body), {"content-type": "application/json"})


def stream_response(events: list[dict[str, Any]], end: str = "") -> Response:
    """Server-sent events, each named after its `type` if it has one."""
    lines = (
        (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
        for event in events
    )
    return Response(200, "".join(lines) + end, {"content-type": "text/event-stream"})


def error_response(body: Json, status: int) -> Response:
    return stream_response([body]) if status == 200 else json_response(body, status)
