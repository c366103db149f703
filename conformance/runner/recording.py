"""Stores a live run as a route's evidence, without ever losing the evidence that it had."""

from collections.abc import Collection, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from conformance.checks.methods import METHODS
from conformance.checks.results import Probe, Result
from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.exchange.cassette import cassette_text
from conformance.exchange.journal import Journal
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
from conformance.runner.drift import Drift, compare
from conformance.runner.faults import by_fault
from conformance.runner.gate import run_whole
from conformance.runner.plan import Plan
from conformance.runner.replay import Replay, need_same_route
from conformance.runner.report import Report
from conformance.runner.runner import Runner

DUE_AT = 0.75  # of max_age_days, which leaves time for a failed night or a slow review


class Recorder:
    def __init__(
        self, route: Route, evidence: Evidence, seed: int | None, stack: ExitStack
    ) -> None:
        self._route, self._evidence = route, evidence
        path = stack.enter_context(recording_lock(route))
        spare_endpoint_evidence(route.cassettes, evidence)
        purpose = {**route.fingerprint, "stand_in": evidence.stand_in}
        self.journal = Journal(path, route.dialect, purpose, seed)
        replay = Replay(route)
        same_source = replay.manifest and replay.manifest.evidence.stand_in == evidence.stand_in
        self._old = replay.manifest if same_source else None
        self._replay = replay

    def need_room_for_part(self) -> None:
        if self._old is None and (self._route.cassettes / MANIFEST).exists():
            raise UsageError(
                f"Part of {self._route.name} cannot be recorded on top of evidence that is void, "
                "damaged or from another source. Record all of it."
            )

    def store(self, plan: Plan, minimal: Sequence[Probe], runner: Runner) -> Drift | None:
        """Stores nothing unless the run is complete. Raises UsageError if it cannot write."""
        ran = {p: runner.results[p.id] for p in (*minimal, *plan.probes) if p.id in runner.results}
        if any(r.undecided and r.undecided.cause is not Cause.NO_USAGE for r in ran.values()):
            return None
        before = run_whole(self._replay) if self._replay.manifest else None
        old = {result.probe: result for result in before.results} if before and self._old else {}
        whole = all(probe in ran for probe in plan.probes)
        probes = _worth_keeping(plan, minimal, ran, by_fault(old.values()).keys())
        if not whole and old:  # a narrowed run adds to the recording, and takes nothing from it
            by_id = {probe.id: probe for probe in (*(p for p in probes if p in ran), *old)}
            probes = list(by_id.values())
        now = [ran.get(probe) or old.get(probe) for probe in probes]
        drift = compare(before, Report(self._route, None, tuple(filter(None, now)), len(probes)))

        manifest = self._manifest(probes, whole)
        names, texts = dict[str, str | None](), dict[str, str]()
        for probe in probes:
            tape = runner.tapes.get(probe.id)
            if self._old and probe in old and _still_holds(old[probe], ran.get(probe), drift):
                names[probe.id] = self._old.probes.get(probe.id)
            elif probe in ran and tape and tape.asked:
                text = cassette_text(tape, manifest.base_url)
                texts[name := cassette_name(probe.id, text)] = text
                names[probe.id] = name
            else:
                names[probe.id] = None
        commit(self._route.cassettes, replace(manifest, probes=names), texts)
        self.journal.discard()
        return drift

    def _manifest(self, probes: Sequence[Probe], whole: bool) -> Manifest:
        # Evidence is as old as its oldest part.
        evidence = self._old.evidence if self._old and not whole else self._evidence
        scenarios = tuple(dict.fromkeys(probe.scenario for probe in probes))
        return Manifest(evidence, self._route.fingerprint, tuple(METHODS), {}, scenarios)


def _worth_keeping(
    plan: Plan, minimal: Sequence[Probe], ran: dict[Probe, Result], recorded: Collection[str]
) -> list[Probe]:
    """The plan, and of what the run explored or shrank, only what shows a fault that is new."""
    settled = [probe for probe in plan.probes if probe.scenario not in plan.exploratory]
    shown = by_fault(ran[probe] for probe in settled if probe in ran)
    finders = {
        cases[0][0].scenario
        for fault, cases in by_fault(ran.values()).items()
        if fault not in shown or fault not in recorded
    }
    probes = [*settled, *(p for p in (*minimal, *plan.probes) if p.scenario in finders)]
    # In an order that does not depend on the run, so that an unchanged manifest stays unchanged.
    order = list(METHODS)
    return sorted(set(probes), key=lambda p: (order.index(p.method), -p.mode.rank, p.id))


def _still_holds(old: Result, new: Result | None, drift: Drift) -> bool:
    """Whether the old cassette can stay. Ids, wording and token counts are not drift."""
    if new is None:
        return True
    # An intermittent fault hits other probes each time, which is not drift either.
    moved = not drift.changed and not old.undecided and bool(old.findings or new.findings)
    return moved or _outcome(old) == _outcome(new)


def _outcome(result: Result) -> object:
    faults = [finding.fault for finding in result.findings]
    return faults, result.undecided and result.undecided.cause, result.skips


def spare_endpoint_evidence(folder: Path, evidence: Evidence) -> None:
    path = folder / MANIFEST
    if not evidence.stand_in or not path.exists():
        return
    try:
        replaceable = read_manifest(folder).evidence.stand_in is not None
    except Undecidable:
        replaceable = False
    if not replaceable:
        raise UsageError(
            f"{folder} may hold evidence from the endpoint, which a stand-in's does not replace. "
            "Delete that folder first if you mean to."
        )


def is_due(route: Route) -> bool:
    """Its evidence is missing, void, or near `max_age_days`."""
    try:
        manifest = read_manifest(route.cassettes)
        need_same_route(manifest, route)
    except Undecidable:
        return True
    limit = route.max_age_days
    return limit is not None and manifest.evidence.age_days >= min(DUE_AT * limit, limit - 1)
