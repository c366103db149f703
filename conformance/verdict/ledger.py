"""Where each claim stands, given a run's results."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from conformance.core.causes import Cause
from conformance.core.modes import Choice, Mode
from conformance.verdict.claims import ADAPTER, SCHEMA, Claims, Terms
from conformance.verdict.faults import Case
from conformance.verdict.results import (
    Aspect,
    Claim,
    Finding,
    Probe,
    Result,
    Signal,
    SkipReason,
    Undecided,
)


class State(Choice):
    PROVEN = "proven"
    BROKEN = "broken"
    UNPROVEN = "unproven"
    EXCUSED = "excused"


@dataclass(frozen=True)
class Standing:
    state: State
    signals: tuple[Signal, ...] = ()  # that proved it
    reason: str | None = None
    newer: bool = False  # than the recording, so that only a strict gate demands it


_REMEDIES = {
    SkipReason.OVER_LIMIT: "Raise `limits` to prove it.",
    SkipReason.UNSUPPORTED_STEP: "Teach the driver that step to prove it.",
}
_NOT_RUN = Standing(State.UNPROVEN, reason="not run. A run of every probe would settle it.")
_NEEDED_BY_ALL = ("baseline", "deliver.calibrate")
_BLOCKED = Standing(
    State.UNPROVEN, reason="a known failure stops its probes. Mend that to prove it."
)
_NEWER = Standing(State.UNPROVEN, reason="Record again to prove it.", newer=True)


@dataclass(frozen=True)
class Ledger:
    claims: Claims
    results: Sequence[Result]
    unrun: Sequence[Probe]
    faults: Mapping[str, Sequence[Case]]
    excuse_for: Callable[[Finding | Undecided], str | None]  # the reason of a waiver
    recorded_in: int | None  # the format of the recording, in a replay

    def standings(self) -> dict[Claim, Standing]:
        signals, against = defaultdict(set), defaultdict(list)
        for proof in (proof for result in self.results for proof in result.proofs):
            signals[self._as_claimed(proof.claim)].add(proof.signal)
        for claim, finding in self._contradictions():
            against[self._as_claimed(claim)].append(finding)
        standings: dict[Claim, Standing] = {}
        for claim in self.claims:
            broken = self._broken_by(against[claim])
            standings[claim] = broken or self._standing(claim, signals[claim], standings)
        return standings

    def _as_claimed(self, claim: Claim) -> Claim:
        """A change for which a mode has no delta goes as a full list."""
        return claim if claim in self.claims else replace(claim, mode=Mode.UNSUPPORTED)

    def _contradictions(self) -> Iterator[tuple[Claim, Finding]]:
        """A fault's clearest case says what is broken, and all of its cases in which modes."""
        for (probe, clearest), *others in self.faults.values():
            claim = clearest.claim or Claim(
                ADAPTER, probe.method.partition(".")[2] or "conversations"
            )
            yield claim, clearest
            if claim.mode is not Mode.UNSUPPORTED:
                also = {replace(claim, mode=finding.mode) for _, finding in others}
                yield from ((each, clearest) for each in also if each.mode is not Mode.UNSUPPORTED)

    def _standing(
        self, claim: Claim, signals: set[Signal], earlier: Mapping[Claim, Standing]
    ) -> Standing:
        terms = self.claims[claim]
        if any(_looks(terms, probe) for probe in self.unrun):
            return _NOT_RUN
        own = [result for result in self.results if _looks(terms, result.probe)]
        if terms.needs_every_probe:
            signals = _of_every_probe(claim, terms, own)
        elif claim.subject == ADAPTER and any(result.passed for result in own):
            signals = set(terms.signals)
        if signals:
            return Standing(State.PROVEN, tuple(sorted(signals)))
        # A probe ends at its first finding, so what it would have gone on to prove falls too.
        if broken := self._broken_by([finding for result in own for finding in result.findings]):
            # A fault that stopped every probe may hide any other, so tolerating it excuses nothing.
            blocked = any(r.findings for r in own if r.probe.method in _NEEDED_BY_ALL)
            return _BLOCKED if blocked and broken.state is State.EXCUSED else broken
        needed = (Claim(SCHEMA, s.feature) for result in own for s in result.skips if s.feature)
        for standing in filter(None, map(earlier.get, needed)):
            if standing.state in (State.BROKEN, State.EXCUSED):
                return standing
        doubt = next((result.undecided for result in own if result.undecided), None)
        if excuse := (doubt and self.excuse_for(doubt)) or terms.excuse:
            return Standing(State.EXCUSED, reason=excuse)
        if self.recorded_in is not None and self.recorded_in < terms.since:
            return _NEWER
        return Standing(State.UNPROVEN, reason=_why_unproven(terms, doubt, own))

    def _broken_by(self, findings: Sequence[Finding]) -> Standing | None:
        for finding in findings:
            if not self.excuse_for(finding):
                return Standing(State.BROKEN, reason=f"{finding.kind}: {finding.summary}")
        return Standing(State.EXCUSED, reason=self.excuse_for(findings[0])) if findings else None


def _looks(terms: Terms, probe: Probe) -> bool:
    return (
        probe.id in terms.probes if terms.needs_every_probe else probe.id.startswith(terms.probes)
    )


def _of_every_probe(claim: Claim, terms: Terms, own: Sequence[Result]) -> set[Signal]:
    if not own or any(result.findings or result.undecided for result in own):
        return set()
    skips = [skip for result in own for skip in result.skips]
    if claim.aspect == Aspect.SHOWN:
        found = {proof.signal for result in own for proof in result.proofs}
        return set() if skips else found.intersection(terms.signals)
    unsent = any(skip.reason is not SkipReason.UNPROVABLE for skip in skips)
    return set() if unsent else set(terms.signals)


def _why_unproven(terms: Terms, doubt: Undecided | None, own: Sequence[Result]) -> str:
    remedy = f"It takes {' or '.join(terms.signals)} to prove it."
    if doubt:
        return f"{doubt.cause}: {doubt.detail.rstrip('.')}." + (
            f" {remedy}" if doubt.cause is Cause.NO_USAGE else ""
        )
    for skip in (skip for result in own for skip in result.skips):
        return f"{skip.detail.rstrip('.')}. {_REMEDIES.get(skip.reason, remedy)}"
    return f"no probe showed it. {remedy}"
