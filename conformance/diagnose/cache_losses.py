"""Where a logged request lost the cached prefix, what that cost, and what would have kept it."""

from collections.abc import Collection
from dataclasses import dataclass

from conformance.clients.adapters.criteria.prefix import carried_by_a_delta
from conformance.compare import Damage, Difference, Part, compare_prefix
from conformance.compare.prefix import listed
from conformance.compare.wording import describe
from conformance.core.modes import Mode
from conformance.core.tools import Tool
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Addition, Called, Event, ParsedRequest, Said
from conformance.dialects.reply import Usage

_CHARACTERS_IN_A_TOKEN = 4


@dataclass(frozen=True)
class Cached:
    """A request that did not fail, and so left its prompt in the cache."""

    parsed: ParsedRequest
    usage: Usage | None


@dataclass(frozen=True)
class CacheLoss:
    place: str
    summary: str
    tokens: int  # that were cached, and had to be read again
    estimated: bool  # from the length of the text, as the replies report no cache reads
    delta: Mode | None  # the weakest mode in which a delta would have kept the prefix


def cache_loss(
    dialect: Dialect, before: Cached, after: Cached, ever: Collection[Tool]
) -> CacheLoss | None:
    """`ever` are the tools that the conversation has offered until now."""
    old, new = before.parsed, after.parsed
    found = compare_prefix(old, new, lambda e: isinstance(e, Said) and e.role == "system")
    if old.model != new.model:
        return CacheLoss("model", "the model is changed", *_tokens(before, after, None), None)
    if not found:
        return None
    modes = reversed((dialect.strongest, *dialect.strongest.weaker))
    tools = tuple(old.offered.values()), tuple(new.offered.values())
    of_tools_alone = listed(old) and all(e.part in (Part.TOOL, Part.TOOL_LIST) for e in found)
    able = (m for m in modes if of_tools_alone and carried_by_a_delta(dialect, m, *tools, ever))
    delta = (
        None if found[0].damage is Damage.OUT_OF_ORDER or _respelt(found[0]) else next(able, None)
    )
    summary = describe(found[0])
    if found[0].part is Part.TOOL and not _respelt(found[0]):
        summary = f"{found[0].tool} is changed"
    return CacheLoss(found[0].place, summary, *_tokens(before, after, found[0]), delta)


def _respelt(found: Difference) -> bool:
    return found.part is Part.TOOL and found.meant == found.arrived


def _tokens(before: Cached, after: Cached, found: Difference | None) -> tuple[int, bool]:
    if before.usage and after.usage and after.usage.cached is not None:
        return max(0, before.usage.total - after.usage.cached), False
    parsed = before.parsed
    lengths = [
        sum(len(tool.name + tool.description + tool.schema_text) for tool in parsed.visible),
        len(parsed.system),
        *map(_length, parsed.events),
    ]
    kept = 0  # how many of those come before the place
    match found and found.place.split("."):
        case ["system"]:
            kept = 1
        case ["history", index]:
            kept = 2 + int(index)
        case ["deltas", _] if found:
            kept = 2 + (found.meant or found.arrived)["after"]
    total = before.usage.total if before.usage else sum(lengths) / _CHARACTERS_IN_A_TOKEN
    return round(total * sum(lengths[kept:]) / (sum(lengths) or 1)), True


def _length(event: Event) -> int:
    match event:
        case Said():
            return len(event.text)
        case Called():
            return len(event.name + event.arguments)
        case Addition(tool=tool):
            return len(tool.name + tool.description + tool.schema_text)
    return 0  # an image's tokens have nothing to do with its length
