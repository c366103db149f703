"""The gate on the real DeepSeek Harness and the real pydantic-ai."""

import json

import pytest
from adapter_support import gate_report, route_for, steps
from support import ROOT, kinds, run

from conformance.dialects import MESSAGES
from conformance.provider.recipe import Recipe
from conformance.routes.loading import load_route_file

pytestmark = pytest.mark.real

FLASH = load_route_file(ROOT / "routes.yaml").routes["deepseek-flash"]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    return tmp_path_factory.mktemp("requests")


@pytest.fixture(scope="module")
def harness(saved):
    return gate_report("deepseek-harness", FLASH, examples=3, save_requests=saved)


def test_audit_names_the_same_faults_in_the_harnesss_saved_requests(harness, saved):
    found = json.loads(run("conformance", "audit", ".", "--json", cwd=saved).stdout)["findings"]
    named = {(each["kind"], each["rule"]) for each in found}
    assert named == {(each.kind, each.rule) for each in harness.findings}


def test_the_harness_has_two_faults(harness):
    assert (kinds(harness), harness.undecided, harness.skipped) == (["invalid", "poisoned"], (), {})


def test_renaming_the_only_tool_defers_every_tool_which_deepseek_refuses(harness):
    [result] = [r for r in harness.results if r.probe.scenario.name == "rename-only-tool"]
    [finding] = result.findings
    assert (finding.kind, finding.rule) == ("invalid", "all-deferred")
    assert [(t["name"], t["defer_loading"]) for t in finding.request.body["tools"]] == [
        ("view", True)
    ]
    failure = MESSAGES.reply(Recipe()(finding.request)).failure
    assert failure.status == 400
    assert "defer" in failure.message


def test_one_refused_addition_poisons_the_harness(harness):
    [finding] = [finding for finding in harness.findings if finding.kind == "poisoned"]
    assert steps(finding) == ["turn", "add grep", "turn"]
    assert dict(finding.recovery) == {
        "sending again": "still refused",
        "resume": "still refused",
        "compaction": "recovers",
        "sending again, then compaction": "still refused (the compaction failed)",
        "compaction, then resume": "still refused",
        "switching route": "recovers",
        "a new conversation": "recovers",
    }


def test_deepseeks_converter_takes_the_harnesss_other_requests():
    only = ["add-one", "call-added-tool", "remove-one", "prompt-change", "rename-only-tool"]
    report = gate_report("deepseek-harness", FLASH, only, live=True, stand_in=True)
    [finding] = report.findings
    assert (finding.rule, report.undecided) == ("all-deferred", ())
    assert finding.summary.endswith("the route refuses it")


def test_the_harness_driver_says_which_dialect_it_needs():
    [undecided] = gate_report("deepseek-harness", route_for(wire="chat"), ["add-one"]).undecided
    assert "speaks only anthropic-messages" in undecided.detail


@pytest.mark.parametrize(
    ("wire", "carrier"), [("messages", "tool_addition"), ("responses", "additional_tools")]
)
def test_pydantic_ai_replays_a_stored_delta_that_is_refused(wire, carrier):
    report = gate_report("pydantic-ai", route_for(wire=wire), lambda name: name != "long-history")
    [finding] = report.findings
    assert (finding.kind, report.undecided) == ("poisoned", ())
    assert steps(finding) == ["turn", "add grep", "call read", "turn"]
    assert f'"{carrier}"' in finding.request.text


@pytest.mark.parametrize(("wire", "mode"), [("messages", "unsupported"), ("chat", "addition-only")])
def test_pydantic_ai_passes_where_it_sends_no_delta(wire, mode):
    report = gate_report("pydantic-ai", route_for(mode, wire), lambda name: name.startswith("re"))
    assert (report.passed, report.changes[0]) == (True, 0)


@pytest.mark.release
@pytest.mark.parametrize("wire", ["gemini", "interactions", "converse"])
def test_pydantic_ai_passes_in_googles_and_bedrocks_dialects(wire):
    route = route_for("unsupported", wire)
    report = gate_report("pydantic-ai", route, lambda name: name.startswith(("re", "call")))
    assert (report.findings, report.undecided) == ((), ())
    assert any(result.passed for result in report.results)
