"""A finding behind a gateway says what the gateway changed."""

from dataclasses import replace

import httpx
import pytest
from support import causes, free_port, kinds, probe, with_usage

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
    assert any(alteration in each for each in finding.alterations)


def test_tracing_that_nothing_reaches_is_undecided():
    assert causes(probe(Provider(), examples=0, trace_port=free_port())) == ["bad-baseline"]


def each_schema(edit):
    return each_tools(lambda tools: [t | {"input_schema": edit(t["input_schema"])} for t in tools])


def without_definitions(schema):
    return {key: value for key, value in schema.items() if key != "$defs"}


def remembering():
    first = {}
    return each_tools(
        lambda tools: [
            t | {"input_schema": first.setdefault(t["name"], t["input_schema"])} for t in tools
        ]
    )


@pytest.mark.parametrize(
    ("edit", "losses", "expected"),
    [
        (lambda request: request, [], set()),
        (without_blocks, [], {("dropped", None)}),
        (each_schema(lambda _: {"type": "object"}), [], {("altered", "property")}),
        (each_schema(without_definitions), [], {("altered", "ref")}),
        (each_schema(without_definitions), ["ref"], set()),
        (remembering(), [], {("stale", None)}),
    ],
)
def test_a_trace_judges_what_arrived_where_counts_are_useless(edit, losses, expected):
    port = free_port()
    gateway = with_usage(forwarding(edit, port), lambda *_: 7)
    report = probe(gateway, examples=0, trace_port=port, schema_losses=frozenset(losses))
    assert ({(f.kind, f.rule) for f in report.findings}, causes(report)) == (expected, [])
    assert len(kinds(report)) == len(expected)
