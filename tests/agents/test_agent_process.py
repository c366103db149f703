"""How an agent is set up, started and stopped, and what is said when it does not play along."""

import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
from agent_support import report_on, sample, short_holds, write_agent  # noqa: F401 (a fixture)
from support import causes, gate, route_at

from conformance.clients.agents.gate import AgentSource
from conformance.core.errors import UsageError
from conformance.routes.route import Adapter
from conformance.runner.gate import Options


@pytest.mark.parametrize(
    ("trait", "words"),
    [
        ("never-connects", "never started the MCP server in CONFORMANCE_MCP"),
        ("never-lists", "never asked the MCP server for its tools"),
        ("hides-tools", "never offered the model a tool whose description holds our mark"),
        ("never-calls", "never passed the model's call of `advance` on to the MCP server"),
        ("denies-calls", "and told the model 'Permission denied.'"),
        ("stops-after-a-call", "sent no request with the result of its call of `advance`"),
    ],
)
def test_an_agent_that_does_not_play_along_is_undecided(trait, words):
    report = report_on(sample(trait), "add-and-remove")
    assert report.verdict == "inconclusive" and causes(report) == ["driver"]
    assert all(result.undecided and not result.skips for result in report.results)
    assert words in report.undecided[0].detail
    assert "The sample agent has started." in report.undecided[0].detail


def test_an_agent_of_another_dialect_is_told_where_its_requests_went():
    [undecided] = report_on(sample("streams", wire="responses"), "long-name").undecided
    assert "no request to /chat/completions at CONFORMANCE_BASE_URL" in undecided.detail
    assert "only to /v1/responses" in undecided.detail


def running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.mark.parametrize("traits", [[], ["never-exits"], ["never-connects"]])
def test_no_process_outlives_its_scenario(tmp_path, traits):
    pids = tmp_path / "pids"
    report_on(sample("leaves-children", *traits, env={"PIDS": str(pids)}), "long-name")
    assert len(pids.read_text().split()) == 2
    assert eventually(lambda: not any(map(running, pids.read_text().split())))


def test_an_agent_that_hangs_is_stopped_and_not_started_again(tmp_path):
    pids = tmp_path / "pids"
    report = report_on(sample("leaves-children", "hangs", env={"PIDS": str(pids)}, timeout=2))
    assert all(result.undecided for result in report.results)
    assert "was stopped after 2 s" in report.undecided[0].detail
    assert len(pids.read_text().split()) == 2
    assert eventually(lambda: not any(map(running, pids.read_text().split())))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_to_the_gate_stops_the_agent(tmp_path, number):
    pids = tmp_path / "pids"
    options = write_agent(
        tmp_path, "leaves-children", "hangs", env={"PIDS": str(pids)}, timeout=600
    )
    command = [sys.executable, "-m", "pytest", *options]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as run:
        assert eventually(lambda: pids.exists() and pids.read_text())
        run.send_signal(number)
        run.wait(60)
    assert run.returncode != 0
    assert eventually(lambda: not any(map(running, pids.read_text().split())))


def test_pytest_gates_an_agent_strictly_on_a_route_with_no_endpoint(tmp_path):
    done, report = gate(tmp_path, *write_agent(tmp_path), "--route-strict")
    assert (done.returncode, report["verdict"]) == (0, "conforms"), done.stdout


def test_every_request_can_be_saved(tmp_path):
    report_on(sample("side-requests"), "long-name", options=Options(save_requests=tmp_path))
    saved = list(map(json.loads, (tmp_path / "gw.sample.jsonl").read_text().splitlines()))
    assert [entry["step"] for entry in saved] == [1, 1, 2, 2, 3, 3]
    assert ["tools" in entry["body"] for entry in saved] == [False, True] * 3


def test_a_key_that_an_agent_finds_by_itself_is_not_shown(tmp_path, monkeypatch):
    monkeypatch.setenv("GW_KEY", key := "sk-made-up-0123456789")
    script = Adapter("mine", tmp_path, agent=("sh", "-c", f"echo my key is {key}"))
    [undecided] = report_on(script, "long-name", api_key_env="GW_KEY").undecided
    assert undecided.detail.endswith("status 0. Its output: my key is [redacted]")
    agent = sample("prefixes", env={"CONFORMANCE_PROMPT": key})
    [finding] = report_on(agent, "long-name", api_key_env="GW_KEY").findings
    assert '"content": "[redacted]"' in finding.request.text


def test_a_route_with_an_endpoint_is_not_proven_by_an_offline_run():
    assert causes(report_on(sample(), "long-name", options=Options(strict=True))) == ["stand-in"]


def test_an_agent_gets_its_settings_and_nothing_of_the_users(tmp_path, monkeypatch):
    private = ("OPENAI_API_KEY", "DATABASE_URL", "XDG_CONFIG_HOME", "CODEX_HOME", "SSH_AUTH_SOCK")
    for name in private:
        monkeypatch.setenv(name, "private-value")
    (tmp_path / "look.py").write_text(
        "import json, os, sys\n"
        "seen = [dict(os.environ), os.getcwd(), sys.argv[2], open('.my/config').read()]\n"
        "json.dump(seen, open(sys.argv[1], 'w'))\n"
    )
    command = (sys.executable, "look.py", str(tmp_path / "seen"), "${CONFORMANCE_PROMPT}")
    settings = {
        "env": {"URL": "${CONFORMANCE_BASE_URL}"},
        "files": {".my/config": "${CONFORMANCE_MODEL} ${CONFORMANCE_MCP} ${OPENAI_API_KEY}"},
    }
    report_on(Adapter("mine", tmp_path, agent=command, **settings), "long-name")
    env, folder, prompt, config = json.loads((tmp_path / "seen").read_text())
    assert "private-value" not in json.dumps(env) and env["PATH"] == os.environ["PATH"]
    assert Path(env["HOME"]).name == Path(folder).name and not Path(folder).exists()
    assert env["URL"] == env["CONFORMANCE_BASE_URL"] and env["URL"].endswith("/v1")
    assert prompt == env["CONFORMANCE_PROMPT"] and env["CONFORMANCE_API_KEY"]
    assert config == f"m {env['CONFORMANCE_MCP']} ${{OPENAI_API_KEY}}"


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"agent": ("no-such-agent",)}, "there is no program 'no-such-agent'"),
        ({"env": {"A": "${CONFORMANCE_MPC}"}}, r"there is no \${CONFORMANCE_MPC}. Choose from"),
        ({"files": {"../outside": ""}}, "inside the agent's new home"),
        ({"files": {"/outside": ""}}, "inside the agent's new home"),
        ({"files": {"~/.config": ""}}, "inside the agent's new home"),
        ({"agent": (), "driver": "codex"}, "codex speaks only openai-responses"),
        ({"agent": (), "driver": "opencode"}, "npm install -g opencode-ai@1.19.5"),
    ],
)
def test_wrong_settings_are_refused_before_anything_starts(settings, words, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UsageError, match=words):
        AgentSource(route_at("", "unsupported", "chat"), replace(sample(), **settings), Options())
