"""A proven refusal is reported whatever happens next, and the suite's own slips are no finding."""

import threading
from dataclasses import replace

import pytest
from support import FakeClock, in_process, kinds, refusal, route_at

from conformance.checks.collect.session import RouteSession
from conformance.core.builtin import BASELINES, TURN
from conformance.core.catalog import GREP, READ, WRITE
from conformance.core.modes import Mode
from conformance.core.scenario import Add, Call, Scenario
from conformance.provider.reference import Provider
from conformance.routes.route import Budget, Limits
from conformance.runner.connection import untraced
from conformance.runner.live import live_engine
from conformance.transport.client import Client
from conformance.verdict.results import Probe

ADD_ONE = Probe("accept", Mode.ADDITION_ONLY, Scenario((READ,), (TURN, Add(GREP), TURN), "add"))


def engine_for(handler, **fields):
    route = route_at("http://127.0.0.1:9", "addition-only", "messages", **fields)
    client = Client(route, untraced(handler), clock=FakeClock())
    return live_engine(RouteSession(route, client), ()), client


def test_a_delta_that_is_refused_while_a_real_call_is_asked_for_is_found():
    engine, _ = engine_for(Provider(faults=["thinking-required", "additions-refused"]))
    assert engine.result(Probe("baseline", Mode.UNSUPPORTED, BASELINES[0])).passed
    steps = (*ADD_ONE.scenario.steps, Call(GREP.name))
    result = engine.result(replace(ADD_ONE, scenario=replace(ADD_ONE.scenario, steps=steps)))
    assert [(each.kind, each.fallback) for each in result.findings] == [("refused", "unsupported")]


def test_a_refusal_is_kept_if_the_budget_ends_before_its_fallback_is_tried():
    engine, client = engine_for(Provider(faults=["additions-refused"]))
    [whole] = engine.result(ADD_ONE).findings
    assert whole.fallback is Mode.UNSUPPORTED

    one_short = Budget(client.requests - 1)
    engine, _ = engine_for(Provider(faults=["additions-refused"]), budget=one_short)
    result = engine.result(ADD_ONE)
    assert [finding.fault for finding in result.findings] == [whole.fault]
    assert result.undecided.cause == "budget"


@pytest.mark.parametrize("most", [3, 4, 13])
def test_no_request_has_more_tools_than_the_limit(most):
    provider, sizes = Provider(), []

    def route(request):
        sizes.append(len(request.body.get("tools", ())))
        return refusal("Too many.") if sizes[-1] > most else provider(request)

    report = in_process(route, "in-history", examples=0, limits=Limits(tools=most))
    assert kinds(report) == []
    assert max(sizes) <= most


def test_a_cap_that_another_thread_raises_meanwhile_is_no_refusal():
    """The request has the old cap, so it must not be held against a control with the new one."""
    provider, asked, raised = Provider(), threading.Event(), threading.Event()

    def route(request):
        if WRITE.name in request.text and not asked.is_set():
            asked.set()
            raised.wait(30)
        return refusal("Blorp.") if request.body["max_tokens"] < 200 else provider(request)

    engine, _ = engine_for(route)
    slow = replace(ADD_ONE, scenario=Scenario((READ, WRITE), (TURN,), "slow"))
    thread = threading.Thread(target=engine.result, args=[slow])
    thread.start()
    asked.wait(30)
    assert engine.result(ADD_ONE).passed
    raised.set()
    thread.join()
    assert engine.result(slow).passed
