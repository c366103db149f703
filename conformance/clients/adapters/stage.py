"""Plays scenarios through a driver, against the reference provider, and keeps what was sent."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from conformance.clients.adapters import scripted_replies
from conformance.clients.adapters.process import Process
from conformance.clients.adapters.protocol import Target
from conformance.clients.adapters.script import Act, Cue, Mishap, Staging, script
from conformance.clients.adapters.stored import StoredHistory
from conformance.clients.adapters.take import Scene, Sent, Take, deltas_of
from conformance.core.causes import Undecidable
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario
from conformance.dialects import RESPONSES, dialect_at
from conformance.dialects.parsed import Breach, Removal
from conformance.dialects.wire import Request, Response, json_response
from conformance.provider.reference import NOT_FOUND, Provider
from conformance.provider.server import serving
from conformance.routes.route import Route

DUMMY_KEY = "not-a-real-key"
MOST_ATTEMPTS = 100  # at one request; an adapter that never gives up must not fill the memory


@dataclass
class _Conversation:
    """The provider's side of the conversation being played."""

    scenario: Scenario
    staging: Staging
    provider: Provider = field(default_factory=Provider)
    stored: StoredHistory = field(default_factory=StoredHistory)
    answers: int = 0  # how many requests the provider has been given
    # Of the current act:
    cues: list[Cue] = field(default_factory=list)  # those that it has still to get through
    sent: list[Sent] = field(default_factory=list)
    stray: str = ""  # the path of the first request that was no cue's


class Stage:
    def __init__(self, route: Route, driver: Process) -> None:
        self.route, self.driver = route, driver
        self.origin = ""
        self.requests = 0
        self.conversations = 0
        self.on_request: Callable[[Scenario, Sent], None] = lambda *_: None
        self._now = _Conversation(Scenario((), ()), Staging())

    def play(
        self,
        scenario: Scenario,
        staging: Staging,
        if_cut_short: Callable[[Take], None] = lambda _: None,
    ) -> Take:
        """Raises Undecidable if the driver breaks. `if_cut_short` then gets what was seen."""
        take = Take(scenario, staging, self.driver.steps)
        self._now = _Conversation(scenario, staging)
        self.conversations += 1
        self.driver.need("start", target=self._target(scenario))
        for act in script(scenario, self.route.tool_update, staging):
            try:
                scene = self._perform(act)
            except Undecidable:  # a fault in its requests may be the reason
                if_cut_short(take.then(Scene(act, tuple(self._now.sent))))
                raise
            take = take.then(scene)
            if scene.dead_end or any(map(_could_not_call, scene.sent)):
                break
        return take

    def _perform(self, act: Act) -> Scene:
        now, last = self._now, act.cues[-1]
        now.cues, now.sent, now.stray = list(act.cues), [], ""
        # If an adapter runs the call that a cut reply began, its driver must not run out of setups.
        spare = [last.setup] if last.fails and now.staging.failure is Mishap.CUT else []
        turn = {
            "text": act.text,
            "setup": act.cues[0].setup,
            "after_calls": act.after_calls + spare,
        }
        reply = self.driver.ask(act.op, **(turn if act.op == "turn" else {}))
        now.cues = []
        stderr = self.driver.stderr() if "error" in reply else ""
        declined = reply.get("compacted") is False
        scene = Scene(act, tuple(now.sent), reply.get("error"), stderr, declined)
        reached = any(sent.cue is last or _could_not_call(sent) for sent in scene.sent)
        if act.op == "turn" and scene.completed and not reached:
            what = "with the result of a tool call" if now.sent else f"to {self.route.dialect.path}"
            stray = f", only one to {now.stray}" if now.stray else ""
            raise self.driver.trouble(f"ended a turn with no request {what}{stray}")
        return scene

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
        cues = now.cues
        if not cues or dialect_at(request.path) is None:  # such as a token count
            now.stray = now.stray or request.path
            return NOT_FOUND
        attempts = sum(sent.cue is cues[0] for sent in now.sent)
        if attempts >= MOST_ATTEMPTS:
            return now.sent[-1].response
        sent = self._answered(request, cues[0], attempts)
        if sent.reply and sent.reply.calls:
            cues.pop(0)
        self.requests += 1
        now.sent.append(sent)
        self.on_request(now.scenario, sent)
        return sent.response

    def _answered(self, request: Request, cue: Cue, attempts: int) -> Sent:
        now, dialect = self._now, self.route.dialect
        stores = dialect.name == RESPONSES.name
        whole = now.stored.written_out(request) if stores else request
        if isinstance(whole, Breach):
            reading = replace(dialect.read(request), breaches=(whole,))
            refusal = json_response(dialect.error(str(whole)), 400)
            return Sent(cue, request, request, reading, refusal)
        sent = Sent(cue, request, whole, reading := dialect.read(whole), NOT_FOUND)
        if request.path != dialect.base_path + dialect.path:
            return sent

        mishap = now.staging.failure if cue.fails else None
        if mishap and attempts >= scripted_replies.FAILING_ATTEMPTS.get(mishap, MOST_ATTEMPTS):
            mishap = None
        scripted = cue
        if mishap is Mishap.CUT and "call" in self.driver.steps:  # the worst place for a cut
            scripted = replace(cue, calls=tuple(tool.name for tool in cue.tools[:1]))
        now.answers += 1
        reply = scripted_replies.completion(
            scripted, now.staging, request.body, reading, now.answers
        )
        now.provider.mode, now.provider.script = cue.mode, lambda _: reply
        response = now.provider(whole)
        if response.status != 200:
            return replace(sent, response=response)
        start, deltas = now.staging.refuses_deltas_from, deltas_of(reading)
        if start is not None and cue.step >= start and deltas:
            response = scripted_replies.delta_refusal(
                dialect, deltas[0].path, isinstance(deltas[0], Removal)
            )
            return replace(sent, response=response, staged=Mishap.REFUSAL)
        if mishap:
            response = scripted_replies.failure(dialect, mishap, response)
            cut = reply if mishap is Mishap.CUT else None
            return replace(sent, response=response, staged=mishap, cut=cut)
        if now.staging.redacted and reply.signature:
            response = scripted_replies.redacted(response, reply)
        if stores:
            now.stored.keep(whole, f"resp_{now.answers}", response)
        return replace(sent, response=response, reply=reply)


def _could_not_call(sent: Sent) -> bool:
    """The script calls a tool that the request does not offer, so it cannot go on."""
    return bool(sent.reply and sent.cue.calls and not sent.reply.calls)


@contextmanager
def staged(route: Route, driver: Process) -> Iterator[Stage]:
    stage = Stage(route, driver)
    with serving(stage.answer) as stage.origin:
        yield stage
