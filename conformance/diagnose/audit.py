"""Follows each conversation of a log: its tool changes, its cache losses and what went wrong."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import TypeAlias

from conformance.compare.prefix import deltas_of
from conformance.core.tools import Tool
from conformance.diagnose import request_faults
from conformance.diagnose.cache_losses import Cached, CacheLoss, cache_loss
from conformance.diagnose.difference import ToolSetChange, edits
from conformance.diagnose.grouping import Grouping
from conformance.diagnose.request_faults import RequestFault
from conformance.diagnose.stuck_causes import Error
from conformance.dialects.parsed import Addition, Event, ParsedRequest
from conformance.dialects.reply import Failure, Reply
from conformance.routes.route import Route
from conformance.traffic.logged import Logged
from conformance.verdict.results import Kind


@dataclass(frozen=True, slots=True)
class ToolEdit:
    tool: str
    change: str  # added, removed or changed
    how: str  # delta, search or list
    parts: tuple[str, ...] = ()  # that changed


@dataclass(frozen=True, slots=True)
class Setback:
    """A failure that is no finding: it has another cause, or the conversation got past it."""

    cause: str
    summary: str
    tool: str | None = None


Happening: TypeAlias = RequestFault | ToolEdit | CacheLoss | Setback


@dataclass(slots=True)
class Moment:
    """What happened at one request."""

    file: Path
    request: int
    what: Happening
    repeats: int = 0  # later requests that show the same


@dataclass(slots=True)
class ConversationTimeline:
    number: int
    dialect: str
    model: str
    file: Path  # of its first request
    tools: int  # that it began with
    streamed: bool
    requests: int = 0
    moments: list[Moment] = field(default_factory=list)
    tool_sets: list[tuple[Tool, ...]] = field(default_factory=list)  # if they are to be kept

    @property
    def findings(self) -> list[Moment]:
        return [moment for moment in self.moments if isinstance(moment.what, RequestFault)]


@dataclass(frozen=True)
class Audit:
    requests: int
    conversations: int
    timelines: tuple[ConversationTimeline, ...]  # of the conversations in which anything happened

    @property
    def findings(self) -> list[Moment]:
        return [moment for timeline in self.timelines for moment in timeline.findings]


def audit(
    requests: Iterable[Logged], route: Route | None = None, keep_tools: bool = False
) -> Audit:
    count, followers = 0, dict[int, _Follower]()
    timelines: list[ConversationTimeline] = []
    grouping = Grouping()
    # A gate saves one conversation after another. Any other log is one group.
    for _, group in groupby(requests, lambda logged: logged.conversation):
        with_mcp: list[tuple[Logged, ConversationTimeline]] = []
        for logged in group:
            reply = request_faults.reply_to(logged)
            number = grouping.place(logged, failed=bool(reply and reply.failure))
            if number not in followers:
                followers[number] = _Follower(number, logged, route, keep_tools)
            followers[number].follow(logged, reply)
            if logged.mcp:
                with_mcp.append((logged, followers[number].timeline))
            ended = (followers.pop(each).timeline for each in grouping.ended())
            timelines += (each for each in ended if each.moments)
            count += 1
        if with_mcp:
            _judge_as_an_agent(with_mcp)
    timelines += (each.timeline for each in followers.values() if each.timeline.moments)
    return Audit(count, grouping.count, tuple(sorted(timelines, key=lambda each: each.number)))


def _judge_as_an_agent(lines: list[tuple[Logged, ConversationTimeline]]) -> None:
    """Its gate saved what the MCP server listed, so the gate's judge can be asked again."""
    from conformance.clients.agents.saved import findings_in  # Hypothesis is slow to import

    for index, found in findings_in([logged for logged, _ in lines]):
        logged, timeline = lines[index]
        fault = RequestFault(found.kind, found.summary, found.rule, found.place)
        timeline.moments.append(Moment(logged.file, logged.number, fault))
        timeline.moments.sort(key=lambda moment: moment.request)


@dataclass(frozen=True)
class _Aside:
    """A request with no tools, which may be only for a title, say; and what held before it."""

    logged: Logged
    last_event: Event
    offered: dict[str, Tool]
    cached: Cached | None


class _Follower:
    """One conversation that is under way."""

    def __init__(self, number: int, first: Logged, route: Route | None, keep_tools: bool) -> None:
        self._route = route
        self._offered = first.parsed.offered
        self._ever = set(self._offered.values())
        self._cached: Cached | None = None
        self._aside: _Aside | None = None
        self._told: dict[object, Moment] = {}
        self._refusal: Moment | None = None  # the first since a request was last answered
        self._refused_deltas: set[object] = set()
        about = first.dialect.name, first.parsed.model, first.file, len(self._offered)
        self.timeline = ConversationTimeline(number, *about, first.parsed.stream)
        self.timeline.tool_sets += [tuple(self._offered.values())] * keep_tools

    def follow(self, logged: Logged, reply: Reply | None) -> None:
        parsed, failure = logged.parsed, reply and reply.failure
        if parsed.continues and self._cached:  # the server puts the earlier history before it
            earlier = self._cached.parsed
            events = earlier.events + parsed.events
            parsed = replace(parsed, events=events, thoughts=earlier.thoughts)
        self.timeline.requests += 1
        offered = parsed.offered
        if self._aside and self._aside.last_event not in parsed.events:
            self._take_back(self._aside)
        self._aside = None
        if self._offered and not offered and parsed.events:
            self._aside = _Aside(logged, parsed.events[-1], self._offered, self._cached)
        if offered != self._offered:
            for edit in _edits(self._offered, offered, parsed):
                self._note(logged, edit)
            if self.timeline.tool_sets:
                self.timeline.tool_sets.append(tuple(offered.values()))
        if not failure:
            cached = Cached(parsed, reply.usage if reply else None)
            if loss := self._cached and cache_loss(
                logged.dialect, self._cached, cached, self._ever
            ):
                self._note(logged, loss)
            self._cached = cached
            self._ever.update(offered.values())
        self._offered = offered
        refused = bool(failure and failure.cause is None)
        faults = list(request_faults.of_request(logged, refused, self._route))
        faults += request_faults.of_reply(logged, reply) if reply else ()
        for fault in {(each.kind, each.rule, each.tool): each for each in faults[::-1]}.values():
            self._note(logged, fault, once_for=(fault.kind, fault.rule, fault.tool))
        if failure and failure.cause:
            setback = Setback(failure.cause, request_faults.quoted(failure))
            self._note(logged, setback, once_for=failure.cause)
        elif reply and not failure:
            self._recover()
        elif not self._replays_refused_delta(parsed) and failure:
            self._refused(logged, parsed, failure, faults)

    def _take_back(self, aside: _Aside) -> None:
        """The conversation goes on without that request, so it changed no tool and lost nothing."""
        self._offered, self._cached = aside.offered, aside.cached
        moments, where = self.timeline.moments, (aside.logged.file, aside.logged.number)
        its: list[Moment] = []
        while moments and (moments[-1].file, moments[-1].request) == where:
            its.insert(0, moments.pop())
        moments += (each for each in its if not isinstance(each.what, ToolEdit | CacheLoss))
        del self.timeline.tool_sets[-1:]

    def _note(self, logged: Logged, what: Happening, once_for: object = None) -> Moment:
        if moment := self._told.get(once_for):
            moment.repeats += 1
            return moment
        self.timeline.moments.append(moment := Moment(logged.file, logged.number, what))
        if once_for:
            self._told[once_for] = moment
        return moment

    def _refused(
        self, logged: Logged, parsed: ParsedRequest, failure: Failure, faults: list[RequestFault]
    ) -> None:
        refusal = request_faults.refusal(logged, failure)
        # A refusal that a finding explains, or that a gate staged, is no further finding.
        what = _as_setback(refusal) if faults or logged.staged else refusal
        moment = self._note(logged, what, once_for=(Kind.REFUSED, refusal.summary))
        if moment.repeats:
            moment.what = moment.what if _is_poisoned(moment) else what
            self._refusal = moment
            return
        self._refusal = moment
        self._refused_deltas = _blamed(parsed, self._cached, refusal, faults)

    def _replays_refused_delta(self, parsed: ParsedRequest) -> bool:
        if not (self._refusal and self._refused_deltas & _deltas(parsed)):
            return False
        first = self._refusal.what
        assert isinstance(first, RequestFault | Setback)
        self._refusal.what = RequestFault(Kind.POISONED, first.summary, tool=first.tool)
        self._refusal.repeats += 1
        return True

    def _recover(self) -> None:
        """A client may try a refused delta once more before it falls back."""
        for key in [key for key in self._told if isinstance(key, tuple) and key[0] is Kind.REFUSED]:
            moment = self._told.pop(key)
            stuck = _is_poisoned(moment) and moment.repeats > 1
            if isinstance(moment.what, RequestFault) and not stuck:
                moment.what = _as_setback(moment.what)
        self._refusal, self._refused_deltas = None, set()


def _is_poisoned(moment: Moment) -> bool:
    return isinstance(moment.what, RequestFault) and moment.what.kind is Kind.POISONED


def _as_setback(refusal: RequestFault) -> Setback:
    return Setback(Kind.REFUSED, refusal.summary, refusal.tool)


def _blamed(
    parsed: ParsedRequest, taken: Cached | None, refusal: RequestFault, faults: list[RequestFault]
) -> set[object]:
    """The deltas that the error speaks of; else the new ones, unless it has another cause."""
    entries = [change.path.split(".")[:2] for change in deltas_of(parsed)]

    def at_a_delta(place: str | None) -> bool:
        return str(place).split(".")[:2] in entries

    if Error(refusal.summary).names or at_a_delta(refusal.place):
        return _deltas(parsed)
    new = _deltas(parsed) - (_deltas(taken.parsed) if taken else set())
    names = {each.name if isinstance(each, Tool) else each for each in new}
    broken = (each.place for each in faults if each.kind is Kind.INVALID)
    is_elsewhere = refusal.tool not in names if refusal.tool else refusal.place is not None
    return set() if is_elsewhere or not all(map(at_a_delta, broken)) else new


def _deltas(parsed: ParsedRequest) -> set[object]:
    """Each tool that history adds, and each name that it removes."""
    return {each.tool if isinstance(each, Addition) else each.name for each in deltas_of(parsed)}


def _edits(
    before: dict[str, Tool], after: dict[str, Tool], parsed: ParsedRequest
) -> Iterator[ToolEdit]:
    change = ToolSetChange.of(before.values(), after.values())
    ways = {
        (each.tool if isinstance(each, Addition) else each.name): (
            "search" if isinstance(each, Addition) and each.is_found else "delta"
        )
        for each in deltas_of(parsed)
    }
    yield from (ToolEdit(tool.name, "added", ways.get(tool, "list")) for tool in change.added)
    yield from (ToolEdit(t.name, "removed", ways.get(t.name, "list")) for t in change.removed)
    for old, new in change.changed:
        parts = tuple(edits(old, new)) or ("strict",)
        if parts != ("schema key order",):  # that is only a cache loss
            yield ToolEdit(new.name, "changed", ways.get(new, "list"), parts)
