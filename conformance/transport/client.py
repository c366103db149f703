"""Sends a route's requests: each is paid for once, within the budget and the rate limit."""

import re
import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from typing import TypeAlias

from conformance.core.causes import Cause, Undecidable
from conformance.dialects.exchange import Exchange, Upstream
from conformance.dialects.wire import Request, Response
from conformance.routes.route import Route
from conformance.transport.http import NoReply
from conformance.transport.pace import MINUTE, Clock, Pace
from conformance.transport.waits import PACE_HEADER, retry_after, until_reset

# Gives the response, and on a traced route what the gateway sent on.
Post: TypeAlias = Callable[[Request], tuple[Response, Upstream | None]]

FIRST_RESEND = 100  # the attempt number; those below are for callers of `send`
PATIENCE = 3 * MINUTE  # for one request at a rate limit
_FIRST_BACKOFF = 0.05
_MOST_UNANSWERED = 5  # requests that got no reply in any try; then the route stops
_NEVER_FITS = re.compile("request too large", re.IGNORECASE)  # for a whole minute's allowance
_NAME = re.compile(r'"name": ?"([^"\\]{1,200})"')
_REAL_CLOCK = Clock()


class Client:
    """Safe to share between threads.

    Any HTTP answer becomes an Exchange, an error too, and the caller decides what it means. Only
    rate limits and lost connections are retried here. Undecidable is raised when those do not
    end, when the budget is spent, and after `stop`.
    """

    def __init__(
        self,
        route: Route,
        post: Post,
        say: Callable[[str], None] = lambda text: None,
        clock: Clock = _REAL_CLOCK,
    ) -> None:
        """`say` is told of each wait for the rate limit, and given "" when it is over."""
        self.requests = 0
        self.tokens = 0
        self.output_tokens = 0
        self.retried = 0  # times that a request was sent again after a rate limit or no reply
        self.salt = secrets.token_hex(8)
        self._route, self._post, self._clock = route, post, clock
        self._answers: dict[tuple[str, int], Future[Exchange]] = {}
        self._resent: Counter[str] = Counter()
        self._lock = threading.Lock()
        self._stopped: Undecidable | None = None
        self._wake = threading.Event()
        self._pace = Pace(route, clock, say, self._wake)
        self._unanswered = 0
        self._last_accepted: Request | None = None

    def send(self, request: Request, attempt: int = 0) -> Exchange:
        """Goes out once for each request and attempt."""
        mine: Future[Exchange] = Future()
        answer = self._answers.setdefault((request.key, attempt), mine)
        if answer is mine:
            try:
                mine.set_result(self._ask(request, attempt))
            except BaseException as error:
                mine.set_exception(error)
        return answer.result()

    @property
    def answers(self) -> list[Exchange]:
        """All that `send` has got so far."""
        done = (answer for answer in self._answers.copy().values() if answer.done())
        return [answer.result() for answer in done if answer.exception() is None]

    def resend(self, request: Request) -> Exchange:
        """Always goes out, to learn what the route answers now."""
        with self._lock:
            attempt = FIRST_RESEND + self._resent[request.key]
            self._resent[request.key] += 1
        return self._ask(request, attempt)

    def pause(self, seconds: float) -> None:
        self._clock.sleep(seconds, self._wake)

    def recover_after(self, exchange: Exchange, tries: int) -> None:
        """Waits as long as a failure asks, or else longer with each try; a minute at most."""
        asked = retry_after(exchange.response)
        self.pause(min(_backoff(tries) if asked is None else asked, MINUTE))

    def stop(self, reason: Undecidable) -> None:
        """Every request not yet sent fails with the first reason given."""
        with self._lock:
            self._stopped = self._stopped or reason
        self._wake.set()

    def _ask(self, request: Request, attempt: int) -> Exchange:
        lost = 0
        while True:
            try:
                exchange = self._ask_in_turn(request, attempt, again=False)
                return self._wait_out(exchange) if _is_worth_waiting_out(exchange) else exchange
            except NoReply as error:
                lost += 1
                if lost >= error.tries:
                    self._give_up(error)
                    raise
                self.pause(_backoff(lost))
                self._count_retry()

    def _wait_out(self, exchange: Exchange) -> Exchange:
        """Sends a request that met a rate limit again, until it gets another answer."""
        with self._pace.alone():
            deadline = self._clock.now() + PATIENCE
            while self._clock.now() < deadline:
                self._count_retry()
                exchange = self._ask_in_turn(exchange.request, exchange.attempt, again=True)
                if not _is_worth_waiting_out(exchange):
                    return exchange
            # If the route takes an earlier request right now, it refuses only this one.
            control = self._last_accepted
            if control and not _is_worth_waiting_out(self._ask_once(control, 0, again=True)):
                return exchange
            raise self._stop_at_limit(exchange, f"after {PATIENCE} s of waiting")

    def _ask_in_turn(self, request: Request, attempt: int, again: bool) -> Exchange:
        with self._pace.turn(estimate_tokens(request)):
            return self._ask_once(request, attempt, again)

    def _ask_once(self, request: Request, attempt: int, again: bool) -> Exchange:
        self._spend()
        started = time.perf_counter()
        response, upstream = self._post(request)
        seconds = time.perf_counter() - started
        reply = self._route.dialect.reply(response)
        if reply.failure:  # it may quote a tool, whose name says nothing of the cause
            reply = self._route.dialect.reply(response, set(_NAME.findall(request.text)))
        kept = {k: v for k, v in response.headers.items() if not PACE_HEADER.search(k)}
        exchange = Exchange(
            request=request,
            attempt=attempt,
            response=replace(response, headers=kept),
            reply=reply,
            seconds=seconds,
            upstream=upstream,
        )
        # A reset is when the whole allowance is back. There is room for one request much sooner.
        reset = min(until_reset(response, estimate_tokens(request)), MINUTE)
        if exchange.reply.failure is None:
            self._count(exchange)
            self._pace.succeeded()
            self._pace.hold(reset)
        elif _is_worth_waiting_out(exchange):
            with self._lock:
                self.requests -= 1
            asked = retry_after(response) or reset
            if asked > 2 * PATIENCE:
                raise self._stop_at_limit(exchange, f"it asks for a wait of {asked:.0f} s")
            self._pace.limited(asked, again)
        return exchange

    def _spend(self) -> None:
        budget = self._route.budget
        with self._lock:
            if self._stopped:
                raise Undecidable(self._stopped.cause, self._stopped.detail)
            if self.requests >= budget.requests:
                spent = f"all {budget.requests} requests are spent"
            elif budget.tokens and self.tokens >= budget.tokens:
                spent = f"all {budget.tokens} input tokens are spent"
            else:
                self.requests += 1
                return
        self.stop(reason := Undecidable(Cause.BUDGET, spent))
        raise reason

    def _count(self, success: Exchange) -> None:
        usage = success.reply.usage
        with self._lock:  # a route that reports no usage still spends tokens
            self.tokens += usage.total if usage else estimate_tokens(success.request)
            self.output_tokens += success.reply.output_tokens or 0
            self._last_accepted = success.request

    def _count_retry(self) -> None:
        with self._lock:
            self.retried += 1

    def _give_up(self, reason: NoReply) -> None:
        with self._lock:
            self._unanswered += 1
        if self._unanswered >= _MOST_UNANSWERED:
            self.stop(reason)

    def _stop_at_limit(self, exchange: Exchange, why: str) -> Undecidable:
        self.stop(reason := Undecidable(Cause.RATE_LIMIT, f"{exchange.reply.failure} ({why})"))
        return reason


def estimate_tokens(request: Request) -> int:
    """On the high side: JSON runs to about three characters a token."""
    return len(request.text) // 3


def _backoff(tries: int) -> float:
    return _FIRST_BACKOFF * 2.0 ** min(tries, 20)


def _is_worth_waiting_out(exchange: Exchange) -> bool:
    """Is this a rate limit that the same request can get past later?"""
    failure = exchange.reply.failure
    if failure is None or _NEVER_FITS.search(failure.message):
        return False
    if failure.status == 429:
        return failure.cause is not Cause.CREDIT
    return failure.status == 200 and failure.cause is Cause.RATE_LIMIT
