"""The real agents, always in a network namespace that holds only loopback."""

import json
import os
import re
import subprocess
import sys

import pytest
import yaml
from agent_support import HERE, assert_audit_agrees
from support import ROOT, run

from conformance.clients.agents.cases import PAGE
from conformance.clients.agents.shipped import SHIPPED_AGENTS

SCRIPT = ROOT / "servers/agents.sh"
FIRST_LIST = {"advance", "track_parcel", "weigh_parcel"}


def marks(value):
    return set(re.findall(r"\[probe:(\w+)\]", json.dumps(value)))


def isolated(agents, *command, cwd=None):
    env = os.environ | {"AGENTS": agents}
    return subprocess.run([SCRIPT, *command], cwd=cwd, env=env, capture_output=True, text=True)


def gate(folder, driver, dialect, *options, model="gpt-5.5", **settings):
    """The report, and the saved requests of each scenario that offer tools."""
    route = {"dialect": dialect, "model": model, "tool_update": "unsupported"}
    adapters = {"it": {"driver": driver, **settings}}
    document = {"version": 1, "routes": {"r": route}, "adapters": adapters}
    (folder / "routes.yaml").write_text(yaml.safe_dump(document))
    options += ("--route=r", "--route-adapter=it", "--route-report=r.json")
    done = isolated(
        driver, sys.executable, "-m", "pytest", *options, "--route-save-requests=.", cwd=folder
    )
    assert done.returncode in (0, 1) and (folder / "r.json").exists(), done.stdout + done.stderr
    [report] = json.loads((folder / "r.json").read_text())["routes"]
    assert not report["undecided"]
    audited = json.loads(run("conformance", "audit", "r.it.jsonl", "--json", cwd=folder).stdout)
    assert_audit_agrees(audited, report["findings"])
    requests = {}
    for entry in map(json.loads, (folder / "r.it.jsonl").read_text().splitlines()):
        if entry["body"].get("tools"):
            requests.setdefault(entry["scenario"], []).append(entry["body"])
    return report, requests


def test_the_script_installs_the_versions_that_the_settings_are_for():
    for name, shipped in SHIPPED_AGENTS.items():
        assert f"[{name}]={shipped.package}\n" in SCRIPT.read_text()


@pytest.mark.real
def test_the_namespace_holds_only_loopback():
    done = isolated("", sys.executable, "-c", "import socket; print(socket.if_nameindex())")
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
    assert report["verdict"] == "conforms" and len(requests) == 6


@pytest.mark.release
def test_codex_keeps_its_first_list(tmp_path):
    report, requests = gate(tmp_path, "codex", "openai-responses")
    [finding] = report["findings"]
    assert finding["kind"] == "wrong-tools" and "keeps its first list" in finding["summary"]
    last = requests["add-and-remove"][-1]
    assert "tool_search_output" in json.dumps(last) and marks(last) == FIRST_LIST


@pytest.mark.release
def test_qwen_keeps_its_first_list(tmp_path):
    report, requests = gate(tmp_path, "qwen", "openai-chat", model="qwen3-coder-plus")
    [finding] = report["findings"]
    assert finding["kind"] == "wrong-tools" and "keeps its first list" in finding["summary"]
    assert marks(requests["add-and-remove"]) == FIRST_LIST


@pytest.mark.release
def test_claude_code_follows_only_additions(tmp_path):
    report, requests = gate(tmp_path, "claude", "anthropic-messages", model="claude-opus-5-5")
    changes = sorted(
        finding["summary"].partition("which was ")[2] for finding in report["findings"]
    )
    assert changes == ["given a new description", "given a new schema", "removed"]
    assert "quote_postage" in marks(requests["add-and-remove"][-1]["tools"])
    assert "on the scales" not in json.dumps(requests["change-and-rename"])


@pytest.mark.release
def test_gemini_reads_only_the_first_page(tmp_path):
    report, requests = gate(tmp_path, "gemini", "gemini", model="gemini-3-pro-preview")
    assert ["beyond the first page" in each["summary"] for each in report["findings"]] == [True] * 2
    assert len(marks(requests["paged-list"])) == PAGE


@pytest.mark.release
def test_an_unfinished_feature_of_codex_follows_an_older_mcp_server_alone(tmp_path):
    [(path, config)] = SHIPPED_AGENTS["codex"].files["openai-responses"].items()
    files = {path: config.replace("features = {", "features = {mcp_tool_list_changed = true, ")}
    options = ("-k", "add-and-remove")
    report, requests = gate(tmp_path, "codex", "openai-responses", *options, model="m", files=files)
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
    done = isolated("codex", sys.executable, HERE / "codex_next_turn.py", *command)
    assert done.returncode == 0, done.stderr
    expected = [["advance", "old"], ["advance", "old"], ["advance", in_the_next_turn]]
    assert json.loads(done.stdout) == expected
