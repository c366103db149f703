"""A driver or an agent as a child process, which leaves no process and no file behind."""

import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from conformance.core.causes import Cause, Undecidable
from conformance.dialects.wire import SECRET_HEADER
from conformance.routes.route import Route
from conformance.transport.credentials import variables

_OUTPUT_SHOWN = 1500  # characters, from its end
_OUTPUT_READ = 2**16  # more than is shown, so that no secret is cut before it is scrubbed
_COLOURS = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class Launch:
    command: Sequence[str]
    folder: Path
    env: Mapping[str, str]
    on_pipes: bool = False  # we talk to it on stdin and stdout, so only stderr is its output


@dataclass(frozen=True)
class Child:
    process: "subprocess.Popen[bytes]"
    output: IO[bytes]

    @property
    def output_size(self) -> int:
        return os.fstat(self.output.fileno()).st_size

    def last_output(self, scrub: Callable[[str], str], start: int = 0) -> str:
        """As one line."""
        self.output.seek(max(start, self.output_size - _OUTPUT_READ))
        text = scrub(_COLOURS.sub("", self.output.read(_OUTPUT_READ).decode(errors="replace")))
        lines = text[-_OUTPUT_SHOWN:].splitlines()
        return " | ".join(line.strip() for line in lines if line.strip(" \t^~"))

    def kill(self) -> None:
        """Its whole process group."""
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self.process.kill()
            else:
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@contextmanager
def spawned(what: str, prepare: Callable[[Path], Launch]) -> Iterator[Child]:
    """`prepare` is given its temporary folder. Raises Undecidable if it does not start."""
    with ExitStack() as stack:
        scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        output, launch = stack.enter_context(TemporaryFile("a+b")), prepare(Path(scratch))
        try:
            process = subprocess.Popen(
                launch.command,
                cwd=launch.folder,
                env=launch.env,
                stdin=subprocess.PIPE if launch.on_pipes else subprocess.DEVNULL,
                stdout=subprocess.PIPE if launch.on_pipes else output,
                stderr=output,
                start_new_session=True,  # a process group of its own, to be ended as one
            )
        except (OSError, ValueError) as error:
            raise Undecidable(Cause.DRIVER, f"the {what} cannot be started: {error}") from None
        if sys.platform != "win32":
            stack.enter_context(_guarded(process, scratch))
            stack.enter_context(_reaped_on_term(process))
        stack.callback((child := Child(process, output)).kill)
        yield child


@contextmanager
def _guarded(child: "subprocess.Popen[bytes]", scratch: str) -> Iterator[None]:
    """Ends the child if this process dies without cleaning up, as it does on TERM or KILL.

    The guard waits on a pipe that only this process holds open.
    """
    script = 'read _; kill -s KILL -- "-$0"; rm -rf -- "$1"'
    command = ["/bin/sh", "-c", script, str(child.pid), scratch]
    silent = subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=silent, stderr=silent, start_new_session=True
    ) as guard:
        try:
            yield
        finally:
            guard.kill()


@contextmanager
def _reaped_on_term(child: "subprocess.Popen[bytes]") -> Iterator[None]:
    """Only a parent can reap. In a container with no init, the guard alone leaves a zombie."""

    def end(*_: object) -> None:
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
            os.waitpid(child.pid, 0)  # `child.wait` takes a lock that this thread may hold
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTERM)

    with ExitStack() as stack:
        in_main_thread = threading.current_thread() is threading.main_thread()
        if in_main_thread and signal.getsignal(signal.SIGTERM) is signal.SIG_DFL:
            signal.signal(signal.SIGTERM, end)
            stack.callback(signal.signal, signal.SIGTERM, signal.SIG_DFL)
        yield


def secret_free_environment(route: Route) -> dict[str, str]:
    """This process's, without the route's variables or any that is named like a secret."""
    named = variables(route)
    key = os.environ.get(route.api_key_env or "", "").strip()
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in named
        and not SECRET_HEADER.search(name.lower())
        and not (len(key) > 8 and key in value)
    }
    return {**kept, "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
