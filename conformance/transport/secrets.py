"""Removes a route's secrets from text that may echo them, such as an error or a driver's log."""

import base64
import html
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from conformance.routes.route import Route
from conformance.routes.written_secrets import is_secret_name, secrets_in, secrets_in_url, url_parts
from conformance.transport.credentials import expand, value_of, variables

REDACTED = "[redacted]"
_SHORTEST = 6  # scrubbing a shorter value, such as a port or the key `x`, would garble replies
_RUN = 12  # this many characters in a row of a credential are scrubbed wherever they stand

# One character as JSON (perhaps inside other JSON), a URL or HTML escapes it.
_ESCAPE = re.compile(r"\\++(?:u[0-9a-f]{4}|.?)|%[0-9a-f]{2}|&#?\w{2,6};", re.I | re.S)
_CHARACTER = re.compile(f"{_ESCAPE.pattern}|.", re.I | re.S)
# Providers echo the two ends of a key, as in `sk-ab****wxyz`.
_MASKED = re.compile(r"(?<![\w*-])([\w-]{0,40}+)(?:\*{3,}+|\.\.\.)([\w+/=-]{0,40}+)")


def scrubber(route: Route, more: Iterable[str | None] = ()) -> Callable[[str], str]:
    """Variables that are not set are passed over. JSON stays valid."""
    values = list(map(value_of, variables(route)))
    # An error quotes a URL's path without its host.
    values += (part for url in values[:] if "//" in url for part in url_parts(url)[1].split("/"))
    # Any variable may be private, but a plain word, such as a provider's name, is not.
    private = (value for value in values if not re.fullmatch("[a-z@-]{,15}", value))
    return _Scrubber([*_credentials(route), *filter(None, more)], private)


def _credentials(route: Route) -> Iterator[str]:
    yield value_of(route.api_key_env or "")
    yield from (value_of(name) for name in variables(route) if is_secret_name(name))
    yield from secrets_in({name: expand(value) for name, value in route.headers.items()})
    yield from secrets_in(dict(route.extra_body))
    yield from secrets_in_url(expand(route.base_url))


class _Scrubber:
    def __init__(self, credentials: Iterable[str], private: Iterable[str]) -> None:
        """Any long part of a credential is scrubbed; a `private` value only if it is whole."""
        self._credentials = {value for value in credentials if len(value) >= _SHORTEST}
        spellings = {form for value in self._credentials for form in _spellings(value)}
        wholes = {_unescaped(value) for value in private if len(value) >= _SHORTEST}
        runs = {s[at : at + _RUN] for s in spellings for at in range(len(s) - _RUN + 1)}
        # A run with a quote in it could match the JSON around a value.
        self._parts = wholes | spellings | {run for run in runs if '"' not in run}
        # Every part holds one of these, and there are far fewer of them to look for.
        half = _RUN // 2
        halves = {s[at : at + half] for s in spellings for at in range(0, len(s) - half + 1, half)}
        self._cues = (*wholes, *halves, "***", "...")

    def __call__(self, text: str) -> str:
        plain = _unescaped(text)
        if not any(map(plain.__contains__, self._cues)) or not (spans := list(self._spans(plain))):
            return text
        hidden = bytearray(len(plain))
        for start, end in spans:
            hidden[start:end] = b"\1" * (end - start)
        characters = zip(hidden, _CHARACTER.findall(text), strict=True)
        return "".join(
            REDACTED if hide else "".join(written for _, written in run)
            for hide, run in groupby(characters, key=lambda pair: pair[0])
        )

    def _spans(self, plain: str) -> Iterator[tuple[int, int]]:
        for part in filter(plain.__contains__, self._parts):
            yield from (found.span() for found in re.finditer(_pattern(part), plain))
        yield from (
            found.span() for found in _MASKED.finditer(plain) if self._is_key(*found.groups())
        )

    def _is_key(self, head: str, tail: str) -> bool:
        """A gateway may also echo the key that it uses itself, so any `sk-` counts."""
        ours = any(key.startswith(head) and key.endswith(tail) for key in self._credentials)
        return len(head + tail) >= 4 and (ours or head.startswith("sk-"))


def _pattern(part: str) -> str:
    """A part that could also be a JSON number or a field's name is kept where it is one."""
    if part.isdigit():
        return rf'(?<![\d.])(?<!":)(?<!": ){part}(?!\d)'
    if _is_word(part):
        return rf'\b{part}\b(?!":)'
    return re.escape(part)


def _is_word(text: str) -> bool:
    return len(text) < _RUN and text.isalpha()


def _spellings(credential: str) -> Iterator[str]:
    """As it is, and as part of Base64 text such as Basic auth, where it can start in three ways."""
    yield from (credential, _unescaped(credential))
    if _is_word(credential):  # such as the dummy key `ollama`; it may be in a thinking signature
        return
    yield base64.b64encode(credential.encode(errors="replace")).decode()
    for shift in range(3):
        data = bytes(shift) + credential.encode(errors="replace")
        own = slice((shift * 4 + 2) // 3, len(data) * 4 // 3)  # characters that no neighbour alters
        yield from (
            encode(data).decode()[own] for encode in (base64.b64encode, base64.urlsafe_b64encode)
        )


def _unescaped(text: str) -> str:
    """One character for each match of `_CHARACTER`."""
    return _ESCAPE.sub(lambda found: _character(found[0]), text)


def _character(escape: str) -> str:
    if escape[0] == "%":
        return chr(int(escape[1:], 16))
    if escape[0] == "&":
        return html.unescape(escape)[:1] or " "
    letters = escape.lstrip("\\")
    if len(letters) > 1:
        return chr(int(letters[1:], 16))
    return " " if letters in "nrt" and len(escape) % 2 == 0 else letters or " "
