"""Recordings that each release made of each kind of fault, with what it reported of them.

Never make them again: a failure here is a broken promise. See record_with_release.py.
"""

import json
import tarfile

import pytest
import yaml
from support import ROOT, snapshot

import conformance
from conformance.runner import measurement
from conformance.runner.replay import Replay

BOTH = """sound several sometimes-refused sometimes-dropped unrecoverable up-front stale hoisted
    removals-dropped no-usage traced-reordered traced-dropped"""
NAMES = {
    "format-1": f"{BOTH} sound-messages sound-responses limited tools-dropped".split(),
    "format-2": f"{BOTH} altered garbled thinking-bound own-tool traced-altered".split(),
}
# It passed on calls alone, with no schema feature proven.
NO_LONGER_PROVEN = {"format-2/no-usage"}


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    root = tmp_path_factory.mktemp("released")
    for version, names in NAMES.items():
        with tarfile.open(ROOT / "tests" / version / "routes.tar.xz") as archive:
            archive.extractall(root / version, filter="data")
        assert {each.name for each in (root / version).iterdir()} == set(names)
    return root


def findings(report):
    keys = ("fault", "kind", "check", "intermittent", "declare")
    return sorted(([each.get(key) for key in keys] for each in report["findings"]), key=str)


def replayed(path):
    return conformance.check_route(conformance.load_routes(path)["gw"])


@pytest.mark.parametrize("name", [f"{v}/{name}" for v, names in NAMES.items() for name in names])
def test_it_has_the_same_findings_and_the_printed_waivers_pass(unpacked, name):
    folder = unpacked / name
    then, path = json.loads((folder / "then.json").read_bytes()), folder / "routes.yaml"
    before, now = snapshot(folder), replayed(path)
    assert snapshot(folder) == before
    assert findings(now) == findings(then["report"])
    verdict = then["report"]["verdict"], then["report"]["passed"]
    assert (now["verdict"], now["passed"]) == (
        ("inconclusive", False) if name in NO_LONGER_PROVEN else verdict
    )
    if then["waivers"]:
        document = yaml.safe_load(path.read_bytes())
        entries = [
            each for line in then["waivers"] for each in yaml.safe_load(line)["known_failures"]
        ]
        document["routes"]["gw"]["known_failures"] = entries
        path.write_text(yaml.safe_dump(document))
        waived = replayed(path)
        assert all(finding.get("known") for finding in waived["findings"])
        assert waived["passed"] == (
            name != "format-1/tools-dropped"
        )  # it let no `deliver` probe run


def test_a_shortfall_that_the_first_release_could_not_explain_is_no_finding(unpacked):
    route = conformance.load_routes(unpacked / "format-1/sometimes-dropped/routes.yaml")["gw"]
    doubted = [result for result in Replay(route).report.results if result.undecided]
    assert doubted and not any(result.findings for result in doubted)


@pytest.mark.parametrize("version", NAMES)
def test_a_cache_measurement_opens_whole(unpacked, version):
    route = conformance.load_routes(unpacked / version / "sound/routes.yaml")["gw"]
    saving = measurement.replay(route)
    assert [(arm.name, len(arm.samples)) for arm in saving.arms] == [("delta", 3), ("resend", 3)]
    assert all(sample.seconds > 0 for arm in saving.arms for sample in arm.samples)
    assert saving.doubt is None
