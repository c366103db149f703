"""pytest items. A fault fails one of them; what is undecided is an error in the setup of one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, NoReturn

import pytest

from conformance.report import terminal, wording
from conformance.report.files import save
from conformance.runner.gate import Gate
from conformance.verdict.report import CLAIMS, Report
from conformance.verdict.results import Finding, Probe, Result
from conformance.verdict.waivers import Problem

CLAIMS_ITEM, KNOWN_FAILURES_ITEM = "claims", "known-failures"


@dataclass
class Run:
    """One gate, and the items of it that pytest has selected."""

    gate: Gate
    told_by: dict[object, str]  # shared by a session's runs: who told each fault first
    selected: set[str] = field(default_factory=set)  # item names
    report: Report | None = None
    told: set[Finding] = field(default_factory=set)  # in full, by a failing item

    def item_name(self, what: str) -> str:
        return f"{self.gate.source.name}/{what}"

    def telling(self, finding: Finding, report: Report) -> list[str]:
        return terminal.telling(finding, report, save(report, finding), self.told_by)

    @property
    def probes(self) -> Sequence[Probe]:
        """The items that sum up need every probe, so with no other they stand for all."""
        every = self.gate.source.probes
        chosen = [probe for probe in every if self.item_name(probe.id) in self.selected]
        sums_up = self.selected & set(map(self.item_name, (CLAIMS_ITEM, KNOWN_FAILURES_ITEM)))
        return every if sums_up and not chosen else chosen

    @cached_property
    def tellers(self) -> dict[object, Probe]:
        """For each fault and each occasion of a doubt, the one selected probe that fails for it."""
        assert self.report is not None
        chosen = {probe.id for probe in self.probes}
        cases: list[tuple[object, Probe]] = [
            (fault, p) for fault, met in self.report.faults.items() for p, _ in met
        ]
        cases += [(r.undecided.occasion, r.probe) for r in self.report.results if r.undecided]
        return {what: probe for what, probe in reversed(cases) if probe.id in chosen}


class RouteFileCollector(pytest.File):
    def __init__(self, *, runs: list[Run], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._runs = runs

    def collect(self) -> Iterator[pytest.Item]:
        for run in self._runs:
            source, name = run.gate.source, run.item_name
            yield EvidenceItem.from_parent(self, name=name("evidence"), run=run)
            for probe in source.probes:
                yield ProbeItem.from_parent(self, name=name(probe.id), run=run, probe=probe)
            if source.probes:
                yield ClaimsItem.from_parent(self, name=name(CLAIMS_ITEM), run=run)
            if (source.adapter or source.route).known_failures:
                yield KnownFailuresItem.from_parent(self, name=name(KNOWN_FAILURES_ITEM), run=run)


class GateItem(pytest.Item):
    # Other suites' hooks take every item for a test function, and read these.
    fixturenames: tuple[str, ...] = ()
    funcargs: Mapping[str, object] = MappingProxyType({})
    function = module = cls = instance = obj = None

    def __init__(self, *, run: Run, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.run, self.originalname = run, self.name

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    @property
    def report(self) -> Report:
        if self.run.report is None:
            pytest.skip("not run: enough probes had failed")
        return self.run.report

    def fail(self, lines: Iterable[str]) -> NoReturn:
        pytest.fail("\n".join(map(wording.plain, lines)), pytrace=False)

    def xfail(self, reason: str) -> NoReturn:
        """`pytest.xfail` would format a traceback for each probe, which takes most of a replay."""
        raise pytest.xfail.Exception(wording.plain(reason), pytrace=False)


class EvidenceItem(GateItem):
    """Is there evidence, and is it good enough for this run?"""

    def setup(self) -> None:
        if problems := self.run.gate.source.problems:
            self.fail(map(wording.headline, problems))

    def runtest(self) -> None:
        """What can go wrong here is undecided, not a finding, so it belongs to `setup`."""


class ProbeItem(GateItem):
    def __init__(self, *, probe: Probe, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.probe = probe

    @property
    def result(self) -> Result:
        if (result := self.run.gate.results.get(self.probe.id)) is None:
            pytest.skip("not run: enough probes had failed")
        return result

    def setup(self) -> None:
        undecided = self.result.undecided
        if undecided and self.run.tellers[undecided.occasion] == self.probe:
            if entry := self.report.waiver(undecided):
                self.xfail(entry.reason)
            if not self._own_faults:  # a finding says more, and the summary has both
                self.fail([wording.headline(undecided)])

    @property
    def _own_faults(self) -> list[Finding]:
        met = dict.fromkeys(map(self.report.fault_of, self.result.findings))
        return [each for each in met if self.run.tellers.get(each.fault) == self.probe]

    def runtest(self) -> None:
        result, report = self.result, self.report
        if new := [finding for finding in self._own_faults if finding not in report.known]:
            self.run.told.update(new)
            self.fail(line for each in new for line in self.run.telling(each, report))
        for finding in map(report.fault_of, result.findings):
            if entry := report.known.get(finding):
                self.xfail(entry.reason)
            pytest.skip(
                f"meets {finding.fault}, which {self.run.tellers[finding.fault].id} reports"
            )
        if result.undecided:
            pytest.skip(f"undecided for the cause already reported: {result.undecided.cause}")
        if result.skips:
            pytest.skip(f"{result.skips[0].reason}: {result.skips[0].detail}")


class ClaimsItem(GateItem):
    """Is every claim proven or excused?"""

    def setup(self) -> None:
        report = self.report
        if own := [each for each in report.undecided if each.check == CLAIMS]:
            self.fail(map(wording.headline, own))
        if report.unrun:
            pytest.skip("only a run of every probe can tell")

    def runtest(self) -> None:
        report = self.report
        problems: list[Problem] = [*report.findings, *report.undecided]
        if new := [p for p in problems if p not in report.known]:
            if any(self.run.item_name(p.id) in self.run.selected for p in self.run.probes):
                pytest.skip("another test has failed for it")
            self.fail(map(wording.headline, new))


class KnownFailuresItem(GateItem):
    """Does each entry still cover a failure?"""

    def runtest(self) -> None:
        if self.report.unrun:
            pytest.skip("only a run of every probe can tell")
        if lines := list(wording.unused_entries(self.report)):
            self.fail(lines)
