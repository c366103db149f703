"""Makes a request, with its answer if that was kept, of each entry of a log."""

import base64
import json
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from conformance.core.tools import Json
from conformance.dialects import DIALECTS, dialect_at
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Called, Opaque, ParsedRequest
from conformance.dialects.wire import (
    BEHAVIOUR_HEADERS,
    SECRET_HEADER,
    Request,
    Response,
    dig,
    encoding_of,
    objects,
    parse_json,
    string,
)
from conformance.files.documents import MAX_BYTES
from conformance.traffic.logs import Warn, entries

# Where recorders put each thing. The first that is there counts.
_URLS = ("url", "uri", "path")
_BODIES = (
    ("parsed_body",),
    ("body", "string"),
    ("body",),
    ("body_raw",),
    ("postData", "text"),
    ("json",),
)
_ANSWERS = (*_BODIES, ("content", "text"), ("content",), ("text",))
_STATUSES = (("status", "code"), ("status",), ("status_code",))
_WANTED_HEADER = re.compile("|".join(["content-type", *BEHAVIOUR_HEADERS, SECRET_HEADER.pattern]))
# These take a body like a model's, under other rules.
_OTHER_SERVICES = re.compile(r"(tokens|tokenize|embed\w*|moderations|compact)/?$", re.IGNORECASE)


class _ParsedOnce(Request):
    """A log is too long to write each body out and parse it again. Readers edit only its top."""

    def __init__(self, path: str, headers: dict[str, str], body: Json) -> None:
        vars(self).update(path=path, headers=headers, parsed=body)

    @property
    def body(self) -> Json:
        return dict(vars(self)["parsed"])

    @cached_property
    def text(self) -> str:
        return Request.of(self.path, self.headers, self.body).text

    @classmethod
    def of(cls, path: str, headers: Any, body: object) -> Request:
        return Request.of(path, headers, body)


@dataclass(frozen=True)
class Logged:
    """Of its headers, only those are kept that change what a route does with the body."""

    file: Path
    number: int  # among the file's requests to a model, from 1
    size: int  # in characters, roughly
    dialect: Dialect
    request: Request
    parsed: ParsedRequest
    at_its_url: bool  # else the dialect was told from the body
    response: Response | None
    conversation: str = ""  # as `--route-save-requests` numbers them
    staged: bool = False  # a gate made it fail
    mcp: Any = None  # what an agent's gate saved of its MCP server


@dataclass
class LogReader:
    """Counts what it passes over."""

    warn: Warn = lambda _: None
    advance: Callable[[int], None] = lambda _: None  # by so many characters
    expected: Dialect | None = None  # for a body that fits several about as well
    passed_over: int = 0
    _latest: Dialect | None = field(default=None, init=False)

    def requests(self, path: Path) -> Iterator[Logged]:
        number = 0
        for entry, size in entries(path, self.warn):
            self.advance(size)
            logged = None
            with suppress(RecursionError):
                logged = self._logged(entry, path, number + 1, size)
            if logged:
                number, self._latest = number + 1, logged.dialect
                yield logged
            else:
                self.passed_over += 1

    def _logged(self, entry: Any, path: Path, number: int, size: int) -> Logged | None:
        asked = _parsed(dig(entry, "request") or entry)
        body = _parsed(_first(asked, _BODIES) or asked)
        holder = entry if body is asked else asked
        url = next(
            filter(None, (string(dig(h, key)) for h in (holder, entry) for key in _URLS)), ""
        )
        if not isinstance(body, dict) or str(dig(holder, "method") or "POST").upper() != "POST":
            return None
        headers = _headers(dig(holder, "headers") or dig(entry, "headers"))
        kept = {name: headers[name] for name in BEHAVIOUR_HEADERS if name in headers}
        at_url, our_path = _at(url)
        if at_url:
            request: Request = _ParsedOnce(our_path, kept, body)
            found = at_url, request, at_url.read(request)
        elif told := self._told_from(body, kept, url):
            found = told
        else:
            return None
        secrets = [value for name, value in headers.items() if SECRET_HEADER.search(name)]
        label = f"{path}:{dig(entry, 'conversation')}" if "scenario" in holder else ""
        answer, staged = _response(entry, secrets), bool(dig(entry, "staged"))
        mcp = entry.get("mcp") if label else None
        return Logged(path, number, size, *found, bool(at_url), answer, label, staged, mcp)

    def _told_from(
        self, body: Json, headers: dict[str, str], url: str
    ) -> tuple[Dialect, Request, ParsedRequest] | None:
        """The dialect that makes most sense of a body."""
        model = string(body.get("model") or body.get("modelId"))
        if _OTHER_SERVICES.search(url.partition("?")[0]) or (url and not (model or "model" in url)):
            return None
        readings = []
        for dialect in sorted(DIALECTS.values(), key=lambda each: each is not self._latest):
            if dialect.history in body:
                request = _ParsedOnce(dialect.path_for(model or "-", False), headers, body)
                parsed = dialect.read(request)
                if parsed.tools and not parsed.breaches and dialect is self._latest:
                    return dialect, request, parsed
                readings.append((dialect, request, parsed))
        expected = self.expected and self.expected.name
        return max(
            (each for each in readings if each[2].events or each[2].tools),
            key=lambda each: _sense(each[2]) + 1.5 * (each[0].name == expected),
            default=None,
        )


@lru_cache(maxsize=256)
def _at(url: str) -> tuple[Dialect | None, str]:
    """The dialect that a URL is for, and its path as we write it."""
    dialect = dialect_at(url)
    return dialect, (dialect.path_in(url) if dialect else None) or ""


def _sense(parsed: ParsedRequest) -> int:
    calls = sum(isinstance(event, Called) for event in parsed.events)
    unread = sum(isinstance(event, Opaque) for event in parsed.events) + len(parsed.built_ins)
    named = sum(tool.name != "None" for tool in parsed.tools)
    return named + calls + bool(parsed.system) - unread - len(parsed.breaches)


def _first(holder: Any, places: tuple[tuple[str, ...], ...]) -> Any:
    return next((value for place in places if (value := dig(holder, *place)) is not None), None)


def _parsed(value: Any) -> Any:
    return parse_json(_text(value, {})) if isinstance(value, str | bytes) else value


def _text(value: Any, headers: dict[str, str]) -> str:
    if isinstance(value, bytes):
        with suppress(zlib.error):  # vcrpy keeps a body compressed, as it came
            value = zlib.decompressobj(wbits=47).decompress(value, MAX_BYTES)
        return str(value.decode(encoding_of(headers), errors="replace"))
    return value if isinstance(value, str) else json.dumps(value, default=str)


def _headers(written: Any) -> dict[str, str]:
    """From a mapping to values or lists of them, or from HAR's list."""
    pairs = [(each.get("name"), each.get("value")) for each in objects(written)]
    headers: dict[str, list[str]] = {}
    for name, value in written.items() if isinstance(written, dict) else pairs:
        if _WANTED_HEADER.search(name := str(name).lower()):
            values = value if isinstance(value, list) else [value]
            headers.setdefault(name, []).extend(_text(each, {}) for each in values)
    return {name: ", ".join(values) for name, values in headers.items()}


def _response(entry: Any, secrets: list[str]) -> Response | None:
    """`response` is the reply's body, or an envelope around it."""
    body = answered = dig(entry, "response")
    statuses = (dig(holder, *place) for holder in (answered, entry) for place in _STATUSES)
    status = next((each for each in statuses if type(each) is int), None)
    kind = _headers(dig(answered, "headers")).get("content-type")
    headers = {"content-type": kind} if kind else {}
    if dig(answered, "headers") is not None or type(_first(answered, _STATUSES)) is int:
        body = _first(answered, _ANSWERS) or {"error": dig(answered, "error")}
    body = _first(answered, _BODIES) or body
    if dig(answered, "content", "encoding") == "base64":
        with suppress(ValueError, TypeError):
            body = base64.b64decode(body)
    if status == 0 or (status is None and body is None):  # HAR's 0: no answer came
        return None
    text = "" if body in (None, {"error": None}) else _text(body, headers)
    for word in (word for secret in secrets for word in re.findall(r"[^\s;,=]{8,}", secret)):
        text = text.replace(word, "[redacted]") if "error" in text or status != 200 else text
    return Response(status or 200, text, headers)
