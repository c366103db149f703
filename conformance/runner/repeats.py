"""Leaves out the built-in probes that would only ask again what another one asks.

Scenarios that differ as deltas often give the same kind of request in a weaker mode.
"""

from collections.abc import Hashable, Iterable, Iterator

from conformance.checks.collect.conversation import paths, worth_sending
from conformance.checks.limits import projections
from conformance.core.builtin import LIGHT, builtin_scenarios
from conformance.core.catalog import PLAIN
from conformance.core.paths import ToolPath
from conformance.core.projection import AssistantText, Delta, Item, Projection, ToolUse, UserText
from conformance.core.tools import by_name
from conformance.routes.route import Route
from conformance.verdict.results import Probe

_FOR_EACH_SCENARIO = ("accept", "deliver", "trace")
_LONG_HISTORY = 24  # items


def without_repeats(route: Route, probes: Iterable[Probe]) -> Iterator[Probe]:
    optional = {each.name for each in builtin_scenarios()} - {*LIGHT, "readd"}
    asked: set[Hashable] = set()
    for probe in probes:
        if probe.method in _FOR_EACH_SCENARIO:
            kinds = {(probe.method, probe.mode, kind) for kind in _kinds_of_request(route, probe)}
            if probe.scenario.name in optional and kinds <= asked:
                continue
            asked |= kinds
        yield probe


def _kinds_of_request(route: Route, probe: Probe) -> Iterator[Hashable]:
    """All that could matter to a route: not the names of plain tools, nor how many plain turns."""
    every = projections(route, probe.scenario, probe.mode)
    sent = worth_sending(probe.scenario, every)
    for request in sent if probe.method == "accept" else sent[-1:]:
        unusual = frozenset(request.offered) - set(PLAIN)
        redefines = ToolPath.CHANGED in paths(every, request).values()
        history = [kind for item in request.items if (kind := _kind_of_item(item, request))]
        ends_in_turn = isinstance(request.items[-1], UserText)
        is_long = len(request.items) > _LONG_HISTORY
        yield (
            request.stream,
            bool(request.offered),
            unusual,
            redefines,
            *history,
            ends_in_turn,
            is_long,
        )


def _kind_of_item(item: Item, request: Projection) -> Hashable:
    match item:
        case UserText() | AssistantText():
            return None
        case ToolUse(name=name):
            return "call", name in by_name(request.offered), name in by_name(request.baseline)
        case Delta(added, removed):
            follows = type(request.items[request.items.index(item) - 1]).__name__
            return len(added), len(removed), bool({*added, *removed} & {*request.late}), follows
    return type(item).__name__
