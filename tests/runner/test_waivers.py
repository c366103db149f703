"""`known_failures`: an entry tolerates one problem, and must not outlive it."""

from dataclasses import replace
from pathlib import Path

from results_by_hand import doubt, entries, found, report, result, skip

from conformance.routes.route import Adapter
from conformance.verdict.report import entry_for
from conformance.verdict.results import Kind

REFUSED, ANY_REFUSAL = found(), {"kind": "refused"}


def tolerates(match, *results):
    return report(*results, known=[match]).passed


def test_a_tolerated_finding_passes_the_gate_and_still_violates():
    summed = report(result(REFUSED), known=[ANY_REFUSAL])
    assert (summed.passed, summed.verdict) == (True, "violates")
    assert summed.known == {REFUSED: summed.entries[0]}
    assert (summed.unused_entries, summed.wide_entries) == ([], [])


def test_every_key_of_an_entry_must_match():
    altered = found("altered", "ref", rule="ref")
    right = {"kind": "altered", "check": "accept", "mode": "in-history", "rule": "ref"}
    right["fault"] = altered.fault
    assert tolerates(right, result(altered))
    for key in [*right, "tool", "cause"]:
        assert not tolerates({**right, key: "other"}, result(altered))


def test_an_entry_for_a_cause_tolerates_a_doubt_in_any_mode():
    undecided = result(doubt("no-usage"), of="deliver")
    assert tolerates({"cause": "no-usage", "check": "deliver", "mode": "unsupported"}, undecided)
    assert not tolerates({"cause": "outage"}, undecided)
    assert not tolerates(ANY_REFUSAL, undecided)


def test_an_entrys_mode_is_any_in_which_the_fault_was_met():
    results = result(REFUSED), result(found(mode="addition-only"), mode="addition-only")
    assert tolerates({**ANY_REFUSAL, "mode": "addition-only"}, *results)
    assert not tolerates({**ANY_REFUSAL, "mode": "unsupported"}, *results)
    assert report(known=[{"mode": "in-history"}]).waiver(REFUSED)


def test_an_entry_may_name_a_tool_and_its_rule_in_either_spelling():
    own = result(found(tool="Send_Mail", rule="anyOf"))
    assert tolerates({"tool": "Send_Mail"}, own)
    assert tolerates({"tool": "send-mail", "rule": "anyof"}, own)


def test_an_entry_for_deliver_holds_once_the_route_is_traced():
    assert tolerates({"check": "deliver"}, result(found(check="trace"), of="trace"))
    assert not tolerates({"check": "trace"}, result(found(check="deliver"), of="deliver"))
    assert not tolerates({"check": "deliver"}, result(REFUSED))


def test_an_entry_cannot_hide_a_second_problem():
    other = found("refused", "another reason")
    assert not tolerates(ANY_REFUSAL, result(REFUSED, other))
    assert not tolerates({"check": "deliver"}, result(doubt("outage")), result(doubt("budget")))
    for one in (REFUSED, other):  # the narrower entry chooses first, wherever it stands
        known = [ANY_REFUSAL, {**ANY_REFUSAL, "fault": one.fault}]
        assert report(result(REFUSED, other), known=known).passed


def test_tolerating_a_milder_fault_does_not_hide_the_worse_one():
    streamed = found("refused", "no", "streamed")
    assert tolerates({"fault": streamed.fault}, result(streamed))
    assert not tolerates({"fault": streamed.fault}, result(streamed), result(REFUSED))
    worse = report(result(streamed), result(REFUSED), known=[{"fault": REFUSED.fault}])
    assert (worse.passed, worse.waiver(streamed)) == (True, worse.entries[0])
    assert worse.waiver(doubt("outage")) is None


def test_an_id_of_release_0_1_covers_what_was_one_fault_then_and_is_pointed_out():
    both = [found("dropped", "lost", each, former="added") for each in ("streamed", "many tools")]
    summed = report(result(*both), known=[{"fault": both[0].former_fault}])
    assert summed.passed
    assert set(summed.wide_entries) == {(each.former_fault, each.fault) for each in both}
    assert report(result(both[0]), known=[{"fault": both[0].fault}]).wide_entries == []


def test_an_entry_for_a_kind_that_release_0_1_lacked_covers_only_one_fault():
    for kind in ("altered", "garbled"):
        both = [found(kind, "lost", each, former="added") for each in ("streamed", "many tools")]
        assert tolerates({"kind": kind}, result(both[0]))
        assert not tolerates({"kind": kind}, result(*both))


def test_an_entry_may_name_the_kind_that_release_0_1_gave_a_finding():
    renamed = found("crashed", former_kind=Kind.REFUSED)
    assert tolerates({**ANY_REFUSAL, "fault": REFUSED.fault}, result(renamed))
    assert tolerates({"kind": "crashed"}, result(renamed))


def test_a_probe_that_meets_a_tolerated_fault_in_a_special_case_is_tolerated_too():
    added, streamed = (
        found("dropped", "lost", "added"),
        found("dropped", "lost", "added", "streamed"),
    )
    summed = report(result(added), result(streamed), known=[{"fault": added.fault}])
    assert summed.waiver(streamed) == summed.entries[0]


def test_an_entry_whose_failure_is_gone_fails_the_gate():
    summed = report(result(), known=[ANY_REFUSAL])
    assert (summed.verdict, summed.passed) == ("conforms", False)
    assert summed.unused_entries == list(summed.entries)
    assert len(report(result(REFUSED), known=[ANY_REFUSAL] * 2).unused_entries) == 1


def test_only_a_whole_run_can_tell_that_an_entry_is_unused():
    assert report(result(), known=[ANY_REFUSAL], planned=2).passed
    assert not report(result(doubt("outage")), known=[ANY_REFUSAL]).unused_entries
    assert report(result(doubt("no-usage")), known=[ANY_REFUSAL]).unused_entries


def test_an_entry_for_useless_counts_stays_in_use_when_calls_stand_in():
    assert tolerates({"cause": "no-usage"}, result(skip(), uncounted=doubt("no-usage")))


def test_a_tolerated_finding_does_not_hide_a_check_that_judged_nothing():
    met_in_passing = result(REFUSED, skip(), of="deliver")
    assert not tolerates(ANY_REFUSAL, met_in_passing)
    assert report(met_in_passing).undecided == ()  # the finding already fails the gate
    assert tolerates(ANY_REFUSAL, result(REFUSED, skip(), deltas=0))


def test_an_adapter_has_its_own_entries():
    adapter = Adapter("mine", Path("nowhere"))
    assert not report(result(REFUSED), known=[ANY_REFUSAL], adapter=adapter).passed
    tolerant = replace(adapter, known_failures=entries(ANY_REFUSAL))
    assert report(result(REFUSED), adapter=tolerant).passed


def test_the_entry_that_a_report_suggests_names_one_problem():
    keys = {"check": "accept", "kind": "refused", "fault": REFUSED.fault}
    assert entry_for(REFUSED) == keys
    assert entry_for(found(rule="ref")) == {**keys, "rule": "ref"}
    assert entry_for(found(rule="ref", tool="deploy")) == {**keys, "tool": "deploy"}
    assert entry_for(doubt("no-usage")) == {"check": "deliver", "cause": "no-usage"}
