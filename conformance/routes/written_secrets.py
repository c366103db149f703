"""Finds the secrets that are written in a route's own settings, by their names and their looks.

A value that is wrongly taken for a secret is still sent, and only shown as a variable.
"""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl, unquote

from conformance.dialects.wire import SECRET_HEADER, parse_json

_PIECE = re.compile(r"[\w+/=.~-]+")
_STRETCH = re.compile(r"[A-Za-z0-9]{4,}")
_WORD_OR_DATE = re.compile(r"[A-Z]{,19}|[A-Z]?[a-z]{2,19}([A-Z][a-z]{2,19})*(AI)?|[0-9]{,8}")
_RANDOM_CHARACTERS = 8
_VARIABLE = re.compile(r"\$\{\w+\}")
_SCHEME = re.compile(r"^[A-Za-z-]{1,15} ")  # such as `Bearer`
# The gateway Portkey has "key" in the name of every header, but only its config can hold keys.
_HARMLESS_NAME = re.compile("portkey(?!-config)|cache.?key|keyword|tokens|tokenizer|author(?!i)")
_URL = re.compile(r"(?:[^/]*//)?(?:([^/?#]*)@)?[^/?#]*([^?#]*)\??(.*)", re.S)


def is_secret_name(name: str) -> bool:
    """Does a header, field, query parameter or variable of this name hold a credential?"""
    return bool(SECRET_HEADER.search(_HARMLESS_NAME.sub("", name.lower())))


def secrets_in(value: Any, name: str = "") -> Iterator[str]:
    """Those in a header's value or a JSON value, which stands under `name`."""
    if isinstance(value, str) and isinstance(inner := parse_json(value), dict | list):
        # A name such as `x-portkey-config` does not make each of its settings a secret.
        yield from secrets_in(inner)
    if isinstance(value, dict):
        for key, child in value.items():
            yield from secrets_in(child, f"{name} {key}")
    elif isinstance(value, list):
        for child in value:
            yield from secrets_in(child, name)
    elif isinstance(value, str) and (text := _VARIABLE.sub(" ", value)).strip():
        yield from secrets_in_url(text) if text.startswith("http") else ()
        yield from filter(_looks_random, _PIECE.findall(text))
        if is_secret_name(name) and (secret := _SCHEME.sub("", text).strip()):
            yield secret


def secrets_in_url(url: str) -> Iterator[str]:
    login, path, query = url_parts(url)
    user, _, password = login.partition(":")
    if _VARIABLE.sub("", password or user).strip():
        yield from (f"{user}:{password}", password or user)
    for name, value in [*(("", part) for part in path.split("/")), *parse_qsl(query)]:
        yield from secrets_in(value, name)


def url_parts(url: str) -> tuple[str, str, str]:
    """The login, path and query of any text: a URL may be malformed, or hold `${VAR}`."""
    login, path, query = _URL.findall(url)[0]
    return unquote(login), unquote(path), query


def as_variable(*names: object) -> str:
    return "${" + re.sub("[^A-Z0-9]", "_", "_".join(map(str, names)).upper()) + "}"


def concealed(value: Any, *place: object) -> Any:
    """This JSON value, with each text that holds a secret replaced by a `${VAR}` for its place."""
    if isinstance(value, dict):
        return {key: concealed(child, *place, key) for key, child in value.items()}
    if isinstance(value, list):
        return [concealed(child, *place, at) for at, child in enumerate(value)]
    return as_variable(*place) if any(secrets_in(value, " ".join(map(str, place)))) else value


def _looks_random(piece: str) -> bool:
    odd = (stretch for stretch in _STRETCH.findall(piece) if not _WORD_OR_DATE.fullmatch(stretch))
    return sum(map(len, odd)) >= _RANDOM_CHARACTERS
