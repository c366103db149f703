"""The places where a fault can step in, and helpers for writing one."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, TypeAlias

from conformance.core.tools import Json, Tool
from conformance.dialects import dialect_at
from conformance.dialects.dialect import Dialect
from conformance.dialects.editing import each_entry
from conformance.dialects.parsed import Addition, ParsedRequest
from conformance.dialects.reply import Completion, Usage
from conformance.dialects.wire import Request


@dataclass(frozen=True)
class Refusal:
    message: str
    status: int = 400  # 200 puts the error inside a stream
    headers: Mapping[str, str] = field(default_factory=dict)
    code: str | None = None


@dataclass
class Memory:
    """What faults remember between one provider's requests."""

    requests: int = 0
    definitions: dict[Hashable, Tool] = field(default_factory=dict)  # each fault has its own keys
    lists: dict[int, tuple[Tool, ...]] = field(default_factory=dict)  # by a conversation's hash
    chance: Random = field(default_factory=lambda: Random(0))


@dataclass(frozen=True)
class Context:
    """The request that is being answered."""

    dialect: Dialect
    request: Request
    sent: ParsedRequest  # what the request says
    seen: ParsedRequest  # what reaches the model, once faults have distorted it
    memory: Memory

    @property
    def output_cap(self) -> int | None:
        return self.sent.output_cap


Distortion: TypeAlias = Callable[[ParsedRequest, Memory], ParsedRequest]
Objection: TypeAlias = Callable[[ParsedRequest, Memory], Refusal | None]


@dataclass(frozen=True)
class Fault:
    """A fault or a habit. The hooks are in the order in which a request meets them."""

    summary: str
    rewrite: Callable[[Request], Request] = lambda request: request
    distort: Distortion = lambda reading, _: reading
    refuse: Objection = lambda *_: None
    reword: Callable[[Refusal], Refusal] = lambda refusal: refusal
    screen: Callable[[Context], Refusal | None] = lambda _: None  # `refuse`, with the raw request
    show: Callable[[Tool], str] | None = None  # writes a schema into the prompt, if not as JSON
    recount: Callable[[Usage, Context], Usage] = lambda usage, _: usage
    decide: Callable[[Completion, Context], Completion] = lambda said, _: said  # as the model
    garble: Callable[[Completion, Context], Completion] = lambda said, _: said  # on the way out
    reframe: Callable[[Json], None] | None = None  # edits the reply's body, or each of its events


def added(reading: ParsedRequest) -> list[Tool]:
    return [event.tool for event in reading.changes if isinstance(event, Addition)]


def with_each_added(reading: ParsedRequest, edit: Callable[[Tool], Tool]) -> ParsedRequest:
    events = (
        replace(e, tool=edit(e.tool)) if isinstance(e, Addition) else e for e in reading.events
    )
    return replace(reading, events=tuple(events))


def with_each_tool(reading: ParsedRequest, edit: Callable[[Tool], Tool]) -> ParsedRequest:
    """Edits the listed tools, and then the added ones."""
    return with_each_added(replace(reading, tools=tuple(map(edit, reading.tools))), edit)


def refusing_tools(unwanted: Callable[[Tool], bool], message: str) -> Objection:
    def refuse(reading: ParsedRequest, _: Memory) -> Refusal | None:
        tools = [*reading.tools, *added(reading)]
        return next((Refusal(f"tool {t.name!r}: {message}") for t in tools if unwanted(t)), None)

    return refuse


def each_message(edit: Callable[[Json], Json]) -> Callable[[Request], Request]:
    def rewrite(request: Request) -> Request:
        dialect = dialect_at(request.path)
        return each_entry(dialect, request, edit) if dialect else request

    return rewrite


def omit(mapping: Mapping[str, Any], *keys: str) -> Json:
    return {key: value for key, value in mapping.items() if key not in keys}
