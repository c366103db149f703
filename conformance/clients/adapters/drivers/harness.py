"""Drives the real DeepSeek Harness, with its model catalog set to the route's declaration."""

import json
import socket
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from deepseek_harness import DeepSeekHarness

from conformance.clients.adapters.protocol import OPTIONAL_STEPS, Driver, Setup, Target
from conformance.core.modes import Mode
from conformance.core.tools import Json

_PATIENCE = 120  # seconds; the gate's own timeout normally comes first
_DISABLED = (
    # These bring tools of their own.
    *("tool-fs", "tool-working-directory", "mcp-resources", "pty"),
    *("persistent-bash", "persistent-pwsh", "terminal-bash", "terminal-pwsh"),
    # These put the session log and the plugin list into every request.
    *("session-log-deepseek", "plugin-package-inventory-deepseek"),
)


class TurnFailed(Exception):
    """The Harness ended the turn with an error. The conversation can go on."""


class Harness(Driver):
    """Session logs are written under `home`, which is a temporary folder unless one is given."""

    steps = (*OPTIONAL_STEPS, "echo")

    def __init__(self, home: Path | None = None) -> None:
        self._lifetime, self._running = ExitStack(), ExitStack()
        self.home = Path(home or self._lifetime.enter_context(TemporaryDirectory())).resolve()
        self.session = ""
        self._patch: list[Json] = []

    def start(self, target: Target) -> None:
        if target["dialect"] != "anthropic-messages":
            raise ValueError("the deepseek-harness driver speaks only anthropic-messages")
        self._target, self.session = target, f"session-{uuid4().hex}"
        if (patch := _patch(target)) != self._patch:  # one runtime holds many sessions
            self._patch = patch
            self._launch()

    def turn(self, text: str, setup: Setup, after_calls: list[Setup]) -> None:
        setups = [{**s, "model": _model(self._target, s["mode"])} for s in (setup, *after_calls)]
        self._tell({"setups": setups})
        result = self._runtime.run(text, session_id=self.session)
        if result.finish_reason == "error":
            ends = [event["data"] for event in result.events if event["type"] == "turn/end"]
            raise TurnFailed(ends[-1]["reason"]["error"]["message"])

    def compact(self) -> bool:
        return bool(self._tell({"compact": self.session})["compacted"])

    def resume(self) -> None:
        self._launch()
        self._runtime.resume_session(self.session)

    def close(self) -> None:
        self._running.close()
        self._lifetime.close()

    def _launch(self) -> None:
        self._running.close()
        self.home.mkdir(parents=True, exist_ok=True)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            plugin = {
                "id": "route-conformance",
                "name": str(Path(__file__).with_suffix(".mjs")),
                "config": {"port": listener.getsockname()[1]},
            }
            patch = self.home / "patch.json"
            patch.write_text(json.dumps([*self._patch, {"insert": [plugin]}]))
            runtime = DeepSeekHarness(
                profile="sdk-minimal",
                patches=(str(patch),),
                dsh_home=str(self.home),
                cwd=str(self.home),
                model=self._target["model"],
                base_url=self._target["base_url"],
                api_key=self._target["api_key"],
                env={
                    "HOME": str(self.home),
                    "DSH_TELEMETRY_DISABLED": "1",
                    "DSH_SYSTEM_PROMPT": "",
                },
                initialize_timeout_seconds=_PATIENCE,
                shutdown_timeout_seconds=10,  # time to flush the log that a resume reads
            )
            self._runtime = self._running.enter_context(runtime)
            listener.settimeout(_PATIENCE)
            connection = self._running.enter_context(listener.accept()[0])
        self._plugin = self._running.enter_context(connection.makefile("rw", encoding="utf-8"))

    def _tell(self, command: Json) -> Any:
        print(json.dumps(command), file=self._plugin, flush=True)
        reply = json.loads(self._plugin.readline() or '{"error": "the runtime has exited"}')
        if "error" in reply:
            raise RuntimeError(f"DeepSeek Harness: {reply['error']}")
        return reply


def _model(target: Target, mode: str) -> str:
    """The Harness ties a mode to a model, so each other mode is a model of its own."""
    return target["model"] + ("" if mode == target["tool_update"] else f"-{mode}")


def _patch(target: Target) -> list[Json]:
    def entry(mode: Mode) -> Json:
        updates = {"toolUpdate": mode, "systemPromptUpdate": target["prompt_update"]}
        declared = {key: value for key, value in updates.items() if value != Mode.UNSUPPORTED}
        return {"id": _model(target, mode), **declared}

    models = list(map(entry, Mode))
    provider = {"apiKeyEnv": "DEEPSEEK_API_KEY", "baseURL": target["base_url"], "models": models}
    disabled = ({"id": row, "disabled": True} for row in _DISABLED)
    return [*disabled, {"id": "llm-deepseek", "config": provider}]
