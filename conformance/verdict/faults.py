"""Which findings are one fault.

Findings of one kind and signature are one fault if the circumstances of one include those of the
other. An addition that is lost anywhere explains one that is lost in a stream, so both get the id
of the first. If only streamed ones are lost, that is a milder fault with an id of its own, and
tolerating it does not hide the worse one.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from conformance.core.paths import ToolPath
from conformance.core.schemas.samples import VALID_SCHEMAS, telling_keywords
from conformance.core.shrinking import size
from conformance.verdict.claims import FORMS
from conformance.verdict.results import MINIMAL, Aspect, Claim, Finding, Kind, Probe, Result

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
    blamed = {met[0][1].rule: fault for fault, met in faults.items() if _is_own_refusal(met[0][1])}
    for fault, met in list(faults.items()):
        if own := _own_fault_behind(met[0][1], blamed):
            faults[own] += faults.pop(fault)
    return dict(sorted(faults.items()))


def _is_own_refusal(finding: Finding) -> bool:
    return finding.kind is Kind.REFUSED and finding.tool is not None and not finding.intermittent


def _own_fault_behind(finding: Finding, blamed: Mapping[str | None, str]) -> str | None:
    """Our sample schemas may be refused for just the keywords that the user's tools are."""
    if finding.claim != Claim(FORMS, Aspect.TAKEN):
        return None
    forms = sorted(finding.circumstances & VALID_SCHEMAS.keys())
    if not forms or len(finding.circumstances) > len(forms) + 1:  # beside the forms, the suspect
        return None
    held = [telling_keywords(form) & {*blamed} for form in forms]
    return blamed[min(held[0])] if all(held) else None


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
