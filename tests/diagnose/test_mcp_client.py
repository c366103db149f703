"""`conformance tools`, on stdio and over HTTP."""

import json
import shlex
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import paged_mcp_server
import pytest
from support import free_port

from conformance.cli import main

SERVER = (sys.executable, "-S", paged_mcp_server.__file__)
ALL = json.dumps({"tools": [*paged_mcp_server.PAGES[0], *paged_mcp_server.PAGES[1]]}, indent=2)


@pytest.fixture
def tools(capfd):
    return lambda *args: (main(["tools", *args]), *capfd.readouterr())


@contextmanager
def http_server(echo=False):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            message = json.loads(self.rfile.read(int(self.headers["content-length"])))
            key = self.headers["authorization"]
            status = 401 if key != "Bearer planted" else 200 if "id" in message else 202
            reply = (
                paged_mcp_server.answer(message, "toolless" if echo else "paged")
                if status == 200
                else ""
            )
            body = json.dumps(reply).replace("Method not found", f"No: {key}") if reply else ""
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/mcp"
        server.shutdown()


@pytest.mark.parametrize("words", [("--", *SERVER, "paged"), (shlex.join([*SERVER, "paged"]),)])
def test_every_page_is_printed_as_the_server_wrote_it(tools, words):
    assert tools(*words) == (0, ALL + "\n", "")


@pytest.mark.parametrize("manner", paged_mcp_server.BY_CURSOR)
def test_an_empty_cursor_neither_loses_a_page_nor_doubles_one(tools, manner):
    assert tools("--", *SERVER, manner) == (0, ALL + "\n", "")


def test_a_command_gets_the_environment(tools, monkeypatch):
    monkeypatch.setenv("TOOL_NAME", "from_env")
    assert "from_env" in tools("--", *SERVER, "env")[1]


def test_a_url_is_sent_its_headers(tools):
    with http_server() as url:
        assert tools(url, "-H", "Authorization: Bearer planted") == (0, ALL + "\n", "")
        code, _, error = tools(url + "?key=planted")
    assert code == 4 and "HTTP 401" in error and "planted" not in error


def test_an_echoed_credential_is_not_printed(tools):
    with http_server(echo=True) as url:
        code, _, error = tools(url, "-H", "Authorization: Bearer planted")
    assert code == 4 and "-32601" in error and "planted" not in error


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--timeout=0.2", "--", *SERVER, "silent"], "within 0.2 s"),
        (["--", *SERVER, "loops"], "same page again"),
        (["--", *SERVER, "endless"], "limit of 10,000 tools"),
        (["--", *SERVER, "dies"], "did not list its tools"),
        (["--", *SERVER, "toolless"], "Method not found"),
        (["no-such-program"], "cannot be started"),
        (["'unclosed"], "cannot be split"),
        ([f"http://127.0.0.1:{free_port()}/mcp"], "cannot be reached"),
        (["http://127.0.0.1:port/mcp"], "port"),
        (["http://127.0.0.1:9/mcp", "-H", "planted"], "`Name: value`"),
        (["cat", "-H", "a: planted"], "is for a URL"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_trouble_is_named_and_no_part_of_a_list_is_printed(tools, args, words):
    code, output, error = tools(*args)
    assert (code, output) == (4, "")
    assert words in error and "Traceback" not in error and "planted" not in error
