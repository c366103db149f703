"""`call.replies`: does every reply keep its dialect's rules, so that a client reads it rightly?"""

import re
from collections.abc import Iterator

from conformance.checks.judge.subject import Judgement, Subject, accepted
from conformance.dialects.exchange import Exchange
from conformance.dialects.reply import ReplyBreach
from conformance.recordings.observations import Replied
from conformance.verdict.circumstances import Circumstance
from conformance.verdict.claims import REPLY, STREAMED_REPLY
from conformance.verdict.results import Aspect, Claim, Kind, Proof, Signal


def breaches_by_kind(exchange: Exchange) -> dict[str, ReplyBreach]:
    """A breach in a call that did come back is judged with that call."""
    return {
        f"{breach.rule} {re.sub(r'[.]?[0-9]+', '', breach.place)}": breach
        for breach in exchange.breaches
        if not (breach.concerns_call and exchange.reply.calls)
    }


def replied(subject: Subject[Replied]) -> Iterator[Judgement]:
    for exchange in accepted(subject.seen.replies):
        streamed = subject.special(exchange) & {Circumstance.STREAMED}
        claim = Claim(STREAMED_REPLY if streamed else REPLY, Aspect.WELL_FORMED)
        yield Proof(claim, Signal.REPLY)
        for kind, breach in breaches_by_kind(exchange).items():
            summary = f"a reply breaks the wire format at {breach}"
            about = {"signature": kind, "rule": breach.rule, "circumstances": streamed}
            yield subject.finding(Kind.GARBLED, exchange, summary, claim=claim, **about)
