"""A running driver: one message, one reply, bounded in time and size."""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any

from jsonschema import Draft202012Validator

from conformance.clients.adapters.protocol import VERSION
from conformance.core.causes import Cause, Undecidable
from conformance.core.tools import Json
from conformance.dialects.wire import SECRET_HEADER, parse_json
from conformance.files.validation import schema
from conformance.routes.route import Adapter, Route
from conformance.transport.credentials import variables
from conformance.transport.secrets import scrubber

_LONGEST_LINE = 2**20
_STDERR_SHOWN = 1500  # characters, from its end
_STDERR_READ = 2**16  # more than is shown, so that no secret is cut before it is scrubbed
_GRACE = 5  # seconds in which a driver may exit by itself once its stdin is closed
_REPLY = Draft202012Validator(schema("driver")["$defs"]["reply"])


class Process:
    """Once the driver has broken the protocol, every message fails for that same reason."""

    def __init__(
        self,
        child: "subprocess.Popen[bytes]",
        stderr: IO[bytes],
        timeout: float,
        scrub: Callable[[str], str],
    ) -> None:
        self.broken: Undecidable | None = None
        self.steps: frozenset[str] = frozenset()
        self._child, self._stderr, self._timeout = child, stderr, timeout
        self._scrub = scrub
        self._serials = count(1)
        self._stderr_from = 0

    def greet(self) -> None:
        reply = self.need("hello", version=VERSION)
        if reply.get("version") != VERSION:
            spoken = reply.get("version", "none")
            raise self._break(f"gave protocol version {spoken}, and this gate speaks {VERSION}")
        self.steps = frozenset(reply.get("steps", ()))

    def need(self, op: str, **arguments: Any) -> Json:
        """For a message without which nothing can go on."""
        reply = self.ask(op, **arguments)
        if "error" in reply:
            raise self._break(f"failed at `{op}`: {reply['error']}")
        return reply

    def ask(self, op: str, **arguments: Any) -> Json:
        if self.broken:
            raise self.broken
        serial = next(self._serials)
        # What a driver wrote for earlier messages, such as a refusal, would mislead.
        self._stderr_from = os.fstat(self._stderr.fileno()).st_size if serial > 1 else 0
        line = self._line(op, json.dumps({"id": serial, "op": op, **arguments}))
        line = self._scrub(line)
        reply: Json = parse_json(line)
        for error in _REPLY.iter_errors(reply):
            why = error.message[:200] if isinstance(reply, dict) else "not a JSON object"
            raise self._break(f"answered `{op}` with {line.strip()[:120]!r} ({why})")
        if reply["id"] != serial:
            raise self._break(f"answered `{op}` with id {reply['id']} instead of {serial}")
        return reply

    def stderr(self) -> str:
        """The end of what the driver has logged since the last message, as one line."""
        end = os.fstat(self._stderr.fileno()).st_size
        self._stderr.seek(max(self._stderr_from, end - _STDERR_READ))
        text = self._scrub(self._stderr.read(_STDERR_READ).decode(errors="replace"))
        lines = text[-_STDERR_SHOWN:].splitlines()
        return " | ".join(line.strip() for line in lines if line.strip(" ^~"))

    def trouble(self, what: str) -> Undecidable:
        """`what` completes "the driver …"."""
        tail = self.stderr() or "(empty)"
        return Undecidable(Cause.DRIVER, f"the driver {what[:600]}. Its stderr: {tail}")

    def _break(self, what: str) -> Undecidable:
        kill_group(self._child)
        self.broken = self.trouble(what)
        return self.broken

    def _line(self, op: str, message: str) -> str:
        # Writing blocks too, if the driver does not read.
        lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=lambda: lines.put(self._round_trip(message)), daemon=True).start()
        deadline = time.monotonic() + self._timeout
        while time.monotonic() < deadline:
            status = self._child.poll()  # a child of the driver may hold its stdout open
            with suppress(queue.Empty):
                if line := lines.get(timeout=0.05):
                    return line.decode(errors="replace")
            if status is not None:
                raise self._break(f"exited with status {status} during `{op}`")
        raise self._break(f"did not answer `{op}` within {self._timeout:g} s")

    def _round_trip(self, message: str) -> bytes:
        assert self._child.stdin and self._child.stdout
        with suppress(OSError, ValueError):  # it has gone, but may have left last words
            self._child.stdin.write(f"{message}\n".encode())
            self._child.stdin.flush()
        with suppress(OSError, ValueError):
            return self._child.stdout.readline(_LONGEST_LINE)
        return b""


@contextmanager
def running(command: Sequence[str], adapter: Adapter, route: Route) -> Iterator[Process]:
    """Raises Undecidable if the driver does not start. Leaves no process and no file behind."""
    with ExitStack() as stack:
        scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        stderr = stack.enter_context(TemporaryFile("a+b"))
        try:
            child = subprocess.Popen(
                command,
                cwd=adapter.folder,
                env={**secret_free_environment(route), "TMPDIR": scratch},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stderr,
                start_new_session=True,  # a process group of its own, to be ended as one
            )
        except OSError as error:
            raise Undecidable(Cause.DRIVER, f"the driver cannot be started: {error}") from None
        assert child.stdin and child.stdout
        stack.callback(_close, child.stdin)
        if sys.platform != "win32":
            stack.enter_context(guarded(child, scratch))
            stack.enter_context(_reaped_on_term(child))
        stack.callback(kill_group, child)
        process = Process(child, stderr, adapter.timeout, scrubber(route))
        process.greet()
        yield process
        _close(child.stdin)
        with suppress(subprocess.TimeoutExpired):
            child.wait(min(_GRACE, adapter.timeout))
        if not process.broken:  # else a read may still be waiting, and closing would wait with it
            child.stdout.close()


@contextmanager
def guarded(child: "subprocess.Popen[bytes]", scratch: str) -> Iterator[None]:
    """Ends the driver if this process dies without cleaning up, as it does on TERM or KILL.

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


def _close(pipe: IO[bytes]) -> None:
    with suppress(OSError):
        pipe.close()


def kill_group(child: "subprocess.Popen[bytes]") -> None:
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()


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
