"""What the client sends again, what it counts, and how it keeps to a rate limit."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from email.utils import formatdate

import pytest
from support import FakeClock, refusal, route_at

from conformance.core.causes import Cause, Undecidable
from conformance.dialects.wire import Request, Response, json_response
from conformance.routes.route import Budget, Rate
from conformance.transport.client import PATIENCE, Client
from conformance.transport.http import NoReply
from conformance.transport.pace import least_seconds
from conformance.transport.waits import retry_after, until_reset

OK = json_response({"content": [], "usage": {"input_tokens": 10, "output_tokens": 2}})
LIMITED = refusal("Zorp.", 429)


@pytest.fixture
def clock(monkeypatch):
    return FakeClock().install(monkeypatch)


def numbered(number):
    return Request("/v1/messages", {}, f'{{"n": {number}}}')


def client_of(handler, say=lambda text: None, **fields):
    return Client(route_at("", **fields), lambda request: (handler(request), None), say=say)


def answering(*responses):
    """Gives these in turn, and then the last one for ever."""
    left = list(responses)
    return lambda _: left.pop(0) if left[1:] else left[0]


def send_many(client, count, threads=4):
    with ThreadPoolExecutor(threads) as pool:
        exchanges = pool.map(client.send, map(numbered, range(count)))
        return {exchange.response.status for exchange in exchanges}


def test_a_request_goes_out_once_unless_it_is_resent():
    client = client_of(answering(OK))
    assert client.send(numbered(1)) is client.send(numbered(1))
    resent = [client.resend(numbered(n)).attempt for n in (1, 1, 2)]
    assert (client.send(numbered(1), 1).attempt, resent) == (1, [100, 101, 100])
    assert (client.requests, client.tokens, client.output_tokens) == (5, 50, 10)


@pytest.mark.parametrize(
    "response",
    [
        *(refusal("Zorp.", status) for status in (307, 400, 401, 402, 404, 500, 529)),
        refusal("You are out of credits.", 429),
        refusal("Request too large for your tokens per minute.", 429),
        refusal("Over your tokens per minute.", 413),
        Response(200, "<html>Sign in</html>"),
    ],
    ids=lambda response: str(response.status),
)
def test_any_other_failure_is_handed_over_at_once_and_stops_nothing(clock, response):
    client = client_of(answering(response, OK))
    assert client.send(numbered(1)).reply.failure.status == response.status
    assert client.send(numbered(2)).reply.failure is None
    assert (client.requests, client.retried, clock.sleeps) == (2, 0, [])


@pytest.mark.parametrize("limit", [LIMITED, json_response({"error": {"code": 429}})])
def test_a_rate_limit_is_waited_out_aloud_and_spends_no_budget(clock, limit):
    said, limit = [], replace(limit, headers={"retry-after": "42"})
    client = client_of(answering(limit, OK), said.append, budget=Budget(1))
    assert client.send(numbered(1)).response == OK
    assert (clock.sleeps, said) == ([42], ["waiting 42 s for the rate limit", ""])
    assert (client.requests, client.retried) == (1, 1)
    with pytest.raises(Undecidable, match="budget"):
        client.send(numbered(2))


def fixed_window(clock, allowed):
    window = {"began": 0, "used": 0}

    def has_room():
        if clock.now() - window["began"] > 60:
            window.update(began=clock.now(), used=0)
        window["used"] += 1
        return window["used"] <= allowed

    return has_room


def sliding_window(clock, allowed):
    """Refused requests count too."""
    times = []

    def has_room():
        times.append(clock.now())
        return sum(sent > clock.now() - 60 for sent in times) <= allowed

    return has_room


def bucket(clock, allowed):
    """Holds a tenth of a minute's allowance."""
    full_at = [0]

    def has_room():
        after = max(full_at[0], clock.now()) + 60 / allowed
        room = after - clock.now() <= max(6, 60 / allowed)
        full_at[0] = after if room else full_at[0]
        return room

    return has_room


def behind(has_room):
    lock = threading.Lock()

    def handler(_):
        with lock:
            return OK if has_room() else LIMITED

    return handler


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize(
    ("limiter", "least", "extra"),
    [
        (fixed_window, 240, 10),
        (bucket, 294, 30),
        (sliding_window, 240, 120),  # asking whether the limit is over uses up some of it
    ],
)
def test_a_silent_limit_of_60_a_minute_takes_about_the_least_time(
    clock, limiter, least, extra, threads
):
    client = client_of(behind(limiter(clock, 60)))
    assert (send_many(client, 300, threads), client.requests) == ({200}, 300)
    assert clock.now() < least + extra


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize("limiter", [fixed_window, sliding_window, bucket])
def test_three_a_minute_are_enough(clock, limiter, threads):
    limited = behind(limiter(clock, 3))

    def handler(request):
        time.sleep(0.0002)  # lets the other threads compete for the room
        return limited(request)

    assert send_many(client_of(handler), 30, threads) == {200}


def test_no_more_are_in_flight_than_the_routes_concurrency():
    together, in_flight, most = threading.Barrier(3, timeout=60), [], []

    def route(request):
        in_flight.append(request)
        most.append(len(in_flight))
        together.wait()
        in_flight.remove(request)
        return OK

    assert send_many(client_of(route, concurrency=3), 30, threads=10) == {200}
    assert max(most) == 3


def test_a_limit_on_concurrent_requests_starves_none(clock):
    busy = threading.Lock()

    def one_at_a_time(_):
        if not busy.acquire(blocking=False):
            return LIMITED
        time.sleep(0.002)
        busy.release()
        return OK

    assert send_many(client_of(one_at_a_time), 40) == {200}
    assert max(clock.sleeps) < 1


@pytest.mark.parametrize("rate", [Rate(requests=30), Rate(requests=900, tokens=60)])
def test_a_stated_rate_is_never_exceeded(clock, rate):
    client = client_of(behind(sliding_window(clock, 30)), rate=rate)
    assert (send_many(client, 100, threads=1), client.retried) == ({200}, 0)
    tokens = sum(len(numbered(n).text) // 3 for n in range(99))
    assert clock.now() == pytest.approx(least_seconds(route_at("", rate=rate), 99, tokens))
    assert least_seconds(route_at(""), 99, tokens) == 0


def test_an_empty_allowance_is_waited_for_and_its_headers_are_not_stored(clock):
    headers = {"x-ratelimit-remaining-requests": "0", "x-ratelimit-reset-requests": "12s"}
    client = client_of(answering(replace(OK, headers=headers), OK))
    assert client.send(numbered(1)).response.headers == {}
    assert (send_many(client, 5), clock.sleeps) == ({200}, [12])


@pytest.mark.parametrize(("headers", "waited"), [({}, PATIENCE), ({"retry-after": "3600"}, 0)])
def test_a_limit_that_does_not_end_stops_the_route(clock, headers, waited):
    client = client_of(
        answering(replace(LIMITED, headers=headers), replace(LIMITED, headers=headers))
    )
    for number in (1, 2):
        with pytest.raises(Undecidable, match="rate-limit: HTTP 429: Zorp"):
            client.send(numbered(number))
    assert waited <= clock.now() <= waited + 60
    assert (client.requests, client.retried < 15) == (0, True)


def test_a_limit_that_begins_midway_and_does_not_end_stops_the_route(clock):
    client = client_of(answering(OK, LIMITED))
    assert client.send(numbered(1)).response == OK
    with pytest.raises(Undecidable, match=f"after {PATIENCE} s"):
        client.send(numbered(2))


def test_a_request_that_alone_is_limited_is_handed_over(clock):
    client = client_of(lambda request: LIMITED if request == numbered(-1) else OK)
    statuses = [client.send(numbered(n)).response.status for n in (1, -1, 2)]
    assert (statuses, PATIENCE <= clock.now() <= PATIENCE + 60) == ([200, 429, 200], True)


def test_lost_connections_are_retried_and_five_requests_without_a_reply_stop_the_route(clock):
    losses = [NoReply("reset", tries=3)] * 2

    def handler(_):
        if losses:
            raise losses.pop()
        return OK

    client = client_of(handler)
    assert (client.send(numbered(0)).response, client.retried) == (OK, 2)
    losses += [NoReply("reset", tries=3)] * 15
    for number in range(1, 8):
        with pytest.raises(Undecidable, match="outage: reset"):
            client.send(numbered(number))
    assert client.requests == 3 + 15


def test_stopping_ends_a_wait():
    stop = Undecidable(Cause.NOT_RUN, "interrupted")
    limit = replace(LIMITED, headers={"retry-after": "170"})
    client = client_of(answering(limit), say=lambda _: client.stop(stop))
    with pytest.raises(Undecidable, match="interrupted"):
        client.send(numbered(1))


def test_recovering_waits_as_asked_or_backs_off(clock):
    down = refusal("Zorp.", 503)
    client = client_of(answering(down, replace(down, headers={"retry-after": "7"})))
    plain, asking = client.send(numbered(1)), client.send(numbered(2))
    for exchange, tries in ((plain, 0), (plain, 2), (plain, 5000), (asking, 0)):
        client.recover_after(exchange, tries)
    assert clock.sleeps == [0.05, 0.2, 60, 7]


@pytest.mark.parametrize(
    "spell",
    [
        lambda _: "90",
        lambda _: "1m29.5s",
        lambda _: "90000ms",
        lambda then: formatdate(then, usegmt=True),
        lambda then: datetime.fromtimestamp(then, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        lambda then: str(int(then)),
        lambda then: str(int(then * 1000)),
    ],
)
def test_every_spelling_of_a_wait_is_read(spell):
    value, name = spell(time.time() + 90), "anthropic-ratelimit-input-tokens"
    headers = {"retry-after": value, f"{name}-remaining": "5", f"{name}-reset": value}
    response = Response(429, "", headers)
    assert [retry_after(response), until_reset(response, 6)] == pytest.approx([90, 90], abs=5)
    assert until_reset(response, 5) == 0


@pytest.mark.parametrize(
    ("text", "headers", "seconds"),
    [
        ("", {"retry-after": "1", "retry-after-ms": "250"}, 0.25),
        ('{"retryDelay": "38s"}', {}, 38),
        ("Please try again in 1m3.5s.", {}, 63.5),
        *(("", {"retry-after": junk}, None) for junk in ("soon", "-1", "nan", "9" * 400, "")),
    ],
)
def test_other_ways_of_asking_for_a_wait(text, headers, seconds):
    assert retry_after(Response(429, text, headers)) == seconds
