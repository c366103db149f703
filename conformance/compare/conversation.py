"""Compares what has been said and done: in two requests, or in two replies."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, takewhile, zip_longest
from typing import Any

from conformance.compare.difference import (
    Damage,
    Difference,
    Part,
    canonical,
    holds,
    presence,
    squeezed,
)
from conformance.dialects.parsed import Called, Event, Opaque, ParsedRequest, Said, Thought
from conformance.dialects.reply import Reply, ToolCall
from conformance.dialects.wire import parse_json

_TAG = re.compile(r"\s*</?[\w-]+>\s*")
_ATTACHMENTS = ("image", "document", "audio")
_TEXT_OF = {"user": Part.USER_TEXT, "assistant": Part.REPLY_TEXT}


def conversation_differences(meant: ParsedRequest, arrived: ParsedRequest) -> Iterator[Difference]:
    # Some dialects have the system prompt among the messages.
    prompts = [arrived.system, *_texts(arrived.events, "system")]
    if meant.system != (prompt := "\n".join(filter(None, prompts))):
        damage = presence(meant.system, prompt or None)
        yield Difference("system", Part.SYSTEM, damage, meant.system, prompt or None)
    yield from _Alignment(meant, arrived).differences()


def reply_differences(meant: Reply, arrived: Reply) -> Iterator[Difference]:
    if meant.text != arrived.text:
        damage = presence(meant.text, arrived.text or None)
        yield Difference("reply.text", Part.REPLY_TEXT, damage, meant.text, arrived.text)
    for index, (old, new) in enumerate(zip_longest(meant.calls, arrived.calls)):
        place = f"reply.calls.{index}"
        if old and new:
            yield from call_differences(place, old, new)
        else:
            names = old and old.name, new and new.name
            yield Difference(place, Part.CALL, presence(old, new), *names)
    if meant.cut_off != arrived.cut_off:
        yield Difference("reply.stop", Part.CUT_OFF, Damage.CHANGED, meant.stop, arrived.stop)
    elif meant.stop != arrived.stop and len(meant.calls) == len(arrived.calls):
        yield Difference("reply.stop", Part.STOP, Damage.CHANGED, meant.stop, arrived.stop)


def call_differences(
    place: str, meant: Called | ToolCall, arrived: Called | ToolCall
) -> Iterator[Difference]:
    if meant.name != arrived.name:
        yield Difference(f"{place}.name", Part.CALL_NAME, Damage.CHANGED, meant.name, arrived.name)
    old, new = _input(meant.arguments), _input(arrived.arguments)
    if canonical(old) == canonical(new):
        return
    damage = Damage.EMPTIED if new == {} else Damage.CHANGED
    if isinstance(new, str) and parse_json(new) == old:
        damage = Damage.ENCODED_TWICE
    elif isinstance(old, dict) and isinstance(new, dict):
        damage = Damage.EXTRA if canonical(new | old) == canonical(new) else damage
    yield Difference(f"{place}.input", Part.CALL_INPUT, damage, old, new)


def _input(arguments: str) -> Any:
    """The text itself, if it is no JSON. A call with no arguments may have no text."""
    value = parse_json(arguments or "{}")
    return arguments if value is None else value


def _texts(events: Sequence[Event], *roles: str) -> list[str]:
    return [event.text for event in events if isinstance(event, Said) and event.role in roles]


def is_retold(meant: ParsedRequest, arrived: ParsedRequest) -> bool:
    """Whether, with no tools, each past call's name and each result is in what is said."""
    names = [event.name for event in meant.events if isinstance(event, Called)]
    if meant.reachable or not names:
        return False
    said = "\n".join(_texts(arrived.events, "user", "assistant"))
    return all(holds(said, text) for text in (*names, *_texts(meant.events, "tool")))


def is_the_models(event: Event) -> bool:
    return isinstance(event, Called) or (isinstance(event, Said) and event.role == "assistant")


class _Speech:
    """All that one role says, as one text, since messages may be split into blocks or joined."""

    def __init__(self, events: Sequence[Event], role: str) -> None:
        self._events = [n for n, e in enumerate(events) if isinstance(e, Said) and e.role == role]
        texts = [squeezed(text) for text in _texts(events, role)]
        self._offsets = [0, *accumulate(len(text) + 1 for text in texts)]
        self.text, self._read = " ".join(texts), 0

    def next_saying(self, text: str, among: range) -> list[int]:
        """The events that say `text`, after all that has been found so far."""
        text, ends = squeezed(text), (among.start, among.stop)
        start, stop = (self._offsets[bisect_left(self._events, end)] for end in ends)
        if (at := self.text.find(text, max(start, self._read), stop)) < 0:
            return []
        self._read = at + len(text)
        first, last = (bisect_right(self._offsets, end) - 1 for end in (at, self._read - 1))
        return self._events[first : last + 1]


class _Alignment:
    """Finds each event that was meant among those that arrived, within its own turn."""

    def __init__(self, meant: ParsedRequest, arrived: ParsedRequest) -> None:
        self._meant, self._arrived = meant, arrived
        self._speech = {role: _Speech(arrived.events, role) for role in _TEXT_OF}
        self._where: dict[int, int] = {}  # from a meant event to the first that stands for it
        self._unmatched = dict(enumerate(arrived.events))
        self._calls: dict[str, Called] = {}  # from a meant call's id to the call that arrived

    def differences(self) -> Iterator[Difference]:
        meant, everywhere = self._meant.events, range(len(self._arrived.events))
        found: list[Difference] = []
        for at, event in enumerate(meant):
            if isinstance(event, Said) and event.role == "user":
                found += self._text(at, event, everywhere)
        # A turn runs from one message of the user's that arrived to the next.
        marks = [(0, 0), *self._where.items(), (len(meant), everywhere.stop)]
        for (first, start), (end, stop) in pairwise(marks):
            found += self._turn(range(first, end), range(start, stop))
        yield from found
        # What stands in the place of something that is lost is no gain of its own.
        lost = {each.part for each in found}
        if len(self._arrived.changes) < len(self._meant.changes):
            lost.add(Part.USER_TEXT)  # gateways turn the message of a delta into the user's
        yield from (each for each in self._gains() if each.part not in lost)

    def _turn(self, ours: range, theirs: range) -> Iterator[Difference]:
        for at in ours:
            match event := self._meant.events[at]:
                case Said(role="assistant"):
                    yield from self._text(at, event, theirs)
                    yield from self._repeats(at, event.text, ours)
                case Said(role="system"):
                    yield from self._appended_prompt(at, event.text)
                case Said(role="tool"):
                    yield from self._result(
                        at, event, range(theirs.start, len(self._arrived.events))
                    )
                case Called():
                    yield from self._call(at, event, theirs)
                case Opaque():
                    twins = (n for n in theirs if _same_block(event, self._unmatched.get(n)))
                    if not self._match(at, list(twins)[:1]):
                        yield _at(at, _part_of(event), Damage.MISSING, event.content)
        calls = [at for at in ours if isinstance(self._meant.events[at], Called)]
        for earlier, later in pairwise(at for at in calls if at in self._where):
            if self._where[later] < self._where[earlier]:
                yield _at(later, Part.CALL, Damage.OUT_OF_ORDER, "later", "earlier")
        for thought in self._meant.thoughts:
            if thought.position in ours:
                yield from self._thought(thought, theirs)

    def _match(self, at: int, events: Sequence[int]) -> bool:
        for each in events:
            self._where.setdefault(at, each)
            self._unmatched.pop(each, None)
        return bool(events)

    def _text(self, at: int, said: Said, among: range) -> Iterator[Difference]:
        speech, part, text = self._speech[said.role], _TEXT_OF[said.role], said.text
        if not text.strip() or self._match(at, speech.next_saying(text, among)):
            return
        if part is Part.REPLY_TEXT:  # replies are often alike, so another proves nothing
            yield _at(at, part, Damage.MISSING, text)
        elif speech.text.count(squeezed(text)) >= self._meant.events.count(said):
            yield _at(at, part, Damage.OUT_OF_ORDER, text)
        else:
            opening = "".join(text.partition(".")[:2])
            others = _texts(list(self._unmatched.values()), "user")
            changed = next((each for each in others if opening in each), None)
            yield _at(at, part, presence(text, changed), text, changed)

    def _repeats(self, at: int, text: str, turn: range) -> Iterator[Difference]:
        """Counts only until another speaks, who may rightly get the same answer."""
        if at in self._where:
            said = (e for e in self._arrived.events[self._where[at] :] if isinstance(e, Said))
            times = sum(each.text.count(text) for each in takewhile(is_the_models, said))
            ours = _texts(self._meant.events[turn.start : turn.stop], "assistant")
            if times > (meant := sum(each.count(text) for each in ours)):
                yield _at(at, Part.REPLY_TEXT, Damage.REPEATED, meant, times)

    def _appended_prompt(self, at: int, text: str) -> Iterator[Difference]:
        """A dialect with no late system message has it in the first one, or as the user's."""
        events = enumerate(self._arrived.events)
        heard = [n for n, e in events if holds("".join(_texts([e], "system", "user")), text)]
        if not (self._match(at, heard) or holds(self._arrived.system, text)):
            yield _at(at, Part.APPENDED_PROMPT, Damage.MISSING, text)
        beside = (n + step for n in heard for step in (-1, 1))  # such as `<system>` and `</system>`
        self._match(
            at, [n for n in beside if _TAG.fullmatch(_said_by_user(self._unmatched.get(n)))]
        )

    def _call(self, at: int, call: Called, among: range) -> Iterator[Difference]:
        """By its id if that has been kept, and else by its name."""
        calls = {n: e for n in among if isinstance(e := self._unmatched.get(n), Called)}
        named = [n for n, each in calls.items() if each.name == call.name]
        same_id = [n for n, each in calls.items() if each.id == call.id]
        if not self._match(at, sorted(named or same_id, key=lambda n: n not in same_id)[:1]):
            yield _at(at, Part.CALL, Damage.MISSING, call.name)
            return
        twin = self._calls[call.id] = calls[self._where[at]]
        yield from (replace(d, event=at) for d in call_differences(f"history.{at}", call, twin))

    def _result(self, at: int, result: Said, among: range) -> Iterator[Difference]:
        if not (call := self._calls.get(result.call_id)):
            return  # it is lost with its call
        said = ((n, e) for n in among if isinstance(e := self._unmatched.get(n), Said))
        answers = ((n, e) for n, e in said if (e.role, e.call_id) == ("tool", call.id))
        where, twin = next(answers, (0, None))
        if twin is None:
            yield _at(at, Part.RESULT, Damage.MISSING, result.text)
            return
        self._match(at, [where])
        if twin.text != result.text:
            yield _at(at, Part.RESULT, Damage.CHANGED, result.text, twin.text)
        if twin.is_error and not result.is_error:
            yield _at(at, Part.RESULT, Damage.MARKED_FAILED, False, True)
        elif result.is_error and not twin.is_error:
            yield _at(at, Part.ERROR_MARK, Damage.MISSING, True, False)

    def _thought(self, thought: Thought, turn: range) -> Iterator[Difference]:
        at, thoughts = thought.position, self._arrived.thoughts
        length = len(list(takewhile(is_the_models, self._meant.events[at:])))
        places = [self._where[n] for n in range(at, at + length) if n in self._where]
        if length and not places:
            return  # it is lost with its reply
        reply = min(places, default=turn.stop)
        signed = [each for each in thoughts if _seal(each) == _seal(thought)]
        twin = next(iter(signed or [each for each in thoughts if each.position == reply]), None)
        values = (t and {"thinking": t.text, "signature": t.signature} for t in (thought, twin))
        if not (twin and signed):
            yield _at(at, Part.THINKING, presence(thought, twin), *values)
            return
        if twin.text != thought.text:
            yield _at(at, Part.THINKING_TEXT, Damage.CHANGED, *values)
        if not any(turn.start < each.position <= reply for each in signed):
            yield _at(at, Part.THINKING, Damage.OUT_OF_ORDER, "before its reply", "elsewhere")

    def _gains(self) -> Iterator[Difference]:
        """Here a place counts the events that arrived."""
        for at, event in self._unmatched.items():
            match event:
                case Said(role="user" | "assistant") if event.text.strip():
                    part, shown = _TEXT_OF[event.role], event.text
                case Called():
                    part, shown = Part.CALL, event.name
                case Opaque():
                    part, shown = _part_of(event), event.content
                case _:
                    continue
            yield Difference(f"history.{at}", part, Damage.EXTRA, None, shown)


def captions(meant: ParsedRequest, arrived: ParsedRequest) -> frozenset[str]:
    """The place of each text of the user's that stands before an attachment from a result."""
    moved = {each.content for each in meant.events if isinstance(each, Opaque) and each.call_id}
    return frozenset(
        f"history.{at}"
        for at, (text, block) in enumerate(pairwise(arrived.events if moved else ()))
        if _said_by_user(text) and isinstance(block, Opaque) and block.content in moved
    )


def _at(event: int, part: Part, damage: Damage, *values: Any) -> Difference:
    return replace(Difference(f"history.{event}", part, damage, *values), event=event)


def _said_by_user(event: Event | None) -> str:
    return event.text if isinstance(event, Said) and event.role == "user" else ""


def _seal(thought: Thought) -> str:
    return thought.signature or thought.text


def _part_of(block: Opaque) -> Part:
    return Part.ATTACHMENT if block.kind in _ATTACHMENTS else Part.OPAQUE


def _same_block(block: Opaque, other: Event | None) -> bool:
    """Its role may change: not every dialect has images inside a result."""
    return isinstance(other, Opaque) and (block.kind, block.content) == (other.kind, other.content)
