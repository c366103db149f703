"""`deliver.conversation`: reads from input tokens whether each passage reached the prompt."""

from collections.abc import Iterator

from conformance.checks.damage import REPEATS
from conformance.checks.judge.counts import need_confirmed, paired
from conformance.checks.judge.subject import Judgement, Subject, accepted
from conformance.recordings.observations import Exchanges, ImageShown, PassageShown, Recalled
from conformance.verdict.circumstances import Circumstance
from conformance.verdict.claims import PAST_CALL, RESULT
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


def recalled(subject: Subject[Recalled]) -> Iterator[Judgement]:
    seen, claim = subject.seen, Claim(PAST_CALL, Aspect.SHOWN)

    def knows(answers: Exchanges) -> list[bool]:
        return [seen.nonce in each.reply.turn for each in accepted(answers)]

    if any(knows(seen.asked)):
        yield Proof(claim, Signal.CALLS)
    elif sum(knows(seen.control)) >= REPEATS:
        summary = "the model can repeat a past result each time, but never a past call's argument"
        about = {"signature": "argument", "place": "argument", "claim": claim}
        yield subject.finding(Kind.DROPPED, seen.asked[0], summary, **about)


def image_shown(subject: Subject[ImageShown]) -> Iterator[Judgement]:
    seen, counts = subject.seen, paired(subject.seen.counts)
    if seen.at_least is not None and counts.rise < seen.at_least:
        kind, problem = Kind.DROPPED, "is accepted, but does not reach the prompt"
    elif seen.at_most is not None and counts.rise >= seen.at_most:
        if paired(seen.by_user).rise >= seen.at_most:
            yield subject.skip("the route counts an image by the size of its file")
            return
        kind, problem = Kind.ALTERED, "reaches the prompt as base64 text"
    else:
        return
    summary = f"an image in a result {problem}; one from the user arrives as an image"
    about = {"signature": "image", "place": "image", "claim": Claim(RESULT, Aspect.SHOWN)}
    yield subject.finding(kind, counts.after[0], summary, **about)
