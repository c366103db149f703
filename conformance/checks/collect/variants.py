"""Variants of a request. Pure."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from conformance.core.catalog import READ
from conformance.core.projection import (
    Delta,
    Item,
    Projection,
    PromptUpdate,
    RealTurn,
    ToolUse,
    UserText,
)
from conformance.core.projector import full_list
from conformance.core.tool_search import without_search
from conformance.core.tools import Tool, by_name, in_order
from conformance.recordings.observations import Suspect

PADDING_WORDS = 48
PADDING = " note" * PADDING_WORDS  # a token each, at least, by any count


def padded(text: str, padding: str = PADDING) -> str:
    """Before the last word, where no tokenizer merges it with what stands beside it."""
    head, space, last = text.rpartition(" ")
    return f"{head}{padding} {last}" if space else text + padding


def pad(tool: Tool) -> Tool:
    return replace(tool, description=padded(tool.description))


def digits(*source: object) -> str:
    """Six digits that depend on `source`. Any six cost the same number of tokens."""
    return f"{zlib.crc32(repr(source).encode(errors='replace')) % 10**6:06}"


def renamed(tool: Tool, *source: object) -> Tool:
    """Under a name that only `source` gives. A long name keeps its start and its length."""
    return replace(tool, name=tool.name[: max(len(tool.name) - 6, 5)] + digits(tool, *source))


def swapped(projection: Projection, new: Mapping[Tool, Tool]) -> Projection:
    """The same request, with each tool of `new` replaced wherever it stands."""
    edited = each_list(projection, lambda tools: tuple(new.get(tool, tool) for tool in tools))
    names = {old.name: tool.name for old, tool in new.items()}
    items = (
        replace(item, name=names.get(item.name, item.name)) if isinstance(item, ToolUse) else item
        for item in edited.items
    )
    search = projection.search and new.get(projection.search, projection.search)
    return replace(edited, items=tuple(items), search=search)


def each_list(
    projection: Projection, edit: Callable[[tuple[Tool, ...]], tuple[Tool, ...]]
) -> Projection:
    """Applies `edit` to every list of tools in the request."""

    def edited(item: Item) -> Item:
        if isinstance(item, Delta):
            return Delta(edit(item.added), edit(item.removed), item.step)
        if isinstance(item, ToolUse | RealTurn) and item.found:
            return replace(item, found=edit(item.found))
        return item

    return replace(
        projection,
        baseline=edit(projection.baseline),
        late=edit(projection.late),
        offered=edit(projection.offered),
        items=tuple(map(edited, projection.items)),
    )


def salted(projection: Projection, salt: str) -> Projection:
    """Misses the cache. Prompts start with the tools or the system prompt, so both are salted."""
    words = " ".join(salt)
    first = {t: replace(t, description=f"{words} {t.description}") for t in projection.baseline[:1]}
    return replace(swapped(projection, first), system=f"{words} {projection.system}")


def opening_with(projection: Projection, text: str) -> Projection:
    """With `text` in place of the user's first message."""
    return replace(projection, items=(UserText(text), *projection.items[1:]))


def saying(projection: Projection, words: str) -> Projection:
    """With `words` after the last thing that the user or a tool said."""
    items = list(projection.items)
    at = _last_spoken(items)
    match items[at]:
        case UserText(text, more):
            items[at] = UserText(text + words, more)
        case ToolUse(found=found) | RealTurn(found=found) if found:  # its result has no text
            items.insert(at + 1, UserText(words))
        case ToolUse() | RealTurn() as call:
            items[at] = replace(call, result=call.result + words)
    return replace(projection, items=tuple(items))


def asking(items: tuple[Item, ...], request: str) -> tuple[Item, ...]:
    """The user's last words become `request`, or follow a tool's result."""
    at = _last_spoken(items)
    kept = at if isinstance(items[at], UserText) else at + 1
    return (*items[:kept], UserText(request), *items[at + 1 :])


def _last_spoken(items: Sequence[Item]) -> int:
    return max(n for n, item in enumerate(items) if isinstance(item, UserText | ToolUse | RealTurn))


def controls(projection: Projection) -> Iterator[tuple[Suspect, Projection]]:
    """Each takes one more suspect part out of a refused request."""
    for suspect, cut in _CUTS.items():
        if (control := cut(projection)) != projection:
            yield suspect, control
            projection = control


def _without(projection: Projection, *kinds: type) -> Projection:
    return replace(projection, items=tuple(i for i in projection.items if not isinstance(i, kinds)))


def _without_deltas(projection: Projection) -> Projection:
    """Removed tools stay listed, in case it is one of their definitions that is refused."""
    if not (projection.deltas or projection.late):
        return projection
    every = by_name([*projection.baseline, *projection.late, *projection.offered])
    return full_list(replace(projection, offered=in_order(every.values())))


def _one_plain_tool(projection: Projection) -> Projection:
    items = (
        ToolUse(item.id, READ.name, arguments='{"path": "a"}')
        if isinstance(item, ToolUse) and item.name != READ.name
        else item
        for item in projection.items
    )
    return replace(projection, baseline=(READ,), offered=(READ,), items=tuple(items))


_CUTS: Mapping[Suspect, Callable[[Projection], Projection]] = {
    Suspect.FORM: lambda each: replace(each, edits=()),  # first, as an edit needs what others cut
    Suspect.SEARCH: without_search,
    Suspect.DELTA: _without_deltas,
    Suspect.PROMPT_UPDATE: lambda each: _without(each, PromptUpdate),
    Suspect.TOOL_LIST: _one_plain_tool,
    Suspect.PAST_CALL: lambda each: _without(each, ToolUse, RealTurn),
    Suspect.ANY_TOOL: lambda each: replace(each, baseline=(), offered=()),
}
