"""`--route-live`, with a provider on loopback as the route."""

from contextlib import contextmanager

import pytest
from adapter_support import judged, route_for, steps
from sample_drivers import Editing, Example
from support import kinds

from conformance.dialects import MESSAGES
from conformance.dialects.wire import json_response
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.routes.route import Budget

SOME = ["add-thrice", "add-after-tool-result", "remove-one"]


@contextmanager
def route_to(handler, **fields):
    with serving(handler) as origin:
        yield route_for(origin=origin, **fields)


def test_requests_go_on_with_the_routes_cap_and_body_but_only_when_live():
    provider = Provider(capture=True)
    with route_to(provider, extra_body={"thinking": {"type": "disabled"}}) as route:
        judged(Example(), route, SOME)
        assert not provider.received
        report = judged(Example(), route, SOME, live=True)
    assert report.passed
    assert report.evidence.source == "endpoint"
    assert any(each.reading.changes for each in provider.received)
    for body in (each.request.body for each in provider.received):
        assert (body["max_tokens"], body["thinking"]) == (1, {"type": "disabled"})
    assert not route.cassettes.exists()


def test_a_refusal_with_a_control_is_one_shrunk_finding():
    with route_to(Provider(faults=["additions-refused"])) as route:
        [finding] = judged(Example(), route, SOME, live=True).findings
    assert (finding.kind, finding.intermittent) == ("refused", False)
    assert [step.split()[0] for step in steps(finding)] == ["turn", "add", "turn"]


def test_a_refusal_that_does_not_repeat_is_intermittent():
    provider, refusals = Provider(), [json_response(MESSAGES.error("No."), 400)]
    with route_to(lambda request: refusals.pop() if refusals else provider(request)) as route:
        [finding] = judged(Example(), route, ["add-one"], live=True).findings
    assert finding.intermittent


@pytest.mark.parametrize(
    ("status", "cause"), [(400, "bad-baseline"), (401, "auth"), (302, "outage")]
)
def test_a_route_that_takes_nothing_is_undecided(status, cause):
    with route_to(lambda _: json_response(MESSAGES.error("No."), status)) as route:
        report = judged(Example(), route, SOME, live=True)
    assert (kinds(report), [each.cause for each in report.undecided]) == ([], [cause])


def test_the_budget_holds():
    provider = Provider(capture=True)
    with route_to(provider, budget=Budget(3)) as route:
        report = judged(Example(), route, SOME, live=True)
    assert len(provider.received) == 3
    assert [each.cause for each in report.undecided] == ["budget"]


def test_an_invalid_request_stays_a_finding_if_the_route_takes_it():
    driver = Editing(lambda headers, _: headers.pop("anthropic-beta", None))
    with route_to(Provider(faults=["additions-dropped"])) as route:
        [finding] = judged(driver, route, ["add-one"], live=True).findings
    assert (finding.rule, finding.failure) == ("missing-beta", None)
    assert "answered 200" in finding.summary
