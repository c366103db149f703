"""What has changed between two recordings of one route."""

from dataclasses import replace

from results_by_hand import doubt, found, proving, report, result, skip

from conformance.verdict.drift import Drift, compare

REFUSED, REWORDED, STALE = found(), found("refused", "other words"), found("stale")


def run(former_ids=False, **said):
    """The report of a run in which the probe of each named scenario said this."""
    results = (result(*some, name=name) for name, some in said.items())
    return report(*results, has_former_ids=former_ids)


def test_with_no_earlier_recording_every_problem_is_new():
    assert compare(None, run(a=[STALE])) == Drift(compared=False, regressed=(STALE,))


def test_a_fault_comes_stays_and_goes():
    sound, faulty = run(a=[]), run(a=[STALE])
    assert compare(sound, sound) == Drift(compared=True)
    assert compare(sound, faulty) == Drift(True, regressed=(STALE,))
    assert compare(faulty, faulty) == Drift(True, unchanged=(STALE,))
    assert compare(faulty, sound) == Drift(True, fixed=(STALE,))


def test_losing_token_counts_is_drift_and_an_outage_is_not():
    sound, uncounted = run(a=[]), doubt("no-usage")
    assert compare(sound, run(a=[uncounted])).regressed == (uncounted,)
    assert compare(run(a=[uncounted]), sound) == Drift(True, fixed=(uncounted,))
    assert compare(run(a=[uncounted]), run(a=[uncounted])) == Drift(True, unchanged=(uncounted,))
    assert compare(sound, run(a=[doubt("outage")])) == Drift(True)


def test_a_refusal_of_the_same_conversations_in_other_words_is_only_reworded():
    before, reworded = run(a=[REFUSED], b=[]), Drift(True, reworded=((REFUSED, REWORDED),))
    assert compare(before, run(a=[REWORDED], b=[])) == reworded
    assert compare(before, run(a=[REWORDED], b=[], new=[REWORDED])) == reworded
    assert compare(before, run(a=[REWORDED], b=[REWORDED])) == Drift(True, (REWORDED,), (REFUSED,))
    assert compare(before, run(a=[STALE], b=[])) == Drift(True, (STALE,), (REFUSED,))


def test_each_earlier_refusal_accounts_for_one_new_one():
    third = found("refused", "yet other words")
    one = compare(run(a=[REFUSED]), run(a=[REWORDED, third]))
    assert (len(one.reworded), len(one.regressed)) == (1, 1)
    two = compare(run(a=[REFUSED], b=[found("refused", "old")]), run(a=[REWORDED], b=[third]))
    assert (len(two.reworded), two.regressed, two.fixed) == (2, (), ())


def test_a_known_fault_has_spread_if_it_fails_a_probe_that_passed():
    wider = run(a=[STALE], b=[STALE])
    assert compare(run(a=[STALE], b=[]), wider) == Drift(True, spread=(STALE,))
    for before in (run(a=[STALE]), run(a=[STALE], b=[skip()]), run(True, a=[STALE], b=[])):
        assert compare(before, wider) == Drift(True, unchanged=(STALE,))


def test_an_intermittent_fault_wanders_and_does_not_spread():
    flaky = replace(REFUSED, intermittent=True)
    drift = compare(run(a=[flaky, STALE], b=[]), run(a=[STALE], b=[flaky]))
    assert (drift.wandering, drift.spread) == ([flaky], ())


def test_a_fault_is_unseen_if_the_probe_that_showed_it_best_could_not_look():
    before = run(a=[STALE], b=[STALE])
    assert compare(before, run(a=[skip()], b=[])).unseen == (STALE,)
    assert compare(before, run(b=[doubt("outage")])).unseen == (STALE,)
    assert compare(before, run(a=[], b=[skip()])).unseen == ()
    assert compare(before, run(other=[])).unseen == ()
    partly = replace(proving("changed", name="a"), skips=(skip(),))
    assert compare(before, report(partly)).unseen == ()


def test_a_fault_of_a_format_1_recording_is_known_by_its_former_id():
    old, new = found("dropped", "added"), found("dropped", "lost", "added")
    drift = compare(run(True, a=[old]), run(a=[new, STALE]))
    assert drift == Drift(True, regressed=(STALE,), unchanged=(new,))
    split = tuple(found("dropped", "lost", "added", each) for each in ("streamed", "many tools"))
    assert set(compare(run(True, a=[]), run(a=split)).regressed) == set(split)
    assert compare(run(a=[old]), run(a=[new])) == Drift(True, (new,), (old,))
