"""The live client against servers that misbehave."""

import gzip
import socket
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from email.utils import formatdate

import pytest
from support import causes, kinds, probe, refusal, route_at, run_live

from conformance import UsageError
from conformance.core.causes import Undecidable
from conformance.dialects.wire import Request, Response
from conformance.exchange import client
from conformance.exchange.client import TRIES, Client
from conformance.exchange.endpoint import Endpoint
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.runner.connection import untraced

OK = b"HTTP/1.1 200 OK\r\nconnection: close\r\n"


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0)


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


BAD_SERVERS = {
    "hangs": (dripping(b""), "no whole reply within"),
    "drips its headers": (dripping(OK + b"x-slow: "), "no whole reply within"),
    "drips its body": (dripping(OK + b"\r\n"), "no whole reply within"),
    "resets": (lambda: [], "Error"),
    "cuts its body": (lambda: [OK + b"content-length: 99\r\n\r\n{"], "Error"),
    "sends HTML": (lambda: [OK + b"\r\n<html>Sign in</html>"], "not a whole anthropic-messages"),
    "sends bad JSON": (lambda: [OK + b'\r\n{"content": ['], "not a whole"),
    "nests for ever": (lambda: [OK + b"\r\n" + b"[" * 200_000], "not a whole"),
    "sends bad UTF-8": (lambda: [OK + b'\r\n{"content": ["\xff"]}'], "UTF-8"),
    "never ends": (lambda: [OK + b"\r\n", *[b": ping\n\n" * 8192] * 999], "limit of 4 MB"),
    "sends a bomb": (lambda: [OK + b"content-encoding: gzip\r\n\r\n" + BOMB], "limit of 4 MB"),
}
BOMB = gzip.compress(b" " * 20_000_000)


@pytest.mark.parametrize("name", BAD_SERVERS)
def test_a_bad_server_is_undecided(name):
    chunks, detail = BAD_SERVERS[name]
    with raw_server(chunks) as origin:
        report = run_live(route_at(origin, timeout=0.5 if "within" in detail else 30), examples=0)
    assert (kinds(report), causes(report)) == ([], ["outage"])
    assert detail in report.undecided[0].detail
    assert report.requests <= 2 * TRIES


def test_a_redirect_is_not_followed():
    elsewhere = Provider(capture=True)
    with serving(elsewhere) as target:
        moved = Response(307, "", {"location": f"{target}/v1/messages"})
        report = probe(lambda _: moved, examples=0)
    assert (causes(report), elsewhere.received, report.requests) == (["outage"], [], 2)


def waits_for(retry_after):
    busy = replace(refusal("Later.", 429), headers={"retry-after": retry_after})
    live, waits = Client(route_at(""), untraced(lambda _: busy)), []
    live.pause = waits.append
    with pytest.raises(Undecidable, match="rate-limit"):
        live.send(Request("/v1/messages", {}, "{}"))
    assert live.requests == len(waits) + 1
    return waits


def test_retries_are_bounded_and_honour_retry_after():
    assert waits_for("2") == [2] * (TRIES - 1)
    assert 20 < waits_for(formatdate(time.time() + 30, usegmt=True))[0] <= 30
    assert waits_for("3600") == []
    assert waits_for("soon") == [0] * (TRIES - 1)


@pytest.mark.parametrize(
    ("wire", "fields", "header"),
    [
        ("messages", {}, "x-api-key: sk-test-key"),
        ("chat", {}, "authorization: bearer sk-test-key"),
        ("messages", {"auth_header": "authorization"}, "authorization: bearer sk-test-key"),
        ("chat", {"headers": {"x-team": "a-${KEY}"}}, "x-team: a-sk-test-key"),
    ],
)
def test_credentials_reach_the_route(monkeypatch, wire, fields, header):
    monkeypatch.setenv("KEY", "sk-test-key\n")
    heard = []
    with raw_server(lambda: [b"HTTP/1.1 401 No\r\n\r\n"], heard) as origin:
        run_live(route_at(origin, wire=wire, api_key_env="KEY", **fields), examples=0)
    assert f"\r\n{header}\r\n" in heard[0]


def test_the_routes_betas_join_ours():
    provider = Provider(capture=True)
    assert probe(provider, examples=0, headers={"anthropic-beta": "other"}).passed
    betas = {each.request.headers["anthropic-beta"] for each in provider.received}
    assert betas == {"other", "other,mid-conversation-tool-changes-2026-07-01"}


def test_every_spelling_of_a_secret_is_scrubbed(monkeypatch):
    monkeypatch.setenv("KEY", "sk/planted+1")
    endpoint = Endpoint.of(
        route_at("http://127.0.0.1:9", api_key_env="KEY", headers={"x-token": "Bearer literal-one"})
    )
    echoed = r"sk/planted+1 sk\/planted+1 sk%2Fplanted%2B1 literal-one sk-p****ed1"
    assert set(endpoint.scrub(echoed).split()) == {"[redacted]"}
    assert "planted" not in repr(endpoint)


@pytest.mark.parametrize("key", ["sk-planted\nmore", "sk-planted-é"])
def test_an_unusable_key_is_not_repeated(monkeypatch, key):
    monkeypatch.setenv("KEY", key)
    with pytest.raises(UsageError, match="one line of ASCII") as error:
        Endpoint.of(route_at("http://127.0.0.1:9", api_key_env="KEY"))
    assert "planted" not in str(error.value)
