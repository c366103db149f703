"""Warns of definitions that providers are reported to refuse. The rules are in the YAML file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from conformance.core.schemas.syntax import as_list, as_mapping, walk
from conformance.core.tools import Tool
from conformance.files.documents import Place, load

_TABLE = load(Path(__file__).with_suffix(".yaml"))


@dataclass(frozen=True)
class Reported:
    """One kind of definition that a provider is reported to refuse."""

    rule: str
    message: str
    provider: str
    source: str
    part: str
    when: Any


@dataclass(frozen=True)
class ReportedMatch:
    """A tool that fits a report."""

    tool: str
    at: str  # the first place in its schema that fits, such as `properties.tags`
    reported: Reported


RULES = tuple(Reported(rule, **fields) for rule, fields in _TABLE["rules"].items())


def rules_for(dialects: Iterable[str], clues: str = "") -> tuple[Reported, ...]:
    """The rules of the providers that `clues` name. If they name none, a gateway could lead to
    any provider that is reached in these dialects."""
    providers, spoken = _TABLE["providers"].items(), set(dialects)
    named = {name for name, p in providers if any(word in clues.lower() for word in p["words"])}
    chosen = named or {name for name, p in providers if spoken.intersection(p["dialects"])}
    return tuple(rule for rule in RULES if rule.provider in chosen)


def tool_limit(most: int) -> Reported:
    message = f"the list has more than {most} tools"
    when = {"minItems": most + 1}
    return Reported("tool-limit", message, "this route", "its `limits.tools`", "list", when)


def suspects(tools: Sequence[Tool], rules: Iterable[Reported]) -> tuple[ReportedMatch, ...]:
    """Each tool once for each rule. A rule about the whole list names its last tool."""
    parts: dict[str, list[tuple[str, Place, Any]]] = {}
    for tool in tools:
        for part, place, value in _parts(tool):
            parts.setdefault(part, []).append((tool.name, place, value))
    parts["list"] = [(last.name, (), [tool.name for tool in tools]) for last in tools[-1:]]
    found: dict[tuple[str, str], ReportedMatch] = {}
    for rule in rules:
        fits = Draft202012Validator(rule.when).is_valid
        for name, place, value in parts.get(rule.part, ()):
            if (rule.rule, name) not in found and fits(value):
                found[rule.rule, name] = ReportedMatch(name, ".".join(map(str, place)), rule)
    return tuple(found.values())


def _parts(tool: Tool) -> Iterator[tuple[str, Place, Any]]:
    yield "tool", (), {"name": tool.name, "description": tool.description}
    yield "root", (), tool.input_schema
    for place, schema in walk(tool.input_schema):
        yield "schema", place, schema
        properties = as_mapping(schema.get("properties"))
        for name in as_list(schema.get("required")):
            yield "required", place, {"defined": isinstance(name, str) and name in properties}
