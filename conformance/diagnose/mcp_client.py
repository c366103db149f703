"""Asks an MCP server for its tools, through the official SDK."""

import json
import logging
import os
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any

import anyio
import httpx2
from mcp import Client, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from conformance.core.errors import UsageError
from conformance.core.tools import Json
from conformance.files.documents import MAX_BYTES
from conformance.files.tool_lists import MAX_TOOLS

# The SDK logs tracebacks, and URLs that may hold a key. What goes wrong is also raised.
logging.getLogger("mcp").addHandler(logging.NullHandler())

_HINTS = {
    401: "Give its credentials with --header.",
    403: "Give its credentials with --header.",
    404: "The path of a Streamable HTTP endpoint often ends in /mcp.",
    405: "The older SSE transport is not supported.",
}


def tools_of(command: Sequence[str], timeout: float) -> list[Json]:
    """The server runs as a shell would run it: with this environment, and this stderr."""
    server = StdioServerParameters(command=command[0], args=list(command[1:]), env=dict(os.environ))

    def explain(error: BaseException) -> str:
        return (
            f"cannot be started: {error.strerror}." if isinstance(error, OSError) else _words(error)
        )

    return _listed(stdio_client(server, sys.stderr), command[0], timeout, explain)


def tools_at(url: str, headers: Mapping[str, str], timeout: float) -> list[Json]:
    statuses: list[int] = []

    async def note_status(response: httpx2.Response) -> None:
        if response.request.method == "POST":
            statuses.append(response.status_code)

    @asynccontextmanager
    async def transport() -> AsyncIterator[Any]:
        hooks = {"response": [note_status]}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=None, event_hooks=hooks) as http,
            streamable_http_client(url, http_client=http, max_sse_event_size=MAX_BYTES) as streams,
        ):
            yield streams

    def explain(error: BaseException) -> str:
        if statuses and statuses[-1] >= 300:
            return f"answered HTTP {statuses[-1]}. {_HINTS.get(statuses[-1], '')}".strip()
        if isinstance(error, httpx2.ConnectError):
            return f"cannot be reached: {error}"
        if headers or "?" in url or "@" in url:  # its words could echo a credential
            return f"did not list its tools: {getattr(error, 'code', type(error).__name__)}"
        return _words(error)

    return _listed(transport(), "The server", timeout, explain)


def _listed(
    transport: Any, name: str, timeout: float, explain: Callable[[BaseException], str]
) -> list[Json]:
    try:
        return anyio.run(_all_pages, transport, timeout)
    except Exception as raised:  # the SDK passes on the errors of every layer below it
        error: BaseException = raised
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, TimeoutError):
            problem = f"gave no whole list within {timeout:g} s. See --timeout."
        else:
            problem = str(error) if isinstance(error, UsageError) else explain(error)
        raise UsageError(f"{name} {problem}") from None


async def _all_pages(transport: Any, timeout: float) -> list[Json]:
    pages: list[list[Json]] = []
    size = 0

    async def keep_as_sent(message: Any, call_next: Any) -> Any:
        """Takes the tools before the SDK sees them. It would drop or refuse the very definitions
        that are worth probing."""
        nonlocal size
        result = await call_next(message)
        if message.method != "tools/list" or not isinstance(result.get("tools"), list):
            return result
        pages.append(result["tools"])
        size += len(json.dumps(result))
        return {**result, "tools": []}

    with anyio.fail_after(timeout):
        async with Client(transport, middleware=[keep_as_sent]) as client:
            cursor, asked = None, set[str | None]()
            while cursor not in asked:
                asked.add(cursor)
                following = (await client.list_tools(cursor=cursor)).next_cursor
                # An empty cursor is valid. A server that means "no more" by it sends a page again.
                if cursor == "" and pages[-1] in pages[:-1]:
                    pages.pop()
                    break
                _check_limits(sum(map(len, pages)), size)
                if (cursor := following) and cursor in asked:
                    raise UsageError("sends the same page again, so its list never ends.")
    return [tool for page in pages for tool in page]


def _check_limits(count: int, size: int) -> None:
    if count > MAX_TOOLS or size > MAX_BYTES:
        limits = f"{MAX_TOOLS:,} tools or {MAX_BYTES >> 20} MB"
        raise UsageError(f"lists more than the limit of {limits}.")


def _words(error: BaseException) -> str:
    first_line = str(error).partition("\n")[0]
    return f"did not list its tools: {first_line or type(error).__name__}"
