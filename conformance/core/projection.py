"""One request in no particular wire format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from conformance.core.modes import Mode
from conformance.core.tools import Json, Tool

CHOICES = ("auto", "none", "required")  # any other `Projection.choice` is a tool's name
Edit: TypeAlias = Callable[[Json], object]  # changes the body of a request, in one dialect


@dataclass(frozen=True)
class UserText:
    text: str
    more: tuple[str, ...] = ()  # further text parts of the same message


@dataclass(frozen=True)
class AssistantText:
    text: str


@dataclass(frozen=True)
class ToolUse:
    """A call and its result, which are never parted."""

    id: str
    name: str
    result: str = "done"
    arguments: str = "{}"  # as JSON
    more_result: tuple[str, ...] = ()  # further text parts
    said: str = ""  # the assistant's text before the call, in the same turn
    parallel: tuple["ToolUse", ...] = ()  # the other calls of that turn
    found: tuple[Tool, ...] = ()  # it is a tool search, and these stand in place of `result`

    @property
    def calls(self) -> tuple["ToolUse", ...]:
        return (self, *self.parallel)


@dataclass(frozen=True)
class RealTurn:
    """A reply as the route gave it, and a result for each call in it."""

    turn: str  # a JSON list of the dialect's own history entries: `Reply.turn`
    call_ids: tuple[str, ...]
    result: str = "done"
    more_result: tuple[str, ...] = ()
    found: tuple[Tool, ...] = ()  # as for a ToolUse


@dataclass(frozen=True)
class PromptUpdate:
    text: str


@dataclass(frozen=True)
class Delta:
    """The net tool change between two requests."""

    added: tuple[Tool, ...]
    removed: tuple[Tool, ...]
    step: int = field(default=0)  # the request that first carried it; tells equal deltas apart


Item: TypeAlias = UserText | AssistantText | ToolUse | RealTurn | PromptUpdate | Delta


@dataclass(frozen=True)
class Projection:
    system: str
    baseline: tuple[Tool, ...]  # offered from the start
    late: tuple[Tool, ...]  # withheld until a delta adds them, or a search finds them
    items: tuple[Item, ...]
    offered: tuple[Tool, ...]  # what the model should be able to call
    mode: Mode
    step: int = 0  # index of the step that sends it
    series: int = 0  # the step at which this baseline began
    stream: bool = False
    choice: str | None = None  # its `tool_choice`
    keeps_empty_list: bool = False  # write `tools: []` instead of leaving the key out
    more_system: tuple[str, ...] = ()  # further text parts
    search: Tool | None = None  # the tool search, which is offered after the baseline
    edits: tuple[Edit, ...] = ()  # made to the body once it is written

    @property
    def deltas(self) -> tuple[Delta, ...]:
        return tuple(item for item in self.items if isinstance(item, Delta))

    @property
    def found(self) -> tuple[Tool, ...]:
        calls = (item for item in self.items if isinstance(item, ToolUse | RealTurn))
        return tuple(tool for call in calls for tool in call.found)
