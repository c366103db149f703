"""Reads what reached the prompt from input tokens.

Two requests that differ only in one padded text differ in tokens only if that text is rendered.
Structure stays fixed, so filler that a gateway adds around a block cancels out.
"""

from collections.abc import Callable
from dataclasses import replace

from conformance.checks.accept import accepted
from conformance.checks.results import Kind
from conformance.checks.trial import Found, Trial
from conformance.core.causes import Cause, Undecidable
from conformance.core.projection import Delta, Item, Projection, ToolUse, UserText
from conformance.core.tools import Tool
from conformance.dialects.reply import Usage
from conformance.exchange.exchange import Exchange, Role

PADDING = " note" * 100  # at least 100 tokens by any count
RISE = 50  # fewer tokens than this, and the padding is not in the prompt
JITTER = 12  # how far two counts of one prompt may differ


def usage(exchange: Exchange) -> Usage:
    if exchange.reply.usage is None:
        raise Undecidable(Cause.NO_USAGE, "the route's replies report no input tokens")
    return exchange.reply.usage


def rise(trial: Trial, plain: Projection, padded: Projection, attempt: int = 0) -> int:
    before = usage(accepted(trial, plain, Role.SUBJECT, attempt))
    return usage(accepted(trial, padded, Role.PADDED, attempt)).total - before.total


def need_real_usage(trial: Trial, projection: Projection) -> None:
    """Raises unless the count follows text that is certainly in the prompt."""
    if rise(trial, projection, lengthened(projection, PADDING)) < RISE:
        raise Undecidable(Cause.NO_USAGE, "input tokens do not rise with longer user text")


def need_offered(trial: Trial, projection: Projection, tool: Tool) -> None:
    """Raises Found unless this definition of `tool` is in the prompt."""
    padded = swapped(projection, tool, pad(tool))
    if not trial.within_limits(padded) or rise(trial, projection, padded) >= RISE:
        return
    need_real_usage(trial, projection)
    need_offered_when_fresh(trial, projection, tool)
    if rise(trial, projection, padded, attempt=1) >= RISE:
        raise _dropped(trial, projection, tool, intermittent=True)
    summary = f"a new definition of {tool.name} is accepted, but an earlier one stays in the prompt"
    exchange = trial.send(padded, Role.PADDED)
    raise Found(trial.finding(Kind.STALE, projection, exchange, summary))


def need_offered_when_fresh(trial: Trial, projection: Projection, tool: Tool) -> None:
    """Padding is itself a same-name change, so this pads under names that are new to the route."""
    short, long = (fresh(trial, projection, tool, mark) for mark in "ab")
    if rise(trial, swapped(projection, tool, short), swapped(projection, tool, pad(long))) < RISE:
        raise _dropped(trial, projection, tool)


def _dropped(trial: Trial, projection: Projection, tool: Tool, intermittent: bool = False) -> Found:
    how = "listed" if tool in projection.baseline else "added"
    summary = f"{tool.name} is {how} and accepted, but its definition does not reach the prompt"
    exchange = trial.send(projection, Role.SUBJECT)
    finding = trial.finding(Kind.DROPPED, projection, exchange, summary, signature=how)
    return Found(replace(finding, intermittent=intermittent, of_delta=how == "added"))


def lengthened(projection: Projection, words: str) -> Projection:
    first, *rest = projection.items
    assert isinstance(first, UserText)
    return replace(projection, items=(UserText(first.text + words), *rest))


def pad(tool: Tool) -> Tool:
    return replace(tool, description=tool.description + PADDING)


def fresh(trial: Trial, projection: Projection, tool: Tool, mark: str) -> Tool:
    """`tool` under a name that only this request has. A long name keeps its start and length."""
    ending = trial.route.request(projection).key[:6] + mark
    return replace(tool, name=tool.name[: max(len(tool.name) - len(ending), 5)] + ending)


def swapped(projection: Projection, old: Tool, new: Tool) -> Projection:
    """The same request with `new` wherever `old` stood."""
    edited = each_list(projection, lambda tools: tuple(new if t == old else t for t in tools))
    items = (
        replace(item, name=new.name)
        if isinstance(item, ToolUse) and item.name == old.name
        else item
        for item in edited.items
    )
    return replace(edited, items=tuple(items))


def each_list(
    projection: Projection, edit: Callable[[tuple[Tool, ...]], tuple[Tool, ...]]
) -> Projection:
    """Applies `edit` to every list of tools in the request."""

    def edited(item: Item) -> Item:
        if isinstance(item, Delta):
            return Delta(edit(item.added), edit(item.removed), item.step)
        return item

    return replace(
        projection,
        baseline=edit(projection.baseline),
        late=edit(projection.late),
        offered=edit(projection.offered),
        items=tuple(map(edited, projection.items)),
    )
