"""Runs, records and replays the cache measurement."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from conformance.checks.collect import COLLECTORS
from conformance.checks.collect.cache_arms import APPEND_ONE, Experiment
from conformance.checks.collect.prober import Prober
from conformance.checks.methods import CACHE, SCHEDULES, probes_for
from conformance.checks.observations import Observation, Question
from conformance.checks.results import Probe
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.exchange.exchange import Exchange
from conformance.files.documents import load
from conformance.recordings.cassette import cassette_text
from conformance.recordings.lock import recording_lock
from conformance.recordings.manifest import (
    MANIFEST,
    Manifest,
    Part,
    base_url,
    cassette_name,
    commit,
)
from conformance.routes.route import Route
from conformance.runner.connection import connect, live_evidence
from conformance.runner.live import live_engine
from conformance.runner.recording import need_replaceable
from conformance.runner.replay import Replay
from conformance.runner.report import Report
from conformance.runner.saving import Saving, arms

_DELIVERY = ("baseline", "accept", "deliver.calibrate", "deliver", "trace")


def has_recording(route: Route) -> bool:
    return (_folder(route) / MANIFEST).exists()


def measure_live(route: Route, experiment: Experiment, stand_in: bool, record: bool) -> Saving:
    """A dropped delta caches perfectly, so the gate's checks run on the same change."""
    evidence, tried = live_evidence(route, stand_in), _with_deltas(route)
    own = Probe(CACHE, tried.tool_update, APPEND_ONE)
    probes = [
        p
        for p in probes_for(tried, [APPEND_ONE])
        if p.method in _DELIVERY and not p.scenario.stream
    ]
    if not route.dialect.defers and not route.trace_port:
        probes.append(replace(own, method="deliver.position"))
    with ExitStack() as stack:
        if record:
            stack.enter_context(recording_lock(route))
            need_replaceable(_replay(route), evidence)
        client = stack.enter_context(connect(route, evidence))
        engine = live_engine(
            Prober(tried, client), probes, {**COLLECTORS, CACHE: experiment.collect}
        )
        measured = engine.result(own)
        for undecided in filter(None, [measured.undecided]):
            raise Undecidable(undecided.cause, undecided.detail)
        timed = [each for each in engine.observations[own.id] if each.question is Question.TIMED]
        if not timed:
            raise Undecidable(Cause.NOT_RUN, "the measurement goes past the route's limits")
        delivery = Report(tried, evidence, tuple(map(engine.result, probes)), len(probes))
        saving = Saving(delivery, arms(timed))
        if record:
            for undecided in delivery.undecided:
                raise Undecidable(undecided.cause, undecided.detail)
            parts, texts = {}, dict[str, str]()
            for scenario in dict.fromkeys(probe.scenario for probe in probes):
                some = tuple(probe for probe in (*probes, own) if probe.scenario == scenario)
                seen = {
                    p.id: engine.observations[p.id] for p in some if p.id in engine.observations
                }
                text = cassette_text(seen, base_url(evidence, route))
                texts[name := cassette_name(scenario, text)] = text
                parts[scenario.name] = Part(some, name, evidence.recorded_at)
            commit(
                _folder(route),
                Manifest(evidence, route.fingerprint, (*_DELIVERY, CACHE), parts),
                texts,
            )
    return saving


def replay(route: Route) -> Saving:
    recording = _replay(route)
    if recording.manifest is None:
        assert recording.unreadable is not None
        raise recording.unreadable
    own = [probe for probe in recording.probes if probe.method == CACHE]
    if recording.manifest.older:
        seen = _format_1(route)
    else:
        seen = [each for probe in own for each in recording.observations(probe)]
    results = tuple(filter(None, (recording.result(p) for p in recording.probes if p not in own)))
    try:
        delta, resend = arms(seen)
    except (LookupError, ValueError):
        raise Undecidable(Cause.DAMAGED, f"{_folder(route)} holds no whole measurement") from None
    return Saving(
        Report(_with_deltas(route), recording.evidence, results, len(results)), (delta, resend)
    )


def _format_1(route: Route) -> Sequence[Observation]:
    from conformance.recordings.format1 import timed_exchanges

    stored = timed_exchanges(_folder(route), load(_folder(route) / MANIFEST), route.dialect)
    exchanges = [
        Exchange(request, 0, response, route.dialect.reply(response), seconds)
        for _, request, response, seconds in stored
    ]
    return [
        Observation(
            Question.TIMED,
            0,
            {"warm": (warm,), "subject": (subject,)},
            {"arm": ("delta", "resend")[n % 2]},
        )
        for n, (warm, subject) in enumerate(zip(exchanges[::2], exchanges[1::2], strict=False))
    ]


def _folder(route: Route) -> Path:
    return route.cassettes / CACHE


def _replay(route: Route) -> Replay:
    return Replay(route, folder=_folder(route), methods=SCHEDULES)


def _with_deltas(route: Route) -> Route:
    """A route that declares none is measured with the weakest kind, to show what it would do."""
    mode = Mode.ADDITION_ONLY if route.tool_update is Mode.UNSUPPORTED else route.tool_update
    return replace(route, tool_update=mode, known_failures=())
