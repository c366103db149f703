"""`requests:` on a route: was a saved request refused, or a part of it lost on the way?"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from conformance.checks.judge.counts import paired
from conformance.checks.judge.forwarding import NOT_SENT_ON, difference_signature
from conformance.checks.judge.gateway import Trip, trip_of
from conformance.checks.judge.subject import Judgement, Subject, accepted
from conformance.checks.signatures import shared_signature
from conformance.compare import Damage, Difference, Effect, Part
from conformance.compare.wording import contrast, describe
from conformance.core.causes import Cause, Undecidable
from conformance.core.schemas.features import is_excused
from conformance.dialects.dialect import Dialect
from conformance.dialects.exchange import Exchange
from conformance.recordings.observations import OfSaved, SavedForwarded, SavedRefused, SavedShown
from conformance.recordings.token_counts import JITTER
from conformance.verdict.results import Aspect, Claim, Finding, Kind, Proof, Signal

REPEATS = 3  # of each request of a pair, before a missing rise is a loss


def refused(subject: Subject[SavedRefused]) -> Iterator[Judgement]:
    seen = subject.seen
    failures = [each for each in seen.failures if each.reply.failure]
    if len(failures) < max(2, len(seen.failures)) or not accepted(seen.control):
        raise Undecidable(Cause.DAMAGED, "a refusal lacks its repeats or its control")
    cause = f" for {_named(seen)}" if seen.places else ""
    summary = f"is refused{cause}; without {'that' if cause else 'its content'} it is accepted"
    breach = next(iter(subject.dialect.read(failures[0].request).breaches), None)
    yield _finding(
        subject,
        Kind.REFUSED,
        failures[0],
        summary,
        shared_signature(failures),
        rule=breach and breach.rule,
        details=(("its own fault", f"it breaks a wire rule: {breach}"),) if breach else (),
    )


def shown(subject: Subject[SavedShown]) -> Iterator[Judgement]:
    seen, counts = subject.seen, paired(subject.seen.counts)
    has_control = bool(seen.text.after) and paired(seen.text).rise > JITTER
    if counts.rise >= seen.at_least:
        yield Proof(Claim(subject.probe.scenario.name, Aspect.SHOWN), Signal.COUNTS)
    elif counts.pairs >= REPEATS and counts.steady and has_control and counts.rise >= -JITTER:
        is_padded = seen.at_least > 1
        evidence = "padding it adds no tokens" if is_padded else "it costs no tokens"
        summary = f"is accepted, but {_named(seen)} does not reach the prompt: {evidence}"
        exchange = counts.before[0] if is_padded else counts.after[0]
        yield _finding(subject, Kind.DROPPED, exchange, summary, "")
    else:
        yield subject.skip(f"token counts do not show whether {_named(seen)} arrives")


def forwarded(subject: Subject[SavedForwarded]) -> Iterator[Judgement]:
    [exchange] = accepted(subject.seen.subject)
    found = losses(subject.dialect, subject.losses, exchange)
    if not (found or subject.seen.loss):
        yield Proof(Claim(subject.probe.scenario.name, Aspect.SHOWN), Signal.TRACE)
    for signature, each in found.items():
        if subject.seen.loss in (None, signature):
            trip = trip_of(subject.dialect, exchange)
            yield _finding(
                subject,
                Kind.DROPPED if each.effect is Effect.LOST else Kind.ALTERED,
                exchange,
                f"is accepted, but at the upstream {describe(each)}",
                signature,
                place=each.place,
                tool=each.tool,
                rule=each.feature or each.keyword,
                details=contrast(each.place, each.meant, each.arrived),
                definitions=trip.definitions([each]) if trip else (),
            )


def losses(dialect: Dialect, declared: frozenset[str], exchange: Exchange) -> dict[str, Difference]:
    """The first difference of each kind, by its signature. A gateway may add tools of its own."""
    if (trip := trip_of(dialect, exchange)) is None:
        raise Undecidable(Cause.BAD_BASELINE, NOT_SENT_ON)
    found: dict[str, Difference] = {}
    for each in (*trip.differences(), *_untranslated_built_ins(trip)):
        is_gateways = (each.part, each.damage) == (Part.TOOL, Damage.EXTRA)
        if not (is_gateways or is_excused(each.feature or "", declared)):
            found.setdefault(difference_signature(each), each)
    return found


def _untranslated_built_ins(trip: Trip) -> Iterator[Difference]:
    """The user relies on these. Another dialect may have its own tool or field for one."""
    if trip.translated and len(trip.arrived.built_ins) < len(trip.meant.built_ins):
        for each in trip.meant.built_ins:
            if re.sub(r"(_preview)?[_\d]*$", "", each.kind) not in trip.upstream.request.text:
                yield Difference(f"tools.{each.kind}", Part.OPAQUE, Damage.MISSING, each.content)


def _named(seen: OfSaved) -> str:
    return " with ".join(seen.places) + (f" (tool {seen.tool})" if seen.tool else "")


def _finding(
    subject: Subject[OfSaved], kind: Kind, exchange: Exchange, says: str, reason: str, **more: Any
) -> Finding:
    seen, scenario = subject.seen, subject.probe.scenario
    which = f"request {seen.number} of the file" if seen.number > 1 else "the saved request"
    fields = {
        "signature": " ".join([reason, *(re.sub(r"\.\d+", "", place) for place in seen.places)]),
        "claim": Claim(scenario.name, Aspect.TAKEN if kind is Kind.REFUSED else Aspect.SHOWN),
        "place": seen.places[0] if seen.places else None,
        "tool": seen.tool,
    }
    finding = subject.finding(kind, exchange, f"{which} {says}", **fields | more)
    return replace(finding, scenario=replace(scenario, saved=None))
