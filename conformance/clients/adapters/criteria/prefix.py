"""Does the request begin as the one before it did, so that a prompt cache can serve it?"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, zip_longest

from conformance.clients.adapters.criteria.context import RequestContext, contrast
from conformance.clients.transcript import Sent, deltas_of, opening_additions
from conformance.core.modes import Mode
from conformance.core.scenario import Compact, Prompt, Switch, name_list
from conformance.core.tools import Json, Tool, by_name
from conformance.dialects.parsed import Addition, Called, Event, ParsedRequest, Removal, Said
from conformance.verdict.results import Finding, Kind

_USER_TEXT = re.compile(r"Turn \d+\.")


def prefix(context: RequestContext, sent: Sent, require_deltas: bool) -> Iterator[Finding]:
    """A tool change excuses a new prefix, unless it goes out as a delta or deltas are required."""
    last = _comparable(context)
    if last is None:
        return
    if last.expected.tools == sent.expected.tools:
        yield from _broken(context, last, sent, "the tools did not change")
    elif changes := _changes_a_delta_could_carry(context, last):
        # An adapter that has been refused once does well to stay with the list.
        refused = any(each.refused for each in context.past.sent)
        if new_deltas(last, sent):
            yield from _broken(context, last, sent, "the change went out as a delta")
        elif require_deltas and not refused and _listed(last.parsed) != _listed(sent.parsed):
            summary = f"the list is resent for {' and '.join(changes)}; a delta would do"
            yield context.finding(Kind.RESENT, summary, "", *changes)


def new_deltas(last: Sent, sent: Sent) -> bool:
    def counted(parsed: ParsedRequest) -> Counter[object]:
        return Counter(c.tool if isinstance(c, Addition) else c.name for c in deltas_of(parsed))

    return bool(counted(sent.parsed) - counted(last.parsed))


def _comparable(context: RequestContext) -> Sent | None:
    """The last request that was answered and kept, unless something since excuses a new prefix."""
    last, expected = context.last_answered, context.expected
    if last is None:
        return None
    since = context.earlier[context.earlier.index(last) :]
    steps = context.past.scenario.steps[last.expected.step : expected.step]
    tool_sets = list(groupby([*(each.expected.tools for each in since), expected.tools]))
    excused = (
        any(isinstance(step, Compact | Prompt | Switch) for step in steps)
        or any(each.refused for each in since)
        or len(tool_sets) > 2
    )
    return None if excused else last


def _changes_a_delta_could_carry(context: RequestContext, last: Sent) -> list[str]:
    """The kinds of change since `last`. Empty unless the route could take all as deltas."""
    mode, before, now = (
        context.expected.mode,
        by_name(last.expected.tools),
        by_name(context.expected.tools),
    )
    ever = {tool for tools in context.tool_sets[:-1] for tool in tools}
    come = [tool for name, tool in now.items() if before.get(name) != tool]
    known = [tool for tool in come if tool.name in by_name(ever)]
    redefined = any(t.name == old.name and t != old for t in known for old in ever)
    # Each kind: whether it happened, and whether the route takes it as a delta.
    kinds = {
        "an addition": (len(come) > len(known), mode is not Mode.UNSUPPORTED),
        "a removal": (bool(before.keys() - now.keys()), mode is Mode.IN_HISTORY),
        "a tool that returns": (bool(known) and not redefined, mode is Mode.IN_HISTORY),
        "a redefinition": (redefined, mode in context.route.dialect.redefines),
    }
    happened = {kind: taken for kind, (occurs, taken) in kinds.items() if occurs}
    # With no tool listed, a delta would leave every tool deferred.
    return list(happened) if all(happened.values()) and _listed(last.parsed) else []


def _listed(parsed: ParsedRequest) -> tuple[Tool, ...]:
    return (*parsed.visible, *(addition.tool for addition in opening_additions(parsed)))


def _broken(context: RequestContext, last: Sent, sent: Sent, although: str) -> Iterator[Finding]:
    def finding(what: str, signature: str, path: str, old: object, new: object) -> Finding:
        more = {"former": signature} if path == "tools" else {}
        summary, details = f"{although}, but {what}", contrast(path, old, new)
        return context.finding(Kind.PREFIX_BROKEN, summary, signature, details=details, **more)

    before, now = last.parsed, sent.parsed
    if (old := _listed(before)) != (new := _listed(now)):
        signature, how = _list_change(old, new)
        first = next(pair for pair in zip_longest(old, new) if pair[0] != pair[1])
        shown = (tool and tool.to_json() for tool in first)
        yield finding(f"the tool prefix {how}", signature, "tools", *shown)
        if signature == "members":
            return  # the deltas have changed with it
    if before.system != now.system:
        yield finding("the system prompt differs", "system", "system", before.system, now.system)
    prompts = {each.expected.system for each in context.earlier}
    (messages, deltas), (later_messages, later_deltas) = (
        _entries(r, prompts) for r in (before, now)
    )
    for index, (old_entry, new_entry) in enumerate(zip_longest(messages, later_messages)):
        if old_entry and old_entry != new_entry:
            signature = "system" if old_entry.get("role") == "system" else "history"
            what = "the system prompt" if signature == "system" else "an earlier message"
            yield finding(f"{what} differs", signature, f"history.{index}", old_entry, new_entry)
            return  # the deltas have moved with it
    spoken = sum(not _is_note(entry, prompts) for entry in messages)
    for index, (old_entry, new_entry) in enumerate(zip_longest(deltas, later_deltas)):
        if old_entry != new_entry and (old_entry or new_entry["after"] < spoken):
            what, signature = "an earlier delta has moved or changed", "deltas"
            if old_entry and new_entry and {**new_entry, "schema": 0} == {**old_entry, "schema": 0}:
                what, signature = "an earlier delta spells its tool differently", "spelling"
            yield finding(what, signature, f"deltas.{index}", old_entry, new_entry)
            return


def _list_change(before: tuple[Tool, ...], now: tuple[Tool, ...]) -> tuple[str, str]:
    if by_name(before).keys() != by_name(now).keys():
        return "members", f"goes from {name_list(before)} to {name_list(now)}"
    if set(before) == set(now):
        return "order", f"is reordered from {name_list(before)} to {name_list(now)}"
    rewritten = tuple(tool for tool in now if tool not in before)
    return "spelling", f"spells {name_list(rewritten)} differently"


def _entries(parsed: ParsedRequest, prompts: set[str]) -> tuple[list[Json], list[Json]]:
    """The messages, and the deltas with how many messages each comes `after`.

    Notes of the adapter's own at the very end are left out: it may replace them each time.
    """
    messages: list[Json] = []
    deltas: list[Json] = []
    mid_conversation, spoken = {change.path for change in deltas_of(parsed)}, 0
    thoughts = {at: list(each) for at, each in groupby(parsed.thoughts, lambda t: t.position)}
    for index, event in enumerate(parsed.events):
        for thought in thoughts.get(index, ()):
            messages.append({"thinking": thought.text, "signature": thought.signature})
            spoken += 1
        if isinstance(event, Said | Called):
            messages.append(_entry(event))
            spoken += not _is_note(messages[-1], prompts)
        elif event.path in mid_conversation:
            deltas.append({"after": spoken, **_entry(event)})
    while messages and _is_note(messages[-1], prompts):
        messages.pop()
    return messages, deltas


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
        case _:
            return {event.kind: event.content}


def _is_note(entry: Json, prompts: set[str]) -> bool:
    """A user or system message that holds none of the scenario's words."""
    if entry.get("role") not in ("user", "system"):
        return False
    return not _USER_TEXT.search(entry["text"]) and not any(p in entry["text"] for p in prompts)
