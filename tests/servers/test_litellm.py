"""The LiteLLM rows of docs/maintainers/real-systems.md: proxies before the reference provider."""

from contextlib import ExitStack
from functools import cache

import pytest
from confirming import confirm
from plain_json import offered
from real_servers import declared_addition_only, found, route_to, started, watched
from support import free_port

from conformance.runner.gate import Options, run_whole
from conformance.runner.live import Live

REAL, RELEASE = pytest.mark.real, pytest.mark.release


@pytest.fixture(scope="module")
def litellm():
    """Starts a version when it is first asked for. Gives its origin, and its upstream's port."""
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        patch.setenv("LITELLM_API_KEY", "sk-route-conformance-loopback-only")

        @cache
        def proxy(version):
            port, upstream = free_port(), free_port()
            server = started(
                "litellm.sh", version, port, upstream, port=port, health="/health/liveliness"
            )
            return stack.enter_context(server), upstream

        yield proxy


@pytest.mark.parametrize(
    ("version", "name", "faults", "alteration"),
    [
        pytest.param("1.108.22", "litellm-1.108-anthropic", set(), None, marks=REAL),
        pytest.param(
            "1.88.0",
            "litellm-1.88-anthropic",
            {"refused"},
            "anthropic-beta header was stripped",
            marks=RELEASE,
        ),
        pytest.param(
            "1.108.22",
            "litellm-1.108-openai",
            {"up-front", "dropped:web_search"},
            "`tool_addition` block was dropped",
            marks=REAL,
        ),
    ],
)
def test_each_verdict_is_what_the_upstream_saw(
    litellm, tmp_path, version, name, faults, alteration
):
    report, trips = watched(declared_addition_only(name, tmp_path, *litellm(version)))
    assert found(report) == faults
    confirm(report, trips)
    for finding in (each for each in report.findings if each.claim.subject != "listed"):
        assert alteration in " ".join(finding.alterations)
    if not faults:
        assert all(offered(trip.sent) == offered(trip.arrived) for trip in trips)


@RELEASE
@pytest.mark.parametrize(
    ("wire", "model", "broken"),
    [
        ("messages", "to-anthropic", set()),
        ("messages", "to-openai", {"found/hidden"}),
        ("responses", "to-anthropic", {"search/shown", "found/shown"}),
        ("responses", "to-openai", set()),
    ],
)
def test_tool_search_survives_only_where_nothing_is_translated(litellm, wire, model, broken):
    origin, upstream = litellm("1.108.22")
    settings = {"trace_port": upstream, "tool_search": True, "api_key_env": "LITELLM_API_KEY"}
    route = route_to(origin, model, "unsupported", wire, **settings)
    report, _ = watched(route, lambda probe: probe.searches, examples=0)
    assert {finding.claim.id for finding in report.findings} == broken
    assert broken or all(result.passed for result in report.results if result.probe.searches)


@RELEASE
def test_swapping_litellm_behind_one_route_is_exactly_one_drift(litellm, tmp_path, monkeypatch):
    def record(version):
        origin, upstream = litellm(version)
        monkeypatch.setenv("GW", origin)
        route = declared_addition_only("litellm-1.108-anthropic", tmp_path, "${GW}", upstream)
        with ExitStack() as stack:
            live = Live(route, Options(live=True, record=True, examples=2, seed=1), stack)
            run_whole(live)
        return live.drift

    [refused] = record("1.88.0").regressed
    upgraded = record("1.108.22")
    assert ([f.fault for f in upgraded.fixed], upgraded.regressed) == ([refused.fault], ())
    downgraded = record("1.88.0")
    assert ([f.fault for f in downgraded.regressed], downgraded.fixed) == ([refused.fault], ())
