"""A running agent. It is guarded and stopped as a driver is."""

import os
import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from conformance.clients.adapters.process import guarded, kill_group, secret_free_environment
from conformance.clients.agents.home import furnish
from conformance.core.causes import Cause, Undecidable
from conformance.routes.route import Adapter, Route

# Only what finding and running a program takes. Variables such as XDG_CONFIG_HOME or CODEX_HOME
# hold no secret themselves, but would lead the agent to the user's settings and logins.
_INHERITED = re.compile(
    r"(|PYTHON|NODE_|LD_LIBRARY_)PATH|LANG|LC_\w+|TZ|USER|LOGNAME|SHELL|NO_PROXY|no_proxy"
)
_OUTPUT_SHOWN = 1500  # characters, from its end
_OUTPUT_READ = 2**16  # more than is shown, so that no secret is cut before it is scrubbed
_COLOURS = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class Program:
    child: "subprocess.Popen[bytes]"
    output: IO[bytes]  # stdout and stderr together

    def last_output(self, scrub: Callable[[str], str]) -> str:
        """As one line."""
        self.output.seek(max(0, os.fstat(self.output.fileno()).st_size - _OUTPUT_READ))
        text = scrub(_COLOURS.sub("", self.output.read(_OUTPUT_READ).decode(errors="replace")))
        return " | ".join(filter(None, map(str.strip, text[-_OUTPUT_SHOWN:].splitlines())))


@contextmanager
def started(agent: Adapter, route: Route, origin: str, mcp_port: int) -> Iterator[Program]:
    """Raises Undecidable if it does not start. Its process group and its home end with it."""
    with ExitStack() as stack:
        scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        output = stack.enter_context(TemporaryFile("a+b"))
        home, command, own = furnish(Path(scratch), agent, route, origin, mcp_port)
        inherited = {
            k: v for k, v in secret_free_environment(route).items() if _INHERITED.fullmatch(k)
        }
        try:
            child = subprocess.Popen(
                command,
                cwd=home,
                env={**inherited, **own},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise Undecidable(Cause.DRIVER, f"the agent cannot be started: {error}") from None
        stack.enter_context(guarded(child, scratch))
        stack.callback(kill_group, child)
        yield Program(child, output)
