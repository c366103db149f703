"""Which entry of `known_failures` tolerates which problem.

An entry with a fault's exact id covers that fault. Any other entry is *loose*: it covers one fault
that the route was already known to have when it was last recorded, and so never a new one.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import comb
from typing import TypeAlias

from conformance.core.modes import Mode, canonical
from conformance.core.schemas.features import widened
from conformance.routes.route import KnownFailure
from conformance.verdict.faults import Case
from conformance.verdict.first_release import first_release_ids, first_release_kinds
from conformance.verdict.results import Finding, Frequency, Undecided

Problem: TypeAlias = Finding | Undecided
# The faults that loose entries were written for, each with its rate if it is intermittent.
Tolerated: TypeAlias = Mapping[str, Frequency | None]
_BY_CHANCE = 0.002  # how rarely a rate that has not changed may look as if it had grown


def entry_for(problem: Problem) -> Mapping[str, str]:
    """The `known_failures` keys that match this problem and no other."""
    if isinstance(problem, Undecided):
        return {"check": problem.check, "cause": str(problem.cause)}
    about = (
        {"tool": problem.tool}
        if problem.tool and not problem.other_tools
        else {"rule": problem.rule}
    )
    keys = {"check": problem.check, "kind": problem.kind, **about, "fault": problem.fault}
    rate = {"rate": problem.frequency} if problem.intermittent else {}
    return {key: str(value) for key, value in (keys | rate).items() if value}


@dataclass(frozen=True)
class Waivers:
    entries: Sequence[KnownFailure]
    faults: Mapping[str, Sequence[Case]]
    tolerated: (
        Tolerated | None
    )  # None: no earlier recording says what loose entries were written for

    def covering(self, problems: Sequence[Problem]) -> dict[Problem, KnownFailure]:
        """An entry covers one problem, so that it cannot hide a second.

        One that was written for the first release covers what that release saw as one fault.
        """
        covered: dict[Problem, KnownFailure] = {}
        parts = {p: p.for_each_tool for p in problems if isinstance(p, Finding) and p.other_tools}
        problems = [*problems, *(part for some in parts.values() for part in some)]
        for entry in sorted(self.entries, key=lambda e: ("fault" not in e.match, -len(e.match))):
            met = [p for p in problems if p not in covered and self._covers(entry, p)]
            exact = [p for p in met if _is_named(entry, p)]
            same = [p for p in met if _first_ids(p) & _first_ids(met[0])]
            covered |= dict.fromkeys(exact or same or met[:1], entry)
        # A finding about several tools is also covered if each of them has an entry.
        whole = {p: covered[some[0]] for p, some in parts.items() if set(some) <= covered.keys()}
        return whole | covered

    def to_remember(self, covered: Mapping[Problem, KnownFailure]) -> Tolerated | None:
        """What the next recording must store, so that the loose entries stay as narrow as now."""
        if not any("kind" in entry.match for entry in self.entries):
            return None
        now = {p.fault: _rate(p) for p in covered if isinstance(p, Finding)}
        return {**now, **(self.tolerated or {})}

    def _covers(self, entry: KnownFailure, problem: Problem) -> bool:
        facts = self._facts(problem)
        if not all(value in facts.get(k, ()) for k, value in entry.match.items() if k != "rate"):
            return False
        if isinstance(problem, Undecided):
            return True
        is_known = self.tolerated is None or problem.fault in self.tolerated
        then = (self.tolerated or {}).get(problem.fault)
        then = Frequency.parse(entry.match["rate"]) if "rate" in entry.match else then
        has_grown = then and problem.frequency and clearly_higher(problem.frequency, then)
        return (is_known or _is_named(entry, problem)) and not has_grown

    def _facts(self, problem: Problem) -> Mapping[str, Collection[str]]:
        """The values that each key of an entry may have."""
        if isinstance(problem, Undecided):
            return {"check": [problem.check], "cause": [problem.cause], "mode": list(Mode)}
        return {
            # `trace` stands in for `deliver` on a traced route.
            "check": [problem.check, *["deliver"] * (problem.check == "trace")],
            "kind": [problem.kind, *first_release_kinds(problem)],
            "mode": [problem.mode, *(each.mode for _, each in self.faults.get(problem.fault, ()))],
            "rule": _spellings([problem.rule, problem.rule and widened(problem.rule)]),
            "tool": _spellings([] if problem.other_tools else [problem.tool]),
            "fault": [problem.fault, *first_release_ids(problem), *_ids_without_tool(problem)],
        }


def clearly_higher(now: Frequency, then: Frequency) -> bool:
    """Fisher's exact test, one-sided."""
    times, tries = now.times + then.times, now.tries + then.tries
    as_many = range(now.times, min(times, now.tries) + 1)
    ways = sum(comb(now.tries, n) * comb(then.tries, times - n) for n in as_many)
    return ways / comb(tries, times) <= _BY_CHANCE


def _spellings(words: Iterable[str | None]) -> list[str]:
    return [form for word in words if word for form in (word, canonical(word))]


def _is_named(entry: KnownFailure, problem: Problem) -> bool:
    return isinstance(problem, Finding) and entry.match.get("fault") == problem.fault


def _ids_without_tool(finding: Finding) -> list[str]:
    """Release e3cf3aa left the tool out of the id of one that is lost."""
    stem = finding.signature.removesuffix(f" ({finding.tool})")
    return [replace(finding, signature=stem, other_tools=()).fault] if finding.tool else []


def _rate(finding: Finding) -> Frequency | None:
    return finding.frequency if finding.intermittent else None


def _first_ids(problem: Problem) -> set[str]:
    return first_release_ids(problem) if isinstance(problem, Finding) else set()
