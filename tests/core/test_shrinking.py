"""Shrinking scenarios and single tools. Every try costs requests, so tries are counted."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from support import WIRES

from conformance.compare import compare_definitions
from conformance.core.builtin import TURN, builtin_scenarios
from conformance.core.catalog import BASH, GREP, PLAIN, READ
from conformance.core.history import check_steps, sessions
from conformance.core.modes import Mode
from conformance.core.plainer import definitions
from conformance.core.projector import project
from conformance.core.scenario import Add, Call, Change, Fail, Remove, Scenario
from conformance.core.schemas import keywords
from conformance.core.schemas.syntax import resolve, walk
from conformance.core.shrinking import shrink, size
from conformance.core.smaller import PLAINEST, smaller_tools
from conformance.core.strategies import generate, scenarios, tools
from conformance.core.tools import Tool, by_name

TEXT = {"type": "string"}
DRAWN = generate(50, 3)


def counted_shrink(scenario, fails):
    tries = []
    return shrink(scenario, lambda each: tries.append(check_steps(each)) or fails(each)), len(tries)


def added_tools(scenario):
    last = project(scenario, WIRES["messages"].capabilities(Mode.IN_HISTORY))[-1]
    return [tool for delta in last.deltas for tool in delta.added]


def shrunk(fails):
    results = [counted_shrink(scenario, fails) for scenario in DRAWN if fails(scenario)]
    assert results
    return results


def test_tools_that_do_not_matter_become_plain():
    for minimal, tries in shrunk(added_tools):
        assert set(definitions(minimal)) <= set(PLAIN)
        assert tries <= 20


@pytest.mark.parametrize("keyword", ["enum", "anyOf", "$ref", "maximum"])
def test_a_tool_that_matters_shrinks_to_its_keyword(keyword):
    def fails(scenario):
        return any(keyword in keywords(tool.input_schema) for tool in added_tools(scenario))

    for minimal, tries in shrunk(fails):
        [odd] = [tool for tool in definitions(minimal) if tool not in PLAIN]
        assert odd.description == PLAINEST.description
        assert keywords(odd.input_schema) <= {"type", "properties", "$defs", keyword}
        assert tries <= 45


def test_twins_keep_their_names_and_nothing_else():
    def fails(scenario):
        sent = project(scenario, WIRES["chat"].capabilities(Mode.UNSUPPORTED))[-1].offered
        return len({tool.name.lower() for tool in sent}) < len(sent)

    for minimal, tries in shrunk(fails):
        assert {tool.schema_text for tool in definitions(minimal)} == {PLAINEST.schema_text}
        assert tries <= 45


def test_a_missed_edit_shrinks_to_the_property_that_changed():
    def only_requires(scenario):
        return any(
            [
                d.damage
                for d in compare_definitions(
                    Tool(old.name, old.description, step.input_schema), old
                )
            ]
            == ["required"]
            for step, session in zip(scenario.steps, sessions(scenario), strict=True)
            if isinstance(step, Change) and (old := by_name(session.tools)[step.name])
        )

    [start] = [each for each in builtin_scenarios() if each.name == "change-one-thing"]
    minimal, tries = counted_shrink(start, only_requires)
    assert [tool.name for tool in minimal.tools] == ["sql"]
    assert len(minimal.mutations) == 1
    assert tries <= 25

    old = {"type": "object", "properties": {"a": TEXT, "b": TEXT, "c": TEXT}}
    steps = (TURN, Change("t", None, {**old, "required": ["b"]}), TURN)
    minimal = shrink(Scenario((Tool("t", "Do it.", old),), steps), only_requires)
    assert minimal.tools[0].input_schema["properties"] == {"b": TEXT}


def real_tool(extra=None, root=None, **fields):
    """Twelve described properties, as a large MCP tool has, and `extra` among them."""
    properties = [(f"field_{n}", {**TEXT, "description": f"Field {n}."}) for n in range(12)]
    properties[7:7] = (extra or {}).items()
    schema = {"type": "object", "properties": dict(properties), "required": ["field_0", "field_9"]}
    schema |= {"additionalProperties": False, **(root or {})}
    return replace(Tool("create_issue", "Create an issue. " * 20, schema), **fields)


def reduced(tool, refused):
    tried = {}
    while True:
        for smaller in smaller_tools(tool):
            if smaller not in tried and tried.setdefault(smaller, refused(smaller)):
                tool = smaller
                break
        else:
            return tool, len(tried)


def any_part(test):
    return lambda tool: any(test(part) for _, part in walk(tool.input_schema))


def has(keyword):
    return any_part(lambda part: keyword in part)


def holding(**properties):
    return {"type": "object", "properties": properties}


LIMIT = {"type": "integer", "exclusiveMinimum": 0}
WORDY = {"description": "How many.", "title": "Limit", "default": 5}
LIST = {"type": "array", "items": holding(name=TEXT, limit=LIMIT | WORDY, note=TEXT)}
REFUSALS = {
    "root keyword": (
        real_tool(root={"$schema": "x"}),
        has("$schema"),
        holding() | {"$schema": "x"},
    ),
    "keyword": (real_tool({"limit": LIMIT | WORDY}), has("exclusiveMinimum"), holding(limit=LIMIT)),
    "deep keyword": (real_tool({"rows": LIST}), has("exclusiveMinimum"), holding(limit=LIMIT)),
    "behind a ref": (
        real_tool({"rows": {"$ref": "#/$defs/A"}}, {"$defs": {"A": LIST, "B": TEXT}}),
        has("exclusiveMinimum"),
        holding(limit=LIMIT),
    ),
    "no items": (
        real_tool({"tags": {"type": "array", **WORDY}}),
        any_part(lambda part: part.get("type") == "array" and "items" not in part),
        holding(tags={"type": "array"}),
    ),
    "property name": (
        real_tool({"tags[]": LIST}),
        lambda tool: "tags[]" in tool.input_schema["properties"],
        holding(**{"tags[]": TEXT}),
    ),
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_a_refused_schema_is_reduced_to_its_fault(fault):
    tool, refused, expected = REFUSALS[fault]
    smallest, tries = reduced(tool, refused)
    assert smallest == replace(PLAINEST, input_schema=expected)
    assert tries <= 20


def test_a_refused_name_or_description_is_found_at_once():
    smallest, tries = reduced(real_tool(name="a.b"), lambda tool: "." in tool.name)
    assert (smallest, tries) == (replace(PLAINEST, name="a.b"), 3)
    smallest, tries = reduced(real_tool(description=""), lambda tool: not tool.description)
    assert (smallest, tries) == (replace(PLAINEST, description=""), 4)


@settings(max_examples=50)
@given(tools())
def test_no_cut_adds_a_fault_of_its_own(tool):
    for smaller in smaller_tools(tool):
        assert smaller.input_schema["type"] == "object"
        for _, part in walk(smaller.input_schema):
            assert "$ref" not in part or resolve(part["$ref"], smaller.input_schema)
            assert ("properties" in part) == (part.get("type") == "object")
            assert ("items" in part) == (part.get("type") == "array")
            assert set(part.get("required", ())) <= set(part.get("properties", ()))


@settings(max_examples=40)
@given(scenarios())
def test_shrinking_tries_only_valid_scenarios_and_ends_minimal(scenario):
    def sends_an_addition(candidate):
        check_steps(candidate)
        last = project(candidate, WIRES["messages"].capabilities(Mode.IN_HISTORY))[-1]
        return any(delta.added for delta in last.deltas)

    if sends_an_addition(scenario):
        minimal = shrink(scenario, sends_an_addition)
        assert sends_an_addition(minimal)
        assert size(minimal) <= size(scenario)
        assert len(minimal.mutations) == 1


def test_shrinking_keeps_a_needed_combination():
    steps = (TURN, Add(BASH), TURN, Remove("grep"), Call("read"), Add(GREP), TURN, Fail(), TURN)

    def readds(candidate):
        deltas = project(candidate, WIRES["messages"].capabilities(Mode.IN_HISTORY))[-1].deltas
        return any(set(a.removed) & set(b.added) for a, b in pairwise(deltas))

    minimal = shrink(Scenario((READ, GREP), steps, stream=True), readds)
    assert minimal == Scenario((GREP,), (TURN, Remove("grep"), TURN, Add(GREP), TURN))
