"""The package as users install it, outside the checkout."""

import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager

import pytest
from support import ROOT, free_port, install_afresh, installed

REAL, RELEASE = pytest.mark.real, pytest.mark.release


def call(*command, cwd=None, code=0, **more):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **more)
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, ROOT)
    [path] = folder.glob("*.whl")
    return path


def lowest_versions():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    return [requirement.replace(">=", "==") for requirement in declared]


@contextmanager
def serving_on(port, program):
    with subprocess.Popen([program, "serve", f"--port={port}"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout.readline().startswith(b"Serving")
            yield
        finally:
            server.terminate()


@pytest.mark.parametrize(
    "source",
    [
        pytest.param("wheel", marks=REAL),
        pytest.param("git", marks=RELEASE),
        pytest.param("wheel with the lowest versions", marks=RELEASE),
    ],
)
def test_an_installed_copy_does_the_whole_job(source, wheel, tmp_path):
    pytest_, conformance = (tmp_path / "venv/bin" / name for name in ("pytest", "conformance"))
    pins = lowest_versions() if "lowest" in source else []
    install_afresh(tmp_path / "venv", f"git+{ROOT.as_uri()}" if source == "git" else wheel, *pins)
    assert list(tmp_path.glob("venv/lib/*/site-packages/conformance/py.typed"))

    # The README's "Start from a route", on a port that is free.
    (work := tmp_path / "work").mkdir()
    call(conformance, "init", cwd=work)
    routes, port = work / "routes.yaml", free_port()
    routes.write_text(routes.read_text().replace("8765", str(port)))
    with serving_on(port, conformance):
        call(conformance, "record", cwd=work)
        assert "Saving" in call(conformance, "cache", "local", "--settle=0", "--record", cwd=work)
    output = call(pytest_, "--route=all", "--route-strict", "--route-report=r.html", cwd=work)
    assert "local: conforms" in output
    assert 'class="bar"' in (work / "r.html").read_text()

    old = shutil.copytree(ROOT / "tests/format-1", work / "old")
    assert "violates, all known" in call(pytest_, "--route=gw", cwd=old)
    [log] = (ROOT / "tests/diagnose").glob("**/poisoned/*.zstd")
    assert "tool-change-refused" in call(conformance, "diagnose", log, "--json", code=1)
    (work / "test_mount.py").write_text(MOUNT)
    call(pytest_, "test_mount.py", cwd=work)


MOUNT = """
import httpx

def test_mount(reference_provider):
    reference_provider()
    assert httpx.post("http://127.0.0.1:9/v1/messages", json={}).status_code == 400
"""


@REAL
def test_workflows_pass_actionlint(tmp_path):
    if not shutil.which("micromamba") and not os.environ.get("CI"):
        pytest.skip("actionlint comes from conda-forge, which needs micromamba")
    prefix = installed("conda", "actionlint", "actionlint")
    for preset in ("local", "openai"):
        call(sys.executable, "-m", "conformance", "init", preset, "--folder", tmp_path / preset)
    workflows = [*tmp_path.glob("*/.github/workflows/*"), *ROOT.glob(".github/workflows/*")]
    assert len(workflows) >= 6
    call(prefix / "bin/actionlint", *workflows)
