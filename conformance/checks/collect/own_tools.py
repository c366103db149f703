"""`accept.tools`: the user's own tools are listed, added and removed, a batch at a time.

A refused batch is bisected to the tool at fault, which is then cut down to what causes it.
"""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.checks.collect.deliver import prove_all
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.collect.trace import forwarded
from conformance.checks.collect.variants import halves
from conformance.checks.limits import exceeded
from conformance.checks.signatures import signature_of
from conformance.core.builtin import TURN
from conformance.core.catalog import PLAIN
from conformance.core.paths import ToolPath
from conformance.core.scenario import Profile, Scenario, name_list
from conformance.core.schemas import keywords
from conformance.core.schemas.syntax import as_mapping, walk
from conformance.core.shrinking import smaller_tools
from conformance.core.smaller import PLAINEST
from conformance.core.tools import Tool, by_name
from conformance.recordings.observations import Refused, Suspect
from conformance.verdict.results import SkipReason

Tools = tuple[Tool, ...]
_BATCH = 25
_SHRINK_TRIES = 20
_USUAL = {"type", "properties", "items", "$defs"}
# Keywords that every schema has can still be at fault, by their value or their absence.
_AT_FAULT_IF: Mapping[str, Callable[[Mapping[str, object]], bool]] = {
    "type": lambda schema: isinstance(schema.get("type"), list),
    "property name": lambda schema: any(
        re.search(r"[^\w.-]|.{65}", name) for name in as_mapping(schema.get("properties"))
    ),
    "items": lambda schema: schema.get("type") == "array",
}
# From a plain tool that is always there, and the tools to try.
_SCENARIOS: Mapping[ToolPath, Callable[[Tools, Tools], Scenario]] = {
    ToolPath.LISTED: lambda _, tools: Scenario(tools, (TURN,)),
    ToolPath.ADDED: lambda base, tools: Scenario(base, (TURN, Profile(base + tools), TURN)),
    ToolPath.REMOVED: lambda base, tools: Scenario(base + tools, (TURN, Profile(base), TURN)),
}
# Whether the refusal spoils the rest of a conversation.
_POISONED = {
    ToolPath.LISTED: "yes: every request is refused for as long as the tool is listed",
    ToolPath.ADDED: "yes, if the harness keeps the addition in history; a full list is accepted",
    ToolPath.REMOVED: "yes, if the harness keeps the removal in history; a full list is accepted",
}


def own_tools(run: ProbeRun) -> None:
    route, tools = run.route, run.scenario.tools
    spare = [replace(t, name=f"{t.name}_0") if t.name in by_name(tools) else t for t in PLAIN[:2]]
    search = _ToolSearch(run, spare[0], spare[1])
    large = tuple(tool for tool in tools if not search.fits((tool,)))
    for tool in large:
        problem = exceeded(route, search.about(ToolPath.ADDED, (tool,)).scripted[-1])
        run.skip(f"{tool.name}: {problem}", SkipReason.OVER_LIMIT)
    batches = search.batches(tuple(tool for tool in tools if tool not in large))
    for path in _SCENARIOS:
        with suppress(Ended):  # a path that fails for a plain tool says nothing about these
            search.send(path, (search.plain,))
            batches = [search.sift(path, batch) for batch in batches]
            if path is ToolPath.ADDED:
                for batch in filter(None, batches):
                    search.prove_delivered(path, batch)
    every = tuple(tool for batch in batches for tool in batch)
    if problem := exceeded(route, search.about(ToolPath.LISTED, every).scripted[-1]):
        run.skip(f"all of {name_list(every)} at once: {problem}", SkipReason.OVER_LIMIT)
    else:
        batches = [every]
    # As an agent sends them: all at once, and streamed.
    streamed = replace(search, run=run.with_stream(True))
    for batch in batches:
        if accepted := streamed.sift(ToolPath.LISTED, batch):
            has_proof = run.route.trace_port or True in run.known.pad_costs
            (streamed if has_proof else search).prove_delivered(ToolPath.LISTED, accepted)


@dataclass
class _ToolSearch:
    """Finds the tools that are refused. `base` is always listed, and `plain` is the control."""

    run: ProbeRun
    base: Tool
    plain: Tool
    smallest: dict[str, Tool] = field(default_factory=dict)  # by the reason of its refusal

    def about(self, path: ToolPath, tools: Tools) -> ProbeRun:
        return self.run.about(_SCENARIOS[path]((self.base,), tools))

    def fits(self, tools: Tools) -> bool:
        return not exceeded(self.run.route, self.about(ToolPath.ADDED, tools).scripted[-1])

    def batches(self, tools: Tools) -> list[Tools]:
        if len(tools) > _BATCH:
            starts = range(0, len(tools), _BATCH)
            return [batch for at in starts for batch in self.batches(tools[at : at + _BATCH])]
        if len(tools) < 2 or self.fits(tools):
            return [tools]
        return [batch for half in halves(tools) for batch in self.batches(tuple(half))]

    def send(self, path: ToolPath, tools: Tools) -> None:
        about = self.about(path, tools)
        about.keep_taken(about.projections[-1])

    def reason(self, path: ToolPath, tools: Tools, twice: bool = False) -> str | None:
        """A quick look, with no control: why the request fails, if it does."""
        request = self.run.request(self.about(path, tools).scripted[-1])
        exchange = self.run.try_out(request) if twice else self.run.session.client.send(request)
        return signature_of(exchange) if exchange.reply.failure else None

    def sift(self, path: ToolPath, tools: Tools) -> Tools:
        """Reports each tool at fault, and gives the others."""
        while tools and self.reason(path, tools, twice=True) is not None:
            accepted = self._most_accepted(path, tools)
            culprit, earlier = tools[accepted], tools[:accepted]
            if (reason := self.reason(path, (culprit,))) is not None:
                blamed = self._blame(path, culprit, reason)
            elif rival := self._rival(path, earlier, culprit):
                blamed = self._blame_clash(path, rival, culprit)
            elif self._blame_count(path, (*earlier, culprit)):
                return earlier
            else:
                blamed = False
            if not blamed:
                break  # a stray error misled the search, so the whole batch is put to the test
            tools = tuple(tool for tool in tools if tool != culprit)
        if tools:
            self.send(path, tools)
        return tools

    def _most_accepted(self, path: ToolPath, tools: Tools, beside: Tools = ()) -> int:
        """How many of `tools`, from the first, are accepted. All together are refused."""
        accepted, refused = 0, len(tools)
        while refused - accepted > 1:
            # After one bad tool, the very next one is worth a try: a server's tools are alike.
            is_first_try = (accepted, refused) == (0, len(tools))
            middle = 1 if self.smallest and is_first_try else (accepted + refused) // 2
            if self.reason(path, (*tools[:middle], *beside)) is None:
                accepted = middle
            else:
                refused = middle
        return accepted

    def _rival(self, path: ToolPath, earlier: Tools, tool: Tool) -> Tool | None:
        """The one tool beside which `tool` is refused, unless any further tool would be."""
        if not earlier or self.reason(path, (*earlier, self.plain)) is not None:
            return None
        rival = earlier[self._most_accepted(path, earlier, (tool,))]
        return None if self.reason(path, (rival, tool)) is None else rival

    def _blame_clash(self, path: ToolPath, rival: Tool, tool: Tool) -> bool:
        details = (("caused by", f"a clash with {rival.name}"), ("poisons", _POISONED[path]))
        given = {"tool": tool.name, "rule": "clash", "details": details}
        return self._prove_refused(
            path, (rival, tool), (rival, self.plain), Suspect.OWN_TOOL, given
        )

    def prove_delivered(self, path: ToolPath, batch: Tools) -> None:
        about = self.about(path, batch)
        with suppress(Ended):
            if self.run.route.trace_port:
                forwarded(about, about.projections[-1])
            elif about.scenario.stream in self.run.known.pad_costs:  # counts are of use
                prove_all(about, about.projections[-1], batch)
            else:
                about.skip("token counts cannot show that these tools reach the prompt")

    def _blame(self, path: ToolPath, tool: Tool, reason: str) -> bool:
        small = self.smallest[reason] = self._shrunk(path, tool, reason)
        rule = _at_fault(small)
        shown = replace(small, name=tool.name) if small.name == PLAINEST.name else small
        details = (
            ("caused by", rule),
            ("smallest", json.dumps(shown.to_json(), ensure_ascii=False)[:600]),
            ("poisons", _POISONED[path]),
        )
        given = {"tool": tool.name, "rule": rule, "details": details}
        return self._prove_refused(path, (shown,), (self.plain,), Suspect.OWN_TOOL, given)

    def _blame_count(self, path: ToolPath, tools: Tools) -> bool:
        advice = f"offer at most {len(tools) - 1}, or smaller ones"
        details = (
            ("the last", tools[-1].name),
            ("what to do", advice),
            ("poisons", _POISONED[path]),
        )
        given = {"count": len(tools), "rule": "count", "details": details}
        return self._prove_refused(path, tools, tools[:-1], Suspect.TOOL_COUNT, given)

    def _prove_refused(
        self,
        path: ToolPath,
        tools: Tools,
        others: Tools,
        suspect: Suspect,
        given: Mapping[str, Any],
    ) -> bool:
        about, control = self.about(path, tools), self.about(path, others).scripted[-1]
        last = about.scripted[-1]
        outcome = about.answer(last, controls=[(suspect, control)])
        if not isinstance(outcome, Refused):
            return False
        with suppress(Ended):  # the other tools are still to be tried
            facts = given if outcome.suspect is suspect else {}
            about.refused(last, replace(outcome, path=path, **facts))
        return True

    def _shrunk(self, path: ToolPath, tool: Tool, reason: str) -> Tool:
        if known := self.smallest.get(reason):  # it may do for this tool too
            unusual = keywords(known.input_schema) - _USUAL
            if unusual and unusual <= keywords(tool.input_schema):
                return known
        tried: set[Tool] = set()
        while len(tried) < _SHRINK_TRIES:
            untried = (each for each in smaller_tools(tool) if each not in tried)
            if (smaller := next(untried, None)) is None:
                break
            tried.add(smaller)
            if self.reason(path, (smaller,)) == reason:
                tool = smaller
        return tool


def _at_fault(small: Tool) -> str:
    """What is left of a tool, once all that does not matter is cut away."""
    if small.is_strict:
        return "strict"
    if small.schema_text == PLAINEST.schema_text:
        return "description" if small.name == PLAINEST.name else "name"
    if small.input_schema.get("type") != "object":
        return "type"
    parts = [part for _, part in walk(small.input_schema)]
    found = (keyword for keyword, holds in _AT_FAULT_IF.items() if any(map(holds, parts)))
    unusual = sorted(keywords(small.input_schema) - _USUAL)
    return ", ".join(unusual) or next(found, "properties")
