"""The input tokens of two requests that differ in one thing, each sent once or more."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from conformance.core.causes import Cause, Undecidable
from conformance.dialects.exchange import Exchange
from conformance.dialects.reply import Usage

JITTER = 12  # how far two counts of one prompt may differ


class Uncounted(Undecidable):
    def __init__(self, exchange: Exchange) -> None:
        super().__init__(Cause.NO_USAGE, "the route's replies report no input tokens")
        self.exchange = exchange


def usage(exchange: Exchange) -> Usage:
    if exchange.reply.usage is None:
        raise Uncounted(exchange)
    return exchange.reply.usage


def totals(exchanges: Sequence[Exchange]) -> list[int]:
    return sorted(usage(exchange).total for exchange in exchanges)


def confirmed_low(counts: Sequence[int]) -> int:
    """The lowest of the sorted `counts` that a second one bears out."""
    twice = (low for low, high in pairwise(counts) if high - low <= JITTER)
    return next(twice, counts[len(counts) // 2])


@dataclass(frozen=True)
class TokenCounts:
    """A stray count is nearly always too high, such as a second backend's. So low ones are used."""

    before: tuple[Exchange, ...] = ()
    after: tuple[Exchange, ...] = ()

    def __add__(self, other: "TokenCounts") -> "TokenCounts":
        return TokenCounts(self.before + other.before, self.after + other.after)

    @property
    def pairs(self) -> int:
        return min(len(self.before), len(self.after))

    @property
    def rise(self) -> int:
        """Errs on the high side, for proving that a rise is missing."""
        return confirmed_low(totals(self.after)) - totals(self.before)[0]

    @property
    def least_rise(self) -> int:
        """Errs on the low side, for proving that there is a rise."""
        return totals(self.after)[0] - confirmed_low(totals(self.before))

    @property
    def steady(self) -> bool:
        """Each request got the same count every time."""
        return all(each[-1] - each[0] <= JITTER for each in map(totals, (self.before, self.after)))

    def roles(self, prefix: str = "") -> dict[str, tuple[Exchange, ...]]:
        return {f"{prefix}before": self.before, f"{prefix}after": self.after}
