"""Judges the requests that an agent sent in one scenario. Pure.

Wire rules, overreach, definitions and the tool prefix are judged by an adapter's criteria.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from conformance.clients.adapters.criteria.calls import input_damage
from conformance.clients.adapters.criteria.context import CHECK, RequestContext, contrast
from conformance.clients.adapters.criteria.encoding import encoding
from conformance.clients.adapters.criteria.prefix import prefix
from conformance.clients.adapters.criteria.toolset import altered
from conformance.clients.adapters.judge import changes
from conformance.clients.adapters.script import ReplyPlan, ScriptedTurn
from conformance.clients.agents.cases import OLDER_MCP, expectations_of
from conformance.clients.agents.conversation import Seen
from conformance.clients.agents.lapses import (
    FROZEN,
    LATE,
    Fate,
    Lapse,
    Offer,
    lapses,
    path_of,
    wrong_tools,
)
from conformance.clients.agents.marks import our_tools, unmarked
from conformance.clients.transcript import PlayedTurn, Transcript
from conformance.core.tools import by_name
from conformance.dialects.reply import ToolCall
from conformance.routes.route import Route
from conformance.verdict.results import Finding, Kind, Probe, Result, Skip, SkipReason

_FATES = {
    Fate.MISSING: "the model cannot call {}",
    Fate.KEPT: "the model can still call {}",
    Fate.STALE: "the model gets an earlier definition of {}",
}
_CAUSES = {
    FROZEN: "the agent keeps its first list of tools for the whole turn: ",
    LATE: "the agent shows each change one request late: ",
}
_NO_OLDER_MCP = Skip(CHECK, SkipReason.UNSUPPORTED_STEP, "the agent takes no MCP before 2026-07-28")


class _AgentContext(RequestContext):
    """An agent's scenario is not shrunk, so what else it holds says nothing about a fault."""

    def finding(
        self, kind: Kind, summary: str, signature: str, *circumstances: str, **more: Any
    ) -> Finding:
        finding = super().finding(kind, summary, signature, **more)
        return replace(finding, circumstances=frozenset(circumstances), former=None)


def judge(route: Route, require_deltas: bool, probe: Probe, seen: Sequence[Seen]) -> Result:
    if not seen:  # in any other probe, the collector has called this undecided
        return Result(probe, skips=(_NO_OLDER_MCP,))
    case, findings = _Case(route, probe, seen), dict[str, Finding]()
    for index, each in enumerate(seen):
        for found in case.findings(index, require_deltas):
            older = ["older MCP"] * (probe.method == OLDER_MCP)
            finding = replace(
                found,
                scenario=replace(found.scenario, stream=each.sent.parsed.stream),
                request=each.sent.request,
                circumstances=found.circumstances.union(older),
            )
            findings.setdefault(finding.fault, finding)
    changed, as_deltas = changes(case.transcript(len(seen)))
    return Result(probe, tuple(findings.values()), changes=changed, deltas=as_deltas)


def may_be_a_race(route: Route, probe: Probe, seen: Sequence[Seen]) -> bool:
    """Is a change missing that the agent had fetched, and perhaps not yet taken in?"""
    found = _Case(route, probe, seen).lapses
    return any(seen[lapse.request].calls and seen[lapse.request].fetched for lapse in found)


def _garbled(context: RequestContext, called: ToolCall, arrived: ToolCall) -> Iterator[Finding]:
    wanted, got = json.loads(called.arguments), json.loads(arrived.arguments)
    if arrived.name != called.name:
        summary = f"a call of {called.name} reaches the MCP server as {arrived.name}"
        yield context.finding(Kind.GARBLED, summary, "name")
    elif how := input_damage(wanted, got):
        summary = f"the input of a call of {called.name} reaches the MCP server {how}"
        details = contrast("arguments", wanted, got)
        yield context.finding(Kind.GARBLED, summary, f"input {how}", details=details)


class _Case:
    def __init__(self, route: Route, probe: Probe, seen: Sequence[Seen]) -> None:
        self._route, self._scenario, self._seen = route, probe.scenario, seen
        self._expectations = expectations_of(probe.scenario, probe.mode)
        self._offers = [Offer(each.calls, our_tools(each.sent.parsed)) for each in seen]
        self.lapses = lapses(self._offers, self._expectations)

    def transcript(self, requests: int) -> Transcript:
        """The conversation up to that many requests."""
        sent = tuple(each.sent for each in self._seen[:requests])
        played = PlayedTurn(ScriptedTurn("turn", tuple(self._expectations)), sent)
        return Transcript(self._scenario, ReplyPlan(), frozenset(), (played,))

    def findings(self, index: int, require_deltas: bool) -> Iterator[Finding]:
        seen = self._seen[index]
        context = _AgentContext(self._route, self.transcript(index), seen.sent.expected)
        yield from encoding(context, seen.sent)
        yield from _garbled(context, seen.called, seen.arrived)
        if not self._offers[index].tools:
            summary = "after a call, the model can call none of the MCP server's tools"
            yield context.finding(Kind.WRONG_TOOLS, summary, "none left")
            return
        yield from (self._lapse(context, each) for each in self.lapses if each.request == index)
        yield from self._definitions(context, index)
        if not self.lapses:  # a list that catches up late moves the prefix too
            # An agent may rewrite its own prompt, notes and tools as it sees fit.
            broken = prefix(context, seen.sent, require_deltas)
            yield from (f for f in broken if f.kind is Kind.RESENT or f.signature == "order")

    def _lapse(self, context: RequestContext, lapse: Lapse) -> Finding:
        seen, name = self._seen[lapse.request], lapse.name
        path = path_of(name, self._expectations[: seen.calls + 1])
        special = sorted(lapse.circumstances - {lapse.fate, path} - LATE)
        what = f"{_FATES[lapse.fate].format(name)}, which was {'; '.join([path, *special])}"
        wanted, sent = by_name(context.expected.tools), dict(self._offers[lapse.request].tools)
        details = contrast("tools", list(wanted), list(sent))
        if lapse.fate is Fate.STALE:
            field = "description" if path.endswith("description") else "input_schema"
            values = (getattr(tools[name], field) for tools in (wanted, sent))
            details = contrast(f"{name}.{field}", *values)
        fetched = "had fetched" if seen.fetched else "had not fetched"
        return context.finding(
            Kind.WRONG_TOOLS,
            _CAUSES.get(lapse.circumstances, "") + what,
            "after a call" if seen.calls else "from the start",
            *lapse.circumstances,
            tool=context.users_tool(name),
            details=(*details, ("MCP", f"{seen.revision}; the agent {fetched} the current list")),
        )

    def _definitions(self, context: RequestContext, index: int) -> Iterator[Finding]:
        """Of each definition that this request is the first to send, unless it is a lapse."""
        *earlier, offer = self._offers[: index + 1]
        expectations, sent = self._expectations[: offer.calls + 1], self._seen[index].sent
        wrong, listed = (
            wrong_tools([*earlier, offer], expectations),
            by_name(context.expected.tools),
        )
        for name, found in offer.tools:
            if name not in wrong and not any((name, found) in each.tools for each in earlier):
                path = [path_of(name, expectations)] * bool(offer.calls)
                for finding in altered(context, sent, listed[name], unmarked(found)):
                    yield replace(finding, circumstances=finding.circumstances.union(path))
