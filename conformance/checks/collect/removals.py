"""The parts of `deliver` for tools that leave, or come back."""

from dataclasses import replace

from conformance.checks.collect import variants
from conformance.checks.collect.counting import (
    compare,
    one_pad,
    pad_cost,
    pair,
    rises,
    text_control,
)
from conformance.checks.collect.trial import Roles, Trial
from conformance.checks.comparison import Comparison
from conformance.checks.judge.counts import EQUAL_COUNTS, moved
from conformance.checks.methods import GENERATED
from conformance.checks.observations import Path, Question
from conformance.core.builtin import REMOVE_ONE, TURN
from conformance.core.catalog import GREP, READ
from conformance.core.modes import Mode
from conformance.core.projection import Delta, Projection, UserText
from conformance.core.scenario import Call, Change, Remove, Scenario, Step
from conformance.core.tools import Json, Tool, by_name
from conformance.exchange.exchange import Exchange

# A token or two for each is already more than jitter.
_CLONES = tuple(Tool(f"spare_{n:02}", "A spare.") for n in range(12))
_UNDECLARED = Tool("never_declared")


def gone(trial: Trial) -> None:
    """After a full list, a large tool that left it, or a large property, is no longer counted."""
    name, path, least = trial.scenario.name, Path.REMOVED, one_pad(trial)
    if name == "change-schema":  # more than either of its two large parts alone
        path, least = Path.CHANGED, round(4 * pad_cost(trial).tokens)
        if trial.mode in trial.route.dialect.redefines:  # after a delta, the old one rightly stays
            trial = replace(trial, mode=Mode.UNSUPPORTED)
    given = {"path": path, "at_least": least}
    large, (first, *_, last) = _conversation(trial, name, variants.PADDING * 3, leaves=True)
    large.send(first)
    # The turns between the two cost far less than the tool, so the first request will often do.
    seen, controls = (
        pair(large, last, first, 0, trial.prober.salted),
        dict[str, tuple[Exchange, ...]](),
    )
    if seen.rise < least:
        listed = _conversation(trial, name, variants.PADDING * 3, leaves=False)[1][-1]
        large.send(listed)
        seen = compare(large, last, listed, rises(least), Question.GONE)
        if seen.rise < least:
            small = _conversation(trial, name, "", leaves=False)[1][-1]
            controls |= compare(large, small, listed, rises(least)).roles("small-")
            controls |= text_control(large, last)
    large.keep(Question.GONE, last, seen.roles() | controls, **given)


def _conversation(
    trial: Trial, name: str, padding: str, leaves: bool
) -> tuple[Trial, list[Projection]]:
    """It has a tool and opening words of its own, as a route may remember either."""
    mark = variants.digits(name, padding, trial.prober.client.salt)
    tool = Tool(f"wide_tool_{mark}", variants.padded("Open a view.", padding))
    change: Step = Remove(tool.name)
    if name == "change-schema":
        tool = replace(tool, description="Open a view.", input_schema=_form(padding, True))
        change = Change(tool.name, None, _form("", False))
    tools = (tool,) if name == "remove-all" else (READ, tool)
    start = (TURN, Call(tool.name)) if name == "remove-called-tool" else (TURN,)
    about = trial.about(Scenario(tools, (*start, *[change] * leaves, TURN)))
    if trial.prober.real_calls:  # their thinking may be bound to the words before them
        return about, list(about.projections)
    opening = UserText(f"Conversation {mark}.")
    return about, [replace(each, items=(opening, *each.items[1:])) for each in about.projections]


def _form(padding: str, note: bool) -> Json:
    """With `note`, it has a large property and a large enum value."""
    text = variants.padded("A note.", padding)
    properties = {"kind": {"type": "string", "enum": ["a", *[text] * note]}}
    properties |= {"note": {"type": "string", "description": text}} if note else {}
    return {"type": "object", "properties": properties, "required": list(properties)}


def deltas_counted(trial: Trial, projection: Projection, is_last: bool) -> None:
    """Removals and re-additions in history: this request's own, and in the last one the oldest."""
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
    chosen = own[-1:] + own[:1] + (changes[:1] if is_last else [])
    if trial.scenario.name.startswith(GENERATED):
        chosen = chosen[:1] if is_last else []
    for delta, tool in dict.fromkeys(chosen):
        _delta_counted(trial, projection, delta, tool, is_last)


def _delta_counted(
    trial: Trial, projection: Projection, delta: Delta, tool: Tool, is_last: bool
) -> None:
    few, many = _cloned(projection, delta, tool)
    if not trial.fits(many):
        return
    path = Path.REMOVED if tool in delta.removed else Path.READDED
    seen = compare(trial, few, many, moved, (Question.DELTA_COUNTED, path))
    roles = {"subject": (trial.send(projection),), **seen.roles()}
    if not moved(seen):
        roles |= text_control(trial, projection) | _with_and_without(
            trial, projection, delta, tool, 1
        )
        simplest = trial.about(REMOVE_ONE, Mode.IN_HISTORY).projections[-1]
        control = compare(trial, *_cloned(simplest, simplest.deltas[0], GREP), moved)
        roles |= control.roles("simplest-")
        if not moved(control) and path is Path.REMOVED:
            roles |= _one_by_name(trial)
            # A route that reads removals at all should refuse one that names no declared tool.
            ghost = _with(projection, replace(delta, removed=(*delta.removed, _UNDECLARED)))
            roles["undeclared"] = (trial.try_out(trial.request(ghost)),)
    elif (is_last or len(delta.added + delta.removed) > 1) and not trial.scenario.name.startswith(
        GENERATED
    ):
        roles |= _with_and_without(trial, projection, delta, tool, EQUAL_COUNTS)
    trial.keep(Question.DELTA_COUNTED, projection, roles, tool=tool.name, path=path)


def _one_by_name(trial: Trial) -> Roles:
    """One removal, of a short name and of a long one. A route that renders it counts the name."""
    roles: Roles = {}
    for role, name in (
        ("short-name-", "a"),
        ("long-name-", "a-" * (min(trial.route.name_length, 64) // 2)),
    ):
        steps = (TURN, Remove(name), TURN)
        about = trial.about(Scenario((READ, replace(GREP, name=name)), steps), Mode.IN_HISTORY)
        removed = about.projections[-1]
        kept = _with(removed, Delta((), (), removed.step))
        if trial.try_out(trial.request(removed)).reply.failure:
            return {}  # a refused name is another probe's to report
        roles |= pair(trial, kept, removed, 0, trial.prober.salted).roles(role)
    return roles


def _with_and_without(
    trial: Trial, projection: Projection, delta: Delta, tool: Tool, most: int
) -> Roles:
    """Does the one change make any difference? Asks up to `most` times, until it does."""
    added, removed = (tuple(t for t in each if t != tool) for each in (delta.added, delta.removed))
    without, seen = _with(projection, Delta(added, removed, delta.step)), Comparison()
    for words in range(0, 4 * most, 4):
        plain, less = (variants.saying(each, " note" * words) for each in (projection, without))
        seen += (latest := pair(trial, plain, less, 0, trial.prober.salted))
        if latest.rise:
            break
    return seen.roles("equal-")


def _cloned(projection: Projection, delta: Delta, tool: Tool) -> tuple[Projection, Projection]:
    """With clones that do all that `tool` does: up to `delta`, and including it."""
    many = variants.each_list(
        projection, lambda ts: ts + _CLONES if tool.name in by_name(ts) else ts
    )
    return _with(many, delta), many


def _with(projection: Projection, delta: Delta) -> Projection:
    """`delta` in place of the one from the same step, or nothing if it is empty."""
    items = (
        delta if isinstance(i, Delta) and i.step == delta.step else i for i in projection.items
    )
    return replace(projection, items=tuple(i for i in items if i != Delta((), (), delta.step)))
