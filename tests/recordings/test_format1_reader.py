"""The reader of format 1 judges the stored exchanges, and gives what the first release gave."""

import json
import re
import shutil
from pathlib import Path

import pytest

import conformance
from conformance.core.causes import Cause, Undecidable
from conformance.files.documents import dump, load
from conformance.recordings import format1

FOLDER = Path(__file__).parent.parent / "format-1"
ROUTE = conformance.load_routes(FOLDER / "routes.yaml")["gw"]
MANIFEST = load(ROUTE.cassettes / "manifest.yaml")
ADD_ONE = "deliver/in-history/add-one"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ROUTE.cassettes, tmp_path / "gw")


def result_of(folder, probe_id):
    recording = format1.read(folder, MANIFEST, ROUTE)
    [probe] = [probe for probe in recording.probes if probe.id == probe_id]
    return recording.result(probe)


def edit(folder, probe_id, change):
    """Applies `change` to the list of a cassette's exchanges."""
    path = folder / MANIFEST["probes"][probe_id]
    cassette = load(path)
    change(cassette["interactions"])
    path.write_text(dump(cassette), encoding="utf-8")


def same_count(source, target):
    def change(exchanges):
        exchanges[target]["response"]["body"] = dict(exchanges[source]["response"]["body"])

    return change


def test_it_gives_the_findings_and_requests_of_the_stored_report():
    [then] = json.loads((FOLDER / "report.json").read_text(encoding="utf-8"))["routes"]
    recording = format1.read(ROUTE.cassettes, MANIFEST, ROUTE)
    results = [recording.result(probe) for probe in recording.probes]
    findings = [finding for result in results for finding in result.findings]
    assert {(f.kind, f.mode, f.fault) for f in findings} == {
        (f["kind"], f["mode"], f["fault"]) for f in then["findings"]
    }
    assert {finding.fallback for finding in findings} == {"addition-only"}
    assert not any(result.undecided for result in results)
    assert {skip.reason for result in results for skip in result.skips} == {"over-limit"}
    assert len({each for result in results for each in result.exchanges}) == then["requests"]
    assert recording.recorded_at.strftime("%FT%TZ") == then["evidence"]["recorded_at"]


def test_a_count_that_no_longer_rises_is_a_finding(folder):
    calibration = "deliver.calibrate/unsupported/one-tool"
    assert result_of(folder, calibration).passed
    edit(folder, calibration, same_count(3, 4))  # a new tool, and the same with padding
    [finding] = result_of(folder, calibration).findings
    assert (finding.kind, finding.signature) == ("dropped", "listed")
    assert "unprovable" in [skip.reason for skip in result_of(folder, ADD_ONE).skips]


@pytest.mark.parametrize(
    ("probe_id", "change", "cause"),
    [
        (ADD_ONE, same_count(0, 1), "no-recording"),  # what would confirm it was never asked
        (ADD_ONE, list.pop, "no-recording"),
        (ADD_ONE, list.clear, "no-recording"),
        ("accept/in-history/add-one", list.pop, "no-recording"),
        ("accept/in-history/remove-one", list.pop, "no-recording"),
        (ADD_ONE, lambda each: each[0]["response"]["status"].update(code=503), "damaged"),
        (ADD_ONE, lambda each: each[0]["response"]["body"].update(string='{"id'), "damaged"),
        (ADD_ONE, lambda each: each[0].pop("response"), "damaged"),
    ],
)
def test_an_edited_cassette_is_undecided(folder, probe_id, change, cause):
    edit(folder, probe_id, change)
    result = result_of(folder, probe_id)
    assert (result.findings, result.undecided.cause) == ((), cause)
    assert MANIFEST["probes"][probe_id] in result.undecided.detail


def test_a_missing_baseline_leaves_what_needs_it_undecided(folder):
    (folder / MANIFEST["probes"]["baseline/unsupported/no-change"]).unlink()
    assert result_of(folder, ADD_ONE).undecided.cause == "no-recording"
    assert not result_of(folder, f"{ADD_ONE}-streamed").undecided


@pytest.mark.parametrize(
    "change",
    [{"probes": {ADD_ONE: None}}, {"recorded_at": "yesterday"}, {"route": []}, {"version": 3}],
)
def test_an_edited_manifest_is_damaged(change):
    with pytest.raises(Undecidable, match=re.escape("manifest.yaml")) as raised:
        format1.read(ROUTE.cassettes, MANIFEST | change, ROUTE)
    assert raised.value.cause is Cause.DAMAGED
