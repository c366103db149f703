"""Figures that are counted over twenty seeds: what a run costs, and how often it is wrong."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random

from benchmarks.measuring import Figure, default_run, route_at
from conformance.core.modes import Mode
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.dialects.wire import Request, Response, json_response
from conformance.provider.faults import HABITS
from conformance.provider.reference import Provider
from conformance.provider.server import Handler
from conformance.routes.route import Route

SEEDS = range(20)
# These take away a signal that some claims need.
_UNPROVABLE = ("usage-left-out", "model-never-calls")
# The most requests, and the most input tokens.
_TARGETS = {
    Mode.UNSUPPORTED: (150, 82_000),
    Mode.ADDITION_ONLY: (190, 108_000),
    Mode.IN_HISTORY: (260, 219_000),
}
_ROUTES = [
    replace(route_at("http://127.0.0.1:9", mode), dialect=dialect, concurrency=1)
    for dialect in (MESSAGES, RESPONSES, CHAT)
    for mode in Mode
    if mode.rank <= dialect.strongest.rank
]


def requests() -> Iterator[Figure]:
    for route in _ROUTES[:6]:
        clients = [default_run(route, Provider(route.tool_update), seed)[1] for seed in SEEDS]
        most, tokens = _TARGETS[route.tool_update]
        title = f"{route.dialect.name}, {route.tool_update}: the most"
        yield Figure(f"{title} requests", max(c.requests for c in clients), most, "", at_most=1)
        yield Figure(f"{title} input tokens", max(c.tokens for c in clients), tokens, "", at_most=1)


def verdicts() -> Iterator[Figure]:
    """Each seed takes the next dialect and mode."""
    for habit in (*HABITS, "random errors"):
        right, verdict = 0, "inconclusive" if habit in _UNPROVABLE else "conforms"
        for seed, route in zip(SEEDS, cycle(_ROUTES), strict=False):
            right += default_run(route, _sound(route, habit, seed), seed)[0].verdict == verdict
        yield Figure(f"{habit}: {verdict}", right, len(SEEDS), "seeds", at_least=1)
    route, caught = _ROUTES[1], 0
    for seed in SEEDS:
        provider = Provider(faults=["additions-refused-sometimes"], seed=seed)
        caught += [f.kind for f in default_run(route, provider, seed)[0].findings] == ["refused"]
    yield Figure("additions-refused-sometimes: caught", caught, len(SEEDS), "seeds", at_least=1)


def _sound(route: Route, habit: str, seed: int) -> Handler:
    if habit in HABITS:
        return Provider(route.tool_update, [habit], seed=seed)
    provider, chance = Provider(route.tool_update), Random(seed)

    def one_error_in_fifty(request: Request) -> Response:
        if chance.random() >= 0.02:
            return provider(request)
        words = chance.choice(["Something went wrong.", "Invalid request", "No balance.", "?"])
        return json_response(
            {"error": {"message": words}}, chance.choice([200, 400, 401, 404, 500])
        )

    return one_error_in_fifty
