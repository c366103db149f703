"""Files that hold a list of tools: one JSON or YAML value, or the messages of an MCP server."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NoReturn

from conformance.core.tools import Tool
from conformance.files import documents
from conformance.files.tool_shapes import Definition, Page, page_in, whole
from conformance.files.validation import Problem, located

MAX_TOOLS = 10_000
# What is probed is also recorded, some levels further down, and the recording must load again.
MAX_SCHEMA_DEPTH = 80
MAX_PROBED_BYTES = 2 * 2**20

_NO_TOOLS = "holds no tools. Give an MCP `tools/list` result, or a `tools` array."
# What a file is instead, by a key that it has.
_MISTAKEN_FILES = {
    "error": "holds no tools, but an error reply.",
    "mcpServers": "holds no tools, but a client's settings. `conformance tools` prints a list.",
}
_MESSAGE = re.compile(r"(data: ?)?(\{.*)")  # a line of stdio, or of an event stream


def load_definitions(path: Path) -> tuple[Definition, ...]:
    """Every entry of the list, in its order."""
    data = documents.read_bytes(path)
    with located(path):
        definitions = whole(_page(data, path))
        if len(definitions) > MAX_TOOLS:
            raise Problem((), f"more tools than the limit of {MAX_TOOLS:,}.")
    return definitions


def load_tools(path: Path) -> tuple[Tool, ...]:
    """The tools that can be probed: all but a provider's built-in ones."""
    tools: dict[str, Tool] = {}
    with located(path):
        for entry in load_definitions(path):
            if entry.tool.name in tools:
                raise Problem(entry.place, f"two tools are named {entry.tool.name!r}.")
            if not entry.built_in:
                tools[entry.tool.name] = entry.sent
        if not tools:
            raise Problem((), "holds no tools to probe.")
        check_recordable(tools.values())
    return tuple(tools.values())


def bytes_of(tool: Tool) -> int:
    """As escaped JSON, because a recording escapes some characters too."""
    return len(json.dumps(tool.to_json()))


def check_recordable(tools: Iterable[Tool]) -> None:
    size = 0
    for tool in tools:
        size += bytes_of(tool)
        if size > MAX_PROBED_BYTES:
            limit = f"{MAX_PROBED_BYTES >> 20} MB"
            raise Problem((), f"its tools are larger than the limit of {limit}. Split the file.")
        if _depth(tool.input_schema) > MAX_SCHEMA_DEPTH:
            problem = f"is nested deeper than the limit of {MAX_SCHEMA_DEPTH}"
            raise Problem((), f"the schema of {tool.name[:80]!r} {problem}.")


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _page(data: bytes, path: Path) -> Page:
    """Unless its name says YAML, a file's content decides what it is: `> tools.json` may have
    caught an event stream, and a pipe has no suffix."""
    suffix = path.suffix.lower()
    text = "" if suffix in (".yaml", ".yml") else documents.decoded(data, path)
    if lines := _message_lines(text):
        # Each line is a message, or else one tool, as `jq -c` writes it.
        document = [documents.parse_json(line, path, number) for number, line in lines.items()]
    elif suffix == ".json" or text.lstrip().startswith(("{", "[")):
        document = documents.parse_json(text, path)
    else:
        document = documents.parse_yaml(data, path)
    return page_in(document) or _no_tools(document if isinstance(document, list) else [document])


def _message_lines(text: str) -> dict[int, str]:
    """By line number. Empty, unless the text is an event stream or has several JSON lines."""
    lines = enumerate(re.split(r"\r\n?|\n", text), 1)
    found = {number: match for number, line in lines if (match := _MESSAGE.match(line))}
    is_stream = any(match[1] for match in found.values())
    several = sum(match[2].rstrip().endswith("}") for match in found.values()) > 1
    return {number: match[2] for number, match in found.items()} if is_stream or several else {}


def _no_tools(values: Iterable[Any]) -> NoReturn:
    keys = {key for value in values if isinstance(value, dict) for key in value}
    known = (problem for key, problem in _MISTAKEN_FILES.items() if key in keys)
    raise Problem((), next(known, _NO_TOOLS))
