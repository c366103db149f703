"""Runs, records and replays the cache measurement."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from conformance.checks.collect import COLLECTORS
from conformance.checks.collect.cache_arms import APPEND_ONE, Experiment
from conformance.checks.collect.session import RouteSession
from conformance.checks.methods import CACHE, SCHEDULES, probes_for
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.recordings.cassette import Observations
from conformance.recordings.lock import recording_lock
from conformance.recordings.manifest import (
    MANIFEST,
    Manifest,
    RecordedScenario,
    commit,
    new_part,
)
from conformance.recordings.observations import Timed
from conformance.routes.route import Route
from conformance.runner.connection import connect, live_evidence
from conformance.runner.live import live_engine
from conformance.runner.recording import need_replaceable
from conformance.runner.replay import Replay
from conformance.runner.saving import Saving, arms
from conformance.verdict.evidence import Evidence
from conformance.verdict.report import Report
from conformance.verdict.results import Probe

_DELIVERY = ("baseline", "accept", "deliver.calibrate", "deliver", "trace")


def has_recording(route: Route) -> bool:
    return (_folder(route) / MANIFEST).exists()


def measure_live(route: Route, experiment: Experiment, stand_in: bool, record: bool) -> Saving:
    """A dropped delta caches perfectly, so the gate's checks run on the same change."""
    evidence, tried = live_evidence(route, stand_in), _with_deltas(route)
    timing = Probe(CACHE, _delta_mode(route), APPEND_ONE)
    probes = _delivery_probes(tried)
    with ExitStack() as stack:
        if record:
            stack.enter_context(recording_lock(route))
            need_replaceable(_replay(route), evidence)
        client = stack.enter_context(connect(route, evidence))
        collectors = {**COLLECTORS, CACHE: experiment.collect}
        engine = live_engine(RouteSession(tried, client), probes, collectors)
        if undecided := engine.result(timing).undecided:
            raise Undecidable(undecided.cause, undecided.detail)
        timed = [each for each in engine.observations[timing.id] if isinstance(each, Timed)]
        if not timed:
            raise Undecidable(Cause.NOT_RUN, "the measurement goes past the route's limits")
        delivery = Report(tried, evidence, tuple(map(engine.result, probes)))
        saving = Saving(delivery, arms(timed))
        if record:
            if delivery.undecided:
                raise Undecidable(delivery.undecided[0].cause, delivery.undecided[0].detail)
            _store(route, evidence, [*probes, timing], engine.observations)
    return saving


def _delivery_probes(route: Route) -> list[Probe]:
    if route.tool_update is Mode.UNSUPPORTED:  # there is no delta to deliver
        return []
    every = probes_for(route, [APPEND_ONE])
    probes = [probe for probe in every if probe.method in _DELIVERY and not probe.scenario.stream]
    if not route.dialect.defers and not route.trace_port:
        probes.append(Probe("deliver.position", route.tool_update, APPEND_ONE))
    return probes


def _store(route: Route, evidence: Evidence, probes: Sequence[Probe], seen: Observations) -> None:
    parts: dict[str, RecordedScenario] = {}
    cassettes: dict[str, str] = {}
    for scenario in dict.fromkeys(probe.scenario for probe in probes):
        own = (probe for probe in probes if probe.scenario == scenario)
        parts[scenario.name], cassette = new_part(own, seen, evidence, route)
        cassettes |= cassette
    manifest = Manifest(evidence, route.fingerprint, (*_DELIVERY, CACHE), parts)
    commit(_folder(route), manifest, cassettes)


def replay(route: Route) -> Saving:
    recording = _replay(route)
    if recording.manifest is None:
        assert recording.unreadable is not None
        raise recording.unreadable
    own = [probe for probe in recording.probes if probe.method == CACHE]
    seen = [each for probe in own for each in recording.observations(probe)]
    results = tuple(result for result in recording.report.results if result.probe not in own)
    try:
        delta, resend = arms(seen)
    except (LookupError, ValueError):
        raise Undecidable(Cause.DAMAGED, f"{_folder(route)} holds no whole measurement") from None
    return Saving(Report(_with_deltas(route), recording.evidence, results), (delta, resend))


def _folder(route: Route) -> Path:
    return route.cassettes / CACHE


def _replay(route: Route) -> Replay:
    return Replay(route, folder=_folder(route), methods=SCHEDULES)


def _delta_mode(route: Route) -> Mode:
    """A route that declares none is measured with the weakest kind, to show what it would do."""
    return Mode.ADDITION_ONLY if route.tool_update is Mode.UNSUPPORTED else route.tool_update


def _with_deltas(route: Route) -> Route:
    mode = _delta_mode(route).capped(route.dialect.strongest)
    return replace(route, tool_update=mode, known_failures=())
