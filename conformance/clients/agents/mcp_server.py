"""Our MCP server, on the official SDK. It runs inside the gate, and `relay.py` connects to it."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, cast

from anyio.from_thread import start_blocking_portal
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.runner import serve_loop
from mcp.server.stdio import stdio_server
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ToolsListChanged

from conformance.clients.agents.cases import PAGE
from conformance.clients.agents.conversation import Conversation
from conformance.clients.agents.marks import SERVER, marked, result_mark

_LONGEST_LINE = 2**22


@dataclass(frozen=True)
class Hold:
    """How long the result of a call that changed the list is held, so that a race is no finding."""

    to_fetch: float  # at most this many seconds, for the agent to fetch the new list
    to_apply: float  # and then this many, for it to take that list in


class _Tools:
    def __init__(self, conversation: Conversation, hold: Hold) -> None:
        self.subscriptions = InMemorySubscriptionBus()
        self._conversation, self._hold = conversation, hold
        self._fetched = asyncio.Event()

    async def list(
        self, context: ServerRequestContext[Any], params: types.PaginatedRequestParams | None
    ) -> types.ListToolsResult:
        tools = self._conversation.list_tools(context.protocol_version)
        start = int(params.cursor) if params and params.cursor else 0
        page = [types.Tool(**marked(tool).to_json()) for tool in tools[start : start + PAGE]]
        if start + PAGE < len(tools):
            return types.ListToolsResult(tools=page, next_cursor=str(start + PAGE))
        self._fetched.set()
        return types.ListToolsResult(tools=page)

    async def call(
        self, context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        changed = self._conversation.call_tool(params.name, params.arguments or {})
        result = types.TextContent(type="text", text=result_mark(self._conversation.calls))
        if changed:
            self._fetched.clear()
            # Clients of MCP 2026-07-28 subscribe to changes; earlier ones are told unasked.
            await self.subscriptions.publish(ToolsListChanged())
            await context.session.send_tool_list_changed()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._fetched.wait(), self._hold.to_fetch)
                await asyncio.sleep(self._hold.to_apply)
        return types.CallToolResult(content=[result])


@dataclass(frozen=True)
class _TextFile:
    """A connection, as the text file that the SDK's stdio transport reads and writes."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    def __aiter__(self) -> Any:
        return (line.decode(errors="replace") async for line in self.reader)

    async def write(self, text: str) -> None:
        self.writer.write(text.encode())

    async def flush(self) -> None:
        await self.writer.drain()


@contextmanager
def serving_mcp(conversation: Conversation, hold: Hold, older: bool = False) -> Iterator[int]:
    """Yields the port on loopback. An agent may connect any number of times.

    An `older` server speaks only the revisions of MCP before 2026-07-28.
    """
    tools = _Tools(conversation, hold)
    server = Server(
        SERVER,
        version="1",
        on_list_tools=tools.list,
        on_call_tool=tools.call,
        on_subscriptions_listen=ListenHandler(tools.subscriptions),
    )
    options = server.create_initialization_options(NotificationOptions(tools_changed=True))

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        conversation.connected, file = True, cast(Any, _TextFile(reader, writer))
        try:
            async with stdio_server(file, file) as (read, write):
                if older:
                    await serve_loop(server, read, write, lifespan_state={}, init_options=options)
                else:
                    await server.run(read, write, options)
        except* (ConnectionError, asyncio.CancelledError):
            pass  # the agent has gone, or the scenario is over
        finally:
            writer.close()

    async def listen(listener: socket.socket) -> asyncio.Server:
        return await asyncio.start_server(serve, sock=listener, limit=_LONGEST_LINE)

    with socket.create_server(("127.0.0.1", 0)) as listener, start_blocking_portal() as portal:
        listening = portal.call(listen, listener)
        try:
            yield listener.getsockname()[1]
        finally:
            portal.call(listening.close)
