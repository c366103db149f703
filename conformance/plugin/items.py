"""pytest items. A finding fails its item; what is undecided is an error in its setup."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any

import pytest

from conformance.report import terminal, wording
from conformance.routes.route import KnownFailure
from conformance.runner.gate import Gate
from conformance.verdict.report import Problem
from conformance.verdict.results import Finding, Probe, Result


@dataclass
class Run:
    """One gate, and how far pytest has come with it."""

    gate: Gate
    results: dict[str, Result] = field(default_factory=dict)
    selected: set[str] = field(default_factory=set)  # item names
    shown: dict[object, str] = field(default_factory=dict)  # a problem, and the item that told it

    def item_name(self, probe: Probe) -> str:
        return f"{self.gate.name}/{probe.id}"

    @property
    def probes(self) -> list[Probe]:
        return [probe for probe in self.gate.probes if self.item_name(probe) in self.selected]

    def waiver(self, problem: Problem) -> str | None:
        if not self.entries:  # spares a replay the work of judging every probe
            return None
        entry = self.gate.whole.waiver(problem)
        return entry.reason if entry else None

    @property
    def entries(self) -> tuple[KnownFailure, ...]:
        return (self.gate.adapter or self.gate.route).known_failures


class RouteFileCollector(pytest.File):
    def __init__(self, *, runs: list[Run], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._runs = runs

    def collect(self) -> Iterator[pytest.Item]:
        for run in self._runs:
            yield EvidenceItem.from_parent(self, name=f"{run.gate.name}/evidence", run=run)
            for probe in run.gate.probes:
                yield ProbeItem.from_parent(self, name=run.item_name(probe), run=run, probe=probe)
            if run.entries:
                name = f"{run.gate.name}/known-failures"
                yield KnownFailuresItem.from_parent(self, name=name, run=run)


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


class EvidenceItem(GateItem):
    """Is there evidence, and is it good enough for this run?"""

    def setup(self) -> None:
        if problems := self.run.gate.problems:
            pytest.fail("\n".join(wording.plain(wording.headline(p)) for p in problems), False)

    def runtest(self) -> None:
        """What can go wrong here is undecided, not a finding, so it belongs to `setup`."""


class ProbeItem(GateItem):
    def __init__(self, *, probe: Probe, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.probe = probe

    def setup(self) -> None:
        if (result := self.run.gate.result(self.probe)) is None:
            pytest.skip("not run: enough probes had failed")
        self.run.results[self.name] = result
        if (undecided := result.undecided) is None:
            return
        if reason := self.run.waiver(undecided):
            pytest.xfail(wording.plain(reason))
        if self.run.shown.setdefault(undecided.occasion, self.name) != self.name:
            pytest.skip(f"undecided for the cause already reported: {undecided.cause}")
        pytest.fail(wording.plain(wording.headline(undecided)), pytrace=False)

    def runtest(self) -> None:
        result = self.run.results[self.name]
        if new := [finding for finding in result.findings if not self.run.waiver(finding)]:
            pytest.fail("\n".join(map(self._account, new)), pytrace=False)
        if result.findings:
            pytest.xfail(wording.plain(self.run.waiver(result.findings[0])))
        if result.skips:
            pytest.skip(f"{result.skips[0].reason}: {result.skips[0].detail}")

    def _account(self, finding: Finding) -> str:
        """One fault may fail dozens of probes, and is told in full only once."""
        first = self.run.shown.setdefault(self.run.gate.whole.fault_of(finding).fault, self.name)
        if first == self.name:
            return "\n".join(terminal.describe(finding))
        return f"{finding.kind}: the same fault as in {first}"


class KnownFailuresItem(GateItem):
    """Does each entry still cover exactly one failure?"""

    def runtest(self) -> None:
        gate = self.run.gate
        if len(self.run.probes) < len(gate.probes):
            pytest.skip("only a run of every probe can tell")
        report = gate.whole
        lines = list(wording.unused_entries(report))
        lines += [
            f"an entry covers one finding, and this is a second: {wording.headline(finding)}"
            for finding in report.findings
            if finding not in report.known and self.run.waiver(finding)
        ]
        if lines:
            pytest.fail("\n".join(map(wording.plain, lines)), pytrace=False)
