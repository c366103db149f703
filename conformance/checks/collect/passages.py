"""The passages of a conversation that a model must see, and requests in which any is padded. Pure.

A passage is to a conversation what a place is to a schema. Fault ids are made of their ids.
"""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from conformance.checks.collect.variants import PADDING
from conformance.core.catalog import BASH, READ
from conformance.core.history import REPLY
from conformance.core.paths import ToolPath
from conformance.core.projection import (
    AssistantText,
    Edit,
    Item,
    Projection,
    RealTurn,
    ToolUse,
    UserText,
)
from conformance.core.tools import Json
from conformance.dialects.entries import Entries
from conformance.recordings.observations import Passage
from conformance.verdict.claims import EARLIER_WORDS, PAST_CALL, RESULT, SYSTEM_PROMPT


def _first_and_last(name: str, subject: str, words: str) -> tuple[Passage, Passage]:
    return (
        Passage(f"first-{name}", subject, f"the first {words}"),
        Passage(f"last-{name}", subject, f"the last {words}"),
    )


_PROMPT = Passage("system-prompt", SYSTEM_PROMPT, "the system prompt")
_USER = Passage("user", EARLIER_WORDS, "the user's first message")
_ASSISTANT = Passage("assistant", EARLIER_WORDS, "an earlier reply of the assistant")
_BEFORE_LONG = Passage("before-long-result", EARLIER_WORDS, "the start of a long conversation")
_BESIDE_CALL = Passage("beside-call", EARLIER_WORDS, "the assistant's text beside a call")
_BESIDE_RESULT = Passage("beside-result", EARLIER_WORDS, "the user's text beside a result")
PLAIN_RESULT = Passage("result", RESULT, "a tool's result")
_OLDER_RESULT = Passage("older-result", RESULT, "a result from an earlier turn")
_END = Passage("end-of-result", RESULT, "a part of a long result")
_JSON_RESULT = Passage("json-result", RESULT, "a result that is JSON")
_ARGUMENT = Passage("argument", PAST_CALL, "a past call's argument")
_OLDER_ARGUMENT = Passage("older-argument", PAST_CALL, "an argument from an earlier turn")
_CALL_BESIDE = Passage("call-beside-text", PAST_CALL, "a call that has text beside it")
_NESTED_ARGUMENT = Passage("nested-argument", PAST_CALL, "a past call's nested argument")
_PROMPT_PARTS = _first_and_last("prompt-part", SYSTEM_PROMPT, "text part of a system prompt")
_USER_PARTS = _first_and_last("user-part", EARLIER_WORDS, "text part of a user's message")
_RESULT_PARTS = _first_and_last("result-part", RESULT, "text part of a result")
_PARALLEL_RESULTS = _first_and_last("parallel-result", RESULT, "result of parallel calls")
_PARALLEL_CALLS = _first_and_last("parallel-call", PAST_CALL, "parallel call's argument")
_TOOLS = {
    Passage(name, ToolPath.LISTED, f"the description of the {which} tool"): name
    for name, which in (("run_task", "second"), ("start_job", "third"), ("stop_job", "fourth"))
}
PLAINEST = (_PROMPT, PLAIN_RESULT, _ARGUMENT)  # the loss of one explains any other of its subject

LONG_RESULT = Passage("long-result", RESULT, "a long result")
_PARALLEL = Passage("parallel-calls", PAST_CALL, "a turn with two calls")
_EDITED_CALL = Passage("edited-call", PAST_CALL, "a real call with other arguments")
# The forms that some routes refuse, each with the passages that only it holds.
Forms = Mapping[Passage, tuple[Passage, ...]]
FORMS: Forms = {
    Passage("prompt-parts", SYSTEM_PROMPT, "a system prompt in several text parts"): _PROMPT_PARTS,
    Passage("user-parts", EARLIER_WORDS, "a user's message in several text parts"): _USER_PARTS,
    Passage("result-parts", RESULT, "a result in several text parts"): _RESULT_PARTS,
    _BESIDE_CALL: (_BESIDE_CALL, _CALL_BESIDE),
    LONG_RESULT: (_END, _BEFORE_LONG),
    _PARALLEL: (*_PARALLEL_RESULTS, *_PARALLEL_CALLS),
}
MAY_BE_REFUSED = (_PARALLEL, _EDITED_CALL)  # a model may make one call a turn, and sign it

_OF_TEXT = (_PROMPT, _USER, _ASSISTANT, *_USER_PARTS)
_OF_CALLS = (
    *(_BESIDE_CALL, _BESIDE_RESULT),
    *(PLAIN_RESULT, _OLDER_RESULT, _JSON_RESULT, *_RESULT_PARTS, *_PARALLEL_RESULTS),
    *(_ARGUMENT, _OLDER_ARGUMENT, _NESTED_ARGUMENT, _CALL_BESIDE, *_PARALLEL_CALLS),
)
_MAY_PRECEDE_A_PART = (_PROMPT, _PROMPT_PARTS[0], _USER_PARTS[0], PLAIN_RESULT, *_RESULT_PARTS)
# Its words cost what padding does, so a cut anywhere leaves the count level.
_LINE = f"line{' line' * 15}\n"
# Of a long result: past 4,096 tokens, where some servers drop the start; or past 8,192 characters.
LENGTHS = (260, 105)


def text(passage: Passage, paddings: int = 0) -> str:
    """Each passage has words of its own, so that in a trace none can stand for another."""
    return f"Say{PADDING * paddings} the {passage.id}"


@dataclass(frozen=True)
class Sketch:
    """One conversation, from which requests are made that hold some of its passages."""

    base: Projection  # for a real call, it ends with that; else its history is replaced
    passages: tuple[Passage, ...]
    entries: Entries
    lines: int = LENGTHS[0]

    @property
    def has_real_call(self) -> bool:
        return isinstance(self.base.items[-1], RealTurn)

    @property
    def forms(self) -> list[Passage]:
        return [form for form, held in self._forms.items() if held[0] in self.passages]

    @property
    def _forms(self) -> Forms:
        return {**FORMS, _EDITED_CALL: (_ARGUMENT,)} if self.has_real_call else FORMS

    def without(self, forms: Collection[Passage]) -> "Sketch":
        gone = {passage for form in forms for passage in self._forms[form]}
        return replace(self, passages=tuple(p for p in self.passages if p not in gone))

    def padding(self, padded: Sequence[Passage]) -> Projection:
        texts = {p: text(p, padded.count(p)) for p in self.passages}
        # A gateway may join text parts with nothing between them, as some providers do.
        texts |= {p: f"{texts[p]}\n" for p in _MAY_PRECEDE_A_PART if p in texts}
        if _END in texts:
            texts[_END] = _LINE * self.lines + texts[_END]
        if self.has_real_call:
            return replace(self.base, items=self._after_real_call(texts))
        system, *more = _texts(texts, _PROMPT, *_PROMPT_PARTS) or [self.base.system]
        named = (replace(BASH, name=_TOOLS[p], description=texts[p]) for p in _TOOLS if p in texts)
        tools = (*self.base.baseline, *named)
        listing = replace(self.base, baseline=tools, offered=tools)
        return replace(listing, system=system, more_system=tuple(more), items=_scripted(texts))

    def edited(self, edits: Iterable[Edit]) -> "Sketch":
        return replace(self, base=replace(self.base, edits=tuple(edits)))

    def _after_real_call(self, texts: Mapping[Passage, str]) -> tuple[Item, ...]:
        *earlier, real = self.base.items
        assert isinstance(real, RealTurn)
        turn = json.loads(real.turn)
        for entry in turn if _ARGUMENT in texts else ():
            for call in self.entries.calls(entry):
                self.entries.set_arguments(call, {"path": texts[_ARGUMENT]})
        result, *more = _texts(texts, PLAIN_RESULT, *_RESULT_PARTS, _END) or [real.result]
        real = RealTurn(json.dumps(turn), real.call_ids, result, tuple(more))
        return (*earlier, real, *map(UserText, _texts(texts, _BESIDE_RESULT)))


def scripted_sketches(base: Projection, entries: Entries, with_calls: bool) -> list[Sketch]:
    """A request has one system prompt, so its parts need another. That one is long too."""
    whole = (*_OF_TEXT, *_OF_CALLS) if with_calls else _OF_TEXT
    second = (*_PROMPT_PARTS, *(FORMS[LONG_RESULT] if with_calls else ()))
    groups = [whole] if base.stream else [whole, second]
    return [Sketch(base, passages, entries) for passages in groups]


def sketch_to_respell(base: Projection, entries: Entries, with_calls: bool) -> Sketch:
    """A short one, with all that a dialect's spellings edit."""
    calls = (PLAIN_RESULT, _ARGUMENT, _BESIDE_CALL, _CALL_BESIDE, *_PARALLEL_RESULTS)
    texts = (*_TOOLS, _PROMPT, *_PROMPT_PARTS, _USER, _ASSISTANT, *_USER_PARTS)
    return Sketch(base, (*texts, *(calls if with_calls else ())), entries)


def one_padded_call(base: Projection) -> Projection:
    return replace(base, items=(*base.items, _call(1, text(PLAIN_RESULT, 1))))


def real_sketches(base: Projection, entries: Entries) -> list[Sketch]:
    """Its thinking may be bound to the words before a real call, so those stay as they are."""
    plain = (PLAIN_RESULT, _BESIDE_RESULT, _ARGUMENT)
    groups = [plain] if base.stream else [plain, _RESULT_PARTS, (_END,)]
    return [Sketch(base, passages, entries) for passages in groups]


def _texts(texts: Mapping[Passage, str], *wanted: Passage) -> list[str]:
    return [texts[passage] for passage in wanted if passage in texts]


def _call(number: int, result: str = "done", path: str = "a", **others: Json) -> ToolUse:
    return ToolUse(f"call{number:05}", READ.name, result, json.dumps({"path": path, **others}))


def _scripted(texts: Mapping[Passage, str]) -> tuple[Item, ...]:
    items: list[Item] = []
    if _USER in texts:
        items += [UserText(texts[_USER]), AssistantText(texts[_ASSISTANT])]
    if parts := _texts(texts, *_USER_PARTS):
        items += [UserText(parts[0], tuple(parts[1:])), REPLY]
    if _END in texts:
        items += [UserText(texts[_BEFORE_LONG]), REPLY, UserText("Go on.")]
        return (*items, _call(6, texts[_END]))
    items.append(UserText("Go on."))
    if PLAIN_RESULT not in texts:
        return tuple(items)
    if _OLDER_RESULT in texts:
        older = _call(1, texts[_OLDER_RESULT], texts[_OLDER_ARGUMENT])
        items += [older, REPLY, UserText("Go on.")]
    if _BESIDE_CALL in texts:
        items.append(replace(_call(2, path=texts[_CALL_BESIDE]), said=texts[_BESIDE_CALL]))
    if results := _texts(texts, *_PARALLEL_RESULTS):
        first, last = map(_call, (3, 4), results, _texts(texts, *_PARALLEL_CALLS) or "ab")
        items.append(replace(first, parallel=(last,)))
    if parts := _texts(texts, *_RESULT_PARTS):
        items.append(replace(_call(5, parts[0]), more_result=tuple(parts[1:])))
    if _NESTED_ARGUMENT in texts:
        listing = _call(6, json.dumps([{"type": "note", "body": texts[_JSON_RESULT]}]))
        nested = _call(7, options={"tags": [texts[_NESTED_ARGUMENT]]})
        items += [listing, nested, UserText(texts[_BESIDE_RESULT])]
    return (*items, _call(8, texts[PLAIN_RESULT], texts[_ARGUMENT]))


def calls_and_messages(sketch: Sketch, calls: int) -> tuple[Projection, Projection]:
    """Past calls, and the same with each call's name and result as plain messages."""
    opening: tuple[Item, ...] = (UserText("Go on."),)
    made: tuple[Item, ...] = tuple(map(_call, range(calls)))
    if sketch.has_real_call:
        opening, made = sketch.base.items[:-1], sketch.base.items[-1:]
    told = (AssistantText(READ.name), UserText("done")) * len(made)
    return replace(sketch.base, items=opening + made), replace(sketch.base, items=opening + told)
