"""Does the request hold the current system prompt, and all that has been said and done?"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from conformance.adapters.criteria.moment import Moment, contrast
from conformance.adapters.take import Scene, Sent
from conformance.checks.results import Finding, Kind
from conformance.dialects import MESSAGES
from conformance.dialects.reading import Called, Event, Reading, Said
from conformance.dialects.reply import Completion, ToolCall
from conformance.dialects.wire import parse_json

_MARK = re.compile(r"value-\d+-\d+")  # in a scripted call's arguments


def prompt(moment: Moment, sent: Sent) -> Iterator[Finding]:
    """The last place that holds any of the scenario's prompts must hold the current one alone."""
    current, versions = sent.cue.system, {each.cue.system for each in (*moment.earlier, sent)}
    places = _prompt_places(sent.reading, versions - {""})
    if not current:
        return
    if not any(place.role == "system" for place in places):
        # A driver that has no `prompt` step may never have passed the prompt on.
        sent_before = any(_prompt_places(each.reading, versions) for each in moment.earlier)
        if sent_before or "prompt" in moment.past.supported:
            details = contrast("system", current, sent.reading.system or None)
            summary = "the system prompt is missing"
            yield moment.finding(Kind.WRONG_PROMPT, summary, "missing", details=details)
        return
    text = places[-1].text
    if current not in text or any(old in text for old in versions if old not in current):
        summary, signature = "an earlier system prompt is still in force", "stale"
        details = contrast("system", current, text)
        yield moment.finding(Kind.WRONG_PROMPT, summary, signature, details=details)


def _prompt_places(reading: Reading, versions: set[str]) -> list[Said]:
    """An update may come as a user message, on a route that takes no late system message."""
    said = (e for e in reading.events if isinstance(e, Said) and e.role in ("system", "user"))
    places = (Said("system", reading.system), *said)
    return [place for place in places if any(version in place.text for version in versions)]


@dataclass(frozen=True)
class _Loss:
    what: str  # such as "the result of a call"
    how: str  # such as "missing"
    wanted: object
    sent: object = None


def history(moment: Moment, sent: Sent) -> Iterator[Finding]:
    turns, events = moment.remembered, sent.reading.events
    starts: list[int] = []
    for scene in turns:
        start = _find_text(events, "user", scene.act.text, starts[-1] if starts else 0)
        if start is None:
            elsewhere = _find_text(events, "user", scene.act.text, 0) is not None
            how = "out of order" if elsewhere else "missing"
            yield _finding(moment, scene, _Loss("the user's message", how, scene.act.text))
            return  # with a turn gone, the rest of it is gone too
        starts.append(start)
    spoken = [event.text for event in events if isinstance(event, Said) and event.role == "user"]
    for scene in moment.past.scenes:
        if scene.act.text and (times := spoken.count(scene.act.text)) > 1:
            loss = _Loss("the user's message", "repeated", "once", f"{times} times")
            yield _finding(moment, scene, loss)
    for scene, (start, end) in zip(turns, pairwise([*starts, len(events)]), strict=True):
        # Of several replies to one cue, the adapter keeps the last.
        answered = {each.cue.step: each for each in scene.sent if each.reply}
        turn = _Turn(moment, sent, start, end)
        for each in answered.values():
            if scene is not turns[-1] or each.cue is not sent.cue:
                yield from (_finding(moment, scene, loss, each) for loss in turn.losses(each))


def _finding(moment: Moment, scene: Scene, loss: _Loss, answered: Sent | None = None) -> Finding:
    """`answered` is the request whose reply is lost, unless the loss is of the user's message."""
    concerned = [each for each in ([answered] if answered else scene.sent) if each.reply]
    older = bool(concerned) and moment.last_answered not in concerned
    turn = scene.act.text.partition(".")[0].lower()
    finding = moment.finding(
        Kind.WRONG_HISTORY,
        f"in {turn}, {loss.what} is {loss.how}",
        f"{loss.what} {loss.how}",
        *["older than the last reply"] * older,
        details=contrast(turn, loss.wanted, loss.sent),
    )
    if scene is moment.remembered[-1]:  # the plainest case, though only a call can show it
        return replace(finding, circumstances=finding.circumstances - {"call"})
    return replace(finding, circumstances=finding.circumstances | {"an earlier turn"})


def _find_text(events: Sequence[Event], role: str, text: str, start: int) -> int | None:
    for index in range(start, len(events)):
        event = events[index]
        if isinstance(event, Said) and event.role == role and text in event.text:
            return index
    return None


class _Turn:
    """The events of a request from one user message to the next, matched with the replies."""

    def __init__(self, moment: Moment, sent: Sent, start: int, end: int) -> None:
        self._moment, self._sent, self._start = moment, sent, start
        self._events = sent.reading.events[:end]
        calls = (n for n in range(start, end) if isinstance(self._events[n], Called))
        self._unmatched = {n: event for n in calls if isinstance(event := self._events[n], Called)}

    def losses(self, answered: Sent) -> Iterator[_Loss]:
        reply = answered.reply
        assert reply is not None
        places = []
        for call in reply.calls:
            if (at := self._match(call)) is None:
                yield _Loss("a call", "missing", call.name)
            else:
                places.append(at)
                yield from self._call_losses(call, self._unmatched.pop(at))
        if reply.text:
            if (at := _find_text(self._events, "assistant", reply.text, self._start)) is None:
                yield _Loss("the text of a reply", "missing", reply.text)
            else:
                places.append(at)
        if reply.thinking is not None and places and not self._route_switched(answered):
            yield from self._thinking_losses(reply, min(places))

    def _match(self, call: ToolCall) -> int | None:
        """By id if the adapter has kept it; it may make up its own."""
        named = [at for at, called in self._unmatched.items() if called.name == call.name]
        return min(named, key=lambda at: self._unmatched[at].id != call.id, default=None)

    def _call_losses(self, call: ToolCall, called: Called) -> Iterator[_Loss]:
        wanted, got = parse_json(call.arguments), parse_json(called.arguments)
        # Validation may have filled in defaults.
        if not isinstance(got, dict) or {**got, **wanted} != got:
            yield _Loss("the input of a call", "changed", wanted, got or called.arguments)
        result = _result_of(self._sent.reading, called)
        if result is None:
            return  # that breaks a wire rule
        mark = _MARK.search(call.arguments)
        if "echo" in self._moment.past.supported and mark and mark[0] not in result:
            how = "that of another" if _MARK.search(result) else "changed"
            yield _Loss("the result of a call", how, wanted, result)
            return
        earlier = (_result_of(each.reading, called) for each in self._moment.earlier)
        first = next((text for text in earlier if text is not None), result)
        if first not in result:
            yield _Loss("the result of a call", "changed", first, result)

    def _route_switched(self, answered: Sent) -> bool:
        """Another model cannot check the signature, so an adapter does well to drop it."""
        steps = self._moment.past.scenario.steps[answered.cue.step : self._sent.cue.step]
        return any(step.word == "mode" for step in steps)

    def _thinking_losses(self, reply: Completion, reply_at: int) -> Iterator[_Loss]:
        thoughts, what = self._sent.reading.thoughts, "the signed thinking"
        wanted = {"thinking": reply.thinking, "signature": reply.signature}
        signed = [thought for thought in thoughts if thought.signature == reply.signature]
        in_place = [thought for thought in thoughts if thought.position == reply_at]
        # Responses seals the thinking itself, and its summary need not come back.
        verbatim = self._moment.route.dialect.name == MESSAGES.name
        if not signed and not in_place:
            yield _Loss(what, "missing", wanted)
        elif not signed or (verbatim and signed[0].text != reply.thinking):
            found = (signed or in_place)[0]
            yield _Loss(
                what, "changed", wanted, {"thinking": found.text, "signature": found.signature}
            )
        elif not self._start < signed[0].position <= reply_at:
            yield _Loss(what, "out of order", "before its reply", "elsewhere")


def _result_of(reading: Reading, called: Called) -> str | None:
    """None unless `reading` holds this very call, and its result."""
    held = False
    for event in reading.events:
        if isinstance(event, Called) and event.id == called.id:
            held = (event.name, event.arguments) == (called.name, called.arguments)
        elif held and isinstance(event, Said) and event.call_id == called.id:
            return event.text
    return None
