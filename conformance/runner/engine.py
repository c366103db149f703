"""The one engine. It schedules probes, has each collected and then judged, and shrinks findings."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from conformance.core.causes import Undecidable
from conformance.core.scenario import Scenario
from conformance.core.shrinking import shrink
from conformance.verdict.faults import Case, by_fault, explains
from conformance.verdict.results import (
    MINIMAL,
    Finding,
    Probe,
    Result,
    Schedule,
    Skip,
    SkipReason,
    Undecided,
)

Seen = TypeVar("Seen")


@dataclass(frozen=True)
class Examiner(Generic[Seen]):
    # Hands each observation to its second argument. It may end by raising Undecidable.
    collect: Callable[[Probe, Callable[[Seen], None]], None]
    judge: Callable[[Probe, Sequence[Seen]], Result]  # pure
    schedules: Mapping[str, Schedule]  # for each method, in the order in which they must run
    concurrency: int = 1
    shrink_tries: int = 60  # for one fault, so that the budget lasts for the others; or 0
    shrinks_in_weaker_modes: bool = True
    # A cheap guess at whether a smaller scenario still shows a finding. None: examine it in full.
    quick_check: Callable[[Probe, Finding], bool | None] = lambda *_: None


class Engine:
    def __init__(self, probes: Iterable[Probe], examiner: Examiner[Any]) -> None:
        self.results: dict[str, Result] = {}
        self.observations: dict[str, list[Any]] = {}
        self._examiner = examiner
        self._locks: dict[str, threading.Lock] = {}
        self.minimal: list[Probe] = []  # of the scenarios that findings were shrunk to
        self._by_method: dict[str, list[Probe]] = defaultdict(list)
        self._first: dict[tuple[str, bool], Probe] = {}
        for probe in probes:
            self._by_method[probe.method].append(probe)
            self._first.setdefault((probe.method, probe.scenario.stream), probe)

    def result(self, probe: Probe) -> Result:
        """Examined once, by whichever thread needs it first."""
        with self._locks.setdefault(probe.id, threading.Lock()):
            if probe.id not in self.results:
                result = self._blocked(probe)
                if result is None:
                    result = self._examine(probe, self.observations.setdefault(probe.id, []))
                self.results[probe.id] = result
            return self.results[probe.id]

    def run(self, probes: Sequence[Probe], go_on: Callable[[Result], bool]) -> bool:
        """Examines `probes` and those that they need. False if `go_on` stopped it early."""
        stopped, schedules = False, self._examiner.schedules

        def take(probe: Probe) -> None:
            nonlocal stopped
            if not stopped and not go_on(self.result(probe)):
                stopped = True

        # What others need starts first, so that they seldom have to wait for it.
        needed = {need for probe in probes for need in self._needs(probe)}
        alone = [probe for probe in probes if schedules[probe.method].alone]
        together = [probe for probe in probes if not schedules[probe.method].alone]
        together.sort(key=lambda probe: probe not in needed)
        pool = ThreadPoolExecutor(self._examiner.concurrency)
        try:
            list(pool.map(take, together))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)  # Ctrl-C must not wait for a reply
        for probe in alone:
            take(probe)
        return not stopped

    def minimise(self) -> None:
        """Shrinks each fault found so far."""
        minimal: list[Probe] = []
        weaker_modes = self._examiner.shrinks_in_weaker_modes
        done: set[str] = set()
        while case := self._next_fault(done):
            probe, finding = case
            done.add(finding.fault)
            if smallest := self._smallest(probe, finding):
                done.update(each.fault for each in self.result(smallest).findings)
                modes = [probe.mode, *probe.mode.weaker] if weaker_modes else [probe.mode]
                probes = [replace(smallest, mode=mode) for mode in modes]
                minimal += [each for each in probes if not self.result(each).undecided]
        self.minimal = list(dict.fromkeys(minimal))

    def _next_fault(self, done: Collection[str]) -> Case | None:
        """The clearest case of a fault that is not `done`. Shrinking may find new ones."""
        faults = by_fault(self.results.values())
        return next((cases[0] for fault, cases in faults.items() if fault not in done), None)

    def _smallest(self, probe: Probe, finding: Finding) -> Probe | None:
        if not (self._examiner.shrink_tries and self._examiner.schedules[probe.method].shrinks):
            return None
        tries = 0

        def shows(result: Result) -> bool:
            return any(explains(found, finding) for found in result.findings)

        def still_fails(scenario: Scenario) -> bool:
            nonlocal tries
            tries, candidate = tries + 1, replace(probe, scenario=scenario)
            if tries > self._examiner.shrink_tries or self._blocked(candidate):
                return False
            guess = self._examiner.quick_check(candidate, finding)
            return shows(self._examine(candidate, [])) if guess is None else guess

        # A glance skips the controls, so the result is examined in full, and must show the fault.
        start = finding.scenario
        if len(start.steps) > len(probe.scenario.steps):  # the collector added steps of its own
            start = probe.scenario
        for scenario in (shrink(start, still_fails), start):
            minimal = replace(probe, scenario=replace(scenario, name=MINIMAL + scenario.digest))
            is_new = minimal.id not in self.results  # else it is stored, or another fault's
            if shows(self.result(minimal)):
                return minimal
            if is_new:
                del self.results[minimal.id]
                self.observations.pop(minimal.id, None)
        return None

    def _needs(self, probe: Probe) -> list[Probe]:
        """Of each needed method: the first probe that is streamed alike, or else its first."""
        found = (
            self._first.get((method, probe.scenario.stream)) or self._first.get((method, False))
            for method in self._examiner.schedules[probe.method].needs
        )
        return [need for need in found if need]

    def _blocked(self, probe: Probe) -> Result | None:
        """First examines all that the probe needs, so that it is the same alone as among others."""
        schedule = self._examiner.schedules[probe.method]
        for method in (*schedule.needs, *schedule.after):
            for earlier in self._by_method.get(method, ()):
                self.result(earlier)
        for needed in map(self.result, self._needs(probe)):
            if needed.undecided:
                return Result(probe, undecided=needed.undecided)
            if self._examiner.schedules[needed.probe.method].must_pass and needed.findings:
                skip = Skip(probe.check, SkipReason.UNPROVABLE, f"{needed.probe.id} did not pass")
                return Result(probe, skips=(skip,))
        return None

    def _examine(self, probe: Probe, seen: list[Any]) -> Result:
        try:
            self._examiner.collect(probe, seen.append)
        except Undecidable as reason:  # what was seen until then is still judged
            result = self._examiner.judge(probe, seen) if seen else Result(probe)
            return replace(result, undecided=Undecided(probe.check, reason.cause, reason.detail))
        return self._examiner.judge(probe, seen)
