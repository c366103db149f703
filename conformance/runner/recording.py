"""Stores a live run as a route's evidence, without ever losing the evidence that it had."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from contextlib import ExitStack, suppress
from dataclasses import replace

from conformance.checks.methods import METHODS
from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.recordings.cassette import Observations
from conformance.recordings.lock import recording_lock
from conformance.recordings.manifest import (
    FORMAT,
    MANIFEST,
    LaterRelease,
    Manifest,
    RecordedScenario,
    commit,
    new_part,
)
from conformance.routes.route import Route, SavedFile
from conformance.runner.gate import run_whole
from conformance.runner.plan import Plan
from conformance.runner.replay import Replay
from conformance.verdict.drift import Drift, compare
from conformance.verdict.evidence import Evidence
from conformance.verdict.faults import by_fault, explains
from conformance.verdict.report import Report
from conformance.verdict.results import OWN_REQUESTS, OWN_SCENARIO, OWN_TOOLS, Probe, Result
from conformance.verdict.waivers import Tolerated

DUE_AT = 0.75  # of max_age_days, which leaves time for a failed night or a slow review
Results = Mapping[Probe, Result]


class Recorder:
    def __init__(self, route: Route, evidence: Evidence, stack: ExitStack, doubted: bool) -> None:
        self._route, self._evidence, self._doubted = route, evidence, doubted
        stack.enter_context(recording_lock(route))
        self.earlier = Replay(route)
        need_replaceable(self.earlier, evidence)
        self._tolerated = tolerated_by(self.earlier)
        old = self.earlier.manifest
        same_source = (
            old and old.evidence.format == FORMAT and old.evidence.stand_in == evidence.stand_in
        )
        self._parts = old.parts if old and same_source else {}
        self.can_add_to_earlier = bool(self._parts)

    def need_earlier_to_add_to(self) -> None:
        if not self.can_add_to_earlier and (self._route.cassettes / MANIFEST).exists():
            raise UsageError(
                f"Part of {self._route.name} cannot be recorded on top of evidence that is void, "
                "damaged, of an older format or from another source. Record all of it."
            )

    def store(self, plan: Plan, results: Sequence[Result], seen: Observations) -> Drift | None:
        """Stores nothing unless the run is complete. Raises UsageError if it cannot."""
        if any(r.undecided and r.undecided.cause is not Cause.NO_USAGE for r in results):
            return None
        then = _as_recorded(self.earlier)
        before = then.report if then.manifest else None
        old, new = self._reusable(), {result.probe: result for result in results}
        probes = _probes_to_store(plan, old, new)
        latest = tuple(filter(None, (new.get(probe) or old.get(probe) for probe in probes)))
        drift = compare(before, Report(self._route, None, latest))
        if drift.unseen:
            raise UsageError(
                f"This run could not look for the recorded fault {drift.unseen[0].fault}, so the "
                "earlier evidence stays. If the route has changed for good, delete "
                f"{self._route.cassettes}."
            )
        changed = {probe for probe in new if not _still_holds(old.get(probe), new[probe], drift)}
        if self._doubted and changed.isdisjoint(old):
            changed = set(new)  # or the same old answers would set off every later canary
        self._commit(probes, new.keys(), changed, seen)
        return drift

    def _reusable(self) -> Results:
        """The earlier results whose observations could stay in the recording."""
        recorded = {probe for part in self._parts.values() for probe in part.probes}
        results = run_whole(self.earlier).results if recorded else ()
        return {result.probe: result for result in results if result.probe in recorded}

    def _commit(
        self, probes: Sequence[Probe], ran: Set[Probe], changed: Set[Probe], seen: Observations
    ) -> None:
        """A scenario keeps its cassette, unless one of its probes has `changed`."""
        parts: dict[str, RecordedScenario] = {}
        cassettes: dict[str, str] = {}
        for name, own in _by_scenario(probes).items():
            earlier = self._parts.get(name)
            if earlier and earlier.probes == tuple(own) and changed.isdisjoint(own):
                part = earlier
            else:
                fresh = {p.id: seen[p.id] for p in own if p in ran and p.id in seen}
                observations = {**self._recorded_for(p for p in own if p not in ran), **fresh}
                part, cassette = new_part(own, observations, self._evidence, self._route)
                cassettes |= cassette
            # A part is as old as the oldest of its answers.
            all_ran = ran >= set(own)
            date = earlier.confirmed_at if earlier and not all_ran else self._evidence.recorded_at
            parts[name] = replace(part, confirmed_at=date)
        manifest = Manifest(
            self._evidence,
            self._route.fingerprint,
            tuple(METHODS),
            parts,
            tolerated=self._tolerated,
        )
        commit(self._route.cassettes, manifest, cassettes)

    def _recorded_for(self, probes: Iterable[Probe]) -> Observations:
        found = {}
        for probe in probes:
            if probe.scenario.name in self._parts:
                with suppress(Undecidable):  # what was missing stays so
                    found[probe.id] = self.earlier.observations(probe)
        return found


def _as_recorded(replay: Replay) -> Replay:
    """With the `revision` and the user's own files of that time, whose change is drift too."""
    if replay.stored is None:
        return replay
    stored = [part.scenario for part in replay.stored.parts.values()]
    tools = {
        s.name.removeprefix(OWN_TOOLS): s.tools for s in stored if s.name.startswith(OWN_TOOLS)
    }
    scenarios = tuple(
        replace(each, name=each.name.removeprefix(OWN_SCENARIO))
        for each in stored
        if each.name.startswith(OWN_SCENARIO)
    )
    requests = {s.name.removeprefix(OWN_REQUESTS): SavedFile(s.saved) for s in stored if s.saved}
    revision = replay.stored.made_for.get("revision")
    route = replace(
        replay.route, revision=revision, tools=tools, scenarios=scenarios, requests=requests
    )
    return replay if route == replay.route else Replay(route)


def tolerated_by(earlier: Replay) -> Tolerated | None:
    """The faults that the route's loose waivers were written for, by its last recording."""
    if not earlier.route.known_failures or earlier.stored is None or earlier.stored.format_1:
        return None  # the faults of format 1 have other ids than a live run gives
    report = (earlier if earlier.manifest else Replay(earlier.route, even_void=True)).report
    return report.waivers.to_remember(report.known)


def _probes_to_store(plan: Plan, old: Results, new: Results) -> list[Probe]:
    probes = _worth_keeping(plan, new, by_fault(old.values()).keys())
    if not old or all(probe in new for probe in plan.probes):
        return probes
    # A narrowed run adds to the recording, and takes nothing from it.
    ran = (probe for probe in probes if probe in new)
    return list({probe.id: probe for probe in (*old, *ran)}.values())


def _worth_keeping(plan: Plan, ran: Results, recorded: Collection[str]) -> list[Probe]:
    """The plan, and of what the run explored or shrank, only what shows a fault that is new."""
    settled = [probe for probe in plan.probes if probe.scenario not in plan.exploratory]
    shown = by_fault(ran[probe] for probe in settled if probe in ran)
    finders = {
        cases[0][0].scenario
        for fault, cases in by_fault(ran.values()).items()
        if fault not in shown or fault not in recorded
    }
    return list({*settled, *(probe for probe in ran if probe.scenario in finders)})


def _by_scenario(probes: Sequence[Probe]) -> dict[str, list[Probe]]:
    """In an order that does not depend on the run, so that an unchanged manifest stays so."""
    order, grouped = list(METHODS), defaultdict(list)
    for probe in sorted(probes, key=lambda p: (order.index(p.method), -p.mode.rank, p.id)):
        grouped[probe.scenario.name].append(probe)
    return grouped


def _still_holds(old: Result | None, new: Result, drift: Drift) -> bool:
    """Whether the old observations can stay. Ids, wording and token counts are not drift."""
    if old is None:
        return False
    findings = [*old.findings, *new.findings]
    # An intermittent fault hits other probes each time, which is not drift either.
    if findings and all(any(explains(each, f) for each in drift.wandering) for f in findings):
        return not old.undecided
    return _outcome(old) == _outcome(new)


def _outcome(result: Result) -> object:
    doubt = result.undecided
    faults = [finding.fault for finding in result.findings]
    return faults, doubt and doubt.cause, result.skips, result.features


def need_replaceable(earlier: Replay, evidence: Evidence) -> None:
    if isinstance(earlier.unreadable, LaterRelease):
        raise UsageError(f"{earlier.unreadable.detail}, or delete that folder to record anew.")
    from_stand_in = earlier.stored and earlier.stored.evidence.stand_in
    if evidence.stand_in and not from_stand_in and (earlier.folder / MANIFEST).exists():
        raise UsageError(
            f"{earlier.folder} may hold evidence from the endpoint, which a stand-in's does not "
            "replace. Delete that folder first if you mean to."
        )


def is_old(replay: Replay) -> bool:
    """Its evidence is near `max_age_days`."""
    limit, evidence = replay.route.max_age_days, replay.evidence
    return bool(limit and evidence and evidence.is_older_than(min(DUE_AT * limit, limit - 1)))


def is_lacking(replay: Replay) -> bool:
    """Some of its evidence is missing, void or damaged."""
    causes = {undecided.cause for undecided in replay.report.undecided}
    return bool(causes & {Cause.NO_RECORDING, Cause.DAMAGED})
