"""A strict route for any mode and dialect, with no I/O of its own."""

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from conformance.core.modes import Mode
from conformance.core.tools import Tool
from conformance.dialects import dialect_at
from conformance.dialects.dialect import Dialect
from conformance.dialects.reading import Addition, Called, Reading, Removal, Said
from conformance.dialects.reply import Completion
from conformance.dialects.wire import Request, Response, json_response, stream_response
from conformance.provider.faults import Memory, Refusal, faults_named
from conformance.provider.prefix_cache import PrefixCache

NOT_FOUND = json_response({"error": {"type": "not_found_error", "message": "No such path."}}, 404)
_BEYOND_MODE = {
    Mode.UNSUPPORTED: Refusal("this model does not support mid-conversation tool changes"),
    Mode.ADDITION_ONLY: Refusal("this model takes tool additions, but no other update", 422),
}


@dataclass(frozen=True)
class Received:
    """One request, as the provider understood and answered it."""

    request: Request
    reading: Reading
    response: Response

    @property
    def offered(self) -> dict[str, Tool]:
        """The tools that the model could call."""
        return self.reading.offered


class Provider:
    """Validates with the dialect's reader, renders a prompt, and counts its tokens.

    `mode`, `faults` and `script` may be changed between requests.
    """

    def __init__(
        self, mode: Mode | str = Mode.IN_HISTORY, faults: Iterable[str] = (), capture: bool = False
    ) -> None:
        self.mode = Mode(mode)
        self.faults = tuple(faults)
        faults_named(self.faults)  # a misspelt fault fails here, not in the first request
        self.script: Callable[[Reading], Completion] = lambda _: Completion()
        self.received: list[Received] = []  # filled only with `capture`
        self._capture = capture
        self._memory = Memory()
        self._cache = PrefixCache()
        self._lock = threading.Lock()

    def __call__(self, request: Request) -> Response:
        dialect = dialect_at(request.path)
        if dialect is None:
            return NOT_FOUND
        with self._lock:
            self._memory.requests += 1
            reading, response = self._answer(dialect, request)
            request_id = {"request-id": f"req_reference_{self._memory.requests}"}
            response = replace(response, headers={**response.headers, **request_id})
            if self._capture:
                self.received.append(Received(request, reading, response))
        return response

    def _answer(self, dialect: Dialect, request: Request) -> tuple[Reading, Response]:
        faults = faults_named(self.faults)
        for fault in faults:
            request = fault.rewrite(request)
        reading = dialect.read(request)
        for fault in faults:
            reading = fault.distort(reading, self._memory)
        refusals = [fault.refuse(reading, self._memory) for fault in faults]
        if reading.needs.rank > Mode(self.mode).rank:
            refusals.append(_BEYOND_MODE[self.mode])
        refusals += [Refusal(str(breach)) for breach in reading.breaches]
        for refusal in filter(None, refusals):
            for fault in faults:
                refusal = fault.reword(refusal)
            return reading, _refuse(dialect, refusal)
        completion = self.script(reading)
        listed = {tool.name for tool in reading.visible}
        calls = tuple(
            call if call.name in listed else replace(call, namespace=call.namespace or call.name)
            for call in completion.calls
        )
        completion = replace(completion, calls=calls, serial=self._memory.requests)
        return reading, dialect.answer(reading, completion, self._cache.use(render(reading)))


def _refuse(dialect: Dialect, refusal: Refusal) -> Response:
    envelope = dialect.error(refusal.message)
    if refusal.status == 200:
        return stream_response([envelope])
    response = json_response(envelope, refusal.status)
    return replace(response, headers={**response.headers, **refusal.headers})


def render(reading: Reading) -> Iterator[str]:
    """The prompt, in segments: tools, system prompt, then each event where it stands."""
    yield from map(_definition, reading.visible)
    yield f"<system>{reading.system}"
    for event in reading.events:
        match event:
            case Said(role, text):
                yield f"<{role}>{text}"
            case Called(name):
                yield f"<call>{name}"
            case Addition(_, tool):
                yield f"<added>{_definition(tool)}"
            case Removal(_, name):
                yield f"<removed>{name}"


def _definition(tool: Tool) -> str:
    return f"<tool>{tool.name}: {tool.description} {tool.schema_text}"
