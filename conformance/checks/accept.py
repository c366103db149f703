"""`accept`: is every request taken? A refusal is a finding only once a control succeeds."""

import re
from collections.abc import Iterator
from dataclasses import replace

from conformance.checks.recover import fallback, unrecoverable
from conformance.checks.results import Finding, Kind
from conformance.checks.trial import Found, Trial
from conformance.core.catalog import READ
from conformance.core.causes import Cause, Undecidable
from conformance.core.projection import Projection, PromptUpdate, ToolUse
from conformance.core.projector import full_list
from conformance.core.tools import Tool
from conformance.exchange.exchange import Exchange, Role


def accept(trial: Trial) -> None:
    for projection in trial.subjects:
        accepted(trial, projection, Role.SUBJECT)


def accepted(trial: Trial, projection: Projection, role: Role, attempt: int = 0) -> Exchange:
    """The route's successful answer. Anything else ends the probe."""
    exchange = trial.send(projection, role, attempt)
    if exchange.reply.failure is None:
        return exchange
    if trial.hunting not in (None, Kind.UNRECOVERABLE):
        raise Found(_refused(trial, projection, exchange, "refused"))
    if trial.send(projection, Role.REPEAT, attempt + 1).reply.failure is None:
        raise Found(intermittent(trial, projection, exchange))

    if projection.deltas and trial.control(full_list(projection)):
        summary = "the tool change is refused; the same conversation without it is accepted"
        finding = _refused(trial, projection, exchange, summary)
        raise Found(replace(finding, of_delta=True, fallback=fallback(trial, projection)))
    for suspect, control in _further_controls(full_list(projection)):
        if trial.control(control):
            summary = f"{suspect} is refused; the same conversation without it is accepted"
            finding = _refused(trial, projection, exchange, summary)
            raise Found(finding, *unrecoverable(trial, projection, control))
    problem = f"this conversation is refused even with no tool change: {exchange.reply.failure}"
    raise Undecidable(Cause.BAD_BASELINE, problem)


def intermittent(trial: Trial, projection: Projection, exchange: Exchange) -> Finding:
    summary = "a request is refused, and then accepted unchanged"
    finding = _refused(trial, projection, exchange, summary)
    return replace(finding, intermittent=True, fallback=fallback(trial, projection, lucky=True))


def _further_controls(listed: Projection) -> Iterator[tuple[str, Projection]]:
    """Each takes one more suspect part out of the full-list request."""
    items = tuple(item for item in listed.items if not isinstance(item, PromptUpdate))
    if items != listed.items:
        yield "the system prompt update", replace(listed, items=items)
    plain: tuple[Tool, ...] = (READ,)
    items = tuple(replace(i, name=READ.name) if isinstance(i, ToolUse) else i for i in items)
    yield "the tool list", replace(listed, baseline=plain, offered=plain, items=items)


def _refused(trial: Trial, projection: Projection, exchange: Exchange, summary: str) -> Finding:
    assert exchange.reply.failure is not None
    return trial.finding(
        Kind.REFUSED,
        projection,
        exchange,
        summary,
        check="accept",
        signature=signature(exchange.reply.failure.message, projection),
    )


# What varies between two refusals for one reason: echoed input, names, places, ids and counts.
_VARYING = re.compile(
    r"""[{\n].*|`[^`]*`|(?<!\w)'[^']*'|"[^"]*"|\S*\d\S*|tool_addition|tool_removal"""
    r"|\(?(request|trace).?id\b.*",
    re.DOTALL | re.IGNORECASE,
)


def signature(message: str, projection: Projection) -> str:
    # A gateway may quote its upstream's whole envelope; the reason is the innermost message.
    message = re.split(r"""message\\*["']: ?\\*["']""", message)[-1]
    names = {tool.name for tool in projection.baseline + projection.late}
    names |= {item.name for item in projection.items if isinstance(item, ToolUse)}
    words = re.findall(r"[\w-]+", _VARYING.sub(" ", message))
    return " ".join([word for word in words if word not in names][:20])
