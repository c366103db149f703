"""Judges the requests that an agent sent in one scenario. Pure.

Wire rules, overreach, definitions and the tool prefix are judged by an adapter's criteria.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from conformance.clients.adapters.criteria.context import CHECK, RequestContext
from conformance.clients.adapters.criteria.encoding import encoding
from conformance.clients.adapters.criteria.prefix import prefix
from conformance.clients.adapters.criteria.toolset import altered
from conformance.clients.adapters.judge import changes
from conformance.clients.adapters.script import ReplyPlan, ScriptedTurn
from conformance.clients.agents.cases import NEWCOMER, OLDER_MCP
from conformance.clients.agents.conversation import Seen
from conformance.clients.agents.marks import unmarked
from conformance.clients.agents.mismatches import (
    FROZEN,
    LATE,
    Mismatch,
    expectations_in,
    mismatches,
    path_of,
    wrong_tools,
)
from conformance.clients.ids import Occasion, Signature
from conformance.clients.live_route import RouteRefused, SecondOpinion, with_answers
from conformance.clients.transcript import PlayedTurn, Sent, Transcript
from conformance.compare import Damage, Part, compare_definitions
from conformance.compare.conversation import call_differences
from conformance.compare.wording import contrast
from conformance.core.builtin import TURN
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario
from conformance.core.schemas.syntax import as_mapping
from conformance.core.tools import Tool, by_name
from conformance.dialects.dialect import Dialect
from conformance.dialects.reply import ToolCall
from conformance.routes.route import Route
from conformance.verdict.results import Finding, Kind, Probe, Result, Skip, SkipReason

Observed: TypeAlias = Seen | RouteRefused | SecondOpinion
_EFFECTS = {
    Occasion.MISSING: "the model cannot call {}",
    Occasion.KEPT: "the model can still call {}",
    Occasion.STALE: "the model gets an earlier definition of {}",
}
_CAUSES = {
    FROZEN: "the agent keeps its first list of tools for the whole turn: ",
    LATE: "the agent shows each change one request late: ",
}
_NO_OLDER_MCP = Skip(CHECK, SkipReason.UNSUPPORTED_STEP, "the agent takes no MCP before 2026-07-28")


class _AgentContext(RequestContext):
    """An agent's scenario is not shrunk, so what else it holds says nothing about a fault."""

    def _circumstances(self, with_features: bool) -> Iterator[str]:
        return iter(())


def judge(route: Route, require_deltas: bool, probe: Probe, observed: Sequence[Observed]) -> Result:
    seen = [each for each in observed if isinstance(each, Seen)]
    if not seen:  # in any other probe, the collector has called this undecided
        return Result(probe, skips=(_NO_OLDER_MCP,))
    case = _Case(route, probe.scenario, seen)
    found = [f for index in range(len(seen)) for f in case.findings(index, require_deltas)]
    older, findings = [Occasion.OLDER_MCP] * (probe.method == OLDER_MCP), dict[str, Finding]()
    for each in with_answers(found, observed, case.context_of):
        scenario = replace(each.scenario, stream=seen[0].sent.parsed.stream)
        finding = replace(each, scenario=scenario, circumstances=each.circumstances.union(older))
        findings.setdefault(finding.fault, finding)
    changed, as_deltas = changes(case.transcript(len(seen)))
    return Result(probe, tuple(findings.values()), changes=changed, deltas=as_deltas)


def tool_findings(dialect: Dialect, seen: Sequence[Seen]) -> Iterator[tuple[int, Finding]]:
    """Those that take our MCP server's knowledge and no route's, each with its request's index."""
    route = Route("", dialect, "", "", Mode.UNSUPPORTED, Path())
    case = _Case(route, Scenario((), (TURN,)), seen)
    return ((index, finding) for index in range(len(seen)) for finding in case.of_tools(index))


def may_be_a_race(seen: Sequence[Seen]) -> bool:
    """Is a change missing that the agent had fetched, and perhaps not yet taken in?"""
    requests = (seen[mismatch.request] for mismatch in mismatches(seen))
    return any(each.calls and each.fetched for each in requests)


def shows_newcomer(seen: Sequence[Seen]) -> bool:
    return any(NEWCOMER.name in dict(each.tools) for each in seen)


def lateness(hurried: Sequence[Seen]) -> str | None:
    """It depends on the speed of the machine, so it is told, and is no finding."""
    missed = [each for each in hurried if each.calls and not shows_newcomer([each])]
    if not (requests := sum(1 + len(each.searches) for each in missed)):
        return None
    count = f"{'at least ' * (not shows_newcomer(hurried))}{requests} request{'s' * (requests > 1)}"
    return (
        f"The agent is late by {count}: it has a new tool in time only because the gate waits "
        "for it. That many lacked the tool when the MCP server and the route answered at once."
    )


def _as_listed(sent: Tool, listed: Tool) -> Tool:
    """Without our mark, and without optional arguments that the agent adds for its own use."""
    schema, required = sent.input_schema, sent.input_schema.get("required")
    ours = as_mapping(listed.input_schema.get("properties"))
    if properties := as_mapping(schema.get("properties")):
        names = [*ours, *(required if isinstance(required, list) else ())]
        schema = {**schema, "properties": {k: v for k, v in properties.items() if k in names}}
    return unmarked(replace(sent, input_schema=schema))


def _garbled(context: RequestContext, called: ToolCall, arrived: ToolCall) -> Iterator[Finding]:
    for found in call_differences("call", called, arrived):
        if found.damage is not Damage.EXTRA:  # an agent may fill in defaults
            how, signature = f"with its input {found.damage}", f"input {found.damage}"
            if found.part is Part.CALL_NAME:
                how, signature = f"as {arrived.name}", Signature.CALL_NAME
            summary = f"a call of {called.name} reaches the MCP server {how}"
            yield context.finding(Kind.GARBLED, summary, signature, found=found)
            return


class _Case:
    def __init__(self, route: Route, scenario: Scenario, seen: Sequence[Seen]) -> None:
        self._route, self._scenario, self._seen = route, scenario, seen
        self._expectations, self._mismatches = expectations_in(seen), mismatches(seen)

    def transcript(self, requests: int) -> Transcript:
        """The conversation up to that many requests."""
        sent = tuple(each.sent for each in self._seen[:requests])
        played = PlayedTurn(ScriptedTurn("turn", tuple(self._expectations)), sent)
        return Transcript(self._scenario, ReplyPlan(), frozenset(), (played,))

    def context_of(self, sent: Sent) -> RequestContext:
        index = next(n for n, each in enumerate(self._seen) if sent in (each.sent, *each.searches))
        return _AgentContext(self._route, self.transcript(index), sent.expected)

    def findings(self, index: int, require_deltas: bool) -> Iterator[Finding]:
        seen = self._seen[index]
        context = self.context_of(seen.sent)
        # Only these have a request to send again: a route would answer any other with 200.
        for sent in (*seen.searches, seen.sent):
            yield from (replace(each, request=sent.request) for each in encoding(context, sent))
        yield from self.of_tools(index)
        if seen.tools and not self._mismatches:  # a list that catches up late moves the prefix too
            # An agent may rewrite its own prompt, notes and tools as it sees fit.
            broken = prefix(context, seen.sent, require_deltas)
            yield from (
                f for f in broken if f.kind is Kind.RESENT or f.signature is Signature.ORDER
            )

    def of_tools(self, index: int) -> Iterator[Finding]:
        seen = self._seen[index]
        context = self.context_of(seen.sent)
        yield from _garbled(context, seen.called, seen.arrived)
        if not seen.tools:
            summary = "after a call, the model can call none of the MCP server's tools"
            yield context.finding(Kind.WRONG_TOOLS, summary, Signature.NONE_LEFT)
            return
        yield from (self._mismatch(context, m) for m in self._mismatches if m.request == index)
        yield from self._definitions(context, index)

    def _mismatch(self, context: RequestContext, mismatch: Mismatch) -> Finding:
        seen, name = self._seen[mismatch.request], mismatch.name
        path = path_of(name, self._expectations[: seen.calls + 1])
        special = sorted(mismatch.circumstances - {mismatch.how, path} - LATE)
        what = f"{_EFFECTS[mismatch.how].format(name)}, which was {'; '.join([path, *special])}"
        wanted, sent = by_name(context.expected.tools), dict(seen.tools)
        details = contrast("tools", list(wanted), list(sent))
        if mismatch.how is Occasion.STALE:
            field = "description" if path is Occasion.NEW_DESCRIPTION else "input_schema"
            values = (getattr(tool, field) for tool in (wanted[name], unmarked(sent[name])))
            details = contrast(f"{name}.{field}", *values)
        fetched = "had fetched" if seen.fetched else "had not fetched"
        return context.finding(
            Kind.WRONG_TOOLS,
            _CAUSES.get(mismatch.circumstances, "") + what,
            Signature.AFTER_A_CALL if seen.calls else Signature.FROM_THE_START,
            *mismatch.circumstances,
            tool=context.users_tool(name),
            place=f"tools.{name}",
            details=(*details, ("MCP", f"{seen.revision}; the agent {fetched} the current list")),
        )

    def _definitions(self, context: RequestContext, index: int) -> Iterator[Finding]:
        """Of each definition that this request is the first to send, unless it is a mismatch."""
        *earlier, seen = self._seen[: index + 1]
        expectations, sent = self._expectations[: seen.calls + 1], seen.sent
        wrong, listed = wrong_tools([*earlier, seen]), by_name(context.expected.tools)
        for name, found in seen.tools:
            if name not in wrong and not any((name, found) in each.tools for each in earlier):
                path = [path_of(name, expectations)] * bool(seen.calls)
                differences = compare_definitions(listed[name], _as_listed(found, listed[name]))
                for finding in altered(context, sent, differences, found.name):
                    yield replace(finding, circumstances=finding.circumstances.union(path))
