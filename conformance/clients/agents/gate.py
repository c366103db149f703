"""`--route-adapter` for an agent: one that `agent` describes, or that `driver` names."""

import re
import shlex
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from importlib.util import find_spec

from conformance.clients.agents.cases import AGENT, OLDER_MCP, plan
from conformance.clients.agents.home import settings_of
from conformance.clients.agents.judge import Observed, judge
from conformance.clients.agents.shipped import SHIPPED_AGENTS
from conformance.clients.source import ClientSource
from conformance.core.errors import UsageError
from conformance.routes.route import Adapter, Route
from conformance.runner.engine import Engine
from conformance.runner.gate import Options
from conformance.verdict.results import GENERATED, Probe, Result, Schedule

# Nothing is shrunk: each try would start the agent again, and the scenarios are short already.
_SCHEDULES = {AGENT: Schedule(), OLDER_MCP: Schedule(needs=(AGENT,))}
_SEARCHED = "The model found our tools through the agent's search tool."
_UNDECLARED = " To prove that the route can carry a search, give it `tool_search: true`."


def is_agent(adapter: Adapter) -> bool:
    return bool(adapter.agent) or adapter.driver in SHIPPED_AGENTS


class AgentSource(ClientSource):
    schedules = _SCHEDULES

    def __init__(self, route: Route, adapter: Adapter, options: Options) -> None:
        super().__init__(route, adapter, options)
        if not find_spec("mcp"):
            raise UsageError("An agent needs the `mcp` extra: pip install 'route-conformance[mcp]'")
        from conformance.clients.agents.collector import AgentCollector  # it imports that extra

        self._collector = AgentCollector(route, settings_of(adapter, route), self.log)
        self._seed = self.seeded(options.seed) if options.examples else 0
        self.probes = plan(route, options.examples or 0, self._seed)

    def collector(self, stack: ExitStack) -> Callable[..., None]:
        stack.callback(self._collector.interrupted.set)  # Ctrl-C must not wait for the agent
        self._collector.forwarder = self.forwarder
        return self._collector

    def judged(self, probe: Probe, seen: Sequence[Observed]) -> Result:
        result = judge(self.route, self.adapter.require_deltas, probe, seen)
        again = ("run again", self._command_for(probe))
        findings = (replace(each, details=(*each.details, again)) for each in result.findings)
        return replace(result, findings=tuple(findings))

    def _command_for(self, probe: Probe) -> str:
        options = self.options
        words = ["pytest", "--route", self.route.name, "--route-adapter", self.adapter.name]
        words += ["--route-live"] * options.live + ["--route-stand-in"] * options.stand_in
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
        super().finish(engine, complete)
