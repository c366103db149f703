"""What the pytest plugin and the commands need from any kind of run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from conformance.checks.results import Probe, Result, Undecided
from conformance.core.errors import UsageError
from conformance.runner.report import Report

MAX_EXAMPLES = 1000  # more would make a manifest too large to load


@dataclass(frozen=True)
class Options:
    live: bool = False
    record: bool = False
    stand_in: bool = False
    strict: bool = False
    examples: int | None = None
    seed: int | None = None

    def __post_init__(self) -> None:
        if not 0 <= (self.examples or 0) <= MAX_EXAMPLES:
            raise UsageError(f"The number of examples must be from 0 to {MAX_EXAMPLES:,}.")


class Gate(Protocol):
    @property
    def name(self) -> str:
        """What its items' ids start with."""

    @property
    def probes(self) -> tuple[Probe, ...]: ...

    @property
    def problems(self) -> tuple[Undecided, ...]:
        """What is wrong with the run as a whole."""

    def prepare(self, probes: Sequence[Probe], done: Callable[[], None]) -> None:
        """Does whatever is better done for all selected probes at once; `done` marks progress."""

    def result(self, probe: Probe) -> Result: ...

    def report(self, results: Sequence[Result]) -> Report: ...


def run_whole(gate: Gate, done: Callable[[], None] = lambda: None) -> Report:
    gate.prepare(gate.probes, done)
    return gate.report([gate.result(probe) for probe in gate.probes])
