"""`call`: the model is asked to call a tool, and its real reply goes back.

The tool's one argument allows one value, a nonce that stands nowhere else. `tool_choice` is left
alone, because too many routes refuse or ignore forcing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace

from conformance.checks.collect import variants
from conformance.checks.collect.trial import Controls, Ended, Trial
from conformance.checks.damage import REPEATS, TRIES, Fate, Wanted, repeated
from conformance.checks.observations import Path, Question, Suspect
from conformance.core.builtin import TURN
from conformance.core.catalog import GREP, READ, WRITE, long_named
from conformance.core.modes import Mode
from conformance.core.projection import Delta, Item, Projection, RealTurn, ToolUse
from conformance.core.scenario import Add, Call, Change, Remove, Rename, Scenario, Step
from conformance.core.tools import Tool
from conformance.exchange.exchange import Exchange

_WORDINGS = (".", " now.", " now, please.", " once, with its one code.")
_DOOR = "open_door"
_FIRST_TRIES = 4  # for a model that has never made a call
_EXAMPLE = (TURN, Call(READ.name), TURN, Call(WRITE.name))  # a small model needs to be shown
_SHOWN = (READ, WRITE)


@dataclass(frozen=True)
class _Ask:
    """A conversation whose last request asks for a call."""

    trial: Trial
    projection: Projection
    wanted: Wanted
    path: Path = Path.LISTED
    special: tuple[str, ...] = ()  # what sets it apart from the plainest call

    def worded(self, attempt: int) -> Projection:
        """Each try differs, so that neither a cache nor a cold model gives the same answer."""
        names = " and ".join(self.wanted.nonces)
        ending = _WORDINGS[attempt % len(_WORDINGS)]
        text = f"Call the tool{'s' * (len(self.wanted.nonces) > 1)} {names}{ending}"
        items: tuple[Item, ...] = ()
        sent_back = any(isinstance(item, RealTurn) for item in self.projection.items)
        for item in self.projection.items:
            if (
                attempt and isinstance(item, ToolUse) and not sent_back
            ):  # a second try spells the examples out
                items = variants.asking(items, f"Call the tool {item.name}.")
            items += (item,)
        return replace(self.projection, items=variants.asking(items, text))

    def send(self, attempt: int) -> Exchange:
        cap = self.trial.route.limits.output_tokens
        return self.trial.send(self.worded(attempt), attempt // len(_WORDINGS), cap=cap)


def call(trial: Trial) -> None:
    name, stream = trial.scenario.name.removesuffix("-streamed"), trial.scenario.stream
    if not trial.route.limits.output_tokens:
        trial.give_up("limits.output_tokens is 0, so no call is asked for")
    if name != "no-change" and not trial.prober.willing.get(stream):
        trial.give_up("the model made no correct call of a listed tool")
    if name == "remove-one":
        return _removed(trial)
    ask = _ask(trial, name)
    if name == "change-schema":
        ask.trial.send(ask.trial.projections[0])  # the route meets the earlier definition first
    answered = _answered(ask)
    if name == "no-change":
        trial.prober.willing[stream] = True
    if (name, stream) == ("add-one", False):
        _withheld(trial)
    if name in ("no-change", "add-one", "long-name"):  # a namespace or a shortened name goes back
        _sent_back(ask, answered)
    if (name, stream) in (("no-change", False), ("add-one", True)):
        _changes_after(ask, answered)
    if name == "no-change":  # last, because a weak model that makes no second call ends the probe
        _again(ask, answered, both=stream)
    return None


def _vault(name: str, *source: object) -> Tool:
    code = {"type": "string", "enum": [_nonce(name, *source)]}
    schema = {"type": "object", "properties": {"code": code}, "required": ["code"]}
    return Tool(name, "Open the vault.", schema)


def _nonce(name: str, *source: object) -> str:
    return f"kx{variants.digits(name, *source)}"


def _ask(trial: Trial, case: str, stream: bool | None = None) -> _Ask:
    """Each case has names of its own, as a route may remember a name's schema."""
    name = {
        "no-change": "open_vault",
        "beside-a-change": "open_hatch",
        "add-one": "open_safe",
        "change-schema": "open_locker",
        "rename": "Open-chest",
        "long-name": long_named(trial.route.name_length).name[:-6] + "_vault",
    }[case]
    tool = _vault(name)
    cases: dict[str, tuple[list[Tool], list[Step]]] = {
        "no-change": ([tool, _vault(_DOOR)], []),
        "beside-a-change": ([tool], [Add(GREP)]),
        "add-one": ([], [Add(tool)]),
        "change-schema": ([_vault(name, "earlier")], [Change(name, None, tool.input_schema)]),
        "rename": ([replace(tool, name="open_box")], [Rename("open_box", name)]),
        "long-name": ([tool], []),
    }
    first, change = cases[case]
    about = trial.about(Scenario((*_SHOWN, *first), (*_EXAMPLE, *change, TURN)))
    if stream is not None:
        about = replace(about, scenario=replace(about.scenario, stream=stream))
    last = about.projections[-1]
    path = about.paths(last)[name]
    wanted = Wanted(
        {name: _nonce(name)},
        _nonce(name, "earlier") if case == "change-schema" else None,
        path is not Path.LISTED and '"additional_tools"' in about.request(last).text,
        [_DOOR, *(each.name for each in _SHOWN)],
    )
    special = {"long-name": ("a long name",), "rename": ("renamed",)}
    return _Ask(about, last, wanted, path, special.get(case, ()))


def _answered(ask: _Ask) -> tuple[Projection, Exchange]:
    """The request that brought a whole call, with its answer. Without one, the probe ends."""
    asked: list[Exchange] = []

    def tries(until: int) -> bool:
        while len(asked) < until and not repeated(list(map(ask.wanted.fate, asked))):
            asked.append(ask.send(len(asked)))
            if ask.wanted.fate(asked[-1]) is Fate.WHOLE:
                return True
        return False

    given = {"wanted": asdict(ask.wanted), "path": ask.path, "special": list(ask.special)}
    willing = any(ask.trial.prober.willing.values())
    controls: list[Exchange] = []
    for differs, control in () if tries(TRIES if willing else _FIRST_TRIES) else _controls(ask):
        fates = [control.wanted.fate(control.send(attempt)) for attempt in range(2)]
        if Fate.WHOLE in fates or (
            any(map(_is_damaged, map(ask.wanted.fate, asked))) and not controls
        ):
            if tries(TRIES):
                break
            controls = [control.send(attempt) for attempt in range(REPEATS)]
            given |= {"control": asdict(control.wanted), "differs": differs}
            if Fate.WHOLE in fates:
                break
    whole = ask.wanted.fate(asked[-1]) is Fate.WHOLE
    roles = {
        "asked": tuple(asked[-1:] if whole else asked),
        "control": () if whole else tuple(controls),
    }
    ask.trial.keep(Question.CALLED, ask.projection, roles, **given)
    if not whole:
        raise Ended
    return ask.worded(len(asked) - 1), asked[-1]


def _is_damaged(fate: Fate) -> bool:
    return fate not in (Fate.NO_CALL, Fate.CUT_OFF, Fate.WHOLE)


def _controls(ask: _Ask) -> Iterator[tuple[str, _Ask]]:
    """Plainer calls, each differing from this one in a single way."""
    trial, stream = ask.trial, ask.projection.stream
    other = replace(trial, scenario=replace(trial.scenario, stream=not stream))
    yield "stream", replace(ask, trial=other, projection=replace(ask.projection, stream=not stream))
    if ask.path is not Path.LISTED:
        # A gateway may turn a delta into a message that distracts the model from any tool.
        yield "path", _ask(trial, "beside-a-change", stream)


def _turn(answer: Exchange) -> RealTurn:
    return RealTurn(answer.reply.turn, tuple(each.id for each in answer.reply.calls))


def _scripted(ask: _Ask, projection: Projection) -> Projection:
    """With a scripted call in place of the last real reply."""
    items, (name, nonce) = list(projection.items), next(iter(ask.wanted.nonces.items()))
    at = max(n for n, item in enumerate(items) if isinstance(item, RealTurn))
    items[at] = ToolUse("call99999", name, arguments=f'{{"code": "{nonce}"}}')
    return replace(projection, items=tuple(items))


def _sent_back(ask: _Ask, answered: tuple[Projection, Exchange]) -> Projection:
    asked, answer = answered
    back = replace(asked, items=(*asked.items, _turn(answer)))
    exchange = ask.trial.send(back, controls=lambda: [(Suspect.REAL_REPLY, _scripted(ask, back))])
    ask.trial.keep(Question.TAKEN, back, {"subject": (exchange,)})
    return back


def _again(ask: _Ask, answered: tuple[Projection, Exchange], both: bool) -> None:
    """A second call in one conversation shows whether ids repeat. `both` asks for two at once."""
    ask = replace(ask, projection=_sent_back(ask, answered))
    if both:
        nonces = {**ask.wanted.nonces, _DOOR: _nonce(_DOOR)}
        ask = replace(ask, wanted=replace(ask.wanted, nonces=nonces), special=("two calls",))
        _, plain = next(_controls(ask))
        # Many models make one call at a time, which is no reason to go on asking.
        if all(each.wanted.fate(each.send(0)) is Fate.ONE_MISSING for each in (ask, plain)):
            ask.trial.give_up("the model does not make two calls at once")
    answered = _answered(ask)
    if both:
        _sent_back(ask, answered)


def _changes_after(ask: _Ask, answered: tuple[Projection, Exchange]) -> None:
    """The tools change while the call runs: in the declared mode, and in each fallback."""
    (asked, answer), trial = answered, ask.trial
    unchanged = replace(asked, items=(*asked.items, _turn(answer)))
    for mode in (trial.mode, *trial.mode.weaker):
        change: Sequence[Step] = [Add(GREP), *[Remove(READ.name)] * (mode is Mode.IN_HISTORY)]
        steps = (*trial.scenario.steps, *change, Call(next(iter(ask.wanted.nonces))))
        about = replace(trial, scenario=replace(trial.scenario, steps=steps), mode=mode)
        scripted = about.scripted[-1]
        real = replace(scripted, items=_with_real_turns(scripted.items, unchanged.items))

        def controls(real: Projection = real) -> Controls:
            if not real.deltas:
                yield Suspect.LIST_AFTER_REAL_REPLY, _scripted(ask, real)
                if trial.prober.real_calls:
                    yield Suspect.LIST_AFTER_REAL_REPLY, unchanged

        about.keep(Question.TAKEN, real, {"subject": (about.send(real, controls=controls),)})


def _with_real_turns(scripted: tuple[Item, ...], real: tuple[Item, ...]) -> tuple[Item, ...]:
    """What was really said, with the deltas of `scripted` where they stand."""
    said = iter(item for item in real if not isinstance(item, Delta))
    return tuple(item if isinstance(item, Delta) else next(said, item) for item in scripted)


def _removed(trial: Trial) -> None:
    tool = _vault("open_cellar")
    about = trial.about(Scenario((*_SHOWN, tool), (*_EXAMPLE, Remove(tool.name), TURN)))
    about.send(about.projections[0])
    _not_offered(about, about.projections[-1], tool, Path.REMOVED)


def _withheld(trial: Trial) -> None:
    """No call proves something only if the model has called an added tool at this same point."""
    if trial.route.dialect.defers and trial.mode is not Mode.UNSUPPORTED:
        about = trial.about(Scenario(_SHOWN, (*_EXAMPLE, Add(GREP), TURN)))
        last, spare = about.projections[-1], _vault("open_attic")
        _not_offered(about, replace(last, late=(*last.late, spare)), spare, Path.WITHHELD)


def _not_offered(trial: Trial, projection: Projection, absent: Tool, path: Path) -> None:
    """A nonce that comes back for a removed or withheld tool shows that the model saw it."""
    if trial.fits(projection):
        ask = _Ask(trial, projection, Wanted({absent.name: _nonce(absent.name)}))
        # Token counts prove this better, where they can.
        count = 1 if trial.prober.pad_costs or trial.route.trace_port else _FIRST_TRIES
        asked = tuple(map(ask.send, range(count)))
        given = {
            "wanted": asdict(ask.wanted),
            "path": path,
            "visible": path is Path.REMOVED and bool(projection.deltas),
        }
        trial.keep(Question.NOT_CALLED, projection, {"asked": asked}, **given)
