"""Realistic tools to build scenarios from. Every schema keeps to features that are portable."""

from typing import Any

from conformance.core.tools import Json, Tool

_TEXT = {"type": "string"}


def _object(**properties: Any) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)[:1]}


READ = Tool("read", "Read a file.", _object(path=_TEXT))
GREP = Tool("grep", "Search file contents.", _object(pattern=_TEXT))
BASH = Tool("bash", "Run a shell command.", _object(command=_TEXT))
WRITE = Tool("write_file", "Create a file.", _object(path=_TEXT, content=_TEXT))
SQL = Tool("sql", "Run a query.", _object(query=_TEXT, rows={"type": "integer", "minimum": 1}))

# Simplest first, which is the direction in which Hypothesis shrinks.
PLAIN = (
    READ,
    GREP,
    BASH,
    WRITE,
    SQL,
    Tool("WebSearch", "Search the web.", _object(query=_TEXT)),
    Tool("list-tasks", "List open tasks.", {"type": "object", "properties": {}}),
)
FEATURED = (
    Tool(
        "mcp__tracker__set_state",
        "Open or close a ticket.",
        _object(state={"type": "string", "enum": ["open", "closed"]}),
    ),
    Tool(
        "edit_file",
        "Apply edits to a file.",
        _object(
            edits={"type": "array", "items": _object(old=_TEXT, new=_TEXT)},
            options={**_object(backup={"type": "boolean"}), "additionalProperties": False},
        ),
    ),
    Tool(
        "mcp__maps__route",
        "Plan a trip.",
        {
            **_object(start={"$ref": "#/$defs/Place"}, end={"$ref": "#/$defs/Place"}),
            "$defs": {"Place": _object(name=_TEXT)},
        },
    ),
    Tool(
        "mcp__calendar__find",
        "Find an event by title or number.",
        _object(event={"anyOf": [_TEXT, {"type": "integer"}]}),
    ),
    Tool(
        "translate",
        "Übersetzt Text · 翻译文本 🌐",
        _object(
            text={**_TEXT, "description": "原文"}, into={**_TEXT, "enum": ["中文", "français"]}
        ),
    ),
)
TOOLS = PLAIN + FEATURED


def long_named(length: int) -> Tool:
    name = ("mcp__workspace__" + "list_shared_documents_" * length)[: length - 1] + "x"
    return Tool(name, "List shared documents.", _object(folder=_TEXT))


def numbered(count: int, prefix: str) -> tuple[Tool, ...]:
    return tuple(Tool(f"{prefix}_{n:02}", f"Action {n}.") for n in range(1, count + 1))
