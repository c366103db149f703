"""Starts the agent for a scenario, and collects the requests that it sends."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from conformance.clients.agents.cases import AGENT, BUILT_IN, HURRIED, OLDER_MCP, expectations_of
from conformance.clients.agents.conversation import Conversation, Seen
from conformance.clients.agents.judge import lateness, may_be_a_race, shows_newcomer
from conformance.clients.agents.mcp_server import Hold, serving_mcp
from conformance.clients.agents.program import Program, started
from conformance.clients.transcript import Sent
from conformance.core.causes import Cause, Undecidable
from conformance.core.scenario import Scenario
from conformance.provider.server import serving
from conformance.routes.route import Adapter, Route
from conformance.transport.secrets import scrubber
from conformance.verdict.results import Probe

BRISK = Hold(to_fetch=3, to_apply=0.25)
PATIENT = Hold(to_fetch=3, to_apply=3)  # for a second play, if the first may have been a race
_NO_HOLD = Hold(to_fetch=0, to_apply=0)
_POLL = 0.01  # seconds


class AgentCollector:
    def __init__(self, route: Route, agent: Adapter) -> None:
        self.requests = 0  # without side requests
        self.conversations = 0
        self.lateness: str | None = None
        self.has_searched = False
        self.on_request: Callable[[Scenario, Sent], None] = lambda *_: None
        self.interrupted = threading.Event()
        self._route, self._agent, self._scrub = route, agent, scrubber(route)
        self._hopeless: Undecidable | None = None  # why it is no use to start the agent again
        self._has_called = False

    def __call__(self, probe: Probe, observe: Callable[[Seen], None]) -> None:
        if self._hopeless:
            raise self._hopeless
        seen, trouble = self._play(probe, BRISK)
        if not self._hopeless and may_be_a_race(self._route, probe, seen):
            seen, trouble = self._play(probe, PATIENT)
        for each in seen:
            observe(self._scrubbed(each))
        if trouble:
            raise trouble
        if (probe.method, probe.scenario) == (AGENT, BUILT_IN[0]) and shows_newcomer(seen):
            hurried, _ = self._play(replace(probe, scenario=HURRIED), _NO_HOLD)
            self._hopeless, self.lateness = None, lateness(hurried)  # no verdict rests on it

    def _play(self, probe: Probe, hold: Hold) -> tuple[list[Seen], Undecidable | None]:
        expectations, older = expectations_of(probe.scenario, probe.mode), probe.method == OLDER_MCP
        conversation = Conversation(
            self._route.dialect, expectations, partial(self.on_request, probe.scenario)
        )
        self.conversations += 1
        with (
            serving(conversation.answer) as origin,
            serving_mcp(conversation, hold, older) as mcp_port,
            started(self._agent, self._route, origin, mcp_port) as program,
        ):
            in_time = self._wait(program, conversation, hold)
            seen, shortfall = conversation.outcome()
            status, output = program.child.poll(), program.last_output(self._scrub)
        self.requests += sum(1 + len(each.searches) for each in seen)
        self.has_searched |= any(each.searches for each in seen)
        self._has_called |= conversation.calls > 0
        # An agent may rightly speak only the newest MCP.
        if shortfall is None or (older and conversation.connected and not conversation.revision):
            return seen, None
        end = "It was stopped" if status is None else f"It exited with status {status}"
        end += "" if in_time else f" after {self._agent.timeout:g} s without a call"
        detail = f"the agent {self._scrub(shortfall)}. {end}. Its output: {output or '(empty)'}"
        trouble = Undecidable(Cause.DRIVER, detail)
        if not (in_time and self._has_called):
            self._hopeless = trouble
        return seen, trouble

    def _wait(self, program: Program, conversation: Conversation, hold: Hold) -> bool:
        """Until the scenario can go no further. False if the agent ran out of time."""
        calls, deadline = 0, time.monotonic() + self._agent.timeout
        while program.child.poll() is None and not conversation.over:
            if conversation.calls > calls:
                calls = conversation.calls
                deadline = time.monotonic() + hold.to_fetch + hold.to_apply + self._agent.timeout
            if time.monotonic() > deadline:
                return False
            if self.interrupted.wait(_POLL):
                raise Undecidable(Cause.NOT_RUN, "the run was interrupted")
        return True

    def _scrubbed(self, seen: Seen) -> Seen:
        """An agent can load a key by itself, and a finding shows its request."""
        searches = tuple(map(self._without_secrets, seen.searches))
        return replace(seen, sent=self._without_secrets(seen.sent), searches=searches)

    def _without_secrets(self, sent: Sent) -> Sent:
        request = sent.request
        headers = {name: self._scrub(value) for name, value in request.headers.items()}
        request = replace(request, headers=headers, text=self._scrub(request.text))
        return replace(sent, request=request)
