"""Judges a format-1 recording, as release 0.1 wrote it, from its stored exchanges alone.

A cassette holds one probe's exchanges in the order first asked, each of them once, and does not
say which belong together. So each is recognised by what it says: "Turn 3." names its step, and a
padded description names the tool that it measures. Every threshold, name and sentence here is
that release's, and must not follow today's checks: fault ids and waivers rest on them.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from conformance.checks.results import Finding, Kind, Probe, Reason, Result, Skip, Undecided
from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.core.history import check_steps, mutate
from conformance.core.modes import Mode
from conformance.core.scenario import (
    Call,
    Compact,
    Fail,
    History,
    Mutation,
    Prompt,
    Scenario,
    Switch,
    Turn,
)
from conformance.core.tools import Json, Tool, by_name, in_order
from conformance.dialects.dialect import Dialect
from conformance.dialects.reading import Addition, Called, Reading, Removal, Said
from conformance.dialects.reply import Reply, Usage
from conformance.dialects.wire import Request, Response
from conformance.files.documents import load
from conformance.files.validation import validate
from conformance.routes.route import Route

_MANIFEST = "manifest.yaml"
_WORD = " note"
_PADDING = _WORD * 100
_RISE = 50  # fewer tokens than this, and the padding is not in the prompt
_JITTER = 12  # how far two counts of one prompt may differ
_CLONE, _CLONES = "spare_tool", 16  # tools that repeat one removal, to make it large enough to see


class Recording:
    def __init__(self, folder: Path, document: Json, route: Route) -> None:
        self.recorded_at, probes = _checked(folder, document)
        self.stand_in: str | None = document.get("stand_in")
        self.made_for: Json = document["route"]
        self.checks: tuple[str, ...] = tuple(document["checks"])
        self.probes = tuple(probe for probe in probes if probe.method != "cache")
        self._folder, self._document, self._route = folder, document, route
        self._results: dict[str, Result] = {}

    def result(self, probe: Probe) -> Result:
        if probe.id not in self._results:
            self._results[probe.id] = self._blocked(probe) or self._judged(probe)
        return self._results[probe.id]

    def _blocked(self, probe: Probe) -> Result | None:
        alike = [each for each in self.probes if each.scenario.stream == probe.scenario.stream]
        for method in _METHODS[probe.method][1]:
            for needed in map(self.result, [each for each in alike if each.method == method][:1]):
                if needed.undecided:
                    return Result(probe, undecided=needed.undecided)
                failed = needed.skips or any(f.kind is not Kind.STALE for f in needed.findings)
                if failed and needed.probe.check == probe.check:
                    skip = Skip(probe.check, Reason.UNPROVABLE, f"{needed.probe.id} did not pass")
                    return Result(probe, skips=(skip,))
        return None

    def _judged(self, probe: Probe) -> Result:
        path = _cassette(self._folder, self._document, probe.id)
        case, result = _Case(self._route, probe, path), Result(probe)
        try:
            if not case.open(self._document):
                return Result(probe, skips=tuple(case.skips))
            result = _METHODS[probe.method][0](case) or result
        except _Found as found:
            result = replace(result, findings=found.args)
        except Undecidable as reason:
            result = replace(result, undecided=Undecided(probe.check, reason.cause, reason.detail))
        asked = frozenset((each.request.key, each.attempt) for each in case.stored)
        return replace(result, skips=tuple(dict.fromkeys(case.skips)), exchanges=asked)


def read(folder: Path, document: Json, route: Route) -> Recording:
    """`document` is the folder's manifest. Raises Undecidable if that is damaged."""
    return Recording(folder, document, route)


def timed_exchanges(
    folder: Path, document: Json, dialect: Dialect
) -> list[tuple[str, Request, Response, float]]:
    """A cache measurement's exchanges, in order: the role, request, response and seconds."""
    for probe in _checked(folder, document)[1]:
        if probe.method == "cache":
            stored = _load(_cassette(folder, document, probe.id), document, dialect)
            return [(each.role, each.request, each.response, each.seconds) for each in stored]
    raise Undecidable(Cause.DAMAGED, f"{folder / _MANIFEST} describes no measurement")


# The files


def _checked(folder: Path, document: Json) -> tuple[datetime, list[Probe]]:
    """The manifest's date and probes."""
    path = folder / _MANIFEST
    try:
        validate(document, "manifest-1", path)
    except UsageError as error:
        raise Undecidable(Cause.DAMAGED, str(error)) from None
    listed = json.dumps([document[key] for key in ("checks", "probes", "scenarios")])
    if document["digest"] != hashlib.sha256(listed.encode()).hexdigest()[:16]:
        raise Undecidable(Cause.DAMAGED, f"{path}: its probes or scenarios have been edited.")
    try:
        scenarios = {each["name"]: Scenario.from_json(each) for each in document["scenarios"]}
        for scenario in scenarios.values():
            check_steps(scenario)
        date = datetime.fromisoformat(document["recorded_at"])
    except (UsageError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise Undecidable(Cause.DAMAGED, f"{path}: a bad date or scenario: {error}") from None
    probes = []
    for probe_id in document["probes"]:
        method, mode, name = probe_id.split("/")
        if method not in (*_METHODS, "cache") or name not in scenarios:
            raise Undecidable(Cause.DAMAGED, f"{path}: unknown probe {probe_id}")
        probes.append(Probe(method, Mode(mode), scenarios[name]))
    return date.replace(tzinfo=date.tzinfo or UTC), probes


def _cassette(folder: Path, document: Json, probe_id: str) -> Path:
    return folder / str(document["probes"].get(probe_id) or f"(a cassette for {probe_id})")


_Change = tuple[bool, str, int]  # whether it adds, the tool's name, and how many words precede it


@dataclass(eq=False)
class _Stored:
    """One exchange, and what its request says."""

    role: str  # subject, repeat, control or padded
    attempt: int
    seconds: float
    alterations: tuple[str, ...]
    request: Request
    response: Response
    reply: Reply
    reading: Reading
    step: int = 0

    @cached_property
    def words(self) -> list[str]:
        """Each message's text. A call counts as one with none."""
        events = (e for e in self.reading.events if isinstance(e, Said | Called))
        return [event.text if isinstance(event, Said) else "" for event in events]

    @cached_property
    def changes(self) -> list[_Change]:
        changes: list[_Change] = []
        for index, event in enumerate(self.reading.events):
            if isinstance(event, Addition | Removal):
                name = event.tool.name if isinstance(event, Addition) else event.name
                changes.append((isinstance(event, Addition), name, index - len(changes)))
        return changes

    @cached_property
    def added(self) -> list[Tool]:
        return [event.tool for event in self.reading.changes if isinstance(event, Addition)]

    @cached_property
    def tools(self) -> dict[str, Tool]:
        """The latest definition of every name, withheld or removed too."""
        return by_name([*self.reading.tools, *self.added])

    @cached_property
    def clone(self) -> str | None:
        return next((name for name in self.tools if name.startswith(_CLONE)), None)

    @property
    def usage(self) -> Usage:
        if self.reply.usage is None:
            raise Undecidable(Cause.NO_USAGE, "the route's replies report no input tokens")
        return self.reply.usage


def _load(path: Path, document: Json, dialect: Dialect) -> list[_Stored]:
    if not path.is_file():
        raise Undecidable(Cause.NO_RECORDING, f"{path} is missing")
    base_url = "http://127.0.0.1" if document.get("stand_in") else document["route"]["base_url"]
    stored = []
    try:
        cassette = load(path)
        notes = cassette["metadata"]["exchanges"]
        for interaction, note in zip(cassette["interactions"], notes, strict=False):
            asked, answered = interaction["request"], interaction["response"]
            headers = {name.lower(): values[0] for name, values in asked["headers"].items()}
            request = Request(asked["uri"].removeprefix(str(base_url)), headers, asked["body"] + "")
            headers = {name: ", ".join(values) for name, values in answered["headers"].items()}
            text = answered["body"]["string"] + ""
            response = Response(int(answered["status"]["code"]), text, headers)
            reply, reading = dialect.reply(response), dialect.read(request)
            if reply.failure and not _is_refusal(response, reply.failure.message):
                raise Undecidable(Cause.DAMAGED, f"{path} holds no evidence, but {reply.failure}")
            if (asked["method"], request.path) != ("POST", dialect.path) or not reading.events:
                raise Undecidable(Cause.NO_RECORDING, f"{path} does not hold this request")
            reply = replace(reply, failure=reply.failure and replace(reply.failure, cause=None))
            timing = int(note.get("attempt", 0)), float(note.get("seconds", 0))
            altered = tuple(map(str, note.get("alterations", ())))
            stored.append(
                _Stored(note["role"], *timing, altered, request, response, reply, reading)
            )
    except UsageError as error:
        raise Undecidable(Cause.DAMAGED, str(error)) from None
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise Undecidable(Cause.DAMAGED, f"{path}: not a whole cassette.") from None
    return stored


_ERROR_INSIDE = re.compile(r'"error": ?(?!null)|: ?"(error|refusal|model_context_window_exceeded)"')
_QUOTED_REFUSAL = re.compile(
    r"tool_addition|tool_removal|additional_tools|configuration_update|defer_loading"
    r"|invalid_request_error|Input tag|unknown variant|Bad.?Request|ValidationException"
    r"|INVALID_ARGUMENT|(status|code|http|returned|error)\W{1,4}(400|422)\b",
    re.IGNORECASE,
)


def _is_refusal(response: Response, message: str) -> bool:
    """No other failure was ever stored, so any other is damage."""
    if response.status == 200:
        return bool(_ERROR_INSIDE.search(response.text))
    if response.status == 429 or response.status >= 500:
        return bool(_QUOTED_REFUSAL.search(message + response.text))
    return response.status in (400, 422)


# One probe


@dataclass(frozen=True)
class _Step:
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


def _steps(probe: Probe, route: Route) -> Iterator[_Step]:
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
            yield _Step(index, mode, sent, changed, kept, adds, length + size)


def _length(tool: Tool) -> int:
    return len(json.dumps(tool.to_json(), ensure_ascii=False, separators=(",", ":")))


class _Found(Exception):
    """Ends a probe. Its arguments are the findings."""


@dataclass
class _Case:
    route: Route
    probe: Probe
    path: Path
    stored: list[_Stored] = field(default_factory=list)
    asked: list[_Stored] = field(default_factory=list)  # up to the refusal, if there is one
    skips: list[Skip] = field(default_factory=list)
    incomplete: bool = False  # a comparison is absent, and no limit explains it

    @cached_property
    def steps(self) -> list[_Step]:
        return list(_steps(self.probe, self.route))

    @cached_property
    def names(self) -> set[str]:
        return {tool.name for step in self.steps for tool in step.held + step.offered}

    def open(self, document: Json) -> bool:
        """Reads the cassette. False if the route's limits rule the whole probe out."""
        if not document["probes"].get(self.probe.id):
            return all(self.fits(step) for step in self.steps)
        if not all(self._within([t.name for t in step.offered], 0) for step in self.steps):
            return False
        self.stored = _load(self.path, document, self.route.dialect)
        roles = [each.role for each in self.stored]
        self.asked = self.stored[: roles.index("repeat")] if "repeat" in roles else self.stored
        previous = 0
        for each in self.asked:
            previous = each.step = self._step_of(each, previous)
        return all(self.fits(step) for step in self.steps if self.subject(step))

    def _step_of(self, stored: _Stored, previous: int) -> int:
        steps = list(enumerate(self.probe.scenario.steps))
        turns = [i for i, s in steps for _ in range(getattr(s, "turns", isinstance(s, Turn)))]
        numbers = [int(n) for word in stored.words for n in re.findall(r"^Turn (\d+)\.", word)]
        named = [turns[n - 1] for n in numbers if 0 < n <= len(turns)]
        named += map(int, re.findall(r'"call_(\d{4})"', stored.request.text))
        if "Summarise the conversation so far." in stored.words:
            start = max([previous, *named])
            compactions = [i for i, step in steps if isinstance(step, Compact) and i >= start]
            if not named:  # it summarises a summary
                pairs = pairwise(step.index for step in self.steps)
                again = {b for a, b in pairs if isinstance(steps[a][1], Compact)}
                compactions = [i for i in compactions if i in again] or compactions
            named = compactions[:1]
        return max(named, default=self.steps[0 if len(stored.words) == 1 else -1].index)

    def fits(self, step: _Step, names: Sequence[str] = (), length: int = 0) -> bool:
        """Is the step's request within limits, with these tools and characters more?"""
        if subject := self.subject(step):
            return self._within([*subject.tools, *names], len(subject.request.text) + length)
        return self._within([*by_name(step.held), *names], step.length + length)

    def _within(self, names: Sequence[str], length: int) -> bool:
        measures = {
            "name_length": (max(map(len, names), default=0), self.route.name_length),
            "tools": (len(names), self.route.limits.tools),
            "context_tokens": (length // 3, self.route.limits.context_tokens),
        }
        for name, (needed, limit) in measures.items():
            if limit and needed > limit:
                self.skip(Reason.OVER_LIMIT, f"a request goes past limits.{name}")
                return False
        return True

    def allows(self, stored: _Stored) -> bool:
        return self._within(list(stored.tools), len(stored.request.text))

    def absent(self, step: _Step, names: Sequence[str], length: int) -> None:
        """A comparison is not there: a limit or a refusal came first, or it has been lost."""
        if self.fits(step, names, length):
            self.incomplete = True
            if subject := self.subject(step):
                self.accepted(subject)

    def skip(self, reason: Reason, detail: str) -> None:
        self.skips.append(Skip(self.probe.check, reason, detail))

    def find(self, step: _Step, test: Callable[[_Stored], Any], attempt: int = 0) -> _Stored | None:
        here = (each for each in self.asked if (each.step, each.attempt) == (step.index, attempt))
        return next(filter(test, here), None)

    def subject(self, step: _Step, attempt: int = 0) -> _Stored | None:
        """The step's own request, with nothing padded or cloned."""

        def is_plain(each: _Stored) -> bool:
            lengthened = any(word.endswith(_WORD) for word in each.words[:1])
            return each.role == "subject" and each.tools.keys() <= self.names and not lengthened

        return self.find(step, is_plain, attempt)

    def subjects(self) -> Iterator[_Stored]:
        """Each step's request. A compaction may repeat the one before, which is stored once."""
        for step in self.steps:
            again = isinstance(self.probe.scenario.steps[step.index], Compact)
            here = [e for e in self.asked if (e.step, e.role) == (step.index, "subject")]
            yield from here or ([] if again and self._follows_compaction(step) else self.lost())

    def _follows_compaction(self, step: _Step) -> bool:
        before = [each.index for each in self.steps if each.index < step.index]
        return isinstance(self.probe.scenario.steps[before[-1]], Compact)

    def lost(self) -> NoReturn:
        problem = "does not hold this request" if self.path.is_file() else "is missing"
        raise Undecidable(Cause.NO_RECORDING, f"{self.path} {problem}")

    def accepted(self, stored: _Stored | None) -> _Stored:
        if stored is None:
            self.lost()
        if stored.reply.failure:
            raise _Found(*_refusal(self, stored))
        return stored

    def rise(self, plain: _Stored | None, padded: _Stored | None) -> int:
        before = self.accepted(plain).usage
        return self.accepted(padded).usage.total - before.total

    def finding(self, kind: Kind, stored: _Stored, summary: str, **more: Any) -> Finding:
        scenario = self.probe.scenario
        return Finding(
            kind=kind,
            mode=self.probe.mode,
            scenario=replace(scenario, steps=scenario.steps[: stored.step + 1]),
            summary=summary,
            request=stored.request,
            failure=stored.reply.failure,
            request_id=stored.reply.request_id,
            alterations=stored.alterations,
            **{"check": self.probe.check, "signature": "", **more},
        )


# Refusals: the refused request is followed by its repeat, and then by controls.


def _refusal(case: _Case, refused: _Stored) -> list[Finding]:
    later = case.stored[case.stored.index(refused) + 1 :]
    if not later or later[0].request != refused.request:
        case.lost()
    tries: dict[str, list[_Stored]] = {}
    for each in later[1:]:
        tries.setdefault(each.request.key, []).append(each)
    controls = list(tries.values())
    if not later[0].reply.failure:
        return [_intermittent(case, refused, controls)]

    updates = any(isinstance(e, Said) and e.role == "system" for e in refused.reading.events)
    suspects = ["the tool change"] * bool(refused.changes) + ["the system prompt update"] * updates
    for index, suspect in enumerate([*suspects, "the tool list"][: len(controls)]):
        if not _taken(controls[index]):
            continue
        summary = f"{suspect} is refused; the same conversation without it is accepted"
        finding, further = _refused(case, refused, summary), controls[index + 1 :]
        if suspect == "the tool change":
            return [replace(finding, of_delta=True, fallback=_fallback(case.probe.mode, further))]
        if not (further and _taken(further[0])):  # a new conversation with the same tools
            return [finding]
        summary = "after a refused tool change, the same history is refused as a full list too"
        listed = replace(controls[0][0], step=refused.step)
        worse = case.finding(Kind.UNRECOVERABLE, listed, summary, check="recover", of_delta=True)
        return [finding, worse]
    if not controls:
        case.lost()
    problem = f"this conversation is refused even with no tool change: {refused.reply.failure}"
    raise Undecidable(Cause.BAD_BASELINE, problem)


def _taken(attempts: Sequence[_Stored]) -> bool:
    return any(not each.reply.failure for each in attempts)


def _fallback(mode: Mode, controls: Sequence[list[_Stored]]) -> Mode | None:
    """`controls` are the same history in each weaker mode, until one repeats an earlier request."""
    for index, weaker in enumerate(mode.weaker):
        if index == len(controls):  # the accepted full list again, or the list just refused
            return weaker if not controls or controls[-1][0].changes else None
        if _taken(controls[index]):
            return weaker
    return None


def _intermittent(case: _Case, refused: _Stored, controls: Sequence[list[_Stored]]) -> Finding:
    """A delta may pass by luck, so only modes that need none for this history were tried."""
    modes = case.probe.mode.weaker
    steps = _steps(replace(case.probe, mode=Mode.ADDITION_ONLY), case.route)
    if len(modes) > 1 and any(step.adds for step in steps if step.index == refused.step):
        modes = modes[1:]
    fallback = next((m for m, each in zip(modes, controls, strict=False) if _taken(each)), None)
    finding = _refused(case, refused, "a request is refused, and then accepted unchanged")
    return replace(finding, intermittent=True, fallback=fallback)


# What varies between two refusals for one reason: echoed input, names, places, ids and counts.
_VARYING = re.compile(
    r"""[{\n].*|`[^`]*`|(?<!\w)'[^']*'|"[^"]*"|\S*\d\S*|tool_addition|tool_removal"""
    r"|\(?(request|trace).?id\b.*",
    re.DOTALL | re.IGNORECASE,
)


def _refused(case: _Case, refused: _Stored, summary: str) -> Finding:
    assert refused.reply.failure is not None
    message = re.split(r"""message\\*["']: ?\\*["']""", refused.reply.failure.message)[-1]
    names = {*refused.tools, *(e.name for e in refused.reading.events if isinstance(e, Called))}
    words = [w for w in re.findall(r"[\w-]+", _VARYING.sub(" ", message)) if w not in names]
    signature = " ".join(words[:20])
    return case.finding(Kind.REFUSED, refused, summary, check="accept", signature=signature)


# The methods


def _baseline(case: _Case) -> None:
    for subject in case.subjects():
        if not subject.reply.failure:
            continue
        if _taken(case.stored[case.stored.index(subject) + 1 :] or case.lost()):
            raise _Found(_intermittent(case, subject, []))
        plain = "streamed" if case.probe.scenario.stream else "plain"
        problem = f"a {plain} request with no tool change is refused: {subject.reply.failure}"
        raise Undecidable(Cause.BAD_BASELINE, problem)


def _accept(case: _Case) -> Result:
    subjects = {subject.step: case.accepted(subject) for subject in case.subjects()}
    changed = [(a, b) for a, b in pairwise(case.steps) if a.offered != b.offered]
    deltas = 0
    for before, step in changed:
        then, now = subjects.get(before.index), subjects.get(step.index)
        if now and step.changed:
            own = any(at == len(now.words) and n in step.changed for _, n, at in now.changes)
            # It may have undone the delta of a failed request, which leaves nothing to send.
            undone = _merges(case, step) and then and then.reading.tools == now.reading.tools
            deltas += bool(own or undone)
    return Result(case.probe, changes=len(changed), deltas=deltas)


def _merges(case: _Case, step: _Step) -> bool:
    """Responses sends two deltas in a row, which a failed request leaves, as their net change."""
    failed = Fail() in case.probe.scenario.steps[: step.index]
    return failed and step.mode is Mode.IN_HISTORY and case.route.dialect.name == "openai-responses"


def _trace(case: _Case) -> None:
    for subject in map(case.accepted, case.subjects()):
        if "nothing was sent upstream" in subject.alterations:
            problem = f"the gateway answered without calling port {case.route.trace_port}"
            raise Undecidable(Cause.BAD_BASELINE, problem)
        if "the tools were reordered" in subject.alterations:
            summary = "the gateway reorders the tools, and their order is part of the cached prefix"
            raise _Found(case.finding(Kind.PREFIX_BROKEN, subject, summary))


def _calibrate(case: _Case) -> None:
    first, changed = case.steps
    _need_real_usage(case, first)
    controls = [each for each in case.asked if each.role == "control"] or case.lost()
    if failure := controls[-1].reply.failure:
        raise Undecidable(Cause.NO_USAGE, f"a control for usage is refused: {failure}")
    if case.rise(case.subject(first), controls[-1]) > _JITTER:
        raise Undecidable(Cause.NO_USAGE, "input tokens follow the size of the request body")
    _need_offered_when_fresh(case, first, first.offered[0])
    _need_offered(case, changed, changed.offered[0], expected=True)
    if case.incomplete:
        case.lost()


def _estimate(case: _Case) -> None:
    total = case.accepted(case.subject(case.steps[0])).usage.total
    controls = case.asked[1:]
    if any(each.reply.failure or abs(each.usage.total - total) <= _JITTER for each in controls):
        return
    if len(controls) < 2 + case.route.dialect.defers:
        case.lost()
    raise Undecidable(Cause.NO_USAGE, "input tokens follow the size of the messages as sent")


def _position(case: _Case) -> None:
    """Two rounds of: warm the cache, see that it is read, then add a tool."""
    if not all(map(case.allows, case.asked)):
        return
    # Where the cache mark alone was refused, the same request follows without it.
    answers = (e for e in case.asked if not e.reply.failure or e is case.asked[-1])

    def is_hit(stored: _Stored | None) -> bool:
        usage = case.accepted(stored).usage
        return 2 * (usage.cached or 0) > usage.total

    for _ in range(2):
        reported = case.accepted(next(answers, None)).usage.cached is not None
        if not (reported and (is_hit(next(answers, None)) or is_hit(next(answers, None)))):
            case.skip(Reason.UNPROVABLE, "no cache reads show where an addition is rendered")
            return
        subject = case.accepted(next((each for each in answers if each.role == "subject"), None))
        if is_hit(subject):
            return
    summary = "an addition loses the cached prefix, so the tool is rendered up front"
    raise _Found(case.finding(Kind.UP_FRONT, subject, summary))


def _deliver(case: _Case) -> None:
    """Judges every comparison that is stored, and misses those that the scenario calls for."""
    refused = case.asked[-1] if case.asked != case.stored else None
    for before, step in pairwise([case.steps[0], *case.steps]):
        subject, is_last = case.subject(step), step is case.steps[-1]
        _need_withheld(case, step)
        if refused and refused.step == step.index and not subject:
            case.accepted(refused)
        if subject:
            _need_effects(case, step, subject, is_last)
        elif step.changed & by_name(step.held).keys() - by_name(step.offered).keys():
            case.fits(step, *_clones(1))
        if refused and refused.step == step.index and refused.clone:
            case.accepted(refused)
        expected = _ends([tool for tool in step.offered if tool not in before.offered])
        if is_last and subject:
            added = _ends([tool for tool in subject.added if tool in step.offered])
            listed = [tool for tool in subject.reading.visible if tool in step.offered]
            expected += ([] if _merges(case, step) else added) + listed[:1]
        elif is_last:
            expected += step.offered[:1]
        for tool in dict.fromkeys([*expected, *step.offered]):
            _need_offered(case, step, tool, tool in expected)
        if refused and refused.step == step.index:
            case.accepted(refused)
    if refused:
        case.accepted(refused)
    if case.incomplete:
        case.lost()


def _ends(tools: list[Tool]) -> list[Tool]:
    return tools if len(tools) <= 5 else [tools[0], tools[len(tools) // 2], tools[-1]]


def _new_tool(case: _Case, step: _Step, mark: str) -> _Stored | None:
    """The request with a tool under a made-up name: six hex digits and `mark` end it."""
    pattern = re.compile(f".*[0-9a-f]{{6}}{mark}")
    return case.find(step, lambda e: any(map(pattern.fullmatch, e.tools.keys() - case.names)))


def _need_withheld(case: _Case, step: _Step) -> None:
    """A padded tool that nothing adds went with the last request that defers any."""
    subject, spare = case.subject(step), _new_tool(case, step, "w")
    if spare and case.allows(spare) and case.rise(subject, spare) >= _RISE:
        summary = "a deferred tool is in the prompt although nothing has added it"
        raise _Found(case.finding(Kind.UP_FRONT, spare, summary, of_delta=True))
    last = [each for each in case.steps if each.adds][-1:] == [step]
    if case.route.dialect.defers and last and not any(_new_tool(case, s, "w") for s in case.steps):
        certain = step is case.steps[-1] and subject and subject.reading.deferred
        (case.absent if certain else case.fits)(step, ["spare000000w"], len(_PADDING) + 95)


def _need_real_usage(case: _Case, step: _Step) -> None:
    longer = case.find(step, lambda each: any(word.endswith(_PADDING) for word in each.words))
    if case.rise(case.subject(step), longer) < _RISE:
        raise Undecidable(Cause.NO_USAGE, "input tokens do not rise with longer user text")


def _need_offered(case: _Case, step: _Step, tool: Tool, expected: bool) -> None:
    def pads(each: _Stored) -> bool:
        found = each.tools.get(tool.name)
        return found is not None and found.description == tool.description + _PADDING

    subject, padded = case.subject(step), case.find(step, pads)
    if not padded and expected:
        copies = [*subject.reading.visible, *subject.added] if subject else step.held
        case.absent(step, [], len(_PADDING) * (case.route.dialect.defers or copies.count(tool)))
    if not padded or not case.allows(padded) or case.rise(subject, padded) >= _RISE:
        return
    _need_real_usage(case, step)
    _need_offered_when_fresh(case, step, tool)
    if case.rise(case.subject(step, 1), case.find(step, pads, 1)) >= _RISE:
        raise _Found(replace(_dropped(case, step, tool), intermittent=True))
    summary = f"a new definition of {tool.name} is accepted, but an earlier one stays in the prompt"
    raise _Found(case.finding(Kind.STALE, padded, summary))


def _need_offered_when_fresh(case: _Case, step: _Step, tool: Tool) -> None:
    if case.rise(_new_tool(case, step, "a"), _new_tool(case, step, "b")) < _RISE:
        raise _Found(_dropped(case, step, tool))


def _dropped(case: _Case, step: _Step, tool: Tool) -> Finding:
    subject = case.accepted(case.subject(step))
    how = "listed" if tool in subject.reading.visible else "added"
    summary = f"{tool.name} is {how} and accepted, but its definition does not reach the prompt"
    return case.finding(Kind.DROPPED, subject, summary, signature=how, of_delta=how == "added")


# Removals and re-additions: clones of the tool make the same change, or all but that change.


def _clones(changes: int) -> tuple[list[str], int]:
    """Names as long as theirs, and the most characters that they add."""
    return [f"{_CLONE}_00"] * _CLONES, _CLONES * (120 + 140 * changes)


def _need_effects(case: _Case, step: _Step, subject: _Stored, is_last: bool) -> None:
    standing: dict[str, _Change] = {}
    current, removed, added = by_name(subject.reading.visible), set(), iter(subject.added)
    for change in subject.changes:
        adds, name, _ = change
        if adds:
            current[name] = next(added)
        else:
            removed.add(current.get(name))
        standing.pop(name, None)
        if current.get(name) in removed:
            standing[name] = change
    own = [change for change in standing.values() if change[1] in step.changed]
    expected = own[:1] + own[-1:] + list(standing.values())[: int(is_last)]
    for change in dict.fromkeys([*expected, *standing.values()]):
        judged = _need_effect(case, step, subject, change)
        if not judged and change in expected:
            times = sum(name == change[1] for _, name, _ in subject.changes)
            (case.fits if _merges(case, step) else case.absent)(step, *_clones(times))


def _need_effect(case: _Case, step: _Step, subject: _Stored, change: _Change) -> bool:
    """False if this change was not measured."""
    adds, name, _ = change
    few, many = _cloned(case, case.asked, subject.words, subject.changes, name)
    if not few or not many:
        return False
    if not case.allows(many):
        return True
    if abs(case.rise(few, many)) > _JITTER:
        totals = set()
        for length in range(0, 24, 4):  # one change is small, so it takes six exactly equal counts
            plain, less = _with_and_without(case, step, subject, name, length)
            if not less and not length:
                return False
            if case.rise(plain, less):
                return True
            totals.add(case.accepted(plain).usage.total)
        if len(totals) < 6:
            return True
    else:
        _need_real_usage(case, step)
        # The simplest removal was asked after any of the scenario's own that looks like it.
        words, removal = ["Turn 1.", "OK.", "Turn 2."], (False, "grep", 3)
        simplest = _cloned(case, case.asked[::-1], words, [removal], "grep")
        if abs(case.rise(*simplest)) <= _JITTER and (
            adds or not _ignores_names(case, step, change)
        ):
            case.skip(Reason.UNPROVABLE, "removals leave no trace in input tokens")
            return True
    how = "added" if adds else "removed"
    summary = f"{name} is {how} and the request is accepted, but the prompt is unchanged"
    raise _Found(case.finding(Kind.DROPPED, subject, summary, signature=how, of_delta=True))


def _cloned(
    case: _Case, among: list[_Stored], words: list[str], changes: list[_Change], name: str
) -> tuple[_Stored | None, _Stored | None]:
    """This conversation with clones that follow `name`: short of its last change, and in all."""

    def course(each: _Stored, tool: str, changes: Sequence[_Change]) -> list[object]:
        present = tool in by_name(each.reading.visible)
        events: list[object] = [present]
        for adds, _, at in (change for change in changes if change[1] == tool):
            # Responses leaves out an addition that changes nothing.
            if adds != present or case.route.dialect.name != "openai-responses":
                events.append((adds, at))
            present = adds
        return events

    alike = [
        each
        for each in among
        if each.clone
        and each.words == words
        and [change for change in each.changes if not change[1].startswith(_CLONE)] == changes
    ]
    own = [change for change in changes if change[1] == name]
    few, many = (
        next((e for e in alike if course(e, e.clone or "", e.changes) == course(e, name, c)), None)
        for c in (own[:-1], own)
    )
    return few, many


def _with_and_without(
    case: _Case, step: _Step, subject: _Stored, name: str, length: int
) -> tuple[_Stored | None, _Stored | None]:
    """The request with `length` more words, and the same without its last change of `name`."""
    words = [subject.words[0] + _WORD * length, *subject.words[1:]]

    def differs_in(names: set[str]) -> Callable[[_Stored], bool]:
        def test(each: _Stored) -> bool:
            changed = {c[1] for c in {*each.changes} ^ {*subject.changes}}
            return each.words == words and changed == names and not each.clone

        return test

    plain = case.find(step, differs_in(set())) if length else subject
    return plain, case.find(step, differs_in({name}))


def _ignores_names(case: _Case, step: _Step, change: _Change) -> bool:
    """A route that reads removals at all refuses one that names no declared tool."""
    ghost = case.find(step, lambda each: (False, "never_declared", change[2]) in each.changes)
    return not (ghost or case.lost()).reply.failure


_COUNTED = ("baseline", "deliver.calibrate")
_CALIBRATED = (*_COUNTED, "deliver.estimate")
# Each method's judge, and the methods that must hold first, streamed or not alike.
_METHODS: dict[str, tuple[Callable[[_Case], Result | None], tuple[str, ...]]] = {
    "baseline": (_baseline, ()),
    "accept": (_accept, ("baseline",)),
    "deliver.calibrate": (_calibrate, ("baseline",)),
    "deliver.estimate": (_estimate, _COUNTED),
    "deliver": (_deliver, _CALIBRATED),
    "deliver.position": (_position, _CALIBRATED),
    "trace": (_trace, ("baseline",)),
}
