"""`--route-adapter` for an agent: one that `agent` describes, or that `driver` names."""

import re
import shlex
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime
from importlib.util import find_spec
from typing import Any

from conformance.clients.adapters.offline import Offline
from conformance.clients.adapters.request_log import logging_to, start_log
from conformance.clients.agents.cases import AGENT, OLDER_MCP, plan
from conformance.clients.agents.conversation import Seen
from conformance.clients.agents.home import settings_of
from conformance.clients.agents.judge import judge
from conformance.clients.agents.shipped import SHIPPED_AGENTS
from conformance.core.causes import Cause
from conformance.core.errors import UsageError
from conformance.routes.route import Adapter, Route
from conformance.runner.engine import Engine, Examiner
from conformance.runner.gate import Options, Progress, Source
from conformance.transport.secrets import scrubber
from conformance.verdict.results import GENERATED, Probe, Result, Schedule, Undecided

# Nothing is shrunk: each try would start the agent again, and the scenarios are short already.
_SCHEDULES = {AGENT: Schedule(), OLDER_MCP: Schedule(needs=(AGENT,))}
_STRICT = "an agent's requests never reach the endpoint: gate it on a route with no base_url"
_SEARCHED = "The model found our tools through the agent's search tool."
_UNDECLARED = " To prove that the route can carry a search, give it `tool_search: true`."


def is_agent(adapter: Adapter) -> bool:
    return bool(adapter.agent) or adapter.driver in SHIPPED_AGENTS


class AgentSource(Source):
    def __init__(self, route: Route, adapter: Adapter, options: Options) -> None:
        super().__init__(route, options, adapter)
        if options.live:
            raise UsageError(
                f"Adapter {adapter.name} is an agent, which is gated offline: "
                "leave out --route-live."
            )
        if not find_spec("mcp"):
            raise UsageError("An agent needs the `mcp` extra: pip install 'route-conformance[mcp]'")
        from conformance.clients.agents.collector import AgentCollector  # it imports that extra

        self._agent = settings_of(adapter, route)
        self._collector = AgentCollector(route, self._agent)
        self.evidence = Offline(datetime.now(UTC))
        if options.strict and route.base_url:
            self.problems.append(Undecided("evidence", Cause.STAND_IN, _STRICT))
        self._seed = self.seeded(options.seed) if options.examples else 0
        self.probes = plan(route, options.examples or 0, self._seed)
        self._log = options.save_requests and start_log(options.save_requests, self.name)

    def open(self, stack: ExitStack, selected: Sequence[Probe], watch: Progress) -> Examiner[Any]:
        if self._log:
            stack.enter_context(logging_to(self._log, self._collector, scrubber(self.route)))
        stack.callback(self._collector.interrupted.set)  # Ctrl-C must not wait for the agent
        return Examiner(self._collector, self._judged, _SCHEDULES, shrinks_in_weaker_modes=False)

    def _judged(self, probe: Probe, seen: Sequence[Seen]) -> Result:
        result = judge(self.route, self._agent.require_deltas, probe, seen)
        again = ("run again", self._command_for(probe))
        findings = (replace(each, details=(*each.details, again)) for each in result.findings)
        return replace(result, findings=tuple(findings))

    def _command_for(self, probe: Probe) -> str:
        options = self.options
        words = ["pytest", "--route", self.route.name, "--route-adapter", self._agent.name]
        if options.route_file:
            words += ["--route-file", options.route_file]
        if options.examples and probe.scenario.name.startswith(GENERATED):
            words += ["--route-examples", str(options.examples), "--route-seed", str(self._seed)]
        selector = re.split(r"[^\w./-]", probe.id)[0]  # as much of it as -k can take
        return shlex.join([*words, "-k", selector, "--route-save-requests", "requests"])

    def finish(self, engine: Engine, complete: bool) -> None:
        self.requests = self._collector.requests
        if self._collector.lateness:
            self.notes.append(self._collector.lateness)
        if self._collector.has_searched:
            unproven = self.route.dialect.searches and not self.route.tool_search
            self.notes.append(_SEARCHED + _UNDECLARED * unproven)
        if self._log:
            self.notes.append(f"The agent's requests are saved in {self._log}.")
