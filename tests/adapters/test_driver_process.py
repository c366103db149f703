"""Drivers as processes: the protocol, what goes wrong with them, and the shipped examples."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import jsonschema
import pytest
from adapter_support import gate_report, route_for
from support import ROOT

from conformance.clients.adapters import drivers
from conformance.core.errors import UsageError
from conformance.files.validation import schema
from conformance.routes.route import Adapter

TWO = ["add-one", "remove-one"]
HELLO = """input(); print('{"id": 1, "version": 1, "steps": []}', flush=True); input()"""


def python(*lines):
    return [sys.executable, "-S", "-c", "\n".join(["import os, sys, time", *lines])]


def alive(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().split()[2] != "Z"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("misdeed", "words"),
    [
        ("sys.exit(3)", "exited with status 3 during `start`"),
        ("time.sleep(60)", "did not answer `start` within 1 s"),
        ("print('Loading...', flush=True); time.sleep(60)", "'Loading...' (not a JSON object)"),
        ("""print('{"level": "info"}')""", "'id' is a required property"),
        ("""print('{"id": 1}')""", "id 1 instead of 2"),
        ("""print('{"id": 2, "error": "no such model"}')""", "failed at `start`: no such model"),
        ("while True: print('x' * 9999, end='')", "not a JSON object"),
    ],
)
def test_a_broken_driver_is_one_error_and_leaves_nothing_behind(tmp_path, misdeed, words):
    command = python(
        HELLO,
        "child = os.spawnlp(os.P_NOWAIT, 'sleep', 'sleep', '60')",
        f"with open({str(tmp_path / 'left')!r}, 'w') as file:",
        "    print(os.getpid(), child, os.environ['TMPDIR'], file=file)",
        "print('last words', file=sys.stderr, flush=True)",
        misdeed,
    )
    report = gate_report(command, only=TWO, settings={"timeout": 1 if "within" in words else 60})
    [undecided] = report.undecided
    assert (report.verdict, undecided.cause) == ("inconclusive", "driver")
    assert words in undecided.detail
    assert "last words" in undecided.detail
    *pids, scratch = (tmp_path / "left").read_text().split()
    assert not any(map(alive, pids))
    assert not Path(scratch).exists()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_hung_driver_does_not_outlive_the_gate(tmp_path, stop):
    os.mkfifo(tmp_path / "started")
    script = """
import sys
from pathlib import Path
from conformance.clients.adapters.process import running
from conformance.dialects import MESSAGES
from conformance.routes.route import Adapter, Route
hang = ["sh", "-c", 'read hello; echo $$ "$TMPDIR" > started; exec sleep 60']
with running(hang, Adapter("it", Path()), Route("gw", MESSAGES, "", "m", None, Path())):
    pass
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path) as gate:
        pid, scratch = (tmp_path / "started").read_text().split()
        children = Path(f"/proc/{gate.pid}/task/{gate.pid}/children")
        assert len(children.read_text().split()) == 2  # the driver and its guard
        gate.send_signal(stop)
    assert gate.returncode == -stop
    assert stop == signal.SIGKILL or not Path(f"/proc/{pid}").exists()  # not even as a zombie
    assert eventually(lambda: not alive(pid) and not Path(scratch).exists())


def eventually(holds):
    return any(holds() or time.sleep(0.02) for _ in range(1000))


@pytest.mark.parametrize(
    "misdeed",
    [
        "sys.exit(KEY)",
        "sys.exit(KEY + ' ' + 'x' * 1480)",  # the end that is shown starts inside the key
        "print(KEY)",
        """print('{"id": 2, "error": "bad key %s"}' % KEY)""",
    ],
)
def test_a_key_that_the_driver_finds_by_itself_is_scrubbed(misdeed, monkeypatch):
    key = "sk-planted-0123456789abcdef"
    monkeypatch.setenv("GW", key)
    command = python(f"KEY = {key!r}", HELLO, misdeed)
    [undecided] = gate_report(command, route_for(api_key_env="GW"), TWO).undecided
    assert "[redacted]" in undecided.detail
    assert key[-8:] not in undecided.detail


def test_an_async_driver_keeps_one_event_loop(tmp_path):
    (tmp_path / "waiting.py").write_text("""
import asyncio, httpx

class Driver:
    steps = ()

    async def start(self, target):
        self.url, self.messages = target["base_url"] + "/v1/messages", []
        self.loop = getattr(self, "loop", asyncio.get_running_loop())

    async def turn(self, text, setup, after_calls):
        assert asyncio.get_running_loop() is self.loop
        self.messages.append({"role": "user", "content": text})
        body = {"model": "m", "max_tokens": 9, "messages": self.messages, "tools": setup["tools"]}
        async with httpx.AsyncClient(verify=False) as http:
            reply = await http.post(self.url, json=body)
        self.messages.append({"role": "assistant", "content": reply.json()["content"]})

    async def close(self):
        open("closed", "w").close()
""")
    report = gate_report(Adapter("it", tmp_path, "waiting:Driver"), only=TWO)
    assert (report.passed, report.requests) == (True, 4)
    assert (tmp_path / "closed").exists()


def test_another_version_is_refused():
    command = python("""input(); print('{"id": 1, "version": 2}')""")
    assert "version 2" in gate_report(command, only=TWO).undecided[0].detail


def test_a_python_driver_that_does_not_load_says_why():
    assert "no attribute 'Nope'" in gate_report("json:Nope", only=TWO).undecided[0].detail


def test_messages_fit_the_schema_and_no_secret_reaches_the_driver(tmp_path, monkeypatch):
    secrets = {"GW": "sk-route-0123456", "COPY": "sk-route-0123456", "OTHER_API_KEY": "sk-other"}
    for name, value in {**secrets, "HARMLESS": "kept"}.items():
        monkeypatch.setenv(name, value)
    log = tmp_path / "log"
    command = python(
        "import json",
        f"log = open({str(log)!r}, 'w')",
        "print(json.dumps(dict(os.environ)), file=log)",
        "for line in sys.stdin:",
        "    print(line, end='', file=log, flush=True)",
        "    reply = {'id': json.loads(line)['id'], 'version': 1, 'steps': ['call']}",
        "    print(json.dumps(reply), flush=True)",
    )
    gate_report(command, route_for(api_key_env="GW"), ["no-change"])
    environment, *messages = map(json.loads, log.read_text().splitlines())
    assert environment["HARMLESS"] == "kept"
    assert not [value for value in secrets.values() if value in log.read_text()]
    assert [message["op"] for message in messages] == ["hello", "start", "turn"]
    for message in messages:
        jsonschema.validate(message, schema("driver"))


@pytest.mark.parametrize(
    ("driver", "words"),
    [
        ("deepseek-harnes", "Did you mean 'deepseek-harness'"),
        ("nowhere.at.all:Driver", "no module 'nowhere'"),
        (["./no-such-program"], "no program './no-such-program'"),
        ("pydantic-ai", r"pip install 'route-conformance\[pydantic-ai\]'"),
    ],
)
def test_a_driver_that_is_not_there_is_a_usage_error(driver, words, monkeypatch):
    monkeypatch.setattr(drivers, "find_spec", lambda _: None)
    with pytest.raises(UsageError, match=words):
        gate_report(driver)


def test_a_live_run_needs_the_key():
    with pytest.raises(UsageError, match="NO_SUCH_KEY"):
        gate_report("sound_adapter:Sound", route_for(api_key_env="NO_SUCH_KEY"), live=True)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_node_example_passes():
    only = ["add-after-failure", "call-added-tool", "remove-all", "compaction", "refused-addition"]
    only += ["two-calls", "thinking", "rate-limit-at-change", "cut-at-tool-result"]
    report = gate_report(["node", "../../examples/driver.mjs"], only=only)
    assert (report.passed, report.changes[0]) == (True, 0)
    assert [skip.reason for skip in report.skipped] == ["unsupported-step"]


def test_the_python_example_passes_the_whole_gate(tmp_path):
    path = tmp_path / "report.json"
    options = ["--route=deepseek-flash", "--route-adapter=example", "--route-seed=1"]
    options += ["--route-examples=3", f"--route-save-requests={tmp_path}"]
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-pno:cacheprovider",
        *options,
        f"--route-report={path}",
    ]
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, ""), run.stdout
    [entry] = json.loads(path.read_text())["routes"]
    assert (entry["adapter"], entry["verdict"], entry["skipped"]) == ("example", "conforms", [])
    assert entry["changes"]["as_deltas"] > 30
    assert (tmp_path / "deepseek-flash.example.jsonl").read_text().count("\n") > 300
