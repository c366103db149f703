"""Says why a projected request loses the prefix that the one before it left in a cache."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq

from conformance.compare import Part, compare_prefix
from conformance.core.modes import Mode
from conformance.core.projection import Delta, Item, Projection, PromptUpdate
from conformance.core.scenario import name_list
from conformance.diagnose.difference import ToolSetChange
from conformance.dialects.parsed import Addition, Event, ParsedRequest, Removal, Said

_CAUSES = {
    Part.HISTORY: "history was compacted or rewritten",
    Part.SYSTEM: "the system prompt was replaced",
}


def boundary(before: Projection, after: Projection) -> str | None:
    # What the two share need not be read, and a session can be very long.
    shared = sum(takewhile(bool, map(eq, before.items, after.items)))
    parts = {each.part for each in compare_prefix(_read(before, shared), _read(after, shared))}
    for part in filter(parts.__contains__, _CAUSES):
        return _CAUSES[part]
    if parts - {Part.DELTA}:
        return _why_relisted(before, after)
    return "an earlier addition left the history, or came back to it" if parts else None


def _read(projection: Projection, start: int) -> ParsedRequest:
    # What ended a failed request moves behind the next message, and no cache ever held it there.
    items = sorted(projection.items[start:], key=lambda item: not isinstance(item, Delta))
    events = tuple(event for item in items for event in _events(item))
    return ParsedRequest.saying(projection.baseline, events, projection.system)


def _events(item: Item) -> Iterator[Event]:
    if isinstance(item, Delta):
        yield from (Removal("", tool.name, "") for tool in item.removed)
        yield from (Addition("", tool, "") for tool in item.added)
    elif not isinstance(item, PromptUpdate):
        yield Said("user", repr(item))


def _why_relisted(before: Projection, after: Projection) -> str:
    # Every tool that the earlier request defined: in its list, or in a later message.
    held = (*before.baseline, *before.late)
    if changed := ToolSetChange.of(held, after.offered).changed:
        return f"{name_list(tuple(new for _, new in changed))} changed under the same name"
    if after.mode is Mode.UNSUPPORTED:
        return "the full tool list is resent"
    listed = ToolSetChange.of(before.baseline, after.baseline)
    if listed.removed:
        return f"removing {name_list(listed.removed)} edits the tool list"
    if not before.baseline:
        return "with no tool listed before, the additions cannot all be deferred"
    return f"{name_list(listed.added)} joined the tool list"
