"""Is the request valid, and within what the route declares? Any valid encoding passes."""

from collections.abc import Iterator
from typing import Any

from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.ids import Signature
from conformance.clients.transcript import Sent
from conformance.core.history import SYSTEM
from conformance.core.modes import Mode
from conformance.core.tools import by_name
from conformance.dialects.parsed import Addition, ParsedRequest, Rule, Said
from conformance.dialects.wire import dig
from conformance.verdict.results import Finding, Kind

_BEYOND = {
    Mode.ADDITION_ONLY: "adds or defers a tool",
    Mode.IN_HISTORY: "removes or updates a tool in history",
}


def encoding(context: RequestContext, sent: Sent) -> list[Finding]:
    """From the first test that fails, because one fault would often fail the later ones."""
    found = (list(test(context, sent)) for test in (_misdirected, _overreach, _invalid))
    return next(filter(None, found), [])


def _misdirected(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    dialect = context.route.dialect
    if not dialect.is_at(sent.request.path):
        path = dialect.base_path + dialect.path
        summary = f"the request goes to {sent.request.path}; {dialect.name} is at {path}"
        yield context.finding(Kind.INVALID, summary, Signature.PATH, rule=Rule.MALFORMED)


def _overreach(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    parsed, mode, route = sent.parsed, sent.expected.mode, context.route

    def finding(summary: str, signature: str) -> Finding:
        return context.finding(Kind.OVERREACH, summary, signature)

    if parsed.needs.rank > mode.rank:
        # Without any deltas allowed, sending additions and removals is one fault.
        summary = f"the request {_BEYOND[parsed.needs]}, which {mode} does not allow"
        yield finding(summary, f"beyond {mode}")
    elif route.dialect.defers and _defined_inline(sent):
        summary = "a tool is defined inside history, and the route does not set inline_tools"
        yield finding(summary, Signature.INLINE)
    elif mode not in route.dialect.redefines and not parsed.breaches and _redefines(parsed):
        summary = f"a delta redefines a tool, which {mode} does not allow in this dialect"
        yield finding(summary, Signature.REDEFINITION)
    if not route.prompt_update and _prompt_appended(parsed, sent.expected.system):
        summary = "a new system prompt is appended, and the route declares no prompt_update"
        yield finding(summary, Signature.PROMPT)


def _invalid(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    breaches = (*sent.parsed.breaches, *sent.parsed.disputed)
    first = {breach.rule: breach for breach in reversed(breaches)}
    for rule, breach in reversed(first.items()):
        part = _at(sent.whole.body, breach.path)
        tool = context.users_tool(dig(part, "name") or dig(part, "function", "name"))
        yield context.finding(
            Kind.INVALID,
            str(breach),
            rule,
            *filter(None, [tool]),
            rule=rule,
            tool=tool,
            failure=context.route.dialect.reply(sent.response).failure,
        )


def _at(body: Any, path: str) -> Any:
    return dig(body, *(int(key) if key.isdigit() else key for key in path.split(".")))


def _defined_inline(sent: Sent) -> bool:
    body = sent.whole.body if sent.parsed.changes else None
    return any(dig(_at(body, each.path), "tool", "definition") for each in sent.parsed.changes)


def _redefines(parsed: ParsedRequest) -> bool:
    """What a repeated name in `additional_tools` does is unconfirmed, so it is let through."""
    held = by_name(parsed.visible)
    return any(
        held.setdefault(change.tool.name, change.tool) != change.tool
        for change in parsed.changes
        if isinstance(change, Addition) and change.carrier != "additional_tools"
    )


def _prompt_appended(parsed: ParsedRequest, prompt: str) -> bool:
    """Reminders of an adapter's own may stand anywhere; only the scenario's new prompt counts."""
    said = [event for event in parsed.events if isinstance(event, Said)]
    spoken = next((n for n, event in enumerate(said) if event.role != "system"), len(said))
    appended = any(event.role == "system" and prompt in event.text for event in said[spoken:])
    return appended and prompt not in (SYSTEM, "")
