"""From results to one verdict: which findings are one fault, what was proven, what to declare."""

from dataclasses import replace
from pathlib import Path

from conformance.runner.signals import RouteGate
from results_by_hand import SCENARIO, doubt, found, proving, report, result, route, skip

from conformance.core.catalog import READ
from conformance.core.scenario import Turn
from conformance.core.tools import Tool
from conformance.dialects import CHAT, MESSAGES
from conformance.dialects.wire import Request
from conformance.routes.route import Adapter
from conformance.verdict.faults import by_fault, explains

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


def test_a_main_check_whose_every_probe_was_skipped_is_not_run():
    for check in ("accept", "deliver", "trace"):
        [undecided] = report(result(skip(), of=check), result(of="baseline")).undecided
        assert (undecided.check, undecided.cause) == (check, "not-run")
        assert "in-history" in undecided.detail
    assert verdict(result(skip(), of="adapter.live"), adapter=ADAPTER) == "inconclusive"
    assert verdict(result(), result(skip(), of="call")) == "conforms"
    assert verdict(result(), result(skip("not-recorded"), of="deliver")) == "conforms"


def test_only_the_main_probes_in_the_declared_mode_show_that_a_check_ran():
    skipped = result(skip(), of="deliver")
    assert verdict(skipped, result(of="deliver", mode="unsupported")) == "inconclusive"
    assert verdict(skipped, result(of="deliver.calibrate")) == "inconclusive"
    assert verdict(replace(skipped, proofs=frozenset({("listed", "calls")}))) == "conforms"
    assert verdict(replace(skipped, uncounted=doubt("no-usage"))) == "conforms"


def test_a_route_that_declares_deltas_cannot_conform_if_none_was_sent():
    [undecided] = report(result(deltas=0)).undecided
    assert (undecided.check, undecided.cause) == ("accept", "not-run")
    assert "delta" in undecided.detail
    assert verdict(result(deltas=0, mode="unsupported"), on=route("unsupported")) == "conforms"
    assert verdict(result(deltas=0), planned=2) == "conforms"  # the user narrowed the run
    assert verdict(result(deltas=0, of="adapter"), adapter=ADAPTER) == "conforms"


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


def test_in_format_1_a_fault_is_intermittent_if_it_was_so_in_any_probe():
    always, sometimes = found(), found("refused", "no", "streamed", intermittent=True)
    assert report(result(always), result(sometimes)).findings == (always,)
    lifted = (result(each.under_former_id) for each in (always, sometimes))
    assert report(*lifted).findings == (found(intermittent=True),)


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


def test_the_table_of_proofs_has_a_row_for_each_path_that_the_route_declares():
    def rows(mode, **settings):
        return set(report(result(), on=route(mode, **settings)).proofs)

    by_list = {"listed", "changed", "removed"}
    assert rows("unsupported") == by_list
    assert rows("addition-only", prompt_update=True) == by_list | {"added", "withheld", "prompt"}
    assert rows("in-history") == by_list | {"added", "withheld", "re-added"}
    proofs = report(proving("added", signal="trace"), proving("added", "listed")).proofs
    assert (proofs["added"], proofs["listed"]) == (["calls", "trace"], ["calls"])
    assert proofs["removed"] == []


def test_there_is_no_table_of_proofs_where_its_gaps_would_mislead():
    for more in ({"planned": 2}, {"adapter": ADAPTER}, {"has_former_ids": True}):
        assert report(proving("listed"), **more).proofs == {}
    assert report().proofs == {}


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


NO_COUNTS = doubt("no-usage")
UNCALIBRATED = result(NO_COUNTS, of="deliver.calibrate")
BY_LIST = ("listed", "changed", "removed")


def delivery(*others, on=None, undecided=NO_COUNTS):
    """What becomes of an undecided `deliver` probe, given the other results of its run."""
    results, gate = [result(undecided, of="deliver"), *others], RouteGate(on or route())
    gate.probes = tuple(each.probe for each in results)
    gate.results = {each.probe.id: each for each in results}
    return gate.result(gate.probes[0])


def test_calls_stand_in_for_useless_counts_if_they_prove_every_path():
    paths = {*BY_LIST, "added", "withheld"}
    excused = delivery(UNCALIBRATED, proving(*paths, of="call"))
    [skipped] = excused.skips
    assert (excused.undecided, excused.uncounted) == (None, NO_COUNTS)
    assert (skipped.check, skipped.reason) == ("deliver", "unprovable")
    assert NO_COUNTS.detail in skipped.detail
    assert report(excused, excused).uncounted == (NO_COUNTS,)
    for path in paths:
        assert delivery(UNCALIBRATED, proving(*paths - {path}, of="call")).undecided
    assert delivery(UNCALIBRATED, proving(*paths, of="trace")).undecided


def test_calls_need_not_prove_a_path_that_the_route_does_not_have():
    by_list, by_value = proving(*BY_LIST, of="call"), proving(*BY_LIST, "added", of="call")
    assert delivery(UNCALIBRATED, by_list, on=route("unsupported")).uncounted
    assert delivery(UNCALIBRATED, by_value, on=route("addition-only", CHAT)).uncounted


def test_calls_excuse_neither_one_odd_count_nor_another_cause():
    calls, outage = proving(*BY_LIST, "added", "withheld", of="call"), doubt("outage")
    assert delivery(result(of="deliver.calibrate"), calls).undecided
    assert delivery(result(outage, of="deliver.calibrate"), calls, undecided=outage).undecided
    assert RouteGate(route()).result(calls.probe) is None
