"""What `conformance inventory` prints, as text and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from conformance.core.tools import Json
from conformance.diagnose.list_comparison import ListComparison
from conformance.diagnose.reported_refusals import ReportedMatch
from conformance.report.terminal import indented_table
from conformance.report.wording import first_few


def lines(comparison: ListComparison, with_changes: bool = True) -> Iterator[str]:
    before, after = comparison.counts
    changes = {
        f"Tools: {before} before, {after} after": _changes(comparison) or [["no change"]],
        "Cached prefix": [
            [mode, f"lost: {why}" if why else "survives"]
            for mode, why in comparison.boundaries.items()
        ],
    }
    sections = changes if with_changes else {f"Tools: {after}": []}
    sections["Definitions that routes would refuse"] = [
        [refusal.tool, refusal.rule, f"{refusal.message} ({', '.join(refusal.dialects)})"]
        for refusal in comparison.refusals
    ] or [["none"]]
    if comparison.suspects:
        heading = "Warnings: refusals that are reported, not proven"
        sections[heading] = list(_warnings(comparison.suspects))
    for heading, rows in sections.items():
        yield heading
        yield from indented_table(rows)


def _changes(comparison: ListComparison) -> list[list[str]]:
    reordered = ["reordered", "harmless only where the harness sorts tools"]
    return [
        *(["added", name] for name in comparison.added),
        *(["removed", name] for name in comparison.removed),
        *(["likely renamed", f"{old} to {new}"] for old, new in comparison.renamed.items()),
        *(["changed", f"{n} ({', '.join(parts)})"] for n, parts in comparison.changed.items()),
        *([reordered] if comparison.reordered else []),
    ]


def _warnings(suspects: Sequence[ReportedMatch]) -> Iterator[list[str]]:
    for reported, group in groupby(suspects, lambda suspect: suspect.reported):
        names = [
            f"{suspect.tool} ({suspect.at})" if suspect.at else suspect.tool for suspect in group
        ]
        yield [reported.rule, first_few(names)]
        yield ["", reported.message]
        yield ["", f"refused by {reported.provider}, says {reported.source}"]


def data(comparison: ListComparison) -> Json:
    return {
        "version": 1,
        "added": comparison.added,
        "removed": comparison.removed,
        "renamed": [{"from": old, "to": new} for old, new in comparison.renamed.items()],
        "changed": [{"name": name, "parts": parts} for name, parts in comparison.changed.items()],
        "reordered": comparison.reordered,
        "modes": {
            mode: {"prefix_survives": why is None, "why": why}
            for mode, why in comparison.boundaries.items()
        },
        "refused": [vars(refusal) for refusal in comparison.refusals],
        "warnings": [
            {
                "tool": suspect.tool,
                "at": suspect.at,
                "rule": suspect.reported.rule,
                "message": suspect.reported.message,
                "provider": suspect.reported.provider,
                "source": suspect.reported.source,
                "evidence": "reported",
            }
            for suspect in comparison.suspects
        ],
    }
