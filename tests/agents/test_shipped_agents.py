"""The real opencode and Codex, always in a network namespace that holds only loopback."""

import json
import subprocess
import sys

import pytest
import yaml
from agent_support import HERE
from support import ROOT

from conformance.clients.agents.shipped import SHIPPED_AGENTS

SCRIPT = ROOT / "servers/agents.sh"


def isolated(*command, cwd=None):
    return subprocess.run([SCRIPT, *command], cwd=cwd, capture_output=True, text=True)


def gate(folder, driver, dialect, *options, **settings):
    """The report, and the saved requests of each scenario that offer tools."""
    route = {"dialect": dialect, "model": "gpt-5.5", "tool_update": "unsupported"}
    adapters = {"it": {"driver": driver, **settings}}
    document = {"version": 1, "routes": {"r": route}, "adapters": adapters}
    (folder / "routes.yaml").write_text(yaml.safe_dump(document))
    options += ("--route=r", "--route-adapter=it", "--route-report=r.json")
    done = isolated(sys.executable, "-m", "pytest", *options, "--route-save-requests=.", cwd=folder)
    assert done.returncode in (0, 1) and (folder / "r.json").exists(), done.stdout + done.stderr
    [report] = json.loads((folder / "r.json").read_text())["routes"]
    assert not report["undecided"]
    requests = {}
    for entry in map(json.loads, (folder / "r.it.jsonl").read_text().splitlines()):
        if entry["body"].get("tools"):
            requests.setdefault(entry["scenario"], []).append(entry["body"])
    return report, requests


def test_the_script_installs_the_versions_that_the_settings_are_for():
    for name, shipped in SHIPPED_AGENTS.items():
        assert f"\n{name}={shipped.package.rpartition('@')[2]}\n" in SCRIPT.read_text()


@pytest.mark.real
def test_the_namespace_holds_only_loopback():
    done = isolated(sys.executable, "-c", "import socket; print(socket.if_nameindex())")
    assert done.stdout == "[(1, 'lo')]\n", done.stderr


@pytest.mark.real
def test_opencode_follows_every_change_but_sends_a_name_too_long_for_chat(tmp_path):
    report, requests = gate(tmp_path, "opencode", "openai-chat")
    assert [(f["kind"], f["rule"]) for f in report["findings"]] == [("invalid", "tool-name")]
    names = [tool["function"]["name"] for tool in requests["long-name"][0]["tools"]]
    assert [(name[:6], len(name)) for name in names if len(name) > 64] == [("probe_", 70)]


@pytest.mark.release
@pytest.mark.parametrize("dialect", ["anthropic-messages", "openai-responses"])
def test_opencode_conforms_in_the_other_dialects(tmp_path, dialect):
    report, requests = gate(tmp_path, "opencode", dialect)
    assert report["verdict"] == "conforms" and len(requests) == 5


@pytest.mark.release
def test_codex_keeps_its_first_list(tmp_path):
    report, requests = gate(tmp_path, "codex", "openai-responses")
    [finding] = report["findings"]
    assert finding["kind"] == "wrong-tools" and "keeps its first list" in finding["summary"]
    for bodies in requests.values():
        assert len(bodies) > 2 and all(body["tools"] == bodies[0]["tools"] for body in bodies)
    [ours] = [t for t in requests["add-and-remove"][1]["tools"] if t.get("name") == "mcp__probe"]
    assert [tool["name"] for tool in ours["tools"]] == ["advance", "track_parcel", "weigh_parcel"]


@pytest.mark.release
def test_an_unfinished_feature_of_codex_follows_an_older_mcp_server_alone(tmp_path):
    [(path, config)] = SHIPPED_AGENTS["codex"].files["openai-responses"].items()
    files = {path: config.replace("features = {", "features = {mcp_tool_list_changed = true, ")}
    options = ("-k", "add-and-remove")
    report, requests = gate(tmp_path, "codex", "openai-responses", *options, files=files)
    [finding] = report["findings"]
    assert finding["details"]["MCP"].startswith("2026-07-28")
    offered = ["quote_postage" in json.dumps(body["tools"]) for body in requests["add-and-remove"]]
    assert (offered[1], offered[7]) == (False, True)  # after the addition, with each server


EXEC = "codex exec --skip-git-repo-check"


@pytest.mark.release
@pytest.mark.parametrize(
    ("command", "in_the_next_turn"),
    [
        ([sys.executable, HERE / "codex_app_client.py"], "old"),
        (["sh", "-c", f"{EXEC} Go. && {EXEC} resume --last Again."], "new"),
    ],
    ids=["same process", "resumed"],
)
def test_only_a_restart_mends_the_list_of_codex(command, in_the_next_turn):
    done = isolated(sys.executable, HERE / "codex_next_turn.py", *command)
    assert done.returncode == 0, done.stderr
    expected = [["advance", "old"], ["advance", "old"], ["advance", in_the_next_turn]]
    assert json.loads(done.stdout) == expected
