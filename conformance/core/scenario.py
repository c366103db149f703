"""A scenario: starting tools and the steps of one conversation."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from conformance.core.modes import Mode, canonical
from conformance.core.tools import Json, Tool


@dataclass(frozen=True)
class Step:
    word: ClassVar[str]  # its name in a scenario file

    def argument(self) -> Any:
        """What follows the word in a scenario file, if anything."""
        return None

    def to_json(self) -> str | Json:
        argument = self.argument()
        return self.word if argument is None else {self.word: argument}

    def __str__(self) -> str:
        argument = self.argument()
        return self.word if argument is None else f"{self.word} {argument}"


class Mutation(Step):
    """A step that changes the tool set."""


@dataclass(frozen=True)
class Add(Mutation):
    word = "add"
    tool: Tool

    def argument(self) -> Json:
        return self.tool.to_json()

    def __str__(self) -> str:
        return f"add {self.tool.name}"


@dataclass(frozen=True)
class Remove(Mutation):
    word = "remove"
    name: str

    def argument(self) -> str:
        return self.name


@dataclass(frozen=True)
class Rename(Mutation):
    word = "rename"
    old: str
    new: str

    def argument(self) -> Json:
        return {"from": self.old, "to": self.new}

    def __str__(self) -> str:
        return f"rename {self.old} to {self.new}"


@dataclass(frozen=True)
class Change(Mutation):
    """A new description, schema or both, under the same name."""

    word = "change"
    name: str
    description: str | None = None
    input_schema: Mapping[str, Any] | None = None
    strict: bool | None = None

    @property
    def edits(self) -> Json:
        fields = {key: getattr(self, key) for key in ("description", "input_schema", "strict")}
        return {key: value for key, value in fields.items() if value is not None}

    def argument(self) -> Json:
        return {"name": self.name, **self.edits}

    def __str__(self) -> str:
        return f"change {self.name} ({', '.join(self.edits)})"

    def __hash__(self) -> int:
        return hash((self.name, self.description))


@dataclass(frozen=True)
class Profile(Mutation):
    """The whole tool set is replaced."""

    word = "profile"
    tools: tuple[Tool, ...]

    def argument(self) -> list[Json]:
        return [tool.to_json() for tool in self.tools]

    def __str__(self) -> str:
        return f"profile {name_list(self.tools)}"


@dataclass(frozen=True)
class Turn(Step):
    """The user speaks, and a request goes out."""

    word = "turn"


@dataclass(frozen=True)
class Call(Step):
    """The last reply called this tool; a request carries the result."""

    word = "call"
    name: str

    def argument(self) -> str:
        return self.name


@dataclass(frozen=True)
class Fail(Step):
    """The last request got no reply."""

    word = "fail"


@dataclass(frozen=True)
class History(Step):
    """Plain turns that have already happened. No request is sent for them."""

    word = "history"
    turns: int

    def argument(self) -> int:
        return self.turns


@dataclass(frozen=True)
class Prompt(Step):
    """A new system prompt."""

    word = "prompt"
    text: str

    def argument(self) -> str:
        return self.text


@dataclass(frozen=True)
class Switch(Step):
    """The conversation moves to a route of this mode."""

    word = "mode"
    mode: Mode

    def argument(self) -> str:
        return str(self.mode)


@dataclass(frozen=True)
class Compact(Step):
    """A request asks for a summary, which then replaces history."""

    word = "compact"


@dataclass(frozen=True)
class Resume(Step):
    """The process restarts."""

    word = "resume"


MUTATIONS: tuple[type[Mutation], ...] = (Add, Remove, Rename, Change, Profile)
REQUESTS = (Turn, Call, Compact)

_PARSERS: Mapping[str, Callable[[Any], Step]] = {
    "add": lambda tool: Add(Tool(**tool)),
    "remove": Remove,
    "rename": lambda names: Rename(names["from"], names["to"]),
    "change": lambda edits: Change(**edits),
    "profile": lambda tools: Profile(tuple(Tool(**tool) for tool in tools)),
    "turn": lambda _: Turn(),
    "call": Call,
    "fail": lambda _: Fail(),
    "history": lambda turns: History(int(turns)),
    "prompt": Prompt,
    "mode": lambda mode: Switch(Mode(mode)),
    "compact": lambda _: Compact(),
    "resume": lambda _: Resume(),
}


@dataclass(frozen=True)
class Scenario:
    tools: tuple[Tool, ...]
    steps: tuple[Step, ...]
    name: str = "scenario"
    stream: bool = False
    saved: str | None = None  # the digest of a file of saved requests, which are sent in its place

    def __post_init__(self) -> None:
        object.__setattr__(self, "tools", tuple(self.tools))
        object.__setattr__(self, "steps", tuple(self.steps))

    @property
    def mutations(self) -> tuple[Mutation, ...]:
        return tuple(step for step in self.steps if isinstance(step, Mutation))

    @cached_property
    def digest(self) -> str:
        """Identifies the content, whatever the name."""
        content = json.dumps({**self.to_json(), "name": None})
        return hashlib.sha256(content.encode()).hexdigest()[:8]

    def with_step(self, index: int, *new: Step) -> "Scenario":
        """With `new` in place of the step at `index`."""
        return replace(self, steps=(*self.steps[:index], *new, *self.steps[index + 1 :]))

    def to_json(self) -> Json:
        return {
            "name": self.name,
            **({"stream": True} if self.stream else {}),
            **({"saved": self.saved} if self.saved else {}),
            "tools": [tool.to_json() for tool in self.tools],
            "steps": [step.to_json() for step in self.steps],
        }

    @classmethod
    def from_json(cls, document: Json) -> "Scenario":
        """The inverse of `to_json`, for a document that fits the scenario schema."""
        return cls(
            tools=tuple(Tool(**tool) for tool in document.get("tools") or ()),
            steps=tuple(map(_parse_step, document["steps"])),
            name=document.get("name", "scenario"),
            stream=document.get("stream", False),
            saved=document.get("saved"),
        )


def _parse_step(step: str | Json) -> Step:
    [(word, argument)] = [(canonical(step), None)] if isinstance(step, str) else step.items()
    return _PARSERS[word](argument)


def name_list(tools: tuple[Tool, ...]) -> str:
    names = [tool.name for tool in tools]
    shown = names if len(names) <= 5 else [*names[:3], f"… {len(names) - 3} more"]
    return f"[{', '.join(shown)}]"
