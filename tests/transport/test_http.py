"""One round trip, against servers that misbehave."""

import gzip
import os
import socket
import threading
import time
import tracemalloc
import zlib
from contextlib import closing, contextmanager, suppress
from types import SimpleNamespace

import pytest
import zstandard
from support import route_at

from conformance import UsageError
from conformance.dialects.wire import Request, Response, json_response
from conformance.provider.server import serving
from conformance.transport.endpoint import Endpoint
from conformance.transport.http import MAX_REPLY_BYTES, Http, NoReply

REQUEST = Request("/v1/messages", {"anthropic-beta": "ours"}, "{}")
OK = b"HTTP/1.1 200 OK\r\nconnection: close\r\n"


def http_to(origin, **fields):
    route = route_at(origin, **fields)
    return closing(Http(route, Endpoint.of(route)))


def post(chunks, heard=None, **fields):
    with raw_server(chunks, heard) as origin, http_to(origin, **fields) as http:
        return http(REQUEST)


@contextmanager
def raw_server(chunks, heard=None):
    """Answers every connection with the bytes that `chunks()` yields."""

    def answer(connection):
        with connection, suppress(OSError):
            request = connection.recv(65536)
            while not request.endswith(b"}"):
                request += connection.recv(65536) or b"}"
            if heard is not None:
                heard.append(request.decode().lower())
            for chunk in chunks():
                connection.sendall(chunk)

    def accept():
        with suppress(OSError):
            while True:
                threading.Thread(target=answer, args=listener.accept()[:1], daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        listener.shutdown(socket.SHUT_RDWR)


def dripping(start):
    def chunks():
        yield start
        for _ in range(200):
            time.sleep(0.05)
            yield b"x" if start else b""

    return chunks


def encoded(encoding, data):
    return lambda: [OK + f"content-encoding: {encoding}\r\n\r\n".encode() + data]


BAD_SERVERS = {
    "hangs": (dripping(b""), "no whole reply within"),
    "drips its headers": (dripping(OK + b"x-slow: "), "no whole reply within"),
    "drips its body": (dripping(OK + b"\r\n"), "no whole reply within"),
    "resets": (lambda: [], "Error"),
    "cuts its body": (lambda: [OK + b"content-length: 99\r\n\r\n{"], "Error"),
    "sends bad UTF-8": (lambda: [OK + b'\r\n{"content": ["\xff"]}'], "UTF-8"),
    "sends bad gzip": (encoded("gzip", b"plain"), "cannot be decompressed"),
    "sends bad zstd": (encoded("zstd", b"plain text"), "cannot be decompressed"),
    "never ends": (lambda: [OK + b"\r\n", *[b": ping\n\n" * 8192] * 999], "limit of 4 MB"),
}
COMPRESSORS = {"gzip": gzip.compress, "deflate": zlib.compress, "zstd": zstandard.compress}


@pytest.mark.parametrize("name", BAD_SERVERS)
def test_a_bad_server_gives_no_reply(name):
    chunks, detail = BAD_SERVERS[name]
    with pytest.raises(NoReply, match=f"outage: .*{detail}"):
        post(chunks, timeout=0.3 if "within" in detail else 30)


def test_a_reused_connection_has_the_deadline_of_its_new_request(monkeypatch):
    with serving(lambda _: json_response({})) as origin, http_to(origin, timeout=30) as http:
        assert http(REQUEST).status == 200
        later = SimpleNamespace(monotonic=lambda: time.monotonic() + 3600)
        monkeypatch.setattr("conformance.transport.http.time", later)
        assert http(REQUEST).status == 200


@pytest.mark.parametrize("encoding", COMPRESSORS)
def test_a_compressed_reply_is_expanded_up_to_the_limit_only(encoding):
    compress = COMPRESSORS[encoding]
    assert post(encoded(encoding, compress(b"hello"))).text == "hello"
    bomb = compress(bytes(10 * MAX_REPLY_BYTES))
    tracemalloc.start()
    try:
        with pytest.raises(NoReply, match="limit of 4 MB"):
            post(encoded(encoding, bomb))
        assert tracemalloc.get_traced_memory()[1] < 4 * MAX_REPLY_BYTES
    finally:
        tracemalloc.stop()


def test_an_error_page_may_be_in_any_encoding():
    response = post(lambda: [b"HTTP/1.1 502 No\r\n\r\n<html>Ung\xfcltig"])
    assert (response.status, response.text[:9]) == (502, "<html>Ung")


def test_a_redirect_is_not_followed():
    elsewhere = []
    with serving(elsewhere.append) as target:
        moved = Response(307, "", {"location": f"{target}/v1/messages"})
        with serving(lambda _: moved) as origin, http_to(origin) as http:
            assert (http(REQUEST).status, elsewhere) == (307, [])


def test_only_useful_headers_are_kept():
    head = b"set-cookie: a=b\r\nRequest-Id: r\r\nx-ratelimit-reset-tokens: 1s\r\n\r\n"
    assert post(lambda: [OK + head]).headers == {
        "request-id": "r",
        "x-ratelimit-reset-tokens": "1s",
    }


@pytest.mark.parametrize(
    ("fields", "header"),
    [
        ({}, "x-api-key: sk-test-key"),
        ({"wire": "chat"}, "authorization: bearer sk-test-key"),
        ({"auth_header": "authorization"}, "authorization: bearer sk-test-key"),
        ({"headers": {"x-team": "a-${KEY}"}}, "x-team: a-sk-test-key"),
        ({"headers": {"anthropic-beta": "theirs"}}, "anthropic-beta: theirs,ours"),
    ],
)
def test_headers_reach_the_route_and_an_echoed_key_is_scrubbed(monkeypatch, fields, header):
    monkeypatch.setenv("KEY", "sk-test-key\n")
    heard, echo = [], b"HTTP/1.1 401 No\r\nrequest-id: sk-test-key\r\n\r\nsk-test-key"
    response = post(lambda: [echo], heard, api_key_env="KEY", **fields)
    assert f"\r\n{header}\r\n" in heard[0]
    assert response == Response(401, "[redacted]", {"request-id": "[redacted]"})


@pytest.mark.parametrize("key", ["sk-planted\nmore", "sk-planted-é"])
def test_an_unusable_key_is_not_repeated(monkeypatch, key):
    monkeypatch.setenv("KEY", key)
    with pytest.raises(UsageError, match="one line of ASCII") as error:
        Endpoint.of(route_at("http://127.0.0.1:9", api_key_env="KEY"))
    assert "planted" not in str(error.value)


def test_a_login_in_the_url_is_sent_as_basic_auth_and_scrubbed():
    heard, echo = [], b"HTTP/1.1 401 No\r\n\r\nBasic bWU6cGFzc0B3b3JkMQ=="
    with raw_server(lambda: [echo], heard) as origin:
        login = origin.replace("//", "//me:pass%40word1@")
        with http_to(login) as http:
            assert http(REQUEST).text == "Basic [redacted]"
    assert "authorization: basic bwu6cgfzc0b3b3jkmq==" in heard[0]


@pytest.fixture
def proxy_env(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("conformance.transport.http._LOOPBACK", ())  # which no proxy is used for
    return monkeypatch.setenv


def test_a_proxy_is_used_unless_the_host_is_exempt(proxy_env):
    with raw_server(lambda: [OK + b"\r\nproxied"]) as proxy:
        proxy_env("HTTP_PROXY", proxy.removeprefix("http://"))
        assert post(lambda: [OK + b"\r\ndirect"]).text == "proxied"
        proxy_env("NO_PROXY", "other, 127.0.0.1")
        assert post(lambda: [OK + b"\r\ndirect"]).text == "direct"


def test_a_socks_proxy_is_spoken_to_and_a_bad_proxy_is_explained(proxy_env):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        proxy_env("ALL_PROXY", f"socks5://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(NoReply):
            post(list, timeout=0.3)
        with silent.accept()[0] as connection:
            assert connection.recv(1) == b"\x05"
    proxy_env("ALL_PROXY", "socks4://me:planted@127.0.0.1:9")
    with pytest.raises(UsageError, match="ALL_PROXY") as error:
        post(list)
    assert "planted" not in str(error.value)


def test_what_is_no_socks_proxy_gives_no_reply(proxy_env):
    def answer():
        with listener.accept()[0] as connection:
            connection.recv(99)
            connection.sendall(b"HTTP/1.1 400 No\r\n\r\n")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=answer, daemon=True).start()
        proxy_env("ALL_PROXY", f"socks5://127.0.0.1:{listener.getsockname()[1]}")
        with pytest.raises(NoReply, match="Malformed"):
            post(list)
