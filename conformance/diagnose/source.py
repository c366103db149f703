"""Finds a log, and streams its records from plain or compressed bytes. Nothing here writes."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedReader
from itertools import islice
from pathlib import Path

import zstandard

from conformance.core.errors import UsageError
from conformance.core.tools import Json
from conformance.dialects.wire import dig, parse_json
from conformance.traffic.logs import Warn

LOG_NAMES = ("session.v4.jsonl", "session.v4.jsonl.zstd")
MAX_LINE_BYTES = 16 * 2**20
MAX_LOG_BYTES = 2 * 2**30  # once decompressed
MAX_LINES = 5_000_000
# Four bytes of zstd can stand for 128 kB, so a piece this small expands to 8 MB at most.
_COMPRESSED_PIECE = 256


def find(path: Path) -> Path:
    """`path` itself, or the one log in or under that folder."""
    if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
        return path
    held = [path / name for name in LOG_NAMES if os.path.lexists(path / name)]
    below = (log for log in path.rglob(f"{LOG_NAMES[0]}*") if log.name in LOG_NAMES)
    logs = held or sorted(islice(below, 5))
    if not logs:
        raise UsageError(f"{path}: holds no {' or '.join(LOG_NAMES)}.")
    if len(logs) > 1:
        raise UsageError(f"{path}: holds several logs. Name one, such as {logs[0]} or {logs[1]}.")
    return logs[0]


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    try:
        with open(path, "rb", opener=_leaving_no_trace) as file:
            yield file
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}.") from None


def _leaving_no_trace(path: str, flags: int) -> int:
    """Linux lets a file's owner read it without changing its access time."""
    try:
        return os.open(path, flags | getattr(os, "O_NOATIME", 0))
    except PermissionError:
        return os.open(path, flags)


def is_log(path: Path, file: BufferedReader) -> bool:
    return ".jsonl" in path.suffixes or _starts_as_session(file)


def is_session(path: Path) -> bool:
    """By its content alone."""
    with opened(path) as file:
        return _starts_as_session(file)


def _starts_as_session(file: BufferedReader) -> bool:
    start = file.peek()[:200].replace(b" ", b"")
    return any(m in start for m in (zstandard.FRAME_HEADER, b'"type":"session"', b'"seq":'))


def records(path: Path, file: BufferedReader, warn: Warn) -> Iterator[tuple[int, Json]]:
    """Each record after the opening one, with its line number."""
    compressed = file.peek().startswith(zstandard.FRAME_HEADER)
    pieces = _frames(path, file, warn) if compressed else iter(partial(file.read, 2**20), b"")
    broken, begun = None, False
    for number, line in enumerate(_lines(path, pieces), 1):
        if number > MAX_LINES:
            raise UsageError(f"{path}: longer than the limit of {MAX_LINES:,} lines.")
        if not line or line.isspace():
            continue
        if broken:
            raise UsageError(f"{path}:{broken}: not a JSON record in UTF-8; the log is damaged.")
        record = _record(line)
        if record is None:
            broken = number
        elif begun:
            yield number, record
        else:
            _check_opening(path, record)
            begun = True
    if not begun:
        raise UsageError(f"{path}: holds no whole record of a session log.")
    if broken:
        warn(f"Line {broken}, the last, is cut off. The log was read up to it.")


def _record(line: bytes) -> Json | None:
    try:
        record = parse_json(line.decode("utf-8-sig"))
    except UnicodeError:
        return None
    return record if isinstance(dig(record, "type"), str) else None


def _check_opening(path: Path, record: Json) -> None:
    if record["type"] != "session":
        raise UsageError(f"{path}: does not open with a `session` record. Give the whole log.")
    if record.get("version") != 4:
        raise UsageError(f"{path}: only version 4 of the session log can be read.")


def _lines(path: Path, pieces: Iterable[bytes]) -> Iterator[bytes]:
    line, total = bytearray(), 0
    for piece in pieces:
        if (total := total + len(piece)) > MAX_LOG_BYTES:
            raise UsageError(f"{path}: larger than the limit of {MAX_LOG_BYTES >> 20:,} MB.")
        for index, part in enumerate(piece.split(b"\n")):
            if index:
                yield bytes(line)
                line.clear()
            line += part
            if len(line) > MAX_LINE_BYTES:
                raise UsageError(f"{path}: a line is over the limit of {MAX_LINE_BYTES >> 20} MB.")
    yield bytes(line)


def _frames(path: Path, file: BufferedReader, warn: Warn) -> Iterator[bytes]:
    """Frame by frame, because zstandard's stream reader says nothing of a cut in the last."""
    decompressor = zstandard.ZstdDecompressor()
    frame, rest = None, b""
    while piece := rest or file.read(_COMPRESSED_PIECE):
        frame = frame or decompressor.decompressobj()
        try:
            yield frame.decompress(piece)
        except zstandard.ZstdError as error:
            raise UsageError(f"{path}: the compressed data is damaged ({error}).") from None
        frame, rest = (None, frame.unused_data) if frame.eof else (frame, b"")
    if frame:
        warn("The last compressed frame is cut off. The log was read up to it.")
