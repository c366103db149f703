"""A conversation arrives however it is spelt, and so do images and stored history."""

import json
from dataclasses import replace

import pytest
from support import WIRES, causes, in_process, refusal, with_usage

from conformance.checks.collect.passages import sketch_to_respell
from conformance.core.catalog import READ
from conformance.core.modes import Mode
from conformance.core.projection import Projection, UserText
from conformance.dialects.parsed import Opaque, Said
from conformance.dialects.wire import json_response, objects
from conformance.provider import faults
from conformance.provider.faults import Fault
from conformance.provider.reference import Provider

SPELT = ["messages", "responses", "chat"]


def run(handler, wire, only="deliver.spellings"):
    report = in_process(handler, "unsupported", wire, examples=0, only=only)
    assert causes(report) == []
    return report


def found(report):
    return sorted((finding.kind, finding.place) for finding in report.findings)


def editing(edit):
    """A route that edits each body before its model sees it."""
    provider = Provider()

    def handler(request):
        body = request.body
        edit(body)
        return provider(request.with_body(body))

    return handler


def refusing(text, status=400):
    provider = Provider()
    return lambda request: refusal("No.", status) if text in request.text else provider(request)


@pytest.mark.parametrize("wire", SPELT)
def test_all_spellings_cost_two_requests_and_each_changes_the_body(wire):
    report, forms = run(Provider(), wire), WIRES[wire].forms
    assert (found(report), report.skipped) == ([], {})
    assert report.requests - run(Provider(), wire, "deliver.calibrate").requests == 2

    base = Projection("Be brief.", (READ,), (), (UserText("Hi."),), (READ,), Mode.UNSUPPORTED)
    projection = sketch_to_respell(base, WIRES[wire].entries, True).padding(())
    for name, edit in forms.spellings.items():
        plain, spelt = (
            WIRES[wire].request(replace(projection, edits=edits), "m") for edits in ((), (edit,))
        )
        assert (spelt != plain, WIRES[wire].read(spelt).breaches) == (True, ()), name


def drop_parameterless(body):
    if "tools" in body:
        body["tools"] = [tool for tool in body["tools"] if "parameters" in tool["function"]]


def keep_last_system(body):
    earlier = [each for each in body["messages"] if each["role"] == "system"][:-1]
    body["messages"] = [each for each in body["messages"] if each not in earlier]


def empty_errors(body):
    for block in (b for message in body["messages"] for b in objects(message["content"])):
        if block.get("is_error"):
            block["content"] = "error"


def drop_untyped(body):
    body["input"] = [item for item in body["input"] if "type" in item]


@pytest.mark.parametrize(
    ("wire", "edit", "spelling"),
    [
        ("chat", drop_parameterless, "a tool with no parameters"),
        ("chat", keep_last_system, "a message for each text part"),
        ("messages", empty_errors, "results marked is_error"),
        ("responses", drop_untyped, "the user's messages with no type"),
    ],
)
def test_a_spelling_that_loses_passages_is_one_finding_that_names_it(wire, edit, spelling):
    assert found(run(editing(edit), wire)) == [("dropped", spelling)]


def test_a_function_that_is_taken_for_a_built_in_tool_is_found():
    def drop_search(body):
        body["tools"] = [tool for tool in body.get("tools", ()) if tool["name"] != "web_search"]

    expected = [("dropped", "tools named like built-in ones")]
    assert found(run(editing(drop_search), "messages")) == expected


@pytest.mark.parametrize("fault", ["tools-dropped", "results-emptied", "parallel-results-lost"])
def test_a_loss_in_our_own_spelling_too_is_blamed_on_no_other(fault):
    assert found(run(Provider(faults=[fault]), "messages")) == []


@pytest.mark.parametrize(
    ("text", "status", "expected"),
    [
        ('"role":"developer"', 400, []),
        ('"role":"developer"', 500, [("refused", "the developer role")]),
        ('"content":"","tool_calls"', 400, [("refused", "empty text beside a call")]),
    ],
)
def test_only_an_optional_spelling_may_be_refused_and_only_cleanly(text, status, expected):
    report = run(refusing(text, status), "chat")
    assert (found(report), len(report.skipped)) == (expected, int(not expected))


@pytest.fixture
def with_images(monkeypatch):
    """The report on a route that shows the model `shown(image)` in place of each image."""

    def report(wire, shown):
        def distort(reading, _):
            events = (shown(e) if isinstance(e, Opaque) else e for e in reading.events)
            return replace(reading, events=tuple(events))

        monkeypatch.setitem(faults.FAULTS, "unseen", Fault("", distort=distort))
        return run(Provider(faults=["unseen"]), wire, "deliver.image")

    return report


@pytest.mark.parametrize("wire", ["messages", "responses"])
@pytest.mark.parametrize(
    ("as_text", "kind"), [(lambda _: "[image]", "dropped"), (lambda e: e.content, "altered")]
)
def test_an_image_is_lost_only_if_the_users_arrives(with_images, wire, as_text, kind):
    def in_results(image):
        return Said("user", as_text(image)) if image.call_id else image

    assert found(with_images(wire, in_results)) == [(kind, "image")]
    everywhere = with_images(wire, lambda image: Said("user", as_text(image)))
    assert (found(everywhere), len(everywhere.skipped)) == ([], 1)


def test_an_image_may_be_refused_only_if_the_users_is():
    assert found(run(refusing('"image/png"'), "messages", "deliver.image")) == []
    in_result = refusing('"text":"done"},{"type":"image"')
    assert found(run(in_result, "messages", "deliver.image")) == [("refused", "image")]


def test_a_costly_image_is_no_finding():
    costly = with_usage(Provider(), lambda request, total: total + 900 * ("png" in request.text))
    report = run(costly, "messages", "deliver.image")
    assert (found(report), report.skipped) == ([], {})


@pytest.mark.parametrize(
    ("recalled", "expected"),
    [(slice(None), []), (slice(1), [("dropped", "previous_response_id")])],
    ids=["whole", "without its calls"],
)
def test_history_that_a_route_stores_must_reach_the_model(recalled, expected):
    provider, store = Provider(), {}

    def storing(request):
        body = request.body
        body["input"][:0] = store.get(body.pop("previous_response_id", None), [])[recalled]
        response = provider(request.with_body(body))
        if not body["store"]:
            return response
        store[json.loads(response.text)["id"]] = body["input"]
        return json_response(json.loads(response.text) | {"store": True})

    report = run(storing, "responses", "deliver.stored")
    assert (found(report), report.skipped) == (expected, {})


def test_a_route_may_say_that_it_stores_nothing():
    report = run(Provider(), "responses", "deliver.stored")
    assert (found(report), report.skipped) == ([], {})
