"""Faults that answer 200, but lose or misplace a change of the tools or of the prompt."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import accumulate, groupby

from conformance.core.modes import Mode
from conformance.core.tools import Tool, by_name
from conformance.dialects.parsed import Addition, Called, Event, ParsedRequest, Removal, Said
from conformance.provider.faults.hooks import Fault, Memory, added, each_message, omit

_LONG_LIST = 20


def _without(reading: ParsedRequest, *changes: type[Addition | Removal]) -> ParsedRequest:
    """As if these had been cut from the request before anything read it."""
    gone = {event.path for event in reading.changes if isinstance(event, changes)}
    return replace(
        _dropping(reading, lambda event: isinstance(event, changes)),
        breaches=tuple(breach for breach in reading.breaches if breach.path not in gone),
        needs=reading.needs.capped(Mode.ADDITION_ONLY if Removal in changes else reading.needs),
    )


def _dropping(reading: ParsedRequest, lost: Callable[[Event], bool]) -> ParsedRequest:
    return replace(reading, events=tuple(event for event in reading.events if not lost(event)))


def _hoist(reading: ParsedRequest, _: Memory) -> ParsedRequest:
    tools = by_name([*reading.tools, *added(reading)])
    return replace(_without(reading, Addition), tools=tuple(tools.values()), deferred=frozenset())


def _batches(reading: ParsedRequest) -> list[list[Addition]]:
    """The additions, grouped by the message or item that carries them."""
    additions = (event for event in reading.events if isinstance(event, Addition))
    return [list(batch) for _, batch in groupby(additions, lambda a: a.path.rpartition(".")[0])]


def _keep_first_of_each_batch(reading: ParsedRequest, _: Memory) -> ParsedRequest:
    lost = {addition for batch in _batches(reading) for addition in batch[1:]}
    return _dropping(reading, lambda event: event in lost)


def _drop_middles(reading: ParsedRequest, _: Memory) -> ParsedRequest:
    lists = [reading.visible, *_batches(reading)]
    lost = {each[len(each) // 2] for each in lists if len(each) > _LONG_LIST}
    tools = tuple(tool for tool in reading.tools if tool not in lost)
    return replace(_dropping(reading, lambda event: event in lost), tools=tools)


def _with_kept(reading: ParsedRequest, earlier: Iterable[Tool]) -> ParsedRequest:
    named = {tool.name for tool in (*reading.tools, *added(reading))}
    return replace(reading, tools=(*reading.tools, *(t for t in earlier if t.name not in named)))


def _keep_removed(reading: ParsedRequest, memory: Memory) -> ParsedRequest:
    """A request continues the latest one whose messages were the start of its own."""
    messages = (event for event in reading.events if isinstance(event, Said | Called))
    *starts, whole = accumulate(messages, lambda so_far, event: hash((so_far, event)), initial=0)
    earlier = next((memory.lists[s] for s in reversed(starts) if s in memory.lists), ())
    reading = _with_kept(reading, earlier)
    memory.lists[whole] = reading.visible
    return reading


def _keep_called(reading: ParsedRequest, memory: Memory) -> ParsedRequest:
    memory.definitions |= {("latest", t.name): t for t in (*reading.tools, *added(reading))}
    called = dict.fromkeys(event.name for event in reading.events if isinstance(event, Called))
    known = (memory.definitions.get(("latest", name)) for name in called)
    return _with_kept(reading, filter(None, known))


def _is_prompt_update(event: Event) -> bool:
    return isinstance(event, Said) and event.role == "system"


FAULTS = {
    "additions-dropped": Fault(
        "Additions are ignored.", distort=lambda reading, _: _without(reading, Addition)
    ),
    "batches-cut": Fault(
        "Of several tools added at once, only the first arrives.", distort=_keep_first_of_each_batch
    ),
    "middle-tool-dropped": Fault(
        "Of more than 20 tools listed or added at once, the middle one is lost.",
        distort=_drop_middles,
    ),
    "removals-dropped": Fault(
        "Removals are ignored.", distort=lambda reading, _: _without(reading, Removal)
    ),
    "removed-tools-kept": Fault(
        "A tool that an earlier request of the conversation listed stays in the list.",
        distort=_keep_removed,
    ),
    "called-tools-kept": Fault(
        "A tool that history has called stays in the list, as it was last defined.",
        distort=_keep_called,
    ),
    "deferral-ignored": Fault(
        "Messages: deferred tools are offered from the start.",
        distort=lambda reading, _: replace(reading, deferred=frozenset()),
    ),
    "additions-hoisted": Fault("Added tools are moved into the top-level list.", distort=_hoist),
    "tools-dropped": Fault(
        "No tool reaches the prompt.",
        distort=lambda reading, _: replace(_without(reading, Addition, Removal), tools=()),
    ),
    "message-tools-stripped": Fault(
        "Chat: a system message loses its `tools`, and goes on empty.",
        rewrite=each_message(lambda m: {"content": "", **omit(m, "tools")} if "tools" in m else m),
    ),
    "prompt-updates-dropped": Fault(
        "A system prompt that is appended mid-conversation is ignored.",
        distort=lambda reading, _: _dropping(reading, _is_prompt_update),
    ),
}
