"""What the gate makes of an adapter's faults, of its settings, and of a driver that idles."""

import json
from dataclasses import replace

import jsonschema
import pytest
from adapter_support import judged, route_for, steps
from planted_bugs import BUGS, blocks, defining, editing, overriding, setting, without
from sound_adapter import Sound
from support import kinds

from conformance.core.catalog import GREP, READ
from conformance.core.causes import Cause
from conformance.core.errors import UsageError
from conformance.core.scenario import Add, Call, Scenario, Turn
from conformance.core.tools import Tool
from conformance.dialects.wire import Request
from conformance.routes.route import KnownFailure, Limits

FEW = ("add-one", "add-after-failure", "remove-one", "change-schema", "refused-addition")
ADD = ["turn", "add grep", "turn"]
NeverFallsBack = BUGS["never falls back"].driver
NoBeta = overriding(request=lambda self: replace(Sound.request(self), headers={}))


@pytest.mark.parametrize("wire", ["messages", "inline", "responses", "chat"])
def test_an_adapter_without_a_fallback_is_poisoned_in_every_dialect(wire):
    [finding] = judged(NeverFallsBack(), route_for(wire=wire), ["refused-addition"]).findings
    assert finding.kind == "poisoned"
    assert "staged by the adapter gate" in finding.failure.message


def test_poisoned_has_a_table_of_ways_out():
    [finding] = judged(NeverFallsBack(), only=["add-one", "refused-later"]).findings
    assert (finding.kind, steps(finding)) == ("poisoned", ADD)
    assert dict(finding.recovery) == {
        "sending again": "still refused",
        "resume": "still refused",
        "compaction": "still refused (the compaction failed)",
        "sending again, then compaction": "still refused (the compaction failed)",
        "compaction, then resume": "still refused (the compaction failed)",
        "switching route": "recovers",
        "a new conversation": "recovers",
    }


def test_an_adapter_that_sends_no_delta_passes_and_is_noticed():
    report = judged(Sound(tool_update="unsupported"), only=FEW)
    assert report.passed
    assert report.changes == (0, 4)


@pytest.mark.parametrize(
    ("wire", "declared", "used", "changes"),
    [
        ("messages", "unsupported", "unsupported", []),
        ("messages", "addition-only", "unsupported", ["an addition"]),
        ("messages", "in-history", "addition-only", ["a removal"]),
        ("inline", "in-history", "unsupported", ["a redefinition", "a removal", "an addition"]),
    ],
)
def test_require_deltas_fails_a_list_where_a_delta_would_do(wire, declared, used, changes):
    route, only = route_for(declared, wire), FEW.__contains__
    findings = judged(Sound(tool_update=used), route, only, {"require_deltas": True}).findings
    assert sorted((finding.kind, finding.summary) for finding in findings) == [
        ("resent", f"the list is resent for {change}; a delta would do") for change in changes
    ]


def test_a_broken_rule_is_invalid_even_if_a_retry_hides_it_and_is_nothing_else():
    [finding] = judged(NoBeta(), only=FEW).findings
    assert (finding.kind, finding.rule, steps(finding)) == ("invalid", "missing-beta", ADD)
    assert finding.failure.status == 400


@pytest.mark.parametrize(
    ("believes", "route", "scenario", "words"),
    [
        ({"tool_update": "addition-only"}, route_for("unsupported"), "add-one", "unsupported"),
        ({"tool_update": "addition-only"}, route_for(), "mode-switch", "unsupported does not"),
        ({"tool_update": "in-history"}, route_for(), "remove-one", "removes"),
        ({"tool_update": "in-history"}, route_for(wire="responses"), "add-one", "updates"),
        ({"inline_tools": True}, route_for(), "add-one", "inline_tools"),
    ],
)
def test_overreach(believes, route, scenario, words):
    [finding] = judged(Sound(**believes), route, [scenario]).findings
    assert finding.kind == "overreach"
    assert words in finding.summary


@pytest.mark.parametrize("path", ["/v1/chat/completions", "/v1/messages/v1/messages"])
def test_a_request_to_another_path_is_invalid(path):
    driver = overriding(request=lambda self: replace(Sound.request(self), path=path))
    [finding] = judged(driver(), only=FEW).findings
    assert (finding.kind, steps(finding)) == ("invalid", ["turn"])
    assert path in finding.summary


def one_request(self, text, setup, _):
    self.say(text), self.update(setup), self.ask()


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        (lambda *_: None, "no request to /v1/messages"),
        (lambda self, *_: self.send(Request("/chat", {}, "")), "only one to /chat"),
        (one_request, "with the result of a tool call"),
        (lambda *_: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_an_adapter_that_does_not_send_what_it_should_never_passes(turn, words):
    report = judged(overriding(turn=turn)(), only=["no-change"])
    [undecided] = report.undecided
    assert (report.verdict, undecided.cause) == ("inconclusive", Cause.DRIVER)
    assert words in undecided.detail


@pytest.mark.parametrize("method", ["resume", "compact"])
def test_an_adapter_that_throws_is_a_finding_that_can_be_waived(method):
    driver, only = overriding(**{method: lambda _: {}["gone"]}), ["compaction", "add-one"]
    report = judged(driver(), only=only)
    [finding] = report.findings
    assert (finding.kind, len(steps(finding)), report.undecided) == ("crashed", 2, ())
    assert method in steps(finding)
    entry = KnownFailure("Being fixed.", {"fault": finding.fault})
    assert judged(driver(), None, only, {"known_failures": (entry,)}).passed


def test_waiving_the_fault_that_ends_every_conversation_does_not_pass():
    entry = KnownFailure("Being fixed.", {"kind": "invalid"})
    driver = editing(lambda body, _: body.pop("max_tokens"))
    report = judged(driver(), settings={"known_failures": (entry,)})
    assert not report.passed
    assert [undecided.cause for undecided in report.undecided] == [Cause.NOT_RUN]


def test_a_waiver_for_a_mild_fault_does_not_cover_a_worse_one():
    mild, worse = BUGS["adds only the first of a batch"], BUGS["drops every addition"]
    only = [mild.scenario, worse.scenario]
    [finding] = judged(mild.driver(), only=only).findings
    settings = {"known_failures": (KnownFailure("Being fixed.", {"fault": finding.fault}),)}
    assert judged(mild.driver(), None, only, settings).passed
    assert not judged(worse.driver(), None, only, settings).passed


def test_an_entry_for_a_whole_kind_covers_only_one_fault():
    both = defining(without("enum", "description"))  # release 0.1 did not take these for one
    settings = {"known_failures": (KnownFailure("Being fixed.", {"kind": "altered"}),)}
    report = judged(both(), None, ["detailed-tools-listed"], settings)
    assert (kinds(report), report.passed) == (["altered", "altered"], False)


def test_a_fault_in_the_first_request_does_not_hide_later_ones():
    both = type("Both", (BUGS["drops enums"].driver, BUGS["drops every addition"].driver), {})
    assert kinds(judged(both(), only=["detailed-tools-listed", "detailed-tools-added"])) == [
        "altered",
        "wrong-tools",
    ]


def test_known_failures_are_the_adapters_own():
    entry = KnownFailure("Being fixed.", {"kind": "invalid", "rule": "missing-beta"})
    assert judged(NoBeta(), None, FEW, {"known_failures": (entry,)}).passed
    assert not judged(NoBeta(), route_for(known_failures=(entry,)), FEW).passed


def test_a_run_that_is_all_skipped_never_passes():
    route = route_for(limits=Limits(tools=20))
    report = judged(overriding(steps=())(), route, ["compaction", "no-change", "profile-70-tools"])
    assert sorted(skip.reason for skip in report.skipped) == [
        "over-limit",
        "unsupported-step",
        "unsupported-step",
    ]
    assert report.verdict == "inconclusive"


def test_a_declined_compaction_is_shown():
    [skip] = judged(overriding(compact=lambda _: False)(), only=["compaction"]).skipped
    assert "declined to compact" in skip.detail


def test_without_echo_a_result_must_stay_as_it_was_first_sent():
    def no_echo(driver):
        return type("NoEcho", (driver,), {"steps": ("call",)})()

    assert judged(no_echo(editing(setting("tool_result", content="done"))), only=FEW).passed
    report = judged(no_echo(BUGS["clears old results"].driver), only=["many-calls"])
    assert kinds(report) == ["wrong-history"]


def test_a_tool_call_has_arguments_that_fit_its_schema():
    bodies = []
    assert judged(editing(lambda body, _: bodies.append(body))(), only=["no-change"]).passed
    [call] = blocks(bodies[1], "tool_use")
    jsonschema.validate(call["input"], READ.input_schema)


@pytest.mark.parametrize(("origin", "causes"), [("http://127.0.0.1", [Cause.STAND_IN]), ("", [])])
def test_a_strict_gate_needs_the_endpoint_if_the_route_has_one(origin, causes):
    report = judged(Sound(), route_for(origin=origin), strict=True)
    assert [undecided.cause for undecided in report.undecided] == causes
    assert report.evidence.stand_in == "reference"
    assert str(report.evidence).endswith("the route itself was not asked")


NODE = {
    "type": "object",
    "properties": {"next": {"$ref": "#/$defs/Node"}, "n": {"type": "integer"}},
}
TREE = Tool("walk_tree", "Walk a tree.", {**NODE, "required": ["n"], "$defs": {"Node": NODE}})
DOTTED = Tool("crm.find", "Find a customer.")


def own(name):
    return name.startswith(("own-tools", "mine"))


def test_the_routes_own_tools_and_scenarios_are_played_and_may_be_recursive():
    mine = Scenario((READ,), (Turn(), Add(TREE), Turn(), Call(TREE.name)), "mine")
    route = route_for(tools={"crm": (GREP, READ, TREE)}, scenarios=(mine,))
    report = judged(Sound(), route, own)
    assert (report.passed, len(report.results)) == (True, 3)
    [finding] = judged(BUGS["drops $defs"].driver(), route, own).findings
    assert (finding.kind, finding.rule) == ("altered", "ref")


def test_a_scenario_may_have_the_name_of_a_built_in_one():
    route = route_for(scenarios=(Scenario((TREE,), (Turn(),), "add-one"),))
    assert len(judged(Sound(), route, lambda name: name.startswith("add-one")).results) == 3


def test_a_users_tool_that_no_route_takes_is_named_unless_the_adapter_renames_it():
    route = route_for(tools={"crm": (GREP, DOTTED)})
    [finding] = judged(Sound(), route, lambda name: own(name) and "listed" in name).findings
    assert (finding.rule, finding.tool) == ("tool-name", "crm.find")
    renaming = defining(lambda tool: tool.update(name=tool["name"].replace(".", "_")))
    assert judged(renaming(tool_update="unsupported"), route, own).passed


def test_every_request_is_saved_and_no_key_is_shown(tmp_path, monkeypatch):
    key = "sk-planted-0123456789abcdef"
    monkeypatch.setenv("GW", key)
    driver = editing(lambda body, _: body.update(system=f"{key} {len(body['messages'])}"))
    route, only = route_for(api_key_env="GW"), ["rate-limit-at-change"]
    report = judged(driver(), route, only, save_requests=tmp_path / "new")
    text = (tmp_path / "new" / "gw.it.jsonl").read_text()
    entries = list(map(json.loads, text.splitlines()))
    assert len(entries) == report.requests
    assert [entries[1][name] for name in ("step", "status", "staged")] == [3, 429, "a 429"]
    assert entries[0]["body"]["messages"] == [{"role": "user", "content": "Turn 1."}]
    assert report.findings
    assert key not in text + repr(report.findings)


def test_a_folder_that_cannot_be_written_is_a_usage_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UsageError, match="cannot be written"):
        judged(Sound(), save_requests=tmp_path / "file")


def unproven(report):
    return {c.id: s.reason for c, s in report.standings.items() if s.state == "unproven"}


def test_calls_are_proven_only_by_a_driver_that_makes_them():
    report = judged(overriding(steps=())(), route_for("unsupported"))
    assert (report.passed, list(unproven(report))) == (False, ["adapter/results", "adapter/calls"])


@pytest.mark.parametrize("damage", [{"content": "cut"}, {"is_error": True}])
def test_damaged_results_never_conform(damage):
    driver, route = editing(setting("tool_result", **damage)), route_for("unsupported")
    assert kinds(judged(driver(), route, ["whole-results"])) == ["wrong-history"]
    driver.steps = ("call",)
    report = judged(driver(), route)
    reason = "the driver has no `echo`. Teach the driver that step to prove it."
    assert (report.verdict, unproven(report)) == ("inconclusive", {"adapter/results": reason})


def test_one_entry_gives_up_the_claim_that_needs_echo():
    entry = KnownFailure("No echo.", {"cause": "unproven", "claim": "adapter/results"})
    driver = overriding(steps=("call",))()
    assert judged(driver, route_for("unsupported"), None, {"known_failures": (entry,)}).passed


def test_a_damaged_prompt_never_conforms_without_the_prompt_step():
    def report(damage, only=None):
        driver = editing(lambda body, _: body.update(system=damage(body["system"])))
        driver.steps = ("call", "echo")
        return judged(driver(), route_for("unsupported"), only)

    first_line = report(lambda text: text.partition("\n")[0], ["prompt-of-several-lines"])
    assert kinds(first_line) == ["wrong-prompt"]
    replaced = report(lambda _: "You are a helper.")
    assert (replaced.verdict, list(unproven(replaced))) == ("inconclusive", ["adapter/prompt"])


@pytest.mark.parametrize(("at", "rules"), [(0, ["placement"]), (9, [])])
def test_a_note_may_follow_a_result_but_not_precede_it(at, rules):
    def note(body, _):
        for message in body["messages"]:
            if blocks({"messages": [message]}, "tool_result"):
                message["content"].insert(at, {"type": "text", "text": "Be careful."})

    assert [each.rule for each in judged(editing(note)(), only=["no-change"]).findings] == rules


def test_a_search_and_what_it_finds_are_no_delta():
    query = {"type": "object", "properties": {"query": {"type": "string"}}}
    own = [
        {"name": "ToolSearch", "input_schema": query},
        {"name": "hidden", "input_schema": query, "defer_loading": True},
    ]
    call = {"type": "tool_use", "id": "s", "name": "ToolSearch", "input": {"query": "hidden"}}
    hit = {"type": "tool_reference", "tool_name": "hidden"}
    result = {"type": "tool_result", "tool_use_id": "s", "content": [hit]}
    turns = [("user", "Search first."), ("assistant", [call]), ("user", [result])]
    search = [{"role": role, "content": content} for role, content in turns]

    def report(tools, before):
        def edit(body, _):
            body.update(tools=body["tools"] + tools, messages=before + body["messages"])

        return judged(editing(edit)(), route_for("unsupported"), ["add-one"])

    for each in (report(own, []), report(own, search)):
        assert (each.findings, each.changes) == ((), (0, 1))
    assert [finding.kind for finding in report(own[1:], []).findings] == ["overreach"]
