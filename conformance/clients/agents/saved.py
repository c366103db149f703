"""What our MCP server knew at a request, as the `mcp` of a saved line. `audit` judges by it."""

from collections.abc import Iterable, Sequence

from conformance.clients.adapters.script import Expected
from conformance.clients.agents.conversation import Seen
from conformance.clients.agents.judge import tool_findings
from conformance.clients.transcript import Sent
from conformance.core.modes import Mode
from conformance.core.schemas.syntax import as_mapping
from conformance.core.tools import Json, Tool
from conformance.dialects.reply import ToolCall
from conformance.provider.reference import NOT_FOUND
from conformance.traffic.logged import Logged
from conformance.verdict.results import Finding


def mcp_entry(seen: Seen) -> Json:
    sent = seen.sent
    return {
        "tools": [tool.to_json() for tool in sent.expected.tools],
        "calls": seen.calls,
        "called": [seen.called.name, seen.called.arguments],
        "arrived": [seen.arrived.name, seen.arrived.arguments],
        # History that the server holds may have tools that a search found.
        **({} if sent.whole is sent.request else {"whole_body": sent.whole.body}),
    }


def findings_in(lines: Sequence[Logged]) -> Iterable[tuple[int, Finding]]:
    """Of the lines with `mcp` of one conversation: each fault once, with its line's index."""
    seen: list[Seen] = []
    for each in map(_seen_in, lines):
        # Past a line that is damaged or gone, a change would be blamed on the wrong call.
        last = seen[-1].calls if seen else None
        if not each or each.calls not in ((0,) if last is None else (last, last + 1)):
            break
        seen.append(each)
    first: dict[str, tuple[int, Finding]] = {}
    for index, finding in tool_findings(lines[0].dialect, seen):
        first.setdefault(finding.fault, (index, finding))
    return first.values()


def _seen_in(logged: Logged) -> Seen | None:
    match {"whole_body": logged.request.body, **as_mapping(logged.mcp)}:
        case {
            "tools": list(listed),
            "calls": int(calls),
            "whole_body": dict(body),
            "called": [str(), str()] as called,
            "arrived": [str(), str()] as arrived,
        } if len(tools := tuple(filter(None, map(_tool, listed)))) == len(listed):
            whole = logged.request.with_body(body)
            expected = Expected(0, tools, "", Mode.UNSUPPORTED)
            sent = Sent(expected, logged.request, whole, logged.dialect.read(whole), NOT_FOUND)
            return Seen(sent, (), calls, "", False, ToolCall(*called), ToolCall(*arrived))
    return None


def _tool(written: object) -> Tool | None:
    match written:
        case {"name": str(name), "description": str(description), "input_schema": dict(schema)}:
            return Tool(name, description, schema)
    return None
