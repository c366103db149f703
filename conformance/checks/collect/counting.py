"""Compares the token counts of two requests, and repeats them until a surprise is borne out."""

import secrets
from collections.abc import Callable

from conformance.checks.collect import variants
from conformance.checks.collect.history import Origin, RunHistory, StrayCount
from conformance.checks.collect.known import PadCost
from conformance.checks.collect.probe_run import ProbeRun
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection
from conformance.recordings.token_counts import JITTER, TokenCounts, totals, usage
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
    path: ToolPath | None = None,
) -> TokenCounts:
    """Sends both requests until their counts are as expected, or clearly are not.

    `surprise` names what an unexpected count would mean, if it could become a finding. With the
    `path` of what is measured, a surprise that goes away again is kept for `deliver.always`.
    """
    history, salted = run.session.history, run.known.salted
    seen = first = pair(run, before, after, 0, salted)
    while not as_expected(seen) and seen.pairs < _pairs_to_fail(history, seen, surprise):
        seen += pair(run, before, after, seen.pairs, salted)
        history.unsteady |= salted and not seen.steady
        if not salted and _may_be_miscounted(history, seen, surprise):
            seen, salted = pair(run, before, after, 0, salted=True), True
    if not as_expected(seen):
        history.confirmed.add(surprise)
    elif path and not as_expected(first) and _has_moved(first, seen):
        origin = Origin(run.scenario, run.mode, before)
        history.stray_counts.append(
            StrayCount(origin, after, path, seen.rise, pad_cost(run).tokens)
        )
    return seen


def _pairs_to_fail(history: RunHistory, seen: TokenCounts, surprise: object) -> int:
    if not seen.steady or history.unsteady:
        return _MOST_PAIRS if surprise else _PAIRS
    return _PAIRS_IF_MET_BEFORE if surprise is None or surprise in history.confirmed else _PAIRS


def _may_be_miscounted(history: RunHistory, seen: TokenCounts, surprise: object) -> bool:
    """Counts may follow the cache, or a balancer that always sends one prompt to one backend.

    Equal counts are left alone, as salt would also hide a route that remembers the prompt.
    """
    if not seen.steady:
        return True
    is_exact = len({*totals(seen.before)}) == len({*totals(seen.after)}) == 1
    is_new = surprise is not None and surprise not in history.confirmed
    return (is_new or history.unsteady) and abs(seen.rise) > (0 if is_exact else JITTER)


def _has_moved(first: TokenCounts, later: TokenCounts) -> bool:
    """It was the count of the padded request that strayed, and not only that of the plain one."""
    return any(abs(count - usage(first.after[0]).total) > JITTER for count in totals(later.after))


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
