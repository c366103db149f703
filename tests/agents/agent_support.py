"""Runs the gate on an agent, in this process."""

import sys
from pathlib import Path

import pytest
import yaml
from support import route_at

from conformance.clients.agents import collector
from conformance.clients.agents.cases import OLDER_MCP
from conformance.clients.agents.gate import AgentSource
from conformance.clients.agents.mcp_server import Hold
from conformance.routes.route import Adapter
from conformance.runner.gate import Gate, Options

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def short_holds(monkeypatch):
    """The sample agent takes a new list in before it goes on, so it needs no time for that."""
    for name in ("BRISK", "PATIENT"):
        monkeypatch.setattr(collector, name, Hold(to_fetch=0.02, to_apply=0))


def sample(*traits, wire="chat", **fields):
    command = (sys.executable, "-S", "sample_agent.py", wire, *traits)
    return Adapter("sample", HERE, agent=command, **fields)


def report_on(
    adapter,
    *scenarios,
    older=True,
    wire="chat",
    mode="unsupported",
    options=None,
    origin="http://127.0.0.1",
    **fields,
):
    """Of the scenarios whose names start with one of `scenarios`, or of all."""
    route = route_at(origin, mode, wire, **fields)
    source = AgentSource(route, adapter, options or Options())
    named = (probe for probe in source.probes if probe.scenario.name.startswith(scenarios or ""))
    probes = [probe for probe in named if older or probe.method != OLDER_MCP]
    return Gate(source).run(probes)


def write_agent(folder, *traits, base_url=None, **settings):
    agent = {"agent": [sys.executable, str(HERE / "sample_agent.py"), "chat", *traits], **settings}
    route = {"dialect": "openai-chat", "model": "m", "tool_update": "unsupported"}
    route |= {"base_url": base_url} if base_url else {}
    document = {"version": 1, "routes": {"chat": route}, "adapters": {"mine": agent}}
    (folder / "routes.yaml").write_text(yaml.safe_dump(document))
    return "--route", "chat", "--route-adapter", "mine"


def assert_audit_agrees(audited, findings):
    """`audit` names each of a gate's findings, and has none of another kind."""
    named = [(each["kind"], each["summary"]) for each in audited["findings"]]
    named += [("prefix-broken", each["summary"]) for each in audited["cache_losses"]]
    for found in findings:
        assert any(
            kind == found["kind"] and found["summary"].endswith(words) for kind, words in named
        )
    assert {each["kind"] for each in audited["findings"]} <= {each["kind"] for each in findings}
