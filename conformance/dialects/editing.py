"""Edits of a finished request, in any dialect."""

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.dialect import Dialect
from conformance.dialects.wire import Request, dig, merged


def each_entry(dialect: Dialect, request: Request, edit: Callable[[Json], Json]) -> Request:
    body = request.body
    if not isinstance(history := dig(body, dialect.history), list):
        return request
    edited = [edit(entry) if isinstance(entry, dict) else entry for entry in history]
    return request.with_body({**body, dialect.history: edited})


def respelled(dialect: Dialect, request: Request) -> Request:
    """The user's words stay the same, and the size of their messages does not."""
    return _each_user_message(dialect, request, dialect.entries.respelled)


def with_unread_field(dialect: Dialect, request: Request, text: str) -> Request:
    """Each of the user's messages gains a field that no dialect has."""
    return _each_user_message(dialect, request, lambda message: {**message, "x_unread": text})


def _each_user_message(dialect: Dialect, request: Request, edit: Callable[[Json], Json]) -> Request:
    speaker = dialect.entries.speaker
    return each_entry(dialect, request, lambda e: edit(e) if speaker(e) == "user" else e)


def indented(request: Request) -> Request:
    return replace(request, text=json.dumps(request.body, indent=4))


def inflated(dialect: Dialect, request: Request) -> Request:
    """Larger by white space and an inert field, neither of which a model ever sees."""
    return indented(request.with_body(request.body | dialect.inert("x-" * 100)))


def cache_marked(dialect: Dialect, request: Request) -> Request:
    return request.with_body(dialect.cache_mark(request.body))


def as_large(dialect: Dialect, request: Request, other: Request) -> Request:
    """With filler, so that it has as many messages and as many bytes as `other`."""
    body, entries = request.body, dialect.entries
    history, theirs = body[dialect.history], other.body.get(dialect.history)
    if isinstance(history, list) and isinstance(theirs, list) and len(theirs) > len(history):
        turns = math.ceil((len(theirs) - len(history)) / 2)
        history += (entries.message(role, "x") for role in ("assistant", "user") * turns)
        request = request.with_body(body)
    if (missing := len(other.text.encode()) - len(request.text.encode())) <= 0:
        return request
    words = " x" * (missing // 2 + 1)
    if isinstance(history, str):  # one bare text
        body[dialect.history] += words
    else:
        said = (entry for entry in reversed(history) if entries.speaker(entry) in ("user", "tool"))
        entries.append(next(said), words)
    return request.with_body(body)


def redirected(
    dialect: Dialect, request: Request, model: str, options: Mapping[str, Any]
) -> Request:
    """Another client's request, for this model, and with `options` in place of its output cap."""
    body = body if isinstance(body := request.body, dict) else {}
    for *outer, field in (name.split(".") for name in dialect.cap_fields):
        if isinstance(holder := dig(body, *outer), dict):
            holder.pop(field, None)
    path = dialect.path_for(model, dialect.read(request).stream)
    return Request.of(path, request.headers, merged({**body, **dialect.naming(model)}, options))
