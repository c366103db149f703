"""`accept.always`: were the errors that came and went in this run only noise?

A stray error is the failure of a request that passed when it was sent again. If the same one keeps
coming, the request and its control are sent by turns, to see whether one of them fails more often.
"""

from collections import defaultdict
from dataclasses import replace
from random import Random

from conformance.checks.collect import variants
from conformance.checks.collect.probe_run import ProbeRun
from conformance.checks.collect.session import RouteSession
from conformance.checks.judge.acceptance import clearly_more
from conformance.checks.signatures import signature_of
from conformance.core.causes import Cause
from conformance.core.shrinking import size
from conformance.dialects.exchange import Exchange
from conformance.recordings.observations import SometimesRefused

Strays = dict[str, Exchange]  # one error, by the key of each request that met it
_MOST_EXPERIMENTS = 2
_MOST_PAIRS = 200  # enough for a fault that hits one request in twenty
# An experiment ends early if the request does not fail once more in every so many pairs.
_PAIRS_FOR_EACH_FAILURE = 30
_CONTROL_WEIGHT = 3  # how many failures of the request one failure of the control cancels
_OPENING_PAIRS = 15  # before this many, one failure of the control is forgiven


def always(run: ProbeRun) -> None:
    for strays in _recurring(run.session)[:_MOST_EXPERIMENTS]:
        _send_by_turns(run, strays)
    run.keep_taken(run.projections[-1])


def _recurring(session: RouteSession) -> list[Strays]:
    """The errors that several requests have met, the commonest first."""
    alike: dict[str, Strays] = defaultdict(dict)
    for stray in session.experiment.noise:
        failure, key = stray.reply.failure, stray.request.key
        if failure and failure.cause in (None, Cause.OUTAGE) and key in session.origins:
            alike[signature_of(stray)][key] = stray
            alike[str(failure.status)][key] = stray  # the wording may differ each time

    def recurs(strays: Strays) -> bool:
        """Noise falls on requests of every kind, and about half of them hold no delta."""
        all_have_deltas = all(session.origins[key].projection.deltas for key in strays)
        return len(strays) >= (2 if all_have_deltas else 4)

    distinct = {frozenset(strays): strays for strays in alike.values() if recurs(strays)}
    return sorted(distinct.values(), key=len, reverse=True)


def _send_by_turns(run: ProbeRun, strays: Strays) -> None:
    """Ends the probe if the smallest of these requests fails clearly more than its control."""
    origins = (run.session.origins[key] for key in strays)
    scenario, mode, projection = min(origins, key=lambda origin: size(origin.scenario))
    run = replace(run, scenario=scenario, mode=mode)
    suspect, control = next(variants.controls(projection), (None, None))
    if suspect is None or control is None:
        return
    failures: list[Exchange] = []
    control_failures: list[Exchange] = []
    sides = [(run.request(projection), failures), (run.request(control), control_failures)]
    chance = Random(0)
    for pairs in range(1, _MOST_PAIRS + 1):
        # In no fixed order, or one bad backend in a rotation could always get the same request.
        for request, failed in chance.sample(sides, 2):
            exchange = run.session.client.resend(request)
            if exchange.reply.failure:
                failed.append(exchange)
        if clearly_more(len(failures), len(control_failures)):
            reason = signature_of(next(iter(strays.values())))
            failures.sort(key=lambda each: signature_of(each) != reason)  # the report quotes one
            seen = SometimesRefused(
                suspect=suspect,
                failures=tuple(failures),
                control_failures=tuple(control_failures),
                pairs=pairs,
            )
            run.refused(projection, seen)
        if _looks_like_noise(pairs, len(failures), len(control_failures)):
            return


def _looks_like_noise(pairs: int, failures: int, control_failures: int) -> bool:
    forgiven = 1 if pairs < _OPENING_PAIRS else 0
    lead = failures - _CONTROL_WEIGHT * (control_failures - forgiven)
    return lead < pairs // _PAIRS_FOR_EACH_FAILURE
