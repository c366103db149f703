"""A finding behind a gateway says what the gateway changed."""

import re
from dataclasses import replace
from unittest import mock

import httpx
import pytest
from socketless import without_socket
from support import causes, free_port, kinds, probe, route_at, run_live, with_usage

from conformance.core.catalog import SQL
from conformance.dialects.wire import Request, json_response
from conformance.provider.faults import FAULTS
from conformance.provider.faults.hooks import omit
from conformance.provider.faults.schema_edits import inlined, with_children
from conformance.provider.reference import Provider
from conformance.routes.route import KnownFailure

TRACE_PORT = free_port()


def forwarding(edit, port=TRACE_PORT):
    """A gateway that edits each request on its way to the tracing port."""
    transport = httpx.HTTPTransport(verify=False)  # plain HTTP, so no certificates are loaded

    def handler(request):
        request = edit(request)
        headers = {k: v for k, v in request.headers.items() if k.startswith("anthropic")}
        url = f"http://127.0.0.1:{port}{request.path}"
        answer = transport.handle_request(
            httpx.Request("POST", url, headers=headers, content=request.text)
        )
        answer.read()
        return replace(json_response(None, answer.status_code), text=answer.text)

    return handler


def through(gateway, **settings):
    """The report of a traced run in which neither hop needs a socket."""
    with (
        without_socket(gateway) as origin,
        mock.patch("conformance.runner.connection.serving", without_socket),
    ):
        route = route_at(origin, trace_port=TRACE_PORT, concurrency=1, **settings)
        return run_live(route, examples=0)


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
    [finding] = through(forwarding(edit)).findings
    assert finding.kind == kind
    assert any(alteration in each for each in finding.alterations)


def test_a_sound_gateway_conforms_on_loopback():
    port = free_port()
    report = probe(forwarding(lambda request: request, port), examples=0, trace_port=port)
    assert (report.verdict, report.evidence.traced) == ("conforms", True)


def test_tracing_that_nothing_reaches_is_undecided():
    assert causes(probe(Provider(), examples=0, trace_port=free_port())) == ["bad-baseline"]


def each_schema(edit):
    return each_tools(lambda tools: [t | {"input_schema": edit(t["input_schema"])} for t in tools])


def without_definitions(schema):
    return {key: value for key, value in schema.items() if key != "$defs"}


def without_number_enums(schema):
    def lose(part):
        return {"type": "integer"} if part == {"type": "integer", "enum": [42]} else part

    return schema | {"properties": {k: lose(v) for k, v in schema.get("properties", {}).items()}}


def without(keyword):
    return each_schema(lambda schema: {k: v for k, v in schema.items() if k != keyword})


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
        (without("definitions"), [], {("altered", "ref")}),
        (remembering(), [], {("stale", None)}),
        (each_schema(without_number_enums), [], {("altered", "enum")}),
    ],
)
def test_a_trace_judges_what_arrived_where_counts_are_useless(edit, losses, expected):
    gateway = with_usage(forwarding(edit), lambda *_: 7)
    report = through(gateway, schema_losses=frozenset(losses))
    assert ({(f.kind, f.rule) for f in report.findings}, causes(report)) == (expected, [])
    assert len(kinds(report)) == len(expected)


def each_block(kind, **fields):
    def rewrite(request):
        body = request.body
        for message in body["messages"]:
            for block in message["content"] if isinstance(message["content"], list) else ():
                block.update(fields if block["type"] == kind else {})
        return request.with_body(body)

    return rewrite


def with_fields(**fields):
    return lambda request: request.with_body(request.body | fields)


def without_property(name, *tools):
    def edit(tool):
        if not tools or tool["name"] in tools:
            tool["input_schema"].get("properties", {}).pop(name, None)
        return tool

    return each_tools(lambda tools: list(map(edit, tools)))


def traced(edit=lambda request: request, back=lambda text: text, **settings):
    forward = forwarding(edit)

    def gateway(request):
        response = forward(request)
        return replace(response, text=back(response.text))

    return through(gateway, **settings)


@pytest.mark.parametrize(
    ("edit", "kind", "place"),
    [
        (with_fields(system=""), "dropped", "system"),
        (each_block("tool_result", content=""), "altered", "history.2"),
        (without("additionalProperties"), "altered", "tools.lint_file().additionalProperties"),
        (without_property("strict"), "altered", "tools.lint_file(strict)"),
    ],
)
def test_damage_anywhere_in_a_request_is_one_finding_that_names_its_place(edit, kind, place):
    assert [(f.kind, f.place) for f in traced(edit).findings] == [(kind, place)]


def test_an_object_that_is_inlined_and_emptied_is_no_lost_ref():
    def flat(schema):
        return with_children(inlined(schema), lambda child: omit(child, "properties", "required"))

    report = traced(each_schema(flat))
    assert ({f.rule for f in report.findings}, report.losses) == ({"nested"}, ["nested"])


def first_part_of_results(request):
    body = request.body
    blocks = (b for m in body["messages"] if isinstance(m["content"], list) for b in m["content"])
    for result in (block for block in blocks if isinstance(block.get("content"), list)):
        del result["content"][1:]
    return request.with_body(body)


def test_a_result_in_parts_goes_through_the_trace():
    states = {c.id: each.state for c, each in traced(first_part_of_results).standings.items()}
    assert (states["result/shown"], states["past-call/shown"]) == ("broken", "proven")


def test_a_lost_system_prompt_hides_no_lost_addition():
    report = traced(lambda request: without_blocks(with_fields(system="")(request)))
    assert {f.place for f in report.findings} >= {"system", "tools.grep"}


def test_a_reply_is_compared_with_what_the_upstream_answered():
    report = traced(back=lambda text: text.replace('"OK."', '""'))
    assert [(f.kind, f.place) for f in report.findings] == [("garbled", "reply.text")]


@pytest.mark.parametrize(("restores", "expected"), [(True, []), (False, ["garbled"])])
def test_a_shortened_name_must_be_restored(restores, expected):
    names = {}

    def shorten(request):
        text = request.text
        for name in set(re.findall(r'"name":"([^"]{65,})"', text)):
            names[short := f"short_{name[-20:]}"] = name
            text = text.replace(f'"name":"{name}"', f'"name":"{short}"')
        return replace(request, text=text)

    def restore(text):
        return re.sub(r"short_[\w-]+", lambda short: names[short[0]], text) if restores else text

    assert kinds(traced(shorten, restore)) == expected


RELEASED = ("altered-bed547",)  # as that release reports this very gateway


def test_each_damaged_own_tool_has_an_id_and_the_one_id_of_e3cf3aa_covers_them_all():
    own = {"mine": tuple(replace(SQL, name=name) for name in ("find_mail", "find_notes"))}
    edit = without_property("query", "find_mail", "find_notes")
    findings = traced(edit, tools=own).findings
    assert {f.tool for f in findings} == {"find_mail", "find_notes"}
    assert len({f.fault for f in findings}) == len(findings)
    released = tuple(KnownFailure("Known.", {"fault": fault}) for fault in RELEASED)
    assert traced(edit, tools=own, known_failures=released).passed


@pytest.mark.parametrize(("start", "expected"), [('"text":"done"}', ["dropped"]), ("", [])])
def test_an_image_is_lost_only_if_the_users_is_passed_on(start, expected):
    def without_image(request):
        image = r',\{"type":"image","source":\{.*?\}\}'
        return replace(request, text=re.sub(f"({start}){image}", r"\1", request.text))

    assert [finding.kind for finding in traced(without_image).findings] == expected
