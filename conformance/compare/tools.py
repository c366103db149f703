"""Compares the tools that two requests offer."""

from collections.abc import Iterator
from dataclasses import asdict

from conformance.compare.difference import Damage, Difference, Part, presence, squeezed, text_damage
from conformance.compare.schemas import SchemaComparison
from conformance.core.tools import Tool, by_name
from conformance.dialects.parsed import Addition, ParsedRequest


def defined(request: ParsedRequest) -> list[Tool]:
    """Every definition in the request, whether it is offered or not."""
    return [*request.tools, *(each.tool for each in request.changes if isinstance(each, Addition))]


def tool_differences(meant: ParsedRequest, arrived: ParsedRequest) -> Iterator[Difference]:
    ours, theirs = meant.reachable, arrived.reachable
    if ours and theirs and meant.choice != arrived.choice:
        choices = asdict(meant.choice), asdict(arrived.choice)
        yield Difference("tool_choice", Part.TOOL_CHOICE, Damage.CHANGED, *choices)
    before, after = by_name(meant.visible), by_name(arrived.visible)
    # Listing a tool once a search has found it is how a gateway serves a model with no search.
    found = {
        each.tool.name for each in meant.changes if isinstance(each, Addition) and each.is_found
    }
    early = (by_name(defined(meant)).keys() - before.keys() - found) & after.keys()
    for name in sorted(early):
        yield Difference(f"tools.{name}", Part.TOOL, Damage.UP_FRONT, "withheld", "listed", name)
    for name in {**ours, **theirs}:
        if name in ours and name in theirs:
            yield from definition_differences(ours[name], theirs[name])
        elif name in ours or name not in early:
            damage = presence(ours.get(name), theirs.get(name))
            yield Difference(f"tools.{name}", Part.TOOL, damage, [*ours], [*theirs], name)
    old, new = [name for name in before if name in after], [n for n in after if n in before]
    if old != new:
        yield Difference("tools", Part.TOOL_LIST, Damage.OUT_OF_ORDER, old, new)
    for each in meant.built_ins:
        if each not in arrived.built_ins:
            yield Difference(f"tools.{each.kind}", Part.OPAQUE, Damage.MISSING, each.content)


def definition_differences(meant: Tool, arrived: Tool) -> Iterator[Difference]:
    name, old, new = meant.name, squeezed(meant.description), squeezed(arrived.description)
    if old != new:
        yield Difference(f"tools.{name}", Part.DESCRIPTION, text_damage(old, new), old, new, name)
    if meant.is_strict != arrived.is_strict:
        damage = Damage.MISSING if meant.is_strict else Damage.EXTRA
        place = f"tools.{name}.strict"
        yield Difference(place, Part.STRICT, damage, meant.strict, arrived.strict, name)
    if meant.schema_text != arrived.schema_text:
        yield from SchemaComparison(name, meant.input_schema, arrived.input_schema)
