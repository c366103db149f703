"""`deliver`: is every offered tool in the prompt, and no withheld one?

One request pads them all, and its count must rise by exactly that much. Only on a mismatch is it
split in halves, down to the tool at fault.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from conformance.checks.collect import variants
from conformance.checks.collect.conversation import offered_before
from conformance.checks.collect.counting import compare, many_pads, one_pad, rises, text_control
from conformance.checks.collect.removals import deltas_counted
from conformance.checks.collect.trial import Trial
from conformance.checks.comparison import JITTER, Comparison
from conformance.checks.limits import exceeded
from conformance.checks.observations import Path, Question, Roles
from conformance.core.projection import Projection, PromptUpdate
from conformance.core.tools import Tool

_SHORT = 60  # characters of a description that no route would cut
Part = Tool | PromptUpdate  # something that is padded


def deliver(trial: Trial) -> None:
    """Proves the last request whole, and of earlier ones the additions that it lacks."""
    last = trial.subjects[-1]
    for projection in trial.subjects:
        trial.send(projection)  # in order, so that a route meets an old definition before the new
        if projection is last:
            updates = [item for item in last.items if isinstance(item, PromptUpdate)]
            prove_all(trial, last, [*last.offered, *dict.fromkeys(updates)])
        else:
            previous = offered_before(trial.projections, projection)
            known = {*projection.baseline, *previous, *last.offered}
            prove_all(trial, projection, [t for t in projection.offered if t not in known])
        deltas_counted(trial, projection, is_last=projection is last)


def prove_all(trial: Trial, projection: Projection, parts: Sequence[Part]) -> None:
    """A definition that stands twice may be rendered twice, which could hide a missing one."""
    added = (tool for delta in projection.deltas for tool in delta.added)
    copies = Counter[Part]([*projection.baseline, *added])
    withheld = trial.route.dialect.defers and bool(projection.late)
    _prove(trial, projection, [part for part in parts if copies[part] < 2], withheld)
    for part in parts:
        if copies[part] >= 2:
            _prove_one(trial, projection, part)


def _prove(
    trial: Trial, projection: Projection, parts: Sequence[Part], withheld: bool = False
) -> None:
    """With `withheld`, the request also has a padded deferred tool, which must cost nothing."""
    if not parts:
        return
    if len(parts) == 1 and not withheld:
        _prove_one(trial, projection, parts[0])
        return
    withheld = withheld and not exceeded(trial.route, _with_spare(_padded(projection, parts)))
    if _proven_together(trial, projection, parts, withheld):
        return
    if withheld:
        _prove_withheld(trial, projection)
    for half in variants.halves(parts):
        _prove(trial, projection, half)


def _proven_together(
    trial: Trial, projection: Projection, parts: Sequence[Part], withheld: bool
) -> bool:
    after, paths = _padded(projection, parts), _paths(trial, projection, parts)
    if withheld:
        after, paths = _with_spare(after), {**paths, "": Path.WITHHELD}
    bounds = many_pads(trial, len(parts))
    if bounds is None or exceeded(trial.route, after):
        return False
    least, most = bounds
    seen = compare(trial, projection, after, lambda seen: least <= seen.rise <= most)
    if least <= seen.rise <= most:
        given = {"paths": paths, "at_least": least, "at_most": most}
        trial.keep(Question.SHOWN, projection, seen.roles(), **given)
        return True
    if abs(seen.rise) <= JITTER:  # nothing arrived, so any part will show why
        _prove_one(trial, projection, parts[0])
    return False


def _prove_one(trial: Trial, projection: Projection, part: Part) -> None:
    after, least = _padded(projection, [part]), one_pad(trial)
    if not trial.fits(after):
        return
    paths = _paths(trial, projection, [part])
    seen = compare(trial, projection, after, rises(least), (Question.SHOWN, *paths.values()))
    roles = seen.roles()
    if seen.rise < least:
        roles |= text_control(trial, projection)
        if isinstance(part, Tool):
            roles |= _why_missing(trial, projection, part, least)
    trial.keep(Question.SHOWN, projection, roles, paths=paths, at_least=least)


def _why_missing(trial: Trial, projection: Projection, tool: Tool, least: int) -> Roles:
    """A tool that arrives under a new name is stale. One that arrives only shortened is cut."""
    renamed = _under_new_names(trial, projection, tool, tool, least)
    roles = renamed.roles("renamed-")
    if renamed.rise <= JITTER and (len(tool.description) > _SHORT or "\n" in tool.description):
        short = replace(tool, description="A tool.")
        roles |= _under_new_names(trial, projection, tool, short, JITTER + 1).roles("short-")
    return roles


def _under_new_names(
    trial: Trial, projection: Projection, tool: Tool, like: Tool, least: int
) -> Comparison:
    """Puts `like` in place of `tool`: plain under one new name, and padded under another."""
    key = trial.request(projection).key
    plain, padded = variants.renamed(like, key, 0), variants.pad(variants.renamed(like, key, 1))
    before, after = (variants.swapped(projection, {tool: each}) for each in (plain, padded))
    # The tool has just been missed, so at first it is a rise that needs bearing out.
    surprise = "arrives when renamed", like is tool
    expected = surprise in trial.prober.confirmed
    return compare(trial, before, after, lambda seen: (seen.rise >= least) == expected, surprise)


def _prove_withheld(trial: Trial, projection: Projection) -> None:
    most = one_pad(trial) // 2 + JITTER
    after = _with_spare(projection)
    seen = compare(
        trial, projection, after, lambda seen: seen.least_rise <= most, Question.WITHHELD
    )
    trial.keep(Question.WITHHELD, projection, seen.roles(), at_most=most)


def _with_spare(projection: Projection) -> Projection:
    spare = variants.pad(Tool("spare_deferred_tool", "A spare."))
    return replace(projection, late=(*projection.late, spare))


def _padded(projection: Projection, parts: Sequence[Part]) -> Projection:
    tools = {part: variants.pad(part) for part in parts if isinstance(part, Tool)}
    padded = variants.swapped(projection, tools)
    items = list(padded.items)
    for part in parts:
        if isinstance(part, PromptUpdate):
            latest = max(n for n, item in enumerate(items) if item == part)
            items[latest] = PromptUpdate(variants.padded(part.text))
    return replace(padded, items=tuple(items))


def _paths(trial: Trial, projection: Projection, parts: Sequence[Part]) -> dict[str, Path]:
    """For a group, the first tool of each path is enough to say what was proven."""
    paths = trial.paths(projection)
    names = [part.name if isinstance(part, Tool) else "system" for part in parts]
    first_names = {paths.get(name, Path.PROMPT): name for name in reversed(names)}
    return {name: path for path, name in first_names.items()}
