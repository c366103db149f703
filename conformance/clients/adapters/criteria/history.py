"""Does the request hold the current system prompt, and all that has been said and done?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from conformance.clients.adapters.criteria.calls import Loss, call_losses, half_calls
from conformance.clients.adapters.criteria.context import RequestContext, contrast
from conformance.clients.transcript import PlayedTurn, Sent
from conformance.dialects import MESSAGES
from conformance.dialects.parsed import Called, Event, ParsedRequest, Said
from conformance.dialects.reply import Completion, ToolCall
from conformance.verdict.results import Finding, Kind


def prompt(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    """The last place that holds any of the scenario's prompts must hold the current one alone."""
    current, versions = (
        sent.expected.system,
        {each.expected.system for each in (*context.earlier, sent)},
    )
    places = _prompt_places(sent.parsed, versions - {""})
    if not current:
        return
    first_line = current.strip().partition("\n")[0]
    if not places and first_line in sent.parsed.system:
        summary = "the system prompt is cut or changed after its first line"
        details = contrast("system", current, sent.parsed.system)
        yield context.finding(Kind.WRONG_PROMPT, summary, "cut", details=details)
        return
    if not any(place.role == "system" for place in places):
        # A driver that has no `prompt` step may never have passed the prompt on.
        sent_before = any(_prompt_places(each.parsed, versions) for each in context.earlier)
        if sent_before or "prompt" in context.past.supported:
            details = contrast("system", current, sent.parsed.system or None)
            summary = "the system prompt is missing"
            yield context.finding(Kind.WRONG_PROMPT, summary, "missing", details=details)
        return
    text = places[-1].text
    others = (old for old in versions if not _holds(current, old))
    if not _holds(text, current) or any(_holds(text, old) for old in others):
        summary, signature = "an earlier system prompt is still in force", "stale"
        details = contrast("system", current, text)
        yield context.finding(Kind.WRONG_PROMPT, summary, signature, details=details)


def _prompt_places(parsed: ParsedRequest, versions: set[str]) -> list[Said]:
    """An update may come as a user message, on a route that takes no late system message."""
    said = (e for e in parsed.events if isinstance(e, Said) and e.role in ("system", "user"))
    places = (Said("system", parsed.system), *said)
    return [place for place in places if any(_holds(place.text, each) for each in versions)]


def _holds(text: str, part: str) -> bool:
    """An adapter may indent lines, or join them."""
    return part in text or ("\n" in part and " ".join(part.split()) in " ".join(text.split()))


def history(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    turns, events = context.remembered, sent.parsed.events
    starts: list[int] = []
    for played in turns:
        start = _find_text(events, "user", played.scripted.text, starts[-1] if starts else 0)
        if start is None:
            yield _finding(context, played, _lost_message(events, played.scripted.text))
            return  # with a turn gone, the rest of it is gone too
        starts.append(start)
    spoken = [event.text for event in events if isinstance(event, Said) and event.role == "user"]
    for played in context.past.turns:
        if played.scripted.text and (times := spoken.count(played.scripted.text)) > 1:
            loss = Loss("the user's message", "repeated", "once", f"{times} times")
            yield _finding(context, played, loss)
    for loss in half_calls(context, sent):
        summary, details = f"{loss.what} was {loss.how}", contrast("input", loss.wanted, loss.sent)
        yield context.finding(Kind.WRONG_HISTORY, summary, "half a call run", details=details)
    for played, (start, end) in zip(turns, pairwise([*starts, len(events)]), strict=True):
        # Of several replies to one expectation, the adapter keeps the last.
        answered = {each.expected.step: each for each in played.sent if each.reply}
        turn = _Turn(context, sent, played, start, end)
        for each in answered.values():
            if played is not turns[-1] or each.expected is not sent.expected:
                yield from (_finding(context, played, loss, each) for loss in turn.losses(each))


def _lost_message(events: Sequence[Event], text: str) -> Loss:
    what, opening = "the user's message", "".join(text.partition(".")[:2])  # such as "Turn 2."
    if _find_text(events, "user", text, 0) is not None:
        return Loss(what, "out of order", text)
    said = (event.text for event in events if isinstance(event, Said) and event.role == "user")
    changed = next((each for each in said if opening in each), None)
    return Loss(what, "changed" if changed else "missing", text, changed)


def _finding(
    context: RequestContext, played: PlayedTurn, loss: Loss, answered: Sent | None = None
) -> Finding:
    """`answered` is the request whose reply is lost, unless the loss is of the user's message."""
    concerned = [each for each in ([answered] if answered else played.sent) if each.reply]
    older = bool(concerned) and context.last_answered not in concerned
    turn = played.scripted.text.partition(".")[0].lower()
    finding = context.finding(
        Kind.WRONG_HISTORY,
        f"in {turn}, {loss.what} is {loss.how}",
        f"{loss.what} {loss.how}",
        *["older than the last reply"] * older,
        details=contrast(turn, loss.wanted, loss.sent),
    )
    if played is context.remembered[-1]:  # the plainest case, though only a call can show it
        return replace(finding, circumstances=finding.circumstances - {"call"})
    return replace(finding, circumstances=finding.circumstances | {"an earlier turn"})


def _find_text(events: Sequence[Event], role: str, text: str, start: int) -> int | None:
    """Where `text` begins. An adapter may split it over several blocks in a row."""
    for index in range(start, len(events)):
        event = events[index]
        if isinstance(event, Said) and event.role == role:
            rest = _said_in_a_row(events[index + 1 :], role)
            begins_here = _holds(f"{event.text}\n{rest}", text) and not _holds(rest, text)
            if begins_here or _holds(event.text, text):
                return index
    return None


def _said_in_a_row(events: Sequence[Event], role: str) -> str:
    texts = (e.text if isinstance(e, Said) and e.role == role else "" for e in events)
    return "\n".join(takewhile(bool, texts))


class _Turn:
    """The events of a request from one user message to the next, matched with the replies."""

    def __init__(
        self, context: RequestContext, sent: Sent, played: PlayedTurn, start: int, end: int
    ) -> None:
        self._context, self._sent, self._played, self._start = context, sent, played, start
        self._events = sent.parsed.events[:end]
        calls = (n for n in range(start, end) if isinstance(self._events[n], Called))
        self._unmatched = {n: event for n in calls if isinstance(event := self._events[n], Called)}

    def losses(self, answered: Sent) -> Iterator[Loss]:
        reply = answered.reply
        assert reply is not None
        places = []
        for call in reply.calls:
            if (at := self._match(call)) is None:
                yield Loss("a call", "missing", call.name)
            else:
                places.append(at)
                yield from call_losses(self._context, self._sent, call, self._unmatched.pop(at))
        if reply.text:
            if (at := _find_text(self._events, "assistant", reply.text, self._start)) is None:
                yield Loss("the text of a reply", "missing", reply.text)
            else:
                places.append(at)
                yield from self._repeats(reply.text, at)
        if reply.thinking is not None and places and not self._route_switched(answered):
            yield from self._thinking_losses(reply, min(places))

    def _match(self, call: ToolCall) -> int | None:
        """By id if the adapter has kept it; it may make up its own."""
        named = [at for at, called in self._unmatched.items() if called.name == call.name]
        renamed = [at for at, called in self._unmatched.items() if called.id == call.id]
        return min(named or renamed, key=lambda at: at not in renamed, default=None)

    def _repeats(self, text: str, at: int) -> Iterator[Loss]:
        """Counts only until another speaks: an adapter may answer its own notes with "OK."."""
        said = (event for event in self._events[at:] if isinstance(event, Said))
        in_a_row = takewhile(lambda event: event.role == "assistant", said)
        times = sum(event.text.count(text) for event in in_a_row)
        replies = filter(None, (each.reply or each.cut for each in self._played.sent))
        if times > sum(reply.text == text for reply in replies):
            yield Loss("the text of a reply", "repeated", "once", f"{times} times")

    def _route_switched(self, answered: Sent) -> bool:
        """Another model cannot check the signature, so an adapter does well to drop it."""
        steps = self._context.past.scenario.steps[answered.expected.step : self._sent.expected.step]
        return any(step.word == "mode" for step in steps)

    def _thinking_losses(self, reply: Completion, reply_at: int) -> Iterator[Loss]:
        thoughts, what = self._sent.parsed.thoughts, "the signed thinking"
        wanted = {"thinking": reply.thinking, "signature": reply.signature}
        signed = [thought for thought in thoughts if thought.signature == reply.signature]
        in_place = [thought for thought in thoughts if thought.position == reply_at]
        # Responses seals the thinking itself, and its summary need not come back.
        verbatim = self._context.route.dialect.name == MESSAGES.name
        if not signed and not in_place:
            yield Loss(what, "missing", wanted)
        elif not signed or (verbatim and signed[0].text != reply.thinking):
            found = (signed or in_place)[0]
            yield Loss(
                what, "changed", wanted, {"thinking": found.text, "signature": found.signature}
            )
        elif not self._start < signed[0].position <= reply_at:
            yield Loss(what, "out of order", "before its reply", "elsewhere")
