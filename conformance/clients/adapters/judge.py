"""Judges one conversation: each request against the criteria, and what the adapter threw."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from conformance.clients.adapters.criteria.encoding import encoding
from conformance.clients.adapters.criteria.moment import CHECK, Moment
from conformance.clients.adapters.criteria.prefix import new_deltas, prefix
from conformance.clients.adapters.criteria.staleness import Control
from conformance.clients.adapters.criteria.toolset import toolset
from conformance.clients.adapters.criteria.transcript import history, prompt
from conformance.clients.adapters.take import Scene, Sent, Take
from conformance.dialects.parsed import Said
from conformance.routes.route import Route
from conformance.verdict.faults import explains
from conformance.verdict.results import Finding, Kind, Skip, SkipReason

# A finding of the first kind brings these broken prefixes with it, so they are not reported.
_IMPLIED = {
    Kind.WRONG_TOOLS: ("members", "order", "spelling", "deltas"),
    Kind.WRONG_PROMPT: ("system",),
    Kind.WRONG_HISTORY: ("history", "deltas"),
}


@dataclass(frozen=True)
class Judge:
    route: Route
    require_deltas: bool = False

    def findings(self, take: Take, controls: tuple[Control, ...] = ()) -> list[Finding]:
        """Up to the first wrong tool set, after which a conversation proves little."""
        kept: list[Finding] = []
        for found in self._at_each_moment(take, controls):
            for finding in found:
                if not any(explains(earlier, finding) for earlier in kept):
                    kept.append(finding)
            if any(finding.kind is Kind.WRONG_TOOLS for finding in found):
                break
        return kept

    def moment_of(self, take: Take, sent: Sent) -> Moment:
        at = next(n for n, scene in enumerate(take.scenes) if sent in scene.sent)
        return self._moment(take, at, take.scenes[at].sent.index(sent))

    def _moment(self, take: Take, at: int, requests: int) -> Moment:
        """Just after the first `requests` requests of scene `at`."""
        scene = take.scenes[at]
        past = replace(take, scenes=(*take.scenes[:at], Scene(scene.act, scene.sent[:requests])))
        if requests < len(scene.sent):
            return Moment(self.route, past, scene.sent[requests].cue)
        replies = sum(bool(sent.reply and sent.reply.calls) for sent in scene.sent)
        return Moment(self.route, past, scene.act.cues[replies])

    def _at_each_moment(self, take: Take, controls: tuple[Control, ...]) -> Iterator[list[Finding]]:
        for at, scene in enumerate(take.scenes):
            for index, sent in enumerate(scene.sent):
                found = self._of_request(self._moment(take, at, index), sent, controls)
                yield [replace(finding, request=sent.request) for finding in found]
            if scene.crashed:
                yield [_crash(self._moment(take, at, len(scene.sent)), scene)]

    def _of_request(
        self, moment: Moment, sent: Sent, controls: tuple[Control, ...]
    ) -> list[Finding]:
        found = encoding(moment, sent)
        # An invalid request cannot be read with trust. One for a summary needs no tools or history.
        if not (sent.reply or sent.staged) or moment.act.op != "turn":
            return found
        found += [*toolset(moment, sent, controls), *prompt(moment, sent), *history(moment, sent)]
        implied = {signature for each in found for signature in _IMPLIED.get(each.kind, ())}
        broken = prefix(moment, sent, self.require_deltas)
        return found + [finding for finding in broken if finding.signature not in implied]


def _crash(moment: Moment, scene: Scene) -> Finding:
    error = str(scene.error)
    error_class = re.match(r"[\w.]+(?=:)", error)  # the rest often holds names and numbers
    return moment.finding(
        Kind.CRASHED,
        f"the adapter throws at `{scene.act.op}` in a valid conversation: {error[:600]}",
        f"{scene.act.op} {error_class[0] if error_class else ''}",
        request=scene.sent[-1].request if scene.sent else None,
        details=(("stderr", scene.stderr),) if scene.stderr else (),
    )


def skips(take: Take) -> Iterator[Skip]:
    """What this conversation was meant to show, and could not."""
    replies = [sent.reply for sent in take.turn_requests if sent.reply]
    compactions = [scene for scene in take.scenes if scene.act.op == "compact"]
    if any(scene.declined and not scene.failed for scene in compactions):
        yield Skip(CHECK, SkipReason.UNSUPPORTED_STEP, "the adapter declined to compact")
    if take.staging.thinking is not None and any(reply.thinking is None for reply in replies):
        yield Skip(CHECK, SkipReason.UNPROVABLE, "the adapter turns thinking off")
    events = (event for sent in take.turn_requests for event in sent.reading.events)
    results = [event.text for event in events if isinstance(event, Said) and event.role == "tool"]
    if results and not any(results) and "echo" not in take.supported:
        detail = "every result of a call is empty, so nothing shows that results survive"
        yield Skip(CHECK, SkipReason.UNPROVABLE, detail)


def changes(take: Take) -> tuple[int, int]:
    """How many tool changes were answered, and how many of them went out as deltas."""
    answered = pairwise(sent for sent in take.turn_requests if sent.reply)
    changed = [(last, sent) for last, sent in answered if last.cue.tools != sent.cue.tools]
    return len(changed), sum(new_deltas(last, sent) for last, sent in changed)
