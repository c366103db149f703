"""Finds the strongest mode that a route really takes."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Any

from conformance.checks.collect.history import Origin
from conformance.checks.collect.session import RouteSession
from conformance.checks.limits import projections
from conformance.checks.methods import probes_for
from conformance.core.builtin import LIGHT, TURN
from conformance.core.catalog import long_named
from conformance.core.causes import Undecidable
from conformance.core.modes import Mode
from conformance.core.packing import route_scenarios
from conformance.core.scenario import Scenario
from conformance.core.schemas.features import SPECIAL_CASES, Feature
from conformance.core.strategies import generate
from conformance.recordings.observations import Refused, Suspect
from conformance.routes.route import Route
from conformance.runner.connection import connect, live_evidence
from conformance.runner.engine import Engine, Examiner
from conformance.runner.gate import Gate, Options, Progress, Source, run_whole
from conformance.runner.live import live_examiner
from conformance.transport.client import Client
from conformance.verdict.evidence import Evidence
from conformance.verdict.report import Report, Verdict
from conformance.verdict.results import Probe

EXAMPLES = 10  # few enough that all three modes fit one default budget
_SHORTEST_LIMIT = 16  # that `limits.name_length` allows
_FORMS = (".forms", ".spellings", ".image", ".stored")  # methods that try other ways to write
# These rule out no mode. They excuse their special cases, which would not be sent if named here.
_HARMLESS_LOSSES = frozenset(Feature) - {Feature.PROPERTY, *SPECIAL_CASES}


class _Candidate(Source):
    """The route, as if it declared one mode. All candidates share a client, and so its answers."""

    def __init__(self, route: Route, evidence: Evidence, client: Client, seed: int) -> None:
        super().__init__(route, Options(live=True))
        built_in = route_scenarios(route.tool_update, route.name_length, route.prompt_update)
        scenarios = [*built_in, *generate(EXAMPLES, seed, route.name_length)]
        probes = probes_for(route, scenarios)
        # A refused way to write a schema or a message rules out no mode.
        self.probes = tuple(probe for probe in probes if not probe.method.endswith(_FORMS))
        self.evidence = evidence
        self._session = RouteSession(route, client)

    def open(self, stack: ExitStack, selected: Sequence[Probe], watch: Progress) -> Examiner[Any]:
        return replace(live_examiner(self._session), shrink_tries=0)

    def finish(self, engine: Engine, complete: bool) -> None:
        self.requests = self._session.client.requests

    def examined(self, watch: Progress) -> Report:
        # A few light probes rule most modes out, and spare the budget for the next.
        own = (p for p in self.probes if p.mode is self.route.tool_update and p.method == p.check)
        light = Gate(self).run([probe for probe in own if probe.scenario.name in LIGHT], watch)
        return light if light.findings else run_whole(self, watch)


def _name_limit(session: RouteSession) -> int | None:
    """The longest name that the route takes, if it refuses the longest that it should."""

    def listing(length: int) -> Origin:
        scenario = Scenario((long_named(length),), (TURN,))
        [projection] = projections(session.route, scenario, Mode.UNSUPPORTED)
        return Origin(scenario, Mode.UNSUPPORTED, projection)

    def is_refused(length: int) -> bool:
        control = Suspect.TOOL_LIST, listing(_SHORTEST_LIMIT).projection
        return isinstance(session.send_confirmed(listing(length), 0, None, [control]), Refused)

    lengths = range(_SHORTEST_LIMIT, session.route.name_length + 1)
    with suppress(Undecidable):  # the probes will meet that too, and say why
        if is_refused(lengths[-1]) and not is_refused(lengths[0]):
            return lengths[bisect_left(lengths, True, key=is_refused) - 1]
    return None


def discover(route: Route, stand_in: bool, seed: int, watch: Progress) -> list[Report]:
    """A report for each mode, strongest first, until one is not ruled out."""
    evidence, strongest, reports = live_evidence(route, stand_in), route.dialect.strongest, []
    open_minded = replace(route, known_failures=(), schema_losses=_HARMLESS_LOSSES)
    open_minded = replace(open_minded, tool_search=False)  # which depends on no mode
    with connect(route, evidence, say=watch.say) as client:
        if length := _name_limit(RouteSession(route, client)):
            open_minded = replace(open_minded, limits=replace(route.limits, name_length=length))
        for mode in (strongest, *strongest.weaker):
            candidate = _Candidate(replace(open_minded, tool_update=mode), evidence, client, seed)
            reports.append(candidate.examined(watch))
            if reports[-1].verdict is not Verdict.VIOLATES:
                break
    return reports
