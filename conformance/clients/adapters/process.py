"""A running driver: one message, one reply, bounded in time and size."""

import json
import queue
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, Any

from jsonschema import Draft202012Validator

from conformance.clients.adapters.protocol import VERSION
from conformance.clients.child import Child, Launch, secret_free_environment, spawned
from conformance.core.causes import Cause, Undecidable
from conformance.core.tools import Json
from conformance.dialects.wire import parse_json
from conformance.files.validation import schema
from conformance.routes.route import Adapter, Route
from conformance.transport.secrets import scrubber

_LONGEST_LINE = 2**20
_GRACE = 5  # seconds in which a driver may exit by itself once its stdin is closed
_REPLY = Draft202012Validator(schema("driver")["$defs"]["reply"])


class Process:
    """Once the driver has broken the protocol, every message fails for that same reason."""

    def __init__(self, child: Child, timeout: float, scrub: Callable[[str], str]) -> None:
        self.broken: Undecidable | None = None
        self.steps: frozenset[str] = frozenset()
        self._child, self._timeout, self._scrub = child, timeout, scrub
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
        self._stderr_from = self._child.output_size if serial > 1 else 0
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
        return self._child.last_output(self._scrub, self._stderr_from)

    def trouble(self, what: str) -> Undecidable:
        """`what` completes "the driver …"."""
        tail = self.stderr() or "(empty)"
        return Undecidable(Cause.DRIVER, f"the driver {what[:600]}. Its stderr: {tail}")

    def _break(self, what: str) -> Undecidable:
        self._child.kill()
        self.broken = self.trouble(what)
        return self.broken

    def _line(self, op: str, message: str) -> str:
        # Writing blocks too, if the driver does not read.
        lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=lambda: lines.put(self._round_trip(message)), daemon=True).start()
        deadline = time.monotonic() + self._timeout
        while time.monotonic() < deadline:
            status = self._child.process.poll()  # a child of the driver may hold its stdout open
            with suppress(queue.Empty):
                if line := lines.get(timeout=0.05):
                    return line.decode(errors="replace")
            if status is not None:
                raise self._break(f"exited with status {status} during `{op}`")
        raise self._break(f"did not answer `{op}` within {self._timeout:g} s")

    def _round_trip(self, message: str) -> bytes:
        stdin, stdout = self._child.process.stdin, self._child.process.stdout
        assert stdin and stdout
        with suppress(OSError, ValueError):  # it has gone, but may have left last words
            stdin.write(f"{message}\n".encode())
            stdin.flush()
        with suppress(OSError, ValueError):
            return stdout.readline(_LONGEST_LINE)
        return b""


@contextmanager
def running(command: Sequence[str], adapter: Adapter, route: Route) -> Iterator[Process]:
    """Raises Undecidable if the driver does not start."""

    def launch(scratch: Path) -> Launch:
        env = {**secret_free_environment(route), "TMPDIR": str(scratch)}
        return Launch(command, adapter.folder, env, on_pipes=True)

    with ExitStack() as pipes, spawned("driver", launch) as child:
        stdin, stdout = child.process.stdin, child.process.stdout
        assert stdin and stdout
        pipes.callback(_close, stdin)
        process = Process(child, adapter.timeout, scrubber(route))
        process.greet()
        yield process
        _close(stdin)
        with suppress(subprocess.TimeoutExpired):
            child.process.wait(min(_GRACE, adapter.timeout))
        if not process.broken:  # else a read may still be waiting, and closing would wait with it
            stdout.close()


def _close(pipe: IO[bytes]) -> None:
    with suppress(OSError):
        pipe.close()
