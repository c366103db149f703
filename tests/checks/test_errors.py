"""Refusals are told from trouble by experiment, whatever the error says."""

import json
import random
from itertools import count

import pytest
from support import FakeClock, causes, in_process, kinds, probe, refusal

from conformance.dialects.wire import Response
from conformance.provider.reference import Provider

NONSENSE = json.dumps({"error": {"message": "Blorp wizzle frabjous."}})
PAGE = Response(400, "<html><title>400 Bad Request</title></html>")
ERRORS = [
    *(Response(status, NONSENSE) for status in (200, 400, 401, 403, 404, 413, 500, 503)),
    PAGE,
]
each_error = pytest.mark.parametrize(
    "error", ERRORS, ids=lambda error: f"{error.status}{error.text[0]}"
)


def failing(error, when, provider=None):
    provider, served = provider or Provider(), count()
    return lambda request: error if when(request, next(served)) else provider(request)


@pytest.mark.parametrize("status", [200, 400, 403, 404, 500, 503])
def test_a_refusal_is_found_under_any_status(status):
    route = failing(Response(status, NONSENSE), lambda r, _: "tool_addition" in r.text)
    report = in_process(route, examples=0)
    assert (kinds(report), causes(report), report.declare) == (["refused"], [], "unsupported")


def test_a_route_that_takes_no_tools_at_all_is_refusing():
    route = failing(refusal("No endpoints found.", 404), lambda r, _: '"tools"' in r.text)
    [finding] = in_process(route, examples=0).findings
    assert "a request with tools is refused" in finding.summary


@each_error
def test_a_blip_and_a_burst_are_counted_and_never_a_finding(error):
    report = in_process(failing(error, lambda _, n: n == 20 or 60 <= n < 65), examples=0)
    assert report.verdict == "conforms"
    assert any(note.startswith("Stray errors") for note in report.notes)


@pytest.mark.parametrize("error", ERRORS[1::3], ids=str)
def test_a_route_that_stays_down_stops_within_forty_requests(error, monkeypatch):
    FakeClock().install(monkeypatch)
    report = probe(failing(error, lambda _, n: n >= 100), examples=0, concurrency=8)
    assert (kinds(report), len(causes(report))) == ([], 1)
    assert report.requests <= 140
    assert "Blorp" in report.undecided[0].detail


@pytest.mark.parametrize("status", [400, 413, 500])
def test_a_size_limit_in_unknown_words_is_no_refusal(status):
    report = in_process(
        failing(Response(status, NONSENSE), lambda r, _: len(r.text) > 7000), examples=0
    )
    assert (kinds(report), causes(report)) == ([], ["context"])


@pytest.mark.parametrize("seed", range(3))
def test_random_errors_are_no_finding(seed):
    chance, provider = random.Random(seed), Provider()
    report = in_process(
        lambda r: chance.choice(ERRORS) if chance.random() < 0.02 else provider(r), seed=seed
    )
    assert report.verdict == "conforms"


def test_an_intermittent_refusal_comes_with_its_rate():
    [finding] = in_process(Provider(faults=["additions-refused-sometimes"]), examples=0).findings
    assert finding.intermittent
    assert dict(finding.details)["rate"].endswith("and its control 0 times")


def test_a_content_filter_is_undecided():
    filtered = refusal("The response was filtered due to the content management policy.")
    report = in_process(failing(filtered, lambda r, _: "shell command" in r.text), examples=0)
    assert (kinds(report), causes(report)) == ([], ["content-policy"])


@pytest.mark.parametrize("words", ["max_tokens or model output limit was reached", "Blorp."])
def test_a_cap_that_is_too_low_is_raised_and_the_setting_named(words):
    report = in_process(
        failing(refusal(words), lambda r, _: r.body["max_tokens"] < 100), examples=0
    )
    assert report.verdict == "conforms"
    assert "Set output_cap.tokens: 256." in " ".join(report.notes)


def test_a_reply_that_is_cut_off_before_it_has_usage_is_asked_for_with_more_room():
    provider = Provider()

    def route(request):
        response = provider(request)
        if request.body["max_tokens"] > 16 or request.body.get("stream"):
            return response
        return Response(
            200, json.dumps({**json.loads(response.text), "usage": {}, "stop_reason": "max_tokens"})
        )

    report = in_process(route, examples=0)
    assert (report.verdict, report.skipped) == ("conforms", {})


def test_sixty_requests_a_minute_with_no_retry_after_are_waited_out(monkeypatch):
    clock, provider, minutes = FakeClock().install(monkeypatch), Provider(), {}

    def route(request):
        minute = clock.now() // 60
        minutes[minute] = minutes.get(minute, 0) + 1
        return refusal("Slow down.", 429) if minutes[minute] > 60 else provider(request)

    assert probe(route, examples=0).verdict == "conforms"
    assert clock.now() >= 120


def test_one_bad_backend_in_a_rotation_is_no_finding():
    report = in_process(failing(ERRORS[1], lambda _, n: n % 2 == 1), examples=0)
    assert kinds(report) == []


def test_a_limit_on_messages_is_no_refusal():
    report = in_process(failing(ERRORS[1], lambda r, _: len(r.body["messages"]) > 8), examples=0)
    assert (kinds(report), causes(report)) == ([], ["context"])


@pytest.mark.parametrize("rate", [0.2, 1])
def test_a_refusal_whose_words_change_each_time_is_one_finding(rate):
    chance, provider = random.Random(0), Provider()

    def route(request):
        token = "".join(chance.sample("abcdefghijklmnop", 7))
        hit = "tool_addition" in request.text and chance.random() < rate
        return refusal(f"Block {token} is not known here.") if hit else provider(request)

    assert [f.intermittent for f in in_process(route, examples=0).findings] == [rate < 1]


def test_a_worse_refusal_with_the_same_words_has_another_id():
    def faults(when):
        return {f.fault for f in in_process(failing(ERRORS[1], when), examples=0).findings}

    def longer_than(length):
        return lambda r, _: any(len(tool["name"]) > length for tool in r.body.get("tools", []))

    chance = random.Random(0)
    sometimes = faults(lambda r, _: "tool_addition" in r.text and chance.random() < 0.3)
    assert sometimes.isdisjoint(faults(lambda r, _: "tool_addition" in r.text))
    assert faults(longer_than(60)).isdisjoint(faults(longer_than(20)))


def test_a_refusal_that_mentions_a_content_filter_is_still_found():
    error = refusal("Unknown field; allowed: role, content, content_filter")
    assert kinds(
        in_process(failing(error, lambda r, _: "tool_addition" in r.text), examples=0)
    ) == ["refused"]


def test_a_cap_that_is_too_low_only_beside_tools_is_raised():
    route = failing(ERRORS[1], lambda r, _: "tools" in r.body and r.body["max_tokens"] < 256)
    assert in_process(route, examples=0).verdict == "conforms"
