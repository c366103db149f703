"""The one runner. Live runs, replays, recordings and discovery all judge probes here."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise

from conformance.checks.methods import METHODS
from conformance.checks.results import Finding, Kind, Probe, Reason, Result, Skip, Undecided
from conformance.checks.trial import Found, Trial
from conformance.core.causes import Undecidable
from conformance.core.scenario import Scenario
from conformance.core.shrinking import shrink
from conformance.exchange.exchange import Source, Tape
from conformance.routes.route import Route

MINIMAL = "minimal-"  # how the names of shrunk scenarios start
SHRINK_REQUESTS = 120  # for one fault, so that the budget lasts for the others


class Runner:
    def __init__(
        self, route: Route, probes: Iterable[Probe], source_for: Callable[[Probe], Source]
    ) -> None:
        self.route = route
        self.results: dict[str, Result] = {}
        self.tapes: dict[str, Tape] = {}
        self._source_for = source_for
        self._first: dict[tuple[str, bool], Probe] = {}
        for probe in probes:
            self._first.setdefault((probe.method, probe.scenario.stream), probe)

    def result(self, probe: Probe) -> Result:
        if probe.id not in self.results:
            tape = self.tapes[probe.id] = Tape(self._source_for(probe))
            self.results[probe.id] = self._judge(probe, tape)
        return self.results[probe.id]

    def run(self, probes: Sequence[Probe], done: Callable[[], None] = lambda: None) -> None:
        """Judges `probes`, as many at once as the route allows."""
        needed = list(dict.fromkeys(need for probe in probes for need in self._needs(probe)))
        together = [probe for probe in probes if not METHODS[probe.method].alone]
        pool = ThreadPoolExecutor(self.route.concurrency)
        try:
            for method in METHODS:
                list(pool.map(self.result, [need for need in needed if need.method == method]))
            for _ in pool.map(self.result, together):
                done()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)  # Ctrl-C must not wait for a reply
        for probe in probes:
            if METHODS[probe.method].alone:
                self.result(probe)
                done()

    def minimise(self, probe: Probe, finding: Finding) -> list[Probe]:
        """Shrinks the finding's scenario. Gives its probes, in this mode and each weaker one."""
        if not METHODS[probe.method].shrinks:
            return []
        tape = Tape(self._source_for(probe))

        def shows_fault(scenario: Scenario) -> bool:
            candidate = replace(probe, scenario=scenario)
            last = Trial(self.route, candidate, tape).projections[-1]
            if len(tape.asked) >= SHRINK_REQUESTS or (finding.of_delta and not last.deltas):
                return False
            result = self._judge(candidate, tape, finding.kind)
            return any(found.fault == finding.fault for found in result.findings)

        # Shrinking skips controls, so the result is judged in full, and must show the same fault.
        for scenario in (shrink(finding.scenario, shows_fault), finding.scenario):
            minimal = replace(probe, scenario=replace(scenario, name=MINIMAL + scenario.digest))
            if any(found.fault == finding.fault for found in self.result(minimal).findings):
                probes = [minimal, *(replace(minimal, mode=mode) for mode in probe.mode.weaker)]
                return [each for each in probes if not self.result(each).undecided]
        return []

    def _needs(self, probe: Probe) -> list[Probe]:
        keys = ((method, probe.scenario.stream) for method in METHODS[probe.method].needs)
        return [self._first[key] for key in keys if key in self._first]

    def _blocked(self, probe: Probe) -> Result | None:
        for needed in map(self.result, self._needs(probe)):
            if needed.undecided:
                return Result(probe, undecided=needed.undecided)
            # A check whose own calibration failed can show nothing, unless it can work around it.
            failed = needed.skips or any(f.kind is not Kind.STALE for f in needed.findings)
            if failed and needed.probe.check == probe.check:
                skip = Skip(probe.check, Reason.UNPROVABLE, f"{needed.probe.id} did not pass")
                return Result(probe, skips=(skip,))
        return None

    def _judge(self, probe: Probe, tape: Tape, hunting: Kind | None = None) -> Result:
        if blocked := self._blocked(probe):
            return blocked
        trial, result = Trial(self.route, probe, tape, hunting), Result(probe)
        try:
            if all(map(trial.within_limits, trial.projections)):
                METHODS[probe.method].judge(trial)
                result = _counted(trial) if probe.method == "accept" else result
        except Found as found:
            result = replace(result, findings=found.findings)
        except Undecidable as reason:
            result = replace(result, undecided=Undecided(probe.check, reason.cause, reason.detail))
        skips = tuple(dict.fromkeys(trial.skips))
        return replace(result, skips=skips, exchanges=frozenset(tape.asked))


def _counted(trial: Trial) -> Result:
    """How many changes the probe made, and how many of them went out as deltas."""
    changed = [now for before, now in pairwise(trial.projections) if before.offered != now.offered]
    deltas = sum(any(delta.step == now.step for delta in now.deltas) for now in changed)
    return Result(trial.probe, changes=len(changed), deltas=deltas)
