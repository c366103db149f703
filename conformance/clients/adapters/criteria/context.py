"""One request in its conversation, and the making of a finding about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any

from conformance.clients.adapters.script import Expected, ScriptedTurn
from conformance.clients.ids import Occasion, Signature
from conformance.clients.transcript import PlayedTurn, Sent, Transcript
from conformance.compare import Difference
from conformance.compare.wording import contrast
from conformance.core.scenario import REQUESTS, Turn
from conformance.core.schemas import Feature, features_used
from conformance.core.tools import Tool, by_name
from conformance.routes.route import Route
from conformance.verdict.results import Finding, Kind

CHECK = "adapter"
# Only these count as circumstances: one more would change the ids of known faults.
_STEPS = {"call", "compact", "resume", "prompt", "mode"}
_FEATURES = {Feature.NESTED, Feature.ITEMS, Feature.ENUM, Feature.UNION, Feature.REF}
_MANY_TOOLS, _MANY_TURNS = 16, 10
_USUAL_NAME = re.compile("[a-z_]{1,32}")


@dataclass(frozen=True)
class RequestContext:
    """`past` holds the conversation before this point. Its last turn is the one under way."""

    route: Route
    past: Transcript
    expected: Expected

    @property
    def scripted(self) -> ScriptedTurn:
        return self.past.turns[-1].scripted

    @cached_property
    def earlier(self) -> list[Sent]:
        return self.past.turn_requests

    @cached_property
    def remembered(self) -> list[PlayedTurn]:
        """The turns that history must hold. A compaction or a failure lets an adapter drop some."""
        *before, current = self.past.turns
        turns: list[PlayedTurn] = []
        for played in before:
            if played.completed and played.scripted.op != "resume":
                turns = [*turns, played] if played.scripted.op == "turn" else []
        return [*turns, current]

    @cached_property
    def last_answered(self) -> Sent | None:
        """The last request whose reply history must hold."""
        answered = [sent for played in self.remembered for sent in played.sent if sent.reply]
        return answered[-1] if answered else None

    @cached_property
    def tool_sets(self) -> list[tuple[Tool, ...]]:
        """Each tool set that the adapter has been given so far, in order."""
        given = [*(sent.expected.tools for sent in self.earlier), self.expected.tools]
        return [tools for tools, _ in groupby(given)]

    def finding(
        self,
        kind: Kind,
        summary: str,
        signature: str,
        *circumstances: str,
        found: Difference | None = None,
        **more: Any,
    ) -> Finding:
        failures = {sent.staged: sent.expected.step for sent in self.past.sent if sent.staged}
        if failures:
            staged = (f"{injected} at step {step + 1}" for injected, step in failures.items())
            summary += f" (the gate had staged {' and '.join(staged)})"
        if found:
            details = contrast(found.place, found.meant, found.arrived)
            more |= {"place": found.place, "details": details, "tool": self.users_tool(found.tool)}
        # A finding about a definition names the feature at fault; others would blur its id.
        of_definition = kind is Kind.ALTERED or signature == Signature.STALE_SCHEMA
        special = frozenset({*circumstances, *self._circumstances(not of_definition)})
        steps = self.past.scenario.steps[: self.expected.step + 1]
        if not isinstance(steps[-1], REQUESTS):  # such as `resume`; a scenario ends in a request
            steps += (Turn(),)
        scenario, mode = replace(self.past.scenario, steps=steps), self.route.tool_update
        return Finding(
            CHECK, kind, mode, scenario, summary, signature, circumstances=special, **more
        )

    def users_tool(self, name: object) -> str | None:
        """`name`, if it is that of one of the route's own `tools`."""
        own = {tool.name for tools in self.route.tools.values() for tool in tools}
        return name if isinstance(name, str) and name in own else None

    def _circumstances(self, with_features: bool) -> Iterator[str]:
        """What has been special about the conversation so far."""
        past, sets = self.past, self.tool_sets
        ever = {tool for tools in sets for tool in tools}
        changes = [(by_name(before), by_name(after)) for before, after in pairwise(sets)]
        replies = [sent.reply for sent in self.earlier if sent.reply]
        facts = {
            Occasion.STREAMED: past.scenario.stream,
            Occasion.MANY_TURNS: len(past.turns) > _MANY_TURNS,
            Occasion.LONG_TEXTS: past.reply_plan.long_texts,
            Occasion.THINKING: any(reply.thinking is not None for reply in replies),
            Occasion.EMPTY_THINKING: any(reply.thinking == "" for reply in replies),
            Occasion.REDACTED_THINKING: past.reply_plan.redacted
            and any(reply.signature for reply in replies),
            Occasion.TWO_CALLS: any(len(reply.calls) > 1 for reply in replies),
            Occasion.NO_TOOLS: not self.expected.tools,
            Occasion.MANY_TOOLS: max(map(len, sets)) > _MANY_TOOLS,
            Occasion.UNUSUAL_NAME: not all(_USUAL_NAME.fullmatch(tool.name) for tool in ever),
            Occasion.CHANGE: bool(changes),
            Occasion.SECOND_CHANGE: len(changes) > 1,
            Occasion.REMOVAL: any(before.keys() - after.keys() for before, after in changes),
            Occasion.REDEFINITION: len(ever) > len(by_name(ever)),
            Occasion.SEVERAL_CHANGES: any(
                sum(before.get(name) != after.get(name) for name in {*before, *after}) > 1
                for before, after in changes
            ),
        }
        yield from (name for name, holds in facts.items() if holds)
        yield from (sent.staged for sent in past.sent if sent.staged)
        yield from {step.word for step in past.scenario.steps[: self.expected.step + 1]} & _STEPS
        if with_features:
            used = {feature for tool in ever for feature in features_used(tool.input_schema)}
            used |= {Feature.ENUM} if Feature.CONST in used else set()
            yield from (f"a schema with {feature}" for feature in used & _FEATURES)
