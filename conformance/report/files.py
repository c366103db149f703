"""All that reporting reads and writes. The renderers themselves only turn values into text."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from conformance.core.causes import Undecidable
from conformance.core.errors import UsageError
from conformance.files.documents import dump
from conformance.files.writing import scratch, write, writing
from conformance.report.bug_report import bug_report
from conformance.report.data import document
from conformance.report.markdown import gate_summary
from conformance.report.reproduce import as_sent, body_variables, curl
from conformance.report.terminal import Saved
from conformance.verdict.report import Report
from conformance.verdict.results import Finding

_LONGEST_INLINE_BODY = 2000


def _html(reports: Sequence[Report]) -> str:
    from conformance.report.html import page  # Jinja is too slow to import for every run
    from conformance.runner.measurement import replay

    savings = []
    for report in (report for report in reports if report.adapter is None):
        with suppress(Undecidable):  # `conformance cache` says what is wrong with a measurement
            savings.append(replay(report.route))
    return page(reports, savings)


_FORMATS: Mapping[str, Callable[[Sequence[Report]], str]] = {
    ".json": lambda reports: json.dumps(document(reports), indent=2) + "\n",
    ".md": gate_summary,
    ".html": _html,
}


def check_paths(paths: Iterable[Path]) -> None:
    """To be called before any request is paid for."""
    for path in paths:
        if path.suffix.lower() not in _FORMATS:
            raise UsageError(f"{path}: a report's name must end in {' or '.join(_FORMATS)}.")
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)


def write_reports(reports: Sequence[Report], paths: Iterable[Path]) -> None:
    for path in paths:
        write(path, _FORMATS[path.suffix.lower()](reports))
    append_step_summary(lambda: gate_summary(reports))


def save(report: Report, finding: Finding) -> Saved:
    """Writes what reproduces a finding: its scenario, a bug report, and a body that is long."""
    names = [report.route.name, report.adapter.name if report.adapter else "", finding.fault]
    stem, request = "-".join(filter(None, names)), finding.request

    def saved(suffix: str, text: str) -> Path | None:
        try:
            write(path := scratch(report.route.folder) / (stem + suffix), text)
        except UsageError:  # a read-only checkout still gets its report
            return None
        return path

    markdown = saved(".md", bug_report(finding, report))
    scenario = (
        None if finding.of_saved_request else saved(".yaml", dump(finding.scenario.to_json()))
    )
    if request is None:
        return Saved(scenario, None, markdown)
    text = as_sent(report.route, request).text
    # The shell fills in secrets, which it cannot do in a file.
    to_file = len(text) > _LONGEST_INLINE_BODY and not body_variables(report.route)
    body = saved(".json", text) if to_file else None
    return Saved(scenario, curl(report.route, request, body), markdown)


def append_step_summary(markdown: Callable[[], str]) -> None:
    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        with writing(path := Path(name)), path.open("a", encoding="utf-8") as file:
            file.write(markdown() + "\n")
