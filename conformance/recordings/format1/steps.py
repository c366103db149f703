"""Works out from a scenario which requests release 0.1 sent for it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from conformance.core.history import mutate
from conformance.core.modes import Mode
from conformance.core.scenario import (
    Call,
    Compact,
    Fail,
    History,
    Mutation,
    Prompt,
    Switch,
    Turn,
)
from conformance.core.tools import Tool, by_name, in_order
from conformance.routes.route import Route
from conformance.verdict.results import Probe


@dataclass(frozen=True)
class Step:
    """A step that sends a request, as far as the scenario alone tells."""

    index: int
    mode: Mode
    offered: tuple[Tool, ...]
    changed: frozenset[str]  # names that this request is the first to add, remove or redefine
    held: tuple[Tool, ...]  # each definition in the request, once for each time that it stands
    adds: bool  # some offered tool comes by a delta
    length: int  # in characters, on the high side: it stands in where no request was stored


# Characters around one turn, one call, one definition and one change.
_WRAPPING = {
    "anthropic-messages": (126, 240, 22, 110),
    "openai-responses": (142, 220, 32, 70),
    "openai-chat": (76, 230, 32, 30),
}


def sending_steps(probe: Probe, route: Route) -> Iterator[Step]:
    turn, call, definition, change = _WRAPPING[route.dialect.name]
    tools, mode, steps = in_order(probe.scenario.tools), probe.mode, probe.scenario.steps
    sent = listed = held = tools[:0]
    listing = True  # the next request starts again from a full list
    length = 150 + 60 * probe.scenario.stream + len(json.dumps([route.model, {**route.extra_body}]))
    for index, step in enumerate(steps):
        changed: frozenset[str] = frozenset()
        if isinstance(step, Mutation):
            tools = mutate(tools, step)
        elif isinstance(step, Switch):
            mode = step.mode.capped(probe.mode)
        elif isinstance(step, Prompt):
            listing, length = listing or not route.prompt_update, length + turn + len(step.text)
        elif isinstance(step, Compact):
            listing |= Fail() not in steps[index + 1 : index + 2]
            length += turn
        elif isinstance(step, Turn | Call) or (isinstance(step, History) and step.turns):
            changed = frozenset(tool.name for tool in {*tools} ^ {*sent})
            held += tuple(t for t in tools if t not in (held if route.dialect.defers else sent))
            redefined = len({*held}) > len(by_name(held)) and mode not in route.dialect.redefines
            left = listed if mode is Mode.IN_HISTORY else by_name(listed).keys() & by_name(tools)
            if listing or redefined or (tools and not left and mode is not Mode.UNSUPPORTED):
                listed = held = tools
            elif mode is not Mode.UNSUPPORTED:
                length += sum(change + len(name) for name in changed)
            length += call if isinstance(step, Call) else turn * getattr(step, "turns", 1)
            sent, listing = tools, False
        if isinstance(step, Turn | Call | Compact):
            kept = held if mode is Mode.IN_HISTORY else sent
            size = sum(definition + _length(tool) for tool in kept)
            adds = mode is not Mode.UNSUPPORTED and not {*sent} <= {*listed}
            yield Step(index, mode, sent, changed, kept, adds, length + size)


def _length(tool: Tool) -> int:
    return len(json.dumps(tool.to_json(), ensure_ascii=False, separators=(",", ":")))
