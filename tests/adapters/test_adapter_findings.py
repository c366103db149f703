"""Correct adapters pass, and each seeded bug gives exactly its own finding."""

import json
from itertools import count

import jsonschema
import pytest
import sample_drivers as samples
from adapter_support import judged, route_for, steps
from sample_drivers import Editing, Example, Projecting
from support import kinds

from conformance.core.causes import Cause
from conformance.routes.route import KnownFailure, Limits

FEW = ("add-one", "add-after-failure", "remove-one", "change-schema", "refused-addition")
ADD = ["turn", "add grep", "turn"]


@pytest.mark.parametrize(
    ("wire", "mode"),
    [
        ("messages", "in-history"),
        ("inline", "in-history"),
        ("responses", "addition-only"),
        ("responses", "in-history"),
        ("chat", "addition-only"),
    ],
)
def test_a_correct_adapter_passes_in_every_dialect(wire, mode):
    report = judged(Projecting(), route_for(mode, wire, prompt_update=True), examples=2)
    assert (report.findings, report.undecided, report.skipped) == ((), (), {})
    assert all(result.exchanges for result in report.results)
    deltas, changes = report.changes
    assert changes / 2 < deltas <= changes


@pytest.mark.parametrize("wire", ["messages", "inline", "responses", "chat"])
def test_an_adapter_without_a_fallback_is_poisoned_in_every_dialect(wire):
    report = judged(Projecting(falls_back=False), route_for(wire=wire), ["refused-addition"])
    assert kinds(report) == ["poisoned"]


def test_an_adapter_that_sends_no_delta_passes_and_is_noticed():
    report = judged(Projecting(falls_back=False, tool_update="unsupported"), only=FEW)
    assert report.passed
    assert report.changes == (0, 4)


def no_beta(headers, _):
    headers.pop("anthropic-beta", None)


def no_blocks(_, body):
    body["messages"] = [message for message in body["messages"] if message["role"] != "system"]


def test_a_broken_rule_is_invalid_even_if_a_retry_hides_it_and_is_nothing_else():
    [finding] = judged(Editing(no_beta), only=FEW).findings
    assert (finding.kind, finding.rule, steps(finding)) == ("invalid", "missing-beta", ADD)
    assert finding.failure.status == 400


@pytest.mark.parametrize(
    ("driver", "scenarios", "words", "change"),
    [
        (Editing(no_blocks), ["add-thrice", "readd-added-tool"], "cannot call [grep]", "add"),
        (samples.NeverRemoves(), ["rename", "remove-all"], "no longer has", "remove"),
        (samples.ComparesNames(), ["change-schema"], "not the current one", "change"),
        (samples.ComparesNames(), ["change-description"], "not the current one", "change"),
    ],
)
def test_wrong_tools(driver, scenarios, words, change):
    report = judged(driver, only=scenarios)
    [finding] = report.findings
    assert (finding.kind, len(report.faults[finding.fault])) == ("wrong-tools", len(scenarios))
    assert words in finding.summary
    assert [step.word for step in finding.scenario.steps] == ["turn", change, "turn"]


def test_a_fallback_that_leaves_a_tool_deferred_is_wrong_tools():
    [finding] = judged(samples.FallsBackByHalves(), only=["add-one", "refused-addition"]).findings
    assert finding.kind == "wrong-tools"
    assert "refuses deltas from step 3" in finding.summary


@pytest.mark.parametrize(
    ("driver", "route", "scenario", "words"),
    [
        (samples.IgnoresMode(), route_for("unsupported"), "add-one", "unsupported does not"),
        (samples.IgnoresMode(), route_for(), "mode-switch", "unsupported does not"),
        (Projecting(tool_update="in-history"), route_for(), "remove-one", "removes"),
        (Projecting(tool_update="in-history"), route_for(wire="responses"), "add-one", "updates"),
        (Projecting(inline_tools=True), route_for(), "add-one", "inline_tools"),
        (Projecting(prompt_update="in-history"), route_for(), "prompt-change", "prompt_update"),
    ],
)
def test_overreach(driver, route, scenario, words):
    [finding] = judged(driver, route, [scenario]).findings
    assert finding.kind == "overreach"
    assert words in finding.summary


def flipping(flip):
    """Edits the tool list of every other request."""
    requests = count()
    return Editing(lambda _, body: next(requests) % 2 and body.update(tools=flip(body["tools"])))


def keys_reversed(tools):
    return [{**t, "input_schema": dict(reversed(t["input_schema"].items()))} for t in tools]


@pytest.mark.parametrize(
    ("driver", "scenario", "words", "smallest"),
    [
        (flipping(keys_reversed), "steady", "spells", ["turn", "turn"]),
        (samples.ReordersOnResume(), "steady-across-resume", "order", ["turn", "resume", "turn"]),
    ],
)
def test_prefix_broken(driver, scenario, words, smallest):
    [finding] = judged(driver, only=[scenario]).findings
    assert (finding.kind, steps(finding)) == ("prefix-broken", smallest)
    assert words in finding.summary


def test_poisoned_has_a_table_of_ways_out():
    only = ["add-one", "refused-addition", "refused-later"]
    [finding] = judged(samples.NeverFallsBack(), only=only).findings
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


def test_an_adapter_may_add_tools_and_words_of_its_own():
    def embellish(_, body):
        tools = [{**t, "description": f"[crm] {t['description']}"} for t in body.get("tools", ())]
        body["tools"] = [{"name": "find_tools", "input_schema": {"type": "object"}}, *tools]

    assert judged(Editing(embellish), only=[*FEW, "change-description", "remove-all"]).passed


@pytest.mark.parametrize("path", ["/v1/chat/completions", "/v1/v1/messages"])
def test_a_request_to_another_path_is_invalid(path):
    driver = Example()
    driver.post = lambda _, body: driver.http.post(driver.target["base_url"] + path, json=body)
    [finding] = judged(driver, only=FEW).findings
    assert (finding.kind, steps(finding)) == ("invalid", ["turn"])
    assert path in finding.summary


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        (lambda *_: None, "no request to /v1/messages"),
        (lambda d, *_: d.http.post(d.target["base_url"] + "/chat"), "only one to /chat"),
        (
            lambda d, _, setup, __: (d.update(setup), d.ask({"role": "user", "content": "x"})),
            "call",
        ),
        (lambda *_: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_an_adapter_that_does_not_send_what_it_should_never_passes(turn, words):
    report = judged(type("Idle", (Example,), {"turn": turn})(), only=["no-change"])
    [undecided] = report.undecided
    assert (report.verdict, undecided.cause) == ("inconclusive", Cause.DRIVER)
    assert words in undecided.detail


def test_a_run_that_is_all_skipped_never_passes():
    driver = Example()
    driver.steps = ()
    route = route_for(limits=Limits(tools=20))
    report = judged(driver, route, ["compaction", "no-change", "profile-70-tools"])
    assert sorted(skip.reason for skip in report.skipped) == [
        "over-limit",
        "unsupported-step",
        "unsupported-step",
    ]
    assert report.verdict == "inconclusive"


def test_a_declined_compaction_is_shown():
    driver = Example()
    driver.compact = lambda: False
    [skip] = judged(driver, only=["compaction"]).skipped
    assert "declined to compact" in skip.detail


def test_a_tool_call_has_arguments_that_fit_its_schema():
    bodies = []
    assert judged(
        Editing(lambda _, body: bodies.append(json.dumps(body))), only=["no-change"]
    ).passed
    body = json.loads(bodies[1])
    jsonschema.validate(
        body["messages"][1]["content"][0]["input"], body["tools"][0]["input_schema"]
    )


def test_known_failures_are_the_adapters_own():
    entry = KnownFailure("Being fixed.", {"kind": "invalid", "rule": "missing-beta"})
    assert judged(Editing(no_beta), only=FEW, entries=[entry]).passed
    assert not judged(Editing(no_beta), route_for(known_failures=(entry,)), FEW).passed


def test_a_strict_gate_is_not_satisfied_by_the_reference_provider():
    report = judged(Example(), only=["add-one"], strict=True)
    assert [undecided.cause for undecided in report.undecided] == [Cause.STAND_IN]
    assert report.evidence.stand_in == "reference"
