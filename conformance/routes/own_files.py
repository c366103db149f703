"""The user's own files that a route names: tool lists and scenarios."""

import re
from collections.abc import Iterator
from dataclasses import replace
from glob import escape, glob
from pathlib import Path

from conformance.core.scenario import Scenario
from conformance.core.tools import Tool
from conformance.files.scenarios import load_scenario
from conformance.files.tool_lists import load_tools
from conformance.files.validation import Place, Problem

MAX_FILES = 1000
_MAX_LABEL = 64  # a label becomes part of a file name


def tool_lists(written: str | list[str], folder: Path, place: Place) -> dict[str, tuple[Tool, ...]]:
    """Each file's tools, under the file's label."""
    paths = _files(written, folder, place)
    labels = _labels([path.stem for path in paths])
    return {label: load_tools(path) for label, path in zip(labels, paths, strict=True)}


def scenarios(written: str | list[str], folder: Path, place: Place) -> tuple[Scenario, ...]:
    """Each file's scenario, under its own name or else the file's."""
    loaded = [load_scenario(path, name=path.stem) for path in _files(written, folder, place)]
    labels = _labels([scenario.name for scenario in loaded])
    return tuple(replace(s, name=label) for label, s in zip(labels, loaded, strict=True))


def _files(written: str | list[str], folder: Path, place: Place) -> list[Path]:
    """The files that these paths and globs name, each once."""
    found: dict[Path, Path] = {}
    for index, pattern in enumerate([written] if isinstance(written, str) else written):
        # A file that exists is taken as it is named, even with a `[` in its name.
        literal = [pattern] if glob(escape(pattern), root_dir=folder) else []  # noqa: PTH207
        matches = literal or sorted(glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
        files = [folder / match for match in matches if (folder / match).is_file()]
        if not files:
            hint = (
                "Name its files, as in `folder/*.json`" if literal else f"Paths start at {folder}"
            )
            what = "is a folder" if literal else "matches no file"
            raise Problem((*place, index), f"{pattern!r} {what}. {hint}.")
        for path in files:
            found.setdefault(path.resolve(), path)
    if len(found) > MAX_FILES:
        raise Problem(place, f"more files than the limit of {MAX_FILES:,}.")
    return list(found.values())


def _labels(names: list[str]) -> Iterator[str]:
    """Names that are safe in a test id and a file name: `my tools`, twice, gives `my-tools` and
    `my-tools-2`. Case does not tell two apart, because some file systems ignore it."""
    taken: set[str] = set()
    for name in names:
        label = safe = re.sub(r"[^\w.-]+", "-", name)[:_MAX_LABEL].strip("-.") or "unnamed"
        count = 1
        while label.casefold() in taken:
            count += 1
            label = f"{safe}-{count}"
        taken.add(label.casefold())
        yield label
