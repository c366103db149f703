"""The projector and the encoders, judged by the readers and by the official SDKs' types."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import click
import pytest
from anthropic.types.beta.message_create_params import MessageCreateParams
from hypothesis import given, settings
from hypothesis import strategies as st
from openai.types.chat.completion_create_params import CompletionCreateParams
from openai.types.responses.response_create_params import ResponseCreateParams
from pydantic import TypeAdapter
from support import CARRIED, WIRES

import conformance
from conformance.cli.project import project as project_command
from conformance.core import projector
from conformance.core.builtin import builtin_scenarios
from conformance.core.catalog import GREP, READ, SQL
from conformance.core.modes import Mode
from conformance.core.projection import ToolUse
from conformance.core.projector import project
from conformance.core.scenario import (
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
from conformance.core.strategies import scenarios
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


@pytest.mark.parametrize("wire", SDK_TYPES)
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


@given(scenarios())
def test_a_scenario_survives_its_file_form(scenario):
    assert Scenario.from_json(scenario.to_json()) == scenario


def test_a_scripted_call_fits_the_tool_as_it_was_offered():
    steps = (TURN, Change("read", None, SQL.input_schema), Call("read"), Call("read"))
    last = project(Scenario((READ,), steps), WIRES["chat"].capabilities(Mode.UNSUPPORTED))[-1]
    calls = [item for item in last.items if isinstance(item, ToolUse)]
    assert [(call.id, call.arguments) for call in calls] == [
        ("call00002", '{"path":"text"}'),
        ("call00003", '{"query":"text","rows":1}'),
    ]


def test_a_tool_without_a_schema_still_has_properties():
    assert conformance.Tool("ping").input_schema == {"type": "object", "properties": {}}


def test_the_command_prints_each_request_before_it_builds_the_next(tmp_path, monkeypatch):
    scenario = Scenario((READ,), (TURN, Add(GREP), TURN, TURN))
    expected = conformance.project(scenario, "in-history")
    (path := tmp_path / "s.json").write_text(json.dumps(scenario.to_json()))
    events, send = [], projector.send
    monkeypatch.setattr(projector, "send", lambda session: events.append("built") or send(session))
    monkeypatch.setattr(click, "echo", lambda line: events.append(json.loads(line)))
    project_command([str(path), "--mode", "in-history"], standalone_mode=False)
    assert events == [event for request in expected for event in ("built", request)]
