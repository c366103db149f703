"""Files as each release wrote them. Never regenerate them: a failure is a broken promise."""

import json
import shutil

import jsonschema
import pytest
import yaml
from support import ROOT

import conformance
from conformance.files.validation import schema


@pytest.mark.parametrize("version", [1, 2])
def test_the_recording_replays_to_the_stored_report(version):
    folder = ROOT / f"tests/format-{version}"
    stored = json.loads((folder / "report.json").read_text(encoding="utf-8"))
    jsonschema.validate(stored, schema("report"))
    routes = conformance.load_routes(folder / "routes.yaml")
    for then in stored["routes"]:
        now = conformance.check_route(routes[then["name"]])
        assert (now["verdict"], now["passed"], now["undecided"]) == ("violates", True, [])
        for key in ("kind", "mode", "fault", "scenario", "known"):
            assert [f[key] for f in now["findings"]] == [f[key] for f in then["findings"]]
        assert (now["requests"], now["evidence"]) == (then["requests"], then["evidence"])


def test_format_1_skips_later_checks_and_is_not_voided_by_limits(tmp_path):
    path = shutil.copytree(ROOT / "tests/format-1", tmp_path / "old") / "routes.yaml"
    document = yaml.safe_load(path.read_text())
    document["routes"]["gw"]["limits"]["output_tokens"] = 100
    path.write_text(yaml.safe_dump(document))
    now = conformance.check_route(conformance.load_routes(path)["gw"])
    skipped = {skip["check"] for skip in now["skipped"] if skip["reason"] == "not-recorded"}
    assert (now["passed"], skipped) == (True, {"accept", "deliver", "call"})


def test_the_first_scenario_format_loads():
    scenario = conformance.load_scenario(ROOT / "tests/format-1/scenario.yaml")
    assert conformance.project(scenario, "in-history")
