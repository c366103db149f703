"""What a call's result must be. The driver makes it up, unless it has the step `echo`."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.adapters.script import LONG_VALUE
from conformance.clients.ids import Signature
from conformance.clients.transcript import Sent
from conformance.compare import Damage
from conformance.compare.wording import contrast
from conformance.dialects.parsed import Called, ParsedRequest, Said
from conformance.dialects.reply import ToolCall
from conformance.dialects.wire import parse_json
from conformance.verdict.results import Finding, Kind

_MARK = re.compile(r"value-\d+-\d+")  # in a scripted call's arguments
ANY_RESULT = "(what the tool gave)"


def meant_results(
    context: RequestContext, calls: tuple[ToolCall, ...], following: Sent
) -> Iterator[Said]:
    """Each result must stay as the request `following` the calls had it, if it was sound there."""
    echoes = "echo" in context.past.supported
    latest = [each for each in following.parsed.events if isinstance(each, Called)][-len(calls) :]
    for position, call in enumerate(calls):
        # An adapter may make up ids of its own.
        twins = [each for each in latest if each.id == call.id] or latest[position:]
        first = _result_of(following.parsed, twins[0]) if twins else Said("tool", "")
        if not first.text.strip() or echo_damage(context, call.arguments, first.text):
            yield Said("tool", call.arguments if echoes else ANY_RESULT, call.id)
        else:
            # A real error may quote the arguments too, but it says more than them.
            succeeded = echoes and parse_json(first.text) == parse_json(call.arguments)
            yield Said("tool", first.text, call.id, first.is_error and not succeeded)


def echo_damage(context: RequestContext, arguments: str, result: str) -> Damage | None:
    """What is wrong with a result that should repeat the call's arguments."""
    if "echo" not in context.past.supported:
        return None
    if (mark := _MARK.search(arguments)) and mark[0] not in result:
        return Damage.SWAPPED if _MARK.search(result) else Damage.CHANGED
    return Damage.CUT if LONG_VALUE in arguments and LONG_VALUE not in result else None


def half_calls(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    """Each call that was run though its reply was cut. Only an echo shows that a tool ran.

    Such a call may stay in history with any other result, such as an error.
    """
    begun = [call for each in context.earlier if each.cut for call in each.cut.calls]
    if not begun or "echo" not in context.past.supported:
        return
    whole = {call.id for each in context.earlier if each.reply for call in each.reply.calls}
    for event in (e for e in sent.parsed.events if isinstance(e, Called) and e.id not in whole):
        result = _result_of(sent.parsed, event).text
        for call in (c for c in begun if c.name == event.name and _echoes_a_part(c, event, result)):
            summary = "a half-received call was run with only part of its input"
            details = contrast("input", parse_json(call.arguments), result)
            yield context.finding(
                Kind.WRONG_HISTORY, summary, Signature.HALF_A_CALL, details=details
            )


def _echoes_a_part(call: ToolCall, called: Called, result: str) -> bool:
    """Is `result` the start of the call's arguments, as they came or closed to make valid JSON?"""
    if not result:  # it is an echo only if no argument had come
        return result == called.arguments
    wanted, got = parse_json(call.arguments), parse_json(result)
    if not isinstance(got, dict):
        return call.arguments.startswith(result)
    begins = all(name in wanted and str(wanted[name]).startswith(str(got[name])) for name in got)
    return begins and got != wanted


def _result_of(parsed: ParsedRequest, call: Called) -> Said:
    """An adapter may use an id again, so it is the first result after this very call."""
    after = dropwhile(lambda event: event is not call, parsed.events)
    results = (each for each in after if isinstance(each, Said) and each.role == "tool")
    return next((each for each in results if each.call_id == call.id), Said("tool", ""))
