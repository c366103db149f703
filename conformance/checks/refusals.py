"""Decides by experiment whether a failed request was refused.

Providers word the same trouble in endless ways, under any status. So a request counts as refused
only if it fails each time, while a control that lacks one suspect part passes in between. The
error's words only name the cause when it is not a refusal.
"""

import math
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NoReturn, TypeAlias

from conformance.checks.observations import Suspect
from conformance.checks.signatures import signature, signature_of
from conformance.core.causes import Cause, Undecidable
from conformance.dialects.failures import ADVICE
from conformance.dialects.reply import Failure
from conformance.dialects.wire import Request
from conformance.exchange.client import Client
from conformance.exchange.exchange import Exchange

__all__ = ["Referee", "Refusal", "signature"]

Controls: TypeAlias = Callable[[], Iterable[tuple[str, Request]]]

_FAILURES = 4  # in a row, before a reason is believed for the first time
_OUTAGE_FAILURES = 6  # for an error that looks like an outage, as those come in runs
_BY_CHANCE = 1e-5
_OUTAGE_TRIES = 8  # of the plainest request, with doubling waits, before the route is given up
_FINAL = (Cause.AUTH, Cause.CREDIT, Cause.UNKNOWN_MODEL)  # waiting does not mend these
# These depend on the request, as a refusal does, but say nothing about tools.
_NO_REFUSAL = (Cause.CONTEXT, Cause.CONTENT_POLICY, Cause.OUTPUT_LIMIT, Cause.RATE_LIMIT)


@dataclass(frozen=True)
class Refusal:
    suspect: str  # what the control left out
    failures: tuple[Exchange, ...]
    control: Exchange


class Referee:
    """Safe to share between threads."""

    def __init__(self, client: Client, plainest: Request, roomier: Request | None = None) -> None:
        """Any working route takes `plainest`. `roomier` is the same with a higher output cap."""
        self.plainest, self.roomier = plainest, roomier
        self.noise: list[Exchange] = []  # failures of requests that then passed
        self._client = client
        self._believed: set[tuple[str, str]] = set()
        self._settled: dict[str, Refusal] = {}
        self._retried: dict[tuple[str, int], Exchange] = {}
        # One experiment at a time: if the route has gone down, only that one pays to learn it.
        self._lock = threading.Lock()

    def settle(self, request: Request, controls: Controls, attempt: int = 0) -> Exchange | Refusal:
        """The route's successful answer, or the proof that it refuses. Else raises Undecidable."""
        first = self._client.send(request, attempt)
        if first.reply.failure is None:
            return first
        with self._lock:
            key = request.key, attempt
            if known := self._retried.get(key) or self._settled.get(request.key):
                return known
            failures = [first]
            outcome = self._experiment(failures, controls)
            if isinstance(outcome, Refusal):
                self._settled[request.key] = outcome
            else:
                self._retried[key] = outcome
                self.noise += failures
            return outcome

    def passes(self, request: Request) -> Exchange | None:
        """A fresh success, if one of two tries gives it. An older answer would rule nothing out."""
        last = self._tries(request)[-1]
        return None if last.reply.failure else last

    def _tries(self, request: Request) -> list[Exchange]:
        first = self._client.resend(request)
        return [first, self._client.resend(request)] if first.reply.failure else [first]

    def _experiment(self, failures: list[Exchange], controls: Controls) -> Exchange | Refusal:
        if passed := self._again(failures):
            return passed
        found, blamed = None, None
        for index, (suspect, request) in enumerate(controls()):
            answers = self._tries(request)
            if answers[-1].reply.failure is None:
                found = blamed or suspect, answers[-1]
                break
            # A control that is refused for another reason has a second fault, and lacks ours.
            if len(reasons := set(map(signature_of, answers))) == 1 and not blamed:
                blamed = None if reasons & set(map(signature_of, failures)) else suspect
            if index == 0 and self._was_down():
                return self._experiment(failures, controls)
        if found is None:
            self._was_down()
        if passed := self._again(failures):
            return passed
        reason = signature_of(failures[-1])
        if found is None or (found[0], reason) not in self._believed:
            needed = _OUTAGE_FAILURES if _failure(failures).cause is Cause.OUTAGE else _FAILURES
            while len(failures) < max(needed, self._beyond_noise()):
                if passed := self._again(failures):
                    return passed
            self._rule_out_size(failures, found[1].request if found else self.plainest)
            if passed := self._again(failures):
                return passed
        # A control that lacks only the delta has the same content, so no filter tells them apart.
        same_content = found is not None and found[0] == Suspect.DELTA
        cause = _failure(failures).cause
        if cause in _NO_REFUSAL and not (same_content and cause is Cause.CONTENT_POLICY):
            _undecided(_failure(failures), Cause.CONTEXT)
        if found is None:
            problem = f"this conversation is refused even with no tool change: {_failure(failures)}"
            raise Undecidable(Cause.BAD_BASELINE, problem)
        self._believed.add((found[0], reason))
        # A stray error may have come first. The route's real reason is the one that it repeats.
        said = list(map(signature_of, failures))
        usual_first = sorted(failures, key=lambda each: -said.count(signature_of(each)))
        return Refusal(found[0], tuple(usual_first), found[1])

    def _beyond_noise(self) -> int:
        """How many failures in a row the stray errors seen so far would hardly ever make."""
        rate = min(len(self.noise) / (self._client.requests + 1), 0.5)
        return math.ceil(math.log(_BY_CHANCE) / math.log(rate)) if rate else 0

    def _again(self, failures: list[Exchange]) -> Exchange | None:
        """Sends the request once more. Gives a success, and adds a failure to `failures`."""
        if _failure(failures).cause is Cause.OUTAGE:
            self._client.recover_after(failures[-1], min(len(failures), 3))
        exchange = self._client.resend(failures[0].request)
        if exchange.reply.failure is None:
            return exchange
        failures.append(exchange)
        return None

    def _rule_out_size(self, failures: list[Exchange], control: Request) -> None:
        """A control is smaller than the refused request, which alone may be why it passes."""
        large = _as_large(control, failures[0].request)
        if large != control and not self.passes(large):
            if not self._was_down():
                _undecided(_failure(failures), Cause.CONTEXT)
            self._rule_out_size(failures, control)

    def _was_down(self) -> bool:
        """Whether even the plainest request failed for a while. Stops a route that stays down."""
        for tries in range(_OUTAGE_TRIES):
            exchange = self._client.resend(self.plainest)
            if (failure := exchange.reply.failure) is None:
                return tries > 1  # one failure is only noise
            if tries == 1 and self.roomier and self.passes(self.roomier):
                _undecided(Failure(failure.status, failure.message, None), Cause.OUTPUT_LIMIT)
            if tries >= 2 and failure.cause in _FINAL:
                break
            self._client.recover_after(exchange, tries)
        assert failure is not None
        opening = "even the plainest request fails: "
        if self._client.tokens:
            opening = f"the route worked and now does not, so check its credit and key: {opening}"
        try:
            _undecided(failure, Cause.BAD_BASELINE, opening)
        except Undecidable as reason:
            self._client.stop(reason)
            raise


def _failure(failures: list[Exchange]) -> Failure:
    """The latest, unless most of the others give another cause."""
    each = [exchange.reply.failure for exchange in reversed(failures) if exchange.reply.failure]
    return max(each, key=lambda one: sum(other.cause is one.cause for other in each))


def _undecided(failure: Failure, otherwise: Cause, opening: str = "") -> NoReturn:
    cause = failure.cause or otherwise
    if otherwise is Cause.CONTEXT and cause is Cause.OUTAGE:  # a server that fails on size
        cause = otherwise
    raise Undecidable(
        cause, f"{opening}{str(failure).rstrip('.')}. {ADVICE.get(cause, '')}".strip()
    )


def _as_large(request: Request, other: Request) -> Request:
    """With filler, so that it has as many messages and as many bytes as `other`."""
    body = request.body
    key = "messages" if "messages" in body else "input"
    history, theirs = body[key], other.body.get(key)
    if isinstance(history, list) and isinstance(theirs, list) and len(theirs) > len(history):
        typed = {"type": "message"} if key == "input" else {}  # llama-server needs it
        turn = [{**typed, "role": role, "content": "x"} for role in ("assistant", "user")]
        history += turn * math.ceil((len(theirs) - len(history)) / 2)
        request = Request.of(request.path, request.headers, body)
    missing = len(other.text.encode()) - len(request.text.encode())
    return _lengthened(request, " x" * (missing // 2 + 1)) if missing > 0 else request


def _lengthened(request: Request, words: str) -> Request:
    """With `words` after the last thing that the user or a tool said, in any dialect."""
    body = request.body
    history = body.get("messages") or body["input"]
    if isinstance(history, str):
        return Request.of(request.path, request.headers, {**body, "input": history + words})
    said = ("user", "tool", "function_call_output")
    last = next(e for e in reversed(history) if e.get("role", e.get("type")) in said)
    _append(last, words)
    return Request.of(request.path, request.headers, body)


def _append(entry: dict[str, Any], words: str) -> None:
    key = next((key for key in ("text", "content", "output") if entry.get(key)), "content")
    if isinstance(entry.get(key), list):
        _append(entry[key][-1], words)
    else:
        entry[key] = entry.get(key, "") + words
