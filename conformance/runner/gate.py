"""The one gate. Live routes, replays, adapters and agents differ only in their `Source`."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.core.errors import UsageError
from conformance.routes.route import Adapter, Route
from conformance.runner.engine import Engine, Examiner
from conformance.verdict.claims import adapter_claims, route_claims
from conformance.verdict.evidence import Evidence
from conformance.verdict.faults import by_fault
from conformance.verdict.report import Report
from conformance.verdict.results import Probe, Result, Undecided
from conformance.verdict.waivers import Tolerated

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
    route_file: str | None = None  # as the user named it, for a command that runs a probe again
    doubted: bool = False  # a canary could not confirm the recording that is to be replaced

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


class Source(ABC):
    """Where a run's observations come from. Raises UsageError if the run cannot start."""

    probes: tuple[Probe, ...] = ()
    evidence: Evidence | None = None
    requests = 0
    tolerated: Tolerated | None = None  # what loose waivers may cover
    is_free = False  # every probe may as well be examined, whichever are selected
    has_former_ids = False

    def __init__(self, route: Route, options: Options, adapter: Adapter | None = None) -> None:
        self.route, self.options, self.adapter = route, options, adapter
        self.name = route.name + (f"/{adapter.name}" if adapter else "")  # starts its items' ids
        self.problems: list[Undecided] = []  # of the run as a whole
        self.notes: list[str] = []

    @abstractmethod
    def open(self, stack: ExitStack, selected: Sequence[Probe], watch: Progress) -> Examiner[Any]:
        """`stack` is closed when the last probe has run."""

    def finish(self, engine: Engine, complete: bool) -> None:  # noqa: B027 (optional)
        """Runs before that. `complete`: nothing cut the selected probes short."""

    def seeded(self, seed: int | None) -> int:
        seed = secrets.randbelow(10**6) if seed is None else seed
        self.notes.append(f"Seed {seed}.")
        return seed


class Gate:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.results: dict[str, Result] = {}
        self.failures = 0  # counted only if the run is to stop after some

    def run(self, selected: Sequence[Probe], watch: Progress = Progress()) -> Report:
        """Examines the selected probes and those that they need, and shrinks what they find."""
        source, failed = self.source, set[object]()

        def go_on(result: Result) -> bool:
            watch.done()
            if watch.max_failures and not source.is_free and (result.findings or result.undecided):
                so_far = self._report(list(self.results.copy().values()))
                failed.update({*so_far.findings, *so_far.undecided} - so_far.known.keys())
                self.failures = len(failed)
            return not 0 < watch.max_failures <= self.failures

        with ExitStack() as stack:
            engine = Engine(source.probes, source.open(stack, selected, watch))
            self.results = engine.results
            complete = engine.run(source.probes if source.is_free else selected, go_on)
            if complete:
                engine.minimise()
            source.finish(engine, complete)
        return self.report(selected)

    def report(self, selected: Sequence[Probe]) -> Report:
        """Of these probes, and of the clearest case of each fault that they met."""
        ids = dict.fromkeys(probe.id for probe in selected if probe.id in self.results)
        planned = {probe.id for probe in self.source.probes}
        shrunk = [each for each in self.results if each not in planned]
        for cases in by_fault(self.results.values()).values():
            if any(probe.id in ids for probe, _ in cases):
                ids[cases[0][0].id] = None
        return self._report([self.results[each] for each in dict.fromkeys([*ids, *shrunk])])

    def _report(self, results: Sequence[Result]) -> Report:
        source, ran = self.source, {result.probe.id for result in results}
        route, probes = source.route, source.probes
        claims = adapter_claims(probes) if source.adapter else route_claims(route, probes)
        asked = {exchange for result in results for exchange in result.exchanges}
        return Report(
            route,
            source.evidence,
            tuple(results),
            claims if probes else {},
            tuple(probe for probe in probes if probe.id not in ran),
            tuple(source.problems),
            len(asked) if source.is_free else source.requests,
            source.adapter,
            tuple(source.notes),
            source.options.strict,
            source.tolerated,
            source.has_former_ids,
        )


def run_whole(source: Source, watch: Progress = Progress()) -> Report:
    return Gate(source).run(source.probes, watch)
