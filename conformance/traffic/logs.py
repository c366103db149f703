"""Finds log files, and streams the entries of each."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from io import BufferedReader, TextIOWrapper
from itertools import chain
from pathlib import Path
from typing import Any

from conformance.core.errors import UsageError
from conformance.dialects.wire import dig, parse_json
from conformance.files import documents

SHAPES = (
    "a JSON request body, JSON lines (bodies, or objects with `request` and `response`), "
    "a HAR file, a vcrpy cassette, or a folder of these"
)
MAX_VALUE = 256 * 2**20  # characters of one line, or of a file that is not JSON lines
_YAML = (".yaml", ".yml")
_SUFFIXES = (".json", ".jsonl", ".ndjson", ".har", *_YAML)
_CUT_IN_A_CHARACTER = ("unexpected end of data", "truncated data")
_SPACE = re.compile(r"\s*")

Warn = Callable[[str], None]


def no_log(path: object) -> UsageError:
    return UsageError(f"{path}: holds no request to a model. Give {SHAPES}.")


def files_at(path: Path) -> list[Path]:
    """The file itself, or a folder's logs, with `2.json` before `10.json`."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        return [path]
    found = (each for each in path.rglob("*") if each.suffix.lower() in _SUFFIXES)
    shown = (f for f in found if not any(p.startswith(".") for p in f.relative_to(path).parts))
    return sorted(
        filter(Path.is_file, shown), key=lambda f: re.sub(r"\d+", lambda n: n[0].zfill(20), str(f))
    )


def entries(path: Path, warn: Warn) -> Iterator[tuple[Any, int]]:
    """Each entry, of any traffic, with about as many characters as it takes up in the file."""
    try:
        with path.open("rb") as file:
            for value, size in _values(path, file, warn):
                held = dig(value, "log", "entries") or dig(value, "interactions") or value
                held = held if isinstance(held, list) else [value]
                yield from ((entry, size // len(held)) for entry in held)
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}.") from None


def _values(path: Path, file: BufferedReader, warn: Warn) -> Iterator[tuple[Any, int]]:
    with TextIOWrapper(file, json.detect_encoding(file.peek()[:4])) as text:
        lines = _lines(path, text)
        number, first = next(((n, line) for n, line in lines if not line.isspace()), (0, ""))
        if not first.lstrip().startswith(("{", "[")):
            if first and (path.suffix.lower() in _YAML or first.startswith("interactions:")):
                data = _rest(path, first, lines, documents.MAX_BYTES).encode()
                yield (
                    documents.parse_yaml(b"\n" * (number - 1) + data, path, binary=True),
                    len(data),
                )
            elif first:
                raise UsageError(f"{path}:{number}: not JSON, so this is no log. Give {SHAPES}.")
        elif (value := parse_json(first)) is None:
            yield from _indented(path, _rest(path, first, lines, MAX_VALUE), number, warn)
        else:
            yield value, len(first)
            yield from _json_lines(path, lines, warn)


def _lines(path: Path, text: TextIOWrapper) -> Iterator[tuple[int, str]]:
    number = 0
    try:
        for number, line in enumerate(iter(lambda: text.readline(MAX_VALUE), ""), 1):
            if len(line) == MAX_VALUE:
                raise UsageError(f"{path}:{number}: over the limit of {MAX_VALUE >> 20} MB a line.")
            yield number, line
    except UnicodeDecodeError as error:
        if error.reason not in _CUT_IN_A_CHARACTER:
            raise UsageError(f"{path}: not valid text; save it as UTF-8. Give {SHAPES}.") from None
        yield number + 1, "{"  # stands for the line that is cut


def _rest(path: Path, first: str, lines: Iterable[tuple[int, str]], most: int) -> str:
    kept, size = [], 0
    for line in chain([first], (line for _, line in lines)):
        if (size := size + len(line)) > most:
            raise UsageError(f"{path}: over the limit of {most >> 20} MB. JSON lines have none.")
        kept.append(line)
    return "".join(kept)


def _json_lines(
    path: Path, lines: Iterator[tuple[int, str]], warn: Warn
) -> Iterator[tuple[Any, int]]:
    for number, line in lines:
        # Files that were joined keep their byte order marks.
        if (value := parse_json(line.removeprefix("\ufeff"))) is not None:
            yield value, len(line)
        elif not line.isspace():
            if not all(later.isspace() for _, later in lines):
                raise UsageError(f"{path}:{number}: not a whole JSON value; the log is damaged.")
            warn(_cut(path, number))


def _indented(path: Path, text: str, first_line: int, warn: Warn) -> Iterator[tuple[Any, int]]:
    """One value on several lines, or many such, as `jq` prints JSON lines."""
    start = len(text) - len(text.lstrip())
    while start < len(text):
        try:
            value, end = json.JSONDecoder().raw_decode(text, start)
        except (ValueError, RecursionError):
            line = first_line + text.count("\n", 0, start)
            if line == first_line or "\n{" in text[start:]:
                documents.parse_json(text[start:], path, line)  # raises, and names the cause
            warn(_cut(path, line))
            return
        yield value, end - start
        start = _SPACE.match(text, end).end()  # type: ignore[union-attr]


def _cut(path: Path, line: int) -> str:
    return f"{path}:{line}: the last entry is cut off, or no JSON. The log was read up to it."
