"""Tells which conversation a logged request belongs to, by the history that they share."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from operator import eq

from conformance.compare.conversation import is_the_models
from conformance.compare.tools import defined
from conformance.dialects.parsed import Called, Opaque, ParsedRequest, Said
from conformance.traffic.logged import Logged

# Past either, the conversation that has been quiet for longest counts as over.
MOST_OPEN, MOST_MEMORY = 2000, 128 * 2**20
_LOOKED_BACK = 64  # messages, for the last one of the request before
_MOST_ALIKE = 8  # conversations that are looked at for one message
_REPLY_ID = re.compile(r'"id": ?"([^"]+)"')


@dataclass(frozen=True)
class _Latest:
    """A conversation's latest request."""

    words: tuple[int, ...]
    setting: int
    keys: frozenset[Hashable]
    size: int  # in memory
    failed: bool
    turn: int  # among all requests


class Grouping:
    def __init__(self) -> None:
        self.count = 0
        self._open: dict[int, _Latest] = {}  # the longest quiet first
        self._by_key: dict[Hashable, dict[int, None]] = {}
        self._size = self._turn = 0

    def place(self, logged: Logged, failed: bool) -> int:
        """The number of its conversation, from 1."""
        parsed, scope = logged.parsed, logged.conversation
        words, setting = _words(parsed), hash((parsed.model, parsed.system, parsed.tools))
        if number := self._continued(logged, words, setting):
            earlier = self._close(number)
        else:
            number = self.count = self.count + 1
            earlier = None
        reply_id = logged.response and _REPLY_ID.search(logged.response.text)
        marks = (*words[:1], *words[-1:], *([reply_id[1]] if reply_id else []))
        keys, size = frozenset[Hashable]((scope, mark) for mark in marks), _memory(logged)
        if earlier and parsed.continues:
            size += earlier.size
            keys = earlier.keys if failed else keys  # a retry names the same reply
        self._turn += 1
        self._open[number] = _Latest(words, setting, keys, size, failed, self._turn)
        self._size += size
        for key in keys:
            self._by_key.setdefault(key, {})[number] = None
        return number

    def ended(self) -> Iterator[int]:
        """The conversations that there is no more room for."""
        while len(self._open) > 1 and (len(self._open) > MOST_OPEN or self._size > MOST_MEMORY):
            self._close(number := next(iter(self._open)))
            yield number

    def _close(self, number: int) -> _Latest:
        latest = self._open.pop(number)
        self._size -= latest.size
        for key in latest.keys:
            del self._by_key[key][number]
            if not self._by_key[key]:
                del self._by_key[key]
        return latest

    def _holding(self, scope: str, marks: tuple[Hashable, ...]) -> set[int]:
        held = filter(None, (self._by_key.get((scope, mark)) for mark in marks))
        return {number for each in held for number in islice(reversed(each), _MOST_ALIKE)}

    def _continued(self, logged: Logged, words: tuple[int, ...], setting: int) -> int | None:
        scope = logged.conversation
        if logged.parsed.continues:  # it names the reply that it follows
            named = tuple(each for each in logged.request.body.values() if isinstance(each, str))
            return max(self._holding(scope, named), default=None)
        under_way = any(map(is_the_models, logged.parsed.events))
        ranks = [
            (*likeness, latest.setting == setting, latest.turn, number)
            for number in self._holding(scope, (*words[:1], *words[-_LOOKED_BACK:]))
            if (likeness := _likeness(latest := self._open[number], words, under_way))
        ]
        return max(ranks)[-1] if ranks else None


def _likeness(latest: _Latest, words: tuple[int, ...], under_way: bool) -> tuple[int, int] | None:
    """None if a request with these words cannot follow. The higher, the likelier."""
    earlier = latest.words
    if words[: len(earlier)] == earlier:
        if len(words) > len(earlier) or latest.failed:
            return 2, len(earlier)
        return (1, len(earlier)) if under_way else None  # the same opening is a new conversation
    if not under_way:
        return None
    # History was rewritten: its start or its end must still be there, and half of it in all.
    start = sum(takewhile(bool, map(eq, earlier, words)))
    kept = len(set(earlier) & set(words))
    anchored = start > 1 or (earlier[-1] in words and (start or len(earlier) > 2))
    return (0, kept) if anchored and kept > 1 and 2 * kept >= len(set(earlier)) else None


def _memory(logged: Logged) -> int:
    """About how many bytes a conversation holds while this is its latest request."""
    parsed = logged.parsed
    objects = sum(tool.schema_text.count("{") for tool in defined(parsed)) + len(parsed.events)
    return 2 * logged.size + 700 * objects


def _words(parsed: ParsedRequest) -> tuple[int, ...]:
    """A hash of each thing that was said or done. Prompts and tool changes are left out."""
    return tuple(
        hash(event.name + event.id if isinstance(event, Called) else event)
        for event in parsed.events
        if isinstance(event, Called | Opaque)
        or (isinstance(event, Said) and event.role != "system")
    )
