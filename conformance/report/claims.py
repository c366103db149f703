"""The table of claims, which is the summary in every format."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from conformance.core.modes import Mode
from conformance.verdict.ledger import Standing, State
from conformance.verdict.report import Report
from conformance.verdict.results import Claim

_NOT_RECORDED = "not recorded"


def claim_counts(report: Report) -> str:
    """Such as `31 claims proven, 2 excused`."""
    counts = Counter(map(_state, report.standings.values()))
    others = [f"{counts[s]} {s}" for s in (*list(State)[1:], _NOT_RECORDED) if counts[s]]
    return ", ".join([f"{counts[State.PROVEN]} claims proven", *others])


def claim_rows(report: Report, with_proven: bool = True) -> list[list[str]]:
    """With a heading row. Claims that stand alike share a row."""
    aspects = defaultdict(list)
    signals: dict[object, set[str]] = defaultdict(set)
    for claim, standing in report.standings.items():
        if standing.state is State.PROVEN and not with_proven:
            continue
        subject, aspect = _words(claim)
        key = _state(standing), subject, standing.reason
        aspects[key].append(aspect)
        signals[key].update(standing.signals)
    subjects = defaultdict(list)
    for key, some in aspects.items():
        state, subject, reason = key
        why = reason or "by " + ", ".join(sorted(signals[key]))
        subjects[state, ", ".join(some), why].append(subject)
    rows = [[state, ", ".join(some), *rest] for (state, *rest), some in subjects.items()]
    rows.sort(key=lambda row: row[0] != State.PROVEN)
    return [["state", "subject", "claims", "why"], *rows] if rows else []


def overview_rows(reports: Sequence[Report], headings: Sequence[str]) -> list[list[str]]:
    """Claims against routes, with a heading row. A dash is a claim that a route does not make."""
    aspects = defaultdict(list)
    for claim in dict.fromkeys(claim for report in reports for claim in report.standings):
        standings = (report.standings.get(claim) for report in reports)
        subject, aspect = _words(claim)
        aspects[subject, tuple(_state(each) if each else "-" for each in standings)].append(aspect)
    subjects = defaultdict(list)
    for (subject, states), some in aspects.items():
        subjects[", ".join(some), states].append(subject)
    rows = [[*states, f"{', '.join(some)}: {what}"] for (what, states), some in subjects.items()]
    return [[*headings, "claims"], *rows] if rows else []


def _words(claim: Claim) -> tuple[str, str]:
    """Its subject and its aspect."""
    by_delta = "" if claim.mode is Mode.UNSUPPORTED else f" ({claim.mode})"
    if claim.aspect == "continued":  # the same call, in each mode
        return claim.subject, claim.aspect + by_delta
    return claim.subject + by_delta, claim.aspect


def _state(standing: Standing) -> str:
    return _NOT_RECORDED if standing.newer else standing.state
