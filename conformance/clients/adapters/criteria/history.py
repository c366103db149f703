"""Does the request hold all that has been said and done?

An adapter may add messages of its own, and may keep or forget a turn that failed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from conformance.clients.adapters.criteria.context import RequestContext
from conformance.clients.adapters.criteria.results import (
    ANY_RESULT,
    echo_damage,
    half_calls,
    meant_results,
)
from conformance.clients.ids import Occasion, signature_of
from conformance.clients.transcript import PlayedTurn, Sent
from conformance.compare import Damage, Difference, Part
from conformance.compare.wording import describe
from conformance.dialects import CONVERSE, MESSAGES
from conformance.dialects.parsed import Called, Event, Said, Thought
from conformance.verdict.results import Finding, Kind


class MeantHistory:
    """The events and the thinking that the request `sent` must hold."""

    def __init__(self, context: RequestContext, sent: Sent) -> None:
        self.events: list[Event] = []
        self.thoughts: list[Thought] = []
        self._context, self._sent = context, sent
        # Of each event: its turn, and the request that it answers unless the user said it.
        self._origins: list[tuple[PlayedTurn, Sent | None]] = []
        following = dict(pairwise([*context.earlier, sent]))
        for played in context.remembered:
            self._add([Said("user", played.scripted.text)], played, None)
            # Of several replies to one request, the adapter keeps the last.
            for each in {each.expected.step: each for each in played.sent if each.reply}.values():
                if played is not context.remembered[-1] or each.expected is not sent.expected:
                    self._add(list(self._reply(each, following[each])), played, each)

    def _add(self, events: list[Event], played: PlayedTurn, answered: Sent | None) -> None:
        self.events += events
        self._origins += [(played, answered)] * len(events)

    def _reply(self, answered: Sent, following: Sent) -> Iterator[Event]:
        reply = answered.reply
        assert reply is not None
        # Another model cannot check the signature, so an adapter does well to drop it.
        steps = self._context.past.scenario.steps[answered.expected.step : self._sent.expected.step]
        if reply.thinking is not None and all(step.word != "mode" for step in steps):
            self.thoughts.append(Thought(reply.thinking, reply.signature, len(self.events)))
        if reply.text:
            yield Said("assistant", reply.text)
        if reply.calls:
            yield from (Called(call.name, call.id, call.arguments) for call in reply.calls)
            yield from meant_results(self._context, reply.calls, following)

    def findings(self, found: Sequence[Difference]) -> Iterator[Finding]:
        ours = [(each, *self._origins[each.event]) for each in found if each.event is not None]
        for each, played, answered in ours:
            if each.part is Part.USER_TEXT:
                yield self._finding(each, played, answered)
                return  # with a turn gone, the rest of it is gone too
        for played in self._context.past.turns:
            times = self._sent.parsed.events.count(Said("user", played.scripted.text))
            if played.scripted.text and times > 1:
                again = Difference("history", Part.USER_TEXT, Damage.REPEATED, 1, times)
                yield self._finding(again, played, None)
        yield from half_calls(self._context, self._sent)
        for each, played, answered in ours:
            if told := self._in_this_gate(each, played):
                yield self._finding(told, played, answered)

    def _in_this_gate(self, found: Difference, played: PlayedTurn) -> Difference | None:
        """What the script knows may excuse a difference, or say more about it."""
        event = self.events[found.event or 0]
        match found.part, found.damage, event:
            case Part.THINKING_TEXT, _, _:
                # Elsewhere the thinking is sealed, and its summary need not come back.
                verbatim = self._context.route.dialect.name in (MESSAGES.name, CONVERSE.name)
                return replace(found, part=Part.THINKING) if verbatim else None
            case Part.REPLY_TEXT, Damage.REPEATED, Said(text=text):
                replies = filter(None, (each.reply or each.cut for each in played.sent))
                return found if found.arrived > sum(r.text == text for r in replies) else None
            case Part.RESULT, Damage.CHANGED, Said(call_id=call_id):
                [call] = [e for e in self.events if isinstance(e, Called) and e.id == call_id]
                damage = echo_damage(self._context, call.arguments, found.arrived)
                if found.meant == ANY_RESULT:
                    damage = Damage.EMPTIED
                return replace(found, damage=damage or found.damage)
        return found

    def _finding(self, found: Difference, played: PlayedTurn, answered: Sent | None) -> Finding:
        context, turn = self._context, played.scripted.text.partition(".")[0].lower()
        concerned = [each for each in ([answered] if answered else played.sent) if each.reply]
        older = [Occasion.EARLIER_REPLY] * (
            bool(concerned) and context.last_answered not in concerned
        )
        summary = f"in {turn}, {describe(found)}"
        finding = context.finding(
            Kind.WRONG_HISTORY, summary, signature_of(found), *older, found=found
        )
        if played is context.remembered[-1]:  # the plainest case, though only a call can show it
            return replace(finding, circumstances=finding.circumstances - {"call"})
        return replace(finding, circumstances=finding.circumstances | {Occasion.EARLIER_TURN})
