"""Measures adding one tool as a delta against resending the full list."""

from dataclasses import dataclass, replace
from statistics import median_low

from conformance.checks.differential import usage
from conformance.checks.position import marked
from conformance.checks.trial import Trial
from conformance.core.catalog import READ, SQL
from conformance.core.causes import Cause, Undecidable
from conformance.core.projection import Projection, UserText
from conformance.core.projector import full_list
from conformance.core.scenario import Add, Scenario, Turn
from conformance.dialects.reply import Failure
from conformance.exchange.exchange import Role
from conformance.routes.route import Price

# `sql` sorts after `read`, which is the best case for the resend.
APPEND_ONE = Scenario((READ,), (Turn(), Add(SQL), Turn()), "append-one")
ARMS = {"delta": lambda projection: projection, "resend": full_list}


@dataclass(frozen=True)
class Experiment:
    repeats: int = 3
    prefix_tokens: int = 5000  # above 4,096, the highest cacheable minimum that is documented
    settle: float = 3  # seconds between warming a prefix and using it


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


def measure(trial: Trial, experiment: Experiment) -> tuple[Arm, ...]:
    """The arms take turns, so that a route's slow minute falls on both."""
    taken: dict[str, list[Sample | Failure]] = {name: [] for name in ARMS}
    for repeat in range(experiment.repeats):
        for index, (name, change) in enumerate(ARMS.items()):
            # The part that differs comes first, and is equally long in every arm.
            label = f"{repeat * len(ARMS) + index:03} {trial.tape.source.salt}"
            first, updated = (_labelled(p, label, experiment) for p in trial.projections)
            taken[name].append(_sample(trial, first, change(updated), experiment.settle))
    return tuple(
        Arm(
            name,
            tuple(each for each in outcomes if isinstance(each, Sample)),
            next((each for each in outcomes if isinstance(each, Failure)), None),
        )
        for name, outcomes in taken.items()
    )


def _labelled(projection: Projection, label: str, experiment: Experiment) -> Projection:
    """Routes start the prompt with the tools or with the system prompt, so both get the label."""
    read = replace(READ, description=f"{label} {READ.description}")
    return replace(
        projection,
        system=f"{label} {projection.system}",
        baseline=(read,),
        offered=(read, *projection.late),
        items=(UserText("Notes:" + " note" * experiment.prefix_tokens), *projection.items[1:]),
    )


def _sample(
    trial: Trial, first: Projection, updated: Projection, settle: float
) -> Sample | Failure:
    warm = marked(trial, first, Role.CONTROL)
    if warm.reply.failure:
        raise Undecidable(Cause.BAD_BASELINE, f"the first request is refused: {warm.reply.failure}")
    trial.tape.source.pause(settle)
    exchange = marked(trial, updated, Role.SUBJECT)
    if exchange.reply.failure:
        return exchange.reply.failure
    used = usage(exchange)
    write = used.written or 0
    miss = used.total - (used.cached or 0) - write
    return Sample(usage(warm).total, used.cached, miss, write, exchange.seconds)
