"""`audit` on an agent's saved requests says what its gate said."""

import json

import pytest
from agent_support import assert_audit_agrees, report_on, sample, short_holds  # noqa: F401
from support import run

from conformance.clients.agents import collector
from conformance.runner.gate import Options


def saved(folder, agent, scenario, wire="chat"):
    report = report_on(
        agent, scenario, older=False, wire=wire, options=Options(save_requests=folder)
    )
    return [{"kind": each.kind, "summary": each.summary} for each in report.findings]


def audited(folder):
    return json.loads(run("conformance", "audit", "gw.sample.jsonl", "--json", cwd=folder).stdout)


@pytest.mark.parametrize(
    ("trait", "scenario"),
    [
        ("deaf", "add-and-remove"),
        ("late", "add-and-remove"),
        ("keeps-description", "change-and-rename"),
        ("empties-its-list", "change-and-rename"),
        ("drops-enums", "profile-switch"),
        ("loses-arguments", "long-name"),
        ("prefixes", "long-name"),
        ("reorders", "long-name"),
    ],
)
def test_audit_names_the_fault_that_the_gate_names(tmp_path, trait, scenario):
    findings = saved(tmp_path, sample(trait, "side-requests"), scenario)
    assert findings
    assert_audit_agrees(audited(tmp_path), findings)


def test_a_sound_agent_has_no_finding_with_history_on_the_server(tmp_path):
    agent = sample("stores", wire="responses")
    assert saved(tmp_path, agent, "add-and-remove", "responses") == []
    assert audited(tmp_path)["findings"] == []


def test_a_play_that_may_have_been_a_race_is_not_judged(tmp_path, monkeypatch):
    monkeypatch.setattr(collector, "may_be_a_race", lambda _: True)
    saved(tmp_path, sample("deaf"), "add-and-remove")
    assert [each["conversation"] for each in audited(tmp_path)["findings"]] == [2]


@pytest.mark.parametrize("damage", [None, 7, {"calls": 5}, {"tools": [{}]}, {"whole_body": 1}])
def test_a_damaged_line_gives_no_false_finding(tmp_path, damage):
    saved(tmp_path, sample(), "change-and-rename")
    path = tmp_path / "gw.sample.jsonl"
    lines = list(map(json.loads, path.read_text().splitlines()))
    lines[1]["mcp"] = lines[1]["mcp"] | damage if isinstance(damage, dict) else damage
    path.write_text("\n".join(map(json.dumps, lines)))
    assert audited(tmp_path)["findings"] == []
