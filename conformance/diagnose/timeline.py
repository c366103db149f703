"""The requests of a session log, in bounded memory.

The log has no record of a request as such. One is under way from the first history item of a step
until its reply or failure. A run of requests that bring nothing new is kept as one, with a count.
"""

import json
from collections import deque
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.core.scenario import Compact, Resume, Step
from conformance.core.schemas.syntax import as_list
from conformance.core.tools import Json, Tool, in_order
from conformance.diagnose import stuck_causes
from conformance.diagnose.redaction import scrub, scrub_tool
from conformance.diagnose.stuck_causes import Error
from conformance.dialects.wire import dig

# Both keep the scenario within what a scenario file may hold.
MAX_REQUESTS = 150
MAX_DEFINITION_BYTES = 2 * 2**20
MOST_MUTATIONS = 5  # a larger change is written as a `profile`


@dataclass(frozen=True)
class LoggedRequest:
    turn: int = 0
    record: int = 0  # the `seq` of its tool change, or else of its header or first record
    model: str = ""
    tools: tuple[Tool, ...] = ()
    preceded_by: tuple[Step, ...] = ()  # restarts and compactions
    prompt_appended: bool = False
    prompt_replaced: bool = False
    starts_series: bool = False
    after_call: str | None = None  # the tool whose result it carries
    answered: bool = False
    repeats: int = 0  # later requests with the same outcome and nothing new
    weight: int = 0  # bytes of definitions that it adds to the scenario


@dataclass
class LogTimeline:
    """Fed one record at a time."""

    requests: deque[LoggedRequest] = field(default_factory=deque)
    next: LoggedRequest = field(default_factory=LoggedRequest)  # what the next request will bring
    error: Error | None = None  # the latest since the last reply
    first_error: Error | None = None
    error_turn: int = 0
    failures: int = 0  # turns that ended in an error
    prompt_update: bool = False
    folded_until: int | None = None  # the turn up to which tool changes are merged
    self_deferred: bool = False  # a plugin registered a tool as deferred
    _turn: int = 0
    _under_way: bool = False
    _held: dict[str, int] = field(default_factory=dict)  # this series' definitions, hashed
    _listed: dict[str, Tool] = field(default_factory=dict)  # the last header's, by their JSON
    _called: set[str] = field(default_factory=set)

    def read(self, record: Json) -> None:
        data, seq = record.get("data"), whole(record.get("seq"))
        appended = record.get("surfaceOp") == "append"
        match record["type"]:
            case "turn/start":
                self._turn = whole(dig(data, "turn"))
                self.next = replace(self.next, after_call=None)
            case "step/start":
                self.close()
            case "user/message" if appended:
                self._begin(seq)
            case "system/message" if self.requests:
                self._begin(seq, **{"prompt_appended" if appended else "prompt_replaced": True})
            case "request/header":
                self._header(data, seq)
            case "developer/message" if dig(data, "message", "source", "kind") == "tool-registry":
                self._begin(seq, record=seq)
            case "request/context":
                self.prompt_update = dig(data, "systemPromptUpdate") == "in-history"
            case "tool/call":
                self.next = replace(self.next, after_call=str(dig(data, "name"))[:200])
            case "assistant/message":
                self._outcome(seq, answered=True)
                self.error = self.first_error = None
            case "assistant/attempt":
                self._outcome(seq, answered=False)
                self._failed(dig(data, "stream", -1, "chunk", "reason"), "failure")
            case "turn/end":
                self.close()
                self.failures += self._failed(dig(data, "reason"), "error")
            case "session/end-seed":
                self._between(Resume())
            case "compaction/end" if not dig(data, "error"):
                self._between(Compact())

    def close(self) -> None:
        """A request that is still under way got no reply."""
        if self._under_way:
            self._outcome(0, answered=False)

    def _begin(self, seq: int, **news: Any) -> None:
        place: Json = {} if self._under_way else {"turn": self._turn, "record": seq}
        self.next, self._under_way = replace(self.next, **place | news), True

    def _between(self, step: Step) -> None:
        self.close()
        if self.requests:
            earlier = (other for other in self.next.preceded_by if other != step)
            self.next = replace(self.next, preceded_by=(*earlier, step))

    def _failed(self, reason: Any, key: str) -> bool:
        if dig(reason, "kind") != "error":
            return False
        self.error, self.error_turn = stuck_causes.logged(dig(reason, key)), self._turn
        self.first_error = self.first_error or self.error
        return True

    def _header(self, data: Any, seq: int) -> None:
        entries = {json.dumps(entry): entry for entry in as_list(dig(data, "header", "tools"))}
        whole_list = len(entries.keys() ^ self._listed.keys()) > MOST_MUTATIONS
        weight = sum(len(text) for text in entries if whole_list or text not in self._listed)
        self._listed = {text: self._listed.get(text) or _tool(e) for text, e in entries.items()}
        self.self_deferred = any(dig(entry, "deferLoading") for entry in entries.values())
        hashes = {tool.name: hash(text) for text, tool in self._listed.items()}
        marked = dig(data, "reason") == "series" or dig(data, "startsSeries") is True
        starts = marked or any(self._held.get(name, new) != new for name, new in hashes.items())
        if starts:
            self._held.clear()
        self._held |= hashes
        self._begin(
            seq,
            record=seq,
            model=scrub(str(dig(data, "header", "config", "model"))[:200]),
            tools=in_order({tool.name: tool for tool in self._listed.values()}.values()),
            starts_series=starts or self.next.starts_series,
            weight=weight,
        )

    def _outcome(self, seq: int, answered: bool) -> None:
        last = self.requests[-1] if self.requests else None
        if last and not (last.answered or self._under_way or self.next.preceded_by):
            # The Harness tried again by itself, which adds nothing to history.
            self.requests[-1] = replace(last, answered=answered)
            return
        self._begin(seq, answered=answered)
        request, self._under_way = self.next, False
        self.next = LoggedRequest(model=request.model, tools=request.tools)
        if last and last.answered == answered and not self._is_news(request, last):
            self.requests[-1] = replace(last, repeats=last.repeats + 1)
            return
        self._called.add(request.after_call or "")
        self.requests.append(request)
        while len(self.requests) > 3 and self._is_full():
            self._fold()

    def _is_news(self, request: LoggedRequest, last: LoggedRequest) -> bool:
        return (
            (request.model, request.tools) != (last.model, last.tools)
            or any((request.preceded_by, request.prompt_appended, request.prompt_replaced))
            or request.starts_series
            or (request.after_call or "") not in self._called
        )

    def _is_full(self) -> bool:
        weight = sum(request.weight for request in self.requests)
        return len(self.requests) > MAX_REQUESTS or weight > MAX_DEFINITION_BYTES

    def _fold(self) -> None:
        """Merge two of the oldest requests, keeping a series' baseline apart from what follows."""
        first, second, third = (self.requests.popleft() for _ in range(3))
        if second.starts_series or third.starts_series:
            kept = [_merged(first, second), third]
        else:
            kept = [first, _merged(second, third)]
        self.requests.extendleft(reversed(kept))
        self.folded_until = third.turn


def _merged(earlier: LoggedRequest, later: LoggedRequest) -> LoggedRequest:
    repeats = earlier.repeats + 1 + later.repeats
    return replace(later, repeats=repeats, preceded_by=(), after_call=None, weight=0)


def _tool(entry: Any) -> Tool:
    schema = dig(entry, "parameters")
    name, description = str(dig(entry, "name") or "?"), str(dig(entry, "description") or "")
    return scrub_tool(
        Tool(name, description, schema if isinstance(schema, dict) else {"type": "object"})
    )


def whole(value: Any) -> int:
    return value if type(value) is int else 0
