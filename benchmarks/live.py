"""The speed of a live run on loopback."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import httpx

from benchmarks.measuring import ROOT, Figure, by_turns, route_at, seconds
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.routes.route import Route
from conformance.runner.gate import Options, run_whole
from conformance.runner.live import Live

OPENAPI = Path(__file__).with_name("messages.openapi.yaml")


def _run(route: Route) -> None:
    with ExitStack() as stack:
        assert run_whole(Live(route, Options(live=True, seed=1), stack)).passed


@contextmanager
def _server_process() -> Iterator[str]:
    command = [sys.executable, "-m", "conformance", "serve", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield re.findall(r"http://[\d.:]+", server.stdout.readline())[0]
        finally:
            server.terminate()


def throughput() -> Iterator[Figure]:
    """Ours includes generating, projecting, encoding and judging."""
    with serving(provider := Provider(capture=True)) as origin:
        _run(route_at(origin))
    requests = [each.request for each in provider.received]

    def bare() -> None:
        with httpx.Client(base_url=origin, trust_env=False) as client:
            for request in requests:
                client.post(request.path, headers=request.headers, content=request.text)

    with _server_process() as origin:
        ours, loop = by_turns(
            31,
            lambda: len(requests) / seconds(lambda: _run(route_at(origin))),
            lambda: len(requests) / seconds(bare),
        )
        schemathesis = _schemathesis_rate(origin)
    yield Figure("live rate, against a bare httpx loop", ours, loop, "requests/s", at_least=0.75)
    yield Figure("live rate, against Schemathesis", ours, schemathesis, "requests/s", at_least=10)


def _schemathesis_rate(origin: str) -> float:
    """Its start-up is left out, as ours is."""
    sys.path.append(str(ROOT / ".servers/schemathesis"))  # where `make bench` installs it
    import schemathesis
    from hypothesis import HealthCheck, given, seed, settings

    operation = schemathesis.openapi.from_path(OPENAPI)["/v1/messages"]["POST"]
    statuses = []

    @seed(1)
    @settings(
        max_examples=300, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )
    @given(operation.as_strategy())
    def fuzz(case: schemathesis.Case) -> None:
        statuses.append(case.call(base_url=origin).status_code)

    elapsed = seconds(fuzz)
    return len(statuses) / elapsed


def concurrency() -> Iterator[Figure]:
    with serving(Provider(), latency=0.2) as origin:
        routes = [replace(route_at(origin), concurrency=n) for n in (1, 8)]
        one, eight = (seconds(partial(_run, route)) for route in routes)
    yield Figure("a run at 200 ms latency: concurrency 1, against 8", one, eight, "s", at_least=6.8)
