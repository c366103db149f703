"""Plays a scenario through a driver, against the reference provider, and keeps what was sent."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby

from conformance.adapters.definitions import arguments_for
from conformance.adapters.process import Process
from conformance.adapters.protocol import Target
from conformance.adapters.script import Act, Cue, script
from conformance.core.causes import Undecidable
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario
from conformance.core.tools import by_name
from conformance.dialects import dialect_at
from conformance.dialects.reading import Reading
from conformance.dialects.reply import Completion, ToolCall
from conformance.dialects.wire import Request, Response, json_response
from conformance.provider.reference import NOT_FOUND, Provider
from conformance.provider.server import serving
from conformance.routes.route import Route

DUMMY_KEY = "not-a-real-key"
_REFUSING_DELTAS = ("additions-refused", "removals-refused")


@dataclass(frozen=True)
class Sent:
    """One request of the adapter's."""

    op: str
    cue: Cue
    request: Request
    reading: Reading
    response: Response

    @property
    def accepted(self) -> bool:
        return self.response.status == 200


@dataclass
class Take:
    """One conversation as it was played."""

    sent: list[Sent] = field(default_factory=list)
    compaction_failed: bool = False


class Stage:
    def __init__(self, route: Route, driver: Process) -> None:
        self.route, self.driver = route, driver
        self.origin = ""
        self.requests = 0
        self._provider, self._take = Provider(), Take()
        self._op = ""
        self._cues: list[Cue] = []  # those that the current act has still to get through
        self._refusing_from: int | None = None
        self._strays: list[str] = []

    def play(
        self, scenario: Scenario, take: Take, refusing_from: int | None = None
    ) -> Iterator[list[Sent]]:
        """Yields each cue's requests as they join `take`, so a caller can stop at a fault.

        From step `refusing_from` on, the provider refuses every delta. Raises Undecidable.
        """
        acts = script(scenario, self.route.tool_update)
        self._provider, self._take = Provider(capture=True), take
        self._refusing_from, self._cues = refusing_from, []
        self.driver.need("start", target=self._target(scenario))
        for act in acts:
            before = len(take.sent)
            try:
                self._perform(act)
            except Undecidable:
                yield from _by_cue(take.sent[before:])  # a fault in these may be the reason
                raise
            yield from _by_cue(take.sent[before:])

    def _perform(self, act: Act) -> None:
        take, before = self._take, len(self._take.sent)
        self._op, self._cues, self._strays = act.op, list(act.cues), []
        first, *later = (cue.setup for cue in act.cues)
        arguments = {"text": act.text, "setup": first, "after_calls": later}
        reply = self.driver.ask(act.op, **(arguments if act.op == "turn" else {}))
        self._cues, sent = [], take.sent[before:]
        refused = bool(sent) and not sent[-1].accepted
        if "error" in reply and not refused:
            raise self.driver.trouble(f"failed at `{act.op}`: {reply['error']}")
        if act.op == "compact":
            take.compaction_failed |= "error" in reply or reply.get("compacted") is False
        elif act.op == "turn" and not refused and not (sent and sent[-1].cue is act.cues[-1]):
            what = "with the result of a tool call" if sent else f"to {self.route.dialect.path}"
            stray = f", only one to {self._strays[0]}" if self._strays else ""
            raise self.driver.trouble(f"ended a turn with no request {what}{stray}")

    def _target(self, scenario: Scenario) -> Target:
        route = self.route
        return {
            "base_url": self.origin + route.dialect.base_path,
            "api_key": DUMMY_KEY,
            "dialect": route.dialect.name,
            "model": route.model,
            "tool_update": str(route.tool_update),
            "prompt_update": str(Mode.IN_HISTORY if route.prompt_update else Mode.UNSUPPORTED),
            "inline_tools": route.inline_tools,
            "stream": scenario.stream,
        }

    def answer(self, request: Request) -> Response:
        """Runs in the server's thread, while `_perform` waits for the driver."""
        dialect, cues, provider = self.route.dialect, self._cues, self._provider
        if not cues or dialect_at(request.path) is None:  # such as a token count
            self._strays.append(request.path)
            return NOT_FOUND
        cue = cues[0]
        refusing = self._refusing_from is not None and cue.step >= self._refusing_from
        provider.mode, provider.faults = cue.mode, _REFUSING_DELTAS if refusing else ()
        provider.script = lambda _: _completion(cue)
        response, reading = provider(request), provider.received[-1].reading
        if request.path != dialect.base_path + dialect.path:
            response = NOT_FOUND
        elif response.status == 200 and cue.fails:
            # A 5xx would only make an SDK wait, and try again.
            response = json_response(dialect.error("this request is scripted to fail"), 400)
        elif response.status == 200 and cue.call:
            cues.pop(0)
        self.requests += 1
        self._take.sent.append(Sent(self._op, cue, request, reading, response))
        return response


def _by_cue(sent: list[Sent]) -> Iterator[list[Sent]]:
    return (list(attempts) for _, attempts in groupby(sent, key=lambda each: each.cue.step))


def _completion(cue: Cue) -> Completion:
    if not cue.call:
        return Completion()
    arguments = json.dumps(arguments_for(by_name(cue.tools)[cue.call]))
    return Completion(calls=(ToolCall(cue.call, arguments),))


@contextmanager
def staged(route: Route, driver: Process) -> Iterator[Stage]:
    stage = Stage(route, driver)
    with serving(stage.answer) as stage.origin:
        yield stage
