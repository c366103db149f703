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
from conformance.dialects.reply import Completion, Usage
from conformance.dialects.wire import Request, Response
from conformance.provider.recipe import Recipe
from conformance.provider.reference import Provider
from conformance.provider.server import serving


def claude(kind, message="No."):
    return {"type": "error", "error": {"type": kind, "message": message}}


def gpt(message="No.", code="invalid_request_error"):
    return {"error": {"message": message, "type": "invalid_request_error", "code": code}}


def router(code, message, raw=None):
    return {
        "error": {"code": code, "message": message, "metadata": {"raw": raw and json.dumps(raw)}}
    }


def google(status, message="No.", detail=None):
    return {"error": {"code": 400, "message": message, "status": status, "details": [detail]}}


BAD = "invalid_request_error"
ENVELOPES = [
    (400, claude(BAD, "messages.3.content.0: unknown tool"), None),
    (400, claude(BAD, "Invalid request Error"), None),
    (400, claude(BAD, "tools.0: property `timeout` is unavailable here"), None),
    (422, gpt("unknown variant `tool_removal`"), None),
    (500, gpt("upstream said: Input tag 'tool_addition' does not match"), None),
    (502, router(502, "Provider returned error", claude(BAD, "Invalid request")), None),
    (400, google("INVALID_ARGUMENT"), None),
    (401, claude("authentication_error"), "auth"),
    (403, claude("permission_error"), "auth"),
    (401, gpt("Authentication Fails, Your api key: ****abcd is invalid"), "auth"),
    (400, google("INVALID_ARGUMENT", detail={"reason": "API_KEY_INVALID"}), "auth"),
    (402, gpt("Insufficient Balance"), "credit"),
    (400, claude(BAD, "Your credit balance is too low"), "credit"),
    (400, claude(BAD, "You have reached your specified workspace API usage limits"), "credit"),
    (429, claude("rate_limit_error", "enforced_spend_limit_reached"), "credit"),
    (429, gpt(code="insufficient_quota"), "credit"),
    (429, gpt(code="credit_balance_exhausted"), "credit"),
    (429, gpt(code="project_spend_limit_exceeded"), "credit"),
    (429, claude("exceeded_current_quota_error"), "credit"),
    (429, google("RESOURCE_EXHAUSTED", detail={"quotaId": "RequestsPerDay"}), "credit"),
    (400, google("FAILED_PRECONDITION", "Please enable billing."), "credit"),
    (429, claude("rate_limit_error"), "rate-limit"),
    (429, gpt("Slow down; at most 400 a minute."), "rate-limit"),
    (429, google("RESOURCE_EXHAUSTED"), "rate-limit"),
    (400, router(400, "Provider returned error", claude("rate_limit_error")), "rate-limit"),
    (400, claude(BAD, "prompt is too long: 9 tokens > 8 maximum"), "context"),
    (413, claude("too_big"), "context"),
    (400, gpt("This model's maximum context length is 1048576 tokens."), "context"),
    (400, gpt(code="context_length_exceeded"), "context"),
    (400, {"message": "Input is too long for requested model."}, "context"),
    (400, google("INVALID_ARGUMENT", "The input token count (9) exceeds the maximum"), "context"),
    (404, claude("not_found_error"), "unknown-model"),
    (400, gpt("The supported API model names are a, b, but you passed c."), "unknown-model"),
    (400, router(400, "x is not a valid model ID"), "unknown-model"),
    (400, gpt(code="model_not_found"), "unknown-model"),
    (529, claude("overloaded_error"), "outage"),
    (500, claude("api_error"), "outage"),
    (503, gpt("Try again in 400 ms."), "outage"),
    (408, router(408, "Too slow"), "outage"),
    (502, "<html>Bad Gateway</html>", "outage"),
    (200, router(402, "Pay up"), "credit"),
    (200, router(502, "Upstream went away"), "outage"),
    (200, router(400, "Provider returned error"), None),
    (
        200,
        {"choices": [{"finish_reason": "error", "error": {"code": 429, "message": "Wait"}}]},
        "rate-limit",
    ),
    (200, {"choices": [{"finish_reason": "insufficient_system_resource"}]}, "outage"),
    (200, {"content": [], "stop_reason": "model_context_window_exceeded"}, "context"),
    (200, {"content": [], "stop_reason": "refusal"}, None),
    (200, claude("overloaded_error"), "outage"),
    (200, claude("api_error"), "outage"),
    (200, claude(BAD), None),
    (200, {"error": {"message": "messages.3: not allowed"}}, None),
    (200, {"type": "error", "code": "server_error", "message": "No."}, "outage"),
    (200, {"type": "response.failed", "response": {"error": {"code": "server_error"}}}, "outage"),
    (200, {}, "outage"),
]


@pytest.mark.parametrize(("status", "body", "cause"), ENVELOPES)
def test_failures_are_told_apart(status, body, cause):
    text = body if isinstance(body, str) else json.dumps(body)
    forms = [text, f": keep-alive\r\n\r\ndata: {text}\r\n\r\n"] if status == 200 else [text]
    for dialect in WIRES.values():
        assert [dialect.reply(Response(status, f)).failure.cause for f in forms] == [cause] * len(
            forms
        )


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ValidationException", None),
        ("ExpiredTokenException", "auth"),
        ("ServiceQuotaExceededException", "credit"),
        ("ThrottlingException", "rate-limit"),
        ("ResourceNotFoundException", "unknown-model"),
        ("ModelNotReadyException", "outage"),
    ],
)
def test_bedrock_names_the_failure_in_a_header(name, cause):
    response = Response(400, '{"message": "No."}', {"x-amzn-errortype": name})
    assert MESSAGES.reply(response).failure.cause == cause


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
    provider.script = lambda _: Completion(call="read")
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
