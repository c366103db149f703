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
from conformance.checks.collect.probe_run import ProbeRun
from conformance.checks.judge.counts import EQUAL_COUNTS, moved
from conformance.core.builtin import REMOVE_ONE, TURN
from conformance.core.catalog import GREP, READ
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.projection import Delta, Projection
from conformance.core.scenario import Call, Change, Remove, Scenario, Step
from conformance.core.tools import Json, Tool, by_name
from conformance.recordings.observations import DeltaCounted, Gone
from conformance.recordings.token_counts import JITTER, TokenCounts
from conformance.verdict.results import GENERATED

# A token or two for each is already more than jitter.
_CLONES = tuple(Tool(f"spare_{n:02}", "A spare.") for n in range(12))
CLEAR_MOVE = 2 * JITTER  # more than jitter and the markup of a message that was left empty
_RECENT = 6  # items of history
_LARGE = variants.PADDING * 3
_UNDECLARED = Tool("never_declared")


def gone(run: ProbeRun) -> None:
    """After a full list, a large tool that left it, or a large property, is no longer counted."""
    path, least = ToolPath.REMOVED, one_pad(run)
    if run.case == "change-schema":  # more than either of its two large parts alone
        path, least = ToolPath.CHANGED, round(4 * pad_cost(run).tokens)
        if run.mode in run.route.dialect.redefines:  # after a delta, the old one rightly stays
            run = replace(run, mode=Mode.UNSUPPORTED)
    large, first, last = _conversation(run, _LARGE, leaves=True)
    large.send(first)
    # The turns between the two cost far less than the tool, so the first request will often do.
    seen = pair(large, last, first, 0, run.known.salted)
    gone = Gone(path=path, at_least=least)
    if seen.rise < least:
        *_, still_listed = _conversation(run, _LARGE, leaves=False)
        large.send(still_listed)
        seen = compare(large, last, still_listed, rises(least), Gone)
        if seen.rise < least:
            *_, small = _conversation(run, "", leaves=False)
            counted = compare(large, small, still_listed, rises(least))
            gone = replace(gone, small=counted, text=text_control(large, last))
    large.keep(last, replace(gone, counts=seen))


def _conversation(
    run: ProbeRun, padding: str, leaves: bool
) -> tuple[ProbeRun, Projection, Projection]:
    """With its first and last request. If `leaves`, the padding is gone from the last one's tools.

    It has a tool and opening words of its own, as a route may remember either.
    """
    case = run.case
    mark = variants.digits(case, padding, run.session.client.salt)
    tool = Tool(f"wide_tool_{mark}", variants.padded("Open a view.", padding))
    change: Step = Remove(tool.name)
    if case == "change-schema":
        tool = replace(tool, description="Open a view.", input_schema=_large_form(padding))
        change = Change(tool.name, None, _form(kind={"type": "string", "enum": ["a"]}))
    tools = (tool,) if case == "remove-all" else (READ, tool)
    steps: list[Step] = [TURN, Call(tool.name)] if case == "remove-called-tool" else [TURN]
    if leaves:
        steps.append(change)
    about = run.about(Scenario(tools, (*steps, TURN)))
    first, last = about.projections[0], about.projections[-1]
    if run.known.real_calls:  # their thinking may be bound to the words before them
        return about, first, last
    opening = f"Conversation {mark}."
    return about, variants.opening_with(first, opening), variants.opening_with(last, opening)


def _large_form(padding: str) -> Json:
    """With a padded enum value and a padded property."""
    text = variants.padded("A note.", padding)
    return _form(
        kind={"type": "string", "enum": ["a", text]}, note={"type": "string", "description": text}
    )


def _form(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def deltas_counted(run: ProbeRun, projection: Projection, is_last: bool) -> None:
    """Removals and re-additions in history: this request's own, and in the last one the oldest.

    That one has had its look as an earlier request's own, so it gets another only once buried.
    """
    changes = _standing_changes(projection)
    own = [(delta, tool) for delta, tool in changes if delta.step == projection.step]
    buried = [(delta, tool) for delta, tool in changes if delta in projection.items[:-_RECENT]]
    chosen = own[-1:] + own[:1] + (buried[:1] if is_last else [])
    is_generated = run.scenario.name.startswith(GENERATED)
    if is_generated:  # it has many changes, and gets one look
        chosen = (own[-1:] or changes[:1]) if is_last else []
    for delta, tool in dict.fromkeys(chosen):
        _delta_counted(run, projection, delta, tool, singly=not is_generated)


def _standing_changes(projection: Projection) -> list[tuple[Delta, Tool]]:
    """Each removal and re-addition that is the last word on its tool, the oldest first."""
    standing: dict[str, tuple[Delta, Tool]] = {}
    removed: set[Tool] = set()
    for delta in projection.deltas:
        removed.update(delta.removed)
        for tool in delta.added + delta.removed:
            standing.pop(tool.name, None)
            if tool in removed:
                standing[tool.name] = (delta, tool)
    return list(standing.values())


def _delta_counted(
    run: ProbeRun, projection: Projection, delta: Delta, tool: Tool, singly: bool
) -> None:
    """The change is made for many clones too, unless `singly` it has clearly moved the count."""
    path = ToolPath.REMOVED if tool in delta.removed else ToolPath.READDED
    seen = DeltaCounted(subject=(run.send(projection),), tool=tool.name, path=path)
    if singly:
        alone = pair(run, _without(projection, delta, tool), projection, 0, run.known.salted)
        if abs(alone.rise) > CLEAR_MOVE:
            run.keep(projection, replace(seen, counts=alone))
            return
    few, many = _cloned(projection, delta, tool)
    if not run.fits(many):
        return
    counts = compare(run, few, many, moved, (DeltaCounted, path), path)
    seen = replace(seen, counts=counts)
    if not moved(counts):
        text = text_control(run, projection)
        seen = replace(seen, text=text, equal=_with_and_without(run, projection, delta, tool, 1))
        seen = _with_other_removals(run, projection, delta, seen)
    elif singly:
        seen = replace(seen, equal=_with_and_without(run, projection, delta, tool, EQUAL_COUNTS))
    run.keep(projection, seen)


def _with_other_removals(
    run: ProbeRun, projection: Projection, delta: Delta, seen: DeltaCounted
) -> DeltaCounted:
    """Controls that tell a lost change from a route on which no removal shows in the count."""
    plain = run.with_stream(False)
    seen = replace(seen, simplest=compare(plain, *cloned_removal(plain), moved))
    if moved(seen.simplest) or seen.path is not ToolPath.REMOVED:
        return seen
    long_name = "a-" * (min(run.route.name_length, 64) // 2)
    if (short := _one_removal(run, "a")).pairs and (long := _one_removal(run, long_name)).pairs:
        seen = replace(seen, short_name=short, long_name=long)
    # A route that reads removals at all should refuse one that names no declared tool.
    invalid = _with_delta(projection, replace(delta, removed=(*delta.removed, _UNDECLARED)))
    return replace(seen, undeclared=(run.try_out(run.request(invalid)),))


def cloned_removal(run: ProbeRun, *beside: Step) -> tuple[Projection, Projection]:
    """The simplest removal: of one tool, and of its clones too."""
    scenario = REMOVE_ONE.with_step(1, Remove(GREP.name), *beside)
    removed = run.about(scenario, Mode.IN_HISTORY).scripted[-1]
    return _cloned(removed, removed.deltas[0], GREP)


def _one_removal(run: ProbeRun, name: str) -> TokenCounts:
    """A route that renders a removal counts the name in it."""
    steps = (TURN, Remove(name), TURN)
    about = run.about(Scenario((READ, replace(GREP, name=name)), steps), Mode.IN_HISTORY)
    removed = about.projections[-1]
    if run.try_out(run.request(removed)).reply.failure:
        return TokenCounts()  # a refused name is another probe's to report
    kept = _with_delta(removed, Delta((), (), removed.step))
    return pair(run, kept, removed, 0, run.known.salted)


def _with_and_without(
    run: ProbeRun, projection: Projection, delta: Delta, tool: Tool, most: int
) -> TokenCounts:
    """Does the one change make any difference? Asks up to `most` times, until it does."""
    without, seen = _without(projection, delta, tool), TokenCounts()
    for words in range(0, 4 * most, 4):
        plain, less = (variants.saying(each, " note" * words) for each in (projection, without))
        latest = pair(run, plain, less, 0, run.known.salted)
        seen += latest
        if latest.rise:
            break
    return seen


def _without(projection: Projection, delta: Delta, tool: Tool) -> Projection:
    """As if `delta` had left `tool` alone."""
    added, removed = (tuple(t for t in each if t != tool) for each in (delta.added, delta.removed))
    return _with_delta(projection, Delta(added, removed, delta.step))


def _cloned(projection: Projection, delta: Delta, tool: Tool) -> tuple[Projection, Projection]:
    """With clones that do all that `tool` does: up to `delta`, and including it."""
    many = variants.each_list(
        projection, lambda ts: ts + _CLONES if tool.name in by_name(ts) else ts
    )
    return _with_delta(many, delta), many


def _with_delta(projection: Projection, delta: Delta) -> Projection:
    """`delta` in place of the one from the same step, or nothing if it is empty."""
    items = (
        delta if isinstance(i, Delta) and i.step == delta.step else i for i in projection.items
    )
    return replace(projection, items=tuple(i for i in items if i != Delta((), (), delta.step)))
