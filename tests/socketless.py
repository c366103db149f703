"""Servers for this process alone. HTTP is half of the cost of a run, and has its own tests."""

import socket
import threading
from contextlib import contextmanager

import httpx

from conformance.provider.server import received, serving

_servers = {}  # by port: a handler, and a lock, since a real server of ours answers one at a time
_over_a_socket = httpx.HTTPTransport.handle_request


def _handle_request(transport, sent):
    if sent.url.host != "127.0.0.1" or sent.url.port not in _servers:
        return _over_a_socket(transport, sent)
    handler, one_at_a_time = _servers[sent.url.port]
    with one_at_a_time:
        answer = handler(received(sent.url.path, sent.url.query, sent.headers.raw, sent.read()))
    body = httpx.ByteStream(answer.content)
    return httpx.Response(answer.status, headers=answer.headers, stream=body)


httpx.HTTPTransport.handle_request = _handle_request


@contextmanager
def without_socket(handler, port=0):
    """As `serving`, but httpx hands its requests straight to `handler`."""
    with socket.socket() as reserved:  # so that the port is no other server's
        reserved.bind(("127.0.0.1", 0))
        port = port or reserved.getsockname()[1]
        _servers[port] = handler, threading.Lock()
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            del _servers[port]


def serving_a_run(handler, port=0):
    """Only the run itself calls a stand-in. A trace port may be called by another process."""
    return serving(handler, port) if port else without_socket(handler)
