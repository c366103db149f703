"""When the next request may go out. All threads that talk to one route share one pace."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from conformance.routes.route import Rate, Route

MINUTE = 60
# When a rate limit does not say how long to wait, we guess. The guess triples each time that it
# was too short, and halves with each success.
_FIRST_GUESS = 0.1
_LONGEST_GUESS = 30


class Clock:
    """All waiting goes through this, so that tests can skip it."""

    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float, wake: threading.Event) -> None:
        """Ends early once `wake` is set."""
        wake.wait(min(seconds, threading.TIMEOUT_MAX))


def least_seconds(route: Route, requests: int, tokens: int) -> float:
    """How long the route's `rate` makes this much traffic take; 0 if it states none."""
    return _share_of(route.rate, requests, tokens)


def _share_of(rate: Rate, requests: int, tokens: int) -> float:
    allowances = ((requests, rate.requests), (tokens, rate.tokens))
    return max((MINUTE * used / allowed for used, allowed in allowances if allowed), default=0)


class Pace:
    """Keeps to the stated `rate` and `concurrency`, and holds all requests back at a rate limit."""

    def __init__(
        self, route: Route, clock: Clock, say: Callable[[str], None], wake: threading.Event
    ) -> None:
        self._route, self._clock, self._say, self._wake = route, clock, say, wake
        self._turnstile = threading.RLock()  # its holder does the waiting for everyone
        self._changed = threading.Condition()  # guards what follows
        self._in_flight = 0
        self._not_before = clock.now()
        self._guess = _FIRST_GUESS
        self._blocked = True  # no success yet, or none since a wait that was too short
        self._minute_began: float | None = None  # when the route last began to take requests

    @contextmanager
    def turn(self, tokens: int) -> Iterator[None]:
        """Waits until a request may be sent."""
        with self._turnstile:
            with self._changed:
                self._changed.wait_for(lambda: self._in_flight < self._route.concurrency)
            self._wait()
            with self._changed:
                self._in_flight += 1
                self.hold(_share_of(self._route.rate, 1, tokens))
        try:
            yield
        finally:
            with self._changed:
                self._in_flight -= 1
                self._changed.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Only this thread gets turns, and no other has a request in flight.

        That gets a request past a limit on concurrent requests, and keeps others from taking the
        room that it has waited for.
        """
        with self._turnstile:
            with self._changed:
                self._changed.wait_for(lambda: not self._in_flight)
            yield

    def hold(self, seconds: float) -> None:
        """Nothing more is sent for this long."""
        with self._changed:
            self._not_before = max(self._not_before, self._clock.now() + seconds)

    def succeeded(self) -> None:
        with self._changed:
            if self._blocked:
                self._minute_began, self._blocked = self._clock.now(), False
            self._guess = max(self._guess / 2, _FIRST_GUESS)

    def limited(self, asked: float, again: bool) -> None:
        """`asked` is the wait that the reply named, or 0. `again`: the last wait was too short."""
        with self._changed:
            if again:
                self._guess, self._blocked = min(3 * self._guess, _LONGEST_GUESS), True
            guess = self._guess
            if self._minute_began is not None:  # most limits are by the minute, so try as it ends
                guess = min(guess, (self._minute_began - self._clock.now()) % MINUTE + _FIRST_GUESS)
            self.hold(max(asked, guess))

    def _wait(self) -> None:
        until = None
        while until != self._not_before:  # a reply still on its way may ask for longer
            until = self._not_before
            seconds = until - self._clock.now()
            if seconds > 0.5:
                self._say(f"waiting {seconds:.0f} s for the rate limit")
                self._clock.sleep(seconds, self._wake)
                self._say("")
            elif seconds > 0:
                self._clock.sleep(seconds, self._wake)
