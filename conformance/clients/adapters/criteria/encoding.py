"""Is the request valid, and within what the route declares? Any valid encoding passes."""

from collections.abc import Iterator

from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.ids import Signature
from conformance.clients.transcript import Sent
from conformance.core.history import SYSTEM
from conformance.core.modes import Mode
from conformance.core.tools import by_name
from conformance.dialects.client_search import only_searches
from conformance.dialects.parsed import Addition, ParsedRequest, Rule, Said
from conformance.dialects.places import value_at
from conformance.dialects.wire import Request, dig
from conformance.routes.route import Route
from conformance.verdict.results import Finding, Kind

_BEYOND = {
    Mode.ADDITION_ONLY: "adds or defers a tool",
    Mode.IN_HISTORY: "removes or updates a tool in history",
}
_ASK_THE_ROUTE = " (some routes take it; with --route-live, yours decides)"


def encoding(context: RequestContext, sent: Sent) -> list[Finding]:
    """From the first test that fails, because one fault would often fail the later ones."""
    found = (list(test(context, sent)) for test in (_misdirected, _overreach, _invalid))
    return next(filter(None, found), [])


def is_valid(route: Route, sent: Sent) -> bool:
    beyond = overreach(route, sent.expected.mode, sent.whole, sent.parsed)
    return not (sent.parsed.breaches or sent.parsed.disputed or any(beyond))


def _misdirected(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    dialect = context.route.dialect
    if not dialect.is_at(sent.request.path):
        path = dialect.base_path + dialect.path
        summary = f"the request goes to {sent.request.path}; {dialect.name} is at {path}"
        yield context.finding(Kind.INVALID, summary, Signature.PATH, rule=Rule.MALFORMED)


def overreach(
    route: Route, mode: Mode, request: Request, parsed: ParsedRequest
) -> Iterator[tuple[str, str]]:
    """The summary and signature of a tool change that goes beyond the mode."""
    if route.tool_search and all(isinstance(c, Addition) and c.is_found for c in parsed.changes):
        return
    if parsed.needs.rank > mode.rank and not only_searches(parsed):
        # Without any deltas allowed, sending additions and removals is one fault.
        yield f"the request {_BEYOND[parsed.needs]}, which {mode} does not allow", f"beyond {mode}"
    elif route.dialect.defers and _defined_inline(request, parsed):
        summary = "a tool is defined inside history, and the route does not set inline_tools"
        yield summary, Signature.INLINE
    elif mode not in route.dialect.redefines and not parsed.breaches and _redefines(parsed):
        summary = f"a delta redefines a tool, which {mode} does not allow in this dialect"
        yield summary, Signature.REDEFINITION


def _overreach(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    parsed, route = sent.parsed, context.route
    for summary, signature in overreach(route, sent.expected.mode, sent.whole, parsed):
        yield context.finding(Kind.OVERREACH, summary, signature)
    if not route.prompt_update and _prompt_appended(parsed, sent.expected.system):
        summary = "a new system prompt is appended, and the route declares no prompt_update"
        yield context.finding(Kind.OVERREACH, summary, Signature.PROMPT)


def _invalid(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    breaches = (*sent.parsed.breaches, *sent.parsed.disputed)
    first = {breach.rule: breach for breach in reversed(breaches)}
    for rule, breach in reversed(first.items()):
        part = value_at(sent.whole.body, breach.path)
        tool = context.users_tool(dig(part, "name") or dig(part, "function", "name"))
        yield context.finding(
            Kind.INVALID,
            str(breach)
            + _ASK_THE_ROUTE * (rule is Rule.EMPTY_TOOLS and breach in sent.parsed.disputed),
            rule,
            *filter(None, [tool]),
            rule=rule,
            tool=tool,
            failure=context.route.dialect.reply(sent.response).failure,
        )


def _defined_inline(request: Request, parsed: ParsedRequest) -> bool:
    body = request.body if parsed.changes else None
    return any(dig(value_at(body, each.path), "tool", "definition") for each in parsed.changes)


def _redefines(parsed: ParsedRequest) -> bool:
    """What a repeated name in `additional_tools` does is unconfirmed, so it is let through."""
    held = by_name(parsed.visible)
    return any(
        held.setdefault(change.tool.name, change.tool) != change.tool
        for change in parsed.changes
        if isinstance(change, Addition)
        and change.carrier != "additional_tools"
        and not change.is_found
    )


def _prompt_appended(parsed: ParsedRequest, prompt: str) -> bool:
    """Reminders of an adapter's own may stand anywhere; only the scenario's new prompt counts."""
    said = [event for event in parsed.events if isinstance(event, Said)]
    spoken = next((n for n, event in enumerate(said) if event.role != "system"), len(said))
    appended = any(event.role == "system" and prompt in event.text for event in said[spoken:])
    return appended and prompt not in (SYSTEM, "")
