"""What a request says, read from the wire alone.

This is the oracle for the projector, for adapters and inside the reference provider, so it shares
no logic with any encoder. A reader accepts any JSON and never raises.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from conformance.core.modes import Choice, Mode
from conformance.core.tools import Tool


class Rule(Choice):
    """A wire rule. docs/checks.md says what each demands, and in which dialects."""

    MALFORMED = "malformed"
    TOOL_NAME = "tool-name"
    DUPLICATE_TOOL = "duplicate-tool"
    SCHEMA_ROOT = "schema-root"
    CALL_PAIRING = "call-pairing"
    REPEATED_CALL_ID = "repeated-call-id"
    ROOT_COMBINATOR = "root-combinator"
    ALL_DEFERRED = "all-deferred"
    UNKNOWN_REFERENCE = "unknown-reference"
    MISSING_BETA = "missing-beta"
    BLOCK_ROLE = "block-role"
    PLACEMENT = "placement"
    CACHE_MARKS = "cache-marks"
    ADJACENT_UPDATES = "adjacent-updates"
    UPDATE_CONFLICT = "update-conflict"
    MISSING_NAMESPACE = "missing-namespace"
    ORPHANED_DEFERRAL = "orphaned-deferral"
    OUTPUT_CAP = "output-cap"
    TOOLS_WITH_CONTENT = "tools-with-content"
    EMPTY_TOOLS = "empty-tools"
    TOOLS_REQUIRED = "tools-required"
    SCHEMA_SUBSET = "schema-subset"


@dataclass(frozen=True)
class Breach:
    rule: Rule
    path: str  # where in the body, such as `messages.3.content.0`
    message: str

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


@dataclass(frozen=True)
class Said:
    role: str  # user, assistant, system, or tool for the result of a call
    text: str
    call_id: str = field(default="", compare=False)  # of the call that a result answers
    is_error: bool = False  # a result says that the call failed


@dataclass(frozen=True)
class Called:
    name: str
    id: str = field(default="", compare=False)
    arguments: str = field(default="", compare=False)  # JSON text


@dataclass(frozen=True)
class Addition:
    path: str
    tool: Tool
    carrier: str  # the dialect's word for what carried it

    @property
    def is_found(self) -> bool:
        """It is the result of a tool search, and no delta."""
        return self.carrier in ("tool_reference", "tool_search_output")


@dataclass(frozen=True)
class Removal:
    path: str
    name: str
    carrier: str


@dataclass(frozen=True)
class Opaque:
    """What reaches the model but is no text, call or function: an image, or a built-in tool."""

    path: str = field(compare=False)
    kind: str  # `image`, `document` or `audio` in every dialect; else the dialect's own `type`
    content: str  # for those three, a URL or a `data:` URL; else its JSON text, keys sorted
    role: str = ""  # of the message that holds it, if one does
    call_id: str = field(default="", compare=False)  # it is inside this call's result


Event: TypeAlias = Said | Called | Addition | Removal | Opaque


@dataclass(frozen=True)
class ToolChoice:
    kind: Literal["auto", "none", "required", "named"] = "auto"
    name: str | None = None  # the one tool that must be called
    parallel: bool = True  # a reply may hold several calls


@dataclass(frozen=True)
class Thought:
    """A block of the model's thinking, sent back in history."""

    text: str
    signature: str  # or whatever else seals it, such as `encrypted_content`
    position: int  # how many events come before it


@dataclass(frozen=True)
class ParsedRequest:
    model: str
    stream: bool
    system: str
    tools: tuple[Tool, ...]  # the top-level list, in order
    deferred: frozenset[str]
    events: tuple[Event, ...]
    breaches: tuple[Breach, ...]
    needs: Mode  # the weakest mode that can take this request
    allowed: frozenset[str] | None = None  # `allowed_tools` narrows what can be called
    # The Responses `namespace` entry that holds a tool, by the tool's name.
    namespaces: Mapping[str, str] = field(default_factory=dict, hash=False)
    searchable: bool = False  # the model has the provider's tool search, to find deferred tools
    choice: ToolChoice = field(default_factory=ToolChoice)
    thoughts: tuple[Thought, ...] = ()
    built_ins: tuple[Opaque, ...] = ()  # the entries of the tool list that are no functions
    output_cap: int | None = None
    disputed: tuple[Breach, ...] = ()  # of rules that some providers enforce, and others do not
    continues: bool = False  # the server holds earlier history, which the request only names
    sse: bool = True  # a stream is to be server-sent events, and not one JSON list

    @classmethod
    def saying(
        cls, tools: tuple[Tool, ...], events: tuple[Event, ...], system: str = ""
    ) -> "ParsedRequest":
        """One that was never on a wire, to compare others with."""
        return cls("", False, system, tools, frozenset(), events, (), Mode.UNSUPPORTED)

    @property
    def tools_off(self) -> bool:
        return self.choice.kind == "none"

    @property
    def forced(self) -> str | None:
        return self.choice.name

    @property
    def visible(self) -> tuple[Tool, ...]:
        """The tool prefix: what the model sees before the first message."""
        return tuple(tool for tool in self.tools if tool.name not in self.deferred)

    @property
    def changes(self) -> tuple[Addition | Removal, ...]:
        return tuple(event for event in self.events if isinstance(event, Addition | Removal))

    @property
    def offered(self) -> dict[str, Tool]:
        """The tools that the model can call now."""
        return self._after_changes(self.visible)

    @property
    def reachable(self) -> dict[str, Tool]:
        """The tools that the model can call now, or once it has found them by tool search."""
        return self._after_changes(self.tools if self.searchable else self.visible)

    def _after_changes(self, listed: tuple[Tool, ...]) -> dict[str, Tool]:
        tools = {tool.name: tool for tool in listed}
        for change in self.changes:
            if isinstance(change, Addition):
                tools[change.tool.name] = change.tool
            else:
                tools.pop(change.name, None)
        return {n: tool for n, tool in tools.items() if self.allowed is None or n in self.allowed}
