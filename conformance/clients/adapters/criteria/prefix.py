"""Does the request begin as the one before it did, so that a prompt cache can serve it?"""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.ids import Occasion, Signature, prefix_signature
from conformance.clients.transcript import Sent
from conformance.compare import compare_prefix
from conformance.compare.prefix import has_new_deltas, listed
from conformance.compare.wording import describe
from conformance.core.modes import Mode
from conformance.core.scenario import Compact, Prompt, Switch
from conformance.core.tools import Tool, by_name
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Event, Said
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
        if has_new_deltas(last.parsed, sent.parsed):
            yield from _broken(context, last, sent, "the change went out as a delta")
        elif require_deltas and not refused and listed(last.parsed) != listed(sent.parsed):
            summary = f"the list is resent for {' and '.join(changes)}; a delta would do"
            yield context.finding(Kind.RESENT, summary, "", *changes)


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


def _changes_a_delta_could_carry(context: RequestContext, last: Sent) -> list[Occasion]:
    """The kinds of change since `last`. Empty unless the route could take all as deltas."""
    ever = {tool for tools in context.tool_sets[:-1] for tool in tools}
    dialect, expected = context.route.dialect, context.expected
    kinds = carried_by_a_delta(dialect, expected.mode, last.expected.tools, expected.tools, ever)
    # With no tool listed, a delta would leave every tool deferred.
    return kinds if listed(last.parsed) else []


def carried_by_a_delta(
    dialect: Dialect, mode: Mode, old: Iterable[Tool], new: Iterable[Tool], ever: Collection[Tool]
) -> list[Occasion]:
    """The kinds of change between two tool sets. Empty unless this mode has a delta for each."""
    before, now = by_name(old), by_name(new)
    come = [tool for name, tool in now.items() if before.get(name) != tool]
    known = [tool for tool in come if tool.name in by_name(ever)]
    redefined = any(t.name == old.name and t != old for t in known for old in ever)
    # Each kind: whether it happened, and whether the route takes it as a delta.
    kinds = {
        Occasion.ADDITION: (len(come) > len(known), mode is not Mode.UNSUPPORTED),
        Occasion.REMOVAL: (bool(before.keys() - now.keys()), mode is Mode.IN_HISTORY),
        Occasion.RETURN: (bool(known) and not redefined, mode is Mode.IN_HISTORY),
        Occasion.REDEFINITION: (redefined, mode in dialect.redefines),
    }
    happened = {kind: taken for kind, (occurs, taken) in kinds.items() if occurs}
    return list(happened) if all(happened.values()) else []


def _broken(context: RequestContext, last: Sent, sent: Sent, although: str) -> Iterator[Finding]:
    prompts = {each.expected.system for each in context.earlier}

    def is_note(event: Event) -> bool:
        """A user or system message that holds none of the scenario's words."""
        if not isinstance(event, Said) or event.role not in ("user", "system"):
            return False
        return not _USER_TEXT.search(event.text) and not any(p in event.text for p in prompts)

    for found in compare_prefix(last.parsed, sent.parsed, is_note):
        summary, signature = f"{although}, but {describe(found)}", prefix_signature(found)
        yield context.finding(
            Kind.PREFIX_BROKEN, summary, signature, found=replace(found, tool=None)
        )
        if signature is Signature.MEMBERS:
            return  # the deltas have changed with it
