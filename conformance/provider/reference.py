"""A strict route for any mode and dialect, with no I/O of its own."""

import json
import re
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from conformance.core.catalog import SEARCH_TOOL
from conformance.core.modes import Mode
from conformance.core.tools import Json, Tool
from conformance.dialects import dialect_at
from conformance.dialects.client_search import (
    has_client_search,
    only_searches,
    with_search_as_function,
)
from conformance.dialects.converse import event_stream
from conformance.dialects.dialect import Dialect
from conformance.dialects.parsed import Addition, Called, Opaque, ParsedRequest, Removal, Said
from conformance.dialects.reply import Completion, ToolCall
from conformance.dialects.wire import EVENT_STREAM, Request, Response, json_response
from conformance.provider import model
from conformance.provider.faults import faults_named
from conformance.provider.faults.hooks import Context, Fault, Memory, Refusal, added
from conformance.provider.prefix_cache import PrefixCache

NOT_FOUND = json_response({"error": {"type": "not_found_error", "message": "No such path."}}, 404)
_IMAGE_TOKENS = 85
_BEYOND_MODE = {
    Mode.UNSUPPORTED: Refusal("this model does not support mid-conversation tool changes"),
    Mode.ADDITION_ONLY: Refusal("this model takes tool additions, but no other update", 422),
}


@dataclass(frozen=True)
class Received:
    """One request, as the provider understood and answered it."""

    request: Request
    reading: ParsedRequest
    response: Response

    @property
    def offered(self) -> dict[str, Tool]:
        """The tools that the model could call."""
        return self.reading.offered


class Provider:
    """Validates with the dialect's reader, renders a prompt, and counts its tokens.

    `faults` names faults and habits, and `seed` seeds all that they leave to chance. A `script`
    answers in place of the model. `mode`, `faults` and `script` may be changed between requests.
    """

    def __init__(
        self,
        mode: Mode | str = Mode.IN_HISTORY,
        faults: Iterable[str] = (),
        capture: bool = False,
        seed: int = 0,
    ) -> None:
        self.mode = Mode(mode)
        self.faults = tuple(faults)
        faults_named(self.faults)  # a misspelt fault fails here, not in the first request
        self.script: Callable[[ParsedRequest], Completion] | None = None
        self.received: list[Received] = []  # filled only with `capture`
        self._capture = capture
        self._memory = Memory(chance=Random(seed))
        self._cache = PrefixCache()
        self._lock = threading.Lock()

    def __call__(self, request: Request) -> Response:
        dialect = dialect_at(request.path)
        if dialect is None:
            return NOT_FOUND
        with self._lock:
            self._memory.requests += 1
            try:
                reading, response = self._answer(dialect, request)
            except RecursionError:
                return _refuse(dialect, Refusal("the request is nested too deeply"))
            request_id = {"request-id": f"req_reference_{self._memory.requests}"}
            response = replace(response, headers={**response.headers, **request_id})
            if self._capture:
                self.received.append(Received(request, reading, response))
        return response

    def _answer(self, dialect: Dialect, request: Request) -> tuple[ParsedRequest, Response]:
        faults = faults_named(self.faults)
        for fault in faults:
            request = fault.rewrite(request)
        sent = dialect.read(request)
        seen = with_search_as_function(sent)
        for fault in faults:
            seen = fault.distort(seen, self._memory)
        context = Context(dialect, request, sent, seen, self._memory)
        if refusal := self._refusal(context, faults):
            return seen, _refuse(dialect, refusal)
        show = next((fault.show for fault in faults if fault.show), _as_json)
        usage = self._cache.use(render(seen, show))
        for fault in faults:
            usage = fault.recount(usage, context)
        response = dialect.answer(seen, self._completion(context, faults), usage)
        for edit in filter(None, (fault.reframe for fault in faults)):
            response = _reframed(response, edit)
        return seen, response

    def _refusal(self, context: Context, faults: list[Fault]) -> Refusal | None:
        reading = context.seen
        refusals = [f.refuse(reading, self._memory) or f.screen(context) for f in faults]
        if reading.needs.rank > Mode(self.mode).rank and not only_searches(context.sent):
            refusals.append(_BEYOND_MODE[self.mode])
        refusals += [Refusal(str(breach)) for breach in (*reading.breaches, *reading.disputed)]
        for refusal in filter(None, refusals):
            for fault in faults:
                refusal = fault.reword(refusal)
            return refusal
        return None

    def _completion(self, context: Context, faults: list[Fault]) -> Completion:
        said = (self.script or model.says)(context.seen)
        for fault in faults:
            said = fault.decide(said, context)
        calls = tuple(_as_typed(call, context.sent) for call in said.calls)
        said = replace(said, calls=calls, serial=self._memory.requests)
        for fault in faults:
            said = fault.garble(said.filled_in(), context)
        return said


def _as_typed(call: ToolCall, reading: ParsedRequest) -> ToolCall:
    if call.name == SEARCH_TOOL.name and has_client_search(reading):
        return replace(call, is_search=True)
    return replace(call, namespace=call.namespace or _namespace(call.name, reading))


def _namespace(name: str, reading: ParsedRequest) -> str | None:
    """In Responses, a tool that was added late is in a namespace of its own name."""
    listed = reading.visible
    late = any(tool.name == name and tool not in listed for tool in added(reading))
    unlisted = all(tool.name != name for tool in listed)
    return reading.namespaces.get(name, name if late or unlisted else None)


def _reframed(response: Response, edit: Callable[[Json], None]) -> Response:
    def edited(frame: Json) -> Json:
        edit(frame)
        return frame

    if response.headers["content-type"] == EVENT_STREAM:
        return event_stream.response(edited(f.data) for f in event_stream.frames(response.content))
    # Our other replies have each JSON document on one line.
    text = re.sub(r"\{.*", lambda line: json.dumps(edited(json.loads(line[0]))), response.text)
    return replace(response, text=text)


def _refuse(dialect: Dialect, refusal: Refusal) -> Response:
    code = {"code": refusal.code} if refusal.code else {}
    response = dialect.refusal(refusal.message, refusal.status, **code)
    return replace(response, headers={**response.headers, **refusal.headers})


def _as_json(tool: Tool) -> str:
    return tool.schema_text


def render(reading: ParsedRequest, show: Callable[[Tool], str] = _as_json) -> Iterator[str]:
    """The prompt, in segments: tools, system prompt, then each event where it stands."""

    def definition(tool: Tool) -> str:
        return f"<tool>{tool.name}: {tool.description} {show(tool)}"

    yield from map(definition, reading.visible)
    yield from (f"<{each.kind}>{each.content}" for each in reading.built_ins)
    yield f"<system>{reading.system}"
    for event in reading.events:
        match event:
            case Said(role, text):
                yield f"<{role}>{text}"
            case Called(name, _, arguments):
                yield f"<call>{name} {arguments}"
            case Addition(_, tool):
                yield f"<added>{definition(tool)}"
            case Removal(_, name):
                yield f"<removed>{name}"
            case Opaque(_, "image"):
                yield "<image>" + " patch" * _IMAGE_TOKENS
            case Opaque(_, kind, content):
                yield f"<{kind}>{content}"
