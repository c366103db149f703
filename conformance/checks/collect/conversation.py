"""What can be worked out from the requests of one scenario, without sending any. Pure."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from conformance.checks.collect import variants
from conformance.core.paths import ToolPath
from conformance.core.projection import Item, Projection, RealTurn, ToolUse
from conformance.core.scenario import Scenario, Turn
from conformance.core.tools import Tool, by_name
from conformance.dialects.exchange import Exchange
from conformance.verdict.results import GENERATED, OWN_SCENARIO


def worth_sending(scenario: Scenario, projections: Sequence[Projection]) -> tuple[Projection, ...]:
    """The last request, and each earlier one that shows something which no later one does.

    That is a delta which is gone by then, or an old definition that a route might remember. A
    built-in scenario also keeps its first request, and any that is more than an ordinary turn.
    The user's own scenarios are sent whole.
    """
    if scenario.name.startswith(OWN_SCENARIO):
        return tuple(projections)
    *earlier, last = projections
    is_built_in = not scenario.name.startswith(GENERATED)
    final_names, shown, kept = by_name(last.offered), {*last.offered, *last.deltas}, [last]
    for projection in reversed(earlier):
        shows = {*projection.deltas, *(t for t in projection.offered if t.name in final_names)}
        is_special = projection is earlier[0] or not _is_ordinary_turn(projection, scenario)
        if shows - shown or (is_built_in and is_special):
            kept.append(projection)
            shown |= shows
    return tuple(reversed(kept))


def _is_ordinary_turn(projection: Projection, scenario: Scenario) -> bool:
    """A user's turn with no delta, whose list has every tool that history has called."""
    called = {item.name for item in projection.items if isinstance(item, ToolUse)}
    is_turn = isinstance(scenario.steps[projection.step], Turn)
    lists_all = bool(projection.offered) and called <= by_name(projection.offered).keys()
    return is_turn and lists_all and not projection.deltas


def offered_before(projections: Sequence[Projection], projection: Projection) -> tuple[Tool, ...]:
    """The tools of the request before this one. For the first request, its own."""
    offered = {later.step: earlier.offered for earlier, later in pairwise(projections)}
    return offered.get(projection.step, projection.offered)


def paths(projections: Sequence[Projection], projection: Projection) -> dict[str, ToolPath]:
    """How each of the request's tools came to be offered, by name."""
    earlier = {tool for p in projections if p.step < projection.step for tool in p.offered}
    names_by_path = {  # the first that holds a name applies
        ToolPath.READDED: {tool.name for delta in projection.deltas for tool in delta.removed},
        ToolPath.CHANGED: {tool.name for tool in earlier.difference(projection.offered)},
        ToolPath.ADDED: {tool.name for delta in projection.deltas for tool in delta.added},
        ToolPath.FOUND: {tool.name for tool in projection.found},
        ToolPath.LISTED: {tool.name for tool in projection.offered},
    }
    return {
        tool.name: next(path for path, names in names_by_path.items() if tool.name in names)
        for tool in projection.offered
    }


def with_real_calls(
    scripted: Sequence[Projection], answer: Callable[[Projection], RealTurn]
) -> tuple[Projection, ...]:
    """Each scripted call is replaced by the `answer` to a request that asks the model for it."""
    turns: dict[str, RealTurn] = {}  # by the id of the scripted call
    real = []
    for previous, projection in pairwise([scripted[0], *scripted]):
        items: tuple[Item, ...] = ()
        for item in projection.items:
            if isinstance(item, ToolUse):
                items = variants.asking(items, f"Call the tool {item.name} now.")
                if item.id not in turns:
                    turns[item.id] = answer(replace(previous, items=items))
                item = replace(turns[item.id], found=item.found)
            items += (item,)
        real.append(replace(projection, items=items))
    return tuple(real)


def real_turn(answer: Exchange) -> RealTurn:
    """The model's reply, as an item of history."""
    return RealTurn(answer.reply.turn, tuple(call.id for call in answer.reply.calls))
