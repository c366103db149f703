"""Sound agents conform, and each planted fault is found under an id of its own."""

import shlex

import pytest
from agent_support import report_on, sample, short_holds, write_agent  # noqa: F401 (a fixture)
from support import gate, kinds

from conformance.clients.agents import collector
from conformance.clients.agents.mcp_server import Hold
from conformance.core.builtin import TURN
from conformance.core.catalog import GREP, READ
from conformance.core.scenario import Add, Call, Compact, Profile, Scenario
from conformance.runner.gate import Options

CHANGES = ("add-and-remove", "change-and-rename")


@pytest.mark.parametrize(
    ("wire", "traits"),
    [
        ("chat", ["streams", "side-requests"]),
        ("messages", ["retries", "never-exits"]),
        ("responses", ["streams", "stores"]),
    ],
)
def test_a_sound_agent_conforms_in_every_scenario(wire, traits):
    report = report_on(sample(*traits, wire=wire), wire=wire)
    assert (report.findings, report.undecided, report.skipped) == ((), (), {})
    assert len(report.results) == 6 and report.changes == (0, 15)


@pytest.mark.parametrize(
    ("wire", "traits"),
    [("chat", ["lazy"]), ("messages", ["streams"]), ("responses", ["side-requests"])],
)
def test_each_dialect_works_streamed_and_not(wire, traits):
    report = report_on(sample(*traits, wire=wire), "change-and-rename", wire=wire)
    assert report.passed and report.requests == 6


def test_an_agent_that_speaks_only_the_newest_mcp_conforms():
    report = report_on(sample("subscribes"), "add-and-remove")
    assert report.passed and report.changes == (0, 4)
    assert [skip.detail for skip in report.skipped] == ["the agent takes no MCP before 2026-07-28"]


def test_a_fault_with_older_servers_alone_is_found():
    report = report_on(sample("subscribes", "falls-back", "deaf-to-older"), "add-and-remove")
    assert [result.passed for result in report.results] == [True, False]
    assert kinds(report) == ["wrong-tools"]


# A trait, where it shows, and the start of each finding's kind and summary.
FAULTS = {
    "deaf": (CHANGES, ["wrong-tools: the agent keeps its first list"]),
    "late": (CHANGES[:1], ["wrong-tools: the agent shows each change one request late"]),
    "ignores-added": (CHANGES[:1], ["wrong-tools: the model cannot call quote_postage, which was"]),
    "keeps-removed": (CHANGES[:1], ["wrong-tools: the model can still call quote_postage, which"]),
    "keeps-description": (CHANGES[1:], ["wrong-tools: the model gets an earlier definition of w"]),
    "keeps-inputSchema": (CHANGES[1:], ["wrong-tools: the model gets an earlier definition of t"]),
    "misses-renames": (
        CHANGES[1:],
        [
            "wrong-tools: the model can still call track_parcel, which was removed; tools came",
            "wrong-tools: the model cannot call locate_parcel, which was added; tools came",
        ],
    ),
    "first-page-only": (
        ["paged-list"],
        [
            "wrong-tools: the model cannot call depot_08, which was listed from the start; beyond",
            "wrong-tools: the model cannot call track_parcel, which was added; beyond",
        ],
    ),
    "empties-its-list": (CHANGES[1:], ["wrong-tools: after a call, the model can call none"]),
    "cuts-descriptions": (["profile-switch"], ["altered: quote_postage has its description cut"]),
    "drops-enums": (["profile-switch"], ["altered: sample_set_state(state) allows other values"]),
    "prefixes": (["long-name"], ["invalid: tools.2: the name must match"]),
    "loses-calls": (["long-name"], ["invalid: messages.1: this result answers no call"]),
    "deltas": (["paged-list"], ["overreach: the request adds or defers a tool"]),
    "calls-another-tool": (["long-name"], ["garbled: a call of mcp__workspace__list"]),
    "loses-arguments": (["long-name"], ["garbled: a call of mcp__workspace__list"]),
    "reorders": (
        ["long-name"],
        ["prefix-broken: the tools did not change, but the tool list is out"],
    ),
}


def test_each_fault_is_found_under_an_id_of_its_own():
    ids = []
    for trait, (scenarios, expected) in FAULTS.items():
        report = report_on(sample(trait), *scenarios, older=False)
        found = sorted(f"{finding.kind}: {finding.summary}" for finding in report.findings)
        assert len(found) == len(expected) and all(map(str.startswith, found, expected)), found
        assert not report.undecided, trait
        ids += [finding.fault for finding in report.findings]
    assert len(set(ids)) == len(ids)


def test_a_finding_says_what_was_sent_and_when():
    [finding] = report_on(sample("deaf", "streams"), "add-and-remove", older=False).findings
    assert dict(finding.details)["sent"] == '["advance", "track_parcel", "weigh_parcel"]'
    assert list(map(str, finding.scenario.steps)) == ["turn", "add quote_postage", "call advance"]
    assert finding.scenario.stream
    assert dict(finding.details)["MCP"] == "2025-06-18; the agent had not fetched the current list"


def test_a_finding_runs_again_by_its_own_command_and_shows_no_mark_or_curl(tmp_path):
    write_agent(tmp_path, "keeps-description")
    (tmp_path / "routes.yaml").rename(tmp_path / "my routes.yaml")
    options = ("--route=all", "--route-adapter=all", "--route-file=my routes.yaml")
    done, report = gate(tmp_path, *options, "-k", "change-and-rename")
    [finding] = report["findings"]
    assert finding["details"]["sent"] == '"Say what a parcel weighs."'
    assert "curl" not in done.stdout and not finding.get("curl")
    _, again = gate(tmp_path, *shlex.split(finding["details"]["run again"])[1:])
    assert [each["fault"] for each in again["findings"]] == [finding["fault"]]
    assert "[probe:weigh_parcel]" in (tmp_path / "requests/chat.mine.jsonl").read_text()


@pytest.mark.parametrize(
    ("wire", "trait", "scenarios"),
    [("chat", "dispatches", ()), ("messages", "searches", ("paged-list",))],
)
def test_tools_behind_a_search_are_found_also_beyond_its_first_results(wire, trait, scenarios):
    # The sample agent leaves its history as it is, so it would refer to a tool that is removed.
    report = report_on(sample(trait, wire=wire), *scenarios, wire=wire)
    rules = [finding.rule for finding in report.findings]
    assert (rules, report.undecided) == (["unknown-reference"] * (trait == "searches"), ())
    assert report.changes[0] == 0 < report.changes[1]
    assert any("search tool" in note for note in report.notes)


@pytest.mark.parametrize("fault", ["deaf", "keeps-removed", "keeps-inputSchema", "drops-enums"])
def test_a_fault_behind_a_search_has_the_id_that_it_has_in_the_open(fault):
    scenario = FAULTS[fault][0][0]
    plain, hidden = (
        report_on(sample(fault, *more), scenario, older=False) for more in ([], ["dispatches"])
    )
    assert [each.fault for each in hidden.findings] == [each.fault for each in plain.findings] != []


def test_a_search_that_finds_nothing_is_undecided():
    [undecided] = report_on(sample("dispatches", "finds-nothing"), "long-name").undecided
    assert "even after a search" in undecided.detail


def test_an_agent_may_add_an_argument_of_its_own_unless_it_demands_it():
    assert report_on(sample("adds-an-argument"), "long-name").passed
    assert kinds(report_on(sample("demands-an-argument"), "long-name")) == ["altered"]


def test_an_agent_that_is_in_time_only_because_we_wait_is_called_late(monkeypatch):
    def notes(*traits):
        report = report_on(sample(*traits), "add-and-remove", older=False)
        assert report.passed
        return [note.partition(":")[0] for note in report.notes]

    assert notes() == notes("lazy") == []
    monkeypatch.setattr(collector, "BRISK", Hold(to_fetch=0.7, to_apply=0))
    assert notes("racy") == ["The agent is late by 2 requests"]


def test_a_change_that_is_late_only_once_is_a_race(tmp_path):
    starts = tmp_path / "starts"
    report = report_on(sample("late-at-first", env={"STARTS": str(starts)}), "change-and-rename")
    assert report.passed and starts.read_text() == "start\n" * 2


def test_deltas_are_counted_and_can_be_required():
    def run(*traits):
        agent = sample(*traits, require_deltas=True)
        return report_on(agent, "paged-list", mode="addition-only")

    sound = run("deltas")
    assert sound.passed and sound.changes == (1, 2)
    assert kinds(run()) == ["resent"]


def test_the_routes_own_tools_and_scenarios_are_played():
    steps = (TURN, Add(GREP), Call("read"), Compact(), TURN, Profile((GREP,)), TURN)
    fields = {"scenarios": (Scenario((READ,), steps, "mine"),), "tools": {"t.json": (GREP,)}}
    report = report_on(sample("keeps-removed"), "mine", "own-tools-1", **fields)
    assert [[f.tool for f in result.findings] for result in report.results] == [["grep"], [None]]


def test_generated_scenarios_are_played_on_request():
    report = report_on(sample("streams"), "generated", options=Options(examples=3, seed=1))
    assert report.passed and len(report.results) == 3 and report.changes[1]
