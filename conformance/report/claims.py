"""The table of claims, which is the summary in every format."""

from collections import Counter, defaultdict

from conformance.core.modes import Mode
from conformance.verdict.ledger import Standing, State
from conformance.verdict.report import Report

_NOT_RECORDED = "not recorded"


def claim_counts(report: Report) -> str:
    """Such as `31 claims proven, 2 excused`."""
    counts = Counter(map(_state, report.standings.values()))
    others = [f"{counts[s]} {s}" for s in (*list(State)[1:], _NOT_RECORDED) if counts[s]]
    return ", ".join([f"{counts[State.PROVEN]} claims proven", *others])


def claim_rows(report: Report) -> list[list[str]]:
    """With a heading row. Claims that stand alike share a row."""
    aspects = defaultdict(list)
    signals: dict[object, set[str]] = defaultdict(set)
    for claim, standing in report.standings.items():
        by_delta = "" if claim.mode is Mode.UNSUPPORTED else f" ({claim.mode})"
        subject, aspect = claim.subject + by_delta, claim.aspect
        if claim.aspect == "continued":  # the same call, in each mode
            subject, aspect = claim.subject, aspect + by_delta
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


def _state(standing: Standing) -> str:
    return _NOT_RECORDED if standing.newer else standing.state
