"""Does the request begin as the one before it did, so that a prompt cache can serve it?"""

import re
from collections.abc import Iterator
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
from conformance.core.tools import by_name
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
        Occasion.ADDITION: (len(come) > len(known), mode is not Mode.UNSUPPORTED),
        Occasion.REMOVAL: (bool(before.keys() - now.keys()), mode is Mode.IN_HISTORY),
        Occasion.RETURN: (bool(known) and not redefined, mode is Mode.IN_HISTORY),
        Occasion.REDEFINITION: (redefined, mode in context.route.dialect.redefines),
    }
    happened = {kind: taken for kind, (occurs, taken) in kinds.items() if occurs}
    # With no tool listed, a delta would leave every tool deferred.
    return list(happened) if all(happened.values()) and listed(last.parsed) else []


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
