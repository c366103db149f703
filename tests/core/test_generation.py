"""Generated tools and scenarios: valid everywhere, varied, and within their budgets."""

import json
import re
from dataclasses import replace
from itertools import combinations, product
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from support import WIRES

from conformance.compare import compare_definitions
from conformance.core.builtin import builtin_scenarios
from conformance.core.catalog import EDITABLE
from conformance.core.edits import EDITS, edited
from conformance.core.history import sessions
from conformance.core.modes import Mode
from conformance.core.plainer import definitions
from conformance.core.projector import project
from conformance.core.scenario import MUTATIONS, REQUESTS
from conformance.core.schemas import Feature, arguments_for, features_used, keywords
from conformance.core.schemas.features import SPECIAL_CASES
from conformance.core.schemas.syntax import resolve, walk
from conformance.core.strategies import generate, tools
from conformance.core.tools import Tool

BUILT_IN = {scenario.name: scenario for scenario in builtin_scenarios()}


@pytest.fixture(scope="module")
def drawn():
    return generate(200, 1)


def assert_portable(schema):
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(arguments_for(schema))
    assert schema["type"] == "object"
    assert not keywords(schema) & {"$schema", "const", "oneOf", "allOf"}
    assert "$ref" not in json.dumps(schema.get("$defs"))
    for _, part in walk(schema):
        assert isinstance(part.get("type", ""), str)
        assert ("properties" in part) == (part.get("type") == "object")
        assert ("items" in part) == (part.get("type") == "array")
        assert set(part.get("required", ())) <= set(part.get("properties", ()))
        assert "$ref" not in part or (len(part) == 1 and resolve(part["$ref"], schema))


@given(st.data(), st.sampled_from([16, 64, 128]))
def test_a_drawn_tool_is_valid_everywhere(data, name_length):
    tool = data.draw(tools(name_length))
    assert re.fullmatch(f"[a-zA-Z][a-zA-Z0-9_-]{{0,{name_length - 1}}}", tool.name)
    assert len(tool.description.split()) >= 2
    assert_portable(tool.input_schema)


def test_tools_stay_valid_as_they_are_changed_and_renamed():
    for scenario in (*generate(50, 2, name_length=16), *builtin_scenarios(16)):
        for tool in {tool for session in sessions(scenario) for tool in session.tools}:
            assert len(tool.name) <= 16 or not scenario.name.startswith("generated")
            if "change" in str(scenario.steps).lower():
                assert_portable(tool.input_schema)


def test_generated_scenarios_keep_to_their_budgets(drawn):
    assert {len(scenario.tools) for scenario in drawn} == {2, 3}
    assert mean(sum(isinstance(s, REQUESTS) for s in each.steps) for each in drawn) <= 4.2
    assert mean(len(json.dumps(t.to_json())) for each in drawn for t in definitions(each)) <= 350


def test_generated_tools_are_varied(drawn):
    every = [tool for scenario in drawn for tool in definitions(scenario)]
    assert set().union(*(features_used(tool.input_schema) for tool in every)) == {*Feature} - {
        *SPECIAL_CASES
    }
    assert max(len(tool.description) for tool in every) == 2200
    pairs = [(a.name, b.name) for each in drawn for a, b in combinations(each.tools, 2)]
    assert any(a.lower() == b.lower() for a, b in pairs)
    assert any(a.replace("-", "_") == b.replace("-", "_") for a, b in pairs)
    assert any(len(a) == 64 and a[:-1] == b[:-1] for a, b in pairs)


@pytest.mark.parametrize(
    ("edit", "found"),
    [
        ("add-property", ["missing"]),
        ("remove-property", ["extra"]),
        ("retype-property", ["type"]),
        ("require-property", ["required"]),
        ("add-enum-value", ["values"]),
        ("raise-bound", []),  # routes may strip bounds
        ("reword-property", ["description"]),
    ],
)
def test_an_edit_alters_one_thing(edit, found, drawn):
    olds = [EDITABLE[edit].input_schema, *(each.tools[0].input_schema for each in drawn)]
    pairs = [(old, new) for old in olds for new in edited(old, edit)]
    assert len(pairs) > 10
    for old, new in pairs:
        assert new != old
        differences = compare_definitions(Tool("t", "", new), Tool("t", "", old))
        assert {
            d.part if d.part == "description" else d.damage for d in differences if d.feature
        } == set(found)  # a shared definition differs wherever it is used


def test_change_one_thing_makes_every_edit_in_one_request():
    first, second = project(
        BUILT_IN["change-one-thing"], WIRES["chat"].capabilities(Mode.IN_HISTORY)
    )
    assert len(first.offered) == len(second.offered) == len(EDITS) == 7
    assert not set(first.offered) & set(second.offered)


def test_long_description_adds_2200_characters():
    assert len(definitions(BUILT_IN["long-description"])[-1].description) == 2200


@pytest.mark.parametrize("seed", [0, 7, -3])
def test_generation_covers_every_pair_and_sends_deltas(seed):
    drawn = generate(25, seed)
    assert drawn == generate(25, seed) != generate(25, seed + 25)
    pairs = {tuple(map(type, scenario.mutations[:2])) for scenario in drawn}
    assert pairs == set(product(MUTATIONS, repeat=2))
    for mode in (Mode.ADDITION_ONLY, Mode.IN_HISTORY):
        capabilities = replace(WIRES["messages"].capabilities(mode), ceiling=mode)
        sending = [s for s in drawn if any(p.deltas for p in project(s, capabilities))]
        assert len(sending) >= 0.8 * len(drawn)
