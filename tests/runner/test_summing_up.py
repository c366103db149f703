"""From results to one verdict: which findings are one fault, what was proven, what to declare."""

from dataclasses import replace
from pathlib import Path

from results_by_hand import SCENARIO, doubt, found, proving, report, result, route, skip

from conformance.core.catalog import READ
from conformance.core.scenario import Turn
from conformance.core.tools import Tool
from conformance.dialects import MESSAGES
from conformance.dialects.wire import Request
from conformance.routes.route import Adapter
from conformance.verdict.faults import by_fault, explains
from conformance.verdict.results import Frequency

ADAPTER = Adapter("mine", Path("nowhere"))


def verdict(*results, **more):
    summed = report(*results, **more)
    assert summed.passed == (summed.verdict == "conforms")
    return summed.verdict


def test_a_finding_outweighs_a_doubt_and_a_doubt_outweighs_a_pass():
    assert verdict(result(), result(skip())) == "conforms"
    assert verdict(result(), result(doubt("outage"))) == "inconclusive"
    assert verdict(result(), problems=(doubt("expired"),)) == "inconclusive"
    assert verdict(result(found()), result(doubt("outage"))) == "violates"


def test_a_cause_is_reported_once_but_each_damaged_file_is_named():
    doubts = [doubt(cause, detail) for cause in ("outage", "damaged") for detail in "aba"]
    assert report(*map(result, doubts)).undecided == (doubts[0], doubts[3], doubts[4])


def test_a_plainer_finding_explains_the_same_one_in_more_special_circumstances():
    anywhere, streamed = found("dropped", "lost"), found("dropped", "lost", "streamed")
    assert explains(anywhere, anywhere) and explains(anywhere, streamed)
    assert not explains(streamed, anywhere)
    assert not explains(anywhere, found("dropped", "other"))
    assert not explains(anywhere, found("altered", "lost"))


def test_lost_additions_explain_a_stale_definition_that_came_as_an_addition():
    lost, stale = found("dropped", "lost", "added"), found("stale", "", "added", "changed")
    assert explains(lost, stale)
    assert not explains(lost, found("stale", "", "changed"))
    assert not explains(lost, found("garbled", "", "added"))
    assert not explains(found("dropped", "lost"), stale)


def test_one_fault_is_one_finding_however_many_probes_meet_it():
    plain, streamed, other = found(), found("refused", "no", "streamed"), found("stale")
    summed = report(result(other), result(streamed), result(plain))
    assert summed.findings == (plain, other)
    assert [len(summed.faults[each.fault]) for each in (plain, other)] == [2, 1]
    assert summed.fault_of(streamed).fault == plain.fault
    assert summed.fault_of(found("garbled")) == found("garbled")


def test_a_fault_is_shown_by_its_clearest_case():
    def is_clearer(first, second):
        [[(probe, finding), _]] = by_fault([second, first]).values()
        return (probe, finding) == (first.probe, first.findings[0])

    # Each clearer case has the name that would come last if nothing else told them apart.
    usual, longer = result(found(), name="z"), replace(SCENARIO, steps=(Turn(), Turn()))
    assert is_clearer(usual, result(found("refused", "no", "streamed")))
    assert is_clearer(result(found(intermittent=True), name="z"), result(found()))
    assert is_clearer(result(found(check="trace"), of="trace"), result(found(check="trace")))
    assert is_clearer(result(found(), of="trace"), result(found(), of="call"))
    assert is_clearer(result(found(), of="trace"), result(found(), of="deliver.gone"))
    assert is_clearer(usual, result(found(), mode="addition-only"))
    assert is_clearer(usual, result(found(scenario=longer)))
    assert is_clearer(result(found(), name="minimal-1"), result(found()))
    assert is_clearer(result(found()), usual)


def test_the_signals_that_showed_each_path_are_listed():
    proofs = report(proving("added", signal="trace"), proving("added", "listed")).proofs
    assert proofs == {"listed": ["calls"], "added": ["calls", "trace"]}


def test_an_intermittent_fault_explains_no_run_of_failures_that_is_too_long_for_its_rate():
    rare = found(intermittent=True, frequency=Frequency(9, 60))
    by_chance, constant = (
        found("refused", "no", "streamed", frequency=Frequency(n, n)) for n in (5, 12)
    )
    assert (explains(rare, by_chance), explains(rare, constant)) == (True, False)


def test_a_feature_that_is_lost_anywhere_on_a_path_is_lost_there():
    seen = ["bounds listed lost", "ref listed lost", "ref listed kept", "enum added lost"]
    seen += ["enum listed kept", "property listed kept"]
    choice = Tool("pick", "", {"type": "object", "properties": {"a": {"enum": [1]}}})
    results = (result(features=frozenset({tuple(each.split())})) for each in seen)
    summed = report(*results, on=route(tools={"mine": (READ, choice)}))
    assert list(summed.features.items()) == [
        ("property", {"listed": "kept"}),
        ("enum", {"added": "lost", "listed": "kept"}),
        ("ref", {"listed": "lost"}),
        ("bounds", {"listed": "lost"}),
    ]
    assert (summed.losses, summed.tools_at_risk) == (["ref"], {"pick": ["enum"]})


def test_a_report_counts_scenarios_changes_and_skips():
    summed = report(result(skip()), result(skip(), changes=3), result(name="rename"))
    assert (summed.scenarios, summed.changes, summed.skipped) == (2, (3, 5), {skip(): 2})
    assert (summed.title, replace(summed, adapter=ADAPTER).title) == ("gw", "gw with adapter mine")


ADDITIONS, LISTS = result(mode="addition-only"), result(mode="unsupported")


def test_the_mode_to_declare_is_the_strongest_that_was_tried_and_had_no_problem():
    def declare(*weaker):
        return report(result(found()), *weaker).declare

    assert declare(ADDITIONS, LISTS) == "addition-only"
    assert declare(LISTS) == "unsupported"
    assert declare(result(found(), mode="addition-only"), LISTS) == "unsupported"
    assert declare(result(doubt("outage"), mode="addition-only"), LISTS) == "unsupported"
    assert declare(ADDITIONS, result(found(), mode="unsupported")) is None


def test_there_is_nothing_to_declare_without_a_finding_or_for_an_adapter():
    assert report(result(), ADDITIONS).declare is None
    assert report(result(found()), ADDITIONS, adapter=ADAPTER).declare is None


def test_the_mode_to_declare_would_not_send_the_failing_request_again():
    def declare(finding, **more):
        return report(result(finding), ADDITIONS, LISTS, **more).declare

    deferring = Request.of(MESSAGES.path, {}, {"tools": [{"name": "a", "defer_loading": True}]})
    assert declare(found(request=deferring)) == "unsupported"
    assert declare(found(request=deferring), has_former_ids=True) == "addition-only"
    assert declare(found(fallback=LISTS.probe.mode)) == "unsupported"
