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
SEARCH_TOOL = Tool("tool_search", "Search for more tools.", _object(query=_TEXT))
SEARCH_QUERY = '{"query":"more tools"}'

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
# What gateways lose without a word. Not every provider takes these, so only a trace sends them.
RARE = (
    Tool(
        "lint_file",
        "Check a file.",
        {**_object(path=_TEXT, strict={"type": "boolean"}), "additionalProperties": False},
    ),
)

# For each of the single edits, a small tool that it can be made to.
EDITABLE = {
    "add-property": READ,
    "remove-property": WRITE,
    "retype-property": GREP,
    "require-property": SQL,
    "add-enum-value": Tool("sort", "Sort rows.", _object(order={**_TEXT, "enum": ["up", "down"]})),
    "raise-bound": Tool("wait", "Wait a while.", _object(ms={"type": "integer", "maximum": 50})),
    "reword-property": Tool("say", "Speak up.", _object(text={**_TEXT, "description": "A line."})),
}


def long_name(length: int, ending: str = "x") -> str:
    """Names of one length differ only in their endings."""
    return ("mcp__workspace__" + "list_shared_documents_" * length)[: length - len(ending)] + ending


def long_named(length: int) -> Tool:
    return Tool(long_name(length), "List shared documents.", _object(folder=_TEXT))


def long_description(opening: str) -> str:
    """2,200 characters, which is past the 1,024 and 2,048 at which some routes cut one off."""
    rules = "".join(f" Rule {n}: check the result before you go on." for n in range(1, 60))
    ending = ". That is all."
    return (opening + rules)[: 2200 - len(ending)] + ending


def numbered(count: int, prefix: str) -> tuple[Tool, ...]:
    return tuple(Tool(f"{prefix}_{n:02}", f"Action {n}.") for n in range(1, count + 1))


LONG_DESCRIBED = Tool("deploy", long_description("Deploy a service."), _object(service=_TEXT))
