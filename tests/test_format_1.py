"""Files as the first release wrote them. Never regenerate them: a failure is a broken promise."""

import hashlib
import json

import jsonschema
import pytest
from conformance.runner.runner import Runner
from support import CARRIED, ROOT, route_at

import conformance
from conformance.checks.methods import probes_for
from conformance.exchange.client import Client
from conformance.files.validation import schema
from conformance.provider.reference import Provider
from conformance.runner.connection import untraced

FOLDER = ROOT / "tests/format-1"
GOLDEN = json.loads((FOLDER / "requests.json").read_text(encoding="utf-8"))
RELEASED = (
    "baseline",
    "accept",
    "deliver.calibrate",
    "deliver.estimate",
    "deliver",
    "deliver.position",
)


def test_the_recording_replays_to_the_stored_report():
    stored = json.loads((FOLDER / "report.json").read_text(encoding="utf-8"))
    jsonschema.validate(stored, schema("report"))
    [then] = stored["routes"]
    now = conformance.check_route(conformance.load_routes(FOLDER / "routes.yaml")["gw"])
    assert (now["verdict"], now["passed"], now["undecided"]) == ("violates", True, [])
    for key in ("kind", "mode", "fault", "scenario", "known"):
        assert [f[key] for f in now["findings"]] == [f[key] for f in then["findings"]]
    assert (now["requests"], now["evidence"]) == (then["requests"], then["evidence"])


def requests_of(wire, mode):
    """The scenario's last request, and a digest of all that the released checks ask."""
    scenario, route = conformance.load_scenario(FOLDER / "scenario.yaml"), route_at("", mode, wire)
    client = Client(route, untraced(provider := Provider(capture=True)))
    client.salt = "salt"
    probes = [probe for probe in probes_for(route, [scenario]) if probe.method in RELEASED]
    runner = Runner(route, probes, lambda _: client)
    assert all(runner.result(probe).passed for probe in probes)
    *_, (_, last) = runner.tapes[f"accept/{mode}/{scenario.name}"].asked.values()
    keys = "".join(sorted(each.request.key for each in provider.received))
    return {"last": last.request.text, "all": hashlib.sha256(keys.encode()).hexdigest()}


@pytest.mark.parametrize(("wire", "mode"), CARRIED)
def test_request_bytes_are_pinned(wire, mode):
    assert requests_of(wire, mode) == GOLDEN[f"{wire}/{mode}"]
