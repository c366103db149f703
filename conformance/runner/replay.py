"""A run on recorded evidence. It judges stored observations, and builds no request."""

from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from conformance.checks.judge import judge
from conformance.checks.methods import METHODS, SCHEDULES, probes_for
from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.core.scenario import Scenario, Turn
from conformance.recordings.cassette import Observations
from conformance.recordings.manifest import MANIFEST, LaterRelease, Manifest, read_manifest
from conformance.recordings.observations import Observation, Skipped
from conformance.routes.route import Route
from conformance.runner.engine import Examiner
from conformance.runner.gate import Options, Progress, Source, run_whole
from conformance.verdict.report import Report
from conformance.verdict.results import (
    OWN_REQUESTS,
    OWN_SCENARIO,
    OWN_TOOLS,
    Probe,
    Result,
    SkipReason,
    Undecided,
)

EVIDENCE = "evidence"  # stands for the check in problems of the recording as a whole
OWN = (OWN_SCENARIO, OWN_TOOLS, OWN_REQUESTS)


class Replay(Source):
    is_free = True

    def __init__(
        self,
        route: Route,
        strict: bool = False,
        folder: Path | None = None,
        methods: Collection[str] = tuple(METHODS),
        even_void: bool = False,
    ) -> None:
        """`folder` and `methods` are for a recording other than the route's gate."""
        super().__init__(route, Options(strict=strict))
        self.folder = folder or route.cassettes
        self.stored: Manifest | None = None  # whatever could be read, though it may be void
        self.manifest: Manifest | None = None  # the same, if it holds for this route
        self.unreadable: Undecidable | None = None
        self._cassette = cache(self._read)  # each method has a probe in many of them
        try:
            manifest = self.stored = read_manifest(self.folder)
            _need_known_methods(manifest, methods, self.folder)
            if not even_void:
                manifest.need_same(route)
        except Undecidable as reason:
            self.unreadable = reason
            advice = "" if isinstance(reason, LaterRelease) else self._advice
            self.problems.append(
                Undecided(EVIDENCE, reason.cause, f"{reason.detail.rstrip('.')}.{advice}")
            )
            return
        self.manifest, self.evidence = manifest, manifest.evidence
        self.problems += _doubts(manifest, route, strict)
        is_gate = folder is None
        own = [manifest.as_stored(each) for each in own_scenarios(route)] if is_gate else []
        # An own scenario that has been edited or deleted since is no longer judged.
        recorded = [
            p for p in manifest.probes if not p.scenario.name.startswith(OWN) or p.scenario in own
        ]
        self._recorded = set(recorded)
        missing = _also_planned(route, manifest, recorded, own) if is_gate else []
        self.probes = tuple(dict.fromkeys([*recorded, *missing]))
        self.tolerated, self.has_former_ids = manifest.tolerated, bool(manifest.format_1)
        if manifest.format_1:
            self.notes.append(f"The recording is of format 1, and proves less.{self._advice}")

    @property
    def _advice(self) -> str:
        return f" Record it: conformance record {self.route.name}"

    @property
    def unrecorded_own(self) -> list[Probe]:
        """The probes of the user's own files that are new, or have changed since the recording."""
        own = (probe for probe in self.probes if probe.scenario.name.startswith(OWN))
        return [probe for probe in own if probe not in self._recorded]

    def open(self, stack: ExitStack, selected: Sequence[Probe], watch: Progress) -> Examiner[Any]:
        return Examiner(self._collect, self._judge, SCHEDULES, shrink_tries=0)

    @cached_property
    def report(self) -> Report:
        return run_whole(self)

    def observations(self, probe: Probe) -> Sequence[Observation]:
        """Raises Undecidable if the recording has none for this probe."""
        found = self._cassette(probe.scenario.name).get(probe.id)
        if found is None:
            raise Undecidable(Cause.NO_RECORDING, f"{probe.id} was not recorded.{self._advice}")
        return found

    def _path(self, scenario: str) -> Path:
        assert self.manifest is not None
        return self.folder / (self.manifest.parts[scenario].cassette or "")

    def _read(self, scenario: str) -> Observations:
        assert self.manifest is not None
        return self.manifest.observations(scenario, self.folder, self.route)

    def _collect(self, probe: Probe, keep: Callable[[Observation], None]) -> None:
        assert self.manifest is not None
        if probe in self._recorded:
            for observation in self.observations(probe):
                keep(observation)
        elif probe.scenario.name.startswith(OWN):
            detail = f"{probe.scenario.name} is new or has changed since the recording."
            raise Undecidable(Cause.NO_RECORDING, detail + self._advice)
        else:
            detail = f"the recording is older than {probe.method}"
            keep(Skipped(reason=SkipReason.NOT_RECORDED, detail=detail))

    def _judge(self, probe: Probe, seen: Sequence[Observation]) -> Result:
        try:
            result = judge(self.route.dialect, self.route.schema_losses, probe, seen)
            is_damaged = result.undecided and result.undecided.cause is Cause.DAMAGED
            if not is_damaged and all(finding.scenario.steps for finding in result.findings):
                return result
        except (LookupError, TypeError, ValueError, AttributeError, AssertionError, UsageError):
            pass  # an observation that no collector would write
        detail = f"{self._path(probe.scenario.name)}: its exchanges do not fit its observations."
        return Result(probe, undecided=Undecided(probe.check, Cause.DAMAGED, detail))


def own_scenarios(route: Route) -> list[Scenario]:
    """The route's `scenarios`, and one for each file of its `tools` and `requests`."""
    return [
        *(replace(scenario, name=OWN_SCENARIO + scenario.name) for scenario in route.scenarios),
        *(Scenario(tools, (Turn(),), OWN_TOOLS + label) for label, tools in route.tools.items()),
        *(
            Scenario((), (Turn(),), OWN_REQUESTS + label, saved=file.digest)
            for label, file in route.requests.items()
        ),
    ]


def _also_planned(
    route: Route, manifest: Manifest, recorded: Sequence[Probe], own: Sequence[Scenario]
) -> list[Probe]:
    """The probes that a recording may lack: of newer methods, and of the user's own scenarios."""
    scenarios = list(dict.fromkeys([*(probe.scenario for probe in recorded), *own]))
    planned = probes_for(route, scenarios)
    return [p for p in planned if p.method not in manifest.methods or p.scenario in own]


def _need_known_methods(manifest: Manifest, methods: Collection[str], folder: Path) -> None:
    for probe in manifest.probes:
        if probe.method not in methods:
            problem = (
                f"{folder / MANIFEST} has a later release's probe {probe.id}: upgrade to read it"
            )
            raise LaterRelease(Cause.DAMAGED, problem)


def _doubts(manifest: Manifest, route: Route, strict: bool) -> list[Undecided]:
    evidence = manifest.evidence
    doubts = stand_in_doubt(route, evidence.stand_in) if strict else []
    if route.max_age_days and evidence.is_older_than(route.max_age_days):
        age = "dated in the future" if evidence.is_misdated else f"{evidence.age_days:.1f} days old"
        detail = (
            f"the recording is {age}, and max_age_days is "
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
