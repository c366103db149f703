"""`baseline` and `accept`: is every request taken?"""

from dataclasses import replace

from conformance.checks.collect.conversation import offered_before
from conformance.checks.collect.prober import Prober
from conformance.checks.collect.trial import Trial
from conformance.checks.judge.subject import circumstances
from conformance.checks.limits import exceeded, projections
from conformance.checks.observations import Suspect
from conformance.checks.refusals import Refusal
from conformance.checks.results import Finding, Kind, Probe
from conformance.checks.signatures import signature_of
from conformance.core.causes import Undecidable


def baseline(trial: Trial) -> None:
    """A route that wants its own thinking back refuses a scripted call. That is no fault."""
    if not trial.prober.real_calls and _refuses_scripted_calls(trial):
        trial.prober.real_calls = True
    accept(replace(trial))  # a copy, which builds its requests anew


def _refuses_scripted_calls(trial: Trial) -> bool:
    for projection in trial.projections:
        outcome = trial.settle(projection)
        if isinstance(outcome, Refusal):
            return outcome.suspect == Suspect.PAST_CALL
    return False


def accept(trial: Trial) -> None:
    for projection in trial.subjects:
        if offered_before(trial.projections, projection) == projection.offered:
            trial.keep_taken(projection)
        else:
            as_delta = any(delta.step == projection.step for delta in projection.deltas)
            trial.keep_taken(projection, change="delta" if as_delta else "list")


def glance(prober: Prober, probe: Probe, finding: Finding) -> bool | None:
    """While a refusal is shrunk: does this scenario's last request get the same error?

    None if one request cannot tell.
    """
    if finding.kind is not Kind.REFUSED or probe.method != "accept" or prober.real_calls:
        return None
    route = prober.route
    last = projections(route, probe.scenario, probe.mode)[-1]
    if (finding.of_delta and not last.deltas) or exceeded(route, last):
        return False
    request = route.request(last, prober.cap)
    if finding.of_delta and circumstances(route.dialect.read(request)) - finding.circumstances:
        return False  # a less plain request could show another fault
    try:
        exchange = prober.client.send(request)
    except Undecidable:
        return False
    if exchange.reply.failure is None:
        return False
    words_of_reason = set(str(finding.former).split())
    return words_of_reason <= set(signature_of(exchange).split())
