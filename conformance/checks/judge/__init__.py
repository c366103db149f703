"""Judges a probe from its observations. Pure, and the same in a live run and in a replay."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from conformance.checks.judge import acceptance, counts, forwarding, round_trips
from conformance.checks.judge.subject import FeatureSeen, Judgement, Proof, Subject
from conformance.core.causes import Undecidable
from conformance.dialects.dialect import Dialect
from conformance.recordings.observations import Observation, Question
from conformance.verdict.results import Finding, Probe, Result, Skip, SkipReason, Undecided


def _skipped(subject: Subject) -> Iterable[Judgement]:
    """Given: `reason` and `detail`."""
    yield subject.skip(subject.given["detail"], SkipReason(subject.given["reason"]))


JUDGES: Mapping[Question, Callable[[Subject], Iterable[Judgement]]] = {
    Question.TAKEN: acceptance.taken,
    Question.SOMETIMES_REFUSED: acceptance.sometimes_refused,
    Question.TEXT_COUNTED: counts.text_counted,
    Question.SIZE_COUNTED: counts.size_counted,
    Question.SHOWN: counts.shown,
    Question.FEATURE_SHOWN: counts.feature_shown,
    Question.KEYWORD_SHOWN: counts.keyword_shown,
    Question.WITHHELD: counts.withheld,
    Question.GONE: counts.gone,
    Question.DELTA_COUNTED: counts.delta_counted,
    Question.PREFIX_KEPT: counts.prefix_kept,
    Question.FORWARDED: forwarding.forwarded,
    Question.ORDER_KEPT: forwarding.order_kept,
    Question.CALLED: round_trips.called,
    Question.NOT_CALLED: round_trips.not_called,
    Question.TIMED: lambda _: (),  # a measurement, which runner/measurement.py reads
    Question.SKIPPED: _skipped,
}


def judge(
    dialect: Dialect, losses: frozenset[str], probe: Probe, seen: Sequence[Observation]
) -> Result:
    """`losses` are the schema features that the route declares it does not show."""
    said: list[Judgement] = []
    undecided = None
    for observation in seen:
        try:
            said += JUDGES[observation.question](Subject(dialect, losses, probe, observation))
        except Undecidable as reason:
            undecided = undecided or Undecided(probe.check, reason.cause, reason.detail)
    findings: dict[object, Finding] = {}
    for finding in (each for each in said if isinstance(each, Finding)):
        if seen[0].measured_once:
            finding = finding.under_former_id
        findings.setdefault((finding.kind, finding.signature), finding)  # the first is plainest
    changes = [o.given["change"] for o in seen if "change" in o.given and probe.method == "accept"]
    asked = (
        each for observation in seen for role in observation.exchanges.values() for each in role
    )
    return Result(
        probe,
        tuple(findings.values()),
        undecided,
        tuple(dict.fromkeys(each for each in said if isinstance(each, Skip))),
        len(changes),
        changes.count("delta"),
        frozenset((exchange.request.key, exchange.attempt) for exchange in asked),
        frozenset((each.path, each.signal) for each in said if isinstance(each, Proof)),
        frozenset((e.name, e.path, e.fate) for e in said if isinstance(e, FeatureSeen)),
    )
