"""What the pytest plugin and the commands need from any kind of run."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from conformance.core.errors import UsageError
from conformance.routes.route import Adapter, Route
from conformance.runner.engine import Engine
from conformance.verdict.evidence import Evidence
from conformance.verdict.report import Report
from conformance.verdict.results import Probe, Result, Undecided

MAX_EXAMPLES = 1000  # more would make a manifest too large to load


@dataclass(frozen=True)
class Options:
    live: bool = False
    record: bool = False
    stand_in: bool = False
    strict: bool = False
    examples: int | None = None
    seed: int | None = None
    save_requests: Path | None = None  # the folder for every request that an adapter sends

    def __post_init__(self) -> None:
        if not 0 <= (self.examples or 0) <= MAX_EXAMPLES:
            raise UsageError(f"The number of examples must be from 0 to {MAX_EXAMPLES:,}.")


@dataclass(frozen=True)
class Progress:
    """How a caller follows a run, and cuts it short."""

    done: Callable[[], None] = lambda: None  # one more probe has finished
    say: Callable[[str], None] = lambda _: None  # what the run is waiting for; "" when it goes on
    warn: Callable[[str], None] = lambda _: None  # what the user should know before it starts
    max_failures: int = 0  # stop after this many failed probes; 0 for never


class Gate:
    """One run for one route. A subclass sets `probes`, and builds the engine in `_start`."""

    shrinks = True
    shrinks_in_weaker_modes = True

    def __init__(self, route: Route, adapter: Adapter | None = None) -> None:
        self.route, self.adapter = route, adapter
        self.name = route.name + (f"/{adapter.name}" if adapter else "")  # starts its items' ids
        self.probes: tuple[Probe, ...] = ()
        self.evidence: Evidence | None = None
        self.problems: list[Undecided] = []  # of the run as a whole
        self.notes: list[str] = []
        self.requests = 0
        self.failures = 0  # counted only if the run is to stop after some
        self.results: dict[str, Result] = {}
        self.minimal: list[Probe] = []  # of the scenarios that findings were shrunk to

    def _start(self, stack: ExitStack, watch: Progress) -> Engine:
        """`stack` is closed when the last probe has run."""
        raise NotImplementedError

    def _finish(self, engine: Engine, complete: bool) -> None:
        """Runs before `stack` is closed. `complete`: nothing cut the selected probes short."""

    def _seeded(self, seed: int | None) -> int:
        seed = secrets.randbelow(10**6) if seed is None else seed
        self.notes.append(f"Seed {seed}.")
        return seed

    def prepare(self, probes: Sequence[Probe], watch: Progress = Progress()) -> None:
        """Examines the selected probes, and shrinks what they find."""

        def go_on(result: Result) -> bool:
            watch.done()
            if watch.max_failures and (result.findings or result.undecided):
                self.failures += self._fails(result)
            return not 0 < watch.max_failures <= self.failures

        with ExitStack() as stack:
            engine = self._start(stack, watch)
            self.results = engine.results
            complete = engine.run(probes, go_on)
            if complete and self.shrinks:
                self.minimal = engine.minimise(self.shrinks_in_weaker_modes)
            self._finish(engine, complete)

    def _fails(self, result: Result) -> bool:
        so_far = self._report(list(self.results.copy().values()))
        problems = filter(None, [*result.findings, result.undecided])
        return any(so_far.waiver(problem) is None for problem in problems)

    def result(self, probe: Probe) -> Result | None:
        """None if the run was cut short before this probe."""
        return self.results.get(probe.id)

    @cached_property
    def whole(self) -> Report:
        """Of every probe that has a result. It knows which findings are one fault."""
        return self.report(list(filter(None, map(self.result, self.probes))))

    def report(self, results: Sequence[Result]) -> Report:
        shrunk = [self.results[probe.id] for probe in self.minimal if probe not in self.probes]
        return self._report([*results, *shrunk], len(shrunk))

    def _report(self, results: Sequence[Result], unplanned: int = 0) -> Report:
        return Report(
            self.route,
            self.evidence,
            tuple(results),
            len(self.probes) + unplanned,
            tuple(self.problems),
            self.requests,
            self.adapter,
            tuple(self.notes),
        )


def run_whole(gate: Gate, watch: Progress = Progress()) -> Report:
    gate.prepare(gate.probes, watch)
    return gate.report(list(filter(None, map(gate.result, gate.probes))))
