"""`baseline` and `accept`: is every request taken?"""

from collections import defaultdict
from dataclasses import replace
from random import Random

from conformance.checks.collect import variants
from conformance.checks.collect.prober import Prober
from conformance.checks.collect.trial import Trial
from conformance.checks.judge.acceptance import clearly_more
from conformance.checks.judge.subject import circumstances
from conformance.checks.limits import exceeded, projections
from conformance.checks.observations import Question, Suspect
from conformance.checks.refusals import Refusal
from conformance.checks.results import Finding, Kind, Probe
from conformance.checks.signatures import signature_of
from conformance.core.causes import Cause, Undecidable
from conformance.core.shrinking import size
from conformance.exchange.exchange import Exchange

_MOST_PAIRS = 200  # enough for a fault that hits one request in twenty
_PAIRS_FOR_EACH_FAILURE = 30  # with fewer failures than that, the experiment ends early
_MOST_EXPERIMENTS = 2


def baseline(trial: Trial) -> None:
    """A route that wants its own thinking back refuses a scripted call. That is no fault."""
    for projection in () if trial.prober.real_calls else trial.projections:
        outcome = trial.settle(projection)
        if isinstance(outcome, Refusal):
            trial.prober.real_calls |= outcome.suspect == Suspect.PAST_CALL
            break
    accept(replace(trial))


def accept(trial: Trial) -> None:
    before = dict(zip((p.step for p in trial.projections[1:]), trial.projections, strict=False))
    for projection in trial.subjects:
        given = {}
        if before.get(projection.step, projection).offered != projection.offered:
            as_delta = any(delta.step == projection.step for delta in projection.deltas)
            given["change"] = "delta" if as_delta else "list"
        trial.keep(Question.TAKEN, projection, {"subject": (trial.send(projection),)}, **given)


def always(trial: Trial) -> None:
    """Was an error that came and went only noise? If it keeps coming, it is put to the test."""
    prober, met = trial.prober, defaultdict[str, dict[str, Exchange]](dict)
    for stray in prober.referee.noise:
        assert stray.reply.failure is not None
        if (
            stray.reply.failure.cause in (None, Cause.OUTAGE)
            and stray.request.key in prober.origins
        ):
            # By status too, as the wording may differ each time.
            for mark in (signature_of(stray), str(stray.reply.failure.status)):
                met[mark][stray.request.key] = stray

    def recurs(strays: dict[str, Exchange]) -> bool:
        """Noise falls on requests of every kind, and about half of them hold no delta."""
        with_deltas = all(prober.origins[key][2].deltas for key in strays)
        return len(strays) >= (2 if with_deltas else 4)

    distinct = {frozenset(strays): strays for strays in met.values() if recurs(strays)}
    for strays in sorted(distinct.values(), key=len, reverse=True)[:_MOST_EXPERIMENTS]:
        _by_turns(trial, strays)
    last = trial.projections[-1]
    trial.keep(Question.TAKEN, last, {"subject": (trial.send(last),)})


def _by_turns(trial: Trial, strays: dict[str, Exchange]) -> None:
    origins = [trial.prober.origins[key] for key in strays]
    scenario, mode, projection = min(origins, key=lambda origin: size(origin[0]))
    trial = replace(trial, scenario=scenario, mode=mode)
    suspect, control = next(variants.controls(projection), (None, projection))
    requests = [trial.request(projection), trial.request(control)]
    failed: tuple[list[Exchange], list[Exchange]] = [], []
    chance = Random(0)
    for pairs in range(1, _MOST_PAIRS + 1 if suspect else 0):
        # In no fixed order, or one bad backend in a rotation could always get the same request.
        for request, failures in chance.sample(list(zip(requests, failed, strict=True)), 2):
            if (exchange := trial.prober.client.resend(request)).reply.failure:
                failures.append(exchange)
        ours, theirs = map(len, failed)
        if clearly_more(ours, theirs):
            reason = signature_of(next(iter(strays.values())))
            failed[0].sort(key=lambda each: signature_of(each) != reason)
            roles = {"failures": tuple(failed[0]), "control-failures": tuple(failed[1])}
            recovery, fallback = trial.recovery(projection, str(suspect), by_list=True)
            given = {"pairs": pairs, "suspect": suspect, **fallback}
            trial.keep(Question.SOMETIMES_REFUSED, projection, {**roles, **recovery}, **given)
        if ours - 3 * theirs < pairs // _PAIRS_FOR_EACH_FAILURE - 3 * (pairs < 15):
            return


def glance(prober: Prober, probe: Probe, finding: Finding) -> bool | None:
    """While a refusal is shrunk: does this scenario's last request get the same error?"""
    if finding.kind is not Kind.REFUSED or probe.method != "accept" or prober.real_calls:
        return None
    last = projections(prober.route, probe.scenario, probe.mode)[-1]
    if (finding.of_delta and not last.deltas) or exceeded(prober.route, last):
        return False
    request = prober.route.request(last, prober.cap)
    if (
        finding.of_delta
        and circumstances(prober.route.dialect.read(request)) - finding.circumstances
    ):
        return False
    try:
        exchange = prober.client.send(request)
    except Undecidable:
        return False
    return exchange.reply.failure is not None and set(str(finding.former).split()) <= set(
        signature_of(exchange).split()
    )
