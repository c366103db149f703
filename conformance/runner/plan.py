"""Which probes a live run makes."""

from dataclasses import dataclass

from conformance.checks.methods import GENERATED, METHODS, probes_for
from conformance.checks.results import Probe
from conformance.core.builtin import builtin_scenarios
from conformance.core.scenario import Scenario
from conformance.core.strategies import generate
from conformance.recordings.manifest import MANIFEST
from conformance.recordings.salvage import salvage
from conformance.runner.faults import MINIMAL
from conformance.runner.replay import Replay, own_scenarios

EXAMPLES = 25  # generated for a first recording: one for each pair of mutation kinds
EXPLORED = 5  # new ones that a run tries once a recording has those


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
    proving = "trace" if route.trace_port else "deliver"
    minimal = [
        Probe(
            "accept" if p.method == "accept" else proving,
            p.mode.capped(route.tool_update),
            p.scenario,
        )
        for p in stored
        if p.scenario.name.startswith(MINIMAL) and p.method in METHODS
    ]
    kept = list(dict.fromkeys(p.scenario for p in stored if p.scenario.name.startswith(GENERATED)))
    if examples is None:
        count, room = (EXPLORED, 0) if kept else (EXAMPLES, EXAMPLES)
    else:
        count, room = examples, max(0, examples - len(kept))
    new = [each for each in generate(count, seed, route.name_length) if each not in kept]
    scenarios = [*builtin_scenarios(route.name_length), *own_scenarios(route), *kept, *new]
    probes = tuple(dict.fromkeys([*minimal, *probes_for(route, scenarios)]))
    return Plan(probes, frozenset(new[room:]), len(salvaged))
