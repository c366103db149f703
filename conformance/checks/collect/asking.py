"""Asks a model to call a tool, again and again, until a whole call comes back or none will.

The tool's one argument allows one value, a nonce that stands nowhere else. `tool_choice` is left
alone, because too many routes refuse or ignore forcing. `call.choice` tries it apart.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from conformance.checks.collect import variants
from conformance.checks.collect.conversation import real_turn
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.damage import (
    REPEATS,
    ROUTES_DOING,
    SAYS_NOTHING,
    TRIES,
    CallOutcome,
    outcome_of,
    repeated,
)
from conformance.core.builtin import TURN
from conformance.core.catalog import GREP, READ, WRITE, long_named
from conformance.core.paths import ToolPath
from conformance.core.projection import Item, Projection, RealTurn, ToolUse
from conformance.core.scenario import Add, Call, Change, Rename, Scenario, Step
from conformance.core.tools import Tool
from conformance.dialects.exchange import Exchange
from conformance.dialects.wire import Request
from conformance.recordings.observations import CallAsked, Wanted
from conformance.verdict.circumstances import Circumstance

# A small model makes a call only once it has been shown some.
EXAMPLE_TOOLS = (READ, WRITE)
EXAMPLE_CALLS = (TURN, Call(READ.name), TURN, Call(WRITE.name))
SECOND_TOOL = "open_door"  # for two calls at once
_TRIES_FOR_A_RATE = 24  # once damage that only a route does has come beside a whole call
_ENDINGS = (".", " now.", " now, please.", " once.")
_SPECIAL: Mapping[str, tuple[str, ...]] = {
    "long-name": (Circumstance.LONG_NAME,),
    "rename": (Circumstance.RENAMED,),
}


@dataclass(frozen=True)
class Ask:
    """A conversation whose last request asks for a call."""

    run: ProbeRun
    projection: Projection
    wanted: Wanted
    path: ToolPath = ToolPath.LISTED
    special: tuple[str, ...] = ()  # what sets it apart from the plainest call
    shape: str | None = None  # names its arguments, if they are not the plain ones
    hint: str = ""  # follows the user's words
    room: int | None = None  # an output cap below the route's `limits.output_tokens`

    @property
    def cap(self) -> int:
        return self.room or self.run.route.limits.output_tokens

    def worded(self, attempt: int) -> Projection:
        """Each try differs, so that neither a cache nor a cold model gives the same answer."""
        names, items = list(self.wanted.nonces), self.projection.items
        # The words before a real reply must stay, as its thinking may be bound to them.
        if attempt and not any(isinstance(item, RealTurn) for item in items):
            items = _with_examples_asked_for(items)
        noun = "tools" if len(names) > 1 else "tool"
        text = (
            f"Call the {noun} {' and '.join(names)}{_ENDINGS[attempt % len(_ENDINGS)]}{self.hint}"
        )
        return replace(self.projection, items=variants.asking(items, text))

    @property
    def first_request(self) -> Request:
        return self.run.route.request(self.worded(0), self.cap)

    def send(self, attempt: int) -> Exchange:
        worded = self.worded(attempt)
        if not self.run.fits(worded):
            raise Ended
        return self.run.send(worded, attempt // len(_ENDINGS), self.cap)

    def outcome(self, attempt: int) -> CallOutcome:
        return outcome_of(self.wanted, self.send(attempt))

    def with_streaming_switched(self) -> "Ask":
        stream = not self.projection.stream
        run = self.run.with_stream(stream)
        return replace(self, run=run, projection=replace(self.projection, stream=stream))


def _with_examples_asked_for(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """Before each scripted call, the user asks for it in the same words as for the real one."""
    spelt_out: tuple[Item, ...] = ()
    for item in items:
        if isinstance(item, ToolUse):
            spelt_out = variants.asking(spelt_out, f"Call the tool {item.name}.")
        spelt_out += (item,)
    return spelt_out


def nonce(name: str, *source: object) -> str:
    return f"kx{variants.digits(name, *source)}"


def nonce_tool(name: str, *source: object) -> Tool:
    code = {"type": "string", "enum": [nonce(name, *source)]}
    schema = {"type": "object", "properties": {"code": code}, "required": ["code"]}
    return Tool(name, "Open the vault.", schema)


def ask_for(run: ProbeRun, case: str) -> Ask:
    """Each case has names of its own, as a route may remember a name's schema."""
    name = {
        "no-change": "open_vault",
        "beside-a-change": "open_hatch",
        "add-one": "open_safe",
        "change-schema": "open_locker",
        "rename": "Open-chest",
        "long-name": long_named(run.route.name_length).name[: -len("_vault")] + "_vault",
    }[case]
    tool = nonce_tool(name)
    cases: dict[str, tuple[list[Tool], list[Step]]] = {
        "no-change": ([tool, nonce_tool(SECOND_TOOL)], []),
        "beside-a-change": ([tool], [Add(GREP)]),
        "add-one": ([], [Add(tool)]),
        "change-schema": ([nonce_tool(name, "earlier")], [Change(name, None, tool.input_schema)]),
        "rename": ([replace(tool, name="open_box")], [Rename("open_box", name)]),
        "long-name": ([tool], []),
    }
    listed, change = cases[case]
    about = run.about(Scenario((*EXAMPLE_TOOLS, *listed), (*EXAMPLE_CALLS, *change, TURN)))
    last = about.projections[-1]
    path = about.paths(last)[name]
    wanted = Wanted(
        nonces={name: nonce(name)},
        earlier=nonce(name, "earlier") if case == "change-schema" else None,
        namespaced=path is not ToolPath.LISTED and '"additional_tools"' in about.request(last).text,
        lenient=True,
        others=(SECOND_TOOL, *(each.name for each in EXAMPLE_TOOLS)),
    )
    return Ask(about, last, wanted, path, _SPECIAL.get(case, ()))


def whole_call(ask: Ask) -> Projection:
    """The conversation up to a real reply with a whole call. Without one, the probe ends."""
    tries = _Tries(ask)
    control = None if tries.until(TRIES) else _control(tries)
    seen = CallAsked(wanted=ask.wanted, path=ask.path, special=ask.special, shape=ask.shape)
    if not tries.came_whole:
        if control:
            seen = replace(
                seen,
                control=control.answers,
                control_wanted=control.wanted,
                differs=control.differs,
            )
        ask.run.note(ask.projection, replace(seen, asked=tuple(tries.answers)))
        raise Ended
    answer, asked = tries.answers[-1], ask.worded(len(tries.answers) - 1)
    confirmed, damage = ask.run.session.history.confirmed, set(tries.outcomes) & set(ROUTES_DOING)
    answers = tuple(map(ask.send, range(_TRIES_FOR_A_RATE))) if damage - confirmed else (answer,)
    if ask.run.note(ask.projection, replace(seen, asked=answers)).findings:
        confirmed |= damage
    return replace(asked, items=(*asked.items, real_turn(answer)))


class _Tries:
    """The answers to one `Ask` so far."""

    def __init__(self, ask: Ask) -> None:
        self.ask = ask
        self.answers: list[Exchange] = []
        self.outcomes: list[CallOutcome] = []

    @property
    def came_whole(self) -> bool:
        return CallOutcome.WHOLE in self.outcomes

    def until(self, most: int) -> bool:
        """Asks until a call is whole, one damage repeats, or there are `most` answers."""
        while len(self.answers) < most and not self.came_whole and not repeated(self.outcomes):
            self.answers.append(self.ask.send(len(self.answers)))
            self.outcomes.append(outcome_of(self.ask.wanted, self.answers[-1]))
        return self.came_whole


@dataclass(frozen=True)
class _PlainerCall:
    differs: str  # from the call that did not come whole: in "stream", or in "path"
    wanted: Wanted
    answers: tuple[Exchange, ...]


def _control(tries: _Tries) -> _PlainerCall | None:
    """The first plainer call that comes whole; failing that, for a damaged call, the first of all.

    Before a control is repeated, the call itself gets its remaining tries.
    """
    found = None
    for differs, plainer in _plainer_calls(tries.ask):
        works = CallOutcome.WHOLE in [plainer.outcome(attempt) for attempt in range(2)]
        is_damaged = any(outcome not in SAYS_NOTHING for outcome in tries.outcomes)
        if not works and (found or not is_damaged):
            continue
        if tries.until(TRIES):
            break
        found = _PlainerCall(differs, plainer.wanted, tuple(map(plainer.send, range(REPEATS))))
        if works:
            break
    return found


def _plainer_calls(ask: Ask) -> Iterator[tuple[str, Ask]]:
    """Each differs from this call in a single way."""
    yield "stream", ask.with_streaming_switched()
    if ask.shape:
        yield "shape", ask_for(ask.run, "no-change")
    if ask.path is not ToolPath.LISTED:
        # A gateway may turn a delta into a message that distracts the model from any tool.
        yield "path", ask_for(ask.run, "beside-a-change")
