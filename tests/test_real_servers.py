"""The matrix of docs/test-a-gateway.md, on real servers that these tests install and start."""

import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

import httpx
import pytest
from support import ROOT, free_port, kinds, run_live

from conformance import load_routes
from conformance.checks.collect.cache_arms import Experiment
from conformance.core.modes import Mode
from conformance.runner.gate import Options, run_whole
from conformance.runner.live import Live
from conformance.runner.measurement import measure_live

SHIPPED = load_routes(ROOT / "routes.yaml")


@contextmanager
def started(script, *args, port, health):
    origin = f"http://127.0.0.1:{port}"
    command = [ROOT / "servers" / script, *map(str, args)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(1800):  # the first start installs it
                assert server.poll() is None, f"{script} stopped"
                with suppress(httpx.TransportError):
                    if httpx.get(origin + health, trust_env=False).status_code == 200:
                        break
                time.sleep(1)
            yield origin
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def litellm():
    """For each version: its origin, and the port that it forwards to."""
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        patch.setenv("LITELLM_API_KEY", "sk-route-conformance-loopback-only")
        proxies = {}
        for version in ("1.108.22", "1.88.0"):
            port, upstream = free_port(), free_port()
            server = started(
                "litellm.sh", version, port, upstream, port=port, health="/health/liveliness"
            )
            proxies[version] = stack.enter_context(server), upstream
        yield proxies


@pytest.fixture(scope="module")
def llama():
    port = free_port()
    with started("llama.sh", port, port=port, health="/health") as origin:
        yield origin


def declared_addition_only(name, folder, origin, trace_port=None):
    route = SHIPPED[name]
    url = origin + route.dialect.base_path
    return replace(
        route, base_url=url, tool_update=Mode.ADDITION_ONLY, folder=folder, trace_port=trace_port
    )


@pytest.mark.real
@pytest.mark.parametrize(
    ("version", "name", "found", "alteration"),
    [
        ("1.108.22", "litellm-1.108-anthropic", [], None),
        ("1.88.0", "litellm-1.88-anthropic", ["refused"], "anthropic-beta header was stripped"),
        ("1.108.22", "litellm-1.108-openai", ["up-front"], "`tool_addition` block was dropped"),
    ],
)
def test_litellm(litellm, tmp_path, version, name, found, alteration):
    report = run_live(declared_addition_only(name, tmp_path, *litellm[version]))
    assert (kinds(report), report.undecided) == (found, ())
    for finding in report.findings:
        assert alteration in " ".join(finding.alterations)


@pytest.mark.real
def test_swapping_litellm_behind_one_route_is_exactly_one_drift(litellm, tmp_path, monkeypatch):
    def record(version):
        origin, upstream = litellm[version]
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


@pytest.mark.llama
@pytest.mark.parametrize(
    ("name", "found"), [("llama-messages", ["up-front"]), ("llama-responses", ["refused"])]
)
def test_llama_server(llama, tmp_path, name, found):
    report = run_live(declared_addition_only(name, tmp_path, llama), examples=0)
    assert (kinds(report), report.undecided) == (found, ())


@pytest.mark.llama
def test_llama_server_has_real_cache_counters(llama, tmp_path):
    route = declared_addition_only("llama-messages", tmp_path, llama)
    saving = measure_live(route, Experiment(1, 300, 0), stand_in=False, record=False)
    assert not saving.simulated
    assert all(0 < arm.typical.hit < 300 < arm.typical.miss for arm in saving.arms)
    assert "up-front" in saving.doubt
