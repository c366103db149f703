"""Queries and cloud envelopes, held against what the Anthropic SDK and curl send."""

import json
import subprocess
import threading
from contextlib import closing
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import anthropic
import pytest
from support import route_at

from conformance.core.modes import Mode
from conformance.core.projection import Delta, Projection, UserText
from conformance.core.tools import Tool
from conformance.report.reproduce import curl
from conformance.transport.endpoint import Endpoint
from conformance.transport.http import Http

READ, GREP = Tool("read"), Tool("grep")
ITEMS = (UserText("It's $HOME."), Delta((GREP,), ()))
ADDITION = Projection("Be brief.", (READ,), (GREP,), ITEMS, (READ, GREP), Mode.IN_HISTORY)
PROJECT = "/v1/projects/p/locations/r"


class Listener(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name: self.headers[name] for name in ("authorization", "anthropic-beta")}
        self.server.heard.append({"target": self.path, "body": body, **headers})
        self.send_error(400)

    def log_message(self, *args):
        pass


@pytest.fixture
def listener(monkeypatch):
    monkeypatch.setenv("KEY", "fake-token")
    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        server.heard = []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", server.heard
        server.shutdown()


def post(route, request):
    with closing(Http(route, Endpoint.of(route))) as http:
        http(request)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("path", [PROJECT, f"{PROJECT}/publishers/anthropic/models"])
def test_vertex_gets_what_the_sdk_sends(listener, path, stream):
    origin, heard = listener
    route = route_at(origin + path, envelope="vertex", api_key_env="KEY")
    route = replace(route, model="claude-x@20260101")
    request = route.request(replace(ADDITION, stream=stream))
    post(route, request)
    place = {"region": "r", "project_id": "p", "base_url": f"{origin}/v1"}
    sdk = anthropic.AnthropicVertex(access_token="fake-token", max_retries=0, **place)
    with pytest.raises(anthropic.BadRequestError):
        sdk.messages.create(**request.body, extra_headers=request.headers)
    # Vertex documents this version, and the SDK sends a date of its own.
    versions = [each["body"].pop("anthropic_version", None) for each in heard]
    assert (heard[0], versions[0]) == (heard[1], "vertex-2023-10-16")


@pytest.mark.parametrize(
    ("base", "envelope", "target"),
    [
        ("/?api-version=1&key=${KEY}", None, "/v1/messages?api-version=1&key=fake-token"),
        (f"{PROJECT}?a=b/", "vertex", f"{PROJECT}/publishers/anthropic/models/m:rawPredict?a=b/"),
    ],
)
def test_curl_sends_what_we_send(listener, base, envelope, target):
    origin, heard = listener
    route = route_at(origin + base, envelope=envelope, api_key_env="KEY")
    post(route, request := route.request(ADDITION))
    command = curl(route, request)
    subprocess.run(["sh", "-c", f"{command} --noproxy '*'"], check=True, capture_output=True)
    assert (heard[1], heard[0]["target"]) == (heard[0], target)
    assert "fake-token" not in command


def test_curl_shows_a_header_that_only_routes_and_hides_a_key():
    headers = {"x-portkey-provider": "anthropic", "x-portkey-api-key": "planted"}
    route = route_at("http://127.0.0.1:9", headers=headers)
    command = curl(route, route.request(ADDITION))
    assert ("x-portkey-provider: anthropic" in command, "planted" in command) == (True, False)
