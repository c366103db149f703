"""The projector and the encoders, judged by the readers and by the official SDKs' types."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product

import pytest
from anthropic.types.beta.message_create_params import MessageCreateParams
from hypothesis import given, settings
from hypothesis import strategies as st
from openai.types.chat.completion_create_params import CompletionCreateParams
from openai.types.responses.response_create_params import ResponseCreateParams
from pydantic import TypeAdapter
from support import CARRIED, WIRES

import conformance
from conformance.core.builtin import builtin_scenarios
from conformance.core.catalog import BASH, GREP, READ
from conformance.core.history import check_steps
from conformance.core.modes import Mode
from conformance.core.projector import project
from conformance.core.scenario import (
    MUTATIONS,
    Add,
    Call,
    Change,
    Compact,
    Fail,
    Remove,
    Rename,
    Resume,
    Scenario,
    Turn,
)
from conformance.core.shrinking import shrink, size
from conformance.core.strategies import generate, scenarios
from conformance.provider.reference import render

TURN = Turn()


def tools_at_each_request(scenario):
    """Worked out from the scenario's JSON alone. A summary request repeats the last tools."""
    document = scenario.to_json()
    tools, sent = {tool["name"]: tool for tool in document["tools"]}, None
    for step in document["steps"]:
        match step:
            case {"add": tool}:
                tools[tool["name"]] = tool
            case {"remove": name}:
                del tools[name]
            case {"rename": {"from": old, "to": new}}:
                tools[new] = {**tools.pop(old), "name": new}
            case {"change": edits}:
                tools[edits["name"]] = {**tools[edits["name"]], **edits}
            case {"profile": profile}:
                tools = {tool["name"]: tool for tool in profile}
            case "turn" | {"call": _} | {"history": _}:
                sent = {name: conformance.Tool(**tool) for name, tool in tools.items()}
        if step in ("turn", "compact") or (isinstance(step, dict) and "call" in step):
            yield sent


def assert_reads_back(scenario, wire, mode, prompt_update):
    dialect = WIRES[wire]
    capabilities = replace(dialect.capabilities(mode, prompt_update), ceiling=mode)
    readings = [dialect.read(dialect.request(p, "m")) for p in project(scenario, capabilities)]
    assert [reading.offered for reading in readings] == list(tools_at_each_request(scenario))
    assert [reading.breaches for reading in readings] == [()] * len(readings)
    assert all(reading.needs.rank <= mode.rank for reading in readings)


@settings(max_examples=150)
@given(scenarios(), st.booleans())
def test_a_safe_request_reads_back_as_the_current_tools(scenario, prompt_update):
    for wire, mode in CARRIED:
        assert_reads_back(scenario, wire, mode, prompt_update)


@pytest.mark.parametrize(("wire", "mode"), CARRIED)
def test_builtin_scenarios_read_back(wire, mode):
    for scenario in builtin_scenarios(WIRES[wire].name_length):
        assert_reads_back(scenario, wire, mode, prompt_update=True)


@given(scenarios(), st.sampled_from(["messages", "inline", "responses"]), st.booleans())
def test_in_history_keeps_the_visible_prefix_within_a_series(scenario, wire, prompt_update):
    dialect = WIRES[wire]
    projections = project(scenario, dialect.capabilities(Mode.IN_HISTORY, prompt_update))
    for before, after in pairwise(projections):
        between = scenario.steps[before.step : after.step + 1]
        # A failed request's last words are retyped, and a summary request ends differently.
        if Fail() in between or Compact() in between or before.series != after.series:
            continue
        if before.mode is after.mode is Mode.IN_HISTORY:
            old, new = (
                list(render(dialect.read(dialect.request(p, "m")))) for p in (before, after)
            )
            assert new[: len(old)] == old


def test_adding_and_removing_never_starts_a_series():
    steps = (TURN, Add(GREP), TURN, Remove("read"), Resume(), TURN, Add(READ), TURN)
    projections = project(Scenario((READ,), steps), WIRES["messages"].capabilities(Mode.IN_HISTORY))
    assert [(p.series, len(p.deltas)) for p in projections] == [(0, 0), (0, 1), (0, 2), (0, 3)]


def last_body(steps, policy, mode="addition-only", **options):
    return conformance.project(Scenario((READ,), steps), mode, policy=policy, **options)[-1]["body"]


def test_safe_starts_a_new_baseline_where_every_tool_would_be_deferred():
    steps = (TURN, Rename("read", "view"), TURN, Add(GREP), TURN)
    deferred = {
        policy: {
            tool["name"]: "defer_loading" in tool for tool in last_body(steps, policy)["tools"]
        }
        for policy in ("safe", "dsh")
    }
    assert deferred == {"safe": {"view": False, "grep": True}, "dsh": {"view": True, "grep": True}}


def test_safe_omits_an_empty_list():
    steps = (TURN, Remove("read"), TURN)
    assert "tools" not in last_body(steps, "safe")
    assert last_body(steps, "dsh")["tools"] == []


def test_safe_keeps_a_compactions_baseline_across_a_resume():
    steps = (TURN, Add(GREP), TURN, Fail(), Compact(), Resume(), TURN)
    roles = {p: [m["role"] for m in last_body(steps, p)["messages"]] for p in ("safe", "dsh")}
    assert roles == {"safe": ["user"], "dsh": ["user", "system"]}


def test_inline_sends_a_same_name_change_as_a_delta():
    body = last_body((TURN, Change("read", "New."), TURN), "safe", inline_tools=True)
    assert body["tools"] == [READ.to_json()]
    assert body["messages"][-1]["content"][0]["tool"]["definition"]["description"] == "New."


SDK_TYPES = {
    "messages": MessageCreateParams,
    "inline": MessageCreateParams,
    "responses": ResponseCreateParams,
    "chat": CompletionCreateParams,
}


def drained(value):
    """pydantic checks an Iterable only as it is read. Inside a schema, any key is allowed."""
    if isinstance(value, dict):
        return {key: key == "input_schema" or drained(part) for key, part in value.items()}
    return [drained(part) for part in value] if isinstance(value, list | Iterator) else value


@pytest.mark.parametrize("wire", WIRES)
def test_the_official_sdk_types_accept_our_requests(wire):
    dialect, adapter = WIRES[wire], TypeAdapter(SDK_TYPES[wire])
    for mode in (dialect.strongest, *dialect.strongest.weaker):
        for scenario in builtin_scenarios():
            projection = project(scenario, dialect.capabilities(mode, True))[-1]
            body = dialect.request(projection, "m").body
            if wire == "chat":  # Kimi's message is an extension that OpenAI's types lack
                body["messages"] = [m for m in body["messages"] if "tools" not in m]
            # Unknown keys are dropped, so equality shows that there are none.
            assert drained(adapter.validate_python(body)) == drained(body)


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


@given(scenarios())
def test_a_scenario_survives_its_file_form(scenario):
    assert Scenario.from_json(scenario.to_json()) == scenario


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
