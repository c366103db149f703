"""Compares the token counts of two requests, and repeats them until a surprise is borne out."""

import secrets
from collections.abc import Callable, Sequence

from conformance.checks.collect import variants
from conformance.checks.collect.known import PadCost
from conformance.checks.collect.probe_run import ProbeRun
from conformance.checks.collect.session import RouteSession
from conformance.core.projection import Projection
from conformance.recordings.token_counts import JITTER, TokenCounts, confirmed_low, totals, usage
from conformance.verdict.results import SkipReason

# How many pairs bear a surprising count out.
_PAIRS = 5
_PAIRS_IF_MET_BEFORE = 2
_MOST_PAIRS = 10  # where counts vary


def compare(
    run: ProbeRun,
    before: Projection,
    after: Projection,
    as_expected: Callable[[TokenCounts], bool],
    surprise: object = None,
) -> TokenCounts:
    """Sends both requests until their counts are as expected, or clearly are not.

    `surprise` names what an unexpected count would mean, if it could become a finding.
    """
    session, salted = run.session, run.known.salted
    seen, pairs_to_pass = pair(run, before, after, 0, salted), 1
    while seen.pairs < _MOST_PAIRS:
        if as_expected(seen):
            if seen.pairs >= pairs_to_pass:
                return seen
        elif seen.pairs >= _pairs_to_fail(session, seen, surprise):
            if salted or not _cache_may_explain(session, seen, surprise):
                break
            uncached = pair(run, before, after, 0, salted=True)
            if not as_expected(uncached):
                break
            seen, salted, pairs_to_pass = uncached, True, _PAIRS
        seen += pair(run, before, after, seen.pairs, salted)
        if not seen.steady and not salted:  # the counts may follow the cache, so start anew
            # One low count of the padded request may also be a tool that is only sometimes lost.
            first, latest = usage(seen.after[0]).total, usage(seen.after[-1]).total
            pairs_to_pass = _PAIRS + 1 if surprise and first < latest - JITTER else 1
            seen, salted = pair(run, before, after, 0, salted=True), True
        elif not seen.steady:
            session.unsteady = True
            if surprise and _has_lone_low(totals(seen.after)):
                pairs_to_pass = _MOST_PAIRS
    if not as_expected(seen):
        session.confirmed.add(surprise)
    return seen


def _pairs_to_fail(session: RouteSession, seen: TokenCounts, surprise: object) -> int:
    if surprise is None:
        return 3 if session.unsteady else 2
    if not seen.steady or seen.rise < -JITTER:
        return _MOST_PAIRS
    needed = _PAIRS_IF_MET_BEFORE if surprise in session.confirmed else _PAIRS
    return 2 * needed if session.unsteady else needed


def _cache_may_explain(session: RouteSession, seen: TokenCounts, surprise: object) -> bool:
    """Both requests may have been in the cache all along, and so steadily miscounted.

    Equal counts are left alone, as salt would also hide a route that remembers the prompt.
    """
    is_new = surprise is not None and surprise not in session.confirmed
    return is_new and abs(seen.rise) > JITTER


def _has_lone_low(counts: Sequence[int]) -> bool:
    return confirmed_low(counts) > counts[0] + JITTER


def pair(
    run: ProbeRun, before: Projection, after: Projection, attempt: int, salted: bool
) -> TokenCounts:
    """Sends each request once. `salted` gives each a random opening, which no cache holds."""
    if salted:
        salts = (f"{secrets.randbelow(10**8):08}" for _ in range(2))
        before, after = map(variants.salted, (before, after), salts)
        attempt = 0
    return TokenCounts((run.send(before, attempt),), (run.send(after, attempt),))


def salted_if_needed(run: ProbeRun, projection: Projection, *source: object) -> Projection:
    """Where counts follow the cache: with an opening that only this run and `source` give."""
    if not run.known.salted:
        return projection
    return variants.salted(projection, variants.digits(run.session.client.salt, *source))


def rises(at_least: float) -> Callable[[TokenCounts], bool]:
    return lambda seen: seen.rise >= at_least


def pad_cost(run: ProbeRun) -> PadCost:
    if run.scenario.stream not in run.known.pad_costs:
        problem = "the requests that calibrate token counts go past the limits"
        run.give_up(problem, SkipReason.OVER_LIMIT)
    return run.known.pad_costs[run.scenario.stream]


def one_pad(run: ProbeRun) -> int:
    """The least rise that shows one padding."""
    tokens = pad_cost(run).tokens
    return round(tokens - max(JITTER + 4, tokens / 4))


def many_pads(run: ProbeRun, count: int) -> tuple[int, int] | None:
    """The rises that show exactly `count` paddings. None if one fewer could not be told apart."""
    cost = pad_cost(run)
    slack = cost.tokens / 2 - count * cost.error
    if slack < JITTER:
        return None
    return round(count * cost.tokens - slack), round(count * cost.tokens + slack)


def text_control(run: ProbeRun, projection: Projection) -> TokenCounts:
    """Shows that this request's count follows text which is certainly in the prompt."""
    longer = variants.saying(projection, variants.PADDING)
    return compare(run, projection, longer, rises(JITTER + 1))
