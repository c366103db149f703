"""`deliver`: is every offered tool in the prompt, and no withheld one?

One request pads them all, and its count must rise by exactly that much. Only on a mismatch is it
split in halves, down to the tool at fault.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from conformance.checks.collect import variants
from conformance.checks.collect.conversation import offered_before
from conformance.checks.collect.counting import (
    compare,
    many_pads,
    one_pad,
    pair,
    rises,
    text_control,
)
from conformance.checks.collect.probe_run import ProbeRun
from conformance.checks.collect.removals import deltas_counted
from conformance.checks.limits import exceeded
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection, PromptUpdate
from conformance.core.reducing import suspects
from conformance.core.tools import Tool
from conformance.recordings.observations import Shown, Withheld
from conformance.recordings.token_counts import JITTER, TokenCounts

_SHORT = 60  # characters of a description that no route would cut
Part = Tool | PromptUpdate  # something that is padded


def deliver(run: ProbeRun) -> None:
    """Proves the last request whole, and of earlier ones the additions that it lacks."""
    last = run.subjects[-1]
    for projection in run.subjects:
        run.send(projection)  # in order, so that a route meets an old definition before the new
        if projection is last:
            updates = [item for item in last.items if isinstance(item, PromptUpdate)]
            prove_all(run, last, [*last.offered, *dict.fromkeys(updates)])
        else:
            previous = offered_before(run.projections, projection)
            known = {*projection.baseline, *previous, *last.offered}
            prove_all(run, projection, [t for t in projection.offered if t not in known])
        deltas_counted(run, projection, is_last=projection is last)


def prove_all(run: ProbeRun, projection: Projection, parts: Sequence[Part]) -> None:
    """Ends the probe at the first part that is missing."""
    for part in _unproven(run, projection, parts):
        if shown := measure_one(run, projection, part):
            run.keep(projection, shown)


def _unproven(run: ProbeRun, projection: Projection, parts: Sequence[Part]) -> Iterator[Part]:
    """Proves parts in groups, and gives those that have to be tried alone."""
    # A definition that stands twice may be rendered twice, which could hide a missing one.
    added = (tool for delta in projection.deltas for tool in delta.added)
    copies = Counter[Part]([*projection.baseline, *added])
    single = [part for part in parts if copies[part] < 2]
    defers = run.route.dialect.defers and projection.late
    if single and defers and not exceeded(run.route, _with_spare(with_padding(projection, single))):
        if proven_together(run, projection, single, withheld=True):
            single = []
        else:
            prove_withheld(run, projection, _with_spare(projection))
    yield from suspects(single, partial(proven_together, run, projection))
    yield from (part for part in parts if copies[part] >= 2)


def proven_together(
    run: ProbeRun, projection: Projection, parts: Sequence[Part], withheld: bool = False
) -> bool:
    """With `withheld`, the request also has a padded deferred tool, which must cost nothing."""
    after, paths = with_padding(projection, parts), _paths(run, projection, parts)
    least_plain = min(paths.values(), key=lambda path: path is ToolPath.LISTED)
    if withheld:
        after, paths = _with_spare(after), {**paths, "": ToolPath.WITHHELD}
    bounds = many_pads(run, len(parts))
    if bounds is None or exceeded(run.route, after):
        return False
    least, most = bounds
    seen = compare(
        run, projection, after, lambda seen: least <= seen.rise <= most, None, least_plain
    )
    if least <= seen.rise <= most:
        run.keep(projection, Shown(counts=seen, paths=paths, at_least=least, at_most=most))
    return least <= seen.rise <= most


def counts_any(run: ProbeRun, projection: Projection, parts: Sequence[Part]) -> bool:
    """A quick look, with no repeat: does even one of these reach the prompt?"""
    after = with_padding(projection, parts)
    return (
        bool(exceeded(run.route, after))
        or pair(run, projection, after, 0, run.known.salted).rise > JITTER
    )


def measure_one(run: ProbeRun, projection: Projection, part: Part) -> Shown | None:
    """None if the route's limits rule it out."""
    after, least = with_padding(projection, [part]), one_pad(run)
    if not run.fits(after):
        return None
    [path] = (paths := _paths(run, projection, [part])).values()
    seen = compare(run, projection, after, rises(least), (Shown, path), path)
    shown = Shown(counts=seen, paths=paths, at_least=least)
    if seen.rise >= least:
        return shown
    shown = replace(shown, text=text_control(run, projection))
    return _with_cause(run, projection, part, shown) if isinstance(part, Tool) else shown


def _with_cause(run: ProbeRun, projection: Projection, tool: Tool, missed: Shown) -> Shown:
    """A tool that arrives under a new name is stale. One that arrives only shortened is cut."""
    missed = replace(missed, renamed=_under_new_names(run, projection, tool, tool, missed.at_least))
    is_long = len(tool.description) > _SHORT or "\n" in tool.description
    if missed.renamed.rise > JITTER or not is_long:
        return missed
    short = replace(tool, description="A tool.")
    return replace(missed, short=_under_new_names(run, projection, tool, short, JITTER + 1))


def _under_new_names(
    run: ProbeRun, projection: Projection, tool: Tool, like: Tool, least: int
) -> TokenCounts:
    """Puts `like` in place of `tool`: plain under one new name, and padded under another."""
    key = run.request(projection).key
    plain, padded = variants.renamed(like, key, 0), variants.pad(variants.renamed(like, key, 1))
    before, after = (variants.swapped(projection, {tool: each}) for each in (plain, padded))
    # The tool has just been missed, so at first it is a rise that needs bearing out.
    surprise = "arrives when renamed", like is tool
    expected = surprise in run.session.history.confirmed
    return compare(run, before, after, lambda seen: (seen.rise >= least) == expected, surprise)


def prove_withheld(run: ProbeRun, projection: Projection, after: Projection) -> None:
    """`after` has padding in a deferred tool that nothing brings in."""
    most = one_pad(run) // 2 + JITTER
    seen = compare(run, projection, after, lambda seen: seen.least_rise <= most, Withheld)
    run.keep(projection, Withheld(counts=seen, at_most=most))


def _with_spare(projection: Projection) -> Projection:
    spare = variants.pad(Tool("spare_deferred_tool", "A spare."))
    return replace(projection, late=(*projection.late, spare))


def with_padding(projection: Projection, parts: Sequence[Part]) -> Projection:
    tools = {part: variants.pad(part) for part in parts if isinstance(part, Tool)}
    padded = variants.swapped(projection, tools)
    items = list(padded.items)
    for part in parts:
        if isinstance(part, PromptUpdate):
            latest = max(n for n, item in enumerate(items) if item == part)
            items[latest] = PromptUpdate(variants.padded(part.text))
    return replace(padded, items=tuple(items))


def _paths(run: ProbeRun, projection: Projection, parts: Sequence[Part]) -> dict[str, ToolPath]:
    """For a group, the first tool of each path is enough to say what was proven."""
    paths = run.paths(projection)
    names = [part.name if isinstance(part, Tool) else "system" for part in parts]
    first_names = {paths.get(name, ToolPath.PROMPT): name for name in reversed(names)}
    return {name: path for path, name in first_names.items()}
