"""What a live run would spend, counted on the reference provider. Nothing is sent."""

import sys
from collections.abc import Iterable
from dataclasses import replace

from conformance.checks.collect.session import RouteSession
from conformance.checks.damage import TRIES
from conformance.dialects.wire import Request, dig
from conformance.provider.reference import Provider
from conformance.routes.route import Budget, Rate, Route
from conformance.runner.connection import untraced
from conformance.runner.gate import Options
from conformance.runner.live import live_engine
from conformance.runner.plan import plan
from conformance.runner.replay import Replay
from conformance.transport.client import Client, estimate_tokens
from conformance.transport.pace import least_seconds

_PREAMBLE = 500  # tokens that a provider may put before any prompt with tools


def dry_run_summary(route: Route, options: Options) -> str:
    unlimited = replace(route, budget=Budget(sys.maxsize), rate=Rate())
    provider = Provider(capture=True)
    client = Client(unlimited, untraced(provider))
    # With no gateway in between, a trace sends the requests of `accept` and little more.
    probes = [
        p
        for p in plan(Replay(route), options.examples, options.seed or 0).probes
        if p.check != "trace"
    ]
    live_engine(RouteSession(unlimited, client), probes).run(probes, lambda _: True)

    most_input, most_output = _most_tokens(route, (each.request for each in provider.received))
    budget, price = route.budget, route.price
    over = client.requests > budget.requests or client.tokens > (budget.tokens or sys.maxsize)
    cost = price and (most_input * price.input + most_output * price.output) / 1e6
    minutes = least_seconds(route, client.requests, client.tokens) / 60
    sentences = [
        f"{route.name}: {len(probes)} probes would send about {client.requests} requests and "
        f"{client.tokens} input tokens, and get at most {most_output} output tokens"
        + (f", costing up to {cost:.4f}." if price else "."),
        f"That is {'over' if over else 'within'} its budget.",
        f"At its rate, that takes at least {minutes:.0f} minutes." if minutes >= 1 else "",
        "Findings add controls and shrinking. Nothing was sent.",
    ]
    return " ".join(filter(None, sentences))


def _most_tokens(route: Route, requests: Iterable[Request]) -> tuple[int, int]:
    """Upper bounds on input and output tokens, for a real tokenizer and a reluctant model."""
    [usual_cap] = route.cap.values()
    most_input = most_output = 0
    for request in requests:
        cap = dig(request.body, *next(iter(route.cap)).split(".")) or usual_cap
        times = TRIES if cap > usual_cap else 1  # a call may have to be asked for many times
        most_input += times * (estimate_tokens(request) * 3 // 2 + _PREAMBLE)
        most_output += times * cap
    return most_input, most_output
