"""A comparison of two inventories, as text and as JSON."""

from collections.abc import Iterator

from conformance.core.tools import Json
from conformance.diagnose.comparison import Comparison
from conformance.report.terminal import indented_table


def lines(comparison: Comparison) -> Iterator[str]:
    changes = [
        *(["added", name] for name in comparison.added),
        *(["removed", name] for name in comparison.removed),
        *(["likely renamed", f"{old} to {new}"] for old, new in comparison.renamed.items()),
        *(["changed", f"{n} ({', '.join(parts)})"] for n, parts in comparison.changed.items()),
    ]
    if comparison.reordered:
        changes.append(
            ["reordered", "harmless only where the harness sorts tools, as assumed here"]
        )
    before, after = comparison.counts
    sections = {
        f"Tools: {before} before, {after} after": changes or [["no change"]],
        "Cached prefix": [
            [mode, f"lost: {why}" if why else "survives"]
            for mode, why in comparison.boundaries.items()
        ],
        "Definitions that routes would refuse": [
            [refusal.tool, refusal.rule, f"{refusal.message} ({', '.join(refusal.dialects)})"]
            for refusal in comparison.refusals
        ]
        or [["none"]],
    }
    for heading, rows in sections.items():
        yield heading
        yield from indented_table(rows)


def data(comparison: Comparison) -> Json:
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
    }
