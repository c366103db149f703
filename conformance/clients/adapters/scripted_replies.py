"""What the staged provider says: scripted replies, and failures on purpose."""

import json
import re
from dataclasses import replace
from typing import Any

from conformance.clients.adapters.script import LONG_VALUE, Expected, InjectedFailure, ReplyPlan
from conformance.core.schemas import arguments_for
from conformance.core.schemas.syntax import as_mapping
from conformance.core.tools import Tool, by_name
from conformance.dialects import CHAT, MESSAGES
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Addition, ParsedRequest, Removal
from conformance.dialects.reply import Completion, ToolCall
from conformance.dialects.wire import Response, dig, json_response, parse_json, stream_response
from conformance.routes.route import Route

STAGED = "(staged by the adapter gate)"
# How many attempts at one request fail. A refusal is for good. The official SDKs try three times,
# so a 429 or a 503 reaches the adapter; one that tries more often is not kept waiting.
FAILING_ATTEMPTS = {
    InjectedFailure.RATE_LIMIT: 3,
    InjectedFailure.OUTAGE: 3,
    InjectedFailure.CUT: 1,
}
_ERRORS = {
    InjectedFailure.REFUSAL: (400, "invalid_request_error", "this request is scripted to fail"),
    InjectedFailure.RATE_LIMIT: (429, "rate_limit_error", "Too many requests. Try again."),
    InjectedFailure.OUTAGE: (503, "overloaded_error", "The service is overloaded. Try again."),
}
_RETRY_AT_ONCE = {"retry-after": "0", "retry-after-ms": "1"}
_FREE_TEXT = {"type", "description", "title"}  # a string with only these keywords takes any value


def can_follow(route: Route, reply_plan: ReplyPlan) -> bool:
    """Chat has no signed thinking, and only Claude redacts it."""
    if reply_plan.redacted:
        return route.dialect.name == MESSAGES.name and "claude" in route.model.lower()
    return reply_plan.thinking is None or route.dialect.name != CHAT.name


def completion(
    expected: Expected, reply_plan: ReplyPlan, body: Any, parsed: ParsedRequest, serial: int
) -> Completion:
    """The reply to one request. Like a model, it heeds the switches in the request's `body`."""
    names = [name for name in expected.calls if name in parsed.reachable]
    if not parsed.choice.parallel:
        names = names[:1]
    ending = f" {LONG_VALUE}" if reply_plan.long_texts else ""
    calls = tuple(
        ToolCall(
            name,
            _arguments(by_name(expected.tools)[name], f"value-{serial}-{position}", ending),
            namespace=parsed.namespaces.get(name),
        )
        for position, name in enumerate(names)
    )
    reply = Completion("Let me look." if len(calls) > 1 else "", calls, serial=serial)
    off = dig(body, "thinking", "type") == "disabled" or dig(body, "reasoning", "effort") == "none"
    if reply_plan.thinking is not None and not off:
        reply = replace(reply, thinking=reply_plan.thinking, signature=f"U2lnbmVk{serial:08}")
    return reply.filled_in()


def _arguments(tool: Tool, mark: str, ending: str) -> str:
    """They fit the schema. Where it allows, `mark` tells this call from every other."""
    arguments = arguments_for(tool.input_schema)
    for name, schema in as_mapping(tool.input_schema.get("properties")).items():
        if dig(schema, "type") == "string" and set(schema) <= _FREE_TEXT and name in arguments:
            return json.dumps({**arguments, name: f'{mark} "Zürich"{ending}'})
    return json.dumps(arguments)


def redacted(answer: Response, reply: Completion) -> Response:
    """A Messages `answer`, with a redacted block in place of the thinking that it begins with."""
    block = {"type": "redacted_thinking", "data": reply.signature}
    if isinstance(body := parse_json(answer.text), dict):
        return json_response({**body, "content": [block, *body["content"][1:]]})
    start, opening, *rest = (json.loads(d) for d in re.findall("^data: (.*)", answer.text, re.M))
    rest = [event for event in rest if event.get("index") != 0 or "delta" not in event]
    return stream_response([start, {**opening, "content_block": block}, *rest])


def failure(dialect: Dialect, injected: InjectedFailure, answer: Response) -> Response:
    """What goes out in place of the successful `answer`."""
    if injected is InjectedFailure.CUT:
        events = answer.text.split("\n\n")[:-1]
        half = "".join(f"{event}\n\n" for event in events[: (len(events) + 1) // 2])
        return replace(answer, text=half or answer.text[: len(answer.text) // 2])
    status, kind, message = _ERRORS[injected]
    response = dialect.refusal(f"{message} {STAGED}", status, type=kind)
    advice = {} if injected is InjectedFailure.REFUSAL else _RETRY_AT_ONCE
    return replace(response, headers={**response.headers, **advice})


def delta_refusal(dialect: Dialect, delta: Addition | Removal) -> Response:
    """Worded as providers word it, because an adapter may fall back only on such words."""
    path = delta.path
    if isinstance(delta, Removal):
        return dialect.refusal(f"{path}: unknown variant {STAGED}", 422)
    message = f"{path}: tool additions are not accepted in this position {STAGED}"
    return dialect.refusal(message)
