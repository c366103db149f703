"""Starts the servers of servers/, and runs the gate on them while noting all traffic."""

import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from unittest import mock

import httpx
from support import ROOT, route_at

from conformance import load_routes
from conformance.core.modes import Mode
from conformance.dialects.wire import Request, Response
from conformance.provider.reference import Provider
from conformance.runner.gate import Gate, Options
from conformance.runner.live import Live
from conformance.transport.http import Http

SHIPPED = load_routes(ROOT / "routes.yaml")


@contextmanager
def started(script, *args, port, health):
    origin = f"http://127.0.0.1:{port}"
    command = [ROOT / "servers" / script, *map(str, args)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(7200):  # the first start installs it
                assert server.poll() is None, f"{script} stopped"
                with suppress(httpx.TransportError):
                    if httpx.get(origin + health, trust_env=False).status_code == 200:
                        break
                time.sleep(0.25)
            yield origin
        finally:
            server.terminate()


def declared_addition_only(name, folder, origin, trace_port=None):
    route = SHIPPED[name]
    url = origin + route.dialect.base_path
    return replace(
        route, base_url=url, tool_update=Mode.ADDITION_ONLY, folder=folder, trace_port=trace_port
    )


def route_to(origin, model, mode, wire, **fields):
    return replace(route_at(origin, mode, wire, **fields), model=model)


@dataclass(frozen=True)
class Trip:
    """One request, as seen on both sides of the server. A model server has no far side."""

    sent: Request
    came_back: Response
    arrived: Request | None = None
    answered: Response | None = None


def watched(route, wanted=lambda probe: True, examples=None):
    """The report of a live run of the `wanted` probes, and every trip that it made."""
    trips, upstream = [], []
    post, answer = Http.__call__, Provider.__call__

    def noting_post(http, request):
        upstream.clear()
        response = post(http, request)
        trips.append(Trip(request, response, *upstream[:2]))
        return response

    def noting_answer(provider, request):
        response = answer(provider, request)
        upstream.extend([request, response])
        return response

    with ExitStack() as stack:
        stack.enter_context(mock.patch.object(Http, "__call__", noting_post))
        stack.enter_context(mock.patch.object(Provider, "__call__", noting_answer))
        options = Options(live=True, seed=1, examples=examples)
        live = Live(replace(route, concurrency=1), options, stack)  # so that the sides pair up
        return Gate(live).run(list(filter(wanted, live.probes))), trips


# For findings that have no rule, by some words of their summary.
_SUBJECTS = {
    "`strict`": "strict",
    "an opaque block is added": "result",  # a result that is JSON, taken for parts
    "the result of a call": "result",
    "web_search": "web_search",
    "no parameters": "no parameters",
    "null parameters": "null parameters",
}


def name_of(finding):
    """Its kind, with its rule or its subject if it has one."""
    subjects = (subject for words, subject in _SUBJECTS.items() if words in finding.summary)
    return ":".join(filter(None, [str(finding.kind), finding.rule or next(subjects, None)]))


def found(report):
    return set(map(name_of, report.findings))
