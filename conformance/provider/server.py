"""Serves a provider over HTTP, from a background thread."""

import asyncio
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import uvicorn

from conformance.core.errors import UsageError
from conformance.dialects.wire import SECRET_HEADER, Request, Response, json_response

Handler: TypeAlias = Callable[[Request], Response]

MAX_REQUEST_BYTES = 32 * 2**20
_TOO_LARGE = json_response({"error": {"type": "request_too_large", "message": "Over 32 MB."}}, 413)


@contextmanager
def serving(
    handler: Handler, port: int = 0, host: str = "127.0.0.1", latency: float = 0
) -> Iterator[str]:
    """Yields the server's origin. Port 0 takes a free one."""
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        raise UsageError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
    # Connections inherit this. Without it, each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        _application(handler, latency),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    with listener:
        thread.start()  # the socket already listens, so clients need not wait for the thread
        try:
            yield f"http://{host}:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def _application(handler: Handler, latency: float) -> Any:
    async def application(scope: Any, receive: Any, send: Any) -> None:
        body, more = bytearray(), True
        while more and len(body) <= MAX_REQUEST_BYTES:
            message = await receive()
            body += message.get("body", b"")
            more = message.get("more_body", False)
        request = received(scope["path"], scope["query_string"], scope["headers"], bytes(body))
        response = handler(request) if len(body) <= MAX_REQUEST_BYTES else _TOO_LARGE
        if latency:
            await asyncio.sleep(latency)
        content = response.content
        fields = {**response.headers, "content-length": str(len(content))}
        headers = [(name.encode(), value.encode()) for name, value in fields.items()]
        await send({"type": "http.response.start", "status": response.status, "headers": headers})
        await send({"type": "http.response.body", "body": content})

    return application


def received(
    path: str, query: bytes, raw_headers: list[tuple[bytes, bytes]], body: bytes
) -> Request:
    """An incoming request, with repeated headers joined and credentials left out."""
    if b"alt=sse" in query.split(b"&"):  # all else in a query is passed over: it may hold a key
        path += "?alt=sse"
    headers: dict[str, str] = {}
    for raw_name, raw_value in raw_headers:
        name, value = raw_name.decode("latin-1").lower(), raw_value.decode("latin-1")
        if not SECRET_HEADER.search(name):
            headers[name] = f"{headers[name]},{value}" if name in headers else value
    return Request(path, headers, body.decode(errors="replace"))
