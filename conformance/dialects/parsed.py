"""What a request says, read from the wire alone.

This is the oracle for the projector, for adapters and inside the reference provider, so it shares
no logic with any encoder. A reader accepts any JSON and never raises.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from conformance.core.modes import Choice, Mode
from conformance.core.tools import Tool
from conformance.dialects.wire import dig


class Rule(Choice):
    """A wire rule. docs/checks.md says what each demands, and in which dialects."""

    MALFORMED = "malformed"
    TOOL_NAME = "tool-name"
    DUPLICATE_TOOL = "duplicate-tool"
    SCHEMA_ROOT = "schema-root"
    CALL_PAIRING = "call-pairing"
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


@dataclass(frozen=True)
class Removal:
    path: str
    name: str
    carrier: str


Event: TypeAlias = Said | Called | Addition | Removal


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
    tools_off: bool = False  # `tool_choice` is none
    forced: str | None = None  # `tool_choice` names the one tool that must be called
    thoughts: tuple[Thought, ...] = ()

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


@dataclass
class Reader:
    """Gathers a Reading, and holds the rules that all dialects share."""

    body: Any
    name_length: int
    tools: list[Tool] = field(default_factory=list)
    deferred: set[str] = field(default_factory=set)
    known: dict[str, Tool] = field(default_factory=dict)  # what a reference can name
    events: list[Event] = field(default_factory=list)
    breaches: list[Breach] = field(default_factory=list)
    open_calls: list[str] = field(default_factory=list)
    needs: Mode = Mode.UNSUPPORTED
    namespaces: dict[str, str] = field(default_factory=dict)
    declared: set[tuple[str | None, str]] = field(default_factory=set)  # namespace and name
    searchable: bool = False
    thoughts: list[Thought] = field(default_factory=list)

    def __post_init__(self) -> None:
        if not isinstance(self.body, dict):
            self.breach(Rule.MALFORMED, "body", "must be a JSON object")
            self.body = {}
        elif not isinstance(self.body.get("model"), str):
            self.breach(Rule.MALFORMED, "model", "must be a string")

    def breach(self, rule: Rule, path: str, message: str) -> None:
        self.breaches.append(Breach(rule, path, message))

    def need(self, mode: Mode) -> None:
        self.needs = mode if mode.rank > self.needs.rank else self.needs

    def objects(self, values: Any, path: str) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each object of an optional list, with its path."""
        if values is not None and not isinstance(values, list):
            self.breach(Rule.MALFORMED, path, "must be a list")
            return
        for index, value in enumerate(values or ()):
            if isinstance(value, dict):
                yield f"{path}.{index}", value
            else:
                self.breach(Rule.MALFORMED, f"{path}.{index}", "must be an object")

    def conversation(self, key: str) -> list[tuple[str, dict[str, Any]]]:
        if not self.body.get(key):
            self.breach(Rule.MALFORMED, key, "must hold at least one message")
        return list(self.objects(self.body.get(key), key))

    def define(self, path: str, name: Any, description: Any, schema: Any) -> Tool:
        pattern = f"[a-zA-Z0-9_-]{{1,{self.name_length}}}"
        if not isinstance(name, str) or not re.fullmatch(pattern, name):
            self.breach(Rule.TOOL_NAME, path, f"the name must match '^{pattern}$'")
        if not isinstance(schema, Mapping) or schema.get("type") != "object":
            self.breach(Rule.SCHEMA_ROOT, path, "the schema's root must have type 'object'")
        tool = Tool(str(name), str(description or ""), schema if isinstance(schema, dict) else {})
        self.known[tool.name] = tool
        return tool

    def define_function(self, path: str, function: Any) -> Tool:
        """An OpenAI-style definition, whose parameters are optional."""
        fields = function if isinstance(function, dict) else {}
        schema = {"type": "object"} if fields.get("parameters") is None else fields["parameters"]
        return self.define(path, fields.get("name"), fields.get("description"), schema)

    def declare(self, tool: Tool, deferred: bool = False, namespace: str | None = None) -> None:
        self.tools.append(tool)
        self.declared.add((namespace, tool.name))
        if deferred:
            self.deferred.add(tool.name)

    def add(self, path: str, tool: Tool, carrier: str) -> None:
        self.need(Mode.ADDITION_ONLY)
        self.events.append(Addition(path, tool, carrier))

    def remove(self, path: str, name: str, carrier: str) -> None:
        self.need(Mode.IN_HISTORY)
        self.events.append(Removal(path, name, carrier))

    def call(self, call_id: Any, name: Any, arguments: Any) -> None:
        self.open_calls.append(str(call_id))
        self.events.append(Called(str(name), str(call_id), _string(arguments)))

    def think(self, text: Any, signature: Any) -> None:
        self.thoughts.append(Thought(text_of(text), _string(signature), len(self.events)))

    def result(self, path: str, call_id: Any, content: Any) -> None:
        if str(call_id) in self.open_calls:
            self.open_calls.remove(str(call_id))
        else:
            self.breach(Rule.CALL_PAIRING, path, "this result answers no call")
        self.events.append(Said("tool", text_of(content), str(call_id)))

    def calls_answered(self, path: str) -> None:
        if self.open_calls:
            self.breach(Rule.CALL_PAIRING, path, f"call {self.open_calls[0]!r} has no result")
            self.open_calls.clear()

    def reading(self, system: Any, allowed: frozenset[str] | None = None) -> ParsedRequest:
        self.calls_answered("body")
        if len(self.declared) < len(self.tools):
            self.breach(Rule.DUPLICATE_TOOL, "tools", "tool names must be unique")
        if self.deferred and not self.searchable:  # only an addition could reveal them
            self.need(Mode.ADDITION_ONLY)
        choice = self.body.get("tool_choice")
        return ParsedRequest(
            model=str(self.body.get("model", "")),
            stream=self.body.get("stream") is True,
            system=text_of(system),
            tools=tuple(self.tools),
            deferred=frozenset(self.deferred),
            events=tuple(self.events),
            breaches=tuple(self.breaches),
            needs=self.needs,
            allowed=allowed,
            namespaces=self.namespaces,
            searchable=self.searchable,
            tools_off="none" in (choice, dig(choice, "type")),
            forced=_string(dig(choice, "name") or dig(choice, "function", "name")) or None,
            thoughts=tuple(self.thoughts),
        )


def text_of(content: Any) -> str:
    """The text of a string, or of a list of content parts."""
    if isinstance(content, list):
        parts = (part.get("text") for part in content if isinstance(part, dict))
        return "\n".join(part for part in parts if isinstance(part, str))
    return _string(content)


def _string(value: Any) -> str:
    return value if isinstance(value, str) else ""
