"""Does a change to a definition show in the next request?

An adapter may drop a field, such as `minimum`, and then a change to that field rightly shows
nothing. No list of fields can tell the two apart, so a control does: both definitions are given
as new tools in a new conversation. If they go out differently there, the change should have shown.
"""

import json
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.ids import Signature
from conformance.clients.transcript import Sent, Transcript
from conformance.compare.wording import contrast
from conformance.core.scenario import Scenario, Turn
from conformance.core.schemas.syntax import HOLDING, NAMING, Path, as_mapping, walk
from conformance.core.tools import Tool, by_name
from conformance.verdict.results import Finding, Kind

_PARTS: Mapping[str, Callable[[Tool], str]] = {
    "description": lambda tool: tool.description,
    "schema": lambda tool: json.dumps(tool.input_schema, sort_keys=True),
}
# Missing a change to any keyword of one group is one fault. The rest are "a constraint".
_GROUPS = {
    **dict.fromkeys((*NAMING, *HOLDING, "$ref"), "a nested schema"),
    **dict.fromkeys(("enum", "const"), "allowed values"),
    **{keyword: f"`{keyword}`" for keyword in ("type", "required", "description")},
}


@dataclass(frozen=True)
class StalenessControl:
    old: Tool
    new: Tool
    transcript: Transcript  # of `control_scenario(old, new)`

    def differs_in(self, part: str) -> bool:
        """Did the two definitions go out differently, their names aside?"""
        for sent in self.transcript.sent[-1:]:
            reachable = sent.parsed.reachable
            texts = {
                _PARTS[part](reachable[tool.name]).replace(tool.name.removeprefix("tool"), "")
                for tool in self.transcript.scenario.tools
                if tool.name in reachable
            }
            return len(texts) > 1
        return False


def control_scenario(old: Tool, new: Tool) -> Scenario:
    """Each definition has a name of its own, in case the adapter caches by name."""
    named = (
        replace(tool, name=f"tool{zlib.crc32(ascii(tool).encode()):010}") for tool in (old, new)
    )
    return Scenario(tuple(named), (Turn(),), "control")


def needing_a_control(transcript: Transcript) -> Iterator[tuple[Tool, Tool]]:
    """Each old and new definition that went out alike."""
    requests = transcript.turn_requests
    versions = {tool for sent in requests for tool in sent.expected.tools}
    names = Counter(tool.name for tool in versions)
    for index, sent in enumerate(requests):
        reachable = sent.parsed.reachable
        for new in (t for t in sent.expected.tools if names[t.name] > 1 and t.name in reachable):
            yield from ((old, new) for _, old in _alike(requests[:index], new, reachable[new.name]))


def _alike(earlier: Iterable[Sent], new: Tool, found: Tool) -> Iterator[tuple[str, Tool]]:
    """Each part of the definition that was different once, but went out as it does now."""
    for sent in earlier:
        old = by_name(sent.expected.tools).get(new.name, new)
        if old != new and (then := sent.parsed.reachable.get(new.name)):
            for part, of in _PARTS.items():
                if of(old) != of(new) and of(then) == of(found):
                    yield part, old


def stale(
    context: RequestContext, new: Tool, found: Tool, controls: Sequence[StalenessControl]
) -> Iterator[Finding]:
    if not (tried := {control.old: control for control in controls if control.new == new}):
        return
    proven = {
        part: old
        for part, old in _alike(context.earlier, new, found)
        if old in tried and tried[old].differs_in(part)
    }
    for part, old in proven.items():
        circumstances: list[str] = []
        details = contrast("description", new.description, found.description)
        if part == "schema":
            circumstances, details = _schema_change(old, new)
        yield context.finding(
            Kind.WRONG_TOOLS,
            f"the {part} of {new.name} has changed, and the old one is still sent",
            Signature.STALE_SCHEMA if part == "schema" else Signature.STALE_DESCRIPTION,
            *circumstances,
            tool=context.users_tool(new.name),
            place=f"tools.{new.name}",
            details=details,
        )


def _schema_change(old: Tool, new: Tool) -> tuple[list[str], tuple[tuple[str, str], ...]]:
    """Which groups of keywords changed, and the outermost change."""
    before, now = _fields(old), _fields(new)
    changed = [path for path in {**now, **before} if repr(before.get(path)) != repr(now.get(path))]
    path = min(changed, key=len, default=())
    # To miss a new top-level property is to miss any change of schema: the plainest case.
    groups = {_GROUPS.get(str(each[-1]), "a constraint") for each in changed}
    details = contrast(".".join(map(str, path)), now.get(path), before.get(path))
    return [] if ("properties",) in changed else sorted(groups), details


def _fields(tool: Tool) -> dict[Path, Any]:
    """Each keyword's value by its path. A subschema is left to the paths below it."""

    def own(keyword: str, value: Any) -> Any:
        if keyword in NAMING:
            return sorted(as_mapping(value))
        if keyword in HOLDING and not isinstance(value, bool):
            return f"{len(value)} schemas" if isinstance(value, list) else "a schema"
        return value

    parts = walk(tool.input_schema)
    return {(*path, key): own(key, value) for path, part in parts for key, value in part.items()}
