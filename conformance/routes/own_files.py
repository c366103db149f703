"""The user's own files that a route names: tool lists, scenarios and saved requests."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from glob import escape, glob
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from conformance.core.errors import UsageError
from conformance.core.scenario import Add, Change, Profile, Scenario
from conformance.core.tools import Tool
from conformance.dialects.dialect import Dialect
from conformance.dialects.wire import Request
from conformance.files.documents import Place
from conformance.files.scenarios import load_named
from conformance.files.tool_lists import MAX_PROBED_BYTES, bytes_of, check_recordable, load_tools
from conformance.files.validation import Problem, located
from conformance.routes.route import SavedFile
from conformance.traffic import logs
from conformance.traffic.logged import LogReader

Loaded = TypeVar("Loaded")

MAX_FILES = 1000
MAX_TOTAL_BYTES = 6 * 2**20  # one manifest holds the definitions of both settings
_MAX_LABEL = 64  # a label becomes part of a file name


def tool_lists(written: str | list[str], folder: Path, place: Place) -> dict[str, tuple[Tool, ...]]:
    """Each file's tools, under the file's label."""
    paths = _files(written, folder, place)
    labels = _labels([path.stem for path in paths])
    return dict(zip(labels, _loaded(paths, load_tools, iter, place), strict=True))


def scenarios(written: str | list[str], folder: Path, place: Place) -> tuple[Scenario, ...]:
    """Each file's scenario, under its own name or else the file's."""
    loaded = list(_loaded(_files(written, folder, place), _scenario, _definitions, place))
    labels = _labels([scenario.name for scenario in loaded])
    return tuple(replace(s, name=label) for label, s in zip(labels, loaded, strict=True))


def requests(
    written: str | list[str], folder: Path, place: Place, dialect: Dialect
) -> dict[str, SavedFile]:
    return saved_files(_files(written, folder, place, folders=True), dialect)


def saved_files(paths: Sequence[Path], dialect: Dialect) -> dict[str, SavedFile]:
    """Each file's requests, under the file's label. A folder stands for the logs in it."""
    found: dict[Path, SavedFile] = {}
    for path in paths:
        held = {file: saved for file in logs.files_at(path) if (saved := _saved(file, dialect))}
        if not held:
            raise logs.no_log(path)
        found |= held
    return dict(zip(_labels([path.stem for path in found]), found.values(), strict=True))


def _saved(path: Path, dialect: Dialect) -> SavedFile | None:
    def refuse(problem: str) -> None:
        raise UsageError(problem.partition(" The log")[0])

    found: list[Request] = []
    size = 0
    for logged in LogReader(refuse, expected=dialect).requests(path):
        if logged.dialect.name != dialect.name:
            problem = f"is in {logged.dialect.name}, and the route speaks {dialect.name}"
            raise UsageError(f"{path}: request {logged.number} {problem}.")
        request = logged.request
        if (size := size + len(request.text)) > MAX_PROBED_BYTES:
            limit = f"the limit of {MAX_PROBED_BYTES >> 20} MB. Keep those that matter"
            raise UsageError(f"{path}: its requests are together past {limit}.")
        found.append(Request(request.path, request.headers, request.text))
    digest = hashlib.sha256("".join(request.key for request in found).encode()).hexdigest()[:16]
    return SavedFile(digest, tuple(found)) if found else None


def _loaded(
    paths: list[Path],
    load: Callable[[Path], Loaded],
    tools_in: Callable[[Loaded], Iterable[Tool]],
    place: Place,
) -> Iterator[Loaded]:
    size = 0
    for loaded in map(load, paths):
        size += sum(map(bytes_of, tools_in(loaded)))
        if size > MAX_TOTAL_BYTES:
            limit = f"{MAX_TOTAL_BYTES >> 20} MB"
            raise Problem(place, f"these files' tools are together past the limit of {limit}.")
        yield loaded


def _scenario(path: Path) -> Scenario:
    scenario = load_named(path, path.stem)
    with located(path):
        check_recordable(_definitions(scenario))
    return scenario


def _definitions(scenario: Scenario) -> Iterator[Tool]:
    yield from scenario.tools
    for step in scenario.steps:
        match step:
            case Add(tool):
                yield tool
            case Profile(tools):
                yield from tools
            case Change(name):
                yield Tool(name, **step.edits)


def _files(
    written: str | list[str], folder: Path, place: Place, folders: bool = False
) -> list[Path]:
    """The files that these paths and globs name, each once."""
    found: dict[Path, Path] = {}
    for index, pattern in enumerate([written] if isinstance(written, str) else written):
        # A file that exists is taken as it is named, even with a `[` in its name.
        literal = _matches(escape(pattern), folder)
        matches = literal or _matches(pattern, folder)
        files = [folder / m for m in matches if (folder / m).is_file() or (folders and literal)]
        if not files:
            hint = (
                "Name its files, as in `folder/*.json`" if literal else f"Paths start at {folder}"
            )
            what = "is a folder" if literal else "matches no file"
            where = place if isinstance(written, str) else (*place, index)
            raise Problem(where, f"{pattern!r} {what}. {hint}.")
        for path in files:
            found.setdefault(path.resolve(), path)
    if len(found) > MAX_FILES:
        raise Problem(place, f"more files than the limit of {MAX_FILES:,}.")
    return list(found.values())


def _matches(pattern: str, folder: Path) -> list[str]:
    """git and macOS may compose or decompose the accents in a file's name."""
    spellings = (pattern, normalize("NFC", pattern), normalize("NFD", pattern))
    found = (glob(each, root_dir=folder, recursive=True) for each in spellings)  # noqa: PTH207
    return sorted(next(filter(None, found), []))


def _labels(names: list[str]) -> Iterator[str]:
    """Names that are safe in a test id and a file name: `my tools`, twice, gives `my-tools` and
    `my-tools-2`. Case does not tell two apart, because some file systems ignore it."""
    taken: set[str] = set()
    for name in names:
        composed = normalize("NFC", name)  # git and macOS spell accents differently
        label = safe = re.sub(r"[^\w.-]+", "-", composed)[:_MAX_LABEL].strip("-.") or "unnamed"
        count = 1
        while label.casefold() in taken:
            count += 1
            label = f"{safe}-{count}"
        taken.add(label.casefold())
        yield label
