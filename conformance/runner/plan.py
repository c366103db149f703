"""Which probes a live run makes."""

from collections.abc import Iterable
from dataclasses import dataclass

from conformance.checks.methods import METHODS, probes_for
from conformance.core.modes import Mode
from conformance.core.packing import route_scenarios
from conformance.core.scenario import Scenario
from conformance.core.strategies import generate
from conformance.recordings.manifest import MANIFEST
from conformance.recordings.salvage import salvage
from conformance.routes.route import Route
from conformance.runner.replay import Replay, own_scenarios
from conformance.verdict.results import GENERATED, MINIMAL, Probe

CHANGES = 8  # in a generated conversation
# How many a first recording gets. Four hold every pair of mutation kinds. In a weaker mode most
# changes are a new list, which looks the same whatever came before it.
EXAMPLES = {Mode.UNSUPPORTED: 2, Mode.ADDITION_ONLY: 2, Mode.IN_HISTORY: 4}
EXPLORED = 1  # new ones that a run tries once a recording has those


@dataclass(frozen=True)
class Plan:
    probes: tuple[Probe, ...]
    exploratory: frozenset[Scenario]  # recorded only if they find something new
    salvaged: int  # scenarios that were rescued from a damaged manifest


def plan(earlier: Replay, examples: int | None, seed: int) -> Plan:
    """Stored counterexamples first, then built-in, own, stored and newly generated scenarios."""
    route, path = earlier.route, earlier.folder / MANIFEST
    salvaged = salvage(path) if earlier.stored is None and path.exists() else []
    stored = earlier.stored.probes if earlier.stored else probes_for(route, salvaged)
    kept = list(dict.fromkeys(p.scenario for p in stored if p.scenario.name.startswith(GENERATED)))
    count = examples
    if count is None:
        count = EXPLORED if kept else EXAMPLES[route.tool_update]
    # How many of the new ones are recorded even if they find nothing.
    room = 0 if kept and examples is None else max(0, count - len(kept))
    new = [each for each in generate(count, seed, route.name_length, CHANGES) if each not in kept]
    built_in = route_scenarios(route.tool_update, route.name_length, route.prompt_update)
    scenarios = [*built_in, *own_scenarios(route), *kept, *new]
    planned = probes_for(route, scenarios)
    probes = tuple(dict.fromkeys([*_counterexamples(route, stored), *planned]))
    return Plan(probes, frozenset(new[room:]), len(salvaged))


def _counterexamples(route: Route, stored: Iterable[Probe]) -> list[Probe]:
    """The stored minimal scenarios, as the route would be probed on them today."""
    delivery = "trace" if route.trace_port else "deliver"
    return [
        Probe(
            "accept" if probe.method == "accept" else delivery,
            probe.mode.capped(route.tool_update),
            probe.scenario,
        )
        for probe in stored
        if probe.scenario.name.startswith(MINIMAL) and probe.method in METHODS
    ]
