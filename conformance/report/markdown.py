"""Markdown for a job summary or a pull request."""

import re
from collections.abc import Iterable, Iterator, Sequence

from conformance.report import wording
from conformance.report.claims import claim_rows, overview_rows
from conformance.report.reproduce import curl
from conformance.verdict.drift import Canary, Drift
from conformance.verdict.report import Report
from conformance.verdict.results import Finding


def code(text: object) -> str:
    """A code span: the one place where GitHub makes no link, mention or markup of any text."""
    content = wording.plain(text)
    fence = "`" * (_longest_run(content) + 1)
    return f"{fence} {content} {fence}" if "`" in content else f"`{content}`"


def block(lines: Iterable[str], language: str = "text") -> str:
    content = "\n".join(map(wording.plain, lines))
    fence = "`" * max(3, _longest_run(content) + 1)
    return f"{fence}{language}\n{content}\n{fence}"


def _longest_run(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _table(rows: Sequence[Sequence[str]]) -> str:
    heading, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *body))


def gate_summary(reports: Sequence[Report]) -> str:
    parts, told_by, alone = ["# Route conformance"], dict[object, str](), len(reports) == 1
    if not alone and (overview := overview_rows(reports, [each.title for each in reports])):
        parts.append(_table(list(map(_as_text, overview))))
    for report in reports:
        parts.append(f"## {code(report.title)}: {wording.verdict_line(report)}")
        if report.evidence:
            parts.append(f"Evidence: {code(report.evidence)}. {wording.tally(report)}")
        tables = (
            wording.tables(report)
            if alone
            else filter(None, [claim_rows(report, with_proven=False)])
        )
        parts += (_table([head, *map(_as_text, rows)]) for head, *rows in tables)
        if remarks := list(wording.remarks(report)):
            parts.append(block(remarks))
        for finding in report.findings:
            if teller := wording.first_teller(told_by, finding, report):
                parts.append(f"{code(wording.headline(finding))}, the same as on {code(teller)}.")
            else:
                parts += _finding(finding, report)
        parts += _to_paste(report)
    return "\n\n".join(parts) + "\n"


def _finding(finding: Finding, report: Report) -> Iterator[str]:
    yield f"### {finding.kind} in {finding.mode}"
    yield block([wording.headline(finding), *wording.steps(finding.scenario)])
    yield "\n".join(f"- {label}: {code(text)}" for label, text in wording.facts(finding, report))
    if finding.recovery:
        yield block(f"{way}: {result}" for way, result in finding.recovery)
    command = finding.request and curl(report.route, finding.request)
    # A pull request's description has room for 65,536 characters in all.
    if command and len(command) < 4000:
        yield block([command])


def _to_paste(report: Report) -> list[str]:
    lines = list(wording.entries_to_paste(report))
    return [block(lines)] if lines else []


def _as_text(row: Sequence[str]) -> list[str]:
    """A cell may quote a provider or the user."""
    return [c if re.fullmatch(r"[a-z ,()-]*", c) else code(c).replace("|", r"\|") for c in row]


def drift_summary(runs: Sequence[tuple[str, Report | str | Canary, Drift | None]]) -> str:
    """Each route has a report and perhaps its drift; or an error; or its canary."""
    rows, parts = [["route", "drift", "verdict", "evidence"]], list[str]()
    for name, report, drift in runs:
        if isinstance(report, Canary):
            checked = f"which checked {report.checked} of the {report.proven} proven claims"
            evidence = f"a canary of {report.requests} requests, {checked}"
            rows.append([code(name), "unchanged", "-", evidence])
            continue
        if isinstance(report, str):
            rows.append([code(name), "not recorded", "-", "-"])
            parts += [f"## {code(name)}: not recorded", block([report])]
            continue
        rows.append(
            [code(name), _drift_word(drift), wording.standing(report), str(report.evidence)]
        )
        if drift is None:
            parts += [f"## {code(name)}: not recorded", block(wording.remarks(report))]
        else:
            parts += [*_drift(name, report, drift), *_to_paste(report)]
            # The seed and the folder say nothing that the table does not.
            notes = (note for note in report.notes if not note.startswith(("Seed", "Recorded")))
            if remarks := [*wording.advice(report), *notes]:
                parts.append(block(f"{name}: {remark}" for remark in remarks))
    return "\n\n".join(["# Route drift", _table(rows), *parts]) + "\n"


def _drift_word(drift: Drift | None) -> str:
    if drift is None:
        return "not recorded"
    if not drift.compared:
        return "first recording"
    kinds = {
        "regressed": drift.regressed,
        "spread": drift.spread,
        "fixed": drift.fixed,
        "refused for another reason": drift.reworded,
    }
    return ", ".join(f"{len(some)} {word}" for word, some in kinds.items() if some) or "unchanged"


def _drift(name: str, report: Report, drift: Drift) -> Iterator[str]:
    for problem in drift.regressed:
        yield f"## {code(name)}: {'regressed' if drift.compared else 'found'}"
        if isinstance(problem, Finding):
            yield from _finding(problem, report)
        else:
            yield block([wording.headline(problem)])
    for finding in drift.spread:
        yield f"## {code(name)}: spread to probes that used to pass"
        yield from _finding(finding, report)
    for problem in drift.fixed:
        yield from (f"## {code(name)}: fixed", block([wording.headline(problem)]))
    for before, after in drift.reworded:
        yield f"## {code(name)}: refused for another reason"
        yield block([f"before: {before.failure}", f"now:    {after.failure}"])
    if drift.unchanged:
        yield from (f"## {code(name)}: unchanged", block(map(wording.headline, drift.unchanged)))
