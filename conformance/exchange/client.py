"""A live source: each request is paid for once, retried within bounds, and budgeted."""

import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from email.utils import parsedate_to_datetime

from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.dialects.wire import Request, Response
from conformance.exchange.exchange import Exchange
from conformance.exchange.http import Disconnected
from conformance.exchange.journal import Journal
from conformance.routes.route import Route

TRIES = 7
FIRST_WAIT = 0.1  # doubles with each try
LONGEST_WAIT = 60
# No later request can fare better, so the route stops at the first of these.
FINAL = (Cause.AUTH, Cause.CREDIT, Cause.UNKNOWN_MODEL, Cause.BUDGET)
_TRANSIENT = (Cause.RATE_LIMIT, Cause.OUTAGE)
_GIVE_UP_AFTER = 5  # requests that timed out or used up their tries


class Client:
    """Safe to share between threads."""

    def __init__(
        self,
        route: Route,
        post: Callable[[Request], tuple[Response, tuple[str, ...]]],
        journal: Journal | None = None,
    ) -> None:
        """`post` gives a response, and what a gateway was seen to alter on its way."""
        self.requests = 0
        self.tokens = 0
        self.salt = secrets.token_hex(8)
        self._route, self._post, self._journal = route, post, journal
        self._answers: dict[tuple[str, int], Future[Exchange]] = {}
        self._lock = threading.Lock()
        self._stopped: Future[Undecidable] = Future()
        self._wake = threading.Event()
        self._unanswered = 0

    def send(self, request: Request, attempt: int = 0) -> Exchange:
        mine: Future[Exchange] = Future()
        answer = self._answers.setdefault((request.key, attempt), mine)
        if answer is mine:
            try:
                mine.set_result(self._paid_for(request, attempt))
            except BaseException as error:
                mine.set_exception(error)
        return answer.result()

    def pause(self, seconds: float) -> None:
        self._wake.wait(seconds)

    def stop(self, reason: Undecidable) -> None:
        """Every request not yet sent fails with the first reason given."""
        with self._lock:
            if not self._stopped.done():
                self._stopped.set_result(reason)
        self._wake.set()

    def _paid_for(self, request: Request, attempt: int) -> Exchange:
        if self._journal and (earlier := self._journal.find(request, attempt)):
            return earlier
        try:
            exchange = self._retried(request, attempt)
        except Undecidable as reason:
            self._unanswered += reason.cause in _TRANSIENT
            if reason.cause in FINAL or self._unanswered >= _GIVE_UP_AFTER:
                self.stop(reason)
            raise
        if self._journal:
            try:
                self._journal.keep(exchange)
            except UsageError as error:  # answers that cannot be stored are not worth paying for
                self.stop(Undecidable(Cause.NOT_RECORDED, str(error)))
        return exchange

    def _retried(self, request: Request, attempt: int) -> Exchange:
        for tried in range(1, TRIES + 1):
            self._spend()
            started, wait = time.perf_counter(), FIRST_WAIT * 2 ** (tried - 1)
            try:
                response, alterations = self._post(request)
            except Disconnected as error:
                reason: Undecidable = error
            else:
                seconds, reply = time.perf_counter() - started, self._route.dialect.reply(response)
                if reply.failure is None or reply.failure.cause is None:
                    with self._lock:  # a route that reports no usage still spends tokens
                        self.tokens += (
                            reply.usage.total if reply.usage else estimate_tokens(request)
                        )
                    return Exchange(request, attempt, response, reply, seconds, alterations)
                reason = Undecidable(reply.failure.cause, str(reply.failure))
                if reason.cause not in _TRANSIENT or 300 <= response.status < 400:
                    break
                wait = _retry_after(response, wait)
            if tried == TRIES or wait > LONGEST_WAIT:
                break
            self.pause(wait)
        raise reason

    def _spend(self) -> None:
        budget = self._route.budget
        with self._lock:
            if self._stopped.done():
                reason = self._stopped.result()
                raise Undecidable(reason.cause, reason.detail)
            if self.requests >= budget.requests:
                raise Undecidable(Cause.BUDGET, f"all {budget.requests} requests are spent")
            if budget.tokens and self.tokens >= budget.tokens:
                raise Undecidable(Cause.BUDGET, f"all {budget.tokens} input tokens are spent")
            self.requests += 1


def estimate_tokens(request: Request) -> int:
    """On the high side: JSON runs to about three characters a token."""
    return len(request.text) // 3


def _retry_after(response: Response, default: float) -> float:
    """Retry-After is a number of seconds, or a date."""
    value = response.headers.get("retry-after", "")
    if value.replace(".", "", 1).isdecimal():
        return float(value)
    try:
        return max(0, parsedate_to_datetime(value).timestamp() - time.time())
    except (ValueError, OverflowError):
        return default
