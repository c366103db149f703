"""Decides by experiment whether a failed request was refused.

Providers word the same trouble in endless ways, under any status. So a request counts as refused
only if it fails each time, while a control that lacks one suspect part passes in between. The
error's words only name the cause when it is not a refusal.
"""

import math
import threading
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from conformance.checks.signatures import signature_of
from conformance.core.causes import Cause, Undecidable
from conformance.dialects import dialect_at
from conformance.dialects.editing import as_large
from conformance.dialects.exchange import Exchange
from conformance.dialects.failures import ADVICE
from conformance.dialects.reply import Failure
from conformance.dialects.wire import Request
from conformance.recordings.observations import Refused, Suspect
from conformance.transport.client import Client

# Gives each control with the suspect part that it lacks. Only a failure makes it worth building.
Controls: TypeAlias = Callable[[], Iterable[tuple[Suspect, Request]]]

_FAILURES = 4  # in a row, before a reason is believed for the first time
_OUTAGE_FAILURES = 6  # for an error that looks like an outage, as those come in runs
_IF_EVER_STRAY = 12
_BY_CHANCE = 1e-5  # how rarely stray errors alone may look like a refusal
_OUTAGE_TRIES = 8  # of the plainest request, with doubling waits, before the route is given up
_FINAL = (Cause.AUTH, Cause.CREDIT, Cause.UNKNOWN_MODEL)  # waiting does not mend these
# These depend on the request, as a refusal does, but say nothing about tools.
_NO_REFUSAL = (Cause.CONTEXT, Cause.CONTENT_POLICY, Cause.OUTPUT_LIMIT, Cause.RATE_LIMIT)


@dataclass(frozen=True)
class _PassedControl:
    suspect: Suspect
    answer: Exchange


class _WasDown(Exception):
    """The route was down for a while, so what an experiment has seen so far means nothing."""


class RefusalExperiment:
    """Safe to share between threads."""

    def __init__(self, client: Client, plainest: Request, roomier: Request | None = None) -> None:
        """Any working route takes `plainest`. `roomier` is the same with a higher output cap."""
        self.plainest, self.roomier = plainest, roomier
        self.noise: list[Exchange] = []  # failures of requests that then passed
        self._client = client
        self._believed: set[tuple[str, str]] = set()  # each proven suspect, with its reason
        self._refused: dict[str, Refused] = {}
        self._passed_later: dict[tuple[str, int], Exchange] = {}
        # One experiment at a time: if the route has gone down, only that one pays to learn it.
        self._lock = threading.Lock()

    def send_confirmed(
        self, request: Request, controls: Controls, attempt: int = 0
    ) -> Exchange | Refused:
        """The route's successful answer, or the proof that it refuses. Else raises Undecidable."""
        first = self._client.send(request, attempt)
        if first.reply.failure is None:
            return first
        with self._lock:
            key = request.key, attempt
            if known := self._passed_later.get(key) or self._refused.get(request.key):
                return known
            failures = [first]
            outcome = self._experiment(failures, controls)
            if isinstance(outcome, Refused):
                self._refused[request.key] = outcome
            else:
                self._passed_later[key] = outcome
                self.noise += failures
            return outcome

    def fresh_success(self, request: Request) -> Exchange | None:
        """A fresh success, if one of two tries gives it. An older answer would rule nothing out."""
        last = self._tries(request)[-1]
        return None if last.reply.failure else last

    def _tries(self, request: Request) -> list[Exchange]:
        first = self._client.resend(request)
        return [first, self._client.resend(request)] if first.reply.failure else [first]

    def _experiment(self, failures: list[Exchange], controls: Controls) -> Exchange | Refused:
        """Retries the request between all other steps, and ends as soon as it passes."""
        if passed := self._retry(failures):
            return passed
        try:
            control = self._passing_control(failures, controls)
        except _WasDown:
            return self._experiment(failures, controls)
        if passed := self._retry(failures):
            return passed
        reason = signature_of(failures[-1])
        is_new = control is None or (control.suspect, reason) not in self._believed
        # An error that has come and gone must fail many more times before it counts as constant.
        while len(failures) < _IF_EVER_STRAY and reason in map(signature_of, self.noise):
            if passed := self._retry(failures):
                return passed
        if is_new and (passed := self._make_sure(failures, control)):
            return passed
        refusal = _refusal(failures, control)
        self._believed.add((refusal.suspect, reason))
        return refusal

    def _passing_control(
        self, failures: list[Exchange], controls: Controls
    ) -> _PassedControl | None:
        """The first control that passes. Each lacks one more suspect part than the one before."""
        reasons, blamed = set(map(signature_of, failures)), None
        for index, (suspect, request) in enumerate(controls()):
            answers = self._tries(request)
            if answers[-1].reply.failure is None:
                return _PassedControl(blamed or suspect, answers[-1])
            # A control that is refused for another reason has a second fault, and lacks ours.
            its_reasons = set(map(signature_of, answers))
            if blamed is None and len(its_reasons) == 1 and reasons.isdisjoint(its_reasons):
                blamed = suspect
            if index == 0 and self._was_down():
                raise _WasDown
        self._was_down()  # stops a route that is down, before the conversation gets the blame
        return None

    def _make_sure(
        self, failures: list[Exchange], control: _PassedControl | None
    ) -> Exchange | None:
        """Rules out chance and size, for a reason that is new. Gives a success, if one comes."""
        like_outage = _usual_failure(failures).cause is Cause.OUTAGE
        needed = _OUTAGE_FAILURES if like_outage else _FAILURES
        while len(failures) < max(needed, self._beyond_noise()):
            if passed := self._retry(failures):
                return passed
        self._rule_out_size(failures, control.answer.request if control else self.plainest)
        return self._retry(failures)

    def _beyond_noise(self) -> int:
        """How many failures in a row the stray errors seen so far would hardly ever make."""
        rate = min(len(self.noise) / (self._client.requests + 1), 0.5)
        return math.ceil(math.log(_BY_CHANCE) / math.log(rate)) if rate else 0

    def _retry(self, failures: list[Exchange]) -> Exchange | None:
        """Sends the request once more. Gives a success, and adds a failure to `failures`."""
        if _usual_failure(failures).cause is Cause.OUTAGE:
            self._client.recover_after(failures[-1], min(len(failures), 3))
        exchange = self._client.resend(failures[0].request)
        if exchange.reply.failure is None:
            return exchange
        failures.append(exchange)
        return None

    def _rule_out_size(self, failures: list[Exchange], control: Request) -> None:
        """A control is smaller than the refused request, which alone may be why it passes."""
        dialect = dialect_at(control.path)
        assert dialect is not None
        large = as_large(dialect, control, failures[0].request)
        while large != control and not self.fresh_success(large):
            if not self._was_down():
                failure = _usual_failure(failures)
                # A server that crashes on a large request looks like one that is down.
                named = None if failure.cause is Cause.OUTAGE else failure.cause
                raise _undecidable(named or Cause.CONTEXT, failure)

    def _was_down(self) -> bool:
        """Whether even the plainest request failed for a while. Stops a route that stays down."""
        for tries in range(_OUTAGE_TRIES):
            exchange = self._client.resend(self.plainest)
            if (failure := exchange.reply.failure) is None:
                return tries > 1  # one failure is only noise
            if tries == 1 and self.roomier and self.fresh_success(self.roomier):
                raise _undecidable(Cause.OUTPUT_LIMIT, failure)
            if tries >= 2 and failure.cause in _FINAL:
                break
            self._client.recover_after(exchange, tries)
        assert failure is not None
        opening = "even the plainest request fails: "
        if self._client.tokens:
            opening = f"the route worked and now does not, so check its credit and key: {opening}"
        reason = _undecidable(failure.cause or Cause.BAD_BASELINE, failure, opening)
        self._client.stop(reason)
        raise reason


def _refusal(failures: list[Exchange], control: _PassedControl | None) -> Refused:
    """Raises Undecidable if these failures say nothing about tools."""
    failure = _usual_failure(failures)
    # A control that lacks only the delta has the same content, so no filter tells them apart.
    same_content = control is not None and control.suspect == Suspect.DELTA
    cannot_be_filter = same_content and failure.cause is Cause.CONTENT_POLICY
    if failure.cause in _NO_REFUSAL and not cannot_be_filter:
        raise _undecidable(failure.cause, failure)
    if control is None:
        problem = f"this conversation is refused even with no tool change: {failure}"
        raise Undecidable(Cause.BAD_BASELINE, problem)
    # A stray error may have come first. The route's real reason is the one that it repeats.
    times = Counter(map(signature_of, failures))
    usual_first = sorted(failures, key=lambda each: -times[signature_of(each)])
    return Refused(suspect=control.suspect, failures=tuple(usual_first), control=(control.answer,))


def _usual_failure(failures: list[Exchange]) -> Failure:
    """The latest of those that give the commonest cause."""
    latest_first = [each.reply.failure for each in reversed(failures) if each.reply.failure]
    times = Counter(failure.cause for failure in latest_first)
    return max(latest_first, key=lambda failure: times[failure.cause])


def _undecidable(cause: Cause, failure: Failure, opening: str = "") -> Undecidable:
    detail = f"{opening}{str(failure).rstrip('.')}. {ADVICE.get(cause, '')}"
    return Undecidable(cause, detail.strip())
