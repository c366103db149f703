"""`requests:` on a route: each saved request is sent as it is, and a fault is cut down."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from conformance.checks.collect.counting import many_pads, one_pad
from conformance.checks.collect.cutting import Cutting, Outline, reduced
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.collect.variants import PADDING
from conformance.checks.judge import judge
from conformance.checks.judge.saved_requests import REPEATS, losses
from conformance.checks.signatures import shared_signature, signature_of
from conformance.core.builtin import TURN
from conformance.core.catalog import GREP, READ
from conformance.core.projector import project
from conformance.core.reducing import suspects
from conformance.core.scenario import Add, Scenario
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import Opaque
from conformance.dialects.places import keys_of, tool_at
from conformance.dialects.wire import Request
from conformance.files.documents import Place
from conformance.recordings.observations import (
    Observation,
    Refused,
    SavedForwarded,
    SavedRefused,
    SavedShown,
    Suspect,
    Taken,
)
from conformance.recordings.token_counts import TokenCounts, usage
from conformance.verdict.results import OWN_REQUESTS

_MOST_TRIES = 40  # to cut one fault down; about ten more requests confirm it
_MOST_LOSSES = 3  # of one traced request that are cut down
_ROOM = 256  # output tokens, for a request that fails under the route's cap and has none itself
_ATTACHMENTS = ("image", "document", "audio")


def taken(run: ProbeRun) -> None:
    for number, whole in _outlines(run):
        outcome = _confirmed(run, whole)
        if isinstance(outcome, Refused):
            _keep(run, _cut_down(run, number, whole, outcome))
        else:
            _keep(run, Taken(subject=(outcome,)))


def counted(run: ProbeRun) -> None:
    if run.known.salted:
        run.give_up("token counts follow the cache, which a saved request cannot be kept out of")
    for number, whole in _outlines(run):
        _Counting(run, number, whole, _accepted(run, whole)).examine()


def traced(run: ProbeRun) -> None:
    def lost_in(exchange: Exchange) -> list[str]:
        sent_on = exchange.upstream and not exchange.reply.failure
        return [*losses(run.route.dialect, run.route.schema_losses, exchange)] if sent_on else []

    def cut_down(whole: Outline, loss: str) -> Exchange:
        found = reduced(whole, lambda cut: loss in lost_in(_send(run, cut)), _MOST_TRIES)
        return _send(run, found.smallest)

    for number, whole in _outlines(run):
        lost = lost_in(exchange := _accepted(run, whole))
        for loss in lost[:_MOST_LOSSES]:
            smallest = (cut_down(whole, loss),)
            run.observe(SavedForwarded(number=number, subject=smallest, loss=loss))
        if lost:
            return
        _keep(run, SavedForwarded(number=number, subject=(exchange,)))


def _keep(run: ProbeRun, seen: Observation) -> None:
    run.observe(seen)
    result = judge(run.route.dialect, run.route.schema_losses, run.probe, [seen])
    if result.findings or result.undecided:
        raise Ended


def _outlines(run: ProbeRun) -> Iterator[tuple[int, Outline]]:
    """Our output cap may be what a route refuses, as beside a budget for thinking."""
    route, client = run.route, run.session.client
    file = route.requests[run.scenario.name.removeprefix(OWN_REQUESTS)]
    for number, saved in enumerate(file.requests, 1):
        saved = replace(saved, headers=_headers(run, saved))
        request = route.redirected(saved, run.session.cap)
        if (capped := client.send(request)).reply.failure:
            roomy = route.redirected(saved, route.dialect.read(saved).output_cap or _ROOM)
            other = client.send(roomy)
            if not other.reply.failure or signature_of(other) != signature_of(capped):
                request = roomy
        yield number, Outline(route.dialect, request)


def _headers(run: ProbeRun, saved: Request) -> Mapping[str, str]:
    """If its log kept none, it gets those that our own request with such a delta would have."""
    dialect, usual = run.route.dialect, run.session.experiment.plainest.headers
    if saved.headers:
        return {**usual, **saved.headers}
    adding = Scenario((READ,), (TURN, Add(GREP), TURN))
    ours = [usual]
    for each in filter(None, [dialect, dialect.inline]):
        ours.append(
            each.request(project(adding, each.capabilities(each.strongest))[-1], "").headers
        )
    return min(
        ours, key=lambda headers: len(dialect.read(replace(saved, headers=headers)).breaches)
    )


def _send(run: ProbeRun, cutting: Cutting, attempt: int = 0) -> Exchange:
    return run.session.client.send(cutting.request, attempt)


def _confirmed(run: ProbeRun, whole: Outline) -> Exchange | Refused:
    def controls() -> Iterator[tuple[Suspect, Request]]:
        yield Suspect.FORM, Cutting(whole).without(whole.top()).request
        yield Suspect.FORM, run.session.experiment.plainest

    return run.session.experiment.send_confirmed(whole.request, controls)


def _accepted(run: ProbeRun, whole: Outline) -> Exchange:
    outcome = _confirmed(run, whole)
    if isinstance(outcome, Refused):
        run.give_up("the saved request is refused")
    return outcome


def _about(whole: Outline, number: int, places: Sequence[Place]) -> dict[str, Any]:
    dotted = tuple(".".join(map(str, place)) for place in places)
    tools = {tool_at(whole.body, place) for place in dotted}
    return {"number": number, "places": dotted, "tool": tools.pop() if len(tools) == 1 else None}


def _cut_down(run: ProbeRun, number: int, whole: Outline, refusal: Refused) -> SavedRefused:
    # Without the words that differ between repeats, such as a random token.
    reason = set(shared_signature(refusal.failures).split())

    def is_refused(cutting: Cutting, attempt: int = 0) -> bool:
        answer = _send(run, cutting, attempt)
        return bool(answer.reply.failure) and reason <= set(signature_of(answer).split())

    found = reduced(whole, is_refused, _MOST_TRIES)
    if not is_refused(found.smallest, 1):  # a stray error misled the search
        return SavedRefused(number=number, failures=refusal.failures, control=refusal.control)
    nearest = (_send(run, found.smallest.without([cause])) for cause in reversed(found.causes))
    control = next((each for each in nearest if not each.reply.failure), refusal.control[0])
    return SavedRefused(
        failures=tuple(_send(run, found.smallest, attempt) for attempt in (0, 1)),
        control=(control,),
        **_about(whole, number, [cause[0] for cause in found.causes]),
    )


class _Counting:
    """Texts are padded, many at once. What holds no text is cut out, and the count must move."""

    def __init__(self, run: ProbeRun, number: int, whole: Outline, plain: Exchange) -> None:
        self._run, self._number, self._whole, self._plain = run, number, whole, plain
        self._cutting = Cutting(whole)

    def examine(self) -> None:
        run, reading = self._run, self._whole.reading
        for place in suspects(self._whole.texts(), self._all_counted):
            self._pad(place)
        built_ins = () if reading.tools_off else reading.built_ins
        if built_ins and not run.route.dialect.counts_built_ins:
            run.skip("this dialect's token counts leave out built-in tools")
            built_ins = ()
        events = (event for event in reading.events if isinstance(event, Opaque))
        attached = {each.kind: each for each in events if each.kind in _ATTACHMENTS}
        for part in (*built_ins, *attached.values()):
            self._cut_out(tuple(keys_of(part.path)))

    def _all_counted(self, places: Sequence[Place]) -> bool:
        if not (bounds := many_pads(self._run, len(places))):
            return False
        counts = TokenCounts((self._plain,), (self._answer(self._cutting.padding(places)),))
        if is_counted := bounds[0] <= counts.rise <= bounds[1]:
            _keep(self._run, SavedShown(number=self._number, counts=counts, at_least=bounds[0]))
        return is_counted

    def _pad(self, place: Place) -> None:
        self._one(place, lambda cut: (cut, cut.padding([place])), one_pad(self._run))

    def _cut_out(self, place: Place) -> None:
        lacking = self._cutting.without([(place,)])
        if lacking.request == self._cutting.request:
            self._run.skip(f"{'.'.join(map(str, place))} cannot be left out, to count its tokens")
        elif (failure := self._run.try_out(lacking.request).reply.failure) is None:
            self._one(place, lambda cut: (cut.without([(place,)]), cut), at_least=1)
        elif failure.cause:  # a route that refuses to do without the part has got it
            self._run.skip(f"the saved request fails without one of its parts: {failure}")

    def _one(
        self, place: Place, pair: Callable[[Cutting], tuple[Cutting, Cutting]], at_least: int
    ) -> None:
        def counts(cutting: Cutting, times: int) -> TokenCounts:
            sides = (tuple(self._answer(c, n) for n in range(times)) for c in pair(cutting))
            return TokenCounts(*sides)

        def is_lost(cutting: Cutting) -> bool:
            sides = pair(cutting)
            if sides[0].request == sides[1].request:  # the part itself has been cut
                return False
            before, after = (_send(self._run, side) for side in sides)
            if before.reply.failure or after.reply.failure:
                return False
            return usage(after).total - usage(before).total < at_least

        seen = SavedShown(at_least=at_least, **_about(self._whole, self._number, [place]))
        found = counts(self._cutting, REPEATS if is_lost(self._cutting) else 1)
        if found.rise < at_least:
            cut_down = counts(reduced(self._whole, is_lost, _MOST_TRIES // 2).smallest, REPEATS)
            found = cut_down if cut_down.rise < at_least else found  # or a stray count misled it
            seen = replace(seen, text=self._text_control(found.before[0]))
        _keep(self._run, replace(seen, counts=found))

    def _text_control(self, plain: Exchange) -> TokenCounts:
        """Shows that this request's count follows words which are certainly in the prompt."""
        dialect, body = self._whole.dialect, plain.request.body
        history, say = dialect.entries.listed(body[dialect.history]), dialect.entries.message
        body[dialect.history] = [*history, say("assistant", "OK."), say("user", f"Say{PADDING}")]
        longer = self._run.try_out(plain.request.with_body(body))
        return TokenCounts() if longer.reply.failure else TokenCounts((plain,), (longer,))

    def _answer(self, cutting: Cutting, attempt: int = 0) -> Exchange:
        answer = _send(self._run, cutting, attempt)
        if answer.reply.failure:  # such as thinking that is bound to the words before it
            answer = self._run.session.experiment.fresh_success(cutting.request) or answer
        if answer.reply.failure:
            self._run.give_up(f"the saved request is refused once padded: {answer.reply.failure}")
        return answer
