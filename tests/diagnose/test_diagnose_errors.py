"""Saved provider errors, and the secrets that errors and logs hold."""

import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.core.errors import UsageError
from conformance.diagnose import stuck_causes
from conformance.diagnose.redaction import scrub

REFUSED = "tool-change-refused"
MISPLACED = "messages.172: `tool_addition` blocks can only be in `system` messages"


def body(message, kind="invalid_request_error"):
    return json.dumps({"error": {"type": kind, "message": message}})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "error.txt"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (body(MISPLACED), REFUSED),
        (MISPLACED, REFUSED),
        (body("this model does not support mid-conversation tool changes"), REFUSED),
        (f"Error code: 400 - {{'error': {{'message': '{MISPLACED}'}}}}", REFUSED),
        (f"HTTP/2 500\n\n{body(f'upstream said: {MISPLACED}', 'api_error')}", REFUSED),
        (f'data: {{"type": "ping"}}\n\nevent: error\ndata: {body(MISPLACED)}', REFUSED),
        (body("All tools cannot be deferred."), REFUSED),
        (body("unknown variant `video`, expected one of `text`, `tool_addition`"), "unknown"),
        (body("Invalid request"), "unknown"),
        ("The weather is busy.", "unknown"),
        (body("Authentication Fails", "authentication_error"), "auth"),
        (f"HTTP/1.1 402 Payment Required\r\n\r\n{body('Pay.')}", "credit"),
        (body("prompt is too long: 9 tokens > 8 maximum"), "context"),
        ("HTTP/1.1 502 Bad Gateway\n\n<html></html>", "outage"),
        ('{"message": "x", "code": "REQUEST_EXTENSION"}', "request-extension"),
        ("DeepSeek request extension preparation failed: tool_addition", "request-extension"),
        (
            '{"kind": "error", "error": {"message": "rate limit", "code": "UNKNOWN"}}',
            "plugin-crash",
        ),
    ],
)
def test_causes(diagnose, path, text, cause):
    path.write_text(text)
    assert diagnose(path)["cause"] == cause


def test_a_whole_response(diagnose, path):
    path.write_text(f"HTTP/2 400\nx-ds-trace-id: abc123\nx-api-key: hunter22\n\n{body(MISPLACED)}")
    error = diagnose(path)["error"]
    assert (error["message"], error["status"], error["request_id"]) == (MISPLACED, 400, "abc123")
    assert diagnose(path, "--mode", "unsupported")["cause"] == "unknown"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "neither a session log nor an error"),
        (b'{"messages": [{"type": "tool_addition"}]}', "neither a session log nor an error"),
        (b"\xff\xfe", "UTF-8"),
        (b"x" * (2**20 + 1), "1 MB limit"),
    ],
    ids=["empty", "request", "binary", "large"],
)
def test_what_is_no_error(run, path, data, message):
    path.write_bytes(data)
    code, output = run("diagnose", path)
    assert code == 4 and message in output


def test_an_error_has_nothing_to_export(run, path):
    path.write_text(MISPLACED)
    assert run("diagnose", path, "--export", path.with_name("out.md"))[0] == 4


@pytest.mark.parametrize(
    "template",
    [
        "key sk-ant-api03-%s is wrong",
        "Authorization: Bearer %s",
        "authorization: Basic %s==",
        "curl -H 'x-api-key: %s'",
        "export DEEPSEEK_API_KEY=%s",
        '{"password": "%s and more"}',
        r'{"cmd": "post {\"access_token\":\"%s\"}"}',
        r'{"text": "line\nsk-%s"}',
        "postgres://me:%s@db/x",
        "https://host/v1?key=%s",
        "Incorrect API key provided: %s.",
        "my api key is %s",
        "Your api key: ****%s is invalid",
        "ghp_%s0123456789",
        "eyJhbGciOiJIUzI1NiJ9.%s.signed",
        "-----BEGIN RSA PRIVATE KEY-----\n%s\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_secrets_are_scrubbed(template):
    assert "Zq81x" not in scrub(template % "Zq81xZq81xZq81x")


@pytest.mark.parametrize(
    "text",
    [
        MISPLACED,
        "max_tokens: 256000",
        "the task-runner-config",
        "Send a bearer token.",
        "a key idea",
    ],
)
def test_other_text_is_kept(text):
    assert scrub(text) == text


KEYS = st.sampled_from(["error", "message", "code", "status", "reason", "metadata", "raw"])
VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5) | st.just("AUTH"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(VALUES.map(json.dumps).map(str.encode) | st.binary(max_size=30))
def test_any_bytes_give_an_error_or_a_message(data):
    try:
        assert stuck_causes.saved(data, "file").message
    except UsageError as error:
        assert str(error).startswith("file: ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (body("max_tokens must be at least 16"), "output-limit"),
        (body("Output blocked by content filtering policy"), "content-policy"),
        (body("Zorp.", "api_error"), "outage"),
        (body("Zorp.", "zorp_error"), "unknown"),
    ],
)
def test_a_cause_comes_with_what_to_do_next(run, path, text, cause):
    path.write_text(text)
    output = run("diagnose", path)[1]
    assert (output.partition(":")[0], "next:" in output) == (cause, cause != "unknown")


def test_a_terminal_that_lacks_a_character_gets_its_code(run, path, monkeypatch):
    path.write_text(body("é 余额不足"))
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert run("diagnose", path)[0] == 1
    assert b"\xe9 \\u4f59" in terminal.buffer.getvalue()
