"""How we know our own tools and results in an agent's request.

Agents rename tools (`probe_grep`, `mcp__probe__grep`) and add their own, so names tell nothing.
Our MCP server starts each description with a mark instead, such as `[probe:grep]`.
"""

import re
from dataclasses import replace

from conformance.core.tools import Tool
from conformance.dialects.parsed import ParsedRequest

SERVER = "probe"  # the name of our MCP server, and a word of every mark
_TOOL_MARK = re.compile(r"\[probe:([^\]]+)\]")


def marked(tool: Tool) -> Tool:
    description = f"[probe:{tool.name}] {tool.description}".strip()
    return replace(tool, description=description, strict=None)  # MCP has no `strict`


def unmarked(tool: Tool) -> Tool:
    """Without the mark, and whatever the agent has put before it."""
    description = _TOOL_MARK.split(tool.description, maxsplit=1)[-1]
    return replace(tool, description=description.removeprefix(" "))


def our_name(tool: Tool) -> str | None:
    """None for a tool of the agent's own, also for a search tool that quotes several of ours."""
    names = set(_TOOL_MARK.findall(tool.description))
    return names.pop() if len(names) == 1 else None


def our_tools(parsed: ParsedRequest) -> list[tuple[str, Tool]]:
    """Those that the model can call: each one's name in our list, and what the agent sent."""
    usable = () if parsed.tools_off or parsed.forced else parsed.reachable.values()
    return [(name, tool) for tool in usable if (name := our_name(tool))]


def result_mark(calls: int) -> str:
    """The result of a call. A request that holds it comes after that many calls."""
    return f"probe-result-{calls}-done"
