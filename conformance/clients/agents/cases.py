"""The scenarios that an agent plays: one turn, in which each call of a tool changes the list.

Starting an agent takes seconds, so there are few of them, and each holds several changes.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from conformance.clients.adapters.criteria.context import CHECK
from conformance.clients.adapters.probes import named_apart
from conformance.clients.adapters.script import Expected, ReplyPlan, script
from conformance.core.builtin import TURN
from conformance.core.catalog import FEATURED, long_named, numbered
from conformance.core.errors import StepError, UsageError
from conformance.core.modes import Mode
from conformance.core.scenario import (
    REQUESTS,
    Add,
    Call,
    Change,
    Mutation,
    Profile,
    Remove,
    Rename,
    Scenario,
    Step,
)
from conformance.core.strategies import generate
from conformance.core.tools import Tool
from conformance.routes.route import Route
from conformance.verdict.results import Probe

AGENT = f"{CHECK}.agent"
OLDER_MCP = f"{CHECK}.older-mcp"  # our server speaks only the revisions before 2026-07-28
_GENERATED_NAME_LENGTH = 40  # `long-name` alone is to show what a prefix does
PAGE = 8  # tools in one page of our MCP server's list


def _tool(name: str, description: str, **properties: Any) -> Tool:
    schema = {"type": "object", "properties": properties, "required": list(properties)[:1]}
    return Tool(name, description, schema)


def _text(description: str) -> dict[str, str]:
    return {"type": "string", "description": description}


ADVANCE = Tool("advance", "Go on to the next step.", {"type": "object", "properties": {}})
_NEXT = Call(ADVANCE.name)
# No agent has a tool of its own with one of these names, so none has a reason to drop them.
_TRACK = _tool("track_parcel", "Say where a parcel is.", code=_text("The code on its label."))
_WEIGH = _tool("weigh_parcel", "Say what a parcel weighs.", unit=_text("Such as kg or lb."))
_QUOTE = _tool(
    "quote_postage",
    "Work out the postage for a parcel. "
    + "The price depends on its weight, its size and where it goes. " * 8
    + "Never quote for a parcel that has been sent.",
    country=_text("Where the parcel goes."),
)
_WITH_DEPOT = _tool("", "", code=_text("The code on its label."), depot=_text("Where to look."))
_FEATURED = tuple(replace(t, name=f"sample_{t.name.rpartition('__')[2]}") for t in FEATURED)
_LONG = long_named(64)


def expectations_of(scenario: Scenario, mode: Mode) -> list[Expected]:
    """One for each request. `advance` is listed first, so that it is always on the first page."""
    [turn] = script(scenario, mode, ReplyPlan())
    return [
        replace(expected, tools=tuple(sorted(expected.tools, key=lambda tool: tool != ADVANCE)))
        for expected in turn.expectations
    ]


def _in_one_turn(name: str, tools: Iterable[Tool], *steps: Step) -> Scenario:
    """It ends with a call that changes nothing, which tells a late change from a lost one."""
    return Scenario((ADVANCE, *tools), (TURN, *steps, _NEXT), name)


BUILT_IN = (
    _in_one_turn(
        "add-and-remove",
        (_TRACK, _WEIGH),
        *(Add(_QUOTE), _NEXT),
        *(Remove(_QUOTE.name), Call(_QUOTE.name)),
        *(Remove(_WEIGH.name), _NEXT),
        *(Add(_WEIGH), _NEXT),
    ),
    _in_one_turn(
        "change-and-rename",
        (_TRACK, _WEIGH),
        *(Change(_WEIGH.name, "Put a parcel on the scales."), _NEXT),
        *(Change(_TRACK.name, None, _WITH_DEPOT.input_schema), _NEXT),
        *(Rename(_TRACK.name, "locate_parcel"), _NEXT),
        Call("locate_parcel"),
    ),
    _in_one_turn(
        "profile-switch",
        (_QUOTE, *_FEATURED),
        *(Profile((ADVANCE, *(replace(t, name=f"other_{t.name}") for t in _FEATURED))), _NEXT),
        *(Profile((ADVANCE,)), _NEXT),
    ),
    _in_one_turn(
        "paged-list",
        numbered(2 * PAGE, "depot"),
        *(Add(_TRACK), _NEXT),
        *(Remove(f"depot_{PAGE + 2}"), _NEXT),
    ),
    # Valid in MCP and in every dialect, until an agent puts its server's name in front.
    _in_one_turn("long-name", (_LONG,), Call(_LONG.name)),
)

ONE_TOOL = _in_one_turn("one-tool", ())  # the control for a refusal
NEWCOMER = _QUOTE  # the first tool that `add-and-remove` adds
_IN_TURNS = (_NEXT, Call(_TRACK.name), Call(_WEIGH.name))  # one call repeated would pass for a loop
HURRIED = _in_one_turn("no-waiting", (_TRACK, _WEIGH), Add(NEWCOMER), *_IN_TURNS * 3)


def plan(route: Route, examples: int, seed: int) -> tuple[Probe, ...]:
    """Raises UsageError if a tool of the user's has the name of `advance`."""
    generated = generate(examples, seed, _GENERATED_NAME_LENGTH) if examples else ()
    own = (_of_own_tools(n, tools) for n, tools in enumerate(route.tools.values(), 1))
    scenarios = (*BUILT_IN, *own, *map(_changes_of, (*route.scenarios, *generated)))
    probes = [Probe(AGENT, route.tool_update, scenario) for scenario in scenarios]
    probes.append(Probe(OLDER_MCP, route.tool_update, BUILT_IN[0]))
    for probe in probes:
        try:
            expectations_of(probe.scenario, probe.mode)
        except StepError as error:
            raise UsageError(f"An agent cannot play {probe.scenario.name}: {error}.") from None
    return tuple(named_apart(probes))


def _of_own_tools(number: int, tools: tuple[Tool, ...]) -> Scenario:
    """Those of one file are listed, removed and added again."""
    steps = (Profile((ADVANCE,)), _NEXT, Profile((ADVANCE, *tools)), _NEXT)
    return _in_one_turn(f"own-tools-{number}", tools, *steps)


def _changes_of(scenario: Scenario) -> Scenario:
    """The tool changes of any scenario, each carried by a call of `advance`.

    Its other steps, such as `compact`, are left out: nothing can make an agent take them.
    """
    steps: list[Step] = []
    for step in scenario.steps:
        if isinstance(step, Profile):
            steps.append(Profile((ADVANCE, *step.tools)))
        elif isinstance(step, Mutation):
            steps.append(step)
        elif isinstance(step, REQUESTS) and steps and steps[-1] != _NEXT:
            steps.append(_NEXT)
    return _in_one_turn(scenario.name, scenario.tools, *steps)
