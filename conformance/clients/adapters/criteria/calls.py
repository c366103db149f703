"""Does a call in history have the name, the input and the result that it really had?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.adapters.script import LONG_VALUE
from conformance.clients.transcript import Sent
from conformance.core.schemas.syntax import as_list
from conformance.dialects.parsed import Called, ParsedRequest, Said
from conformance.dialects.reply import ToolCall
from conformance.dialects.wire import dig, parse_json

_MARK = re.compile(r"value-\d+-\d+")  # in a scripted call's arguments


@dataclass(frozen=True)
class Loss:
    what: str  # such as "the result of a call"
    how: str  # such as "missing"
    wanted: object
    sent: object = None


def input_damage(wanted: dict[str, Any], got: object) -> str | None:
    """What became of a call's arguments. None if they are whole; defaults may have been added."""
    if isinstance(got, dict) and {**got, **wanted} == got:
        return None
    if isinstance(got, str) and parse_json(got) == wanted:
        return "encoded as JSON twice"
    return "emptied" if got == {} else "changed"


def call_losses(
    context: RequestContext, sent: Sent, call: ToolCall, called: Called
) -> Iterator[Loss]:
    """`call` is what the model said, and `called` stands for it in the request `sent`."""
    wanted, got = parse_json(call.arguments), parse_json(called.arguments)
    if called.name != call.name:
        yield Loss("the name of a call", "changed", call.name, called.name)
    if how := input_damage(wanted, got):
        yield Loss("the input of a call", how, wanted, called.arguments if got is None else got)
    result = _result_of(sent.parsed, called)
    if result is None:
        return  # that breaks a wire rule
    if "echo" in context.past.supported and (how := _echo_damage(sent, call, called, result)):
        yield Loss("the result of a call", how, wanted, result)
        return
    earlier = (_result_of(each.parsed, called) for each in context.earlier)
    first = next((text for text in earlier if text is not None), result)
    if first not in result:
        yield Loss("the result of a call", "changed", first, result)


def _echo_damage(sent: Sent, call: ToolCall, called: Called, result: str) -> str | None:
    """What is wrong with a result that should repeat the call's arguments."""
    if (mark := _MARK.search(call.arguments)) and mark[0] not in result:
        return "that of another" if _MARK.search(result) else "changed"
    if LONG_VALUE in call.arguments and LONG_VALUE not in result:
        return "cut"
    # A real error may quote the arguments too, but it says more than them.
    if _is_error(sent, called) and parse_json(result) == parse_json(call.arguments):
        return "marked as an error, though the call succeeded"
    return None


def _is_error(sent: Sent, called: Called) -> bool:
    """Only Messages has such a mark."""
    messages = as_list(dig(sent.whole.body, "messages"))
    blocks = (block for message in messages for block in as_list(dig(message, "content")))
    return any(dig(b, "tool_use_id") == called.id and dig(b, "is_error") is True for b in blocks)


def half_calls(context: RequestContext, sent: Sent) -> Iterator[Loss]:
    """Each call that was run though its reply was cut. Only an echo shows that a tool ran.

    Such a call may stay in history with any other result, such as an error.
    """
    begun = [call for each in context.earlier if each.cut for call in each.cut.calls]
    if not begun or "echo" not in context.past.supported:
        return
    whole = {call.id for each in context.earlier if each.reply for call in each.reply.calls}
    for event in sent.parsed.events:
        if isinstance(event, Called) and event.id not in whole:
            result = _result_of(sent.parsed, event)
            for call in begun:
                if call.name == event.name and _echoes_a_part(call, event, result):
                    how = "run with only part of its input"
                    yield Loss("a half-received call", how, parse_json(call.arguments), result)


def _echoes_a_part(call: ToolCall, called: Called, result: str | None) -> bool:
    """Is `result` the start of the call's arguments, as they came or closed to make valid JSON?"""
    if not result:  # it is an echo only if no argument had come
        return result == called.arguments
    wanted, got = parse_json(call.arguments), parse_json(result)
    if not isinstance(got, dict):
        return call.arguments.startswith(result)
    begins = all(name in wanted and str(wanted[name]).startswith(str(got[name])) for name in got)
    return begins and got != wanted


def _result_of(parsed: ParsedRequest, called: Called) -> str | None:
    """None unless `parsed` holds this very call, and its result."""
    held = False
    for event in parsed.events:
        if isinstance(event, Called) and event.id == called.id:
            held = (event.name, event.arguments) == (called.name, called.arguments)
        elif held and isinstance(event, Said) and event.call_id == called.id:
            return event.text
    return None
