"""A run against the route itself, or its stand-in."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

from conformance.checks.collect import COLLECTORS, Collector, collect
from conformance.checks.collect.accept import quick_check
from conformance.checks.collect.session import RouteSession
from conformance.checks.judge import judge
from conformance.checks.methods import SCHEDULES
from conformance.core.causes import Cause
from conformance.core.errors import UsageError
from conformance.recordings.manifest import MANIFEST
from conformance.recordings.observations import Observation
from conformance.routes.route import Route
from conformance.runner.connection import connect, live_evidence
from conformance.runner.engine import Engine, Examiner
from conformance.runner.gate import Options, Progress, Source
from conformance.runner.plan import plan
from conformance.runner.recording import Recorder, is_old, tolerated_by
from conformance.runner.replay import EVIDENCE, Replay, stand_in_doubt
from conformance.transport.pace import least_seconds
from conformance.verdict.drift import Drift
from conformance.verdict.results import Probe, Undecided

_INCOMPLETE = "Not recorded: any earlier evidence stays."
_REQUESTS_FOR_A_PROBE, _TOKENS_FOR_A_PROBE = 1.8, 1000  # on average
_HOUR = 3600


def live_examiner(
    session: RouteSession, collectors: Mapping[str, Collector] = COLLECTORS
) -> Examiner[Observation]:
    route = session.route
    return Examiner(
        partial(collect, session, collectors=collectors),
        partial(judge, route.dialect, route.schema_losses),
        SCHEDULES,
        route.concurrency,
        quick_check=partial(quick_check, session),
    )


def live_engine(
    session: RouteSession, probes: Iterable[Probe], collectors: Mapping[str, Collector] = COLLECTORS
) -> Engine:
    return Engine(probes, live_examiner(session, collectors))


class Live(Source):
    """`stack` holds the lock of a run that records."""

    def __init__(self, route: Route, options: Options, stack: ExitStack) -> None:
        super().__init__(route, options)
        self.drift: Drift | None = None
        evidence = self.evidence = self._evidence = live_evidence(route, options.stand_in)
        self._recorder = (
            Recorder(route, evidence, stack, options.doubted) if options.record else None
        )
        self._earlier = self._recorder.earlier if self._recorder else Replay(route)
        seed = self.seeded(options.seed)
        self._plan = plan(self._earlier, options.examples, seed)
        self.probes = self._plan.probes
        self.tolerated = tolerated_by(self._earlier)
        if options.strict:
            self.problems += stand_in_doubt(route, evidence.stand_in)
        if self._earlier.stored is None and (route.cassettes / MANIFEST).exists():
            self.notes.append(
                f"The earlier manifest is damaged. {self._plan.salvaged} scenarios were rescued "
                "from it; version control has any others."
            )

    @property
    def worth_recording(self) -> Sequence[Probe]:
        """Only the user's changed files, if the rest of the recording is good. Else every probe."""
        if not (self._recorder and self._recorder.can_add_to_earlier) or is_old(self._earlier):
            return self.probes
        changed = self._earlier.unrecorded_own
        others = (each for each in self._earlier.report.results if each.probe not in changed)
        doubts = (result.undecided.cause for result in others if result.undecided)
        if not changed or set(doubts) - {Cause.NO_USAGE}:
            return self.probes
        self.notes.append(
            "Only the changed files of `tools`, `scenarios` and `requests` were probed."
        )
        return changed

    def _warn_if_slow(self, probes: int, watch: Progress) -> None:
        requests, tokens = round(probes * _REQUESTS_FOR_A_PROBE), probes * _TOKENS_FOR_A_PROBE
        hours = least_seconds(self.route, requests, tokens) / _HOUR
        if hours >= 1 and not self._evidence.stand_in:
            watch.warn(
                f"At its `rate`, {self.route.name} will take about {hours:.1f} hours. "
                "To record it in parts, use `pytest --route-record -k`."
            )

    def open(self, stack: ExitStack, selected: Sequence[Probe], watch: Progress) -> Examiner[Any]:
        if self._recorder and len(selected) < len(self.probes):
            self._recorder.need_earlier_to_add_to()
        self._warn_if_slow(len(selected), watch)
        client = stack.enter_context(connect(self.route, self._evidence, watch.say))
        self._session = RouteSession(self.route, client)
        return live_examiner(self._session)

    def finish(self, engine: Engine, complete: bool) -> None:
        self.requests = self._session.client.requests
        self.notes += self._session.notes
        if self._recorder is None:
            return
        ran = filter(
            None, (engine.results.get(p.id) for p in dict.fromkeys([*engine.minimal, *self.probes]))
        )
        try:
            if complete:
                self.drift = self._recorder.store(self._plan, list(ran), engine.observations)
        except UsageError as error:
            self.problems.append(Undecided(EVIDENCE, Cause.NOT_RECORDED, str(error)))
        self.notes.append(f"Recorded in {self.route.cassettes}." if self.drift else _INCOMPLETE)
