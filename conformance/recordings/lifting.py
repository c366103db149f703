"""Lifts the exchanges of a format-1 cassette to today's observations. Pure.

A cassette has each exchange once, in the order first asked, and does not say which belong
together. So each is known by what it says: "Turn 3." names its step, and a padded description
names the tool that it measures. A probe ended at its first finding, so controls are for the last
comparison.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, groupby, pairwise, permutations
from typing import Any, NamedTuple, TypeAlias

from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.scenario import Compact, Scenario, Turn
from conformance.core.tools import Tool, by_name
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import Addition, Called, ParsedRequest, Removal, Said
from conformance.recordings.observations import Observation, Suspect
from conformance.recordings.stored_form import decode
from conformance.verdict.results import Probe, SkipReason

_PADDING, _RISE = " note" * 100, 50  # with fewer tokens than this, it was not in the prompt
_CLONE = "spare_tool_"  # starts the names of tools that repeat a change, to make it large enough
_MADE_UP = re.compile(r"(.*[0-9a-f]{6})([abw])")  # a name that is short, padded or withheld


@dataclass(eq=False)
class Stored:
    role: str  # subject, repeat, control or padded
    exchange: Exchange
    said: ParsedRequest
    step: int = 0

    @property
    def refused(self) -> bool:
        return self.exchange.reply.failure is not None

    @cached_property
    def words(self) -> list[str]:
        """Each message's text. A call counts as one with none."""
        events = (each for each in self.said.events if isinstance(each, Said | Called))
        return [event.text if isinstance(event, Said) else "" for event in events]

    @cached_property
    def changes(self) -> list[tuple[str, ToolPath, int]]:
        """Each has a tool's name, what becomes of it, and how many messages precede it."""
        found: list[tuple[str, ToolPath, int]] = []
        for at, event in enumerate(self.said.events):
            if isinstance(event, Addition):
                found.append((event.tool.name, ToolPath.READDED, at - len(found)))
            elif isinstance(event, Removal):
                found.append((event.name, ToolPath.REMOVED, at - len(found)))
        return found

    @cached_property
    def tools(self) -> dict[str, Tool]:
        added = (each.tool for each in self.said.changes if isinstance(each, Addition))
        return by_name([*self.said.tools, *added])

    @cached_property
    def padded(self) -> str | None:
        return next((n for n, t in self.tools.items() if t.description.endswith(_PADDING)), None)

    @cached_property
    def clone(self) -> str | None:
        return min((name for name in self.tools if name.startswith(_CLONE)), default=None)

    @cached_property
    def conversation(self) -> object:
        """What is left of the request without its clones."""
        own = sorted(name for name in self.tools if not name.startswith(_CLONE))
        changes = [change for change in self.changes if change[0] in own]
        return self.said.stream, self.words, own, sorted(changes)

    def course(self, name: str | None) -> list[tuple[ToolPath, int]]:
        return [(path, at) for tool, path, at in self.changes if tool == name]


_Roles: TypeAlias = Mapping[str, Sequence[Stored | None]]


class _Lifted(NamedTuple):
    """An observation in the form that format 2 stores."""

    question: str
    step: int
    roles: _Roles
    given: Mapping[str, Any]


def lift(probe: Probe, stored: Sequence[Stored]) -> tuple[list[Observation], list[Observation]]:
    """Gives the probe's observations, and those whose findings must not block other probes."""
    own, apart = _drafts(probe, stored)
    return list(map(_decoded, own)), list(map(_decoded, apart))


def _decoded(draft: _Lifted) -> Observation:
    roles = {role: tuple(e.exchange for e in some if e) for role, some in draft.roles.items()}
    return replace(decode(draft.question, draft.step, roles, draft.given), measured_once=True)


def _drafts(probe: Probe, stored: Sequence[Stored]) -> tuple[list[_Lifted], list[_Lifted]]:
    if not stored:
        detail = "a request goes past the route's limits"
        return [_seen("skipped", 0, {}, reason=SkipReason.OVER_LIMIT, detail=detail)], []
    roles = [each.role for each in stored]
    end = roles.index("repeat") if "repeat" in roles else len(stored)
    if probe.method == "baseline":  # its repeats went by another name
        end = next((at + 1 for at, each in enumerate(stored) if each.refused), end)
    asked, step = stored[:end], 0
    for each in asked:
        step = each.step = _step_of(each, probe.scenario, step)
    refusal = [_refusal(asked[-1], stored[end:], probe.mode)] if stored[end:] else []
    seen = list(_LIFTS[probe.method](asked[:-1] if refusal else asked))
    if probe.method == "baseline":
        return seen, seen + refusal
    if probe.method == "deliver.calibrate":
        stale = [each for each in seen if _is_stale(each)]
        return [each for each in seen if each not in stale] + refusal, stale
    return seen + refusal, []


def _is_stale(draft: _Lifted) -> bool:
    """A padded tool was sent again only if a new name had shown it. Did that fail too?"""
    retries = (each for role in ("before", "after") for each in draft.roles[role][1:2] if each)
    counts = [each.exchange.reply.usage.total for each in retries if each.exchange.reply.usage]
    return len(counts) == 2 and counts[1] - counts[0] < _RISE


def _seen(question: str, step: int, roles: _Roles, **given: Any) -> _Lifted:
    return _Lifted(question, step, roles, given)


def _step_of(stored: Stored, scenario: Scenario, previous: int) -> int:
    steps = list(enumerate(scenario.steps))
    turns = [at for at, s in steps for _ in range(getattr(s, "turns", isinstance(s, Turn)))]
    numbers = [int(n) for word in stored.words for n in re.findall(r"^Turn (\d+)\.", word)]
    named = [turns[n - 1] for n in numbers if 0 < n <= len(turns)]
    named += map(int, re.findall(r'"call_(\d{4})"', stored.exchange.request.text))
    if "Summarise the conversation so far." in stored.words:
        start = max([previous, *named])
        named = [at for at, step in steps if isinstance(step, Compact) and at >= start][:1]
    return max(named, default=previous)


def _refusal(refused: Stored, later: Sequence[Stored], mode: Mode) -> _Lifted:
    """`later` are its repeats, then a control for each suspect in turn, then ways to recover."""
    repeats, *controls = (list(some) for _, some in groupby(later, lambda e: e.exchange.request))
    last_tries = [some[-1] for some in controls]
    taken = [each for each in last_tries if not each.refused]
    updates = any(isinstance(e, Said) and e.role == "system" for e in refused.said.events)
    suspects = [Suspect.DELTA] * bool(refused.changes) + [Suspect.PROMPT_UPDATE] * updates
    suspects.append(Suspect.TOOL_LIST)
    roles: _Roles = {"failures": [refused]}
    if not repeats[-1].refused:
        fallback = (*refused.said.needs.weaker, Mode.UNSUPPORTED)[0]
        roles = {**roles, "fallback": taken[:1]}
        given = {"suspect": suspects[0], "pairs": 2, "fallback": fallback}
        return _seen("sometimes-refused", refused.step, roles, **given)
    suspect = suspects[last_tries.index(taken[0])]
    roles = {"failures": [refused, *repeats], "control": taken[:1]}
    if suspect is Suspect.DELTA:
        # A weaker mode's request is there only if it differs from the full list, which was taken.
        fallback = Mode.UNSUPPORTED if taken != last_tries else mode.weaker[0]
        roles = {**roles, "fallback": taken[-1:]}
        return _seen("taken", refused.step, roles, suspect=suspect, fallback=fallback)
    if taken[1:]:
        roles = {**roles, "full-list": controls[0], "new-conversation": taken[1:]}
    return _seen("taken", refused.step, roles, suspect=suspect)


def _taken(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    for before, each in pairwise([*asked[:1], *asked]):
        given = {}
        if before.said.offered != each.said.offered:
            is_delta = any(at == len(each.words) for *_, at in each.changes)
            given["change"] = "delta" if is_delta else "list"
        yield _seen("taken", each.step, {"subject": [each]}, **given)


def _traced(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    return (_seen("order-kept", each.step, {"subject": [each]}) for each in asked)


def _timed(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    turns = zip(cycle(["delta", "resend"]), asked[::2], asked[1::2], strict=False)
    for arm, warm, subject in turns:
        yield _seen("timed", 0, {"warm": [warm], "subject": [subject]}, arm=arm)


def _position(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    """In each round, controls warmed the cache until it was read. Then a tool was added."""
    taken = [each for each in asked if not each.refused]
    controls = {each.words[0]: each for each in taken if each.role == "control"}
    roles: _Roles = {
        "control": [*controls.values()],
        "subject": [e for e in taken if e.role == "subject"],
    }
    yield from _uncounted(asked)
    yield _seen("prefix-kept", 2, roles)


def _uncounted(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    """A reply without a count ended the probe, before the other half of its pair was sent."""
    for each in asked:
        if not each.refused and each.exchange.reply.usage is None:
            roles: _Roles = {"before": [each], "after": [each]}
            yield _seen("text-counted", each.step, roles, at_least=_RISE)


def _estimated(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    yield from _uncounted(asked)
    if asked[1:] and not asked[-1].refused:
        roles = {"before": asked[:1], "after": asked[1:]}
        yield _seen("size-counted", 0, roles, size="the messages as sent")


def _calibrated(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    yield from _counted(asked)
    if controls := [each for each in asked if each.role == "control"]:
        roles = {"before": asked[:1], "after": [each for each in controls if not each.refused]}
        yield _seen("size-counted", 0, roles, size="the request body")


def _counted(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    yield from _uncounted(asked)
    yield from _paddings([each for each in asked if not each.refused and not each.clone])
    yield from _clones(asked)


def _paddings(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    def sent(text: str) -> list[Stored]:
        return [each for each in asked if each.exchange.request.text == text]

    def with_tool(name: str) -> list[Stored]:
        return [each for each in asked if name in each.tools]

    seen: list[_Lifted] = []
    for each in (each for each in asked if each.role == "padded" and not each.exchange.attempt):
        text, name = each.exchange.request.text, each.padded
        pair = {"before": sent(text.replace(_PADDING + '"', '"')), "after": sent(text)}
        made_up = name and not pair["before"] and _MADE_UP.fullmatch(name)
        if each.words[0].endswith(_PADDING):
            yield _seen("text-counted", each.step, pair, at_least=_RISE)
        elif made_up and made_up[2] == "w":
            same = (e for e in asked if e.role == "subject" and e.words == each.words)
            pair["before"] = [e for e in same if e.tools.keys() == each.tools.keys() - {name}][:1]
            seen.append(_seen("withheld", each.step, pair, at_most=_RISE - 1))
        elif made_up:
            pair["before"] = with_tool(made_up[1] + "a")
            renamed = {f"renamed-{role}": some for role, some in pair.items()}
            if not seen:  # calibration began with a new name
                seen.append(_shown(each, str(name), pair))
            seen[-1] = seen[-1]._replace(roles={**seen[-1].roles, **renamed})
        elif name:
            pair["before"] = pair["before"][: len(pair["after"])]
            seen.append(_shown(each, name, pair))
    yield from seen


def _shown(padded: Stored, name: str, pair: dict[str, list[Stored]]) -> _Lifted:
    path = ToolPath.LISTED if padded.tools[name] in padded.said.visible else ToolPath.ADDED
    return _seen("shown", padded.step, pair, paths={name: path}, at_least=_RISE)


def _clones(asked: Sequence[Stored]) -> Iterator[_Lifted]:
    """Clones did all that one tool did: in `few` up to its last change, and in `many` that too."""
    pairs = [
        (few, many)
        for few, many in permutations([each for each in asked if each.clone], 2)
        if few.conversation == many.conversation and many.course(many.clone)
        if few.course(few.clone) == many.course(many.clone)[:-1]
        if (few.clone in by_name(few.said.visible)) == (many.clone in by_name(many.said.visible))
    ]
    plain = [each for each in asked if not (each.clone or each.padded or each.refused)]
    simplest = (False, ["Turn 1.", "OK.", "Turn 2."], ["grep", "read"], [("grep", "removed", 3)])
    control = next((pair for pair in pairs if pair[1].conversation == simplest), (None, None))
    for few, many in pairs:
        subject = next((each for each in plain if each.conversation == many.conversation), None)
        if subject is None:
            continue
        last = many.course(many.clone)[-1]
        names = [name for name in subject.tools if subject.course(name)[-1:] == [last]]
        if not names or (last[0] is ToolPath.READDED and not many.course(many.clone)[:-1]):
            continue
        # With and without the one change, and with a few more words each time.
        here = [each for each in plain if each.step == subject.step]
        lacking = [
            (name, each)
            for each in here
            for name in names
            if each.role == "padded" and last not in each.course(name)
        ]
        name = lacking[-1][0] if lacking else names[0]
        less = [each for tool, each in lacking if tool == name]
        whole = {
            e.words[0]: e for e in here if e.role == "subject" and e.changes == subject.changes
        }
        ghosts = (e for e in asked if ("never_declared", *last) in e.changes)
        roles: _Roles = {
            "subject": [subject],
            "before": [few],
            "after": [many],
            "equal-before": [whole.get(each.words[0]) for each in less],
            "equal-after": less,
            "simplest-before": control[:1],
            "simplest-after": control[1:],
            "undeclared": [each for each in ghosts if each.step == subject.step],
        }
        yield _seen("delta-counted", subject.step, roles, tool=name, path=last[0])


_LIFTS: dict[str, Callable[[Sequence[Stored]], Iterable[_Lifted]]] = {
    "baseline": _taken,
    "accept": _taken,
    "deliver.calibrate": _calibrated,
    "deliver.estimate": _estimated,
    "deliver": _counted,
    "deliver.position": _position,
    "trace": _traced,
    "cache": _timed,
}
