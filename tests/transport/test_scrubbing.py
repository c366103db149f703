"""A route's secrets, in every spelling in which they may be echoed."""

import base64
import html
import json
import os
from unittest.mock import patch
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import route_at

from conformance.transport.endpoint import Endpoint
from conformance.transport.secrets import scrubber

KEY = "sk-Planted7Qx+abc/def0123456789=="


def scrubber_with(key=KEY, url="http://127.0.0.1:9", **fields):
    with patch.dict(os.environ, KEY=key, URL=url, PROVIDER="anthropic"):
        return scrubber(route_at("${URL}", api_key_env="KEY", **fields))


def b64(text):
    return base64.b64encode(text.encode()).decode()


@pytest.mark.parametrize(
    "echo",
    [
        KEY,
        KEY.replace("+", r"\u002B").replace("/", r"\/"),
        KEY.replace("+", r"\\u002b").replace("/", r"\\\/"),
        "".join(f"\\u{ord(letter):04x}" for letter in KEY),
        KEY.replace("+", "&#43;").replace("/", "&#x2F;"),
        quote(KEY, safe=""),
        KEY[:20],
        KEY[-14:],
        f"{KEY[:7]}{'*' * 20}{KEY[-4:]}",
        f"{KEY[:8]}...{KEY[-4:]}",
        "sk-other****wxyz",
    ],
)
def test_an_echo_is_scrubbed_whole(echo):
    scrubbed = scrubber_with()(f'{{"message": "got:\\n{echo} \\"here\\""}}')
    assert json.loads(scrubbed) == {"message": 'got:\n[redacted] "here"'}


@pytest.mark.parametrize("before", ["", "a:", "ab:", "abc:"])
def test_base64_is_scrubbed_wherever_the_key_starts(before):
    left = scrubber_with()(b64(before + KEY)).replace("[redacted]", "")
    assert len(left) <= len(b64(before)) + 4


@pytest.mark.parametrize(
    ("fields", "echo"),
    [
        ({"url": "http://me:pass%40word@127.0.0.1:9"}, b64("me:pass@word")),
        ({"url": "http://me:pass%40word@127.0.0.1:9"}, "pass@word"),
        ({"url": "http://127.0.0.1:9/v1?v=1&api-key=in-the-query"}, "in-the-query"),
        ({"url": "http://127.0.0.1:9/private"}, "http://127.0.0.1:9/private"),
        ({"headers": {"x-token": "Bearer literal-one"}}, "literal-one"),
        ({"headers": {"x-portkey-api-key": "literal-one"}}, "literal-one"),
        ({"key": "hunter"}, "hunter"),
        ({"key": "12345678"}, "12345678"),
    ],
)
def test_every_place_that_holds_a_secret(fields, echo):
    assert scrubber_with(**fields)(f"got {echo}.") == "got [redacted]."


@pytest.mark.parametrize("key", [KEY, "content", "123456", "1", ""])
def test_an_ordinary_reply_is_left_alone(key):
    thinking = (
        "****Bold**** is 100%25 fine... in a\\tab, says anthropic of its contents &amp; so on"
    )
    block = {"thinking": thinking, "signature": b64(thinking * 9), "format": "anthropic-v1"}
    text = json.dumps({"content": [block], "created": 123456, "usage": {"input_tokens": 11234567}})
    routing = {"x-portkey-provider": "anthropic", "x-provider": "${PROVIDER}"}
    assert scrubber_with(key, headers=routing)(text) == text


def test_no_variable_needs_to_be_set_and_none_is_shown(monkeypatch):
    route = route_at("http://127.0.0.1:9", api_key_env="KEY")
    monkeypatch.delenv("KEY", raising=False)
    assert scrubber(route)("some text...") == "some text..."
    monkeypatch.setenv("KEY", KEY)
    assert "Planted" not in repr(Endpoint.of(route))


NOISE = st.text('\\"%&#;*.nu0 é\n', max_size=12)


@given(st.text("aZ9+/=-_%&\\", min_size=12, max_size=20), NOISE, NOISE, st.booleans())
def test_json_stays_valid_and_the_key_is_gone(key, before, after, nested):
    key, message = f"key{key}z", f"{before} key{key}z {after}"
    text = json.dumps({"message": json.dumps(message) if nested else message})
    assert key not in json.loads(scrubber_with(key)(text))["message"]
    assert key not in html.unescape(scrubber_with(key)(message))


@pytest.mark.parametrize("unit", ["*", "\\", ".", "%", "&#", "a*", "a"])
def test_a_long_run_is_read_in_one_pass(unit):
    """If the time grew with the square of the length, this would not end."""
    text = unit * 300_000
    assert scrubber_with()(f"{KEY} {text}") == f"[redacted] {text}"
