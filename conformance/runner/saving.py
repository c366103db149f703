"""Runs, records and replays the cache measurement, and says whether it shows a saving."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.checks.cache import APPEND_ONE, Arm, Experiment, measure
from conformance.checks.differential import JITTER
from conformance.checks.methods import probes_for
from conformance.checks.results import Probe, Reason
from conformance.checks.trial import Trial
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.exchange.cassette import cassette_text
from conformance.exchange.exchange import Source, Tape
from conformance.exchange.store import (
    MANIFEST,
    Evidence,
    Manifest,
    cassette_name,
    commit,
    read_manifest,
    recording_lock,
)
from conformance.routes.route import Route
from conformance.runner.connection import connect, live_evidence
from conformance.runner.recording import spare_endpoint_evidence
from conformance.runner.replay import cassette_for, listed_probes, need_same_route
from conformance.runner.report import Report
from conformance.runner.runner import Runner

METHOD = "cache"


@dataclass(frozen=True)
class Saving:
    delivery: Report  # of the same change, in the mode that the delta arm uses
    arms: tuple[Arm, ...]

    @property
    def simulated(self) -> bool:
        """The token counts and the cache are ours."""
        evidence = self.delivery.evidence
        return bool(evidence and (evidence.stand_in or evidence.traced))

    @property
    def doubt(self) -> str | None:
        """Why no saving can be claimed. A dropped delta caches perfectly, so delivery counts."""
        for arm in self.arms:
            if arm.refusal:
                return f"the {arm.name} is refused: {arm.refusal}"
        for finding in self.delivery.findings:
            return f"the delta is not delivered ({finding.kind}): {finding.summary}"
        gaps = [undecided.detail for undecided in self.delivery.undecided]
        gaps += [skip.detail for skip in self.delivery.skipped if skip.reason is Reason.OVER_LIMIT]
        if gaps:
            return f"delivery cannot be proven: {gaps[0]}"
        if self.arms[0].typical.hit is None:
            return "the route reports only a total, so a cache hit cannot be proven"
        if self.tokens <= JITTER:
            return "the delta reads no more from the cache than the resend"
        return None

    @property
    def tokens(self) -> int:
        delta, resend = self.arms
        return (delta.typical.hit or 0) - (resend.typical.hit or 0)


def folder_of(route: Route) -> Path:
    return route.cassettes / METHOD


def has_recording(route: Route) -> bool:
    return (folder_of(route) / MANIFEST).exists()


def measure_live(route: Route, experiment: Experiment, stand_in: bool, record: bool) -> Saving:
    evidence, tried = live_evidence(route, stand_in), _with_deltas(route)
    probes = [p for p in probes_for(tried, [APPEND_ONE]) if not p.scenario.stream]
    with ExitStack() as stack:
        if record:
            stack.enter_context(recording_lock(route))
            spare_endpoint_evidence(folder_of(route), evidence)
        client = stack.enter_context(connect(route, evidence))
        saving, tapes = _run(tried, evidence, probes, experiment, lambda _: client)
        if record:
            for undecided in saving.delivery.undecided:
                raise Undecidable(undecided.cause, undecided.detail)
            _store(route, evidence, experiment, [*probes, _own_probe(tried)], tapes)
    return saving


def replay(route: Route) -> Saving:
    folder, tried = folder_of(route), _with_deltas(route)
    manifest = read_manifest(folder)
    need_same_route(manifest, route)
    match manifest.route:
        case {"repeats": int(repeats), "prefix_tokens": int(tokens)} if repeats and tokens < 10**6:
            experiment = Experiment(repeats, tokens)
        case _:
            raise Undecidable(Cause.DAMAGED, f"{folder / MANIFEST} describes no measurement")
    others = {key: name for key, name in manifest.probes.items() if not key.startswith(METHOD)}
    probes = listed_probes(replace(manifest, probes=others), folder)
    source_for = cassette_for(manifest, folder, route)
    return _run(tried, manifest.evidence, list(probes), experiment, source_for)[0]


def _with_deltas(route: Route) -> Route:
    """A route that declares none is measured with the weakest kind, to show what it would do."""
    mode = Mode.ADDITION_ONLY if route.tool_update is Mode.UNSUPPORTED else route.tool_update
    return replace(route, tool_update=mode, known_failures=())


def _own_probe(route: Route) -> Probe:
    return Probe(METHOD, route.tool_update, APPEND_ONE)


def _run(
    route: Route,
    evidence: Evidence,
    probes: list[Probe],
    experiment: Experiment,
    source_for: Callable[[Probe], Source],
) -> tuple[Saving, dict[str, Tape]]:
    own = _own_probe(route)
    tape = Tape(source_for(own))
    arms = measure(Trial(route, own, tape), experiment)
    runner = Runner(route, probes, source_for)
    results = tuple(map(runner.result, probes))
    saving = Saving(Report(route, evidence, results, len(results)), arms)
    return saving, {**runner.tapes, own.id: tape}


def _store(
    route: Route,
    evidence: Evidence,
    experiment: Experiment,
    probes: list[Probe],
    tapes: dict[str, Tape],
) -> None:
    made_for = {"repeats": experiment.repeats, "prefix_tokens": experiment.prefix_tokens}
    manifest = Manifest(
        evidence,
        {**route.fingerprint, **made_for},
        tuple(dict.fromkeys(probe.method for probe in probes)),
        {},
        tuple(dict.fromkeys(probe.scenario for probe in probes)),
    )
    texts = {key: cassette_text(tape, manifest.base_url, timed=True) for key, tape in tapes.items()}
    names = {key: cassette_name(key, text) for key, text in texts.items()}
    commit(folder_of(route), replace(manifest, probes=names), {names[k]: texts[k] for k in names})
