"""Does a request begin as the one before it did, so that a prompt cache can serve it?"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, takewhile, zip_longest

from conformance.compare.conversation import is_the_models
from conformance.compare.difference import Damage, Difference, Part, presence
from conformance.core.tools import Json, Tool, by_name
from conformance.dialects.parsed import (
    Addition,
    Called,
    Event,
    Opaque,
    ParsedRequest,
    Removal,
    Said,
)

_BY_VALUE = ("additional_tools", "tools")  # the carriers that can declare a first tool


def compare_prefix(
    before: ParsedRequest, after: ParsedRequest, is_note: Callable[[Event], bool] = lambda _: False
) -> list[Difference]:
    """Empty if `after` keeps the whole prefix. Else the first entry is where a cache loses it.

    A note is a message of a client's own. At the very end, it may be replaced each time.
    """
    found = list(_list_change(listed(before), listed(after)))
    if before.built_ins != after.built_ins:
        was, now = ([each.content for each in request.built_ins] for request in (before, after))
        found.append(Difference("tools", Part.OPAQUE, Damage.CHANGED, was, now))
    if before.system != after.system:
        found.append(Difference("system", Part.SYSTEM, Damage.CHANGED, before.system, after.system))
    if _goes_on(before, after):
        return found
    messages, deltas, spoken = _entries(before, is_note)
    later_messages, later_deltas, _ = _entries(after, is_note)
    for index, (old, new) in enumerate(zip_longest(messages, later_messages)):
        if old and old != new:
            part = Part.SYSTEM if old.get("role") == "system" else Part.HISTORY
            # The deltas have moved with it.
            return [*found, Difference(f"history.{index}", part, presence(old, new), old, new)]
    for index, (old, new) in enumerate(zip_longest(deltas, later_deltas)):
        if old != new and (old or new["after"] < spoken):
            respelt = old and new and {**new, "schema": 0} == {**old, "schema": 0}
            damage = Damage.RESPELT if respelt else presence(old, new)
            return [*found, Difference(f"deltas.{index}", Part.DELTA, damage, old, new)]
    return found


def _goes_on(before: ParsedRequest, after: ParsedRequest) -> bool:
    """The usual case, told quickly. `vars` holds the fields that `==` leaves out, too."""
    count = len(before.events)
    thoughts = tuple(each for each in after.thoughts if each.position < count)
    same = list(map(vars, before.events)) == list(map(vars, after.events[:count]))
    return same and thoughts == before.thoughts


def listed(request: ParsedRequest) -> tuple[Tool, ...]:
    """The tools that the model sees before it first speaks."""
    return (*request.visible, *(addition.tool for addition in _opening_additions(request)))


def deltas_of(request: ParsedRequest) -> list[Addition | Removal]:
    """The tool changes that a request makes in the middle of its conversation."""
    opening = {addition.path for addition in _opening_additions(request)}
    return [change for change in request.changes if change.path not in opening]


def has_new_deltas(before: ParsedRequest, after: ParsedRequest) -> bool:
    def counted(request: ParsedRequest) -> Counter[object]:
        deltas = (c for c in deltas_of(request) if not (isinstance(c, Addition) and c.is_found))
        return Counter(c.tool if isinstance(c, Addition) else c.name for c in deltas)

    return bool(counted(after) - counted(before))


def _opening_additions(request: ParsedRequest) -> list[Addition]:
    """Tools that history declares before the model first speaks: a tool list in another place."""
    opening = takewhile(lambda event: not is_the_models(event), request.events)
    return [each for each in opening if isinstance(each, Addition) and each.carrier in _BY_VALUE]


def _list_change(before: tuple[Tool, ...], after: tuple[Tool, ...]) -> Iterator[Difference]:
    if before == after:
        return
    names = list(by_name(before)), list(by_name(after))
    if set(names[0]) != set(names[1]):
        yield Difference("tools", Part.TOOL_LIST, Damage.CHANGED, *names)
    elif set(before) == set(after):
        yield Difference("tools", Part.TOOL_LIST, Damage.OUT_OF_ORDER, *names)
    elif new := next((tool for tool in after if tool not in before), None):
        old, place = by_name(before)[new.name], f"tools.{new.name}"
        yield Difference(place, Part.TOOL, Damage.RESPELT, old.to_json(), new.to_json(), new.name)


def _entries(
    request: ParsedRequest, is_note: Callable[[Event], bool]
) -> tuple[list[Json], list[Json], int]:
    """The messages; the deltas, each `after` so many of them; and how many are no notes."""
    messages: list[Json] = []
    deltas: list[Json] = []
    mid_conversation, spoken, kept = {change.path for change in deltas_of(request)}, 0, 0
    thoughts = {at: list(each) for at, each in groupby(request.thoughts, lambda t: t.position)}
    for index, event in enumerate(request.events):
        for thought in thoughts.get(index, ()):
            messages.append({"thinking": thought.text, "signature": thought.signature})
            spoken, kept = spoken + 1, len(messages)
        if not isinstance(event, Addition | Removal):
            messages.append(_entry(event))
            if not is_note(event):
                spoken, kept = spoken + 1, len(messages)
        elif event.path in mid_conversation:
            deltas.append({"after": spoken, **_entry(event)})
    return messages[:kept], deltas, spoken


def _entry(event: Event) -> Json:
    match event:
        case Said():
            answers = {"call": event.call_id} if event.call_id else {}
            return {"role": event.role, "text": event.text, **answers}
        case Called():
            return {"call": event.id, "name": event.name, "arguments": event.arguments}
        case Addition(tool=tool):
            return {"add": tool.name, "description": tool.description, "schema": tool.schema_text}
        case Removal():
            return {"remove": event.name}
        case Opaque():
            return {"kind": event.kind, "content": event.content}
