"""Naming the cause of an error, in each provider's envelope and words."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import WIRES

from conformance.dialects import MESSAGES
from conformance.dialects.failures import ADVICE, MESSAGE_LENGTH, classify
from conformance.dialects.wire import Response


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
    (200, {"content": [], "stop_reason": "refusal"}, "content-policy"),
    (200, claude("overloaded_error"), "outage"),
    (200, claude("api_error"), "outage"),
    (200, claude(BAD), None),
    (200, {"error": {"message": "messages.3: not allowed"}}, "outage"),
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


WORDINGS = {
    "credit": [
        (400, "The team's budget was exceeded: 51 of 50."),
        (429, "No deployment is left: each has crossed its budget."),
        (400, "You are out of credits."),
        (403, "This key has hit its monthly limit."),
        (403, "Your team has used all available credits."),
        (403, "The quota of this user is not enough."),
        (429, "Rate limit reached on tokens per day (TPD)."),
        (429, "You exceeded your current quota; see your plan."),
        (500, "Account balance depleted"),
        (429, "账户已欠费"),
        (402, "Prompt is too long for a free account."),
    ],
    "rate-limit": [
        (429, "Rate limit reached on requests per min. Add credits at the billing page for more."),
        (429, "Quota exceeded for online_prediction_requests_per_minute_per_project."),
        (429, "Resource has been exhausted (e.g. check quota)."),
        (429, "Too many tokens, please wait before trying again."),
        (429, "Busy. Try again later."),
        (413, "Request too large: 9000 is over your 6000 TPM."),
        (503, "Your concurrency is too high."),
        (500, "gateway.RateLimitError: slow down"),
    ],
    "context": [
        (400, "The input and `max_tokens` together exceed the context limit."),
        (400, "This model's maximum prompt length is 131072."),
        (400, "Prompt token count of 9000 exceeds the limit of 8192."),
        (400, "Range of input length should be [1, 30720]"),
        (500, "the request exceeds the available context size"),
        (400, "Please reduce the length of the messages."),
    ],
    "output-limit": [
        (400, "The reply was not finished, because the output limit was reached."),
        (400, "Invalid 'max_output_tokens': integer below minimum value."),
        (400, "`max_tokens` must be greater than `thinking.budget_tokens`."),
        (400, "The thinking budget exceeds the cap, so increase max_tokens."),
        (422, "max_completion_tokens must be at least 16"),
    ],
    "content-policy": [
        (400, "Output blocked by content filtering policy"),
        (400, "Your prompt was flagged as violating our usage policy."),
        (403, "The input may contain inappropriate content."),
    ],
    "auth": [(400, "The API key has expired."), (500, "upstream: Unauthorized")],
    "unknown-model": [(400, "The model `x-9` does not exist.")],
    "outage": [(400, "Temporarily unavailable."), (500, "Zorp."), (200, "Zorp.")],
    None: [
        (500, "Could not convert: unrecognized schema {}"),
        (500, "A tool call id must have nine characters."),
        (500, "Jinja Exception: System message must be at the beginning."),
        (404, "No provider of this model supports tool calling."),
        (400, "Invalid schema for function 'get_rate_limit': no properties."),
        (400, "Property `billing` exceeds the depth allowed."),
        (400, 'Tool "insufficient_quota" is declared twice.'),
        (400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."),
        (400, "tools.3: check_rate_limit is declared twice"),
    ],
}


@pytest.mark.parametrize(
    ("status", "message", "cause"),
    [(*error, cause) for cause, errors in WORDINGS.items() for error in errors],
)
def test_words_name_the_cause(status, message, cause):
    assert classify(status, json.dumps({"error": {"message": message}}), {}).cause == cause
    assert cause is None or cause in ADVICE


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (403, claude("permission_error", "You have reached this cycle's usage limit."), "credit"),
        (400, gpt("Zorp.", code="content_filter"), "content-policy"),
        (
            429,
            google("RESOURCE_EXHAUSTED", "Your quota is exceeded.", {"quotaId": "TokensPerMinute"}),
            "rate-limit",
        ),
        (500, gpt("Error code: 429 - {'error': {'code': 'insufficient_quota'}}"), "credit"),
        (200, {"error": {"code": "429", "message": "Zorp."}}, "rate-limit"),
    ],
)
def test_an_exact_code_beats_words_and_words_beat_a_broad_code(status, body, cause):
    assert classify(status, json.dumps(body), {}).cause == cause


@pytest.mark.parametrize("name", ["overloaded", "rate-limit", "model_not_found", "flagged"])
def test_a_tools_name_is_no_cause(name):
    body = json.dumps(gpt(f"The tool {name} is declared twice."))
    assert classify(400, body, {}).cause is not None
    failure = classify(400, body, {}, ["read", name])
    assert (failure.cause, name in failure.message) == (None, True)


@pytest.mark.parametrize("status", [200, 400, 403, 404, 502])
def test_a_proxys_page_is_an_outage(status):
    page = "\n<!DOCTYPE html><title>400 Bad Request</title>"
    assert MESSAGES.reply(Response(status, page)).failure.cause == "outage"


@given(st.integers(200, 599), st.text(), st.lists(st.text(max_size=3), max_size=3))
def test_any_error_gives_a_short_message(status, text, names):
    for body in (text, json.dumps(gpt(text))):
        assert 0 < len(classify(status, body, {}, names).message) <= MESSAGE_LENGTH
