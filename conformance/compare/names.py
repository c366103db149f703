"""Tools that arrive under other names. Each source of requests says which may."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from conformance.compare.tools import defined
from conformance.core.tools import Tool, by_name
from conformance.dialects.parsed import (
    Addition,
    Called,
    Event,
    Opaque,
    ParsedRequest,
    Removal,
    Said,
)


def aliases(
    meant: Iterable[Tool], arrived: ParsedRequest, taken: Collection[str] = ()
) -> dict[str, str]:
    """From a name that was not meant to that of a missing tool with the same description.

    The names that are `taken` stand for no other.
    """
    ours, theirs = by_name(meant), by_name(defined(arrived))
    strangers = [t for name, t in theirs.items() if name not in ours and name not in taken]
    found = {}
    for tool in (tool for name, tool in ours.items() if name not in theirs):
        alike = (e for e in strangers if _says(e.description, tool.description))
        if twin := min(alike, key=lambda each: len(each.description), default=None):
            strangers.remove(twin)
            found[twin.name] = tool.name
    return found


def _says(description: str, ours: str) -> bool:
    return ours in description if ours else not description


def renamed(request: ParsedRequest, names: Mapping[str, str]) -> ParsedRequest:
    if not names:
        return request

    def ours(name: str) -> str:
        return names.get(name, name)

    def event(each: Event) -> Event:
        match each:
            case Addition(tool=tool):
                return replace(each, tool=replace(tool, name=ours(tool.name)))
            case Called() | Removal():
                return replace(each, name=ours(each.name))
            case Said() | Opaque():
                return each

    return replace(
        request,
        tools=tuple(replace(tool, name=ours(tool.name)) for tool in request.tools),
        deferred=frozenset(map(ours, request.deferred)),
        allowed=request.allowed and frozenset(map(ours, request.allowed)),
        choice=replace(request.choice, name=request.forced and ours(request.forced)),
        events=tuple(map(event, request.events)),
    )
