"""Plays scenarios through a driver, against the scripted endpoint, and keeps what was sent."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from conformance.clients.adapters import scripted_replies
from conformance.clients.adapters.process import Process
from conformance.clients.adapters.protocol import Target
from conformance.clients.adapters.script import (
    Expected,
    InjectedFailure,
    ReplyPlan,
    ScriptedTurn,
    script,
)
from conformance.clients.endpoint import ScriptedEndpoint
from conformance.clients.request_log import RequestLog
from conformance.clients.transcript import PlayedTurn, Sent, Transcript
from conformance.compare.prefix import deltas_of
from conformance.core.causes import Undecidable
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario
from conformance.dialects import dialect_at
from conformance.dialects.wire import Request, Response
from conformance.provider.reference import NOT_FOUND
from conformance.provider.server import serving
from conformance.routes.route import Route

DUMMY_KEY = "not-a-real-key"
MOST_ATTEMPTS = 100  # at one request; an adapter that never gives up must not fill the memory


@dataclass
class _Playback:
    """The provider's side of the conversation being played."""

    reply_plan: ReplyPlan
    endpoint: ScriptedEndpoint
    # Of the current turn:
    expectations: list[Expected] = field(default_factory=list)  # that are still to come
    sent: list[Sent] = field(default_factory=list)
    stray: str = ""  # the path of the first request that was not expected


class Player:
    def __init__(self, route: Route, driver: Process, log: RequestLog) -> None:
        self.route, self.driver, self._log = route, driver, log
        self.origin = ""
        self.requests = 0
        self.takes_empty_tools: Callable[[], bool] = lambda: False  # unless the route is asked
        self._now = _Playback(ReplyPlan(), ScriptedEndpoint(route.dialect))

    def play(
        self,
        scenario: Scenario,
        reply_plan: ReplyPlan,
        if_cut_short: Callable[[Transcript], None] = lambda _: None,
    ) -> Transcript:
        """Raises Undecidable if the driver breaks. `if_cut_short` then gets what was seen."""
        transcript = Transcript(scenario, reply_plan, self.driver.steps)
        endpoint = ScriptedEndpoint(self.route.dialect, takes_empty_tools=self.takes_empty_tools)
        self._now = _Playback(reply_plan, endpoint)
        self._log.begin(scenario)
        self.driver.need("start", target=self._target(scenario))
        for scripted in script(scenario, self.route.tool_update, reply_plan):
            try:
                played = self._perform(scripted)
            except Undecidable:  # a fault in its requests may be the reason
                if_cut_short(transcript.then(PlayedTurn(scripted, tuple(self._now.sent))))
                raise
            transcript = transcript.then(played)
            if played.dead_end or any(map(_could_not_call, played.sent)):
                break
        return transcript

    def _perform(self, scripted: ScriptedTurn) -> PlayedTurn:
        now, last = self._now, scripted.expectations[-1]
        now.expectations, now.sent, now.stray = list(scripted.expectations), [], ""
        # If an adapter runs the call that a cut reply began, its driver must not run out of setups.
        spare = [last.setup] if last.fails and now.reply_plan.failure is InjectedFailure.CUT else []
        turn = {
            "text": scripted.text,
            "setup": scripted.expectations[0].setup,
            "after_calls": scripted.after_calls + spare,
        }
        reply = self.driver.ask(scripted.op, **(turn if scripted.op == "turn" else {}))
        now.expectations = []
        stderr = self.driver.stderr() if "error" in reply else ""
        declined = reply.get("compacted") is False
        played = PlayedTurn(scripted, tuple(now.sent), reply.get("error"), stderr, declined)
        reached = any(sent.expected is last or _could_not_call(sent) for sent in played.sent)
        if scripted.op == "turn" and played.completed and not reached:
            what = "with the result of a tool call" if now.sent else f"to {self.route.dialect.path}"
            stray = f", only one to {now.stray}" if now.stray else ""
            raise self.driver.trouble(f"ended a turn with no request {what}{stray}")
        return played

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
        now = self._now
        expectations = now.expectations
        if not expectations or dialect_at(request.path) is None:  # such as a token count
            now.stray = now.stray or request.path
            return NOT_FOUND
        attempts = sum(sent.expected is expectations[0] for sent in now.sent)
        if attempts >= MOST_ATTEMPTS:
            return now.sent[-1].response
        sent = self._answered(request, expectations[0], attempts)
        if sent.reply and sent.reply.calls:
            expectations.pop(0)
        self.requests += 1
        now.sent.append(sent)
        self._log.add(sent)
        return sent.response

    def _answered(self, request: Request, expected: Expected, attempts: int) -> Sent:
        plan, endpoint, dialect = self._now.reply_plan, self._now.endpoint, self.route.dialect
        injected = plan.failure if expected.fails else None
        if injected and attempts >= scripted_replies.FAILING_ATTEMPTS.get(injected, MOST_ATTEMPTS):
            injected = None
        sent, asked = endpoint.read(request, expected), expected
        if injected is InjectedFailure.CUT and "call" in self.driver.steps:  # its worst place
            asked = replace(expected, calls=tuple(tool.name for tool in expected.tools[:1]))
        serial = endpoint.answers + 1
        reply = scripted_replies.completion(asked, plan, request.body, sent.parsed, serial)
        sent = endpoint.answer(sent, reply)
        if not sent.reply:
            return sent
        start, deltas = plan.refuses_deltas_from, deltas_of(sent.parsed)
        if start is not None and expected.step >= start and deltas:
            response = scripted_replies.delta_refusal(dialect, deltas[0])
            return replace(sent, response=response, reply=None, staged=InjectedFailure.REFUSAL)
        if injected:
            response = scripted_replies.failure(dialect, injected, sent.response)
            cut = reply if injected is InjectedFailure.CUT else None
            return replace(sent, response=response, reply=None, staged=injected, cut=cut)
        if plan.redacted and reply.signature:
            sent = replace(sent, response=scripted_replies.redacted(sent.response, reply))
        endpoint.remember(sent)
        return sent


def _could_not_call(sent: Sent) -> bool:
    """The script calls a tool that the request does not offer, so it cannot go on."""
    return bool(sent.reply and sent.expected.calls and not sent.reply.calls)


@contextmanager
def playing(route: Route, driver: Process, log: RequestLog) -> Iterator[Player]:
    player = Player(route, driver, log)
    with serving(player.answer) as player.origin:
        yield player
