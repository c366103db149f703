"""Routes that the first release records now get the report that it gives them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import conformance
from conformance.files.documents import load
from conformance.recordings import format1

pytestmark = pytest.mark.release

HERE = Path(__file__).parent
RELEASE = "445d1a8"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """The folder of the recordings, and that release's report of each."""
    release, folder = map(tmp_path_factory.mktemp, ("release", "recordings"))
    export = ["git", "archive", RELEASE, "conformance", "tests/support.py"]
    archive = subprocess.run(export, cwd=HERE.parent.parent, stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=release, check=True)
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [release, release / "tests"]))}
    command = [sys.executable, HERE / "first_release.py", folder]
    return folder, json.loads(subprocess.check_output(command, cwd=release, env=env))


def outcome(report):
    keys = ("fault", "kind", "check", "known")
    findings = sorted(([each.get(key) for key in keys] for each in report["findings"]), key=str)
    causes = sorted(each["cause"] for each in report["undecided"])
    return report["verdict"], report["passed"], findings, causes


def test_each_recording_replays_as_it_did(recorded):
    folder, reports = recorded
    verdicts = {each["verdict"] for each in reports.values()}
    assert verdicts == {"conforms", "violates", "inconclusive"}
    routes = {n: conformance.load_routes(folder / n / "routes.yaml")["gw"] for n in reports}
    now = {name: outcome(conformance.check_route(route)) for name, route in routes.items()}
    assert now == {name: outcome(report) for name, report in reports.items()}


def test_a_cache_measurement_opens_whole(recorded):
    route = conformance.load_routes(recorded[0] / "sound-chat" / "routes.yaml")["gw"]
    folder = route.cassettes / "cache"
    manifest = load(folder / "manifest.yaml")
    timed = format1.timed_exchanges(folder, manifest, route.dialect)
    assert [role for role, *_ in timed] == ["control", "subject"] * 6
    assert all(seconds > 0 for *_, seconds in timed)
    recording = format1.read(folder, manifest, route)
    assert [recording.result(probe).passed for probe in recording.probes] == [True] * 6
