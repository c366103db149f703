"""Ways in which real routes have gone wrong. Each is small, and they compose."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from conformance.core.errors import UsageError, choose_from
from conformance.core.modes import Mode, canonical
from conformance.core.tools import Json, Tool, by_name
from conformance.dialects.reading import Addition, Called, Reading, Removal
from conformance.dialects.wire import Request, dig


@dataclass(frozen=True)
class Refusal:
    message: str
    status: int = 400  # 200 puts the error inside a stream
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Memory:
    """What faults remember between one provider's requests."""

    requests: int = 0
    definitions: dict[str, Tool] = field(default_factory=dict)
    chance: Random = field(default_factory=lambda: Random(0))


@dataclass(frozen=True)
class Fault:
    """Hooks in the order in which a request meets them."""

    summary: str
    rewrite: Callable[[Request], Request] = lambda request: request
    distort: Callable[[Reading, Memory], Reading] = lambda reading, _: reading
    refuse: Callable[[Reading, Memory], Refusal | None] = lambda *_: None
    reword: Callable[[Refusal], Refusal] = lambda refusal: refusal


def _refusing(
    change: type[Addition | Removal],
    message: str,
    status: int = 400,
    when: Callable[[Reading, Memory], bool] = lambda *_: True,
) -> Callable[[Reading, Memory], Refusal | None]:
    def refuse(reading: Reading, memory: Memory) -> Refusal | None:
        paths = [event.path for event in reading.changes if isinstance(event, change)]
        if paths and when(reading, memory):
            return Refusal(message.format(path=paths[0]), status)
        return None

    return refuse


def _refusing_tools(
    unwanted: Callable[[Tool], bool], message: str
) -> Callable[[Reading, Memory], Refusal | None]:
    def refuse(reading: Reading, _: Memory) -> Refusal | None:
        tools = [*reading.tools, *_added(reading)]
        return next((Refusal(f"tool {t.name!r}: {message}") for t in tools if unwanted(t)), None)

    return refuse


def _is_long(reading: Reading, _: Memory) -> bool:
    return len(reading.events) - len(reading.changes) > 64


def _added(reading: Reading) -> list[Tool]:
    return [event.tool for event in reading.changes if isinstance(event, Addition)]


def _without(reading: Reading, *changes: type[Addition | Removal]) -> Reading:
    """As if these had been cut from the request before anything read it."""
    gone = {event.path for event in reading.changes if isinstance(event, changes)}
    return replace(
        reading,
        events=tuple(event for event in reading.events if not isinstance(event, changes)),
        breaches=tuple(breach for breach in reading.breaches if breach.path not in gone),
        needs=reading.needs.capped(Mode.ADDITION_ONLY if Removal in changes else reading.needs),
    )


def _hoisted(reading: Reading, _: Memory) -> Reading:
    tools = by_name([*reading.tools, *_added(reading)])
    return replace(_without(reading, Addition), tools=tuple(tools.values()), deferred=frozenset())


def _first_definitions(reading: Reading, memory: Memory) -> Reading:
    def first(tool: Tool) -> Tool:
        return memory.definitions.setdefault(tool.name, tool)

    tools = tuple(map(first, reading.tools))
    events = (
        replace(e, tool=first(e.tool)) if isinstance(e, Addition) else e for e in reading.events
    )
    return replace(reading, tools=tools, events=tuple(events))


def _no_way_back(reading: Reading, _: Memory) -> Refusal | None:
    called = {event.name for event in reading.events if isinstance(event, Called)}
    if reading.changes or not called <= by_name(reading.tools).keys():
        return Refusal("the tools differ from those that this conversation has used")
    return None


def _throttle(_: Reading, memory: Memory) -> Refusal | None:
    if memory.chance.random() >= 0.1:
        return None
    return Refusal("Try again.", memory.chance.choice([429, 503]), {"retry-after": "0"})


def _each_message(edit: Callable[[Json], Json]) -> Callable[[Request], Request]:
    def rewrite(request: Request) -> Request:
        body: Any = request.body
        for key in ("messages", "input"):
            if isinstance(dig(body, key), list):
                body[key] = [edit(m) if isinstance(m, dict) else m for m in body[key]]
        return Request.of(request.path, request.headers, body)

    return rewrite


def _omit(mapping: Mapping[str, Any], *keys: str) -> Json:
    return {key: value for key, value in mapping.items() if key not in keys}


_MISPLACED = "{path}: tool additions are not accepted in this position"

FAULTS = {
    "additions-refused": Fault("Any addition gets a 400.", refuse=_refusing(Addition, _MISPLACED)),
    "additions-refused-late": Fault(
        "An addition gets a 400 once history is longer than 64 messages.",
        refuse=_refusing(Addition, _MISPLACED, when=_is_long),
    ),
    "additions-refused-opaquely": Fault(
        "Any addition gets a 400 that names nothing.", refuse=_refusing(Addition, "Invalid request")
    ),
    "additions-refused-sometimes": Fault(
        "One addition in five gets a 400.",
        refuse=_refusing(Addition, _MISPLACED, when=lambda _, memory: memory.chance.random() < 0.2),
    ),
    "removals-refused": Fault(
        "Any removal gets a 422.", refuse=_refusing(Removal, "{path}: unknown variant", 422)
    ),
    "beta-stripped": Fault(
        "Messages: the anthropic-beta header is lost on the way.",
        rewrite=lambda request: replace(request, headers=_omit(request.headers, "anthropic-beta")),
    ),
    "system-reroled": Fault(
        "System messages become user messages, and refusals are wrapped in a 500.",
        rewrite=_each_message(
            lambda m: {**m, "role": "user"} if m.get("role") in ("system", "developer") else m
        ),
        reword=lambda refusal: Refusal(f"upstream returned 400: {refusal.message}", 500),
    ),
    "error-in-stream": Fault(
        "A streamed addition gets a 200 whose stream holds an error.",
        refuse=_refusing(Addition, _MISPLACED, 200, when=lambda reading, _: reading.stream),
    ),
    "additions-dropped": Fault(
        "Additions are ignored.", distort=lambda reading, _: _without(reading, Addition)
    ),
    "removals-dropped": Fault(
        "Removals are ignored.", distort=lambda reading, _: _without(reading, Removal)
    ),
    "deferral-ignored": Fault(
        "Messages: deferred tools are offered from the start.",
        distort=lambda reading, _: replace(reading, deferred=frozenset()),
    ),
    "additions-hoisted": Fault("Added tools are moved into the top-level list.", distort=_hoisted),
    "tools-dropped": Fault(
        "No tool reaches the prompt.",
        distort=lambda reading, _: replace(_without(reading, Addition, Removal), tools=()),
    ),
    "definitions-cached": Fault(
        "The first definition seen under a name is used for ever.", distort=_first_definitions
    ),
    "long-names-refused": Fault(
        "A name of more than 48 characters gets a 400.",
        refuse=_refusing_tools(lambda tool: len(tool.name) > 48, "the name is too long"),
    ),
    "refs-refused": Fault(
        "A `$ref` anywhere in a schema gets a 400.",
        refuse=_refusing_tools(lambda tool: '"$ref"' in tool.schema_text, "$ref is not supported"),
    ),
    "fallback-refused": Fault(
        "Deltas get a 400, and so does a full list that lacks a tool which history has called.",
        refuse=_no_way_back,
    ),
    "additional-tools-mangled": Fault(
        "Responses: `additional_tools` becomes a developer message without content.",
        rewrite=_each_message(
            lambda m: _omit(m, "type", "tools") if m.get("type") == "additional_tools" else m
        ),
    ),
    "namespace-lost": Fault(
        "Responses: replayed calls lose their `namespace`.",
        rewrite=_each_message(lambda item: _omit(item, "namespace")),
    ),
    "message-tools-stripped": Fault(
        "Chat: a system message loses its `tools`, and goes on empty.",
        rewrite=_each_message(
            lambda m: {"content": "", **_omit(m, "tools")} if "tools" in m else m
        ),
    ),
    "throttled": Fault(
        "One reply in ten is a 429 or a 503. This must never be a finding.", refuse=_throttle
    ),
}


def faults_named(names: Iterable[str]) -> list[Fault]:
    for name in names:
        if canonical(name) not in FAULTS:
            raise UsageError(f"Unknown fault {name!r}. {choose_from(FAULTS, name)}")
    return [FAULTS[canonical(name)] for name in names]
