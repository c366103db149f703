"""Can the model call the scenario's tools, and none that is gone, and are they shown whole?

An adapter may offer tools of its own, list them in any order, and ask for a call.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.adapters.criteria.staleness import StalenessControl, stale
from conformance.clients.ids import Occasion, Signature, signature_of
from conformance.clients.transcript import Sent
from conformance.compare import Damage, Difference, Part
from conformance.compare.names import aliases, renamed
from conformance.compare.prefix import deltas_of
from conformance.compare.wording import contrast, describe
from conformance.core.scenario import name_list
from conformance.core.schemas import Feature
from conformance.core.tools import Tool, by_name
from conformance.dialects.parsed import Addition, ParsedRequest
from conformance.verdict.results import Finding, Kind

_VALID_NAME = re.compile(r"[a-zA-Z0-9_-]+")
_DEFINITION = (Part.DESCRIPTION, Part.ARGUMENT, Part.ARGUMENT_DESCRIPTION, Part.KEYWORD)


def under_given_names(sent: Sent) -> ParsedRequest:
    """A tool whose name no route takes may go under another name."""
    names = aliases(sent.expected.tools, sent.parsed).items()
    return renamed(sent.parsed, {alias: n for alias, n in names if not _VALID_NAME.fullmatch(n)})


def meant_tools(context: RequestContext, sent: Sent) -> tuple[Tool, ...]:
    """One that was given and sent just like this last time has been judged, so stands as sent."""
    now, judged = sent.parsed.reachable, set[Tool]()
    for last in [each for each in context.earlier if each.reply][-1:]:
        before = last.parsed.reachable
        judged = {
            tool for tool in last.expected.tools if before.get(tool.name) == now.get(tool.name)
        }
    return tuple(now.get(t.name, t) if t in judged else t for t in sent.expected.tools)


def toolset(
    context: RequestContext,
    sent: Sent,
    found: Sequence[Difference],
    controls: Sequence[StalenessControl],
) -> Iterator[Finding]:
    given, reachable = by_name(sent.expected.tools), sent.parsed.reachable
    if any(each.part is Part.TOOL_CHOICE for each in found):
        yield from _switched_off(context, sent)
    # An adapter that misses a rename both lacks one tool and keeps another: the first will do.
    tools = [each for each in found if each.part is Part.TOOL]
    yield from list(_missing(context, tools)) or _kept(context, tools)
    for name, tool in given.items():
        outdated = name in reachable and list(stale(context, tool, reachable[name], controls))
        yield from outdated or altered(context, sent, [d for d in found if d.tool == name], name)


def _switched_off(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    choice = sent.parsed.choice
    if sent.parsed.tools_off:
        summary, signature = "`tool_choice` switches the tools off", Signature.TOOLS_OFF
    elif choice.name and by_name(sent.expected.tools).keys() - {choice.name}:
        summary, signature = f"`tool_choice` allows only {choice.name}", Signature.ONE_FORCED
    else:
        return
    details = contrast("tool_choice", "auto", choice.name or choice.kind)
    yield context.finding(Kind.WRONG_TOOLS, summary, signature, details=details)


def _missing(context: RequestContext, tools: Sequence[Difference]) -> Iterator[Finding]:
    if missing := [each for each in tools if each.damage is Damage.MISSING]:
        name = str(missing[0].tool)
        summary, own = f"the model cannot call {_names(missing)}", context.users_tool(name)
        signature, special = f"missing when {_arrival(context, name)}", filter(None, [own])
        yield context.finding(Kind.WRONG_TOOLS, summary, signature, *special, found=missing[0])


def _arrival(context: RequestContext, name: str) -> str:
    """By which path the tool should have come into this request."""
    if not context.earlier:
        return "listed"
    if not (last := by_name(context.earlier[-1].expected.tools).get(name)):
        return "added"
    return "kept" if last in context.expected.tools else "changed"


def _kept(context: RequestContext, tools: Sequence[Difference]) -> Iterator[Finding]:
    ever = {tool.name for tools in context.tool_sets for tool in tools}
    if kept := [each for each in tools if each.damage is Damage.EXTRA and each.tool in ever]:
        summary = f"the model can call {_names(kept)}, which the adapter no longer has"
        first = replace(kept[0], tool=None)  # the fault is not that of the user's tool
        yield context.finding(Kind.WRONG_TOOLS, summary, Signature.STILL_OFFERED, found=first)


def _names(found: Sequence[Difference]) -> str:
    return name_list(tuple(Tool(str(each.tool)) for each in found))


def altered(
    context: RequestContext, sent: Sent, found: Sequence[Difference], sent_as: str
) -> Iterator[Finding]:
    """From the differences in the definition of one tool."""
    for each in (each for each in found if each.part in _DEFINITION):
        tool = sent.parsed.reachable.get(sent_as)
        additions = (d for d in deltas_of(sent.parsed) if isinstance(d, Addition))
        added = any(d.tool == tool and not d.is_found for d in additions)
        # Descriptions that are lost at the top level too are one fault with those below it.
        below = each.part is Part.ARGUMENT_DESCRIPTION and each.feature is not Feature.PROPERTY
        narrowed = each.part is Part.ARGUMENT and each.feature in (None, Feature.MAP)
        special = [Occasion.IN_A_DELTA] * (added and not narrowed) + [Occasion.NESTED] * below
        rule = each.keyword or each.feature
        yield context.finding(
            Kind.ALTERED, describe(each), signature_of(each), *special, found=each, rule=rule
        )
