"""A default run of each shipped agent, in a network namespace that holds only loopback."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import ROOT, Figure, seconds

SCRIPT = ROOT / "servers/agents.sh"
DIALECTS = {"opencode": "openai-chat", "codex": "openai-responses"}
_ONLY_THESE = os.environ | {"AGENTS": " ".join(DIALECTS)}


def agents() -> Iterator[Figure]:
    subprocess.run([SCRIPT, "--install"], env=_ONLY_THESE, check=True)
    for name, dialect in DIALECTS.items():
        with TemporaryDirectory() as folder:
            elapsed = seconds(partial(_gate, Path(folder), name, dialect))
        yield Figure(f"a default run of {name}", elapsed, 180, "s", at_most=1)


def _gate(folder: Path, name: str, dialect: str) -> None:
    route = {"dialect": dialect, "model": "m", "tool_update": "unsupported"}
    document = {"version": 1, "routes": {"r": route}, "adapters": {name: {"driver": name}}}
    (folder / "routes.yaml").write_text(json.dumps(document))
    options = ["--route=r", f"--route-adapter={name}", "--route-report=report.json"]
    command = [SCRIPT, sys.executable, "-m", "pytest", *options]
    subprocess.run(command, cwd=folder, env=_ONLY_THESE, stdout=subprocess.DEVNULL)
    [report] = json.loads((folder / "report.json").read_text())["routes"]
    if report["undecided"]:  # a run that gives up early is quick for the wrong reason
        raise RuntimeError(f"{name} did not play every scenario: {report['undecided']}")
