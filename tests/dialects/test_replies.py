"""Replies: every documented failure envelope, usage, and the official SDKs' view of ours."""

import json
from dataclasses import replace

import anthropic
import httpx
import openai
import pytest
from support import WIRES

import conformance
from conformance.core.builtin import ADD_ONE
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.dialects.reply import Completion, ToolCall, Usage
from conformance.dialects.wire import Request, Response
from conformance.provider.recipe import Recipe
from conformance.provider.reference import Provider
from conformance.provider.server import serving


def sent(wire, stream):
    dialect = WIRES[wire]
    scenario = replace(ADD_ONE, stream=stream)
    request = conformance.project(scenario, "unsupported", dialect=dialect.name)[-1]
    return Request.of(dialect.path, request["headers"], request["body"])


@pytest.mark.parametrize("wire", ["messages", "responses", "chat"])
@pytest.mark.parametrize("provider", [Provider, Recipe])
def test_a_cut_stream_is_a_failure_and_totals_include_the_cache(wire, provider):
    dialect, handler = WIRES[wire], provider()
    cold = dialect.reply(handler(sent(wire, stream=False))).usage
    response = handler(sent(wire, stream=True))
    assert cold.cached == 0
    assert dialect.reply(response).usage.total == dialect.reply(response).usage.cached == cold.total
    first_event = response.text.partition("\n\n")[0]
    assert dialect.reply(Response(200, first_event)).failure.cause == "outage"


@pytest.mark.parametrize(
    ("dialect", "body", "usage"),
    [
        (
            MESSAGES,
            {
                "content": [],
                "usage": {
                    "input_tokens": 1,
                    "cache_read_input_tokens": 20,
                    "cache_creation_input_tokens": 300,
                },
            },
            Usage(321, 20, 300),
        ),
        (
            MESSAGES,
            {"content": [], "usage": {"input_tokens": 5, "cache_read_input_tokens": None}},
            Usage(5),
        ),
        (MESSAGES, {"content": [], "usage": {"input_tokens": 0}}, None),
        (
            CHAT,
            {
                "choices": [{"finish_reason": "length"}],
                "usage": {"prompt_tokens": 9, "prompt_cache_hit_tokens": 4},
            },
            Usage(9, 4),
        ),
        (RESPONSES, {"status": "incomplete", "output": [], "usage": {"input_tokens": 9}}, Usage(9)),
    ],
)
def test_usage(dialect, body, usage):
    reply = dialect.reply(Response(200, "\n\n" + json.dumps(body)))
    assert (reply.usage, reply.failure) == (usage, None)


def calling_provider():
    provider = Provider()
    provider.script = lambda _: Completion(calls=(ToolCall("read"),))
    return provider


@pytest.mark.parametrize(("provider", "calls"), [(Provider, 0), (calling_provider, 1), (Recipe, 0)])
def test_the_official_sdks_parse_our_replies(provider, calls):
    messages, responses, chat = (
        sent(w, stream=False).body for w in ("messages", "responses", "chat")
    )
    # Strict validation holds each reply against the SDK's types instead of trusting it.
    strictly = {"api_key": "k", "max_retries": 0, "_strict_response_validation": provider != Recipe}
    with serving(provider()) as origin:
        claude = anthropic.Anthropic(base_url=origin, **strictly)
        with claude.messages.stream(**messages) as stream:
            replies = [stream.get_final_message(), claude.messages.create(**messages)]
        assert [sum(block.type == "tool_use" for block in r.content) for r in replies] == [
            calls
        ] * 2
        assert replies[0].usage.input_tokens == replies[1].usage.cache_read_input_tokens > 0

        gpt = openai.OpenAI(base_url=f"{origin}/v1", **strictly)
        *_, last = gpt.responses.create(**responses, stream=True)
        for reply in (last.response, gpt.responses.create(**responses)):
            assert sum(item.type == "function_call" for item in reply.output) == calls
        chunks = list(gpt.chat.completions.create(**chat, stream=True))
        reply = gpt.chat.completions.create(**chat)
        assert len(reply.choices[0].message.tool_calls or []) == calls
        assert chunks[-1].usage.prompt_tokens == reply.usage.prompt_tokens


def test_the_fixture_catches_the_sdks_httpx2(reference_provider):
    provider = reference_provider("addition-only")
    # Nothing listens here, so a request that got past the mount would fail.
    client = anthropic.Anthropic(base_url="http://127.0.0.1:9", api_key="k", max_retries=0)
    request = conformance.project(ADD_ONE, "addition-only")[-1]
    client.beta.messages.create(**request["body"], extra_headers=request["headers"])
    assert list(provider.received[-1].offered) == ["read", "grep"]
    assert "authorization" not in provider.received[-1].request.headers

    reference_provider("addition-only", faults=["beta-stripped"])
    with pytest.raises(anthropic.BadRequestError, match="anthropic-beta"):
        client.beta.messages.create(**request["body"], extra_headers=request["headers"])


def test_the_mount_catches_plain_httpx():
    with conformance.mock_provider("unsupported"):
        request = conformance.project(ADD_ONE, "addition-only")[-1]
        url = "http://127.0.0.1:9/v1/messages"
        assert httpx.post(url, json=request["body"], headers=request["headers"]).status_code == 400
