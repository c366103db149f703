"""One probe with its cassette: finds the stored exchange that belongs to each step."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from conformance.core.causes import Cause, Undecidable
from conformance.core.scenario import (
    Compact,
    Turn,
)
from conformance.core.tools import Json, by_name
from conformance.recordings.format1.files import Stored, read_cassette
from conformance.recordings.format1.steps import Step, sending_steps
from conformance.routes.route import Route
from conformance.verdict.results import Finding, Kind, Probe, Skip, SkipReason

WORD = " note"  # repeated to lengthen a text


class Found(Exception):
    """Ends a probe. Its arguments are the findings."""


class Refused(Exception):
    """Ends a probe. Its argument is the exchange that was refused."""


@dataclass
class Case:
    route: Route
    probe: Probe
    path: Path
    stored: list[Stored] = field(default_factory=list)
    asked: list[Stored] = field(default_factory=list)  # up to the refusal, if there is one
    skips: list[Skip] = field(default_factory=list)
    incomplete: bool = False  # a comparison is absent, and no limit explains it

    @cached_property
    def steps(self) -> list[Step]:
        return list(sending_steps(self.probe, self.route))

    @cached_property
    def names(self) -> set[str]:
        return {tool.name for step in self.steps for tool in step.held + step.offered}

    def open(self, document: Json) -> bool:
        """Reads the cassette. False if the route's limits rule the whole probe out."""
        if not document["probes"].get(self.probe.id):
            return all(self.fits(step) for step in self.steps)
        if not all(self._within([t.name for t in step.offered], 0) for step in self.steps):
            return False
        self.stored = read_cassette(self.path, document, self.route.dialect)
        roles = [each.role for each in self.stored]
        self.asked = self.stored[: roles.index("repeat")] if "repeat" in roles else self.stored
        previous = 0
        for each in self.asked:
            previous = each.step = self._step_of(each, previous)
        return all(self.fits(step) for step in self.steps if self.subject(step))

    def _step_of(self, stored: Stored, previous: int) -> int:
        steps = list(enumerate(self.probe.scenario.steps))
        turns = [i for i, s in steps for _ in range(getattr(s, "turns", isinstance(s, Turn)))]
        numbers = [int(n) for word in stored.words for n in re.findall(r"^Turn (\d+)\.", word)]
        named = [turns[n - 1] for n in numbers if 0 < n <= len(turns)]
        named += map(int, re.findall(r'"call_(\d{4})"', stored.request.text))
        if "Summarise the conversation so far." in stored.words:
            start = max([previous, *named])
            compactions = [i for i, step in steps if isinstance(step, Compact) and i >= start]
            if not named:  # it summarises a summary
                pairs = pairwise(step.index for step in self.steps)
                again = {b for a, b in pairs if isinstance(steps[a][1], Compact)}
                compactions = [i for i in compactions if i in again] or compactions
            named = compactions[:1]
        return max(named, default=self.steps[0 if len(stored.words) == 1 else -1].index)

    def fits(self, step: Step, names: Sequence[str] = (), length: int = 0) -> bool:
        """Is the step's request within limits, with these tools and characters more?"""
        if subject := self.subject(step):
            return self._within([*subject.tools, *names], len(subject.request.text) + length)
        return self._within([*by_name(step.held), *names], step.length + length)

    def _within(self, names: Sequence[str], length: int) -> bool:
        measures = {
            "name_length": (max(map(len, names), default=0), self.route.name_length),
            "tools": (len(names), self.route.limits.tools),
            "context_tokens": (length // 3, self.route.limits.context_tokens),
        }
        for name, (needed, limit) in measures.items():
            if limit and needed > limit:
                self.skip(SkipReason.OVER_LIMIT, f"a request goes past limits.{name}")
                return False
        return True

    def allows(self, stored: Stored) -> bool:
        return self._within(list(stored.tools), len(stored.request.text))

    def absent(self, step: Step, names: Sequence[str], length: int) -> None:
        """A comparison is not there: a limit or a refusal came first, or it has been lost."""
        if self.fits(step, names, length):
            self.incomplete = True
            if subject := self.subject(step):
                self.accepted(subject)

    def skip(self, reason: SkipReason, detail: str) -> None:
        self.skips.append(Skip(self.probe.check, reason, detail))

    def find(self, step: Step, test: Callable[[Stored], Any], attempt: int = 0) -> Stored | None:
        here = (each for each in self.asked if (each.step, each.attempt) == (step.index, attempt))
        return next(filter(test, here), None)

    def subject(self, step: Step, attempt: int = 0) -> Stored | None:
        """The step's own request, with nothing padded or cloned."""

        def is_plain(each: Stored) -> bool:
            lengthened = any(word.endswith(WORD) for word in each.words[:1])
            return each.role == "subject" and each.tools.keys() <= self.names and not lengthened

        return self.find(step, is_plain, attempt)

    def subjects(self) -> Iterator[Stored]:
        """Each step's request. A compaction may repeat the one before, which is stored once."""
        for step in self.steps:
            again = isinstance(self.probe.scenario.steps[step.index], Compact)
            here = [e for e in self.asked if (e.step, e.role) == (step.index, "subject")]
            yield from here or ([] if again and self._follows_compaction(step) else self.lost())

    def _follows_compaction(self, step: Step) -> bool:
        before = [each.index for each in self.steps if each.index < step.index]
        return isinstance(self.probe.scenario.steps[before[-1]], Compact)

    def lost(self) -> NoReturn:
        problem = "does not hold this request" if self.path.is_file() else "is missing"
        raise Undecidable(Cause.NO_RECORDING, f"{self.path} {problem}")

    def accepted(self, stored: Stored | None) -> Stored:
        if stored is None:
            self.lost()
        if stored.reply.failure:
            raise Refused(stored)
        return stored

    def rise(self, plain: Stored | None, padded: Stored | None) -> int:
        before = self.accepted(plain).usage
        return self.accepted(padded).usage.total - before.total

    def finding(self, kind: Kind, stored: Stored, summary: str, **more: Any) -> Finding:
        scenario = self.probe.scenario
        return Finding(
            kind=kind,
            mode=self.probe.mode,
            scenario=replace(scenario, steps=scenario.steps[: stored.step + 1]),
            summary=summary,
            request=stored.request,
            failure=stored.reply.failure,
            request_id=stored.reply.request_id,
            alterations=stored.alterations,
            **{"check": self.probe.check, "signature": "", **more},
        )
