"""`--route-live`, with a provider on loopback as the route."""

from contextlib import contextmanager
from dataclasses import replace

import pytest
from adapter_support import judged, route_for, steps
from planted_bugs import editing, overriding
from sound_adapter import Sound
from support import kinds

from conformance.dialects import MESSAGES
from conformance.dialects.wire import json_response
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.routes.route import Budget
from conformance.transport.client import Client

SOME = ["add-thrice", "add-after-tool-result", "remove-one"]


@contextmanager
def route_to(handler, **fields):
    with serving(handler) as origin:
        yield route_for(origin=origin, **fields)


def test_requests_go_on_with_the_routes_cap_and_body_but_only_when_live():
    provider = Provider(capture=True)
    with route_to(provider, extra_body={"thinking": {"type": "disabled"}}) as route:
        judged(Sound(), route, SOME)
        assert not provider.received
        report = judged(Sound(), route, SOME, live=True)
    assert report.passed
    assert report.evidence.source == "endpoint"
    assert any(each.reading.changes for each in provider.received)
    for body in (each.request.body for each in provider.received):
        assert (body["max_tokens"], body["thinking"]) == (1, {"type": "disabled"})
    assert not route.cassettes.exists()


def test_a_refusal_with_a_control_is_one_shrunk_finding():
    with route_to(Provider(faults=["additions-refused"])) as route:
        [finding] = judged(Sound(), route, SOME, live=True).findings
    assert (finding.kind, finding.intermittent) == ("refused", False)
    assert [step.split()[0] for step in steps(finding)] == ["turn", "add", "turn"]


def test_a_refusal_that_does_not_repeat_is_noise():
    provider, refusals = Provider(), [json_response(MESSAGES.error("No."), 400)]
    with route_to(lambda request: refusals.pop() if refusals else provider(request)) as route:
        report = judged(Sound(), route, ["add-one"], live=True)
    assert (report.passed, refusals) == (True, [])


@pytest.mark.parametrize(
    ("status", "cause"), [(400, "bad-baseline"), (401, "auth"), (302, "outage")]
)
def test_a_route_that_takes_nothing_is_undecided(status, cause, monkeypatch):
    monkeypatch.setattr(Client, "pause", lambda *_: None)
    with route_to(lambda _: json_response(MESSAGES.error("No."), status)) as route:
        report = judged(Sound(), route, SOME, live=True)
    assert (kinds(report), [each.cause for each in report.undecided]) == ([], [cause])


def test_the_budget_holds():
    provider = Provider(capture=True)
    with route_to(provider, budget=Budget(3)) as route:
        report = judged(Sound(), route, SOME, live=True)
    assert len(provider.received) == 3
    assert [each.cause for each in report.undecided] == ["budget"]


def test_an_invalid_request_stays_a_finding_if_the_route_takes_it():
    driver = overriding(request=lambda self: replace(Sound.request(self), headers={}))()
    with route_to(Provider(faults=["additions-dropped"])) as route:
        [finding] = judged(driver, route, ["add-one"], live=True).findings
    assert (finding.rule, finding.failure) == ("missing-beta", None)
    assert "answered 200" in finding.summary


def test_the_route_decides_whether_an_empty_list_of_tools_is_invalid():
    def lenient(request):
        return Provider()(request.with_body({k: v for k, v in request.body.items() if v != []}))

    def rules(handler, live):
        driver = editing(lambda body, _: body.setdefault("tools", []))()
        with route_to(handler, mode="unsupported", wire="chat") as route:
            report = judged(driver, route, ["remove-all"], live=live)
        assert not report.undecided
        return [finding.rule for finding in report.findings]

    assert rules(lenient, live=True) == []
    assert rules(lenient, live=False) == rules(Provider(), live=True) == ["empty-tools"]


def test_made_up_signatures_are_not_sent_to_the_route():
    provider = Provider(capture=True)
    with route_to(provider) as route:
        assert judged(Sound(), route, ["thinking", "add-one"], live=True).passed
    assert provider.received
    assert not any(each.reading.thoughts for each in provider.received)
