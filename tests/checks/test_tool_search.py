"""`tool_search: true`: a sound route proves every claim, and a fault breaks the right one."""

import json
from collections.abc import Iterator
from dataclasses import replace
from unittest import mock

import pytest
from anthropic.types.beta.message_create_params import MessageCreateParams
from openai.types.responses import Response
from openai.types.responses.response_create_params import ResponseCreateParams
from pydantic import TypeAdapter
from support import in_process, kinds, route_at, write_routes

import conformance
from conformance.checks.methods import SCHEDULES, probes_for
from conformance.core.errors import UsageError
from conformance.dialects.exchange import Upstream
from conformance.dialects.wire import objects
from conformance.provider.faults import FAULTS
from conformance.provider.reference import Provider

each_wire = pytest.mark.parametrize("wire", ["messages", "inline", "responses"])
CLAIMS = {"search/taken", "search/shown"} | {
    f"found/{aspect}" for aspect in ("shown", "hidden", "whole", "called", "sent-back")
}
NEEDED = {need for name in SCHEDULES if "search" in name for need in SCHEDULES[name].needs}


def searched(handler, wire, tool_search=True, **fields):
    """Runs only the probes of search, and those that they need."""

    def few(route, scenarios):
        return [p for p in probes_for(route, scenarios) if p.searches or p.method in NEEDED]

    with mock.patch("conformance.runner.plan.probes_for", few):
        return in_process(handler, "unsupported", wire, 0, tool_search=tool_search, **fields)


def traced(wire, edit):
    """Through a gateway that edits each request for its upstream."""
    upstream = Provider()

    def post(request):
        response = upstream(sent_on := edit(request))
        return response, Upstream(sent_on, response)

    with mock.patch("support.untraced", lambda _: post):
        return searched(None, wire, trace_port=9)


def in_state(report, state):
    return {c.id for c, standing in report.standings.items() if standing.state == state} & CLAIMS


def drained(value):
    if isinstance(value, dict):
        return {key: drained(each) for key, each in value.items()}
    return list(map(drained, value)) if isinstance(value, list | Iterator) else value


@each_wire
def test_a_sound_route_proves_every_claim_in_few_requests(wire):
    provider, without = (Provider("unsupported", capture=True) for _ in range(2))
    report = searched(provider, wire)
    assert (kinds(report), in_state(report, "proven")) == ([], CLAIMS)
    assert not CLAIMS & {claim.id for claim in searched(without, wire, False).standings}
    assert len(provider.received) - len(without.received) <= 15


@each_wire
def test_the_official_sdk_types_accept_each_request(wire):
    searched(provider := Provider(capture=True), wire)
    adapter = TypeAdapter(ResponseCreateParams if wire == "responses" else MessageCreateParams)
    searches = [each for each in provider.received if "tool_search" in each.request.text]
    assert {each.reading.stream for each in searches} == {False, True}
    for each in (each for each in searches if "$defs" not in each.request.text):  # untyped there
        # Unknown keys are dropped, so equality shows that there are none.
        assert drained(adapter.validate_python(each.request.body)) == each.request.body


def test_the_official_sdk_reads_the_providers_search():
    searched(provider := Provider(capture=True), "responses")
    plain = (each.response.text for each in provider.received if not each.reading.stream)
    [item] = Response.model_validate_json(next(t for t in plain if "tool_search_call" in t)).output
    assert (item.type, item.execution, list(item.arguments)) == (
        "tool_search_call",
        "client",
        ["query"],
    )


@pytest.mark.parametrize(
    ("wire", "fault", "claim", "words"),
    [
        ("messages", "search-results-dropped", "search/taken", "with the found tools listed"),
        ("messages", "found-tools-ignored", "found/shown", "is found and"),
        ("messages", "deferral-ignored", "found/hidden", "deferred tool is in the prompt"),
        ("inline", "deferral-ignored", "found/hidden", "deferred tool is in the prompt"),
        ("responses", "deferral-ignored", "found/hidden", "deferred tool is in the prompt"),
        ("messages", "added-schemas-emptied", "found/whole", "does not reach the prompt"),
        ("responses", "added-schemas-emptied", "found/whole", "does not reach the prompt"),
        ("responses", "search-dropped", "found/shown", "is found and"),
        ("responses", "search-tool-dropped", "search/shown", "tool_search is listed"),
        ("responses", "search-calls-as-functions", "found/called", "not as a `tool_search_call`"),
        ("responses", "call-namespace-lost", "found/called", "without its `namespace`"),
        ("responses", "found-names-flattened", "found/called", "under another name"),
    ],
)
def test_a_fault_breaks_its_claim_and_is_named(wire, fault, claim, words):
    report = searched(Provider(faults=[fault]), wire)
    [finding] = report.findings
    assert finding.claim.id == claim
    assert claim in in_state(report, "broken")
    assert finding.summary.startswith("with tool search, ")
    assert words in finding.summary


def test_only_the_latest_search_counts():
    def forgetful(request):
        body = request.body
        for item in [i for i in body["input"] if i.get("type") == "tool_search_output"][:-1]:
            item["tools"] = []
        return provider(request.with_body(body))

    provider = Provider()
    assert kinds(searched(forgetful, "responses")) == ["dropped"]


@pytest.mark.parametrize("wire", ["messages", "responses"])
@pytest.mark.parametrize(
    "habit",
    ["model-calls-twice", "model-declines-sometimes", "schemas-as-typescript", "thinking-required"],
)
def test_habits_change_nothing(wire, habit):
    report = searched(Provider(faults=[habit]), wire)
    assert (kinds(report), in_state(report, "proven")) == ([], CLAIMS)


def test_a_model_that_never_searches_is_given_a_scripted_search():
    provider = Provider()

    def unwilling(request):
        return provider(replace(request, text=request.text.replace("Call the tool tool_", "")))

    assert in_state(searched(unwilling, "responses"), "proven") == CLAIMS


def listing_found_tools(request):
    """How a gateway serves a Messages upstream that has no search."""
    body, named = request.body, []
    for block in (block for message in body["messages"] for block in objects(message["content"])):
        if isinstance(block.get("content"), list):
            named += [reference["tool_name"] for reference in block["content"]]
            block["content"] = json.dumps(block["content"])
    tools = [
        t for t in body.get("tools", []) if not t.pop("defer_loading", 0) or t["name"] in named
    ]
    return request.with_body(body | {"tools": tools})


def test_listing_a_tool_once_it_is_found_is_sound():
    provider = Provider()
    counted = searched(lambda request: provider(listing_found_tools(request)), "messages")
    for report in (counted, traced("messages", listing_found_tools)):
        assert (kinds(report), in_state(report, "proven")) == ([], CLAIMS)


@pytest.mark.parametrize(
    ("wire", "old", "new", "broken"),
    [
        ("messages", "", "", None),
        ("responses", "", "", None),
        ("messages", '"defer_loading":true', '"defer_loading":false', "found/hidden"),
        ("responses", '"defer_loading":true', '"defer_loading":false', "found/hidden"),
        ("responses", '"type":"tool_search_output"', '"type":"note"', "found/shown"),
        ("responses", '"type":"tool_search"', '"type":"note"', "search/shown"),
    ],
)
def test_a_trace_settles_the_same_claims(wire, old, new, broken):
    def edit(request):
        compact = json.dumps(request.body, separators=(",", ":"))
        return replace(request, text=compact.replace(old, new))

    report = traced(wire, edit)
    if broken:
        assert broken in in_state(report, "broken")
    else:
        assert (kinds(report), in_state(report, "proven")) == ([], CLAIMS)


def test_a_traced_search_that_is_dropped_is_not_blamed_on_the_conversation():
    report = traced("responses", FAULTS["search-dropped"].rewrite)
    assert {finding.claim.id for finding in report.findings} == {"search/shown", "found/shown"}


def test_a_dialect_with_no_search_is_refused(tmp_path):
    path = write_routes(tmp_path, dialect="openai-chat", tool_search=True)
    with pytest.raises(UsageError, match=r"tool_search.*only anthropic-messages and openai-resp"):
        conformance.load_routes(path)


def test_the_setting_is_in_the_fingerprint_only_when_true():
    off, on = (route_at("http://127.0.0.1:9", tool_search=each) for each in (False, True))
    assert "tool_search" not in off.fingerprint
    assert on.changed_since(off.fingerprint) == off.changed_since(on.fingerprint) == ["tool_search"]
    assert on.changed_since(on.fingerprint) == off.changed_since(off.fingerprint) == []
