"""A cheap look at whether a route still answers as its recording says."""

from collections.abc import Iterator
from contextlib import suppress

from conformance.checks.judge import judge
from conformance.core.causes import Undecidable
from conformance.core.paths import ToolPath
from conformance.recordings.observations import (
    CallAsked,
    DeltaCounted,
    FeatureShown,
    Forwarded,
    Gone,
    Observation,
    Refused,
    Shown,
    Taken,
    Withheld,
)
from conformance.recordings.stored_form import decode, encode
from conformance.runner.connection import connect, live_evidence
from conformance.runner.replay import Replay
from conformance.transport.client import Client
from conformance.verdict.results import Probe, Result

MOST_REQUESTS = 25
_SPARE = 3  # of those, for asking again after a stray answer
# The others rest on chance, or on a cache that has long been emptied.
_REPEATABLE = (
    Taken,
    Refused,
    Shown,
    FeatureShown,
    Withheld,
    Gone,
    DeltaCounted,
    Forwarded,
    CallAsked,
)
# A method, a scenario, and which of the probe's observations.
_SAMPLE = (
    ("deliver.features", "change-schema-streamed", 0),
    ("deliver.gone", "remove-called-tool", 0),
    ("deliver", "add-several", -1),
    ("deliver", "add-one", -1),
    ("deliver", "remove-one", -1),
    ("deliver", "add-after-tool-result-streamed", -1),
    ("deliver", "long-name", -1),
    ("deliver", "long-description", -1),
    ("deliver", "long-history", -1),
    ("deliver", "profile-70-tools", -1),
    ("deliver.features", "add-one", 0),
    ("deliver.features.listed", "no-change", 1),
    ("call.listed", "no-change-streamed", 0),
    ("call", "add-one", 0),
    ("call.listed", "no-change", -1),
    ("accept", "schema-features", -1),
    ("accept", "remove-called-tool", -1),
    ("accept", "prompt-change", -1),
)


def canary(replay: Replay, stand_in: bool) -> int | None:
    """Sends a few stored requests again. Gives how many, or None if an answer has changed."""
    route, evidence = replay.route, live_evidence(replay.route, stand_in)
    manifest = replay.manifest
    if not manifest or manifest.format_1 or manifest.evidence.stand_in != evidence.stand_in:
        return None

    def judged(probe: Probe, seen: Observation) -> object:
        return _gist(judge(route.dialect, route.schema_losses, probe, [seen]))

    def holds(client: Client, probe: Probe, seen: Observation, attempt: int) -> bool:
        now = _asked_again(client, seen, attempt)
        if isinstance(now, CallAsked) and _declined(now):
            return True  # a model may always decline
        return judged(probe, now) == judged(probe, seen)

    with suppress(Undecidable), connect(route, evidence) as client:
        for probe, seen in _chosen(replay):
            if not holds(client, probe, seen, 0):
                affordable = client.requests + len(seen.roles) <= MOST_REQUESTS
                if not (affordable and holds(client, probe, seen, 1)):
                    return None
            if client.requests >= MOST_REQUESTS - 1:
                break
        return client.requests
    return None


def _chosen(replay: Replay) -> Iterator[tuple[Probe, Observation]]:
    """The wanted observations that were recorded, for as long as their requests fit."""
    keys = set[str]()
    for probe, which in _wanted(replay):
        with suppress(Undecidable, IndexError):  # it was blocked or skipped
            seen = [o for o in replay.observations(probe) if type(o) in _REPEATABLE][which]
            asked = keys | {seen.roles[role][0].request.key for role in _first_look(seen)}
            if len(asked) <= MOST_REQUESTS - _SPARE:
                keys = asked
                yield probe, seen


def _wanted(replay: Replay) -> Iterator[tuple[Probe, int]]:
    """Probes, each with an observation's index: each fault, the user's tools, then `_SAMPLE`."""
    for cases in replay.report.faults.values():
        clearest, _ = cases[0]
        yield clearest, -1
    yield from ((probe, -1) for probe in replay.probes if probe.method == "accept.tools")
    for method, scenario, which in _SAMPLE:
        traced = method.replace("deliver", "trace")
        alike = [
            probe
            for probe in replay.probes
            if probe.method in (method, traced) and probe.scenario.name == scenario
        ]
        if alike:
            yield max(alike, key=lambda probe: probe.mode.rank), which


def _first_look(seen: Observation) -> list[str]:
    """The roles to send first. A padded request can be held against the stored plain one."""
    needs_both = (
        getattr(seen, "path", None) == ToolPath.CHANGED
    )  # the route must meet both definitions
    if isinstance(seen, Shown | FeatureShown) and not needs_both:
        return ["after"]
    roles = list(seen.roles)
    # In the order of the conversation, in which a tool is listed before it is gone.
    return roles[::-1] if isinstance(seen, Gone) else roles


def _asked_again(client: Client, seen: Observation, attempt: int) -> Observation:
    """A role's first request goes out once, and its answer stands for all of its repeats."""
    roles = dict.fromkeys([*_first_look(seen), *(seen.roles if attempt else ())])
    again = {
        r: (client.send(seen.roles[r][0].request, attempt),) * len(seen.roles[r]) for r in roles
    }
    stored = encode(seen)
    return decode(stored["question"], seen.step, seen.roles | again, stored.get("given", {}))


def _declined(seen: CallAsked) -> bool:
    reply = seen.asked[0].reply
    return reply.failure is None and not reply.calls and "{" not in reply.text


def _gist(result: Result) -> object:
    return (
        [f.fault for f in result.findings],
        result.undecided and result.undecided.cause,
        result.proofs,
        result.features,
    )
