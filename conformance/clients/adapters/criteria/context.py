"""One request in its conversation, and the making of a finding about it."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any

from conformance.clients.adapters.script import Expected, ScriptedTurn
from conformance.clients.transcript import PlayedTurn, Sent, Transcript
from conformance.core.scenario import REQUESTS, Turn
from conformance.core.schemas import Feature, features_used
from conformance.core.tools import Tool, by_name
from conformance.routes.route import Route
from conformance.verdict.results import Finding, Kind

CHECK = "adapter"
_SHOWN = 200  # characters of a value in a finding's details
_STEPS = ("call", "compact", "resume", "prompt", "mode")
_MANY_TOOLS, _MANY_TURNS = 16, 10
_USUAL_NAME = re.compile("[a-z_]{1,32}")

# The signature that release 0.1 gave every fault in a definition.
FORMER_WORDING = "the definition sent for {} is not the current one"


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
        former: str | None = None,
        **more: Any,
    ) -> Finding:
        """`former` is the signature that release 0.1 gave this fault, if it could find it."""
        scenario, reply_plan = self.past.scenario, self.past.reply_plan
        failures = {sent.staged: sent.expected.step for sent in self.past.sent if sent.staged}
        if failures:
            staged = (f"{injected} at step {step + 1}" for injected, step in failures.items())
            summary += f" (the gate had staged {' and '.join(staged)})"
        special = {*map(str, failures), *self._replies(), *["long texts"] * reply_plan.long_texts}
        as_before = (
            reply_plan.thinking is None and not reply_plan.two_calls and special <= {"a refusal"}
        )
        # A finding about a definition names the feature at fault; others would blur its id.
        features = () if kind is Kind.ALTERED or signature == "stale schema" else self._features()
        steps = scenario.steps[: self.expected.step + 1]
        if not isinstance(steps[-1], REQUESTS):  # such as `resume`; a scenario ends in a request
            steps += (Turn(),)
        finding = Finding(
            CHECK,
            kind,
            self.route.tool_update,
            replace(scenario, steps=steps),
            summary,
            signature,
            circumstances=frozenset(
                {*circumstances, *special, *features, *self._steps(), *self._tools()}
            ),
            **more,
        )
        # No waiver of that release may cover a fault that it could not find.
        is_new = former is None or not as_before
        if is_new:
            return replace(finding, former=f"new {finding.fault}", former_kind=None)
        return replace(finding, former=former)

    def users_tool(self, name: object) -> str | None:
        """`name`, if it is that of one of the route's own `tools`."""
        own = {tool.name for tools in self.route.tools.values() for tool in tools}
        return name if isinstance(name, str) and name in own else None

    # The circumstances of a finding: what has been special about the conversation so far.

    def _steps(self) -> Iterator[str]:
        scenario = self.past.scenario
        words = {step.word for step in scenario.steps[: self.expected.step + 1]}
        yield from words.intersection(_STEPS)
        yield from ["streamed"] * scenario.stream
        yield from ["many turns"] * (len(self.past.turns) > _MANY_TURNS)

    def _replies(self) -> Iterator[str]:
        for reply in filter(None, (sent.reply for sent in self.earlier)):
            yield from ["thinking"] * (reply.thinking is not None)
            yield from ["thinking with no text"] * (reply.thinking == "")
            yield from ["redacted thinking"] * bool(
                reply.signature and self.past.reply_plan.redacted
            )
            yield from ["two calls"] * (len(reply.calls) > 1)

    def _tools(self) -> Iterator[str]:
        sets = self.tool_sets
        ever = {tool for tools in sets for tool in tools}
        steps = [(by_name(before), by_name(after)) for before, after in pairwise(sets)]
        facts = {
            "no tools": not self.expected.tools,
            "many tools": max(map(len, sets)) > _MANY_TOOLS,
            "an unusual name": not all(_USUAL_NAME.fullmatch(tool.name) for tool in ever),
            "a tool change": bool(steps),
            "a second tool change": len(steps) > 1,
            "a removal": any(before.keys() - after.keys() for before, after in steps),
            "a redefinition": len(ever) > len(by_name(ever)),
            "several changes at once": any(
                sum(before.get(name) != after.get(name) for name in {*before, *after}) > 1
                for before, after in steps
            ),
        }
        return (name for name, holds in facts.items() if holds)

    def _features(self) -> Iterable[str]:
        ever = {tool for tools in self.tool_sets for tool in tools}
        used = {feature for tool in ever for feature in features_used(tool.input_schema)}
        return (f"a schema with {feature}" for feature in used - {Feature.PROPERTY})


def contrast(path: str, wanted: object, sent: object) -> tuple[tuple[str, str], ...]:
    """A finding's details: where, what should be there, and what is."""
    return ("path", path), ("wanted", _shown(wanted)), ("sent", _shown(sent))


def _shown(value: object) -> str:
    text = "nothing" if value is None else json.dumps(value, ensure_ascii=False)
    if len(text) <= _SHOWN:
        return text
    return f"{text[: _SHOWN // 2]} … {text[-_SHOWN // 2 :]} ({len(text):,} characters)"
