"""The part of `deliver` for removals and re-additions.

Their definitions may stay in the prompt either way, so padding shows nothing. Instead, the change
is made for many tools at once, and tokens should follow: up if the route renders a notice for
each, down if it cuts their definitions.
"""

from dataclasses import replace

from conformance.checks.differential import JITTER, each_list, need_real_usage, rise
from conformance.checks.results import Kind, Reason
from conformance.checks.trial import Found, Trial
from conformance.core.builtin import REMOVE_ONE
from conformance.core.catalog import GREP, numbered
from conformance.core.modes import Mode
from conformance.core.projection import Delta, Projection
from conformance.core.tools import Tool, by_name
from conformance.exchange.exchange import Role

_CLONES = numbered(16, "spare_tool")  # a token each is already more than JITTER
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
    if not trial.within_limits(many) or abs(rise(trial, few, many)) > JITTER:
        return
    need_real_usage(trial, projection)
    is_removal = tool in delta.removed
    if _shows_removals(trial) or (is_removal and _ignores_names(trial, projection, delta)):
        how = "removed" if is_removal else "added"
        summary = f"{tool.name} is {how} and the request is accepted, but the prompt is unchanged"
        exchange = trial.send(projection, Role.SUBJECT)
        raise Found(trial.finding(Kind.DROPPED, projection, exchange, summary, signature=how))
    trial.skip(Reason.UNPROVABLE, "removals leave no trace in input tokens")


def _cloned(projection: Projection, delta: Delta, tool: Tool) -> tuple[Projection, Projection]:
    """With clones that do all that `tool` does: up to `delta`, and including it."""
    many = each_list(projection, lambda ts: ts + _CLONES if tool.name in by_name(ts) else ts)
    return _with(many, delta), many


def _with(projection: Projection, delta: Delta) -> Projection:
    """`delta` in place of the one from the same step."""
    items = (
        delta if isinstance(i, Delta) and i.step == delta.step else i for i in projection.items
    )
    return replace(projection, items=tuple(items))


def _shows_removals(trial: Trial) -> bool:
    """If the simplest removal moves the count, then one that does not was dropped."""
    simplest = trial.project(REMOVE_ONE, Mode.IN_HISTORY)[-1]
    return abs(rise(trial, *_cloned(simplest, simplest.deltas[0], GREP))) > JITTER


def _ignores_names(trial: Trial, projection: Projection, delta: Delta) -> bool:
    """A route that reads removals at all should refuse one that names no declared tool."""
    ghost = _with(projection, replace(delta, removed=(*delta.removed, _UNDECLARED)))
    return trial.send(ghost, Role.CONTROL).reply.failure is None
