"""`baseline` and `accept`: is every request taken?"""

from contextlib import suppress
from dataclasses import replace

from conformance.checks.collect.conversation import offered_before
from conformance.checks.collect.known import Calibration
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.collect.session import RouteSession
from conformance.checks.judge.subject import circumstances
from conformance.checks.limits import exceeded, projections
from conformance.checks.signatures import signature_of
from conformance.core.causes import Undecidable
from conformance.recordings.observations import Refused, Suspect
from conformance.verdict.results import Finding, Kind, Probe


def baseline(run: ProbeRun) -> Calibration:
    """A route that wants its own thinking back refuses a scripted call. That is no fault."""
    known = Calibration(real_calls=_refuses_scripted_calls(run))
    with suppress(Ended):
        accept(replace(run, known=known))
    return known


def _refuses_scripted_calls(run: ProbeRun) -> bool:
    for projection in run.projections:
        outcome = run.answer(projection)
        if isinstance(outcome, Refused):
            return outcome.suspect == Suspect.PAST_CALL
    return False


def accept(run: ProbeRun) -> None:
    is_part = run.scenario != run.probe.scenario  # the judge reads a change from the probe's steps
    for projection in run.subjects:
        if is_part or offered_before(run.projections, projection) == projection.offered:
            run.keep_taken(projection)
        else:
            as_delta = any(delta.step == projection.step for delta in projection.deltas)
            run.keep_taken(projection, change="delta" if as_delta else "list")


def quick_check(session: RouteSession, probe: Probe, finding: Finding) -> bool | None:
    """While a refusal is shrunk: does this scenario's last request get the same error?

    None if one request cannot tell.
    """
    if (
        finding.kind is not Kind.REFUSED
        or probe.method != "accept"
        or session.known(["baseline"]).real_calls
    ):
        return None
    route = session.route
    last = projections(route, probe.scenario, probe.mode)[-1]
    if (finding.of_delta and not last.deltas) or exceeded(route, last):
        return False
    request = route.request(last, session.cap)
    if finding.of_delta and circumstances(route.dialect.read(request)) - finding.circumstances:
        return False  # a less plain request could show another fault
    try:
        exchange = session.client.send(request)
    except Undecidable:
        return False
    if exchange.reply.failure is None:
        return False
    words_of_reason = set(finding.signature.partition(" (")[0].split())
    return words_of_reason <= set(signature_of(exchange).split())
