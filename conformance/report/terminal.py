"""The terminal summary, as lines of plain text."""

from collections.abc import Iterable, Iterator

from conformance.report import wording
from conformance.report.reproduce import save
from conformance.verdict.report import Report
from conformance.verdict.results import Finding


def summary(report: Report) -> Iterator[str]:
    return map(wording.plain, _summary(report))


def _summary(report: Report) -> Iterator[str]:
    yield f"{report.title}: {wording.standing(report)} (declared {report.route.tool_update})"
    if report.evidence:
        yield f"  Evidence: {report.evidence}."
        yield f"  {wording.tally(report)}"
    for rows in wording.tables(report):
        yield from ("", *_indented(table(rows)))
    yield ""
    yield from _indented(wording.remarks(report))
    for finding in report.findings:
        yield ""
        yield from _indented(describe(finding, report))


def describe(finding: Finding, report: Report | None = None) -> Iterator[str]:
    """With its report, the finding in full; without, what one probe saw."""
    rows = list(wording.facts(finding, report))
    if report:
        scenario, command = save(report, finding)
        entry = wording.entry_to_paste(finding, report)
        more = {"scenario": scenario, "request": command, "to tolerate": entry}
        rows += [(label, str(text)) for label, text in more.items() if text]
    lines = [*wording.steps(finding.scenario), *table([[f"{key}:", text] for key, text in rows])]
    if finding.recovery:
        lines += table([["way out", "result"], *map(list, finding.recovery)])
    yield from map(wording.plain, [wording.headline(finding), *_indented(lines)])


def table(rows: list[list[str]]) -> Iterator[str]:
    """Never wrapped, so that a command in it can be pasted."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def indented_table(rows: list[list[str]]) -> Iterator[str]:
    """For cells that may hold anyone's text."""
    return _indented(table([list(map(wording.plain, row)) for row in rows]))


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)
