"""Policy `dsh` against requests captured from DeepSeek Harness 0.2.1rc2."""

import json
from itertools import groupby
from pathlib import Path

import pytest

from conformance.core.history import SYSTEM
from conformance.core.modes import Mode, Policy
from conformance.core.projector import project
from conformance.core.scenario import (
    Call,
    Compact,
    Fail,
    Profile,
    Prompt,
    Resume,
    Scenario,
    Switch,
    Turn,
)
from conformance.core.tools import Tool
from conformance.dialects import MESSAGES

TRACES = {
    path.stem: json.loads(path.read_text())
    for path in sorted((Path(__file__).parent / "dsh-traces").glob("*.json"))
}
# Their plugin registers a tool as deferred by itself, which a scenario's tools cannot say.
INEXPRESSIBLE = {"explicit_defer_added_then_rebuild", "explicit_defer_in_baseline"}


def scenario_of(trace, mode):
    steps, turns = [], trace["turns"]
    for index, turn in enumerate(turns):
        steps += [{"compact": Compact(), "resume": Resume()}[s] for s in turn.get("before", [])]
        steps.append(Profile(tuple(Tool(**tool) for tool in turn["tools"])))
        steps.append(Switch(Mode(turn.get("route", mode))))
        if "system" in turn:
            steps.append(Prompt(turn["system"]))
        steps.append(Call(turns[index - 1]["call"]) if "input" in turn else Turn())
        if turn.get("fail"):
            steps.append(Fail())
    return Scenario((), steps)


def prompt_at(trace, index):
    return [SYSTEM, *(t["system"] for t in trace["turns"][: index + 1] if "system" in t)][-1]


def collapsed(messages):
    """The Harness writes a summary as three blocks, and adds a context block of its own."""
    return [
        (role, [tag for tag, _ in groupby(t for t in tags if t != "harness-context")])
        for role, tags in messages
    ]


def captured(trace, request):
    def definition(tool):
        tools = trace["turns"][tool["definition_from_turn"]]["tools"]
        found = next(t for t in tools if t["name"] == tool["name"])
        return json.dumps({**found, **({"defer_loading": True} if tool["defer_loading"] else {})})

    return {
        "beta": request["beta"],
        "system": prompt_at(trace, request["system_from_turn"]),
        "tools": list(map(definition, request["tools"])) if request["tools_key_present"] else None,
        "messages": collapsed(
            (m["role"], [b.get("tag") or f"{b['type']}:{b['name']}" for b in m["blocks"]])
            for m in request["messages"]
        ),
    }


def predicted(trace, projection):
    request = MESSAGES.request(projection, "m")
    body = request.body
    spoken = [index for index, turn in enumerate(trace["turns"]) if "input" not in turn]
    calls = {b["id"]: b["name"] for m in body["messages"] for b in m["content"] if "id" in b}

    def tag(role, block):
        if block["type"] != "text":
            name = block.get("name") or calls.get(block.get("tool_use_id")) or block["tool"]["name"]
            return f"{block['type']}:{name}"
        if block["text"].startswith("Turn "):
            return f"turn:{spoken[int(block['text'][5:-1]) - 1]}"
        return {"assistant": "reply", "system": "system-prompt", "user": "harness-compaction"}[role]

    return {
        "beta": request.headers.get("anthropic-beta"),
        "system": body["system"],
        "tools": list(map(json.dumps, body["tools"])) if "tools" in body else None,
        "messages": collapsed(
            (m["role"], [tag(m["role"], b) for b in m["content"]]) for m in body["messages"]
        ),
    }


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("name", sorted(TRACES.keys() - INEXPRESSIBLE))
def test_policy_dsh_reproduces_the_trace(name, mode):
    trace = TRACES[name]
    capabilities = MESSAGES.capabilities(mode, trace["system_prompt_update"] == "in-history")
    projections = project(scenario_of(trace, mode), capabilities, Policy.DSH)
    assert [predicted(trace, p) for p in projections] == [
        captured(trace, request) for request in trace["modes"][mode]
    ]


def test_only_self_deferring_tools_are_inexpressible():
    assert len(TRACES) == 47
    assert {
        n for n, t in TRACES.items() if "defer_loading" in json.dumps(t["turns"])
    } == INEXPRESSIBLE
