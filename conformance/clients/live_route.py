"""`--route-live`: what the gate finds valid goes on to the route itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from conformance.checks.limits import projections
from conformance.checks.refusals import RefusalExperiment
from conformance.checks.signatures import signature
from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.transcript import Sent
from conformance.core.builtin import TURN
from conformance.core.catalog import READ
from conformance.core.causes import Undecidable
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario
from conformance.core.tools import by_name
from conformance.dialects.exchange import Exchange
from conformance.dialects.wire import BEHAVIOUR_HEADERS, Request
from conformance.recordings.observations import Refused, Suspect
from conformance.routes.route import Route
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
    def __init__(self, route: Route, client: Client) -> None:
        self._route, self.client = route, client
        [plainest] = projections(route, PLAINEST, Mode.UNSUPPORTED)
        self._plainest = route.request(plainest)
        self._experiment = RefusalExperiment(client, self._plainest)
        self.takes_empty_tools = cache(self._takes_empty_tools)

    def _takes_empty_tools(self) -> bool:
        """Providers differ on `tools: []`, so the route's answer settles it."""
        with suppress(Undecidable):
            request = self._plainest.with_body({**self._plainest.body, "tools": []})
            return not self.client.send(request).reply.failure
        return False

    def first_refusal(
        self, valid: Iterable[Sent], control: Callable[[Sent], Sequence[Sent]]
    ) -> Iterator[RouteRefused]:
        """Raises Undecidable if there is no telling.

        The client's own headers or options may be what is refused. So `control` has it play
        as far with one fixed tool.
        """

        def controls(sent: Sent) -> Iterator[tuple[Suspect, Request]]:
            return ((Suspect.ANY_TOOL, self._outgoing(last)) for last in control(sent)[-1:])

        for sent in valid:
            outcome = self._experiment.send_confirmed(self._outgoing(sent), partial(controls, sent))
            if isinstance(outcome, Refused):
                yield RouteRefused(sent, outcome)
                return

    def second_opinions(
        self, requests: Iterable[Sent], findings: Iterable[Finding]
    ) -> Iterator[SecondOpinion]:
        doubted = {each.request for each in findings if each.kind in _DOUBTED}
        for sent in requests:
            if sent.request in doubted and self._route.dialect.is_at(sent.request.path):
                with suppress(Undecidable):  # the finding does not rest on it
                    yield SecondOpinion(sent.request, self.client.send(self._outgoing(sent)))

    def _outgoing(self, sent: Sent) -> Request:
        headers = {k: v for k, v in sent.whole.headers.items() if k in BEHAVIOUR_HEADERS}
        headers["content-type"] = "application/json"
        return self._route.redirected(replace(sent.whole, headers=headers))


def with_answers(
    findings: list[Finding], seen: Iterable[object], context_of: Callable[[Sent], RequestContext]
) -> list[Finding]:
    """The findings, and whatever the route itself has said among the things `seen`."""
    for each in seen:
        if isinstance(each, SecondOpinion):
            findings = [_with_opinion(finding, each) for finding in findings]
        elif isinstance(each, RouteRefused):
            findings = [*findings, _refused(context_of(each.sent), each)]
    return findings


def _refused(context: RequestContext, seen: RouteRefused) -> Finding:
    exchange, sent = seen.refusal.failures[0], seen.sent
    assert exchange.reply.failure is not None
    names = by_name([*sent.parsed.tools, *sent.expected.tools])
    reason = signature(exchange.reply.failure.message, names)
    summary = "the route refuses this; it accepts the adapter's turns with one fixed tool"
    return _showing(context.finding(Kind.REFUSED, summary, reason), exchange)


def _with_opinion(finding: Finding, opinion: SecondOpinion) -> Finding:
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
