"""What a change of tools does to a conversation that is under way, and what would be refused."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from conformance.core.modes import Mode
from conformance.core.projection import Projection, UserText
from conformance.core.projector import project
from conformance.core.scenario import Profile, Scenario, Turn
from conformance.core.tools import Tool, by_name
from conformance.diagnose.boundary import boundary
from conformance.diagnose.difference import ToolSetChange, edits
from conformance.diagnose.reported_refusals import ReportedMatch, rules_for, suspects, tool_limit
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Rule
from conformance.files.tool_shapes import Definition
from conformance.routes.route import Limits, Route

_MOVED = "the tools are sent in another order"


@dataclass(frozen=True)
class Destination:
    """Where the tools are to go."""

    dialects: tuple[Dialect, ...]  # each may refuse a definition; the first decides about the cache
    mode: Mode | None
    limits: Limits = field(default_factory=Limits)
    clues: str = ""  # text that may name the provider

    @classmethod
    def of(cls, route: Route) -> "Destination":
        clues = f"{route.name} {route.base_url} {route.model}"
        return cls((route.dialect,), route.tool_update, route.limits, clues)


@dataclass(frozen=True)
class CertainRefusal:
    tool: str
    rule: Rule
    message: str
    dialects: tuple[str, ...] = ()


@dataclass(frozen=True)
class Inventory:
    definitions: Sequence[Definition]
    refusals: tuple[CertainRefusal, ...] = ()  # for what else its request holds
    is_sent: bool = False  # it comes from a request, so no harness will sort it


@dataclass(frozen=True)
class ListComparison:
    counts: tuple[int, int]
    added: tuple[str, ...]  # neither this nor `removed` repeats what is in `renamed`
    removed: tuple[str, ...]
    renamed: Mapping[str, str]
    changed: Mapping[str, tuple[str, ...]]  # the parts that differ
    reordered: bool
    boundaries: Mapping[Mode, str | None]  # why the prefix is lost, if it is
    refusals: tuple[CertainRefusal, ...]  # by a dialect's rules, or the route's limit on names
    suspects: tuple[ReportedMatch, ...]  # by what others report


def compare(earlier: Inventory, later: Inventory, target: Destination) -> ListComparison:
    before, after = earlier.definitions, later.definitions
    dialect, sent = target.dialects[0], tuple(entry.sent for entry in after if not entry.built_in)
    old, new = ({entry.tool.name: entry for entry in side} for side in (before, after))
    difference = ToolSetChange.of(*([entry.tool for entry in side] for side in (before, after)))
    renamed = difference.renames()
    new_names = set(renamed.values())
    changed = {name: tuple(_edits(old[name], new[name])) for name in new if name in old}
    first, then = (tuple(entry.cached for entry in side.values()) for side in (old, new))
    scenario = Scenario(first, (Turn(), Profile(then), Turn()))
    modes = reversed((dialect.strongest, *dialect.strongest.weaker))
    reordered = [name for name in old if name in new] != [name for name in new if name in old]
    moved = _MOVED if reordered and earlier.is_sent and later.is_sent else None
    return ListComparison(
        counts=(len(before), len(after)),
        added=tuple(name for name in by_name(difference.added) if name not in new_names),
        removed=tuple(name for name in by_name(difference.removed) if name not in renamed),
        renamed=renamed,
        changed={name: parts for name, parts in changed.items() if parts},
        reordered=reordered,
        boundaries={
            m: boundary(*project(scenario, dialect.capabilities(m))) or moved for m in modes
        },
        refusals=_refusals(sent, target) + later.refusals,
        suspects=_suspects(sent, target),
    )


def _edits(before: Definition, after: Definition) -> Iterator[str]:
    yield from edits(before.tool, after.tool)
    for key in {**before.options, **after.options}:
        if repr(before.options.get(key)) != repr(after.options.get(key)):  # key order counts
            yield key


def _suspects(tools: tuple[Tool, ...], target: Destination) -> tuple[ReportedMatch, ...]:
    reported = rules_for((dialect.name for dialect in target.dialects), target.clues)
    declared = [tool_limit(target.limits.tools)] if target.limits.tools else []
    return suspects(tools, [*declared, *reported])


def _refusals(tools: tuple[Tool, ...], target: Destination) -> tuple[CertainRefusal, ...]:
    refusers: dict[CertainRefusal, dict[str, None]] = {}
    for dialect in target.dialects:
        for refusal in _refused(tools, dialect, target.limits.name_length):
            refusers.setdefault(refusal, {})[dialect.name] = None
    return tuple(replace(refusal, dialects=tuple(names)) for refusal, names in refusers.items())


def _refused(
    tools: tuple[Tool, ...], dialect: Dialect, name_length: int | None
) -> Iterator[CertainRefusal]:
    listing = Projection("-", tools, (), (UserText("-"),), tools, Mode.UNSUPPORTED)
    for breach in dialect.read(dialect.request(listing, "-")).breaches:
        if at := re.fullmatch(r"tool.*\.(\d+)", breach.path):  # each dialect nests its own way
            yield CertainRefusal(tools[int(at[1])].name, breach.rule, breach.message)
    for name, count in Counter(tool.name for tool in tools).items():
        if count > 1:
            yield CertainRefusal(name, Rule.DUPLICATE_TOOL, f"{count} tools have this name")
        if name_length and len(name) > name_length:
            yield CertainRefusal(
                name, Rule.TOOL_NAME, f"the route's limit is {name_length} characters"
            )
