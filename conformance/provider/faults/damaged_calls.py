"""Faults that damage the model's call on its way out."""

import json
import re
from collections.abc import Callable
from dataclasses import replace

from conformance.core.tools import Json
from conformance.dialects.parsed import Called, ParsedRequest
from conformance.dialects.reply import Completion, ToolCall
from conformance.dialects.wire import dig, objects, parse_json
from conformance.provider.faults.hooks import Context, Fault, Objection, Refusal

_Garble = Callable[[Completion, Context], Completion]


def _each_call(edit: Callable[[ToolCall], ToolCall]) -> _Garble:
    return lambda said, _: replace(said, calls=tuple(map(edit, said.calls)))


def _if_streamed(garble: _Garble) -> _Garble:
    return lambda said, context: garble(said, context) if context.sent.stream else said


def _calls_as_text(said: Completion, _: Context) -> Completion:
    calls = (json.dumps({"name": c.name, "arguments": parse_json(c.arguments)}) for c in said.calls)
    return replace(said, text="\n".join(filter(None, [said.text, *calls])), calls=())


def number_from_zero(said: Completion, _: Context) -> Completion:
    calls = (replace(call, id=f"call_{position}") for position, call in enumerate(said.calls))
    return replace(said, calls=tuple(calls))


def _refuse_repeated_ids(reading: ParsedRequest, _: object) -> Refusal | None:
    ids = [event.id for event in reading.events if isinstance(event, Called)]
    return Refusal("Tool call ids must be unique.") if len(set(ids)) < len(ids) else None


def _zero_the_index(event: Json) -> None:
    for call in dig(event, "choices", 0, "delta", "tool_calls") or ():
        call["index"] = 0


def _count_from_one(event: Json) -> None:
    for call in dig(event, "choices", 0, "delta", "tool_calls") or ():
        call["index"] += 1


def _blank_later_names(event: Json) -> None:
    for call in dig(event, "choices", 0, "delta", "tool_calls") or ():
        call["function"].setdefault("name", "")


_STOPS = {  # each field's word for a reply with no call, and for one with a call
    "stop_reason": ("end_turn", "tool_use"),
    "stopReason": ("end_turn", "tool_use"),
    "finish_reason": ("stop", "tool_calls"),
    "status": ("completed", "requires_action"),
}


def _stopping(for_call: bool) -> Callable[[Json], None]:
    def edit(frame: Json) -> None:
        for holder in objects([frame, *frame.values(), dig(frame, "choices", 0)]):
            for field, words in _STOPS.items():
                # Responses has a `status` too, which says nothing of calls.
                is_stop = field != "status" or holder.get("object") == "interaction"
                if is_stop and holder.get(field) in words:
                    holder[field] = words[for_call]

    return edit


def _change_the_id(event: Json) -> None:
    if event.get("type") == "response.created":
        event["response"]["id"] = "resp_pending"


def refusing_other_ids(status: int) -> Objection:
    """Takes only call ids of nine letters or digits, as Mistral's models do."""

    def refuse(reading: ParsedRequest, _: object) -> Refusal | None:
        for event in reading.events:
            if isinstance(event, Called) and not re.fullmatch("[a-zA-Z0-9]{9}", event.id):
                rule = "must be a-z, A-Z, 0-9, with a length of 9"
                return Refusal(f"Tool call id was {event.id} but {rule}.", status)
        return None

    return refuse


FAULTS = {
    "streamed-arguments-lost": Fault(
        "A streamed call is opened, but its arguments never follow.",
        garble=_if_streamed(_each_call(lambda call: replace(call, arguments=""))),
    ),
    "streamed-calls-as-text": Fault(
        "A streamed call comes as JSON in the reply's text.", garble=_if_streamed(_calls_as_text)
    ),
    "streamed-calls-share-index": Fault(
        "Chat: every call of a stream has `index` 0, so clients merge them into one.",
        reframe=_zero_the_index,
    ),
    "streamed-calls-start-at-one": Fault(
        "Chat: the first call of a stream has `index` 1.", reframe=_count_from_one
    ),
    "streamed-names-blanked": Fault(
        "Chat: each later piece of a streamed call has an empty name.", reframe=_blank_later_names
    ),
    "stop-hides-calls": Fault(
        "Not in Responses or `gemini`: a reply with a call stops as if the turn were over.",
        reframe=_stopping(False),
    ),
    "stop-without-call": Fault(
        "Not in Responses or `gemini`: a reply with no call stops as if it had one.",
        reframe=_stopping(True),
    ),
    "streamed-id-changes": Fault(
        "Responses: a stream opens and ends with different ids.", reframe=_change_the_id
    ),
    "streams-ignored": Fault(
        "A request for a stream gets a plain reply.",
        distort=lambda reading, _: replace(reading, stream=False),
    ),
    "arguments-encoded-twice": Fault(
        "A call's arguments are serialised twice, so that they parse to a string.",
        garble=_each_call(lambda call: replace(call, arguments=json.dumps(call.arguments))),
    ),
    "call-names-cut": Fault(
        "The name in a call is cut at 48 characters.",
        garble=_each_call(lambda call: replace(call, name=call.name[:48])),
    ),
    "call-namespace-lost": Fault(
        "Responses: the call of an added tool comes back without the `namespace` that is demanded.",
        garble=_each_call(lambda call: replace(call, namespace=None)),
    ),
    "call-ids-repeated": Fault(
        "The first call of every reply has the id `call_0`, and a repeated id gets a 400.",
        refuse=_refuse_repeated_ids,
        garble=number_from_zero,
    ),
    "own-call-ids-refused": Fault(
        "Calls come with long ids, but an id that is not nine letters or digits gets a 500.",
        refuse=refusing_other_ids(500),
        garble=_each_call(lambda call: replace(call, id=f"call_{call.id}")),
    ),
}
