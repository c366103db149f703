"""Tool search, as Claude Code and Codex do it: the model calls a search, and the client answers.

It is a third way to render a scenario's additions, beside a delta and a full list.
"""

from dataclasses import replace

from conformance.core.catalog import SEARCH_QUERY, SEARCH_TOOL
from conformance.core.modes import Mode
from conformance.core.projection import Delta, Item, Projection, RealTurn, ToolUse
from conformance.core.projector import full_list


def by_search(projection: Projection) -> Projection:
    """The same conversation, in which a search finds the tools that each delta adds."""
    items = (
        ToolUse(f"find{item.step:05}", SEARCH_TOOL.name, arguments=SEARCH_QUERY, found=item.added)
        if isinstance(item, Delta)
        else item
        for item in projection.items
    )
    offered = (*projection.offered, SEARCH_TOOL)
    return replace(
        projection, search=SEARCH_TOOL, items=tuple(items), offered=offered, mode=Mode.UNSUPPORTED
    )


def without_search(projection: Projection) -> Projection:
    """The same conversation with the found tools listed, and no search."""
    if projection.search is None:
        return projection
    items = tuple(item for item in projection.items if not _is_search(item))
    offered = tuple(tool for tool in projection.offered if tool != projection.search)
    return full_list(replace(projection, search=None, items=items, offered=offered))


def _is_search(item: Item) -> bool:
    return isinstance(item, ToolUse | RealTurn) and bool(item.found)
