"""Whether a cache measurement shows a saving. Pure."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median_low

from conformance.core.modes import Mode
from conformance.dialects.reply import Failure
from conformance.recordings.observations import Observation, Timed
from conformance.recordings.token_counts import JITTER, usage
from conformance.routes.route import Price
from conformance.verdict.report import Report
from conformance.verdict.results import SkipReason


@dataclass(frozen=True)
class Sample:
    """The first request after the change."""

    prefix: int  # the tokens of the request before
    hit: int | None  # None: the route reports only a total
    miss: int
    write: int
    seconds: float

    @property
    def total(self) -> int:
        return (self.hit or 0) + self.miss + self.write

    def charge(self, price: Price, output_tokens: int) -> float:
        parts = [(self.hit or 0, price.cache_hit), (self.write, price.cache_write)]
        cached = sum(tokens * (price.input if rate is None else rate) for tokens, rate in parts)
        return (cached + self.miss * price.input + output_tokens * price.output) / 1e6


@dataclass(frozen=True)
class Arm:
    name: str
    samples: tuple[Sample, ...]
    refusal: Failure | None = None

    @property
    def typical(self) -> Sample:
        """The repeat with the median hit."""
        hit = median_low(sample.hit or 0 for sample in self.samples)
        return next(sample for sample in self.samples if (sample.hit or 0) == hit)


@dataclass(frozen=True)
class Saving:
    delivery: Report  # of the same change, in the mode that the delta arm uses
    arms: tuple[Arm, ...]

    @property
    def simulated(self) -> bool:
        """The token counts and the cache are ours."""
        evidence = self.delivery.evidence
        return bool(evidence and (evidence.stand_in or evidence.traced))

    @property
    def doubt(self) -> str | None:
        """Why no saving can be claimed. A dropped delta caches perfectly, so delivery counts."""
        for arm in self.arms:
            if arm.refusal:
                return f"the {arm.name} is refused: {arm.refusal}"
        dialect = self.delivery.route.dialect
        if dialect.strongest is Mode.UNSUPPORTED:
            cost = f"; a new list reads {self.tokens:,} fewer tokens from the cache"
            return f"{dialect.name} has no delta" + cost * (self.tokens > JITTER)
        if self.delivery.findings:
            finding = self.delivery.findings[0]
            return f"the delta is not delivered ({finding.kind}): {finding.summary}"
        gaps = [undecided.detail for undecided in self.delivery.undecided]
        gaps += [
            skip.detail for skip in self.delivery.skipped if skip.reason is SkipReason.OVER_LIMIT
        ]
        if gaps:
            return f"delivery cannot be proven: {gaps[0]}"
        if self.arms[0].typical.hit is None:
            return "the route reports only a total, so a cache hit cannot be proven"
        if self.tokens <= JITTER:
            return "the delta reads no more from the cache than the resend"
        return None

    @property
    def tokens(self) -> int:
        delta, resend = self.arms
        return (delta.typical.hit or 0) - (resend.typical.hit or 0)


def arms(seen: Iterable[Observation]) -> tuple[Arm, ...]:
    taken: dict[str, list[Sample | Failure]] = {}
    for each in (each for each in seen if isinstance(each, Timed)):
        taken.setdefault(each.arm, []).append(_sample(each))
    return tuple(
        Arm(
            name,
            tuple(each for each in outcomes if isinstance(each, Sample)),
            next((each for each in outcomes if isinstance(each, Failure)), None),
        )
        for name, outcomes in taken.items()
    )


def _sample(seen: Timed) -> Sample | Failure:
    [warm], [exchange] = seen.warm, seen.subject
    if exchange.reply.failure:
        return exchange.reply.failure
    used = usage(exchange)
    write = used.written or 0
    miss = used.total - (used.cached or 0) - write
    return Sample(usage(warm).total, used.cached, miss, write, exchange.seconds)
