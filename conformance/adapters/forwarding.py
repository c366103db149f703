"""`--route-live`: what the reference provider accepted goes on to the route itself."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.adapters.playing import Outcome, play
from conformance.adapters.stage import Sent, Stage
from conformance.checks.accept import signature
from conformance.checks.results import Finding, Kind
from conformance.core.catalog import READ
from conformance.core.causes import Cause, Undecidable
from conformance.core.projection import Projection
from conformance.core.scenario import Call, Mutation, Prompt, Scenario, Switch
from conformance.dialects.wire import BEHAVIOUR_HEADERS, Request
from conformance.exchange.exchange import Exchange, Source
from conformance.routes.route import Route

_CAPS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


def outgoing(route: Route, request: Request) -> Request:
    """The adapter's request, with the route's model, output cap and `extra_body`."""
    body = request.body if isinstance(request.body, dict) else {}
    body = {key: value for key, value in body.items() if key not in _CAPS}
    headers = {name: value for name, value in request.headers.items() if name in BEHAVIOUR_HEADERS}
    return Request.of(
        route.dialect.path,
        {"content-type": "application/json", **headers},
        {**body, "model": route.model, **route.cap, **route.extra_body},
    )


def forward(stage: Stage, source: Source, outcome: Outcome) -> None:
    """Adds to `outcome` the first refusal, or the reason why there is no telling."""
    try:
        for sent in _subjects(outcome):
            exchange = source.send(outgoing(stage.route, sent.request))
            if exchange.reply.failure:
                outcome.findings.append(_refused(stage, source, outcome, sent, exchange))
                return
    except Undecidable as reason:
        outcome.undecided = outcome.undecided or reason


def second_opinion(route: Route, source: Source, finding: Finding) -> Finding:
    """A finding of the reference provider's, with the route's own answer to that request."""
    if finding.kind not in (Kind.INVALID, Kind.OVERREACH) or finding.request is None:
        return finding
    if finding.request.path != route.dialect.base_path + route.dialect.path:
        return finding
    try:
        exchange = source.send(outgoing(route, finding.request))
    except Undecidable:  # the finding does not rest on it
        return finding
    answer = "refuses it" if exchange.reply.failure else "answered 200 all the same"
    return _with(replace(finding, summary=f"{finding.summary}; the route {answer}"), exchange)


def _subjects(outcome: Outcome) -> Iterator[Sent]:
    """The last accepted request of each step, so that `history: 100` costs one."""
    yield from {sent.cue.step: sent for sent in outcome.take.sent if sent.accepted}.values()


def _refused(
    stage: Stage, source: Source, outcome: Outcome, sent: Sent, exchange: Exchange
) -> Finding:
    route, failure = stage.route, exchange.reply.failure
    assert failure is not None
    finding = outcome.judge.finding(Kind.REFUSED, sent, "", "")
    # `signature` reads only tool names from a projection, to leave them out.
    named = Projection("", (*sent.reading.tools, *sent.cue.tools), (), (), (), sent.cue.mode)
    finding = _with(replace(finding, signature=signature(failure.message, named)), exchange)
    if source.send(exchange.request, 1).reply.failure is None:
        summary = "the route refuses a request, and then accepts it unchanged"
        return replace(finding, summary=summary, intermittent=True)

    # The control is the adapter's too: its headers or options may be what the route refuses.
    control = play(stage, _unchanging(finding.scenario))
    if control.undecided:
        raise control.undecided
    for subject in list(_subjects(control))[-1:]:
        request = outgoing(route, subject.request)
        # An answer from before the refusal would rule nothing out.
        answers = (source.send(request, attempt) for attempt in (1, 2))
        if any(answer.reply.failure is None for answer in answers):
            summary = "the route refuses this; it accepts the adapter's turns with one fixed tool"
            return replace(finding, summary=summary)
    problem = f"the route refuses the adapter's requests even with no tool change: {failure}"
    raise Undecidable(Cause.BAD_BASELINE, problem)


def _unchanging(scenario: Scenario) -> Scenario:
    kept = (step for step in scenario.steps if not isinstance(step, Mutation | Prompt | Switch))
    steps = tuple(Call(READ.name) if isinstance(step, Call) else step for step in kept)
    return replace(scenario, tools=(READ,), steps=steps)


def _with(finding: Finding, exchange: Exchange) -> Finding:
    return replace(
        finding,
        request=exchange.request,
        failure=exchange.reply.failure,
        request_id=exchange.reply.request_id,
        alterations=exchange.alterations,
    )
