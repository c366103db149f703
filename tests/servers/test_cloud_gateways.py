"""The Gemini and Converse rows of docs/maintainers/real-systems.md, held to the raw requests."""

import json
import re

import pytest
from plain_json import listed, nodes
from real_servers import found, name_of, route_to, started, watched
from support import free_port

pytestmark = pytest.mark.release


@pytest.fixture(scope="module")
def litellm():
    port, upstream = free_port(), free_port()
    key = {"authorization": "Bearer sk-route-conformance-loopback-only"}
    with started(
        "litellm.sh", "1.108.22", port, upstream, port=port, health="/health/liveliness"
    ) as origin:
        yield lambda model, wire: route_to(
            origin, model, "unsupported", wire, trace_port=upstream, headers=key
        )


def schemas(trips):
    """Each tool's schema as it was sent, and as the upstream received it."""
    for trip in (each for each in trips if each.arrived):
        arrived = listed(trip.arrived)
        yield from (
            (name, sent, arrived[name])
            for name, sent in listed(trip.sent).items()
            if name in arrived
        )


def inside(schema, place):
    """The schema of the top-level property that a finding's place names, if it names one."""
    name = re.search(r"\(([\w-]*)", place)[1]
    return schema.get("properties", {}).get(name) if name else schema


def confirm_places(report, trips):
    """At each place, the raw schemas differ; or, for a `$ref`, what it points to is gone."""
    for finding in (each for each in report.findings if "(" in (each.place or "")):
        own = [trip for trip in trips if trip.sent.text == finding.request.text]
        assert any(
            inside(sent, finding.place) != inside(got, finding.place)
            or (finding.rule == "ref" and "definitions" in sent.keys() - got.keys())
            for name, sent, got in schemas(own)
            if finding.place.startswith(f"tools.{name}(")
        ), finding.summary


def arrivals(report, trips, name):
    sent = {finding.request.text for finding in report.findings if name_of(finding) == name}
    return {trip.arrived.text for trip in trips if trip.sent.text in sent}


def confirm_strict_is_lost(report, trips):
    assert ['"strict"' in text for text in arrivals(report, trips, "altered:strict")] == [False]


def lost_keywords(trips):
    def count(schema, word):
        return sum(word in node for node in nodes(schema))

    words = ("allOf", "oneOf", "additionalProperties", "enum", "items", "strict")
    return {w for _, sent, got in schemas(trips) for w in words if count(got, w) < count(sent, w)}


def test_litellm_towards_gemini_loses_parts_of_schemas(litellm):
    report, trips = watched(litellm("to-gemini", "chat"), examples=0)
    assert all("enerateContent" in trip.arrived.path for trip in trips if trip.arrived)
    [refused] = [finding for finding in report.findings if finding.kind == "refused"]
    assert "'bool' object has no attribute 'get'" in refused.failure.message
    confirm_places(report, trips)
    rules = ("all-of", "union", "map", "additionalProperties", "enum", "property")
    altered = {f"altered:{rule}" for rule in (*rules, "strict", "result")}
    assert found(report) == altered | {"refused:boolean schema"}
    confirm_strict_is_lost(report, trips)
    # Gemini pairs results with calls by their order, unless they have ids.
    [swapped] = arrivals(report, trips, "altered:result")
    assert re.search("last-parallel-result.*first-parallel-result", swapped)
    assert '"id"' not in swapped
    assert lost_keywords(trips) == {"allOf", "oneOf", "additionalProperties", "enum", "strict"}


def test_litellm_towards_converse_loses_only_a_null_from_an_enum(litellm):
    report, trips = watched(litellm("to-converse", "chat"), examples=0)
    assert ([f.place for f in report.findings], report.undecided) == (
        ["tools.fill_form(owner)"],
        (),
    )
    confirm_places(report, trips)
    assert lost_keywords(trips) == set()
    assert any(trip.arrived.path.endswith("/converse-stream") for trip in trips if trip.arrived)


def test_litellm_as_a_gemini_route(litellm):
    report, trips = watched(litellm("to-openai", "gemini"), examples=0)
    by_kind = {
        str(f.kind): next(t for t in trips if t.sent.text == f.request.text)
        for f in report.findings
    }
    assert (len(report.findings), set(by_kind)) == (2, {"altered", "refused"})
    first, last = json.loads(by_kind["altered"].sent.text)["systemInstruction"]["parts"]
    assert [p["text"].strip() in by_kind["altered"].arrived.text for p in (first, last)] == [
        True,
        False,
    ]
    assert max(map(len, listed(by_kind["refused"].arrived))) > 64


def test_ministack_conforms_as_a_signed_converse_route(monkeypatch):
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.setenv(name, "fake-credential")
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    port, upstream = free_port(), free_port()
    with started("ministack.sh", port, upstream, port=port, health="/_ministack/health") as origin:
        model, settings = "us.amazon.nova-lite-v1:0", {"trace_port": upstream, "headers": {}}
        report, trips = watched(
            route_to(origin, model, "unsupported", "converse", **settings), examples=0
        )
    assert report.verdict == "conforms"
    assert all(trip.arrived for trip in trips)  # with no upstream, it would make up an answer
    assert {sent == got for _, sent, got in schemas(trips)} == {True}


def test_portkey_towards_messages_loses_parts_of_a_schemas_root():
    port, upstream = free_port(), free_port()
    headers = {
        "authorization": "Bearer unused",
        "x-portkey-provider": "anthropic",
        "x-portkey-custom-host": f"http://127.0.0.1:{upstream}/v1",
    }
    with started("portkey.sh", port, port=port, health="/") as origin:
        route = route_to(
            origin, "claude-opus-4-8", "unsupported", "chat", trace_port=upstream, headers=headers
        )
        report, trips = watched(route, examples=0)
    confirm_places(report, trips)
    assert found(report) == {"altered:ref", "altered:additionalProperties", "altered:strict"}
    confirm_strict_is_lost(report, trips)
    assert lost_keywords(trips) <= {"additionalProperties"}
