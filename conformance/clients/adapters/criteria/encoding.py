"""Is the request valid, and within what the route declares? Any valid encoding passes."""

from collections.abc import Iterator
from typing import Any

from conformance.clients.adapters.criteria.moment import Moment
from conformance.clients.adapters.take import Sent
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


def encoding(moment: Moment, sent: Sent) -> list[Finding]:
    """From the first test that fails, because one fault would often fail the later ones."""
    found = (list(test(moment, sent)) for test in (_misdirected, _overreach, _invalid))
    return next(filter(None, found), [])


def _misdirected(moment: Moment, sent: Sent) -> Iterator[Finding]:
    dialect = moment.route.dialect
    if sent.request.path != (path := dialect.base_path + dialect.path):
        summary = f"the request goes to {sent.request.path}; {dialect.name} is at {path}"
        yield moment.finding(Kind.INVALID, summary, "path", former="path", rule=Rule.MALFORMED)


def _overreach(moment: Moment, sent: Sent) -> Iterator[Finding]:
    reading, mode, route = sent.reading, sent.cue.mode, moment.route

    def finding(summary: str, signature: str) -> Finding:
        return moment.finding(Kind.OVERREACH, summary, signature, former=signature)

    if reading.needs.rank > mode.rank:
        # Without any deltas allowed, sending additions and removals is one fault.
        summary = f"the request {_BEYOND[reading.needs]}, which {mode} does not allow"
        yield finding(summary, f"beyond {mode}")
    elif route.dialect.defers and _defined_inline(sent):
        summary = "a tool is defined inside history, and the route does not set inline_tools"
        yield finding(summary, "inline")
    elif mode not in route.dialect.redefines and not reading.breaches and _redefines(reading):
        summary = f"a delta redefines a tool, which {mode} does not allow in this dialect"
        yield finding(summary, "redefinition")
    if not route.prompt_update and _prompt_appended(reading, sent.cue.system):
        summary = "a new system prompt is appended, and the route declares no prompt_update"
        yield finding(summary, "prompt")


def _invalid(moment: Moment, sent: Sent) -> Iterator[Finding]:
    first = {breach.rule: breach for breach in reversed(sent.reading.breaches)}
    for rule, breach in reversed(first.items()):
        part = _at(sent.whole.body, breach.path)
        tool = moment.users_tool(dig(part, "name") or dig(part, "function", "name"))
        yield moment.finding(
            Kind.INVALID,
            str(breach),
            rule,
            *filter(None, [tool]),
            former=rule,
            rule=rule,
            tool=tool,
            failure=moment.route.dialect.reply(sent.response).failure,
        )


def _at(body: Any, path: str) -> Any:
    return dig(body, *(int(key) if key.isdigit() else key for key in path.split(".")))


def _defined_inline(sent: Sent) -> bool:
    body = sent.whole.body if sent.reading.changes else None
    return any(dig(_at(body, each.path), "tool", "definition") for each in sent.reading.changes)


def _redefines(reading: ParsedRequest) -> bool:
    """What a repeated name in `additional_tools` does is unconfirmed, so it is let through."""
    held = by_name(reading.visible)
    return any(
        held.setdefault(change.tool.name, change.tool) != change.tool
        for change in reading.changes
        if isinstance(change, Addition) and change.carrier != "additional_tools"
    )


def _prompt_appended(reading: ParsedRequest, prompt: str) -> bool:
    """Reminders of an adapter's own may stand anywhere; only the scenario's new prompt counts."""
    said = [event for event in reading.events if isinstance(event, Said)]
    spoken = next((n for n, event in enumerate(said) if event.role != "system"), len(said))
    appended = any(event.role == "system" and prompt in event.text for event in said[spoken:])
    return appended and prompt not in (SYSTEM, "")
