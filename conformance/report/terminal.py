"""The terminal summary, as lines of plain text."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from conformance.report import wording
from conformance.report.claims import claim_rows, overview_rows
from conformance.verdict.report import Report
from conformance.verdict.results import Finding


class Saved(NamedTuple):
    """What reproduces a finding."""

    scenario: Path | None
    command: str | None
    bug_report: Path | None = None


def overview(reports: Sequence[Report]) -> Iterator[str]:
    """Columns are numbered, since routes' names would make them too wide."""
    numbers = [str(number) for number in range(1, len(reports) + 1)]
    if rows := overview_rows(reports, numbers):
        routes = (
            [n, each.title, wording.standing(each)]
            for n, each in zip(numbers, reports, strict=True)
        )
        yield from (*indented_table(list(routes)), "", *indented_table(rows))


def summary(report: Report, untold: Iterable[Iterable[str]], alone: bool = True) -> Iterator[str]:
    """`untold` has the `telling` of each finding that no failed test has given.

    Unless the route is `alone`, the overview has its proven claims.
    """
    return map(wording.plain, _summary(report, untold, alone))


def _summary(report: Report, untold: Iterable[Iterable[str]], alone: bool) -> Iterator[str]:
    yield f"{report.title}: {wording.verdict_line(report)} (declared {report.route.tool_update})"
    if report.evidence:
        yield f"  Evidence: {report.evidence}. {wording.tally(report)}"
    rows = claim_rows(report, with_proven=alone)[1:]
    yield from _indented(table([[state, f"{of}: {what} ({why})"] for state, of, what, why in rows]))
    yield from _indented(wording.remarks(report))
    for lines in untold:
        yield from ("", *_indented(lines))
    yield from _indented(wording.entries_to_paste(report))


def describe(
    finding: Finding, report: Report | None = None, saved: Saved | None = None
) -> Iterator[str]:
    """With its report, the finding in full; without, what one probe saw."""
    rows = list(wording.facts(finding, report))
    if saved:
        more = {
            "scenario": saved.scenario,
            "request": saved.command,
            "bug report": saved.bug_report,
        }
        rows += [(label, str(text)) for label, text in more.items() if text]
    lines = [*wording.steps(finding.scenario), *table([[f"{key}:", text] for key, text in rows])]
    if finding.recovery:
        lines += table([["way out", "result"], *map(list, finding.recovery)])
    yield from map(wording.plain, [wording.headline(finding), *_indented(lines)])


def telling(
    finding: Finding, report: Report, saved: Saved, told_by: dict[object, str]
) -> list[str]:
    """In full, unless another route has told the same fault."""
    if not (teller := wording.first_teller(told_by, finding, report)):
        return list(describe(finding, report, saved))
    known = f" Known: {report.known[finding].reason}" if finding in report.known else ""
    return [
        wording.plain(wording.headline(finding)),
        wording.plain(f"  The same as on {teller}.{known}"),
    ]


def table(rows: list[list[str]]) -> Iterator[str]:
    """Never wrapped, so that a command in it can be pasted."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def indented_table(rows: list[list[str]]) -> Iterator[str]:
    """For cells that may hold anyone's text."""
    return _indented(table([list(map(wording.plain, row)) for row in rows]))


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)
