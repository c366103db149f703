"""A run on recorded evidence. It opens no socket, and never generates or shrinks."""

from collections.abc import Callable, Sequence
from pathlib import Path

from conformance.checks.methods import METHODS, probes_for
from conformance.checks.results import Probe, Reason, Result, Skip, Undecided
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.exchange.cassette import Cassette
from conformance.exchange.store import MANIFEST, Manifest, read_manifest
from conformance.routes.route import Route
from conformance.runner.report import Report
from conformance.runner.runner import Runner

EVIDENCE = "evidence"  # stands for the check in problems of the recording as a whole


class Replay:
    def __init__(self, route: Route, strict: bool = False) -> None:
        self.route, self.name, self._strict = route, route.name, strict
        self.manifest: Manifest | None = None
        self.probes: tuple[Probe, ...] = ()
        try:
            manifest = read_manifest(route.cassettes)
            need_same_route(manifest, route)
            recorded = listed_probes(manifest, route.cassettes)
        except Undecidable as reason:
            advice = f"Record it: conformance record {route.name}"
            detail = f"{reason.detail.rstrip('.')}. {advice}"
            self.problems: tuple[Undecided, ...] = (Undecided(EVIDENCE, reason.cause, detail),)
            return
        planned = probes_for(route, manifest.scenarios)
        self.manifest = manifest
        self.probes = (*recorded, *(p for p in planned if p.method not in manifest.checks))
        self.problems = tuple(_doubts(manifest, route, strict))
        self._runner = Runner(route, recorded, cassette_for(manifest, route.cassettes, route))

    def prepare(self, probes: Sequence[Probe], done: Callable[[], None]) -> None:
        """Each probe is replayed when it is asked for, so that xdist can spread them."""

    def result(self, probe: Probe) -> Result:
        assert self.manifest is not None
        if probe.id in self.manifest.probes:
            result = self._runner.result(probe)
            self._runner.tapes.clear()  # a replay needs only the verdicts
            return result
        detail = f"the recording is older than {probe.method}"
        if self._strict:
            return Result(probe, undecided=Undecided(probe.check, Cause.NOT_RECORDED, detail))
        return Result(probe, skips=(Skip(probe.check, Reason.NOT_RECORDED, detail),))

    def report(self, results: Sequence[Result]) -> Report:
        requests = len({exchange for result in results for exchange in result.exchanges})
        evidence = self.manifest.evidence if self.manifest else None
        return Report(
            self.route, evidence, tuple(results), len(self.probes), self.problems, requests
        )


def cassette_for(manifest: Manifest, folder: Path, route: Route) -> Callable[[Probe], Cassette]:
    def cassette(probe: Probe) -> Cassette:
        name = manifest.probes.get(probe.id) or f"(a cassette for {probe.id})"
        return Cassette(folder / name, route.dialect, manifest.base_url)

    return cassette


def need_same_route(manifest: Manifest, route: Route) -> None:
    changed = [key for key, value in route.fingerprint.items() if manifest.route.get(key) != value]
    if changed:
        raise Undecidable(Cause.NO_RECORDING, f"{', '.join(changed)} changed since the recording")


def listed_probes(manifest: Manifest, folder: Path) -> tuple[Probe, ...]:
    scenarios = {scenario.name: scenario for scenario in manifest.scenarios}
    probes = []
    for probe_id in manifest.probes:
        method, mode, name = probe_id.split("/")
        if method not in METHODS or name not in scenarios:
            problem = f"{folder / MANIFEST}: unknown probe {probe_id}, perhaps of a later release"
            raise Undecidable(Cause.DAMAGED, problem)
        probes.append(Probe(method, Mode(mode), scenarios[name]))
    return tuple(probes)


def _doubts(manifest: Manifest, route: Route, strict: bool) -> list[Undecided]:
    evidence = manifest.evidence
    doubts = stand_in_doubt(route, evidence.stand_in) if strict else []
    if route.max_age_days and evidence.age_days > route.max_age_days:
        detail = (
            f"the recording is {evidence.age_days:.1f} days old, and max_age_days is "
            f"{route.max_age_days}. Record it again: conformance record {route.name}"
        )
        doubts.append(Undecided(EVIDENCE, Cause.EXPIRED, detail))
    return doubts


def stand_in_doubt(route: Route, stand_in: str | None) -> list[Undecided]:
    detail = (
        f"a strict gate needs evidence from the endpoint, and this is from the {stand_in} "
        f"stand-in. Record the endpoint: conformance record {route.name}"
    )
    return [Undecided(EVIDENCE, Cause.STAND_IN, detail)] if stand_in else []
