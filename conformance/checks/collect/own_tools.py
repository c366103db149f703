"""`accept.tools`: the user's own tools are listed, added and removed, a batch at a time.

A refused batch is reduced to the tool at fault, and that tool to what causes it. Every tool that
holds the same cause is then named in the one finding.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.checks.collect.deliver import counts_any, measure_one, prove_all, proven_together
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.collect.tool_faults import cause_in, holds_cause
from conformance.checks.collect.trace import forwarded
from conformance.checks.limits import exceeded
from conformance.checks.signatures import signature_of
from conformance.core.builtin import TURN
from conformance.core.catalog import PLAIN
from conformance.core.paths import ToolPath
from conformance.core.reducing import fewest, halves, smallest, suspects
from conformance.core.scenario import Profile, Scenario, name_list
from conformance.core.smaller import PLAINEST, smaller_tools
from conformance.core.tools import Tool, by_name
from conformance.recordings.observations import Refused, Suspect
from conformance.verdict.results import SkipReason

Tools = tuple[Tool, ...]
_BATCH = 25
_SHRINK_TRIES = 20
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
    search = _ToolSearch(run, spare[0], spare[1], tools)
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
    every: Tools
    blamed: set[Tool] = field(default_factory=set)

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
        """Reports each cause of a refusal, and gives the tools that hold none."""

        def fails(some: Sequence[Tool]) -> bool:
            return self.reason(path, tuple(some)) is not None

        while tools := tuple(tool for tool in tools if tool not in self.blamed):
            if self.reason(path, tools, twice=True) is None:
                break
            *rivals, culprit = needed = tuple(fewest(tools, fails, most=2))
            if not rivals:
                is_blamed = self._blame(path, culprit)
            elif len(rivals) == 1 and not fails((*rivals, self.plain)):
                is_blamed = self._blame_clash(path, rivals[0], culprit)
            elif is_blamed := self._blame_count(path, needed):
                return tuple(rivals)
            if not is_blamed:
                break  # a stray error misled the search, so the whole batch is put to the test
            self.blamed.add(culprit)
        if tools:
            self.send(path, tools)
        return tools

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
                self._prove_counted(about, path, batch)
            else:
                about.skip("token counts cannot show that these tools reach the prompt")

    def _prove_counted(self, about: ProbeRun, path: ToolPath, batch: Tools) -> None:
        """The first tool that is missing is confirmed, and the others are named with it."""
        last, missing = about.projections[-1], list[Tool]()

        def cleared(group: Sequence[Tool]) -> bool:
            if proven_together(about, last, group):
                return True
            if is_lost := not counts_any(about, last, group):
                missing.extend(group)
            return is_lost

        for tool in suspects(batch, cleared):
            if not counts_any(about, last, [tool]):
                missing.append(tool)
            elif shown := measure_one(about, last, tool):
                about.note(last, replace(shown, tool=tool.name))
        if missing:
            control = self.about(path, (self.plain,))
            prove_all(control, control.projections[-1], [self.plain])  # or no tool is to blame
        missing.sort(key=batch.index)
        while missing and (shown := measure_one(about, last, tool := missing.pop(0))):
            others = tuple(each.name for each in missing)
            about.keep(last, replace(shown, tool=tool.name, others=others))

    def _blame(self, path: ToolPath, tool: Tool) -> bool:
        reason, tries = self.reason(path, (tool,)), iter(range(_SHRINK_TRIES))

        def fails(smaller: Tool) -> bool:
            return next(tries, None) is not None and self.reason(path, (smaller,)) == reason

        small = smallest(tool, smaller_tools, fails)
        rule = cause_in(small)
        self.run.session.history.refused_keywords.add(rule)
        others = [
            t
            for t in self.every
            if t != tool and t not in self.blamed and holds_cause(t, tool, small)
        ]
        # They only look alike so far. The last stands for all, or else each gets its own turn.
        if others and self.reason(path, (others[-1],)) != reason:
            others = []
        shown = replace(small, name=tool.name) if small.name == PLAINEST.name else small
        details = (
            ("caused by", rule),
            ("smallest", json.dumps(shown.to_json(), ensure_ascii=False)[:600]),
            ("poisons", _POISONED[path]),
        )
        names = tuple(each.name for each in others)
        given = {"tool": tool.name, "others": names, "rule": rule, "details": details}
        is_proven = self._prove_refused(path, (shown,), (self.plain,), Suspect.OWN_TOOL, given)
        self.blamed.update(others if is_proven else ())
        return is_proven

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
