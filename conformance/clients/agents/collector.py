"""Starts the agent for a scenario, and collects the requests that it sends."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from conformance.clients.adapters.criteria.encoding import is_valid
from conformance.clients.agents.cases import (
    AGENT,
    BUILT_IN,
    HURRIED,
    OLDER_MCP,
    ONE_TOOL,
    expectations_of,
)
from conformance.clients.agents.conversation import Conversation, Seen
from conformance.clients.agents.home import started
from conformance.clients.agents.judge import (
    Observed,
    judge,
    lateness,
    may_be_a_race,
    shows_newcomer,
)
from conformance.clients.agents.mcp_server import Hold, serving_mcp
from conformance.clients.agents.saved import mcp_entry
from conformance.clients.child import Child
from conformance.clients.live_route import Forwarder
from conformance.clients.request_log import RequestLog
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


@dataclass(frozen=True)
class _Play:
    scenario: Scenario
    sent: Sequence[Sent]  # every request
    seen: Sequence[Seen]  # those to judge
    trouble: Undecidable | None


class AgentCollector:
    def __init__(self, route: Route, agent: Adapter, log: RequestLog) -> None:
        self.requests = 0  # without side requests
        self.lateness: str | None = None
        self.has_searched = False
        self.forwarder: Forwarder | None = None
        self.interrupted = threading.Event()
        self._route, self._agent, self._log, self._scrub = route, agent, log, scrubber(route)
        self._hopeless: Undecidable | None = None  # why it is no use to start the agent again
        self._has_called = False

    def __call__(self, probe: Probe, observe: Callable[[Observed], None]) -> None:
        if self._hopeless:
            raise self._hopeless
        play = self._play(probe, BRISK)
        if not self._hopeless and may_be_a_race(play.seen):
            self._save(play, judged=False)
            play = self._play(probe, PATIENT)
        self._save(play, judged=True)
        for each in play.seen:
            observe(each)
        if play.trouble:
            raise play.trouble
        for answer in self._answers_of_the_route(probe, play.seen):
            observe(answer)
        if (probe.method, probe.scenario) == (AGENT, BUILT_IN[0]) and shows_newcomer(play.seen):
            hurried = self._play(replace(probe, scenario=HURRIED), _NO_HOLD)
            self._save(hurried, judged=False)
            self._hopeless, self.lateness = None, lateness(hurried.seen)  # no verdict rests on it

    def _save(self, play: _Play, judged: bool) -> None:
        """Only what the gate judges has `mcp`, or `audit` would take a race for a fault."""
        entries = {each.sent: mcp_entry(each) for each in play.seen if judged}
        self._log.begin(play.scenario)
        for sent in play.sent:
            self._log.add(sent, entries.get(sent))

    def _answers_of_the_route(self, probe: Probe, seen: Sequence[Seen]) -> Iterator[Observed]:
        def with_one_tool(refused: Sent) -> list[Sent]:
            control = self._play(replace(probe, scenario=ONE_TOOL), BRISK)
            self._save(control, judged=False)
            return [each.sent for each in control.seen if refused.expected.step or not each.calls]

        if self.forwarder:
            route = self._route
            requests = [sent for each in seen for sent in (*each.searches, each.sent)]
            valid = (sent for sent in requests if is_valid(route, sent))
            yield from self.forwarder.first_refusal(valid, with_one_tool)
            findings = judge(route, False, probe, seen).findings
            yield from self.forwarder.second_opinions(requests, findings)

    def _play(self, probe: Probe, hold: Hold) -> _Play:
        expectations, older = expectations_of(probe.scenario, probe.mode), probe.method == OLDER_MCP
        takes_empty_tools = self.forwarder.takes_empty_tools if self.forwarder else lambda: False
        conversation = Conversation(self._route.dialect, expectations, takes_empty_tools)
        with (
            serving(conversation.answer) as origin,
            serving_mcp(conversation, hold, older) as mcp_port,
            started(self._agent, self._route, origin, mcp_port) as program,
        ):
            in_time = self._wait(program, conversation, hold)
            seen, shortfall = conversation.outcome()
            status, output = program.process.poll(), program.last_output(self._scrub)
        self.requests += sum(1 + len(each.searches) for each in seen)
        self.has_searched |= any(each.searches for each in seen)
        self._has_called |= conversation.calls > 0
        # An agent may rightly speak only the newest MCP.
        if shortfall is None or (older and conversation.connected and not conversation.revision):
            return _Play(probe.scenario, conversation.sent, seen, None)
        end = "It was stopped" if status is None else f"It exited with status {status}"
        end += "" if in_time else f" after {self._agent.timeout:g} s without a call"
        detail = f"the agent {self._scrub(shortfall)}. {end}. Its output: {output or '(empty)'}"
        trouble = Undecidable(Cause.DRIVER, detail)
        if not (in_time and self._has_called):
            self._hopeless = trouble
        return _Play(probe.scenario, conversation.sent, seen, trouble)

    def _wait(self, program: Child, conversation: Conversation, hold: Hold) -> bool:
        """Until the scenario can go no further. False if the agent ran out of time."""
        calls, deadline = 0, time.monotonic() + self._agent.timeout
        while program.process.poll() is None and not conversation.over:
            if conversation.calls > calls:
                calls = conversation.calls
                deadline = time.monotonic() + hold.to_fetch + hold.to_apply + self._agent.timeout
            if time.monotonic() > deadline:
                return False
            if self.interrupted.wait(_POLL):
                raise Undecidable(Cause.NOT_RUN, "the run was interrupted")
        return True
