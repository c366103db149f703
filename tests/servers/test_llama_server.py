"""A real model on llama-server: the rows of docs/maintainers/real-systems.md, calls and cache."""

import pytest
from plain_json import asked_for, calls, nonce, past_calls
from real_servers import SHIPPED, declared_addition_only, found, route_to, started, watched
from support import free_port

from conformance.checks.collect.cache_arms import Experiment
from conformance.runner.measurement import measure_live

pytestmark = pytest.mark.llama


@pytest.fixture(scope="module")
def llama():
    port = free_port()
    with started("llama.sh", port, port=port, health="/health") as origin:
        yield origin


@pytest.mark.parametrize("wire", ["messages", "responses", "chat"])
def test_the_model_returns_each_nonce_and_its_reply_goes_back(llama, wire):
    limits = SHIPPED["llama-messages"].limits
    route = route_to(llama, "smollm2", "unsupported", wire, limits=limits, timeout=300)
    probes = ("call.listed/unsupported/no-change", "call/unsupported/change-schema")
    report, trips = watched(route, lambda probe: probe.id in probes, examples=0)
    assert (report.findings, report.undecided) == ((), ())
    assert (report.proofs["listed"], report.proofs["changed"]) == (["calls"], ["calls"])
    assert {trip.came_back.status for trip in trips} == {200}

    def whole_call(name):
        about = [trip for trip in trips if asked_for(trip.sent) == name]
        call = (name, {"code": nonce(about[-1].sent, name)})  # after any change of the tool
        assert any(call in calls(trip.came_back) for trip in about)
        return call

    listed, changed = whole_call("open_vault"), whole_call("open_locker")
    assert any(listed in past_calls(trip.sent) for trip in trips)
    earlier = next(trip.sent for trip in trips if "open_locker" in trip.sent.text)
    assert nonce(earlier, "open_locker") != changed[1]["code"]


@pytest.mark.parametrize(
    ("name", "fault"), [("llama-messages", "up-front"), ("llama-responses", "refused")]
)
def test_an_addition_in_the_conversation_does_not_work(llama, tmp_path, name, fault):
    route = declared_addition_only(name, tmp_path, llama)
    adding = ("accept/addition-only/add-one", "deliver/addition-only/add-one")
    report, _ = watched(route, lambda probe: probe.id in adding, examples=0)
    assert (found(report), report.undecided) == ({fault}, ())


def test_its_cache_counters_are_real(llama, tmp_path):
    route = declared_addition_only("llama-messages", tmp_path, llama)
    saving = measure_live(route, Experiment(1, 300, 0), stand_in=False, record=False)
    assert not saving.simulated
    assert all(0 < arm.typical.hit < 300 < arm.typical.miss for arm in saving.arms)
    assert "up-front" in saving.doubt
