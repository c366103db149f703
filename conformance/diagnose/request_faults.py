"""What is wrong with one logged request or its reply. It quotes no message of the conversation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from conformance.checks.damage import MARKUP
from conformance.clients.adapters.criteria.encoding import overreach
from conformance.diagnose.redaction import scrub
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import Rule
from conformance.dialects.places import place_in, tool_at
from conformance.dialects.reply import Failure, Reply
from conformance.dialects.wire import parse_json
from conformance.routes.route import Route
from conformance.traffic.logged import Logged
from conformance.verdict.results import Kind

_MOST_QUOTED = 240  # characters of an error
# From here on, an error repeats what was sent.
_ECHO = re.compile(r"""[,\s[]*["']?\binput(_value)?\\*["']?(: |=).*""", re.DOTALL)


@dataclass(frozen=True)
class RequestFault:
    kind: Kind
    summary: str
    rule: str | None = None
    place: str | None = None
    tool: str | None = None


def reply_to(logged: Logged) -> Reply | None:
    """None if the log does not show how the request went."""
    if logged.response is None:
        return None
    reply = logged.dialect.reply(logged.response, [tool.name for tool in logged.parsed.tools])
    is_unread = reply.failure and logged.response.status == 200
    return None if is_unread and '"error"' not in logged.response.text else reply


def quoted(failure: Failure) -> str:
    message = scrub(_ECHO.sub("", failure.message))
    return f"HTTP {failure.status}: {message[:_MOST_QUOTED]}{'…' * (len(message) > _MOST_QUOTED)}"


def refusal(logged: Logged, failure: Failure) -> RequestFault:
    body = logged.request.body
    place = place_in(failure.message, body)
    names = (tool.name for tool in logged.parsed.tools)
    named = [name for name in names if re.search(f"['\"`]{re.escape(name)}['\"`]", failure.message)]
    tool = (place and tool_at(body, place)) or (named[0] if len(named) == 1 else None)
    return RequestFault(Kind.REFUSED, quoted(failure), None, place, tool)


def of_request(logged: Logged, refused: bool, route: Route | None) -> Iterator[RequestFault]:
    parsed = logged.parsed
    if route and route.dialect.name == logged.dialect.name:
        for summary, _ in overreach(route, route.tool_update, logged.request, parsed):
            yield RequestFault(Kind.OVERREACH, summary)
    for breach in (*parsed.breaches, *(parsed.disputed if refused else ())):
        # Recorders strip headers, and a cloud host takes the model in a URL of its own.
        unseen = breach.rule is Rule.MISSING_BETA and not logged.request.headers
        if not unseen and (logged.at_its_url or breach.path != "model"):
            tool = tool_at(logged.request.body, breach.path)
            yield RequestFault(Kind.INVALID, scrub(breach.message), breach.rule, breach.path, tool)


def of_reply(logged: Logged, reply: Reply) -> Iterator[RequestFault]:
    assert logged.response is not None
    if reply.breaches:
        for breach in Exchange(logged.request, 0, logged.response, reply).breaches:
            if breach.concerns_call:
                summary = f"in the reply, {breach.message}"
                yield RequestFault(Kind.GARBLED, summary, breach.rule, f"reply.{breach.place}")
    for index, call in enumerate(() if reply.cut_off else reply.calls):
        damage = {
            "marked-name": MARKUP.search(call.name) and "has the model's markup in its name",
            "unparsable": not isinstance(parse_json(call.arguments or "{}"), dict)
            and "has arguments that are no JSON object",
            "repeated-id": call.id
            and call.id in [each.id for each in reply.calls[:index]]
            and "has the id of another",
        }
        for rule, words in damage.items():
            if words:
                place = f"reply.calls.{index}"
                yield RequestFault(Kind.GARBLED, f"a call {words}", rule, place, call.name[:80])
