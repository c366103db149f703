"""What a change of inventory does to a conversation that is under way."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from conformance.core.modes import Mode
from conformance.core.projection import Projection, UserText
from conformance.core.projector import project
from conformance.core.scenario import Profile, Scenario, Turn
from conformance.core.tools import Tool, by_name
from conformance.diagnose.boundary import boundary
from conformance.diagnose.difference import Difference, edits
from conformance.dialects.dialect import Dialect
from conformance.dialects.reading import Rule
from conformance.files.tool_shapes import Definition


@dataclass(frozen=True)
class Refusal:
    tool: str
    rule: Rule
    message: str
    dialects: tuple[str, ...] = ()


@dataclass(frozen=True)
class Comparison:
    counts: tuple[int, int]
    added: tuple[str, ...]  # neither this nor `removed` repeats what is in `renamed`
    removed: tuple[str, ...]
    renamed: Mapping[str, str]
    changed: Mapping[str, tuple[str, ...]]  # the parts that differ
    reordered: bool
    boundaries: Mapping[Mode, str | None]  # why the prefix is lost, if it is
    refusals: tuple[Refusal, ...]


def compare(
    before: Sequence[Definition],
    after: Sequence[Definition],
    dialects: Sequence[Dialect],
    name_length: int | None = None,
) -> Comparison:
    """The first dialect decides about the cache, and each may refuse a definition."""
    old, new = ({entry.tool.name: entry for entry in side} for side in (before, after))
    difference = Difference.of(*([entry.tool for entry in side] for side in (before, after)))
    renamed = difference.renames()
    targets = set(renamed.values())
    changed = {name: tuple(_edits(old[name], new[name])) for name in new if name in old}
    first, then = (tuple(entry.cached for entry in side.values()) for side in (old, new))
    scenario = Scenario(first, (Turn(), Profile(then), Turn()))
    modes = reversed((dialects[0].strongest, *dialects[0].strongest.weaker))
    return Comparison(
        counts=(len(before), len(after)),
        added=tuple(name for name in by_name(difference.added) if name not in targets),
        removed=tuple(name for name in by_name(difference.removed) if name not in renamed),
        renamed=renamed,
        changed={name: parts for name, parts in changed.items() if parts},
        reordered=[name for name in old if name in new] != [name for name in new if name in old],
        boundaries={m: boundary(*project(scenario, dialects[0].capabilities(m))) for m in modes},
        refusals=_refusals(after, dialects, name_length),
    )


def _edits(before: Definition, after: Definition) -> Iterator[str]:
    yield from edits(before.tool, after.tool)
    for key in {**before.options, **after.options}:
        if repr(before.options.get(key)) != repr(after.options.get(key)):  # key order counts
            yield key


def _refusals(
    inventory: Sequence[Definition], dialects: Sequence[Dialect], name_length: int | None
) -> tuple[Refusal, ...]:
    tools = tuple(entry.tool for entry in inventory if not entry.built_in)
    refusers: dict[Refusal, dict[str, None]] = {}
    for dialect in dialects:
        for refusal in _refused(tools, dialect, name_length or dialect.name_length):
            refusers.setdefault(refusal, {})[dialect.name] = None
    return tuple(replace(refusal, dialects=tuple(names)) for refusal, names in refusers.items())


def _refused(tools: tuple[Tool, ...], dialect: Dialect, name_length: int) -> Iterator[Refusal]:
    listing = Projection("-", tools, (), (UserText("-"),), tools, Mode.UNSUPPORTED)
    at = {f"tools.{index}": tool.name for index, tool in enumerate(tools)}
    for breach in dialect.read(dialect.request(listing, "-")).breaches:
        if breach.path in at:
            yield Refusal(at[breach.path], breach.rule, breach.message)
    for name, count in Counter(tool.name for tool in tools).items():
        if count > 1:
            yield Refusal(name, Rule.DUPLICATE_TOOL, f"{count} tools have this name")
        if name_length < len(name) <= dialect.name_length:
            yield Refusal(name, Rule.TOOL_NAME, f"the route's limit is {name_length} characters")
