"""Faults that answer 200, but keep a part of the conversation from the model."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from conformance.core.tools import Json
from conformance.dialects.parsed import Called, Event, ParsedRequest, Said
from conformance.provider.faults.hooks import Distortion, Fault, Memory, each_message

_KEPT_CHARACTERS, _KEPT_RESULTS = 8000, 7


def _each_event(edit: Callable[[Event], Event]) -> Distortion:
    return lambda reading, _: replace(reading, events=tuple(map(edit, reading.events)))


def _each_result(edit: Callable[[str], str]) -> Distortion:
    return _each_event(
        lambda e: replace(e, text=edit(e.text)) if isinstance(e, Said) and e.role == "tool" else e
    )


def _is_from(event: Event, role: str) -> bool:
    return isinstance(event, Said) and event.role == role


def _emptying(lost: Callable[[ParsedRequest], list[Event]]) -> Distortion:
    def distort(reading: ParsedRequest, memory: Memory) -> ParsedRequest:
        ids = set(map(id, lost(reading)))
        empty = _each_event(
            lambda e: replace(e, text="") if isinstance(e, Said) and id(e) in ids else e
        )
        return empty(reading, memory)

    return distort


def _older_results(reading: ParsedRequest) -> list[Event]:
    results = [event for event in reading.events if _is_from(event, "tool")]
    return results[:-_KEPT_RESULTS]


def _after_a_result(role: str) -> Distortion:
    return _emptying(
        lambda r: [b for a, b in pairwise(r.events) if _is_from(a, "tool") and _is_from(b, role)]
    )


def _first_part_of_results(message: Json) -> Json:
    if message.get("role") == "tool" and isinstance(message.get("content"), list):
        return {**message, "content": message["content"][:1]}
    return message


def _last_part_of_prompt(message: Json) -> Json:
    if message.get("role") == "system" and isinstance(message.get("content"), list):
        return {**message, "content": message["content"][-1:]}
    return message


FAULTS = {
    "system-prompt-dropped": Fault(
        "The system prompt is lost.", distort=lambda reading, _: replace(reading, system="")
    ),
    "prompt-parts-lost": Fault(
        "Chat: a system prompt in several text parts keeps only the last.",
        rewrite=each_message(_last_part_of_prompt),
    ),
    "words-beside-calls-lost": Fault(
        "The assistant's text beside a call is lost.",
        distort=_emptying(
            lambda r: [
                a
                for a, b in pairwise(r.events)
                if _is_from(a, "assistant") and isinstance(b, Called)
            ]
        ),
    ),
    "words-beside-results-lost": Fault(
        "The user's text that follows a result is lost.", distort=_after_a_result("user")
    ),
    "past-arguments-emptied": Fault(
        "The arguments of past calls become `{}`.",
        distort=_each_event(lambda e: replace(e, arguments="{}") if isinstance(e, Called) else e),
    ),
    "results-emptied": Fault("Every result is empty.", distort=_each_result(lambda _: "")),
    "results-cut": Fault(
        "A result is cut at 8,000 characters.",
        distort=_each_result(lambda text: text[:_KEPT_CHARACTERS]),
    ),
    "older-results-emptied": Fault(
        "All but the last seven results are empty.",
        distort=_emptying(_older_results),
    ),
    "parallel-results-lost": Fault(
        "Of the results of parallel calls, only the first keeps its text.",
        distort=_after_a_result("tool"),
    ),
    "result-parts-lost": Fault(
        "Chat: a result in several text parts keeps only the first.",
        rewrite=each_message(_first_part_of_results),
    ),
}
