"""Writes reports to the paths that a user names."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from conformance.core.errors import UsageError
from conformance.files.writing import write, writing
from conformance.report.data import document
from conformance.report.markdown import gate_summary
from conformance.verdict.report import Report


def _html(reports: Sequence[Report]) -> str:
    from conformance.report.html import page  # Jinja is too slow to import for every run

    return page(reports)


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


def append_step_summary(markdown: Callable[[], str]) -> None:
    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        with writing(path := Path(name)), path.open("a", encoding="utf-8") as file:
            file.write(markdown() + "\n")
