"""`--route-live`: what the reference provider accepted goes on to the route itself."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from conformance.checks.limits import projections
from conformance.checks.refusals import RefusalExperiment
from conformance.checks.signatures import signature
from conformance.clients.adapters.judge import Judge
from conformance.clients.adapters.player import Player
from conformance.clients.transcript import Sent, Transcript
from conformance.core.builtin import TURN
from conformance.core.catalog import READ
from conformance.core.causes import Undecidable
from conformance.core.modes import Mode
from conformance.core.scenario import Call, Mutation, Prompt, Scenario, Switch
from conformance.core.tools import by_name
from conformance.dialects.exchange import Exchange
from conformance.dialects.wire import BEHAVIOUR_HEADERS, Request
from conformance.recordings.observations import Refused, Suspect
from conformance.transport.client import Client
from conformance.verdict.results import Finding, Kind

PLAINEST = Scenario((READ,), (TURN,), "plainest")
_DOUBTED = (Kind.INVALID, Kind.OVERREACH)  # the route may know better than our wire rules


@dataclass(frozen=True)
class RouteRefused:
    """The route itself refuses a request that is valid as far as the gate knows."""

    sent: Sent
    refusal: Refused


@dataclass(frozen=True)
class SecondOpinion:
    """The route's own answer to a request that the gate found invalid."""

    request: Request
    exchange: Exchange


class Forwarder:
    def __init__(self, player: Player, client: Client) -> None:
        route = player.route
        self._player, self._client = player, client
        [plainest] = projections(route, PLAINEST, Mode.UNSUPPORTED)
        self._plainest = route.request(plainest)
        self.experiment = RefusalExperiment(client, self._plainest)
        player.takes_empty_tools = cache(self._takes_empty_tools)

    def _takes_empty_tools(self) -> bool:
        """Providers differ on `tools: []`, so the route's answer settles it."""
        with suppress(Undecidable):
            request = self._plainest.with_body({**self._plainest.body, "tools": []})
            return not self._client.send(request).reply.failure
        return False

    def first_refusal(self, transcript: Transcript) -> RouteRefused | None:
        """Raises Undecidable if there is no telling."""
        for sent in _subjects(transcript):
            if refusal := self._refusal(transcript, sent):
                return RouteRefused(sent, refusal)
        return None

    def second_opinions(self, transcript: Transcript) -> Iterator[SecondOpinion]:
        route = self._player.route
        doubted = {
            each.request for each in Judge(route).findings(transcript) if each.kind in _DOUBTED
        }
        for sent in transcript.sent:
            if sent.request in doubted and route.dialect.is_at(sent.request.path):
                with suppress(Undecidable):  # the finding does not rest on it
                    yield SecondOpinion(sent.request, self._client.send(self._outgoing(sent)))

    def _refusal(self, transcript: Transcript, sent: Sent) -> Refused | None:
        def controls() -> Iterator[tuple[Suspect, Request]]:
            # The control is the adapter's too: its headers or options may be what is refused.
            scenario = _unchanging(transcript.scenario, sent.expected.step)
            control = self._player.play(
                scenario, replace(transcript.reply_plan, refuses_deltas_from=None)
            )
            return ((Suspect.ANY_TOOL, self._outgoing(last)) for last in _subjects(control)[-1:])

        outcome = self.experiment.send_confirmed(self._outgoing(sent), controls)
        return outcome if isinstance(outcome, Refused) else None

    def _outgoing(self, sent: Sent) -> Request:
        headers = {k: v for k, v in sent.whole.headers.items() if k in BEHAVIOUR_HEADERS}
        headers["content-type"] = "application/json"
        return self._player.route.redirected(replace(sent.whole, headers=headers))


def _subjects(transcript: Transcript) -> list[Sent]:
    """The last answered request of each step, so that `history: 100` costs one."""
    return list({sent.expected.step: sent for sent in transcript.sent if sent.reply}.values())


def _unchanging(scenario: Scenario, last_step: int) -> Scenario:
    steps = scenario.steps[: last_step + 1]
    kept = (step for step in steps if not isinstance(step, Mutation | Prompt | Switch))
    steps = tuple(Call(READ.name) if isinstance(step, Call) else step for step in kept)
    return replace(scenario, tools=(READ,), steps=steps)


def refused(judge: Judge, transcript: Transcript, seen: RouteRefused) -> Finding:
    exchange, sent = seen.refusal.failures[0], seen.sent
    assert exchange.reply.failure is not None
    names = by_name([*sent.parsed.tools, *sent.expected.tools])
    reason = signature(exchange.reply.failure.message, names)
    summary = "the route refuses this; it accepts the adapter's turns with one fixed tool"
    finding = judge.context_of(transcript, sent).finding(Kind.REFUSED, summary, reason)
    return _showing(finding, exchange)


def with_opinion(finding: Finding, opinion: SecondOpinion) -> Finding:
    if finding.kind not in _DOUBTED or finding.request != opinion.request:
        return finding
    answer = "refuses it" if opinion.exchange.reply.failure else "answered 200 all the same"
    summary = f"{finding.summary}; the route {answer}"
    return _showing(replace(finding, summary=summary), opinion.exchange)


def _showing(finding: Finding, exchange: Exchange) -> Finding:
    reply = exchange.reply
    return replace(
        finding, request=exchange.request, failure=reply.failure, request_id=reply.request_id
    )
