"""`conformance init`, and the shell steps of the workflows that it writes."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from support import ROOT, install_afresh, snapshot, write_routes

import conformance
from conformance.cli import main
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.routes.presets import PRESETS

MARK = b"cassettes/** linguist-generated=true"


@pytest.fixture
def project(tmp_path, monkeypatch):
    (folder := tmp_path / "project").mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def init(project, capsys):
    return lambda *args: (main(["init", *args]), "".join(capsys.readouterr()))


def steps(job):
    name = "route-record.yml" if job == "record" else "route-gate.yml"
    return yaml.safe_load(Path(".github/workflows", name).read_text())["jobs"][job]["steps"]


def test_every_preset_is_written_and_nothing_is_overwritten(init, project):
    assert init(*PRESETS)[0] == 0
    assert list(conformance.load_routes()) == list(PRESETS)
    assert (project / "routes.yaml").read_text().count("Unverified until recorded") == len(PRESETS)
    assert "secrets." not in (project / ".github/workflows/route-gate.yml").read_text()
    [record] = (step for step in steps("record") if step.get("name") == "Record")
    assert record["env"]["OPENAI_API_KEY"] == "${{ secrets.OPENAI_API_KEY }}"
    before = snapshot(project)
    assert init("llama.cpp")[1].count("Kept") == 3
    assert snapshot(project) == before
    code, output = init("antropic")
    assert (code, "Did you mean 'anthropic'?" in output) == (4, True)


def _first_of_each_shape():
    """Presets that differ only in address, model or key send their stand-in the same requests."""
    unused = {"base_url", "model", "api_key_env", "auth_header", "envelope"}
    shapes = {
        json.dumps({k: v for k, v in fields.items() if k not in unused}, sort_keys=True): name
        for name, fields in reversed(PRESETS.items())
        if "stand_in" in fields
    }
    return sorted(shapes.values())


@pytest.mark.parametrize("preset", _first_of_each_shape())
def test_a_presets_requests_suit_its_stand_in(init, preset):
    init(preset, "--requirement=x")
    route = conformance.check_route(conformance.load_routes()[preset], stand_in=True, examples=0)
    assert (route["verdict"], route["evidence"]["source"]) == ("conforms", "stand-in")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (None, MARK + b"\n"),
        (b"*.png binary", b"*.png binary\n" + MARK + b"\n"),
        (b"# \xe9\r\n", b"# \xe9\r\n" + MARK + b"\r\n"),
        (b"/cassettes/** -linguist-generated\n", b"/cassettes/** -linguist-generated\n"),
    ],
)
def test_cassettes_are_marked_as_generated_once(init, project, old, new):
    if old:
        (project / ".gitattributes").write_bytes(old)
    assert [init("--requirement=x")[0] for _ in range(2)] == [0, 0]
    assert (project / ".gitattributes").read_bytes() == new


def test_a_wheel_that_the_workflows_name_is_written(init, project):
    init()
    [wheel] = (step["env"]["REQUIREMENT"] for step in steps("record") if "pip" in str(step))
    names = ZipFile(project / wheel).namelist()
    assert {"conformance/cli/init.py", "conformance/schemas/routes.schema.json"} < set(names)
    assert not [name for name in names if name.endswith(".pyc")]


@pytest.fixture
def run_job(project, tmp_path):
    """Runs a job's shell steps in a project whose own tests could not even start.

    pip, npm and gh only note how they were called. Gives the exit codes, and those notes.
    """
    (project / "conftest.py").write_text("import not_installed\n")
    (project / "pyproject.toml").write_text(
        '[project]\nname = "mine"\n[tool.pytest.ini_options]\naddopts = "--cov=mine"\n'
        'required_plugins = ["pytest-absent"]\nfilterwarnings = ["error::mine.Warning"]\n'
    )
    (tools := tmp_path / "bin").mkdir()
    for name in ("pip", "npm", "gh"):
        (tools / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "$RUNNER_TEMP/calls"\n')
        (tools / name).chmod(0o755)
    path = os.pathsep.join([str(tools), str(Path(sys.executable).parent), os.environ["PATH"]])
    given = {"PATH": path, "RUNNER_TEMP": str(tmp_path), "REQUIREMENT": "x"}

    def run_job(job):
        (calls := tmp_path / "calls").write_text("")
        codes = [
            subprocess.call(
                ["bash", "-ec", step["run"]], env=os.environ | given | step.get("env", {})
            )
            for step in steps(job)
            if "run" in step
        ]
        return codes, calls.read_text()

    return run_job


def git(*args):
    someone = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    return subprocess.check_output(["git", *someone, *args], text=True)


def test_the_workflows_record_open_a_pull_request_and_gate(init, project, run_job, tmp_path):
    remote = str(tmp_path / "remote.git")
    with serving(Provider()) as origin:
        write_routes(project, origin, tool_update="unsupported")
        init("--requirement=x")
        git("init", "-q", "--bare", remote)
        git("init", "-q")
        git("remote", "add", "origin", remote)
        git("add", ".")
        git("commit", "-qm", "Start")
        codes, calls = run_job("record")
    assert (codes, "gh pr create" in calls, "gh workflow" in calls) == ([0, 0, 0], True, False)
    assert "cassettes/gw/" in git("-C", remote, "ls-tree", "-r", "route-recordings")
    assert git("check-attr", "linguist-generated", "cassettes/gw/a.yaml").endswith("true\n")
    assert run_job("gate")[0] == [0, 0]
    assert run_job("adapters") == ([0, 0], "pip install x\n")
    shutil.rmtree(project / "cassettes")
    assert run_job("gate")[0] == [0, 1]


@pytest.mark.parametrize(("driver", "passes"), [("adapter:Adapter", True), ("absent", False)])
def test_an_adapter_that_is_added_later_is_gated(init, project, run_job, driver, passes):
    routes = write_routes(project)
    init("--requirement=x")
    shutil.copy(ROOT / "examples/adapter.py", project)
    routes.write_text(routes.read_text() + f"adapters:\n  mine: {{driver: '{driver}'}}\n")
    codes, calls = run_job("adapters")
    assert (codes[-1] == 0, (project / "adapter-report.html").exists()) == (passes, passes)
    assert "pip install -e .\n" in calls
    assert ("route-conformance[absent]" in calls) == (not passes)


def test_an_agent_gets_the_mcp_extra_and_a_shipped_one_its_program(init, project, run_job):
    routes = write_routes(project, dialect="gemini", tool_update="unsupported")
    init("--requirement=x")
    routes.write_text(routes.read_text() + "adapters:\n  it: {driver: codex}\n")
    codes, calls = run_job("adapters")
    assert "npm install -g @openai/codex@0.177.3\npip install route-conformance[mcp]\n" in calls
    assert codes[-1] == 4  # it does not speak that dialect, so nothing is started


def test_a_route_that_signs_is_recorded_with_the_extra_and_aws_secrets(init, project, run_job):
    secrets = {"AWS_ACCESS_KEY_ID": "AKIAMADEUP", "AWS_SECRET_ACCESS_KEY": "made-up-secret"}
    secrets |= {"AWS_REGION": "eu-west-1"}  # and no session token, which GitHub leaves empty
    workflow = project / ".github/workflows/route-record.yml"
    with serving(Provider()) as origin:
        write_routes(project, origin, dialect="bedrock-converse", tool_update="unsupported")
        init("--requirement=x")
        filled = re.sub(
            r"\${{ secrets.(\w+) }}", lambda m: repr(secrets.get(m[1], "")), workflow.read_text()
        )
        workflow.write_text(filled)
        codes, calls = run_job("record")
    assert (codes[:3], "pip install route-conformance[bedrock]\n" in calls) == ([0, 0, 0], True)
    assert (project / "cassettes/gw").exists()


def test_a_route_with_a_key_gets_no_aws_credentials(init, project):
    init("bedrock-converse", "--requirement=x")
    assert not re.search(r"AWS_ACCESS_KEY_ID|\[bedrock]", str(steps("record")))


ONLY_DECLARED = """\
version: 1
routes:
  messages: {dialect: anthropic-messages, tool_update: addition-only}
  chat: {dialect: openai-chat, tool_update: unsupported}
adapters:
"""


@pytest.mark.release
@pytest.mark.parametrize("subject", ["route", "adapter", "agent"])
def test_every_job_is_green_in_a_new_environment(init, project, tmp_path, subject):
    def run_job(job):
        """With nothing installed but pip, as on a new runner."""
        install_afresh(venv := tmp_path / job, "pip")
        given = {
            "PATH": os.pathsep.join([str(venv / "bin"), os.defpath]),
            "PYTHONPATH": "",
            "RUNNER_TEMP": str(tmp_path),
            "REQUIREMENT": f"./{next(Path('.github').glob('*.whl'))}",
            "PIP_COMPILE": "0",  # it takes longer than the jobs
        }
        for step in (step for step in steps(job) if "run" in step and "gh pr" not in step["run"]):
            subprocess.check_call(["bash", "-ec", step["run"]], env=os.environ | given)

    with serving(Provider()) as origin:
        routes = write_routes(project, origin, tool_update="unsupported")
        if subject == "adapter":
            shutil.copy(ROOT / "examples/adapter.py", project)
            text = (
                ONLY_DECLARED.replace("  chat:", "  # chat:") + "  it: {driver: 'adapter:Adapter'}"
            )
            routes.write_text(text)
        if subject == "agent":
            shutil.copy(ROOT / "tests/agents/sample_agent.py", project)
            agents = (
                f"  {wire}: {{agent: [python, sample_agent.py, {wire}], routes: [{wire}]}}\n"
                for wire in ("chat", "messages")
            )
            routes.write_text(ONLY_DECLARED + "".join(agents))
        init()
        for job in ("record", "gate", "adapters"):
            run_job(job)
    report = project / ("route-report.html" if subject == "route" else "adapter-report.html")
    assert "conforms" in report.read_text()


@pytest.mark.real
def test_the_written_wheel_installs_and_works(init, project, tmp_path):
    init()
    install_afresh(tmp_path / "venv", *project.glob(".github/*.whl"))
    tools, env = tmp_path / "venv/bin", os.environ | {"PYTHONPATH": ""}
    subprocess.check_call([tools / "pytest", "--route=all", "--route-dry-run"], env=env)
