"""Files that hold a list of tools: one JSON or YAML value, or what an MCP server sent."""

from pathlib import Path

from conformance.core.tools import Tool
from conformance.files.documents import load
from conformance.files.tool_shapes import Definition, page_in
from conformance.files.validation import Problem, located

MAX_TOOLS = 10_000


def load_definitions(path: Path) -> tuple[Definition, ...]:
    """Every entry of the list, in its order."""
    with located(path):
        page = page_in(load(path))
        if page is None:
            problem = "holds no tools. Give an MCP `tools/list` result, or a `tools` array."
            raise Problem((), problem)
        if page.cursor:
            problem = "this is one page of several. Join the pages' tools into one list."
            raise Problem(page.cursor, problem)
        if len(page.definitions) > MAX_TOOLS:
            raise Problem((), f"more tools than the limit of {MAX_TOOLS:,}.")
    return page.definitions


def load_tools(path: Path) -> tuple[Tool, ...]:
    """The tools that can be probed: those with a schema, each under a name of its own."""
    tools: dict[str, Tool] = {}
    with located(path):
        for entry in load_definitions(path):
            if entry.tool.name in tools:
                raise Problem(entry.place, f"two tools are named {entry.tool.name!r}.")
            if not entry.built_in:
                tools[entry.tool.name] = entry.tool
        if not tools:
            raise Problem((), "holds no tools to probe.")
    return tuple(tools.values())
