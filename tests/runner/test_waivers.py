"""`known_failures`: an entry tolerates one problem, and must not outlive it."""

from dataclasses import replace
from pathlib import Path

from results_by_hand import UNRUN, doubt, entries, found, report, result

from conformance.routes.route import Adapter
from conformance.verdict.results import Frequency
from conformance.verdict.waivers import entry_for

REFUSED, ANY_REFUSAL = found(), {"kind": "refused"}


def tolerates(match, *results):
    return report(*results, known=[match]).passed


def test_a_tolerated_finding_passes_the_gate_and_still_violates():
    summed = report(result(REFUSED), known=[ANY_REFUSAL])
    assert (summed.passed, summed.verdict) == (True, "violates")
    assert summed.known == {REFUSED: summed.entries[0]}
    assert summed.unused_entries == []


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


def test_an_id_of_the_first_release_covers_what_was_one_fault_then():
    both = [found("dropped", "lost", "added", each) for each in ("streamed", "many tools")]
    assert tolerates({"fault": "dropped-279b8a"}, result(*both))


def test_an_entry_for_a_kind_that_the_first_release_lacked_covers_only_one_fault():
    for kind in ("altered", "garbled"):
        both = [found(kind, "lost", each) for each in ("streamed", "many tools")]
        assert tolerates({"kind": kind}, result(both[0]))
        assert not tolerates({"kind": kind}, result(*both))


def test_a_loose_entry_covers_only_what_the_last_recording_had():
    mild, worse = found("dropped", "lost", "added", "many tools"), found("dropped", "lost", "added")
    for loose in ({"kind": "dropped"}, {"kind": "dropped", "fault": "dropped-279b8a"}):
        then = report(result(mild), known=[loose])
        tolerated = then.waivers.to_remember(then.known)
        assert report(result(mild), known=[loose], tolerated=tolerated).passed
        now = report(result(worse), known=[loose], tolerated=tolerated)
        assert not now.passed
        assert now.waivers.to_remember(now.known) == tolerated  # recording it changes nothing
    assert report(result(worse), known=[{"fault": worse.fault}], tolerated=tolerated).passed


def test_an_entry_does_not_cover_a_rate_that_has_grown():
    def at(times):
        return found(intermittent=True, frequency=Frequency(times, 60))

    entry = entry_for(at(9))
    assert entry["rate"] == "9/60"
    assert [tolerates(entry, result(at(times))) for times in (3, 15, 36)] == [True, True, False]
    assert not tolerates(entry, result(found()))
    without_rate, recorded = {"fault": at(9).fault}, {at(9).fault: Frequency(9, 60)}
    assert not report(result(at(36)), known=[without_rate], tolerated=recorded).passed


def test_a_finding_about_several_tools_needs_an_entry_for_all_or_for_each():
    both = found("refused", "no (one)", tool="one", other_tools=("two",))
    one, two = map(entry_for, both.for_each_tool)
    assert one == entry_for(found("refused", "no (one)", tool="one"))
    assert tolerates(entry_for(both), result(both))
    assert report(result(both), known=[one, two]).passed
    assert not tolerates(one, result(both))
    assert not tolerates({"kind": "refused", "tool": "one"}, result(both))
    assert not tolerates(entry_for(both), result(replace(both, other_tools=("two", "three"))))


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
    assert report(result(), known=[ANY_REFUSAL], unrun=UNRUN).passed
    assert not report(result(doubt("outage")), known=[ANY_REFUSAL]).unused_entries
    assert report(result(doubt("no-usage")), known=[ANY_REFUSAL]).unused_entries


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
