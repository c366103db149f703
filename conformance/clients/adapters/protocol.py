"""What the gate asks of a driver. schemas/driver.schema.json says the same as JSON lines."""

from collections.abc import Awaitable, Collection
from typing import Any, Protocol, TypedDict

VERSION = 1
OPTIONAL_STEPS = ("call", "prompt", "mode", "compact", "resume")  # those of a scenario


class Target(TypedDict):
    """Where the adapter must send its requests, and what that route declares."""

    base_url: str  # on loopback, as the dialect's official SDK takes it
    api_key: str  # a dummy
    dialect: str
    model: str
    tool_update: str
    prompt_update: str
    inline_tools: bool
    stream: bool  # an adapter that has no choice may ignore this


class Setup(TypedDict):
    """What holds for one request."""

    tools: list[dict[str, Any]]  # the whole set: name, description and input_schema
    system: str
    mode: str  # the route's `tool_update`, or a weaker one after a `mode` step


class Driver(Protocol):
    """Holds one conversation at a time. A refused request may be left to raise.

    Any method may be `async`.
    """

    @property
    def steps(self) -> Collection[str]:
        """Which it supports of call, echo, prompt, mode, compact and resume."""

    def start(self, target: Target) -> Awaitable[None] | None:
        """Begins a new conversation."""

    def turn(self, text: str, setup: Setup, after_calls: list[Setup]) -> Awaitable[None] | None:
        """The user says `text`. While the nth tool call runs, `after_calls[n]` takes over."""

    def compact(self) -> Awaitable[bool] | bool:
        """Replaces history with a summary. False if that failed or was declined."""
        return False

    def resume(self) -> Awaitable[None] | None:
        """Forgets whatever a restart would lose, and reloads the conversation."""
        raise NotImplementedError("resume")

    def close(self) -> Awaitable[None] | None:
        """The run is over."""
        return None
