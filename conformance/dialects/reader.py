"""Gathers a ParsedRequest. It holds the wire rules that all dialects share."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from conformance.core.modes import Mode
from conformance.core.tools import Json, Tool
from conformance.dialects.parsed import (
    Addition,
    Breach,
    Called,
    Event,
    Opaque,
    ParsedRequest,
    Removal,
    Rule,
    Said,
    Thought,
    ToolChoice,
)
from conformance.dialects.wire import dig, objects, string


@dataclass
class Reader:
    body: Any
    name_pattern: str = "[a-zA-Z0-9_-]{1,64}"
    model: str | None = None  # with `stream`, if the path says these and the body does not
    stream: bool = False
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
    built_ins: list[Opaque] = field(default_factory=list)
    disputed: list[Breach] = field(default_factory=list)
    continues: bool = False
    built_in_names: set[str] = field(default_factory=set)
    built_in_calls: set[str] = field(default_factory=set)  # ids that a result may answer

    def __post_init__(self) -> None:
        if not isinstance(self.body, dict):
            self.breach(Rule.MALFORMED, "body", "must be a JSON object")
            self.body = {}
        elif self.model is None and not isinstance(self.body.get("model"), str):
            self.breach(Rule.MALFORMED, "model", "must be a string")

    def breach(self, rule: Rule, path: str, message: str) -> None:
        self.breaches.append(Breach(rule, path, message))

    def dispute(self, rule: Rule, path: str, message: str) -> None:
        self.disputed.append(Breach(rule, path, message))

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

    def define(self, path: str, fields: Json, schema: Any) -> Tool:
        name, description = fields.get("name"), str(fields.get("description") or "")
        pattern = self.name_pattern
        if not isinstance(name, str) or not re.fullmatch(pattern, name):
            self.breach(Rule.TOOL_NAME, path, f"the name must match '^{pattern}$'")
        if not isinstance(schema, Mapping) or schema.get("type") != "object":
            self.breach(Rule.SCHEMA_ROOT, path, "the schema's root must have type 'object'")
        strict = fields.get("strict") is True or None
        tool = Tool(str(name), description, schema if isinstance(schema, dict) else {}, strict)
        self.known[tool.name] = tool
        return tool

    def define_function(self, path: str, function: Any) -> Tool:
        """An OpenAI-style definition, whose parameters are optional."""
        fields = function if isinstance(function, dict) else {}
        schema = (
            {"type": "object", "properties": {}}
            if fields.get("parameters") is None
            else fields["parameters"]
        )
        return self.define(path, fields, schema)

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

    def say(self, path: str, role: str, content: Any) -> None:
        """A string, or a list of parts. Text parts in a row are one text."""
        parts = [(f"{path}.{n}", part) for n, part in enumerate(objects(content))]
        if not parts:
            self.events.append(Said(role, string(content)))
        for is_text, run in groupby(parts, key=lambda each: _is_text(each[1])):
            if is_text:
                self.events.append(Said(role, text_of([part for _, part in run])))
            else:
                self.events += (opaque(at, part, role) for at, part in run)

    def call(self, call_id: Any, name: Any, arguments: Any) -> None:
        self.open_calls.append(str(call_id))
        self.events.append(Called(str(name), str(call_id), string(arguments)))

    def think(self, text: Any, signature: Any) -> None:
        self.thoughts.append(Thought(text_of(text), string(signature), len(self.events)))

    def result(self, path: str, call_id: Any, content: Any, is_error: bool = False) -> None:
        """All of its text, and then each other part."""
        if str(call_id) in self.open_calls:
            self.open_calls.remove(str(call_id))
        elif not self.continues and str(call_id) not in self.built_in_calls:
            self.breach(Rule.CALL_PAIRING, path, "this result answers no call")
        self.events.append(Said("tool", text_of(content), str(call_id), is_error))
        for index, part in enumerate(objects(content)):
            if not _is_text(part) and part.get("type") != "tool_reference":
                self.events.append(opaque(f"{path}.content.{index}", part, "tool", str(call_id)))

    def calls_answered(self, path: str) -> None:
        if self.open_calls:
            self.breach(Rule.CALL_PAIRING, path, f"call {self.open_calls[0]!r} has no result")
            self.open_calls.clear()

    def parsed(
        self, system: Any, choice: ToolChoice, cap: Any, allowed: frozenset[str] | None = None
    ) -> ParsedRequest:
        self.calls_answered("body")
        if len(self.declared) < len(self.tools):
            self.breach(Rule.DUPLICATE_TOOL, "tools", "tool names must be unique")
        if self.deferred and not self.searchable:  # only an addition could reveal them
            self.need(Mode.ADDITION_ONLY)
        return ParsedRequest(
            model=self.model or str(self.body.get("model", "")),
            stream=self.stream if self.model else self.body.get("stream") is True,
            system=text_of(system),
            tools=tuple(self.tools),
            deferred=frozenset(self.deferred),
            events=tuple(self.events),
            breaches=tuple(self.breaches),
            needs=self.needs,
            allowed=allowed,
            namespaces=self.namespaces,
            searchable=self.searchable,
            choice=choice,
            thoughts=tuple(self.thoughts),
            built_ins=tuple(self.built_ins),
            output_cap=cap if type(cap) is int else None,
            disputed=tuple(self.disputed),
            continues=self.continues,
        )


def text_of(content: Any) -> str:
    """The text of a string, or of a list of content parts."""
    if isinstance(content, list):
        return "\n".join(part["text"] for part in objects(content) if _is_text(part))
    return string(content)


def _is_text(part: Json) -> bool:
    return isinstance(part.get("text"), str)


def narrowed_choice(mode: Any, names: Any) -> tuple[ToolChoice, frozenset[str] | None]:
    """Google's choice: a mode, and perhaps the only tools that may be called."""
    allowed = frozenset(map(str, names)) if isinstance(names, list) and names else None
    match string(mode).lower():
        case "any" if allowed and len(allowed) == 1:
            return ToolChoice("named", min(allowed)), None
        case "any":
            return ToolChoice("required"), allowed
        case "none":
            return ToolChoice("none"), None
    return ToolChoice(), allowed


def media(mime_type: Any, data: Any, url: Any = None) -> Json:
    """A part that `opaque` reads, for a dialect whose own parts have no `type`."""
    family = str(mime_type).partition("/")[0]
    source = {"type": "base64", "media_type": mime_type, "data": data} if data else {"url": url}
    return {"type": family if family in ("image", "audio") else "document", "source": source}


def opaque(path: str, part: Json, role: str = "", call_id: str = "") -> Opaque:
    """The same picture or file reads the same in every dialect."""
    kind, content = str(part.get("type")), None
    match part:
        case {"source": {"type": "base64", "media_type": media, "data": data}}:
            content = f"data:{media};base64,{data}"
        case {"input_audio": {"format": form, "data": data}}:
            content = f"data:audio/{form};base64,{data}"
        case _ if kind in _MEDIA:
            content = next(filter(None, (string(dig(part, *at)) for at in _MEDIA_URLS)), None)
    unmarked = {key: value for key, value in part.items() if key != "cache_control"}
    content = content or json.dumps(unmarked, sort_keys=True, ensure_ascii=False)
    return Opaque(path, _MEDIA.get(kind, kind), content, role, call_id)


_MEDIA = {
    **dict.fromkeys(("image", "image_url", "input_image"), "image"),
    **dict.fromkeys(("document", "file", "input_file"), "document"),
    **dict.fromkeys(("audio", "input_audio"), "audio"),
}
_MEDIA_URLS = (
    ("source", "url"),
    ("image_url", "url"),
    ("image_url",),
    ("file", "file_data"),
    ("file_data",),
    ("file_url",),
)
