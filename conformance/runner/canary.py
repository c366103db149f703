"""A cheap look at whether a route still does what its recording proves."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from conformance.checks.judge import judge
from conformance.checks.judge.counts import cache_hit
from conformance.core.causes import Undecidable
from conformance.dialects.exchange import Exchange
from conformance.dialects.reply import Reply
from conformance.dialects.wire import Request
from conformance.recordings import observations as kinds
from conformance.recordings.stored_form import decode, encode
from conformance.recordings.token_counts import JITTER
from conformance.routes.route import Route
from conformance.runner.canary_plan import Spot, cost, proven_claims, turns
from conformance.runner.connection import connect, live_evidence
from conformance.runner.replay import Replay
from conformance.transport.client import Client
from conformance.verdict.drift import Canary
from conformance.verdict.results import Result

_USUAL_REQUESTS = 25
_LOOKS = 5  # at one observation, since an error, a count or a model may stray
_SETTLE_SECONDS = 3  # for a cache to take a prefix in


def canary(replay: Replay, stand_in: bool, day: int | None = None) -> Canary:
    """Sends a few stored requests again. What it cannot confirm counts as changed.

    The `day`, which is today's number unless it is given, decides whose turn it is.
    """
    route, evidence = replay.route, live_evidence(replay.route, stand_in)
    manifest = replay.manifest
    if not manifest or manifest.format_1 or manifest.evidence.stand_in != evidence.stand_in:
        return Canary()
    usual = min(_USUAL_REQUESTS, route.budget.requests)
    plans = turns(replay, usual)
    plan = plans[(day or evidence.recorded_at.toordinal()) % len(plans)]
    most, checked, unchanged = max(usual, cost(plan)), set[object](), False
    capped = replace(route, budget=replace(route.budget, requests=most))
    with connect(capped, evidence) as client, suppress(Undecidable, _NewFault):
        is_flaky = any(finding.intermittent for finding in replay.report.findings)
        asker = _Asker(route, client, is_flaky)
        for spot in plan:
            if client.requests + len(spot.roles) > most:  # second looks have taken its place
                continue
            if not any(asker.holds(spot, look) for look in range(_LOOKS)):
                break
            checked |= spot.facts
        else:
            unchanged = bool(checked)
    proven = proven_claims(replay)
    return Canary(unchanged, client.requests, client.tokens, len(proven & checked), len(proven))


class _NewFault(Exception):
    """A refusal or a malformed reply. A second look would hide one that comes and goes."""


@dataclass
class _Asker:
    route: Route
    client: Client
    is_flaky: bool  # the recording has an intermittent fault already
    shift: int = 0  # of every count since the recording, as when a hidden prompt has grown
    replies: dict[Spot, Reply] = field(default_factory=dict)  # to the calls that were asked for

    def holds(self, spot: Spot, look: int) -> bool:
        if isinstance(spot.seen, kinds.PrefixKept):
            return self._prefix_holds(spot.seen, look)
        if isinstance(spot.seen, kinds.Counted):
            return self._count_holds(spot, look)
        fresh = self._ask(spot, spot.roles)
        if not self._means_the_same(spot, fresh):
            return False
        if isinstance(spot.seen, kinds.CallAsked) and not spot.result.findings:
            self.replies[spot] = fresh["asked"].reply
            stored = [each.seen.roles["asked"][-1].reply for each in self.replies]
            return _repeats_an_id(stored) or not _repeats_an_id([*self.replies.values()])
        return True

    def _count_holds(self, spot: Spot, look: int) -> bool:
        """One count that is as it was says enough. If it is not, the whole pair is judged."""
        pair = ("before", "after") if len(spot.roles) == 1 else spot.roles
        fresh = self._ask(spot, pair if look else spot.roles)
        shifts = [_shift(spot.seen.roles[role], now) for role, now in fresh.items()]
        if None not in shifts and all(abs((each or 0) - self.shift) <= JITTER for each in shifts):
            return True
        if len(fresh) < 2 or not self._means_the_same(spot, fresh):
            return False
        first, second = (each or 0 for each in shifts)
        self.shift = first if abs(first - second) <= JITTER else self.shift
        return True

    def _prefix_holds(self, seen: kinds.PrefixKept, look: int) -> bool:
        """Each look has a prefix of its own, or it would read what the last one had cached."""

        def send(stored: Exchange) -> Exchange:
            text = stored.request.text.replace(" note", f" {self.client.salt} {look}", 1)
            return self.client.resend(replace(stored.request, text=text))

        send(seen.control[-1])
        self.client.pause(_SETTLE_SECONDS)
        now = send(seen.subject[-1])
        return not now.reply.failure and cache_hit(now) == cache_hit(seen.subject[-1])

    def _ask(self, spot: Spot, roles: tuple[str, ...]) -> dict[str, Exchange]:
        requests = {role: spot.seen.roles[role][-1].request for role in roles}
        if spot.follows in self.replies and spot.follows:
            old, new = spot.follows.seen.roles["asked"][-1].reply, self.replies[spot.follows]
            requests = {role: self._sending_back(r, old, new) for role, r in requests.items()}
        fresh = {role: self.client.resend(request) for role, request in requests.items()}
        for role, now in fresh.items():
            stored = spot.seen.roles[role][-1]
            if {b.rule for b in now.breaches} - {b.rule for b in stored.breaches}:
                raise _NewFault
            is_refusal = now.reply.failure and now.reply.failure.cause is None
            if is_refusal and not (self.is_flaky or stored.reply.failure):
                raise _NewFault
        return fresh

    def _sending_back(self, request: Request, old: Reply, new: Reply) -> Request:
        """With today's reply in place of the recorded one, if it has as many calls."""
        key, turn = self.route.dialect.history, json.loads(old.turn)
        history = request.body[key]
        at = next((n for n in range(len(history)) if history[n : n + len(turn)] == turn), None)
        if at is None or len(old.calls) != len(new.calls):
            return request
        later = json.dumps(history[at + len(turn) :])
        for then, now in zip(old.calls, new.calls, strict=True):
            later = later.replace(json.dumps(then.id), json.dumps(now.id))
        entries = [*history[:at], *json.loads(new.turn), *json.loads(later)]
        return request.with_body({**request.body, key: entries})

    def _means_the_same(self, spot: Spot, fresh: Mapping[str, Exchange]) -> bool:
        """A fresh answer stands for all the repeats of its role."""
        roles, stored = spot.seen.roles, encode(spot.seen)
        roles |= {role: (now,) * len(roles[role]) for role, now in fresh.items()}
        seen = decode(stored["question"], spot.seen.step, roles, stored.get("given", {}))
        result = judge(self.route.dialect, self.route.schema_losses, spot.probe, [seen])
        return _gist(result) == _gist(spot.result)


def _shift(stored: tuple[Exchange, ...], now: Exchange) -> int | None:
    """A stray count is nearly always too high, so the lowest stored one is the measure."""
    counts = [each.reply.usage.total for each in stored if each.reply.usage]
    return now.reply.usage.total - min(counts) if now.reply.usage and counts else None


def _repeats_an_id(replies: list[Reply]) -> bool:
    ids = [call.id for reply in replies for call in reply.calls]
    return len(set(ids)) < len(ids)


def _gist(result: Result) -> object:
    return [f.fault for f in result.findings], result.undecided, result.proofs, result.features
