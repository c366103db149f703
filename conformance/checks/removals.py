"""The part of `deliver` for removals and re-additions.

Their definitions may stay in the prompt either way, so padding shows nothing. Instead, the change
is made for many tools at once, and tokens should follow: up if the route renders a notice for
each, down if it cuts their definitions.
"""

from dataclasses import replace

from conformance.checks.differential import (
    JITTER,
    each_list,
    lengthened,
    need_real_usage,
    rise,
    usage,
)
from conformance.checks.results import Kind, Reason
from conformance.checks.trial import Found, Trial
from conformance.core.builtin import REMOVE_ONE
from conformance.core.catalog import GREP, numbered
from conformance.core.modes import Mode
from conformance.core.projection import Delta, Projection
from conformance.core.tools import Tool, by_name
from conformance.exchange.exchange import Role

_CLONES = numbered(16, "spare_tool")  # a token each is already more than JITTER
_EQUAL_COUNTS = 6  # too many for jitter to give by chance
_UNDECLARED = Tool("never_declared")


def repeated_changes(projection: Projection, all_of_them: bool) -> list[tuple[Delta, Tool]]:
    """Removals and re-additions that still stand: this request's own, and perhaps the oldest."""
    standing: dict[str, tuple[Delta, Tool]] = {}
    removed: set[Tool] = set()
    for delta in projection.deltas:
        removed.update(delta.removed)
        for tool in delta.added + delta.removed:
            standing.pop(tool.name, None)
            if tool in removed:
                standing[tool.name] = (delta, tool)
    changes = list(standing.values())
    own = [(delta, tool) for delta, tool in changes if delta.step == projection.step]
    return list(dict.fromkeys(own[:1] + own[-1:] + (changes[:1] if all_of_them else [])))


def need_effect(trial: Trial, projection: Projection, delta: Delta, tool: Tool) -> None:
    few, many = _cloned(projection, delta, tool)
    if not trial.within_limits(many):
        return
    is_removal = tool in delta.removed
    if abs(rise(trial, few, many)) > JITTER:
        if not _makes_no_difference(trial, projection, delta, tool):
            return
    else:
        need_real_usage(trial, projection)
        if not _shows_removals(trial) and not (
            is_removal and _ignores_names(trial, projection, delta)
        ):
            trial.skip(Reason.UNPROVABLE, "removals leave no trace in input tokens")
            return
    how = "removed" if is_removal else "added"
    summary = f"{tool.name} is {how} and the request is accepted, but the prompt is unchanged"
    exchange = trial.send(projection, Role.SUBJECT)
    raise Found(
        trial.finding(Kind.DROPPED, projection, exchange, summary, signature=how, of_delta=True)
    )


def _makes_no_difference(trial: Trial, projection: Projection, delta: Delta, tool: Tool) -> bool:
    """The clones took effect; was the one change in front of them lost?

    One change may be worth fewer tokens than jitter, so only exact equality counts, and only if
    it holds for several prompts that the count tells apart.
    """
    added, removed = (tuple(t for t in each if t != tool) for each in (delta.added, delta.removed))
    without = _with(projection, Delta(added, removed, delta.step))
    totals = set()
    for words in range(0, 4 * _EQUAL_COUNTS, 4):
        plain, less = (lengthened(each, " note" * words) for each in (projection, without))
        if rise(trial, plain, less):
            return False
        totals.add(usage(trial.send(plain, Role.SUBJECT)).total)
    return len(totals) == _EQUAL_COUNTS


def _cloned(projection: Projection, delta: Delta, tool: Tool) -> tuple[Projection, Projection]:
    """With clones that do all that `tool` does: up to `delta`, and including it."""
    many = each_list(projection, lambda ts: ts + _CLONES if tool.name in by_name(ts) else ts)
    return _with(many, delta), many


def _with(projection: Projection, delta: Delta) -> Projection:
    """`delta` in place of the one from the same step, or nothing if it is empty."""
    items = (
        delta if isinstance(i, Delta) and i.step == delta.step else i for i in projection.items
    )
    return replace(projection, items=tuple(i for i in items if i != Delta((), (), delta.step)))


def _shows_removals(trial: Trial) -> bool:
    """If the simplest removal moves the count, then one that does not was dropped."""
    simplest = trial.project(REMOVE_ONE, Mode.IN_HISTORY)[-1]
    return abs(rise(trial, *_cloned(simplest, simplest.deltas[0], GREP))) > JITTER


def _ignores_names(trial: Trial, projection: Projection, delta: Delta) -> bool:
    """A route that reads removals at all should refuse one that names no declared tool."""
    ghost = _with(projection, replace(delta, removed=(*delta.removed, _UNDECLARED)))
    return trial.send(ghost, Role.CONTROL).reply.failure is None
