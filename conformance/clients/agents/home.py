"""An agent's settings, and the new folder in which it starts."""

import re
import shlex
import shutil
import sys
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path, PurePath

from conformance.clients.adapters.player import DUMMY_KEY
from conformance.clients.agents.shipped import SHIPPED_AGENTS
from conformance.clients.child import Child, Launch, secret_free_environment, spawned
from conformance.core.errors import UsageError, choose_from
from conformance.files.writing import write
from conformance.routes.route import Adapter, Route

PROMPT = "Call the advance tool until the work is done."
_VARIABLE = re.compile(r"\$\{(CONFORMANCE_\w*)\}")
_NAMES = tuple(f"CONFORMANCE_{word}" for word in ("BASE_URL", "API_KEY", "MODEL", "PROMPT", "MCP"))
# Only what finding and running a program takes. Variables such as XDG_CONFIG_HOME or CODEX_HOME
# hold no secret themselves, but would lead the agent to the user's settings and logins.
_INHERITED = re.compile(
    r"(|PYTHON|NODE_|LD_LIBRARY_)PATH|LANG|LC_\w+|TZ|USER|LOGNAME|SHELL|NO_PROXY|no_proxy"
)


def settings_of(adapter: Adapter, route: Route) -> Adapter:
    """With a shipped agent's settings filled in, and paths made absolute. Raises UsageError."""
    where, hint = f"Adapter {adapter.name}", ""
    if shipped := SHIPPED_AGENTS.get(adapter.driver or ""):
        if route.dialect.name not in shipped.files:
            raise UsageError(
                f"{where}: {adapter.driver} speaks only {', '.join(shipped.files)}, "
                f"and route {route.name} is {route.dialect.name}."
            )
        env = {**shipped.env, **adapter.env}
        files = {**shipped.files[route.dialect.name], **adapter.files}
        adapter = replace(adapter, agent=shipped.agent, env=env, files=files)
        hint = f" Install it: npm install -g {shipped.package}"
    texts = [*adapter.agent, *adapter.env.values(), *adapter.files.values()]
    for name in (name for text in texts for name in _VARIABLE.findall(text) if name not in _NAMES):
        raise UsageError(f"{where}: there is no ${{{name}}}. {choose_from(_NAMES, name)}")
    for path in map(PurePath, adapter.files):
        if path.is_absolute() or not path.parts or {"..", "~"} & set(path.parts):
            raise UsageError(
                f"{where}: {str(path)!r} in `files` must be a path inside the agent's new home, "
                "such as .my-agent/config.json."
            )
    program, *arguments = adapter.agent
    found = shutil.which(str(adapter.folder / program) if "/" in program else program)
    if found is None:
        raise UsageError(f"{where}: there is no program {program!r} to run.{hint}")
    anchored = (_anchored(argument, adapter) for argument in arguments)
    return replace(adapter, agent=(str(Path(found).absolute()), *anchored))


def _anchored(argument: str, adapter: Adapter) -> str:
    """In `[node, agent.mjs]`, the file is beside routes.yaml, and the agent starts elsewhere."""
    path = adapter.folder.absolute() / argument
    named_like_a_file = re.fullmatch(r"[^\n]{1,200}\.\w{1,10}", argument)
    provided = PurePath(argument) in map(PurePath, adapter.files)
    return str(path) if named_like_a_file and not provided and path.is_file() else argument


def started(
    agent: Adapter, route: Route, origin: str, mcp_port: int
) -> AbstractContextManager[Child]:
    return spawned("agent", lambda scratch: _furnish(scratch, agent, route, origin, mcp_port))


def _furnish(scratch: Path, agent: Adapter, route: Route, origin: str, mcp_port: int) -> Launch:
    """Writes the agent's files under `scratch`."""
    home, relay = scratch / "home", scratch / "probe-mcp"
    values = (origin + route.dialect.base_path, DUMMY_KEY, route.model, PROMPT, str(relay))
    variables = dict(zip(_NAMES, values, strict=True))

    def expanded(text: str) -> str:
        return _VARIABLE.sub(lambda found: variables[found[1]], text)

    # The port is written in, because agents hand their MCP servers few variables or none.
    words = [sys.executable, "-I", "-S", str(Path(__file__).with_name("relay.py")), str(mcp_port)]
    write(relay, f"#!/bin/sh\nexec {shlex.join(words)}\n")
    relay.chmod(0o700)
    home.mkdir()
    for name, text in agent.files.items():
        write(home / name, expanded(text))
    env = {name: expanded(text) for name, text in agent.env.items()}
    inherited = {k: v for k, v in secret_free_environment(route).items() if _INHERITED.fullmatch(k)}
    folders = {"HOME": str(home), "PWD": str(home), "TMPDIR": str(scratch)}
    return Launch(list(map(expanded, agent.agent)), home, inherited | folders | variables | env)
