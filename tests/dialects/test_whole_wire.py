"""A dialect may put the model and streaming in its path, nest its cap, and stream binary frames."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from conformance.core.modes import Mode
from conformance.core.projector import project
from conformance.core.scenario import Scenario, Turn
from conformance.dialects import CHAT
from conformance.dialects.exchange import Exchange
from conformance.dialects.wire import Frame, Request, Response, frames
from conformance.provider.server import serving
from conformance.recordings.cassette import cassette_text, read_cassette
from conformance.recordings.observations import Taken
from conformance.routes.route import Route
from conformance.transport.endpoint import Endpoint
from conformance.transport.envelope import addressed
from conformance.transport.http import Http

PREFIX = bytes(range(256))
BODY = {"choices": [{"message": {"content": "Größe"}}]}
CONTENT = PREFIX + json.dumps(BODY, ensure_ascii=False).encode()
ODD = replace(
    CHAT,
    path="/models/{model}:say",
    stream_path="/models/{model}:stream?alt=sse",
    cap_fields=("config.most", "config.limit"),
    frames=lambda content: [Frame(json.loads(content.removeprefix(PREFIX)), "whole")],
)
ROUTE = Route("odd", ODD, "", "a/b", Mode.UNSUPPORTED, Path(), extra_body={"config": {"heat": 0}})
[STREAMED] = project(Scenario((), (Turn(),), stream=True), ODD.capabilities(Mode.UNSUPPORTED))


def test_the_path_names_the_model_and_the_cap_nests():
    request = ROUTE.request(STREAMED, cap=50)
    assert "model" not in request.body
    assert request.body["config"] == {"most": 50, "heat": 0}
    assert (
        addressed("http://h?v=1", None, request).path == "http://h/models/a%2Fb:stream?alt=sse&v=1"
    )


def test_another_clients_request_gets_the_routes_model_and_cap():
    theirs = Request.of("/v1/models/x:say", {}, {"config": {"limit": 9, "top": 1}})
    ours = ROUTE.redirected(theirs)
    assert (ours.path, ours.body["config"]) == (
        "/models/a%2Fb:say",
        {"top": 1, "most": 1, "heat": 0},
    )


def test_a_binary_reply_and_its_path_survive_http_and_a_cassette(tmp_path):
    binary = {"content-type": "application/vnd.amazon.eventstream"}
    request = ROUTE.request(STREAMED)
    with serving(lambda _: Response(200, CONTENT.decode("latin-1"), binary)) as origin:
        http = Http(ROUTE, Endpoint(origin))
        response = http(request)
        http.close()
    exchange = Exchange(request, 0, response, ODD.reply(response))
    seen = {"probe": [Taken(subject=(exchange,))]}
    (path := tmp_path / "c.yaml").write_text(cassette_text(seen, "http://h/v1"), encoding="utf-8")
    [stored] = read_cassette(path, ODD)["probe"][0].subject
    assert (stored.request, stored.response.content) == (request, CONTENT)
    assert stored.reply.text == "Größe"


@pytest.mark.parametrize("start", ["", "\ufeff", ": hello\n\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r", "\r\n"])
def test_every_spelling_of_an_event_stream(start, line_end):
    text = start + 'data:{"a":\ndata: "\u2028"}\nevent: one\n\ndata:\n\nid: 1\ndata: [DONE]\n\n'
    read = frames(text.replace("\n", line_end).encode())
    assert read == [Frame({"a": "\u2028"}, "one"), Frame("[DONE]", "")]
