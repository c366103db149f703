"""One scenario under way. Our MCP server and the scripted endpoint both answer from here."""

import json
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from conformance.clients.adapters.script import Expected
from conformance.clients.agents.cases import ADVANCE
from conformance.clients.agents.marks import result_mark
from conformance.clients.agents.searching import Reach
from conformance.clients.endpoint import ScriptedEndpoint
from conformance.clients.transcript import Sent
from conformance.core.schemas import arguments_for
from conformance.core.tools import Json, Tool, by_name
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import ParsedRequest, Said
from conformance.dialects.reply import Completion, ToolCall
from conformance.dialects.wire import Request, Response
from conformance.provider.reference import NOT_FOUND

_MOST_REQUESTS = 5  # between two calls; an agent may retry, but one whose calls fail never stops


@dataclass(frozen=True)
class Seen:
    """One request of the agent's, and what our MCP server knew when it came."""

    sent: Sent
    searches: tuple[Sent, ...]  # the requests just before it, in which the model searched for tools
    calls: int  # how many calls had reached the server, which is the index of its expectation
    revision: str  # of MCP, in which the agent last asked for the list
    fetched: bool  # it had asked for the list since that last changed
    called: ToolCall  # the route's last call, under the tool's name in our list
    arrived: ToolCall  # that call as it reached the server

    @cached_property
    def tools(self) -> list[tuple[str, Tool]]:
        """Ours that the model can call: each one's name in our list, and what was sent."""
        return Reach(self.sent.parsed, self.calls).tools


class Conversation:
    """Each server calls it from a thread of its own."""

    def __init__(
        self,
        dialect: Dialect,
        expectations: Sequence[Expected],
        takes_empty_tools: Callable[[], bool] = lambda: False,
    ) -> None:
        self.sent: list[Sent] = []  # side requests included
        self.calls = 0
        self.connected = False  # to the MCP server
        self.revision = ""  # until the agent has asked for the list
        self._dialect, self._expectations = dialect, expectations
        self._endpoint = ScriptedEndpoint(
            dialect, lenient=True, takes_empty_tools=takes_empty_tools
        )
        self._lock = threading.Lock()
        self._seen: list[Seen] = []
        self._searches: list[Sent] = []  # since the last request that is judged
        self._toolless: Seen | None = None  # it ends with the last result, and has no tool of ours
        self._fetched = self._finished = False
        self._calling = self._called = self._arrived = ToolCall("")
        self._requests = 0  # since the last call, without side requests
        self._strays: set[str] = set()  # paths that are not the dialect's

    @property
    def over(self) -> bool:
        """Nothing more can be learnt from it."""
        most_searches = _MOST_REQUESTS * (1 + len(self._expectations[self.calls].tools))
        stuck = self._requests >= _MOST_REQUESTS or len(self._searches) > most_searches
        return self._finished or stuck

    def list_tools(self, revision: str) -> tuple[Tool, ...]:
        with self._lock:
            self._fetched, self.revision = True, revision
            return self._expectations[self.calls].tools

    def call_tool(self, name: str, arguments: Json) -> bool:
        """Moves on a step, if the route asked for a call. True if the list changed."""
        with self._lock:
            if not self._requests or self.over:
                return False
            self._called, self._arrived = self._calling, ToolCall(name, json.dumps(arguments))
            self.calls, self._requests, self._toolless = self.calls + 1, 0, None
            changed = (
                self._expectations[self.calls].tools != self._expectations[self.calls - 1].tools
            )
            self._fetched &= not changed
            return changed

    def answer(self, request: Request) -> Response:
        """Refuses nothing, so that one fault does not hide those of later requests."""
        endpoint = self._endpoint
        with self._lock:
            if not self._dialect.is_at(request.path):
                self._strays.add(request.path)
                return NOT_FOUND
            sent = endpoint.read(request, self._expectations[self.calls])
            # A side request, such as one for a title, lacks the last result or our tools.
            has_result = not self.calls or result_mark(self.calls) in sent.whole.text
            current = has_result and not self.over
            reach = Reach(sent.parsed, self.calls)
            searches = reach.searches_for(by_name(sent.expected.tools)) if current else ()
            calls = searches or (self._next_call(reach) if current else ())
            sent = endpoint.answer(sent, Completion(calls=calls))
            endpoint.remember(sent)
            self.sent.append(sent)
            known = (self.calls, self.revision, self._fetched, self._called, self._arrived)
            seen = Seen(sent, tuple(self._searches), *known)
            follows_result = reach.queries or _last_words(sent.parsed).role == "tool"
            if searches:
                self._searches.append(sent)
            elif current and reach.tools:
                self._seen.append(seen)
                self._searches.clear()
                self._requests, self._finished = self._requests + 1, not calls
            elif current and self.calls and follows_result:
                self._toolless = seen
            return sent.response

    def _next_call(self, reach: Reach) -> tuple[ToolCall, ...]:
        """If the tool to call is not offered, `advance` moves the scenario on in its place."""
        expected = self._expectations[self.calls]
        for name in (*expected.calls, ADVANCE.name) if expected.calls else ():
            if name in dict(reach.tools):
                arguments = arguments_for(by_name(expected.tools)[name].input_schema)
                self._calling = ToolCall(name, json.dumps(arguments))
                return (reach.call_of(name, arguments),)
        return ()

    def outcome(self) -> tuple[list[Seen], str | None]:
        """The requests to judge, and what fell short, if anything. That completes "the agent …"."""
        with self._lock:
            # It may have been a side request, so it counts only if no better one came.
            if self._toolless and not self._requests:
                return [*self._seen, self._toolless], None
            return [*self._seen], None if self._finished else self._shortfall()

    def _shortfall(self) -> str:
        if not self.connected:
            return "never started the MCP server in CONFORMANCE_MCP"
        if not self.revision:
            return "never asked the MCP server for its tools"
        if not self._endpoint.answers:
            paths = ", ".join(sorted(self._strays)[:3])
            strays = paths and f", only to {paths} (name the routes that it speaks in `routes`)"
            return f"sent no request to {self._dialect.path} at CONFORMANCE_BASE_URL{strays}"
        if not self._seen:
            how = ", even after a search" if self._searches else ", nor a `tool_search` for it"
            return "never offered the model a tool whose description holds our mark" + how
        if self._searches:
            return "did not go on after the model's search for tools"
        if not self._requests:
            return f"sent no request with the result of its call of `{self._called.name}`"
        told = _last_words(self._seen[-1].sent.parsed)
        quoted = f", and told the model {told.text[:200]!r}" if self._requests > 1 else ""
        name = self._calling.name
        return f"never passed the model's call of `{name}` on to the MCP server{quoted}"


def _last_words(parsed: ParsedRequest) -> Said:
    said = (event for event in reversed(parsed.events) if isinstance(event, Said))
    return next((event for event in said if event.role != "system"), Said("user", ""))
