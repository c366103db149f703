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


@dataclass(frozen=True)
class Request:
    """A POST. Header names are in lower case, and no credentials are among them."""

    path: str
    headers: Mapping[str, str] = field(hash=False)
    text: str

    @classmethod
    def of(cls, path: str, headers: Mapping[str, str], body: object) -> "Request":
        return cls(path, headers, json.dumps(body, ensure_ascii=False, separators=(",", ":")))

    @property
    def body(self) -> Any:
        """A fresh copy of the parsed body, or None if it is not JSON."""
        return parse_json(self.text)

    @cached_property
    def key(self) -> str:
        """Equal for requests that a route cannot tell apart."""
        parts = [self.path, *(self.headers.get(name, "") for name in BEHAVIOUR_HEADERS), self.text]
        return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Response:
    status: int
    text: str
    headers: Mapping[str, str] = field(default_factory=dict)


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


def json_response(body: object, status: int = 200) -> Response:
    return Response(status, json.dumps(body), {"content-type": "application/json"})


def stream_response(events: list[dict[str, Any]], end: str = "") -> Response:
    """Server-sent events, each named after its `type` if it has one."""
    lines = (
        (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
        for event in events
    )
    return Response(200, "".join(lines) + end, {"content-type": "text/event-stream"})
