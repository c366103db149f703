"""Faults that end in the refusal of a sound request."""

from collections.abc import Callable
from dataclasses import replace

from conformance.core.tools import by_name
from conformance.dialects.parsed import Addition, Called, ParsedRequest, Removal
from conformance.provider.faults.hooks import (
    Fault,
    Memory,
    Objection,
    Refusal,
    each_message,
    omit,
    refusing_tools,
)

_MISPLACED = "{path}: tool additions are not accepted in this position"


def _refusing(
    change: type[Addition | Removal],
    message: str,
    status: int = 400,
    when: Callable[[ParsedRequest, Memory], bool] = lambda *_: True,
) -> Objection:
    def refuse(reading: ParsedRequest, memory: Memory) -> Refusal | None:
        paths = [event.path for event in reading.changes if isinstance(event, change)]
        if paths and when(reading, memory):
            return Refusal(message.format(path=paths[0]), status)
        return None

    return refuse


def _is_long(reading: ParsedRequest, _: Memory) -> bool:
    return len(reading.events) - len(reading.changes) > 64


def _refuse_every_change(reading: ParsedRequest, _: Memory) -> Refusal | None:
    called = {event.name for event in reading.events if isinstance(event, Called)}
    if reading.changes or not called <= by_name(reading.tools).keys():
        return Refusal("the tools differ from those that this conversation has used")
    return None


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
        rewrite=lambda request: replace(request, headers=omit(request.headers, "anthropic-beta")),
    ),
    "system-reroled": Fault(
        "System messages become user messages, and refusals are wrapped in a 500.",
        rewrite=each_message(
            lambda m: {**m, "role": "user"} if m.get("role") in ("system", "developer") else m
        ),
        reword=lambda refusal: Refusal(f"upstream returned 400: {refusal.message}", 500),
    ),
    "error-in-stream": Fault(
        "A streamed addition gets a 200 whose stream holds an error.",
        refuse=_refusing(Addition, _MISPLACED, 200, when=lambda reading, _: reading.stream),
    ),
    "long-names-refused": Fault(
        "A name of more than 48 characters gets a 400.",
        refuse=refusing_tools(lambda tool: len(tool.name) > 48, "the name is too long"),
    ),
    "refs-refused": Fault(
        "A `$ref` anywhere in a schema gets a 400.",
        refuse=refusing_tools(lambda tool: '"$ref"' in tool.schema_text, "$ref is not supported"),
    ),
    "consts-refused": Fault(
        "A `const` anywhere in a schema gets a 400.",
        refuse=refusing_tools(lambda tool: '"const"' in tool.schema_text, "unknown name: const"),
    ),
    "fallback-refused": Fault(
        "Deltas get a 400, and so does a full list that lacks a tool which history has called.",
        refuse=_refuse_every_change,
    ),
    "additional-tools-mangled": Fault(
        "Responses: `additional_tools` becomes a developer message without content.",
        rewrite=each_message(
            lambda m: omit(m, "type", "tools") if m.get("type") == "additional_tools" else m
        ),
    ),
    "namespace-lost": Fault(
        "Responses: calls in history lose their `namespace`.",
        rewrite=each_message(lambda item: omit(item, "namespace")),
    ),
}
