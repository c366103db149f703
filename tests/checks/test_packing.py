"""Packed scenarios save requests, and hide no fault."""

import pytest
from support import in_process, refusal

from conformance.core.builtin import builtin_scenarios
from conformance.core.modes import Mode
from conformance.core.packing import route_scenarios
from conformance.dialects import MESSAGES
from conformance.provider.reference import Provider
from conformance.routes.route import Limits


def refusing(*rules):
    """Each rule is an error message, and a test of the request."""
    provider = Provider()

    def route(request):
        sent = MESSAGES.read(request)
        broken = [message for message, applies in rules if applies(sent)]
        return refusal(broken[0]) if broken else provider(request)

    return route


def removes_twice(sent):
    names = [change.name for change in sent.changes if hasattr(change, "name")]
    return len(set(names)) < len(names)


def removes_two_tools(sent):
    return len({change.name for change in sent.changes if hasattr(change, "name")}) > 1


@pytest.mark.parametrize(
    ("mode", "most"), [("unsupported", 150), ("addition-only", 190), ("in-history", 260)]
)
def test_a_first_run_keeps_to_its_number_of_requests(mode, most):
    report = in_process(Provider(mode), mode, "responses")
    assert report.verdict == "conforms"
    assert report.requests <= most


def test_only_scenarios_that_send_a_route_nothing_new_are_left_out():
    played = route_scenarios(Mode.IN_HISTORY, 64, prompt_update=True)
    left_out = {each.name for each in builtin_scenarios() if each not in played}
    assert left_out == {"add-before-first-turn", "compaction", "mode-switch"}


def test_an_early_fault_in_a_packed_scenario_does_not_hide_a_later_one():
    route = refusing(("One tool only.", removes_two_tools), ("Gone already.", removes_twice))
    findings = in_process(route, "in-history", examples=0, only="accept").findings
    assert sorted(f.failure.message for f in findings) == ["Gone already.", "One tool only."]


def test_the_parts_are_played_where_a_packed_scenario_is_past_the_limits():
    route, limits = refusing(("Gone already.", removes_twice)), Limits(name_length=16)
    report = in_process(route, "in-history", examples=0, only="accept", limits=limits)
    assert [f.failure.message for f in report.findings] == ["Gone already."]


@pytest.mark.parametrize(
    "fold", [str.lower, lambda name: name.replace("-", "_"), lambda name: name[:60]]
)
def test_a_fault_that_no_part_shows_is_kept(fold):
    route = refusing(("Not unique.", lambda s: len({*map(fold, s.offered)}) < len(s.offered)))
    [finding] = in_process(route, "unsupported", examples=0, only="accept").findings
    assert finding.failure.message == "Not unique."
