"""The smaller rules of a verdict: the age of evidence, earlier ids, and what a report tells."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest
from results_by_hand import SCENARIO, doubt, found, report, result, route

from conformance.routes.route import Budget
from conformance.verdict.circumstances import place_id
from conformance.verdict.drift import Canary
from conformance.verdict.evidence import Evidence
from conformance.verdict.faults import by_fault
from conformance.verdict.first_release import first_release_ids, first_release_kinds
from conformance.verdict.results import Claim, Frequency, Kind, fault_id
from conformance.verdict.waivers import clearly_higher, entry_for


def aged(days, **more):
    return Evidence(datetime.now(UTC) - timedelta(days), **more)


@pytest.mark.parametrize(
    ("days", "words"),
    [
        (-1.5, "which is in the future"),
        (-0.5, "under a day old"),
        (0.5, "under a day old"),
        (1.5, "1 day old"),
        (30.5, "30 days old"),
    ],
)
def test_a_recording_says_how_old_it_is(days, words):
    evidence = aged(days, replayed=True)
    assert str(evidence) == f"the endpoint (recorded {evidence.recorded_at.date()}, {words})"


def test_evidence_from_the_future_is_older_than_any_limit():
    assert [aged(days).is_older_than(30) for days in (-2, 29.9, 30.1)] == [True, False, True]


def test_evidence_says_where_it_came_from_and_when_in_utc():
    assert (aged(0).source, aged(0, stand_in="reference").source) == ("endpoint", "stand-in")
    traced = "the gateway, with the reference provider as its upstream (live)"
    assert str(aged(0, traced=True)) == traced
    one_in_berlin = datetime(2026, 1, 1, 1, tzinfo=timezone(timedelta(hours=1)))
    assert Evidence(one_in_berlin).timestamp == "2026-01-01T00:00:00Z"


@pytest.mark.parametrize(("tokens", "left"), [(None, None), (1000, 700), (300, 1)])
def test_a_canary_is_charged_to_the_budget(tokens, left):
    charged = Canary(requests=25, tokens=300).charged_to(route(budget=Budget(100, tokens)))
    assert charged == route(budget=Budget(75, left))


def test_a_place_keeps_its_released_id_or_else_its_name():
    assert (place_id("note"), place_id("new")) == ("an optional property", "new")


def refused_forms(*forms):
    return found("refused", "no", "tool-list", *forms, claim=Claim("valid-forms", "taken"))


OWN = found("refused", "no (mine)", tool="mine", rule="format")


def test_our_sample_of_a_keyword_that_an_own_tool_is_refused_for_is_the_same_fault():
    sample = refused_forms("format")
    [(fault, cases)] = by_fault([result(sample), result(OWN)]).items()
    assert (fault, [finding for _, finding in cases]) == (OWN.fault, [OWN, sample])
    assert report(result(sample), result(OWN)).fault_of(sample) == OWN


@pytest.mark.parametrize(
    ("own", "sample"),
    [
        (OWN, refused_forms("format", "not")),
        (OWN, refused_forms("format", "empty result")),
        (OWN, refused_forms()),
        (OWN, replace(refused_forms("format"), claim=None)),
        (replace(OWN, tool=None), refused_forms("format")),
        (replace(OWN, intermittent=True), refused_forms("format")),
        (replace(OWN, kind=Kind.ALTERED), refused_forms("format")),
    ],
)
def test_any_other_refused_sample_is_a_fault_of_its_own(own, sample):
    assert len(by_fault([result(sample), result(own)])) == 2


def test_an_adapters_fault_knows_its_id_and_kind_in_the_first_release():
    altered, invalid = (
        found(kind, signature, check="adapter")
        for kind, signature in [("altered", "enum lost"), ("invalid", "placement")]
    )
    former = fault_id(Kind.WRONG_TOOLS, "the definition sent for {} is not the current one")
    assert (first_release_ids(altered), first_release_kinds(altered)) == ({former}, ["wrong-tools"])
    assert first_release_ids(invalid) == {fault_id(Kind.INVALID, "placement")}
    assert first_release_ids(replace(invalid, circumstances=frozenset({"thinking"}))) == set()
    assert first_release_kinds(replace(altered, check="trace")) == []


def test_own_tools_had_ids_without_their_names_in_the_second_release():
    damaged = found("altered", "enum", "mine", "added", tool="mine", place="tools.mine(a)")
    assert first_release_ids(damaged) == {found("altered", "enum", "added").fault}
    assert first_release_ids(replace(damaged, place=None)) == set()
    lost = found("dropped", "lost (mine)", tool="mine", other_tools=("more",))
    assert report(result(lost), known=[{"fault": found("dropped", "lost").fault}]).passed


def test_a_finding_about_several_tools_is_one_for_each():
    each = replace(OWN, other_tools=("more",)).for_each_tool
    assert each == [OWN, replace(OWN, tool="more", signature="no (more)")]
    assert OWN.for_each_tool == []


def test_only_an_intermittent_fault_is_waived_with_its_rate():
    constant = found(frequency=Frequency(2, 9))
    sometimes = replace(constant, intermittent=True)
    assert ("rate" in entry_for(constant), entry_for(sometimes)["rate"]) == (False, "2/9")
    for finding, rate in [(constant, None), (sometimes, Frequency(2, 9))]:
        whole = report(result(finding), known=[{"kind": "refused"}])
        assert whole.waivers.to_remember(whole.known) == {finding.fault: rate}


def test_a_rate_has_grown_only_beyond_chance():
    then = Frequency(1, 60)
    assert [clearly_higher(Frequency(times, 60), then) for times in (10, 12)] == [False, True]


def test_an_entry_for_a_wider_feature_covers_its_special_case():
    assert report(result(found("altered", rule="const")), known=[{"rule": "enum"}]).passed


def test_a_problem_is_of_streams_alone_if_its_plain_twin_passed():
    def only_streamed(problem, twin=result()):  # noqa: B008
        return report(result(problem, name="add-one-streamed"), twin).only_when_streamed(problem)

    finding = found(scenario=replace(SCENARIO, stream=True))
    assert only_streamed(finding) and only_streamed(doubt("no-usage"))
    assert not only_streamed(found()) and not only_streamed(doubt("outage"))
    assert not only_streamed(finding, twin=result(name="other"))


def test_choices_and_losses_are_read_from_what_the_results_saw():
    seen = {
        ("auto", "plain", "taken"),
        ("auto", "streamed", "ignored"),
        ("ref", "listed", "refused"),
    }
    whole = report(result(features=frozenset(seen)))
    assert whole.choices == {"auto": {"plain": "taken", "streamed": "ignored"}}
    assert whole.losses == ["ref"]
