"""A cheap look at whether a route still answers as its recording says."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from conformance.checks.judge import judge
from conformance.checks.observations import Observation, Question
from conformance.checks.results import Probe, Result
from conformance.core.builtin import LIGHT
from conformance.core.causes import Undecidable
from conformance.exchange.client import Client
from conformance.exchange.exchange import Exchange
from conformance.runner.connection import connect, live_evidence
from conformance.runner.replay import Replay

MOST_REQUESTS = 25
_SPARE = 3  # of those, for asking again after a stray answer
# The others rest on chance, or on a cache that has long been emptied.
_REPEATABLE = (
    Question.TAKEN,
    Question.SHOWN,
    Question.FEATURE_SHOWN,
    Question.WITHHELD,
    Question.DELTA_COUNTED,
    Question.FORWARDED,
    Question.CALLED,
)


def canary(replay: Replay, stand_in: bool) -> int | None:
    """Sends a few stored requests again. Gives how many, or None if an answer has changed."""
    route, evidence = replay.route, live_evidence(replay.route, stand_in)
    if (
        not replay.manifest
        or replay.manifest.older
        or replay.manifest.evidence.stand_in != evidence.stand_in
    ):
        return None

    def judged(probe: Probe, seen: Observation) -> object:
        return _gist(judge(route.dialect, route.schema_losses, probe, [seen]))

    def holds(client: Client, probe: Probe, seen: Observation, attempt: int) -> bool:
        now = _asked_again(client, seen, attempt)
        if seen.question is Question.CALLED and _declined(now):
            return True  # a model may always decline
        return judged(probe, now) == judged(probe, seen)

    with suppress(Undecidable), connect(route, evidence) as client:
        for probe, seen in _chosen(replay):
            if not holds(client, probe, seen, 0):
                affordable = client.requests + len(seen.exchanges) <= MOST_REQUESTS
                if not (affordable and holds(client, probe, seen, 1)):
                    return None
            if client.requests >= MOST_REQUESTS - _SPARE:
                break
        return client.requests
    return None


def _chosen(replay: Replay) -> Iterator[tuple[Probe, Observation]]:
    """One observation for each probe, within the limit: faults first, then the plainest."""
    faulty = {cases[0][0] for cases in replay.whole.faults.values()}
    light = {*LIGHT, "no-change", "add-one-streamed", "long-name"}
    probes = [p for p in replay.probes if p in faulty or p.scenario.name in light]
    sorts, keys = set[object](), set[str]()
    declared = replay.route.tool_update
    for probe in sorted(
        probes,
        key=lambda p: (p not in faulty, p.mode is not declared, p.scenario.name not in LIGHT[:3]),
    ):
        with suppress(Undecidable):  # it was blocked, and has no observations
            for seen in reversed(replay.observations(probe)):
                asked = {some[0].request.key for some in seen.exchanges.values()}
                sort = probe.method, probe.scenario.name
                if (
                    seen.question in _REPEATABLE
                    and sort not in sorts
                    and len(keys | asked) <= MOST_REQUESTS - _SPARE
                ):
                    sorts.add(sort)
                    keys |= asked
                    yield probe, seen


def _asked_again(client: Client, seen: Observation, attempt: int) -> Observation:
    """Each role's first request goes out once, and its answer stands for all of its repeats."""

    def again(some: tuple[Exchange, ...]) -> tuple[Exchange, ...]:
        return (client.send(some[0].request, attempt),) * len(some)

    return replace(seen, exchanges={role: again(some) for role, some in seen.exchanges.items()})


def _declined(seen: Observation) -> bool:
    reply = seen["asked"][0].reply
    return reply.failure is None and not reply.calls and "{" not in reply.text


def _gist(result: Result) -> object:
    return (
        [f.fault for f in result.findings],
        result.undecided and result.undecided.cause,
        result.proofs,
        result.features,
    )
