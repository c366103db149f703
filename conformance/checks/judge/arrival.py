"""`deliver.conversation`: reads from input tokens whether each passage reached the prompt."""

from collections.abc import Iterator

from conformance.checks.judge.counts import need_confirmed, paired
from conformance.checks.judge.subject import Judgement, Subject
from conformance.recordings.observations import PassageShown
from conformance.verdict.circumstances import Circumstance
from conformance.verdict.results import Aspect, Claim, Kind, Proof, Signal


def passage_shown(subject: Subject[PassageShown]) -> Iterator[Judgement]:
    seen, counts = subject.seen, paired(subject.seen.counts)
    proofs = [Proof(Claim(each, Aspect.SHOWN), Signal.COUNTS) for each in seen.subjects]
    if counts.rise >= seen.at_least:
        yield from proofs
        return
    need_confirmed(subject, counts)
    if seen.markup.after and abs(paired(seen.markup).rise) <= seen.slack:
        yield from proofs  # by the call's name, which is counted
        yield subject.skip("a past call costs only its name, so its arguments cannot be counted")
    elif seen.missed:
        streamed = subject.special(counts.after[0]) & {Circumstance.STREAMED}
        yield subject.finding(
            Kind.DROPPED,
            counts.after[0],
            f"{seen.missed.words} is accepted, but does not reach the prompt"
            + " of a streamed request" * bool(streamed),
            signature=seen.missed.id,
            circumstances=streamed,
            claim=Claim(seen.missed.subject, Aspect.SHOWN),
            place=seen.missed.id,
        )
