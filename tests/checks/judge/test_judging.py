"""What holds for every question: how observations become one result, and how faults are named."""

from dataclasses import replace

import pytest
from by_hand import (
    ADDING,
    SCENARIO,
    adds,
    answered,
    ask,
    calls,
    judged,
    observed,
    outcome,
    refused,
    removes,
    rising,
    says,
)

from conformance.checks.judge.subject import circumstances
from conformance.checks.signatures import signature, signature_of
from conformance.core.catalog import BASH, GREP, READ
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario, Turn
from conformance.core.tools import Tool
from conformance.dialects import MESSAGES
from conformance.verdict.first_release import first_release_ids
from conformance.verdict.results import Finding, Kind, Skip, SkipReason


def refusal(reason="Invalid request", **given):
    roles = {"failures": [refused(reason=reason)] * 2, "control": [answered()]}
    return observed("taken", roles, suspect="delta", **given)


def test_a_finding_holds_what_reproduces_it():
    [finding] = judged("accept", refusal(step=0)).findings
    assert (finding.request, finding.request_id) == (ADDING, "failures 0")
    assert str(finding.failure) == "HTTP 400: Invalid request"
    assert (finding.mode, finding.alterations) == (Mode.IN_HISTORY, ())
    assert finding.scenario == replace(SCENARIO, steps=(Turn(),))


def test_a_finding_is_about_the_conversation_and_mode_that_the_collector_really_used():
    made_up = Scenario((BASH,), (Turn(),), "made-up")
    [finding] = judged("accept", refusal(scenario=made_up.to_json(), mode="unsupported")).findings
    assert (finding.scenario, finding.mode) == (made_up, Mode.UNSUPPORTED)


def test_a_probe_keeps_the_first_finding_of_each_fault():
    result = judged("accept", refusal(step=0), refusal(step=2), refusal("No system role"))
    assert [(f.signature, len(f.scenario.steps)) for f in result.findings] == [
        ("Invalid request", 1),
        ("No system role", 3),
    ]


def test_the_first_doubt_is_kept_and_hides_no_finding():
    flat = observed("text-counted", rising(0), at_least=50)
    result = judged("deliver.calibrate", flat, observed("taken"), refusal())
    assert outcome(result) == ["refused", "no-usage"]
    assert (result.undecided.check, result.passed) == ("deliver", False)


def test_a_collectors_skip_is_listed_once_and_is_no_pass():
    skipped = observed("skipped", reason="over-limit", detail="too many tools")
    result = judged("accept.tools", skipped, skipped)
    assert result.skips == (Skip("accept", SkipReason.OVER_LIMIT, "too many tools"),)
    assert not result.passed


def test_only_accept_counts_tool_changes():
    taken = {"subject": [answered()]}
    seen = [observed("taken", taken, change=how) for how in ("delta", "list", "delta")]
    seen.append(observed("taken", taken))
    accept, baseline = judged("accept", *seen), judged("baseline", *seen)
    assert (accept.changes, accept.deltas, accept.passed) == (3, 2, True)
    assert (baseline.changes, baseline.deltas) == (0, 0)


def test_a_result_names_the_requests_that_it_rests_on():
    result = judged("cache", observed("timed", {"warm": [answered(ADDING)] * 2}, arm="delta"))
    assert result.exchanges == {(ADDING.key, 0), (ADDING.key, 1)}
    assert (result.probe.id, result.passed) == ("cache/in-history/add-one", True)


def special(request, *about):
    return circumstances(MESSAGES.read(request), *about)


def test_circumstances_say_how_a_request_differs_from_the_plainest():
    assert special(ask()) == special(ADDING) == set()
    assert special(ask(stream=True)) == {"streamed"}
    assert special(ask(removes("read"))) == {"a removal"}
    assert special(ask(calls("read"))) == {"a past call"}
    assert special(ask(adds(GREP), says("Go on."), adds(BASH))) == {"several changes"}
    assert special(ask(adds(GREP), adds(BASH))) == {"several changes", "changes side by side"}


def test_a_history_is_long_above_24_events_and_tools_are_many_above_8():
    tools = [Tool(f"tool_{number}") for number in range(9)]
    assert special(ask(*[says("More.")] * 23, tools=tools[:8])) == set()
    assert special(ask(*[says("More.")] * 24, tools=tools)) == {"a long history", "many tools"}


def test_circumstances_say_how_the_tool_came():
    assert special(ADDING, "listed", "read") == set()
    assert special(ADDING, "changed", "grep") == {"changed", "added"}
    assert special(ask(), "re-added", "read") == {"re-added", "added"}
    assert special(ask(), "listed", "Odd-name", ["by list"]) == {"an unusual tool", "by list"}


def test_fault_ids_never_change():
    lost = Finding("deliver", Kind.DROPPED, Mode.IN_HISTORY, SCENARIO, "Lost.", "lost")
    streamed = replace(lost, circumstances=frozenset({"streamed", "added"}))
    assert (lost.fault, streamed.fault) == ("dropped-76f75e", "dropped-9ec18a")
    assert first_release_ids(streamed) == {"dropped-279b8a"}
    assert replace(lost, check="trace", mode=Mode.UNSUPPORTED, summary="Gone.").fault == lost.fault


def test_a_fault_that_comes_only_sometimes_has_an_id_of_its_own():
    [always] = judged("accept", refusal()).findings
    sometimes = replace(always, intermittent=True)
    assert (sometimes.fault, first_release_ids(sometimes)) == ("refused-171bcd", {always.fault})


def test_a_message_with_half_a_character_still_gets_a_fault_id():
    [finding] = judged("accept", refusal()).findings
    assert replace(finding, signature="\ud83d").fault.startswith("refused-")


@pytest.mark.parametrize(
    "message",
    [
        "messages.3.content.0: `grep` is not well-formed",
        "Tool_Addition 'a b' is not \"c d\" well-formed (Request ID: abc)",
        'grep is not well-formed {"input": "echoed"}',
        "is not well-formed\nTraceback",
        'Gateway error: {"message": "Upstream said {\\"message\\":\\"is not well-formed',
    ],
)
def test_a_signature_leaves_out_names_places_ids_and_envelopes(message):
    assert signature(message, {"grep"}) == "is not well-formed"


def test_a_signature_is_at_most_20_words_and_does_not_join_them():
    assert signature("no " * 30, ()) == " ".join(["no"] * 20)
    assert signature("unknown`x`type", ()) == "unknown type"


def test_a_refusals_signature_leaves_out_the_names_of_its_own_tools():
    reason = "Tool grep is unknown"
    assert signature_of(refused(ask(tools=[GREP]), reason)) == "Tool is unknown"
    assert signature_of(refused(ask(tools=[READ]), reason)) == reason
