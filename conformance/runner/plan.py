"""Which probes a live run makes."""

from dataclasses import dataclass, replace

from conformance.checks.methods import probes_for
from conformance.checks.results import Probe
from conformance.core.builtin import builtin_scenarios
from conformance.core.causes import Undecidable
from conformance.core.scenario import Scenario
from conformance.core.strategies import generate
from conformance.exchange.store import read_manifest
from conformance.routes.route import Route
from conformance.runner.replay import listed_probes
from conformance.runner.runner import MINIMAL

EXAMPLES = 25  # generated for a first recording: one for each pair of mutation kinds
EXPLORED = 5  # new ones that a run tries once a recording has those


@dataclass(frozen=True)
class Plan:
    probes: tuple[Probe, ...]
    exploratory: frozenset[Scenario]  # recorded only if they find something new


def plan(route: Route, examples: int | None, seed: int) -> Plan:
    """Stored counterexamples first, then built-in, stored and newly generated scenarios."""
    try:
        stored = listed_probes(read_manifest(route.cassettes), route.cassettes)
    except Undecidable:
        stored = ()
    minimal = [
        replace(probe, mode=probe.mode.capped(route.tool_update))
        for probe in stored
        if probe.scenario.name.startswith(MINIMAL)
    ]
    kept = list(
        dict.fromkeys(p.scenario for p in stored if p.scenario.name.startswith("generated"))
    )
    if examples is None:
        count, room = (EXPLORED, 0) if kept else (EXAMPLES, EXAMPLES)
    else:
        count, room = examples, max(0, examples - len(kept))
    new = [
        scenario for scenario in generate(count, seed, route.name_length) if scenario not in kept
    ]
    scenarios = [*builtin_scenarios(route.name_length), *kept, *new]
    return Plan(
        tuple(dict.fromkeys([*minimal, *probes_for(route, scenarios)])), frozenset(new[room:])
    )
