"""A report goes wherever its path leads."""

import os
from pathlib import Path

import pytest

from conformance import UsageError
from conformance.files.writing import write


@pytest.mark.parametrize("target_exists", [True, False])
def test_a_link_is_written_through(tmp_path, target_exists):
    link, target = tmp_path / "link.md", tmp_path / "target.md"
    link.symlink_to(target.name)
    if target_exists:
        target.write_text("old")
    write(link, "new\n")
    assert link.is_symlink() and target.read_bytes() == b"new\n"
    assert sorted(tmp_path.iterdir()) == [link, target]


def test_a_pipe_is_written_through(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write(pipe, "é")
        assert pipe.is_fifo() and reader.read() == "é".encode()


def test_a_file_that_the_shell_holds_open_is_added_to(tmp_path):
    with (log := tmp_path / "log").open("a") as held:
        print("before", file=held, flush=True)
        write(Path(f"/dev/fd/{held.fileno()}"), "report\n")
        print("after", file=held)
    assert log.read_text() == "before\nreport\nafter\n"


def test_a_private_file_stays_private(tmp_path):
    (path := tmp_path / "report.md").touch(0o600)
    write(path, "new")
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_folder_is_not_replaced(tmp_path):
    with pytest.raises(UsageError, match="cannot be written"):
        write(tmp_path, "new")
