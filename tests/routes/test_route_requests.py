"""What a route's settings add to its requests, and to what voids its recording."""

import json
from dataclasses import replace

import pytest
from support import route_at

from conformance.core.modes import Mode
from conformance.core.projection import AssistantText, Projection, RealTurn, ToolUse, UserText
from conformance.routes.route import Fallback, Limits

FILLER = {"message": {"thought": ".", "role": "ignored"}, "call": {"signature": "skip"}}


def conversation(*items):
    return Projection("Be brief.", (), (), (UserText("Hi."), *items), (), Mode.UNSUPPORTED)


def test_a_cap_replaces_the_tokens_and_keeps_the_field():
    route = route_at("", wire="chat", output_cap={"field": "most", "tokens": 3})
    assert [route.request(conversation(), cap).body["most"] for cap in (None, 99)] == [3, 99]


def test_extra_body_overrides_our_fields_and_merges_objects():
    route = route_at("", wire="responses", extra_body={"store": True})
    assert route.request(conversation()).body["store"] is True
    route = route_at("", wire="chat", extra_body={"stream_options": {"more": 1}})
    body = route.request(replace(conversation(), stream=True)).body
    assert body["stream_options"] == {"include_usage": True, "more": 1}


@pytest.mark.parametrize(("wire", "messages"), [("messages", 2), ("chat", 2), ("responses", 1)])
def test_filler_goes_into_scripted_turns_only(wire, messages):
    route, plain = route_at("", wire=wire, filler=FILLER), route_at("", wire=wire)
    scripted = conversation(ToolUse("c1", "read"), AssistantText("Done."), UserText("More."))
    text = route.request(scripted).text
    assert (text.count('"thought"'), text.count('"signature"')) == (messages, 1)
    assert "ignored" not in text

    # A real reply is left as it came, even if it reads like a scripted one.
    history = plain.request(conversation(AssistantText("Done."))).body[route.dialect.history]
    real = RealTurn(json.dumps(history[-1:]), ())
    assert route.request(conversation(real)) == plain.request(conversation(real))
    both = conversation(real, UserText("More."), AssistantText("Done."))
    assert route.request(both).text.count('"thought"') == 1


@pytest.mark.parametrize(
    ("key", "value", "stored"),
    [
        ("limits", Limits(name_length=128), {"name_length": 128}),
        ("limits", Limits(output_tokens=0), {"output_tokens": 0}),
        ("fallback", Fallback.NONE, "none"),
        ("revision", "1.2", "1.2"),
        ("envelope", "vertex", "vertex"),
        ("filler", FILLER, FILLER),
    ],
)
def test_the_fingerprint_holds_a_setting_only_once_it_is_set(key, value, stored):
    unset = route_at("").fingerprint
    assert (unset[key], route_at("", **{key: value}).fingerprint) == (None, {**unset, key: stored})
