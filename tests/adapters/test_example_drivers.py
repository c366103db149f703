"""The drivers of examples/drivers on the real LangChain, OpenAI Agents and pi."""

import hashlib
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from adapter_support import gate_report, steps
from support import ROOT, kinds

from conformance.routes.loading import load_route_file

pytestmark = pytest.mark.real

EXAMPLES = ROOT / "examples" / "drivers"
FILE = load_route_file(EXAMPLES / "routes.yaml")
NODE = "22.22.3"  # installed if the one on PATH is too old for pi


def installed(name, pins, install):
    """A folder under .servers/ for these pins, which `install` fills once."""
    folder = ROOT / ".servers" / f"{name}-{hashlib.sha256(pins.encode()).hexdigest()[:8]}"
    if not (folder / ".installed").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(exist_ok=True)
        install(folder)
        (folder / ".installed").touch()
    return folder


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def frameworks(monkeypatch):
    pins = EXAMPLES / "requirements.txt"

    def install(folder):
        run(sys.executable, "-m", "pip", "install", "--target", folder, "-r", pins)

    # A driver's process is given this one's path.
    monkeypatch.setattr(
        sys, "path", [str(installed("frameworks", pins.read_text(), install)), *sys.path]
    )
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")


@pytest.fixture
def pi(monkeypatch):
    def install_node(folder):
        run("micromamba", "create", "-y", "-p", folder, "-c", "conda-forge", f"nodejs={NODE}")

    def install(folder):
        folder.mkdir()
        shutil.copy(EXAMPLES / "package.json", folder)
        quiet = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock")
        run("npm", "install", "--prefix", folder, *quiet)

    version = run("node", "-p", "process.versions.node") if shutil.which("node") else "0"
    if tuple(map(int, version.split("."))) < (22, 19):
        node = installed("node", NODE, install_node) / "bin"
        monkeypatch.setenv("PATH", str(node), prepend=os.pathsep)
    folder = installed("pi", (EXAMPLES / "package.json").read_text(), install)
    shutil.copy(EXAMPLES / "pi_driver.mjs", folder)  # Node looks for packages beside the script
    return replace(FILE.adapters["pi"], folder=folder)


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
