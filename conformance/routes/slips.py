"""Settings that fit the schema, but would be taken to mean what nobody intended.

No message here repeats a value, because it may be a secret.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from conformance.core.tools import Json
from conformance.files.documents import Place, unquoted_text
from conformance.files.spelling import YES_OR_NO
from conformance.files.validation import Problem

_VARIABLE = re.compile(r"\$\{[A-Za-z_]\w*\}")
_WHOLE_VARIABLE = re.compile(r"\A\$[A-Z_][A-Z0-9_]+\Z")
# `$KEY`, `${KEY:-x}`, `${{ secrets.KEY }}`, `$(command)`, `{{KEY}}` and `%KEY%`.
_OTHER_NOTATION = re.compile(r"(^|[\s/:=])\$[A-Za-z_]|\$[{(]|\{\{|(^|\s)%[A-Za-z_]\w*%$")
_SECRET_PARAMETER = re.compile(r"(?i)(key|token|secret|password|sig|signature|code)$")
_NAME_ENDING = re.compile(r"(?i)(key|token|secret|password|credentials?)$")
_WORD = re.compile(r"[A-Z]{,19}|[A-Z]?[a-z]{,19}")
_SENT_AS_WRITTEN = ("model", "revision", "ca_bundle", "tools", "scenarios", "extra_body", "filler")


def check_route(fields: Json, place: Place, path: Path) -> None:
    refuse_case_twins(fields.get("headers", ()), (*place, "headers"), "they name one header")
    _check_notation(fields, ("base_url", "headers"), place)
    for where, text in _texts(fields, _SENT_AS_WRITTEN, place):
        if _VARIABLE.search(text) or _WHOLE_VARIABLE.match(text):
            problem = "variables are expanded only in `base_url` and `headers`. Write the value."
            raise Problem(where, problem)
    for where, text in _texts(fields, ("extra_body", "filler"), place):
        if text.lower() in YES_OR_NO and unquoted_text(path, where):
            meant = str(YES_OR_NO[text.lower()]).lower()
            raise Problem(where, f'would be sent as text. Write {meant}, or "{text}" in quotes.')
    if _looks_like_a_key(fields.get("api_key_env", "")):
        problem = "this looks like a key. Name the variable that holds it, such as GATEWAY_KEY."
        raise Problem((*place, "api_key_env"), problem)
    for name, value in parse_qsl(fields.get("base_url", "").partition("?")[2]):
        if _SECRET_PARAMETER.search(name) and not _VARIABLE.search(value):
            problem = "its query seems to hold a key, which would be recorded. Write ${NAME} there."
            raise Problem((*place, "base_url"), problem)


def check_adapter(fields: Json, place: Place) -> None:
    # Its arguments and files may be read by a shell, where `$NAME` is right.
    for where, text in _texts(fields, ("env",), place):
        if "$CONFORMANCE_" in text:
            raise Problem(where, "write a variable as ${NAME}, with braces.")


def refuse_case_twins(names: Iterable[str], place: Place, harm: str) -> None:
    first: dict[str, str] = {}
    for name in names:
        if (twin := first.setdefault(name.lower(), name)) != name:
            raise Problem((*place, name), f"differs from {twin!r} only in case, so {harm}.")


def _check_notation(fields: Json, keys: Iterable[str], place: Place) -> None:
    for where, text in _texts(fields, keys, place):
        if _OTHER_NOTATION.search(_VARIABLE.sub("x", text)):
            problem = "write a variable as ${NAME}, with braces. No other form is expanded."
            raise Problem(where, problem)


def _looks_like_a_key(name: str) -> bool:
    """Some keys are also valid names, such as `gsk_4Xq9Lm2Vb7Tz`. They have a long stretch that is
    no word, and do not end as names do."""
    stretches = re.findall(r"[A-Za-z0-9]{12,}", name)
    return not _NAME_ENDING.search(name) and not all(map(_WORD.fullmatch, stretches))


def _texts(fields: Json, keys: Iterable[str], place: Place) -> Iterator[tuple[Place, str]]:
    for key in keys:
        yield from _texts_in(fields.get(key), (*place, key))


def _texts_in(value: Any, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts_in(child, (*place, key))
