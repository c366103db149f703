"""Which findings are one fault.

Findings of one kind and signature are one fault if the circumstances of one include those of the
other. An addition that is lost anywhere explains one that is lost in a stream, so both get the id
of the first. If only streamed ones are lost, that is a milder fault with an id of its own, and
tolerating it does not hide the worse one.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeAlias

from conformance.core.paths import ToolPath
from conformance.core.shrinking import size
from conformance.verdict.results import MINIMAL, Finding, Kind, Probe, Result

_BY_CHANCE = 1e-7
Case: TypeAlias = tuple[Probe, Finding]


def explains(plainer: Finding, finding: Finding) -> bool:
    same = (plainer.kind, plainer.signature) == (finding.kind, finding.signature)
    # Where a new definition comes as an addition, losing additions keeps the old definition.
    follows = (plainer.kind, finding.kind) == (Kind.DROPPED, Kind.STALE)
    related = same or (follows and ToolPath.ADDED in plainer.circumstances)
    return (
        related
        and not _is_worse(finding, plainer)
        and plainer.circumstances <= finding.circumstances
    )


def _is_worse(finding: Finding, other: Finding) -> bool:
    """It failed too often in a row for the rate of an intermittent `other` to be the cause."""
    if finding.intermittent or not (other.intermittent and other.frequency and finding.frequency):
        return False
    return (other.frequency.times / other.frequency.tries) ** finding.frequency.times < _BY_CHANCE


def by_fault(results: Iterable[Result]) -> dict[str, list[Case]]:
    """Where each fault was met, with the clearest case first."""
    cases = sorted(((r.probe, finding) for r in results for finding in r.findings), key=_clarity)
    faults: dict[str, list[Case]] = defaultdict(list)
    for probe, finding in cases:
        known = (fault for fault, met in faults.items() if explains(met[0][1], finding))
        faults[next(known, finding.fault)].append((probe, finding))
    return dict(sorted(faults.items()))


def _clarity(case: Case) -> tuple[object, ...]:
    probe, finding = case
    return (
        len(finding.circumstances),
        sorted(finding.circumstances),
        not finding.intermittent,  # only this case knows the rate
        probe.check != finding.check,  # met in passing, perhaps only in a padded request
        probe.check == "call",  # it needs a willing model, so it is harder to reproduce
        "." in probe.method,  # those make up conversations of their own, which do not shrink
        -probe.mode.rank,
        size(finding.scenario),
        not probe.scenario.name.startswith(MINIMAL),
        probe.id,
    )
