"""What goes wrong only now and then: a request against its control, as a rate."""

from collections.abc import Iterator
from dataclasses import replace
from math import comb
from statistics import median

from conformance.checks.judge.subject import Judgement, Subject, accepted
from conformance.core.catalog import READ
from conformance.core.paths import ToolPath
from conformance.dialects.exchange import Exchange
from conformance.recordings.observations import Exchanges, SometimesLost
from conformance.verdict.results import Frequency

_BY_CHANCE = 0.002  # how rarely noise alone may look like an intermittent fault


def clearly_more(failures: int, control_failures: int, by_chance: float = _BY_CHANCE) -> bool:
    """A sign test: noise would fall on the request and on its control alike."""
    total = failures + control_failures
    return sum(comb(total, n) for n in range(control_failures + 1)) <= by_chance * 2.0**total


def stray_counts(some: Exchanges, others: Exchanges, margin: int) -> list[Exchange]:
    """Those whose count lies past that of every one of the `others`, by more than `margin`.

    Both are of one size, so backends that merely count differently give none.
    """
    sign = 1 if margin > 0 else -1
    own = [(each, sign * each.reply.usage.total) for each in some if each.reply.usage]
    theirs = [sign * each.reply.usage.total for each in others if each.reply.usage]
    if not own or not theirs or min(count for _, count in own) > median(theirs) + abs(margin):
        return []  # they are not of one size after all
    return [each for each, count in own if count > max(theirs) + abs(margin)]


def sometimes_lost(subject: Subject[SometimesLost]) -> Iterator[Judgement]:
    seen = subject.seen
    tries, controls = accepted(seen.subject), accepted(seen.control)
    lost = stray_counts(tries, controls, seen.margin)
    if clearly_more(len(lost), len(stray_counts(controls, tries, seen.margin))):
        summary = f"now and then, what is {seen.path} is accepted and has no effect on the prompt"
        finding = subject.lost(lost[0], READ.name, seen.path, summary, intermittent=True)
        yield replace(
            finding,
            frequency=Frequency(len(lost), len(tries)),
            circumstances=finding.circumstances & frozenset(ToolPath),
            details=(("rate", f"lost {len(lost)} times in {len(tries)}"),),
        )
