"""`deliver.calibrate`: can this route's token counts show what reaches its prompt?"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from conformance.checks.collect import variants
from conformance.checks.collect.counting import pair, salted_if_needed
from conformance.checks.collect.known import Calibration, PadCost
from conformance.checks.collect.probe_run import ProbeRun
from conformance.checks.limits import exceeded
from conformance.core.catalog import READ
from conformance.core.projection import Projection
from conformance.core.scenario import History, Scenario, Turn
from conformance.core.tools import Tool
from conformance.dialects import editing
from conformance.dialects.exchange import Exchange
from conformance.dialects.wire import Request
from conformance.recordings.observations import SizeCounted, TextCounted
from conformance.recordings.token_counts import JITTER, TokenCounts, totals, usage

# Enough messages for their wrapping to outweigh jitter.
_SIX_TURNS = Scenario((READ,), (History(5), Turn()))
_PADS = (22, 8, 2, 1)  # the most that fit; 22 pass the 1,024 tokens that most caches need
_LEAST_PAD_COST = 30
_MORE_PAIRS = 4


def calibrate(run: ProbeRun) -> Calibration:
    run = run.about(_SIX_TURNS)
    # Words that no earlier request had, so that the first send misses the cache and a repeat hits.
    salt = variants.digits(run.session.client.salt, run.scenario.stream)
    plain = variants.salted(run.projections[0], salt)
    pads = next((n for n in _PADS if not exceeded(run.route, _longer(plain, n))), 1)
    longer = _longer(plain, pads)
    seen = TokenCounts((run.send(plain),), (run.send(longer), run.send(longer, 1)))
    salted = False
    if seen.after[0].reply.usage and not seen.after[1].reply.usage:  # all cached, and left out
        seen, salted = _uncached(run, plain, longer), True
    elif not seen.steady or seen.rise % pads:
        seen, salted = _settled(run, plain, longer, seen)
    run = replace(run, known=replace(run.known, salted=salted))
    run.keep(plain, TextCounted(counts=seen, at_least=pads * _LEAST_PAD_COST))
    if salted or not _ignores_size(run, plain):
        _need_more_than_size(run, plain, "the request body", _bloated)
        _need_more_than_size(run, plain, "the messages as sent", _respelled)
    # A whole number of tokens for each padding is too much of a coincidence for jitter.
    exact = seen.rise % pads == 0 and pads > JITTER
    cost = PadCost(seen.rise / pads, 0 if exact else JITTER / pads)
    return Calibration(pad_costs={run.scenario.stream: cost}, salted=salted)


def _longer(projection: Projection, pads: int) -> Projection:
    return variants.saying(projection, variants.PADDING * pads)


def _settled(
    run: ProbeRun, plain: Projection, longer: Projection, seen: TokenCounts
) -> tuple[TokenCounts, bool]:
    """More pairs. If a repeat is counted otherwise than the first send, that is the cache."""
    for attempt in range(2, 4):
        seen += pair(run, plain, longer, attempt, salted=False)
    fresh = _uncached(run, plain, longer)
    first, *repeats = (usage(each).total for each in seen.after)
    if not fresh.steady or max(repeats) - min(repeats) > JITTER:
        run.session.history.unsteady = True
    # With two backends, the lowest count of each request is surely from the same one.
    if not fresh.steady:
        fresh += _uncached(run, plain, longer)
    return fresh, abs(min(repeats) - first) > JITTER


def _uncached(run: ProbeRun, plain: Projection, longer: Projection) -> TokenCounts:
    seen = TokenCounts()
    for _ in range(_MORE_PAIRS):
        seen += pair(run, plain, longer, 0, salted=True)
    return seen


def _ignores_size(run: ProbeRun, plain: Projection) -> bool:
    """One request that is both bloated and respelled settles the question for most routes."""
    exchange = run.session.client.send(
        editing.inflated(run.route.dialect, next(_respelled(run, plain)))
    )
    counts = TokenCounts((run.send(plain),), (exchange,))
    if exchange.reply.failure or abs(counts.rise) > JITTER:
        return False
    run.keep(plain, SizeCounted(counts=counts, size="the request"))
    return True


def _need_more_than_size(
    run: ProbeRun,
    projection: Projection,
    size: str,
    spellings: Callable[[ProbeRun, Projection], Iterable[Request]],
) -> None:
    """Stops at the first spelling that counts the same. A crude template may render the others."""
    plain: list[Exchange] = []
    spelt: list[Exchange] = []
    for attempt in range(3):  # so that one stray count condemns no route
        plain.append(run.send(salted_if_needed(run, projection, size, attempt, 0), attempt))
        for request in spellings(run, salted_if_needed(run, projection, size, attempt, 1)):
            exchange = run.session.client.send(request, attempt)
            if exchange.reply.failure:  # a strict route may refuse an unknown field
                continue
            spelt.append(exchange)
            if any(abs(usage(exchange).total - count) <= JITTER for count in totals(plain)):
                counts = TokenCounts(tuple(plain), (exchange,))
                run.keep(projection, SizeCounted(counts=counts, size=size))
                return
    counts = TokenCounts(tuple(plain), tuple(spelt))
    run.keep(projection, SizeCounted(counts=counts, size=size))


def _bloated(run: ProbeRun, projection: Projection) -> Iterator[Request]:
    request = run.request(projection)
    inflated = editing.inflated(run.route.dialect, request)
    yield inflated
    if run.session.client.send(inflated).reply.failure:
        yield editing.indented(request)


def _respelled(run: ProbeRun, projection: Projection) -> Iterator[Request]:
    """Some gateways report the size of the messages and tools, whatever they then pass on."""
    request, dialect = run.request(projection), run.route.dialect
    # The valid form comes first, so that a route with real counts sees no other.
    if dialect.entries.can_respell:
        yield editing.respelled(dialect, request)
    unread = editing.with_unread_field(dialect, request, variants.PADDING)
    yield unread
    # A route that refuses an unknown field reads the messages, and does not merely measure them.
    if run.session.client.send(unread).reply.failure:
        yield request
    if dialect.defers:
        yield run.request(replace(projection, late=(variants.pad(Tool("spare", "A spare.")),)))
