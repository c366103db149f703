"""Writing files so that a failure loses nothing, and is explained."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from conformance.core.errors import UsageError


def write(path: Path, text: str) -> None:
    """Replaces the file whole or not at all."""
    partial = path.with_name(f".{path.name}.partial")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
                file.write(text)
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
