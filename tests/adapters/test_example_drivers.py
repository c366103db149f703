"""The drivers of examples/drivers on the real LangChain, OpenAI Agents and pi."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from adapter_support import gate_report, steps
from support import ROOT, installed, kinds

from conformance.routes.loading import load_route_file

pytestmark = pytest.mark.release

EXAMPLES = ROOT / "examples" / "drivers"
FILE = load_route_file(EXAMPLES / "routes.yaml")
NODE = "22.22.3"  # installed if the one on PATH is too old for pi


@pytest.fixture
def frameworks(monkeypatch):
    pins = (EXAMPLES / "requirements.txt").read_text().split()
    # A driver's process is given this one's path.
    monkeypatch.setattr(
        sys, "path", [str(installed("pypi-target", "frameworks", *pins)), *sys.path]
    )
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")


@pytest.fixture
def pi(monkeypatch, tmp_path):
    asking = ["node", "-p", "process.versions.node"]
    version = subprocess.check_output(asking, text=True) if shutil.which("node") else "0"
    if tuple(map(int, version.split("."))) < (22, 19):
        node = installed("conda", "node", f"nodejs={NODE}") / "bin"
        monkeypatch.setenv("PATH", str(node), prepend=os.pathsep)
    pins = json.loads((EXAMPLES / "package.json").read_text())["dependencies"]
    monkeypatch.setenv("npm_config_ignore_scripts", "true")
    packages = installed("npm", "pi", *map("@".join, pins.items())) / "node_modules"
    (tmp_path / "node_modules").symlink_to(packages)  # Node looks for them beside the script
    shutil.copy(EXAMPLES / "pi_driver.mjs", tmp_path)
    return replace(FILE.adapters["pi"], folder=tmp_path)


def gated(adapter, route):
    report = gate_report(adapter, FILE.routes[route], examples=3, strict=True)
    assert report.undecided == ()
    return report


@pytest.mark.parametrize(
    ("adapter", "route"),
    [
        ("agents-session", "responses"),
        ("agents-previous-response", "responses"),
        ("agents-tool-search", "responses"),
    ],
)
def test_a_framework_that_resends_the_list_conforms(frameworks, adapter, route):
    report = gated(FILE.adapters[adapter], route)
    assert (report.verdict, report.changes[0]) == ("conforms", 0)
    assert report.changes[1] > 70


def test_langchain_runs_the_call_that_a_cut_stream_began(frameworks):
    report = gated(FILE.adapters["langchain"], "messages")
    [finding] = report.findings
    assert finding.summary.startswith("a half-received call was run")
    call, result = (message["content"][0] for message in finding.request.body["messages"][-2:])
    assert (call["input"], result["content"], result["is_error"]) == ({}, "{}", False)
    assert report.changes[0] == 0 and report.changes[1] > 70


@pytest.mark.parametrize("route", ["messages", "chat"])
def test_pi_sends_deltas_and_has_no_fallback(pi, route):
    report = gated(pi, route)
    [finding] = report.findings
    assert (finding.kind, steps(finding)) == ("poisoned", ["turn", "add grep", "turn"])
    assert report.changes[0] > 30


def test_on_responses_pi_only_asks_the_model_not_to_call_a_removed_tool(pi):
    report = gated(pi, "responses")
    assert kinds(report) == ["poisoned", "wrong-tools"]
    assert "no longer available. Do not call them" in report.findings[1].request.text
