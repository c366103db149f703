"""A finding behind a gateway says what the gateway changed."""

from dataclasses import replace

import httpx
import pytest
from support import causes, free_port, probe

from conformance.dialects.wire import Request, json_response
from conformance.provider.faults import FAULTS
from conformance.provider.reference import Provider


def forwarding(edit, port):
    """A gateway that edits each request on its way to the tracing port."""
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False)

    def handler(request):
        request = edit(request)
        headers = {k: v for k, v in request.headers.items() if k.startswith("anthropic")}
        answer = client.post(request.path, headers=headers, content=request.text)
        return replace(json_response(None, answer.status_code), text=answer.text)

    return handler


def each_tools(edit):
    def rewrite(request):
        body = request.body
        return Request.of(
            request.path, request.headers, body | {"tools": edit(body.get("tools", []))}
        )

    return rewrite


def without_blocks(request):
    body = request.body
    body["messages"] = [message for message in body["messages"] if message["role"] != "system"]
    return Request.of(request.path, request.headers, body)


@pytest.mark.parametrize(
    ("edit", "kind", "alteration"),
    [
        (FAULTS["beta-stripped"].rewrite, "refused", "header was stripped"),
        (FAULTS["system-reroled"].rewrite, "refused", "given another role"),
        (without_blocks, "dropped", "`tool_addition` block was dropped"),
        (
            each_tools(lambda tools: [t | {"defer_loading": False} for t in tools]),
            "up-front",
            "`defer_loading` was lost",
        ),
        (each_tools(lambda tools: tools[::-1]), "prefix-broken", "reordered"),
    ],
)
def test_tracing_says_what_a_gateway_changed(edit, kind, alteration):
    port = free_port()
    [finding] = probe(forwarding(edit, port), examples=0, trace_port=port).findings
    assert finding.kind == kind
    assert [alteration in each for each in finding.alterations] == [True]


def test_tracing_that_nothing_reaches_is_undecided():
    assert causes(probe(Provider(), examples=0, trace_port=free_port())) == ["bad-baseline"]
