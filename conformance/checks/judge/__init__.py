"""Judges a probe from its observations. Pure, and the same in a live run and in a replay."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from conformance.checks.judge import (
    acceptance,
    arrival,
    counts,
    forwarding,
    rates,
    replies,
    round_trips,
    saved_requests,
)
from conformance.checks.judge.search import for_its_claims
from conformance.checks.judge.subject import FeatureSeen, Judgement, Subject
from conformance.core.causes import Undecidable
from conformance.core.paths import ToolPath
from conformance.core.schemas.features import Feature
from conformance.dialects.dialect import Dialect
from conformance.recordings import observations as kinds
from conformance.recordings.observations import Observation
from conformance.verdict.claims import SCHEMA
from conformance.verdict.first_release import as_first_release
from conformance.verdict.results import (
    Aspect,
    Claim,
    Finding,
    Kind,
    Probe,
    Proof,
    Result,
    Signal,
    Skip,
    Undecided,
)


def _skipped(subject: Subject[kinds.Skipped]) -> Iterable[Judgement]:
    seen = subject.seen
    yield Skip(subject.probe.check, seen.reason, seen.detail, seen.feature)


JUDGES: Mapping[type[Observation], Callable[[Subject[Any]], Iterable[Judgement]]] = {
    kinds.Skipped: _skipped,
    kinds.Taken: acceptance.taken,
    kinds.Refused: acceptance.refused,
    kinds.SometimesRefused: acceptance.sometimes_refused,
    kinds.TextCounted: counts.text_counted,
    kinds.SizeCounted: counts.size_counted,
    kinds.Shown: counts.shown,
    kinds.FeatureShown: counts.feature_shown,
    kinds.PassageShown: arrival.passage_shown,
    kinds.ImageShown: arrival.image_shown,
    kinds.Recalled: arrival.recalled,
    kinds.KeywordShown: counts.keyword_shown,
    kinds.Withheld: counts.withheld,
    kinds.Gone: counts.gone,
    kinds.DeltaCounted: counts.delta_counted,
    kinds.SometimesLost: rates.sometimes_lost,
    kinds.PrefixKept: counts.prefix_kept,
    kinds.Forwarded: forwarding.forwarded,
    kinds.OrderKept: forwarding.order_kept,
    kinds.CallAsked: round_trips.called,
    kinds.ChoiceAsked: round_trips.choice_asked,
    kinds.Replied: replies.replied,
    kinds.AbsentAsked: round_trips.not_called,
    kinds.SavedRefused: saved_requests.refused,
    kinds.SavedShown: saved_requests.shown,
    kinds.SavedForwarded: saved_requests.forwarded,
    kinds.Timed: lambda _: (),  # a measurement, which runner/saving.py reads
}


def judge(
    dialect: Dialect, losses: frozenset[str], probe: Probe, seen: Sequence[Observation]
) -> Result:
    """`losses` are the schema features that the route declares it does not show."""
    said: list[Judgement] = []
    undecided = None
    for observation in seen:
        try:
            subject = Subject(dialect, losses, probe, observation)
            said += for_its_claims(subject, JUDGES[type(observation)](subject))
            # A call that its own judge found garbled needs no second finding.
            garbled = any(isinstance(e, Finding) and e.kind is Kind.GARBLED for e in said)
            if isinstance(observation, kinds.Forwarded | kinds.CallAsked) and not garbled:
                said += for_its_claims(subject, forwarding.passed_back(subject))
        except Undecidable as reason:
            undecided = undecided or Undecided(probe.check, reason.cause, reason.detail)
    findings: dict[object, Finding] = {}
    for finding in (each for each in said if isinstance(each, Finding)):
        if seen[0].measured_once:
            finding = as_first_release(finding)
        # The first is the plainest, except among the parts of a packed scenario.
        case = finding.circumstances if probe.method in ("accept", "deliver") else None
        key = finding.kind, finding.signature, finding.rule, finding.tool, case
        findings.setdefault(key, finding)
    changes = [each.change for each in seen if isinstance(each, kinds.Taken) and each.change]
    changes = changes if probe.method == "accept" else []
    asked = (each for observation in seen for role in observation.roles.values() for each in role)
    features = [each for each in said if isinstance(each, FeatureSeen)]
    proofs = [each for each in said if isinstance(each, Proof)]
    return Result(
        probe,
        tuple(findings.values()),
        undecided,
        tuple(dict.fromkeys(each for each in said if isinstance(each, Skip))),
        len(changes),
        changes.count("delta"),
        frozenset((exchange.request.key, exchange.attempt) for exchange in asked),
        frozenset([*proofs, *_proofs_of(features, probe)]),
        frozenset((each.name, each.path, each.fate) for each in features),
    )


def _proofs_of(features: Iterable[FeatureSeen], probe: Probe) -> Iterator[Proof]:
    signal = Signal.TRACE if probe.check == "trace" else Signal.COUNTS
    for kept in (each for each in features if each.fate == "kept" and each.name in tuple(Feature)):
        yield Proof(Claim(kept.path, Aspect.WHOLE, probe.mode), signal)
        if kept.path == ToolPath.LISTED:
            yield Proof(Claim(SCHEMA, kept.name), signal)
