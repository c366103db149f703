"""A canary notices what has changed since a recording, and nothing else."""

import json
from contextlib import nullcontext
from dataclasses import replace
from functools import cache

import pytest
from checks.test_verdicts import EXPECTED
from support import FakeClock, refusal, route_at, run_live, with_usage

from conformance.core.tools import Tool
from conformance.dialects import MESSAGES
from conformance.dialects.exchange import Upstream
from conformance.provider.faults import FAULTS, HABITS, searching
from conformance.provider.reference import Provider
from conformance.runner import canary, canary_plan, live
from conformance.runner.connection import untraced
from conformance.runner.replay import Replay
from conformance.transport.client import Client

NOISY = ("throttled", "counts-", "cached-", "usage-", "model-declines", "thinking-")


class Nights:
    """Records a route once, and then sends a canary to whatever it has become."""

    def __init__(self, patch, folders):
        self.folders = folders
        patch.setattr("os.fsync", lambda _: None)
        patch.setattr(canary, "turns", cache(canary_plan.turns))
        for module in (live, canary):
            patch.setattr(module, "connect", self._connect)

    def _connect(self, route, *_, **__):
        def traced(request):  # the handler edits each request on its way upstream
            return Provider()(sent := self.handler(request)), Upstream(sent)

        post = traced if route.trace_port else untraced(self.handler)
        return nullcontext(Client(route, post, clock=FakeClock()))

    def record(self, handler, wire="messages", **fields):
        mode = "in-history" if wire == "messages" else "addition-only"
        fields = {"concurrency": 1, "prompt_update": True, **fields}
        route = route_at("http://127.0.0.1:9", mode, wire, self.folders.mktemp("gw"), **fields)
        self.handler = handler
        run_live(route, record=True, examples=0)
        return Replay(route)

    def look(self, replay, handler, day=1):
        self.handler = handler
        looked = canary.canary(replay, stand_in=False, day=day)
        assert 0 < looked.requests <= (30 if replay.route.tool_search else 25)  # it has more claims
        return looked


@pytest.fixture(scope="module")
def nights(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        yield Nights(patch, tmp_path_factory)


@pytest.fixture(scope="module")
def sound(nights):
    return cache(lambda wire="messages", **more: nights.record(Provider(), wire, **more))


@pytest.mark.parametrize("wire", ["messages", "responses", "chat"])
def test_it_checks_every_claim_that_the_recording_proves(nights, sound, wire):
    looked = nights.look(sound(wire), Provider())
    assert (looked.unchanged, looked.checked) == (True, len(sound(wire).report.standings))


@pytest.mark.parametrize("fault", [each for each in FAULTS if "sometimes" not in each])
def test_it_notices_each_fault_within_a_week(nights, sound, fault):
    replay = sound(EXPECTED[fault][0], tool_search=fault in searching.FAULTS)
    looks = (nights.look(replay, Provider(faults=[fault]), day) for day in range(1, 8))
    assert not all(each.unchanged for each in looks)


def test_extremes_get_their_turn_where_claims_take_over_25_requests(nights, sound):
    replay, faulty = sound(tool_search=True), Provider(faults=["descriptions-cut"])
    assert not all(nights.look(replay, faulty, day).unchanged for day in range(1, 8))


def test_it_mostly_notices_a_refusal_that_comes_and_goes(nights, sound):
    flaky = (Provider(faults=["additions-refused-sometimes"], seed=seed) for seed in range(10))
    assert sum(not nights.look(sound(), each).unchanged for each in flaky) >= 7


@pytest.mark.parametrize("habit", [each for each in HABITS if each.startswith(NOISY)])
def test_a_habit_is_no_change(nights, habit):
    replay = nights.record(Provider(faults=[habit]))
    assert nights.look(replay, Provider(faults=[habit], seed=1)).unchanged


def test_a_longer_hidden_prompt_is_no_change_and_hides_no_loss(nights, sound):
    def longer(*faults):
        return with_usage(Provider(faults=faults), lambda _, total: total + 300)

    assert nights.look(sound(), longer()).unchanged
    assert not nights.look(sound(), longer("enums-lost")).unchanged


def test_a_route_whose_calls_no_longer_come_back_has_changed(nights, sound):
    assert not nights.look(sound(), Provider(faults=["model-never-calls"])).unchanged


@pytest.mark.parametrize("fault", ["additions-dropped", "long-names-refused", "call-names-cut"])
def test_a_known_fault_is_no_change_until_it_is_mended(nights, fault):
    replay = nights.record(Provider(faults=[fault]))
    assert nights.look(replay, Provider(faults=[fault])).unchanged
    assert not nights.look(replay, Provider()).unchanged


def test_it_lists_and_adds_the_users_own_tools(nights):
    def refusing(where):
        provider = Provider()

        def handler(request):
            said = MESSAGES.read(request)
            hit = any(t.name == "ledger" and (t in said.visible) == where for t in said.tools)
            return refusal("Invalid schema") if hit else provider(request)

        return handler

    replay = nights.record(Provider(), tools={"mine": (Tool("find"), Tool("ledger"))})
    looked = nights.look(replay, Provider())
    assert (looked.unchanged, looked.checked) == (True, looked.proven)
    assert [nights.look(replay, refusing(w)).unchanged for w in (True, False)] == [False, False]


def test_behind_a_gateway_it_judges_the_trace(nights):
    def without_enums(request):
        return replace(request, text=request.text.replace('"enum":', '"examples":'))

    def without_changes(request):
        body = json.loads(request.text)
        kept = [each for each in body["messages"] if "tool_removal" not in str(each)]
        return request.with_body(body | {"messages": kept})

    replay = nights.record(lambda request: request, trace_port=9)
    looked = nights.look(replay, lambda request: request)
    assert (looked.unchanged, looked.checked) == (True, looked.proven)
    assert not any(nights.look(replay, each).unchanged for each in (without_enums, without_changes))


def test_many_own_files_take_more_requests_and_leave_no_claim_unchecked(nights):
    files = {f"mine{n}": (Tool(f"ledger{n}"),) for n in range(4)}
    replay = nights.record(Provider(), tools=files, tool_search=True)
    looked = canary.canary(replay, stand_in=False, day=1)
    assert (looked.unchanged, looked.checked) == (True, looked.proven)
    assert 25 < looked.requests <= 40
