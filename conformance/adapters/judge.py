"""Judges an adapter's requests by what they mean. Any valid encoding passes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from conformance.adapters.definitions import same_description, same_schema
from conformance.adapters.stage import Sent
from conformance.checks.results import Finding, Kind
from conformance.core.history import SYSTEM, mutate
from conformance.core.modes import Mode
from conformance.core.scenario import Compact, Prompt, Scenario, Switch, name_list
from conformance.core.tools import Tool, by_name
from conformance.dialects.reading import Addition, Reading, Rule, Said
from conformance.dialects.wire import dig
from conformance.routes.route import Route

CHECK = "adapter"
_BEYOND = {
    Mode.ADDITION_ONLY: "adds or defers a tool",
    Mode.IN_HISTORY: "removes or updates a tool in history",
}


@dataclass
class Judge:
    route: Route
    scenario: Scenario

    def findings(self, sent: Sent, last: Sent | None) -> list[Finding]:
        """From the first test that fails, because one fault would often fail the later ones."""
        tests: tuple[Callable[[Sent], Iterator[Finding]], ...] = (
            self._misdirected,
            self._overreach,
            self._invalid,
            self._wrong_tools,
            lambda sent: self._prefix_broken(sent, last),
        )
        return next(filter(None, (list(test(sent)) for test in tests)), [])

    def finding(self, kind: Kind, sent: Sent, summary: str, signature: str, **more: Any) -> Finding:
        scenario = replace(self.scenario, steps=self.scenario.steps[: sent.cue.step + 1])
        mode = self.route.tool_update
        return Finding(CHECK, kind, mode, scenario, summary, signature, sent.request, **more)

    @cached_property
    def _versions(self) -> set[Tool]:
        """Every definition that the scenario ever has. Any other name is the adapter's own."""
        tools, versions = self.scenario.tools, set(self.scenario.tools)
        for mutation in self.scenario.mutations:
            versions.update(tools := mutate(tools, mutation))
        return versions

    def _misdirected(self, sent: Sent) -> Iterator[Finding]:
        dialect = self.route.dialect
        if sent.request.path != (path := dialect.base_path + dialect.path):
            summary = f"the request goes to {sent.request.path}; {dialect.name} is at {path}"
            yield self.finding(Kind.INVALID, sent, summary, "path", rule=Rule.MALFORMED)

    def _overreach(self, sent: Sent) -> Iterator[Finding]:
        reading, mode, dialect = sent.reading, sent.cue.mode, self.route.dialect
        if reading.needs.rank > mode.rank:
            summary = f"the request {_BEYOND[reading.needs]}, which {mode} does not allow"
            # Without any deltas allowed, sending additions and removals is one fault.
            yield self.finding(Kind.OVERREACH, sent, summary, f"beyond {mode}")
        elif dialect.defers and _defined_inline(sent):
            summary = "a tool is defined inside history, and the route does not set inline_tools"
            yield self.finding(Kind.OVERREACH, sent, summary, "inline")
        elif mode not in dialect.redefines and not reading.breaches and _redefines(reading):
            summary = f"a delta redefines a tool, which {mode} does not allow in this dialect"
            yield self.finding(Kind.OVERREACH, sent, summary, "redefinition")
        if not self.route.prompt_update and _prompt_appended(reading, sent.cue.system):
            summary = "a new system prompt is appended, and the route declares no prompt_update"
            yield self.finding(Kind.OVERREACH, sent, summary, "prompt")

    def _invalid(self, sent: Sent) -> Iterator[Finding]:
        failure = self.route.dialect.reply(sent.response).failure if sent.reading.breaches else None
        first = {breach.rule: breach for breach in reversed(sent.reading.breaches)}
        for rule, breach in reversed(first.items()):
            yield self.finding(Kind.INVALID, sent, str(breach), rule, rule=rule, failure=failure)

    def _wrong_tools(self, sent: Sent) -> Iterator[Finding]:
        if sent.op != "turn":
            return  # a request for a summary need offer no tools
        given, offered = by_name(sent.cue.tools), sent.reading.offered
        gone = by_name(self._versions).keys() - given.keys()
        wrong = {
            "the model cannot call {}": [t for t in given.values() if t.name not in offered],
            "the model can call {}, which the adapter no longer has": [
                tool for tool in offered.values() if tool.name in gone
            ],
            "the definition sent for {} is not the current one": [
                tool
                for tool in given.values()
                if tool.name in offered and not self._current(tool, offered[tool.name])
            ],
        }
        # An adapter that misses a rename both lacks one tool and keeps another: the first will do.
        for wording in [wording for wording, tools in wrong.items() if tools][:1]:
            summary = wording.format(name_list(tuple(wrong[wording])))
            yield self.finding(Kind.WRONG_TOOLS, sent, summary, wording)

    def _current(self, given: Tool, sent: Tool) -> bool:
        return same_schema(given, sent) and same_description(given, sent, self._versions)

    def _prefix_broken(self, sent: Sent, last: Sent | None) -> Iterator[Finding]:
        if last is None or not last.accepted or {last.op, sent.op} != {"turn"}:
            return
        between = self.scenario.steps[last.cue.step : sent.cue.step]
        excused = any(isinstance(step, Compact | Prompt | Switch) for step in between)
        before, now = last.reading.visible, sent.reading.visible
        if excused or last.cue.tools != sent.cue.tools or before == now:
            return
        if by_name(before).keys() != by_name(now).keys():
            what, how = "members", f"goes from {name_list(before)} to {name_list(now)}"
        elif set(before) == set(now):
            what, how = "order", f"is reordered from {name_list(before)} to {name_list(now)}"
        else:
            rewritten = tuple(tool for tool in now if tool not in before)
            what, how = "spelling", f"spells {name_list(rewritten)} differently"
        summary = f"the tools did not change, but the tool prefix {how}"
        yield self.finding(Kind.PREFIX_BROKEN, sent, summary, what)


def _defined_inline(sent: Sent) -> bool:
    body = sent.request.body if sent.reading.changes else None
    paths = (change.path.split(".") for change in sent.reading.changes)
    blocks = (dig(body, *(int(key) if key.isdigit() else key for key in path)) for path in paths)
    return any(dig(block, "tool", "definition") for block in blocks)


def _redefines(reading: Reading) -> bool:
    held = by_name(reading.visible)
    added = (change.tool for change in reading.changes if isinstance(change, Addition))
    return any(held.setdefault(tool.name, tool) != tool for tool in added)


def _prompt_appended(reading: Reading, prompt: str) -> bool:
    """Reminders of an adapter's own may stand anywhere; only the scenario's new prompt counts."""
    said = [event for event in reading.events if isinstance(event, Said)]
    spoken = next((n for n, event in enumerate(said) if event.role != "system"), len(said))
    return prompt != SYSTEM and any(e.role == "system" and prompt in e.text for e in said[spoken:])
