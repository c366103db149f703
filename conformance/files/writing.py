"""Writing files so that a failure loses nothing, and is explained."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from conformance.core.errors import UsageError


def write(path: Path, text: str) -> None:
    """Replaces a file whole or not at all. A link stays a link, and a pipe a pipe."""
    data = text.encode(errors="replace")
    with writing(path):
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
        else:
            _replace(Path(os.path.realpath(path)), data)


def _is_stream(path: Path) -> bool:
    # `/dev/stdout` may lead to a plain file, which the shell still holds open.
    is_descriptor = path.match("/dev/std*") or path.match("/dev/fd/*")
    return is_descriptor or (path.exists() and not path.is_file())


def _replace(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{path.name}.partial")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with partial.open("wb") as file:
            if path.exists():
                shutil.copymode(path, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def scratch(folder: Path) -> Path:
    """A folder inside `folder` for files that are not to be committed."""
    path = folder / ".conformance"
    with writing(path):
        path.mkdir(exist_ok=True)
        (path / ".gitignore").write_text("*\n")
    return path


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"{path}: cannot be written: {error.strerror}.") from None
