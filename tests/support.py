"""Shared by tests: routes on loopback, and ways to run the gate on them."""

import gc
import io
import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import (
    ExitStack,
    chdir,
    contextmanager,
    nullcontext,
    redirect_stderr,
    redirect_stdout,
)
from functools import partial
from pathlib import Path
from unittest import mock

import httpx
import pytest
import yaml
from socketless import without_socket

from conformance import cli
from conformance.core.modes import Mode
from conformance.dialects import CHAT, CONVERSE, GEMINI, INTERACTIONS, MESSAGES, RESPONSES
from conformance.dialects.wire import json_response, objects
from conformance.provider.reference import _reframed
from conformance.provider.server import serving
from conformance.routes.route import Route
from conformance.runner.connection import untraced
from conformance.runner.gate import Gate, Options
from conformance.runner.live import Live
from conformance.transport.client import Client
from conformance.transport.pace import Clock

ROOT = Path(__file__).parent.parent
WIRES = {
    "messages": MESSAGES,
    "inline": MESSAGES.inline,
    "responses": RESPONSES,
    "chat": CHAT,
    "gemini": GEMINI,
    "interactions": INTERACTIONS,
    "converse": CONVERSE,
}
CARRIED = [
    (wire, mode)
    for wire, dialect in WIRES.items()
    for mode in Mode
    if mode.rank <= dialect.strongest.rank
]


class FakeClock:
    """Time that passes only when something sleeps, and then at once.

    Give one to a Client as `clock`, or use `clock = FakeClock().install(monkeypatch)` to have every
    Client in this process use it. A mock route can read `clock.now()`.
    """

    def __init__(self):
        self.sleeps = []
        self._now = 0.0

    def now(self):
        return self._now

    def sleep(self, seconds, wake):
        if not wake.is_set():
            self.sleeps.append(seconds)
            self._now += seconds

    def install(self, monkeypatch):
        monkeypatch.setattr(Clock, "now", self.now)
        monkeypatch.setattr(Clock, "sleep", self.sleep)
        return self


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def route_at(origin, mode="addition-only", wire="messages", folder=Path("nowhere"), **fields):
    dialect = WIRES[wire]
    if dialect.aws_service:  # with no key, it would sign
        fields.setdefault("headers", {"authorization": "Bearer fake"})
    return Route("gw", dialect, origin + dialect.base_path, "m", Mode(mode), folder, **fields)


def run_live(route, only="", **options):
    """`only` is how the methods to run begin, as `str.startswith` takes it."""
    with ExitStack() as stack:
        source = Live(route, Options(live=True, **{"seed": 1, **options}), stack)
        return Gate(source).run([each for each in source.probes if each.method.startswith(only)])


def probe(handler, mode="addition-only", wire="messages", examples=None, seed=1, **fields):
    """The report of a live run against `handler`, served on loopback."""
    with serving(handler) as origin:
        return run_live(route_at(origin, mode, wire, **fields), examples=examples, seed=seed)


def in_process(
    handler, mode="addition-only", wire="messages", examples=None, seed=1, only="", **fields
):
    """The same as `probe`, but quicker and repeatable: no socket, no waiting, and one thread."""
    route = route_at("http://127.0.0.1:9", mode, wire, **{"concurrency": 1, **fields})
    client = Client(route, untraced(handler), clock=FakeClock())
    client.salt = f"salt{seed}"
    with mock.patch("conformance.runner.live.connect", lambda *_: nullcontext(client)):
        return run_live(route, only, examples=examples, seed=seed)


def kinds(report):
    return sorted(str(finding.kind) for finding in report.findings)


def causes(report):
    return [str(undecided.cause) for undecided in report.undecided]


def refusal(message, status=400):
    return json_response(MESSAGES.error(message), status)


_INPUT_COUNTS = {
    "input_tokens",
    "prompt_tokens",
    "promptTokenCount",
    "total_input_tokens",
    "inputTokens",
}


def with_usage(provider, count):
    """`provider`, reporting `count(request, true_total)` input tokens."""

    def edit(request, frame):
        for holder in objects([frame, *frame.values()]):
            for field in holder.keys() & {"usage", "usageMetadata"}:
                usage = holder[field] or {}
                apart = usage.get("cache_read_input_tokens", usage.get("cacheReadInputTokens", 0))
                for key in usage.keys() & _INPUT_COUNTS:
                    total = count(request, usage[key] + apart)
                    holder[field] = {} if total is None else {key: total}

    return lambda request: _reframed(provider(request), partial(edit, request))


def write_routes(folder, origin="${GW}", **fields):
    route = {
        "dialect": "anthropic-messages",
        "base_url": origin,
        "model": "m",
        "tool_update": "addition-only",
        **fields,
    }
    path = folder / "routes.yaml"
    path.write_text(yaml.safe_dump({"version": 1, "routes": {"gw": route}}))
    return path


@contextmanager
def gateway(handler, monkeypatch):
    """Serves `handler` where `${GW}` points. Only a child process needs the socket."""
    with serving(handler) as origin, without_socket(handler, httpx.URL(origin).port):
        monkeypatch.setenv("GW", origin)
        yield origin


def installed(registry, name, *pins):
    """The folder in which servers/install.sh keeps these packages."""
    command = [ROOT / "servers/install.sh", registry, name, *pins]
    environment = {**os.environ, "PYTHON": sys.executable}
    return Path(subprocess.check_output(command, env=environment, text=True).strip())


def install_afresh(venv, *requirements):
    """Makes a virtual environment that holds these and nothing else."""
    uv = shutil.which("uv") or installed("pypi-target", "uv", "uv") / "bin/uv"
    subprocess.check_call([uv, "venv", "--quiet", "--python", sys.executable, venv])
    subprocess.check_call([uv, "pip", "install", "--quiet", "--python", venv, *requirements])


def spawn(module, *args, cwd):
    """`python -m module` in a new process, with stderr merged into stdout."""
    command = [sys.executable, "-m", module, *map(str, args)]
    merged = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.run(command, cwd=cwd, **merged)


def run(module, *args, cwd):
    """The same as `spawn`, but in this process where that makes no difference, which is quicker.

    xdist needs a process, and so does Python code in `cwd`, which would stay imported here.
    """
    words = list(map(str, args))
    main = {"pytest": pytest.main, "conformance": cli.main}.get(module)
    if not main or any(word.startswith("-n") for word in words) or any(Path(cwd).rglob("*.py")):
        return spawn(module, *words, cwd=cwd)
    gc.freeze()  # pytest ends with several collections, which need not scan the earlier tests' work
    with (
        chdir(cwd),
        mock.patch.dict(os.environ),
        redirect_stdout(io.StringIO()) as output,
        redirect_stderr(output),
    ):
        code = main(["--capture=sys", "--assert=plain", *words] if module == "pytest" else words)
    return subprocess.CompletedProcess(words, int(code), output.getvalue())


def gate(folder, *args):
    """Runs pytest in `folder`. Gives the process, and the first route of its JSON report."""
    path = folder / "report.json"
    path.unlink(missing_ok=True)
    done = run("pytest", "-p", "no:cacheprovider", *args, "--route-report=report.json", cwd=folder)
    assert "Warning" not in done.stdout, done.stdout[-2000:]
    return done, json.loads(path.read_text())["routes"][0] if path.exists() else None


def snapshot(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
