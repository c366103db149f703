"""Judges one conversation: each request against the criteria, and what the adapter threw."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from conformance.clients.adapters.criteria.context import CHECK, RequestContext
from conformance.clients.adapters.criteria.encoding import encoding
from conformance.clients.adapters.criteria.history import MeantHistory
from conformance.clients.adapters.criteria.prefix import prefix
from conformance.clients.adapters.criteria.prompt import prompt, was_never_passed_on
from conformance.clients.adapters.criteria.staleness import StalenessControl
from conformance.clients.adapters.criteria.toolset import meant_tools, toolset, under_given_names
from conformance.clients.ids import Signature
from conformance.clients.transcript import PlayedTurn, Sent, Transcript
from conformance.compare import compare
from conformance.compare.prefix import has_new_deltas
from conformance.dialects.parsed import ParsedRequest
from conformance.routes.route import Route
from conformance.verdict.faults import explains
from conformance.verdict.results import Finding, Kind, Skip, SkipReason

# A finding of the first kind brings these broken prefixes with it, so they are not reported.
_IMPLIED = {
    Kind.WRONG_TOOLS: (Signature.MEMBERS, Signature.ORDER, Signature.SPELLING, Signature.DELTAS),
    Kind.WRONG_PROMPT: (Signature.SYSTEM,),
    Kind.WRONG_HISTORY: (Signature.HISTORY, Signature.DELTAS),
}


@dataclass(frozen=True)
class Judge:
    route: Route
    require_deltas: bool = False

    def findings(
        self, transcript: Transcript, controls: tuple[StalenessControl, ...] = ()
    ) -> list[Finding]:
        """Up to the first wrong tool set, after which a conversation proves little."""
        kept: list[Finding] = []
        for found in self._at_each_request(transcript, controls):
            for finding in found:
                if not any(explains(earlier, finding) for earlier in kept):
                    kept.append(finding)
            if any(finding.kind is Kind.WRONG_TOOLS for finding in found):
                break
        return kept

    def context_of(self, transcript: Transcript, sent: Sent) -> RequestContext:
        at = next(n for n, played in enumerate(transcript.turns) if sent in played.sent)
        return self._context(transcript, at, transcript.turns[at].sent.index(sent))

    def _context(self, transcript: Transcript, at: int, requests: int) -> RequestContext:
        """Just after the first `requests` requests of turn `at`."""
        played = transcript.turns[at]
        past = replace(
            transcript,
            turns=(*transcript.turns[:at], PlayedTurn(played.scripted, played.sent[:requests])),
        )
        if requests < len(played.sent):
            return RequestContext(self.route, past, played.sent[requests].expected)
        replies = sum(bool(sent.reply and sent.reply.calls) for sent in played.sent)
        return RequestContext(self.route, past, played.scripted.expectations[replies])

    def _at_each_request(
        self, transcript: Transcript, controls: tuple[StalenessControl, ...]
    ) -> Iterator[list[Finding]]:
        for at, played in enumerate(transcript.turns):
            for index, sent in enumerate(played.sent):
                found = self._of_request(self._context(transcript, at, index), sent, controls)
                yield [replace(finding, request=sent.request) for finding in found]
            if played.crashed:
                yield [_crash(self._context(transcript, at, len(played.sent)), played)]

    def _of_request(
        self, context: RequestContext, sent: Sent, controls: tuple[StalenessControl, ...]
    ) -> list[Finding]:
        found = encoding(context, sent)
        # An invalid request cannot be read with trust. One for a summary needs no tools or history.
        if not (sent.reply or sent.staged) or context.scripted.op != "turn":
            return found
        history = MeantHistory(context, sent)
        meant = ParsedRequest.saying(meant_tools(context, sent), tuple(history.events))
        meant = replace(meant, thoughts=tuple(history.thoughts))
        differences = compare(meant, under_given_names(sent))
        found += toolset(context, sent, differences, controls)
        found += [*prompt(context, sent), *history.findings(differences)]
        implied = {signature for each in found for signature in _IMPLIED.get(each.kind, ())}
        broken = prefix(context, sent, self.require_deltas)
        return found + [finding for finding in broken if finding.signature not in implied]


def _crash(context: RequestContext, played: PlayedTurn) -> Finding:
    error = str(played.error)
    error_class = re.match(r"[\w.]+(?=:)", error)  # the rest often holds names and numbers
    return context.finding(
        Kind.CRASHED,
        f"the adapter throws at `{played.scripted.op}` in a valid conversation: {error[:600]}",
        f"{played.scripted.op} {error_class[0] if error_class else ''}",
        request=played.sent[-1].request if played.sent else None,
        details=(("stderr", played.stderr),) if played.stderr else (),
    )


def skips(transcript: Transcript) -> Iterator[Skip]:
    """What this conversation was meant to show, and could not."""
    replies = [sent.reply for sent in transcript.turn_requests if sent.reply]
    compactions = [played for played in transcript.turns if played.scripted.op == "compact"]
    if any(played.declined and not played.failed for played in compactions):
        yield Skip(CHECK, SkipReason.UNSUPPORTED_STEP, "the adapter declined to compact")
    if was_never_passed_on(transcript):
        detail = "no request holds `system`, and the driver has no `prompt`"
        yield Skip(CHECK, SkipReason.UNSUPPORTED_STEP, detail)
    if transcript.reply_plan.thinking is not None and any(
        reply.thinking is None for reply in replies
    ):
        yield Skip(CHECK, SkipReason.UNPROVABLE, "the adapter turns thinking off")


def changes(transcript: Transcript) -> tuple[int, int]:
    """How many tool changes were answered, and how many of them went out as deltas."""
    answered = pairwise(sent for sent in transcript.turn_requests if sent.reply)
    changed = [
        (last, sent) for last, sent in answered if last.expected.tools != sent.expected.tools
    ]
    return len(changed), sum(has_new_deltas(last.parsed, sent.parsed) for last, sent in changed)
