"""Do the system prompt, earlier words, past calls and their results reach the model?"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from conformance.checks.collect import passages
from conformance.checks.collect.asking import nonce
from conformance.checks.collect.counting import (
    compare,
    many_pads,
    one_pad,
    pair,
    rises,
    text_control,
)
from conformance.checks.collect.known import Calibration
from conformance.checks.collect.optional import refused_among
from conformance.checks.collect.passages import Sketch
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.damage import REPEATS
from conformance.checks.judge.gateway import arrived
from conformance.checks.limits import exceeded
from conformance.core.builtin import TURN
from conformance.core.catalog import READ
from conformance.core.history import REPLY
from conformance.core.projection import Projection, ToolUse, UserText
from conformance.core.reducing import suspects
from conformance.core.scenario import Call, Scenario
from conformance.dialects.exchange import Exchange
from conformance.recordings.observations import Forwarded, Passage, PassageShown, Recalled, Suspect
from conformance.recordings.token_counts import JITTER, TokenCounts
from conformance.verdict.claims import PAST_CALL

ONE_CALL = Scenario((READ,), (TURN, Call(READ.name)))
_MANY_CALLS = 3 * JITTER  # so that one token of markup in each outweighs jitter


def counted(run: ProbeRun) -> Calibration:
    run, search = run.about(ONE_CALL), PassageSearch()
    for sketch in _sketches(run):
        search.prove(run, sketch)
    return Calibration(loses_results=passages.PLAIN_RESULT in search.missed)


def traced(run: ProbeRun) -> Calibration:
    run, is_lost = run.about(ONE_CALL), False
    for sketch in _sketches(run):
        request = sketch.padding(())
        answer = run.send(request)
        if passages.PLAIN_RESULT in sketch.passages and (got := arrived(answer)):
            is_lost |= passages.text(passages.PLAIN_RESULT) not in repr(got.events)
        if run.note(request, Forwarded(subject=(answer,))).undecided:
            break
    return Calibration(loses_results=is_lost)


def _sketches(run: ProbeRun) -> Iterator[Sketch]:
    entries, real_calls = run.route.dialect.entries, run.known.real_calls
    for sketch in passages.scripted_sketches(run.scripted[-1], entries, not real_calls):
        yield from taken(run, sketch)
    for sketch in passages.real_sketches(run.projections[-1], entries) if real_calls else ():
        yield from taken(run, sketch)


def taken(run: ProbeRun, sketch: Sketch) -> Iterator[Sketch]:
    """What the route and its limits take of `sketch`, if anything."""
    if passages.LONG_RESULT in sketch.forms and exceeded(
        run.route, sketch.padding(sketch.passages)
    ):
        sketch = replace(sketch, lines=passages.LENGTHS[-1])
    if passages.LONG_RESULT in sketch.forms and not run.fits(sketch.padding(sketch.passages)):
        sketch = sketch.without([passages.LONG_RESULT])
    if not sketch.passages or not run.fits(sketch.padding(sketch.passages[:1])):
        return

    def having(forms: Sequence[Passage]) -> Projection:
        return sketch.without([form for form in sketch.forms if form not in forms]).padding(())

    refused = dict(refused_among(run, sketch.forms, having, Suspect.FORM))
    for form, refusal in refused.items():
        if form in passages.MAY_BE_REFUSED:
            run.skip(f"the route does not take {form.words} in history")
        else:
            run.note(having([form]), replace(refusal, form=form))
    if (rest := sketch.without(refused)).passages:
        yield rest


@dataclass
class PassageSearch:
    """Pads many passages at once, and splits them in halves until each lost one is found."""

    missed: set[Passage] = field(default_factory=set)
    spelling: str | None = None  # the sketch has it, and shows every passage without it

    def prove(self, run: ProbeRun, sketch: Sketch, only: Sequence[Passage] | None = None) -> None:
        wanted = sketch.passages if only is None else only
        for passage in suspects(wanted, partial(self.proven_together, run, sketch)):
            if self._is_open(passage):
                self._prove_one(run, sketch, passage)

    def _is_open(self, passage: Passage) -> bool:
        """It has not been missed yet, nor has the plainest passage of its subject."""
        if self.spelling:  # it is one fault, however much it loses
            return not self.missed
        whole = (each for each in passages.PLAINEST if each.subject == passage.subject)
        return self.missed.isdisjoint([passage, *whole])

    def proven_together(self, run: ProbeRun, sketch: Sketch, group: Sequence[Passage]) -> bool:
        """Never after a real reply: it may hold several calls, whose results would count twice."""
        if not (some := list(filter(self._is_open, group))):
            return True
        bounds, after = many_pads(run, len(some)), sketch.padding(some)
        if bounds is None or sketch.has_real_call or exceeded(run.route, after):
            return False
        least, most = bounds
        seen = compare(run, sketch.padding(()), after, lambda seen: least <= seen.rise <= most)
        if least <= seen.rise <= most:
            subjects = tuple(sorted({passage.subject for passage in some}))
            run.keep(after, PassageShown(counts=seen, subjects=subjects, at_least=least))
        return least <= seen.rise <= most

    def _prove_one(self, run: ProbeRun, sketch: Sketch, passage: Passage) -> None:
        before, after, least = sketch.padding(()), sketch.padding([passage]), one_pad(run)
        seen = compare(run, before, after, rises(least), PassageShown)
        twice = sketch.padding([passage, passage])
        if seen.rise == 0 and not exceeded(run.route, twice):
            # The padded prompt may go to a backend that counts just one padding's worth less.
            again = pair(run, before, twice, 0, run.known.salted)
            after, seen = (twice, again) if again.rise >= least else (after, seen)
        shown = PassageShown(counts=seen, subjects=(passage.subject,), at_least=least)
        if seen.rise < least:
            self.missed.add(passage)
            # The control pads the user's latest words, as the latest result may be what is lost.
            going_on = replace(before, items=(*before.items, REPLY, UserText("Go on.")), edits=())
            shown = replace(shown, missed=passage, text=text_control(run, going_on))
            if self.spelling:
                words = f"{passage.words}, in a request with {self.spelling},"
                shown = replace(shown, missed=Passage(self.spelling, passage.subject, words))
            if passage.subject == PAST_CALL:
                shown = _with_markup_measured(run, sketch.edited(()), shown)
        result = run.note(after, shown)
        if result.undecided:
            raise Ended
        if shown.markup.after and not result.findings:  # no argument is counted
            self.missed.update(each for each in passages.PLAINEST if each.subject == PAST_CALL)
            if not sketch.has_real_call:
                _ask_to_recall(run)


def _with_markup_measured(run: ProbeRun, sketch: Sketch, shown: PassageShown) -> PassageShown:
    """A count that has no markup for calls says nothing about their arguments."""
    calls, messages = passages.calls_and_messages(sketch, _MANY_CALLS)
    slack = 0 if sketch.has_real_call else JITTER
    if exceeded(run.route, calls):
        calls, messages, slack = *passages.calls_and_messages(sketch, 1), 0

    def is_equal(seen: TokenCounts) -> bool:
        return abs(seen.rise) <= slack

    return replace(shown, markup=compare(run, messages, calls, is_equal, "markup"), slack=slack)


def _ask_to_recall(run: ProbeRun) -> None:
    """Where counts leave arguments out, a model that can repeat a result can repeat those."""
    code, room = nonce(READ.name), run.route.limits.output_tokens

    def answers(call: ToolUse, where: str) -> tuple[Exchange, ...]:
        words = f"Call the tool read. As its path, give the code that stands in {where}."
        items = (UserText("Go on."), call, REPLY, UserText(words))
        send = partial(run.send, replace(run.scripted[-1], items=items), cap=room)
        return tuple(map(send, range(REPEATS))) if room else ()

    call = ToolUse("call00001", READ.name, arguments=json.dumps({"path": "a"}))
    asked = answers(replace(call, arguments=json.dumps({"path": code})), "your last call")
    control = answers(replace(call, result=code), "the last result")
    run.note(run.scripted[-1], Recalled(nonce=code, asked=asked, control=control))
