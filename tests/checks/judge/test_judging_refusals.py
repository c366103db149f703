"""A refusal is a finding only if it repeats while a control passes."""

from by_hand import adds, answered, ask, cited, fault, judged, observed, outcome, refused

from conformance.checks.judge.acceptance import clearly_more
from conformance.core.catalog import GREP
from conformance.core.modes import Mode
from conformance.core.tools import Tool
from conformance.verdict.first_release import first_release_ids
from conformance.verdict.results import Kind, fault_id

REFUSAL = {"failures": [refused()] * 2, "control": [answered()]}


def taken(roles, suspect="delta", **given):
    return judged("deliver", observed("taken", roles, suspect=suspect, **given))


def refused_with(reason, suspect):
    return taken({**REFUSAL, "failures": [refused(reason=reason)] * 2}, suspect)


def test_an_accepted_request_passes():
    assert taken({"subject": [answered()]}).passed


def test_a_refused_delta_is_a_finding_of_accept_whichever_check_met_it():
    result = taken({**REFUSAL, "failures": [refused(ask(adds(GREP), stream=True))] * 2})
    [finding] = result.findings
    assert fault(result) == ("refused", "Invalid request", {"streamed"})
    assert (finding.check, finding.of_delta, finding.fallback) == ("accept", True, None)
    assert (cited(result), finding.intermittent) == ("failures 0", False)


def test_a_refusal_without_its_repeat_or_its_control_is_damaged_evidence():
    assert outcome(taken({**REFUSAL, "failures": [refused()]})) == ["damaged"]
    assert outcome(taken({**REFUSAL, "failures": [refused(), answered()]})) == ["damaged"]
    assert outcome(taken({**REFUSAL, "control": []})) == ["damaged"]
    assert outcome(taken({**REFUSAL, "control": [refused()]})) == ["damaged"]
    assert outcome(taken({"subject": [refused()]})) == ["damaged"]


def test_a_fallback_is_named_only_if_it_was_accepted():
    [accepted] = taken({**REFUSAL, "fallback": [answered()]}, fallback="unsupported").findings
    [untried] = taken(REFUSAL, fallback="unsupported").findings
    assert (accepted.fallback, untried.fallback) == (Mode.UNSUPPORTED, None)


def test_a_history_is_unrecoverable_if_the_full_list_fails_where_a_new_conversation_works():
    stuck = {**REFUSAL, "full-list": [refused()], "new-conversation": [answered()]}
    result = taken(stuck)
    assert outcome(result) == ["refused", "unrecoverable"]
    second = result.findings[1]
    assert (second.check, second.of_delta, second.request_id) == ("recover", True, "full-list 0")
    assert outcome(taken({**stuck, "full-list": [answered()]})) == ["refused"]
    assert outcome(taken({**stuck, "new-conversation": []})) == ["refused"]


def test_a_vague_message_does_not_make_two_suspects_one_fault():
    vague, telling = "This request is not valid", "This model takes no tools yet"
    assert fault(refused_with(vague, "past-call")) == ("refused", f"{vague} (past-call)", set())
    assert fault(refused_with(telling, "past-call")) == ("refused", telling, {"past-call"})
    [finding] = refused_with(vague, "tool-list").findings
    assert (first_release_ids(finding), finding.of_delta) == (
        {fault_id(Kind.REFUSED, vague)},
        False,
    )


def test_a_limit_that_tightens_is_another_fault_though_its_message_is_the_same():
    def special(*names, reason="Too much"):
        failures = [refused(ask(tools=map(Tool, names)), reason)] * 2
        return fault(taken({**REFUSAL, "failures": failures}, "tool-list"))[2]

    for length in (16, 32, 48, 64):
        assert special("a", "x" * (length + 1)) - special("x" * length) == {f"a name over {length}"}
    for count in (8, 16, 32, 64):
        assert special(*"x" * (count + 1)) - special(*"x" * count) == {f"over {count} tools"}
    assert special() == set()
    assert special("x" * 17, reason="This name is much too long") == {"a name over 16", "tool-list"}


def test_words_that_change_between_repeats_are_no_part_of_a_fault():
    def signature(*reasons):
        return fault(taken({**REFUSAL, "failures": [refused(reason=each) for each in reasons]}))[1]

    assert signature("Bad block, ticket abc", "Bad block, case xyz") == "Bad block"
    assert signature("Bad block type", "Bad gateway") == "Bad block type"


def test_a_refusal_of_the_routes_own_reply_is_a_finding_of_call():
    [finding] = taken(REFUSAL, "real-reply").findings
    assert (finding.check, finding.kind) == ("call", "refused")


def test_thinking_that_is_bound_to_the_tool_list_makes_a_weaker_mode_unrecoverable():
    [declared] = taken(REFUSAL, "list-after-real-reply").findings
    [weaker] = taken(REFUSAL, "list-after-real-reply", mode="unsupported").findings
    assert (declared.kind, weaker.kind, weaker.check) == ("refused", "unrecoverable", "call")
    assert "as a delta" in dict(weaker.details)["what to do"]


def test_each_of_the_users_own_tools_is_a_fault_of_its_own():
    given = {"path": "added", "rule": "ref", "details": [["at", "$.a"]]}
    result = taken(REFUSAL, "own-tool", tool="deploy", **given)
    [finding] = result.findings
    assert fault(result) == ("refused", "Invalid request (deploy)", set())
    assert (finding.tool, finding.rule, finding.details) == ("deploy", "ref", (("at", "$.a"),))
    assert finding.summary.startswith("deploy is refused when it is added")
    [too_many] = taken(REFUSAL, "tool-count", count=129, **given).findings
    assert (too_many.tool, too_many.summary[:9]) == (None, "129 tools")


def by_turns(failures, control_failures):
    roles = {
        "failures": [refused(ask(adds(GREP), stream=True))] * failures,
        "control-failures": [refused()] * control_failures,
    }
    return judged("accept", observed("sometimes-refused", roles, pairs=200, suspect="delta"))


def test_a_request_that_fails_clearly_more_often_than_its_control_is_intermittent():
    result = by_turns(12, 1)
    [finding] = result.findings
    assert fault(result) == ("refused", "Invalid request", set())
    assert (finding.intermittent, cited(result)) == (True, "failures 0")
    assert "now and then" in finding.summary
    assert dict(finding.details) == {"rate": "refused 12 times in 200, and its control 1 times"}
    assert by_turns(11, 1).passed


def test_clearly_more_is_a_sign_test_at_two_in_a_thousand():
    # By chance, 9 of 9 fall on one side 1.95 times in a thousand, and 8 of 8 twice as often.
    least = [next(n for n in range(99) if clearly_more(n, others)) for others in (0, 1, 2)]
    assert least == [9, 12, 15]
