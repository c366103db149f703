"""A secret in a route's settings is sent to the route, and goes nowhere else."""

import json
import os
import subprocess
from dataclasses import replace

import pytest
from support import gate, in_process, refusal, route_at, snapshot, write_routes

from conformance.dialects.wire import Request
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.report.picture import request_lines
from conformance.report.reproduce import curl
from conformance.routes.presets import PRESETS
from conformance.routes.written_secrets import secrets_in, secrets_in_url
from conformance.transport.secrets import scrubber

TOKEN = "tk-7Qx2Lm9Vt4Rb8Nc3"
BODY = {"provider": {"order": ["first"], "api_key": TOKEN}}
PLACES = {
    "field": {"extra_body": BODY},
    "list": {"extra_body": {"pool": [{"id": TOKEN}]}},
    "header": {"headers": {"x-tenant": TOKEN}},
    "json in a header": {"headers": {"x-config": json.dumps({"use": [TOKEN]})}},
    "beside a variable": {"headers": {"x-token": f"{TOKEN} ${{USER}}"}},
    "path": {"base_url": f"http://127.0.0.1:9/{TOKEN}/v1"},
    "query": {"base_url": f"http://127.0.0.1:9/v1?tenant={TOKEN}"},
    "login": {"base_url": f"http://me:{TOKEN}@127.0.0.1:9"},
}


def shell_words(command, **variables):
    script = "curl() { printf '%s\\0' \"$@\"; }; " + command
    environment = {**variables, "PATH": os.environ["PATH"]}
    return subprocess.check_output(["sh", "-c", script], env=environment, text=True).split("\0")


@pytest.mark.parametrize("place", PLACES)
def test_a_written_secret_is_in_no_echo_fingerprint_or_command(place):
    route = replace(route_at("http://127.0.0.1:9"), **PLACES[place])
    stored_as_sent = Request.of("/v1/messages", {}, route.extra_body)
    assert scrubber(route)(f"No {TOKEN} here") == "No [redacted] here"
    assert TOKEN not in f"{route} {route.fingerprint} {curl(route, stored_as_sent)}"


@pytest.mark.parametrize("key", ["extra_body", "base_url"])
def test_a_recording_matches_in_the_clear_or_as_a_digest_until_the_secret_changes(key):
    written = {"extra_body": BODY, "base_url": PLACES["path"]["base_url"]}[key]
    route = replace(route_at(""), **{key: written})
    other = replace(route, **{key: json.loads(json.dumps(written).replace("7Q", "8R"))})
    for stored in (route.fingerprint, route.fingerprint | {key: written}):
        assert (route.changed_since(stored), other.changed_since(stored)) == ([], [key])


@pytest.mark.parametrize("part", [TOKEN, "Private_Team"])
def test_the_path_inside_a_variable_is_scrubbed_without_its_host(part, monkeypatch):
    monkeypatch.setenv("URL", f"http://127.0.0.1:9/{part}/anthropic")
    scrubbed = scrubber(route_at("${URL}"))(f"POST /{part}/anthropic/v1/messages")
    assert scrubbed == "POST /[redacted]/anthropic/v1/messages"


def test_a_plain_word_is_a_secret_under_the_name_of_one():
    settings = {"auth": {"user": "swordfish"}, "x-config": '{"password": "hunter"}', "a": "plain"}
    assert list(secrets_in(settings)) == ["swordfish", "hunter"]


def test_ordinary_settings_are_no_secrets():
    ordinary = {
        "anthropic-beta": "context-1m-2025-08-07,interleaved-thinking-2025-05-14",
        "authorization": "Bearer ${KEY}",
        "http-referer": "https://example.com/myProject",
        "models": ["claude-3-5-sonnet-20241022", "meta-llama/Llama-3.1-70B-Instruct", "OpenAI"],
        "stop_tokens": ["assistant"],
        "prompt_cache_key": "default",
    }
    assert list(secrets_in([ordinary, *(p.get("extra_body") for p in PRESETS.values())])) == []
    assert [s for p in PRESETS.values() for s in secrets_in_url(p["base_url"])] == []


def test_the_shell_fills_in_the_secret_and_nothing_else():
    route = route_at("http://gw", extra_body=BODY)
    request = Request.of("", {}, {**route.public_body, "text": "${PATH} $(id)"})
    words = shell_words(curl(route, request), EXTRA_BODY_PROVIDER_API_KEY=TOKEN)
    assert json.loads(words[-2]) == {**BODY, "text": "${PATH} $(id)"}


def test_a_page_hides_the_secret_in_a_request_that_an_earlier_release_stored():
    report = in_process(Provider("unsupported"), examples=0)
    [finding, *_] = report.findings
    stored = finding.request.with_body({**finding.request.body, **BODY})
    lines = request_lines(replace(finding, request=stored), route_at("", extra_body=BODY))
    page = "".join(line for line, _ in lines)
    assert TOKEN not in page and "${EXTRA_BODY_PROVIDER_API_KEY}" in page


@pytest.mark.parametrize("query", ["", "?api-version=1&b=*?"])
def test_a_query_inside_a_variable_follows_the_path(query):
    words = shell_words(curl(route_at("${URL}"), Request.of("", {}, {})), URL=f"http://gw/a{query}")
    assert words[1] == f"http://gw/a/v1/messages{query}"


def test_a_recorded_route_gets_its_secrets_and_no_file_does(tmp_path):
    provider, arrived = Provider(), []

    def echoing(request):
        arrived.append(request.body["provider"])
        echo = f"{request.path} {request.headers.get('x-tenant')} {arrived[-1]}"
        return refusal(echo) if "tool_addition" in request.text else provider(request)

    reports = ("--route=gw", "--route-report=r.md", "--route-report=r.html")
    with serving(echoing) as origin:
        write_routes(tmp_path, f"{origin}/{TOKEN}", extra_body=BODY, headers={"x-tenant": TOKEN})
        live, _ = gate(tmp_path, *reports, "--route-record", "--route-examples=0")
    replayed, route = gate(tmp_path, *reports)
    assert route["verdict"] == "violates"
    assert all(each == BODY["provider"] for each in arrived)
    assert TOKEN not in live.stdout + replayed.stdout
    holding = [name for name, data in snapshot(tmp_path).items() if TOKEN.encode() in data]
    assert holding == ["routes.yaml"]
