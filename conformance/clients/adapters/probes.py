"""The probes of an adapter gate: which scenarios are played, and how each is staged."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from conformance.clients.adapters.criteria.context import CHECK
from conformance.clients.adapters.field_changes import field_scenarios
from conformance.clients.adapters.script import InjectedFailure, ReplyPlan
from conformance.clients.adapters.scripted_replies import can_follow
from conformance.core.builtin import BASELINES, TURN, builtin_scenarios, streamed
from conformance.core.catalog import BASH, GREP, READ, SQL
from conformance.core.history import SYSTEM
from conformance.core.modes import Mode
from conformance.core.scenario import (
    Add,
    Call,
    Fail,
    Profile,
    Prompt,
    Remove,
    Resume,
    Scenario,
    Step,
)
from conformance.core.strategies import generate
from conformance.core.tools import Tool
from conformance.routes.route import Route
from conformance.verdict.results import Probe

_BATCH = 20  # of the route's own tools in one scenario
_ADD, _CALL, _FAIL = Add(GREP), Call(READ.name), Fail()
_BRIEF = Prompt("Be brief.")
_RULES = Prompt(
    "You book trips.\n\nRules:\n- Give fares for Zürich in francs.\n- Ask before you pay."
)


@dataclass(frozen=True)
class Plays:
    scenarios: tuple[Scenario, ...]
    reply_plan: ReplyPlan = ReplyPlan()  # noqa: RUF009 (frozen)
    refuses_deltas: bool = False  # from each scenario's last step on; see recovery.py
    needs_echo: bool = False


def _scenario(name: str, *steps: Step, tools: tuple[Tool, ...] = (READ,)) -> Scenario:
    return Scenario(tools, steps, name)


def _both_ways(scenario: Scenario) -> tuple[Scenario, ...]:
    return scenario, streamed(scenario)


def _failures(name: str, stream: bool = False) -> tuple[Scenario, ...]:
    scenarios = (
        _scenario(f"{name}-at-change", TURN, _ADD, TURN, _FAIL, TURN, TURN),
        _scenario(f"{name}-after-change", TURN, _ADD, TURN, TURN, _FAIL, TURN),
        _scenario(f"{name}-at-tool-result", TURN, _CALL, TURN, _ADD, _CALL, _FAIL, TURN),
    )
    return tuple(replace(scenario, stream=stream) for scenario in scenarios)


_SEVERAL = (BASH, READ, SQL)
# What only an adapter can get wrong: a prefix that moves by itself, or history that it loses.
_STEADY = (
    _scenario("steady", TURN, TURN, _ADD, TURN, TURN, TURN, tools=_SEVERAL),
    _scenario("steady-in-tool-loop", TURN, _ADD, _CALL, Call("grep"), TURN, tools=_SEVERAL),
    _scenario("steady-across-resume", TURN, _ADD, TURN, Resume(), TURN, tools=_SEVERAL),
    _scenario("calls-across-resume", TURN, _CALL, _ADD, TURN, _CALL, Resume(), TURN),
    _scenario("added-call-across-resume", TURN, _ADD, TURN, Call("grep"), Resume(), TURN),
    _scenario("prompt-across-resume", TURN, _RULES, TURN, Resume(), TURN),
    _scenario("many-calls", *(TURN, _CALL, _CALL) * 4, TURN),
    _scenario("prompt-and-back", TURN, _BRIEF, TURN, TURN, Prompt(SYSTEM), TURN),
    _scenario("prompt-in-tool-loop", TURN, _BRIEF, _CALL, TURN),
)
_TALK = (TURN, _CALL, TURN, _ADD, _CALL, TURN, Remove("grep"), TURN)
# Some adapters send a delta only inside a tool loop, or keep only those that were accepted.
_REFUSED = (
    _scenario("refused-addition", TURN, _ADD, TURN),
    _scenario("refused-after-tool-result", TURN, _ADD, _CALL),
    _scenario("refused-later", TURN, _ADD, TURN, TURN),
    _scenario("refused-later-after-tool-result", TURN, _ADD, _CALL, TURN),
    _scenario("refused-after-calls", TURN, _CALL, _ADD, TURN),
    _scenario("refused-removal", TURN, Remove("grep"), TURN, tools=(READ, GREP)),
)
_THINKS = ReplyPlan(thinking="The user wants an answer.\nI should give one.")

METHODS: Mapping[str, Plays] = {
    CHECK: Plays((*BASELINES, *_STEADY, *field_scenarios(), *_failures("refusal"))),
    f"{CHECK}.rate-limit": Plays(_failures("rate-limit"), ReplyPlan(InjectedFailure.RATE_LIMIT)),
    f"{CHECK}.outage": Plays(_failures("outage"), ReplyPlan(InjectedFailure.OUTAGE)),
    f"{CHECK}.cut": Plays(_failures("cut", stream=True), ReplyPlan(InjectedFailure.CUT)),
    f"{CHECK}.two-calls": Plays(
        _both_ways(_scenario("two-calls", *_TALK)), ReplyPlan(two_calls=True)
    ),
    f"{CHECK}.long-texts": Plays(
        (
            _scenario("long-texts", TURN, _CALL, TURN),
            _scenario("long-texts-across-resume", TURN, _CALL, Resume(), TURN),
        ),
        ReplyPlan(long_texts=True),
    ),
    f"{CHECK}.results": Plays(
        (_scenario("whole-results", TURN, _CALL, TURN),),
        ReplyPlan(long_texts=True),
        needs_echo=True,
    ),
    f"{CHECK}.prompt": Plays((_scenario("prompt-of-several-lines", _RULES, TURN, TURN),)),
    f"{CHECK}.thinking": Plays(
        (
            _scenario("thinking-in-plain-turns", TURN, _ADD, TURN, TURN, _FAIL, TURN),
            *_both_ways(_scenario("thinking", *_TALK)),
            _scenario("thinking-across-resume", TURN, _CALL, Resume(), TURN),
        ),
        _THINKS,
    ),
    f"{CHECK}.hidden-thinking": Plays(
        _both_ways(_scenario("hidden-thinking", TURN, _CALL, TURN)), ReplyPlan(thinking="")
    ),
    f"{CHECK}.redacted-thinking": Plays(
        _both_ways(_scenario("redacted-thinking", TURN, _CALL, TURN)),
        ReplyPlan(thinking="", redacted=True),
    ),
    f"{CHECK}.recover": Plays(_REFUSED, refuses_deltas=True),
    f"{CHECK}.recover-thinking": Plays(
        (
            _scenario("refused-after-thinking", TURN, _ADD, TURN),
            _scenario("refused-while-thinking", TURN, _ADD, _CALL),
        ),
        _THINKS,
        refuses_deltas=True,
    ),
}


def plan(route: Route, examples: int, seed: int) -> tuple[Probe, ...]:
    mode, length = route.tool_update, route.name_length
    more = (*builtin_scenarios(length), *_of_own_tools(route), *route.scenarios)
    probes = [
        Probe(CHECK, mode, scenario) for scenario in (*more, *generate(examples, seed, length))
    ]
    for name, method in METHODS.items():
        no_deltas_to_refuse = method.refuses_deltas and mode is Mode.UNSUPPORTED
        if can_follow(route, method.reply_plan) and not no_deltas_to_refuse:
            probes += [Probe(name, mode, scenario) for scenario in method.scenarios]
    return tuple(named_apart(probes))


def _of_own_tools(route: Route) -> Iterator[Scenario]:
    """Each batch is listed from the start, and also added and removed."""
    size = max(1, min(_BATCH, (route.limits.tools or _BATCH + 1) - 1))
    batches: list[tuple[Tool, ...]] = []
    for tools in route.tools.values():
        # One that is past the limit has its scenario skipped, and must not take others along.
        batches += [(tool,) for tool in tools if len(tool.name) > route.name_length]
        fitting = tuple(tool for tool in tools if len(tool.name) <= route.name_length)
        batches += [fitting[start : start + size] for start in range(0, len(fitting), size)]
    for number, batch in enumerate(batches, 1):
        base = (
            READ if all(tool.name != READ.name for tool in batch) else replace(READ, name="base_0")
        )
        yield _scenario(f"own-tools-{number}-listed", TURN, TURN, tools=batch)
        steps = (TURN, Profile((base, *batch)), TURN, Profile((base,)), TURN)
        yield _scenario(f"own-tools-{number}-added", *steps, tools=(base,))


def named_apart(probes: list[Probe]) -> Iterator[Probe]:
    """A scenario of the user's may have the name of one of ours, and results are kept by name."""
    taken = set[str]()
    for probe in probes:
        scenario = probe.scenario
        if probe.id in taken:
            probe = replace(
                probe, scenario=replace(scenario, name=f"{scenario.name}-{scenario.digest}")
            )
        if probe.id not in taken:
            taken.add(probe.id)
            yield probe
