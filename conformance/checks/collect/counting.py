"""Compares the token counts of two requests, and repeats them until a surprise is borne out."""

import secrets
from collections.abc import Callable

from conformance.checks.collect import variants
from conformance.checks.collect.prober import PadCost
from conformance.checks.collect.trial import Ended, Roles, Trial
from conformance.checks.comparison import JITTER, Comparison, confirmed_low, totals
from conformance.checks.results import Reason
from conformance.core.projection import Projection

_PAIRS = 5  # that bear a surprise out for the first time; later ones of its kind need two
_MOST_PAIRS = 10


def compare(
    trial: Trial,
    before: Projection,
    after: Projection,
    as_expected: Callable[[Comparison], bool],
    surprise: object = None,
) -> Comparison:
    """`surprise` names what an unexpected count would mean, if it could become a finding.

    Counts of one request that differ may follow the cache, so the pairs then start anew, salted.
    """
    prober, salted = trial.prober, trial.prober.salted
    seen, least = pair(trial, before, after, 0, salted), 1
    while seen.pairs < _MOST_PAIRS:
        if as_expected(seen):
            if seen.pairs >= least:
                return seen
        elif seen.pairs >= _enough(trial, seen, surprise):
            # Both requests may have been in the cache all along, and so steadily miscounted.
            # Equal counts are left alone: salt would also defeat a route that remembers the prompt.
            if salted or abs(seen.rise) <= JITTER or surprise in (None, *prober.confirmed):
                break
            if not as_expected(uncached := pair(trial, before, after, 0, True)):
                break
            seen, salted, least = uncached, True, _PAIRS
        seen += pair(trial, before, after, seen.pairs, salted)
        if not seen.steady and salted:
            prober.unsteady = True
        if not seen.steady and not salted:
            # One low count of the padded request may be a tool that is only sometimes lost.
            first, *_, latest = (totals([each])[0] for each in seen.after)
            least = _PAIRS + 1 if surprise and first < latest - JITTER else 1
            seen, salted = pair(trial, before, after, 0, True), True
        elif confirmed_low(totals(seen.after)) > totals(seen.after)[0] + JITTER and surprise:
            least = _MOST_PAIRS
    if not as_expected(seen):
        prober.confirmed.add(surprise)
    return seen


def _enough(trial: Trial, seen: Comparison, surprise: object) -> int:
    prober = trial.prober
    if surprise is None:
        return 3 if prober.unsteady else 2
    if not seen.steady or seen.rise < -JITTER:
        return _MOST_PAIRS
    if surprise in prober.confirmed:
        return _PAIRS - 1 if prober.unsteady else 2
    return _MOST_PAIRS if prober.unsteady else _PAIRS


def pair(
    trial: Trial, before: Projection, after: Projection, attempt: int, salted: bool
) -> Comparison:
    if salted:
        salts = (f"{secrets.randbelow(10**8):08}" for _ in range(2))
        before, after = map(variants.salted, (before, after), salts)
        attempt = 0
    return Comparison((trial.send(before, attempt),), (trial.send(after, attempt),))


def rises(at_least: float) -> Callable[[Comparison], bool]:
    return lambda seen: seen.rise >= at_least


def pad_cost(trial: Trial) -> PadCost:
    if trial.scenario.stream not in trial.prober.pad_costs:
        trial.skip("the requests that calibrate token counts go past the limits", Reason.OVER_LIMIT)
        raise Ended
    return trial.prober.pad_costs[trial.scenario.stream]


def one_pad(trial: Trial) -> int:
    """The least rise that shows one padding."""
    tokens = pad_cost(trial).tokens
    return round(tokens - max(JITTER + 4, tokens / 4))


def many_pads(trial: Trial, count: int) -> tuple[int, int] | None:
    """The rises that show exactly `count` paddings. None if one fewer could not be told apart."""
    cost = pad_cost(trial)
    slack = cost.tokens / 2 - count * cost.error
    if slack < JITTER:
        return None
    return round(count * cost.tokens - slack), round(count * cost.tokens + slack)


def text_control(trial: Trial, projection: Projection) -> Roles:
    """Shows that this request's count follows text which is certainly in the prompt."""
    longer = variants.saying(projection, variants.PADDING)
    return compare(trial, projection, longer, rises(JITTER + 1)).roles("text-")
