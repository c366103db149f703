"""Cuts parts out of a saved request, or pads them, and keeps the rest as it was written. Pure.

It works on the body itself, since a reading leaves out the fields that no dialect knows.
"""

import json
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from conformance.checks.collect.variants import PADDING
from conformance.compare.conversation import is_the_models
from conformance.core.reducing import fewest
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Called, ParsedRequest, Said
from conformance.dialects.wire import Request, dig
from conformance.files.documents import Place

Piece = tuple[Place, ...]  # places that stay or go together, as a call and its result do

_MOST_NEEDED = 4  # pieces of one value; past that, it is their number that counts
_LONG_TEXT = 40
_IDENTITY = re.compile(r"type|role|name|model|(.*_)?id|.*Id")  # these say what a thing is
_REFERENCE = re.compile(r'"\$ref":"#/[^"]*/([^"/]+)"')
_GONE = object()


@dataclass(frozen=True)
class HistoryEntry:
    """One entry of the history."""

    speaker: str | None  # `user`, `assistant`, `tool`, or None for such as a delta
    opens: int  # calls, less results


@dataclass(frozen=True)
class Outline:
    """A saved request, and what is worked out about it once."""

    dialect: Dialect
    request: Request

    @cached_property
    def body(self) -> Any:
        return self.request.body

    @cached_property
    def reading(self) -> ParsedRequest:
        return self.dialect.read(self.request)

    @cached_property
    def entries(self) -> list[HistoryEntry]:
        key = self.dialect.history
        history = self.body.get(key) if isinstance(self.body.get(key), list) else []
        return [_entry(self.dialect.read(self.request.with_body({key: [e]}))) for e in history]

    def top(self) -> list[Piece]:
        """The body's fields and the history's turns. What others may refer to comes first."""
        ours = {self.dialect.history, "model", *self.dialect.cap_fields}
        fields = sorted(self.body.keys() - ours, key=lambda k: (-len(json.dumps(self.body[k])), k))
        turns: list[Piece] = []
        speaker, still_open = None, 0
        for index, entry in enumerate(self.entries):
            goes_on = entry.speaker in (None, "tool") or speaker == entry.speaker == "assistant"
            if not turns or not (goes_on or still_open > 0):
                turns.append(())
            turns[-1] += ((self.dialect.history, index),)
            speaker, still_open = entry.speaker or speaker, still_open + entry.opens
        return [*(((field,),) for field in fields), *turns]

    def inside(self, piece: Piece) -> list[Piece]:
        if len(piece) > 1:
            return [(place,) for place in piece]
        [place] = piece
        caps = [tuple(field.split(".")) for field in self.dialect.cap_fields]
        inner = ((*place, key) for key, _ in _editable(dig(self.body, *place)))
        return [(each,) for each in inner if each not in caps]

    def texts(self) -> list[Place]:
        """Where a model must see the words: prompts, messages, results, tools' descriptions."""
        places = list(_strings(self.body, (), self.dialect.history))
        marks = {place: f" <{number}#>" for number, place in enumerate(places)}
        marked = self.dialect.read(self.request.with_body(_appended(self.request.body, marks)))
        said = [event.text for event in marked.events if isinstance(event, Said)]
        tools = () if marked.tools_off else marked.offered.values()
        shown = "".join([*(tool.description for tool in tools), marked.system, *said])
        found = dict.fromkeys(places[int(n)] for n in re.findall(r" <(\d+)#>", shown))
        # Claude Code's first system block is a header in disguise, for the route to take out.
        return [p for p in found if not str(dig(self.body, *p)).startswith("x-anthropic-")]


def _entry(alone: ParsedRequest) -> HistoryEntry:
    roles = [getattr(event, "role", "") for event in alone.events]
    results = sum(isinstance(event, Said) and event.role == "tool" for event in alone.events)
    calls = sum(isinstance(event, Called) for event in alone.events)
    if alone.thoughts or any(map(is_the_models, alone.events)):
        return HistoryEntry("assistant", calls)
    return HistoryEntry("tool" if results else "user" if "user" in roles else None, -results)


def _editable(value: Any) -> Iterator[tuple[str | int, Any]]:
    if isinstance(value, list):
        yield from enumerate(value)
    for key, held in value.items() if isinstance(value, dict) else ():
        if not (isinstance(held, str) and _IDENTITY.fullmatch(key)):
            yield key, held


def _strings(value: Any, place: Place, history: str) -> Iterator[Place]:
    if isinstance(value, str) and value.strip():
        yield place
    is_tool = isinstance(dig(value, "name"), str) and place[:1] != (history,)
    if is_tool and not value.get("description"):  # it is given one
        yield (*place, "description")
    for key, held in _editable(value):
        yield from _strings(held, (*place, key), history)


def _appended(body: Any, words: dict[Place, str]) -> Any:
    for (*outer, key), more in words.items():
        holder = dig(body, *outer)
        holder[key] = (dig(holder, key) or "") + more
    return body


@dataclass(frozen=True)
class Cutting:
    """Its places are always those of the whole request."""

    whole: Outline
    gone: frozenset[Place] = frozenset()
    padded: frozenset[Place] = frozenset()
    blanked: bool = False  # each long text is one word

    def without(self, pieces: Iterable[Piece]) -> "Cutting":
        return replace(self, gone=self.gone.union(*pieces))

    def padding(self, places: Iterable[Place]) -> "Cutting":
        return replace(self, padded=frozenset(places))

    @cached_property
    def request(self) -> Request:
        whole, body = self.whole, self.whole.request.body
        for *outer, key in whole.texts() if self.blanked else ():
            if len(dig(body, *outer, key) or "") > _LONG_TEXT:
                dig(body, *outer)[key] = "Text."
        _appended(body, dict.fromkeys(self.padded, PADDING))
        key = whole.dialect.history
        history = {key: list(self._history(body[key]))} if whole.entries else {}
        return whole.request.with_body(self._kept(body, ()) | history)

    @cached_property
    def is_sound(self) -> bool:
        """It has no flaw that the whole request lacks, and which a route could refuse instead."""

        def flaws(request: Request, reading: ParsedRequest) -> set[object]:
            dangling = {
                n for n in _REFERENCE.findall(request.text) if f'"{n}":' not in request.text
            }
            return {
                *dangling,
                *((e.rule, e.message) for e in (*reading.breaches, *reading.disputed)),
            }

        whole = self.whole
        own = flaws(self.request, whole.dialect.read(self.request))
        return own <= flaws(whole.request, whole.reading)

    def _kept(self, value: Any, place: Place) -> Any:
        """A list that is left empty goes too, and `required` loses the properties that go."""
        if place in self.gone:
            return _GONE
        if (
            place == (self.whole.dialect.history,)
            or not isinstance(value, list | dict)
            or not value
        ):
            return value
        items = enumerate(value) if isinstance(value, list) else value.items()
        held = ((key, self._kept(each, (*place, key))) for key, each in items)
        kept = {key: each for key, each in held if each is not _GONE}
        if isinstance(value, list):
            return list(kept.values()) or _GONE
        if isinstance(kept.get("required"), list) and isinstance(value.get("properties"), dict):
            cut = [name for name in value["properties"] if name not in kept.get("properties", ())]
            kept["required"] = [name for name in kept["required"] if name not in cut]
        lost_its_lists = not kept and all(isinstance(each, list) for each in value.values())
        return _GONE if lost_its_lists and place else kept

    def _history(self, history: list[Any]) -> Iterator[Any]:
        """Where entries go, a plain one keeps the user and the model speaking by turns."""
        dialect, last, gap = self.whole.dialect, "assistant", False
        for index, entry in enumerate(self.whole.entries):
            kept = self._kept(history[index], (dialect.history, index))
            if kept is _GONE:
                gap = True
                continue
            if gap and (entry.speaker or "assistant") == last:
                last = "user" if last == "assistant" else "assistant"
                yield dialect.entries.message(last, "Go on.")
            yield kept
            last, gap = {None: last, "assistant": "assistant"}.get(entry.speaker, "user"), False
        if gap and last == "assistant":
            yield dialect.entries.message("user", "Go on.")


@dataclass(frozen=True)
class Reduction:
    smallest: Cutting
    causes: tuple[Piece, ...]  # the innermost pieces that it needs, though no wire rule does


def reduced(whole: Outline, shows: Callable[[Cutting], bool], most_tries: int) -> Reduction:
    """From the outside in: the fewest pieces that still show it, then the fewest inside those."""
    answers: dict[str, bool] = {}

    def still_shows(cutting: Cutting, spare: int = 0) -> bool:
        key = cutting.request.key
        if key not in answers and len(answers) < most_tries + spare and cutting.is_sound:
            answers[key] = shows(cutting)
        return answers.get(key, False)

    def needed_of(pieces: Sequence[Piece], cutting: Cutting) -> Sequence[Piece]:
        def suffice(kept: Sequence[Piece]) -> bool:
            return still_shows(cutting.without({*pieces} - {*kept}))

        return () if suffice(()) else fewest(pieces, suffice, _MOST_NEEDED)

    cutting, needed, levels = Cutting(whole), list[Piece](), deque([whole.top()])
    while levels and len(answers) < most_tries:
        pieces = levels.popleft()
        kept = needed_of(pieces, cutting)
        cutting = cutting.without({*pieces} - {*kept})
        if len(kept) <= _MOST_NEEDED:
            needed += kept
            levels += filter(None, map(whole.inside, kept))
    free = [piece for piece in needed if cutting.without([piece]).is_sound]
    causes = [piece for piece in free if not any(_holds(piece, other) for other in free)]
    blanked = replace(cutting, blanked=True)
    is_same = blanked.request == cutting.request
    return Reduction(blanked if is_same or still_shows(blanked, 1) else cutting, tuple(causes))


def _holds(outer: Piece, inner: Piece) -> bool:
    return outer != inner and any(inner[0][: len(place)] == place for place in outer)
