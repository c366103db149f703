"""Does a conversation still reach the model when it is written as other clients write it?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from conformance.checks.collect import passages
from conformance.checks.collect.arrival import ONE_CALL, PassageSearch, taken
from conformance.checks.collect.counting import many_pads
from conformance.checks.collect.optional import refused_among
from conformance.checks.collect.passages import Sketch
from conformance.checks.collect.probe_run import ProbeRun
from conformance.core.reducing import suspects
from conformance.recordings.observations import Forwarded, Passage, Refused, Suspect
from conformance.verdict.claims import EARLIER_WORDS


def counted(run: ProbeRun) -> None:
    run = run.about(ONE_CALL)
    if many_pads(run, 1) is None:
        run.give_up("token counts vary too much to try other spellings")
    for sketch, spellings in _taken(run):
        if any(_unproven(run, _spelt(run, sketch, spellings), sketch.passages)):
            _find_losses(run, sketch, spellings)


def traced(run: ProbeRun) -> None:
    run = run.about(ONE_CALL)
    for sketch, spellings in _taken(run):
        request = _spelt(run, sketch, spellings).padding(())
        run.note(request, Forwarded(subject=(run.send(request),)))


def _spelt(run: ProbeRun, sketch: Sketch, spellings: Sequence[str]) -> Sketch:
    return sketch.edited(run.route.dialect.forms.spellings[name] for name in spellings)


def _taken(run: ProbeRun) -> Iterator[tuple[Sketch, Sequence[str]]]:
    """A sketch and the spellings of it that the route takes, if it takes any sketch."""
    dialect, every = run.route.dialect, list(run.route.dialect.forms.spellings)
    whole = passages.sketch_to_respell(run.scripted[-1], dialect.entries, not run.known.real_calls)
    if not run.fits(whole.padding(whole.passages)):
        return
    if not isinstance(run.answer(_spelt(run, whole, every).padding(())), Refused):
        yield whole, every
        return
    for sketch in taken(run, whole):
        yield sketch, _less_refused(run, sketch, every)


def _less_refused(run: ProbeRun, sketch: Sketch, every: Sequence[str]) -> list[str]:
    refused = dict(
        refused_among(run, every, lambda some: _spelt(run, sketch, some).padding(()), Suspect.FORM)
    )
    for name, refusal in refused.items():
        form = Passage(name, EARLIER_WORDS, f"a request with {name}")
        is_clean = all(e.reply.failure and e.reply.failure.is_clean for e in refusal.failures)
        if is_clean and name in run.route.dialect.forms.optional:
            run.skip(f"the route does not take {form.words}")
        else:
            run.note(sketch.base, replace(refusal, form=form))
    return [name for name in every if name not in refused]


def _unproven(run: ProbeRun, sketch: Sketch, wanted: Sequence[Passage]) -> Iterator[Passage]:
    proven = partial(PassageSearch().proven_together, run, sketch)
    return (passage for passage in suspects(wanted, proven) if not proven([passage]))


def _find_losses(run: ProbeRun, sketch: Sketch, spellings: Sequence[str]) -> None:
    """What is lost in our own spelling too is left to the probes that look for that."""
    lost = {passage.subject for passage in _unproven(run, sketch, sketch.passages)}
    shown = [passage for passage in sketch.passages if passage.subject not in lost]

    def shows_all(some: Sequence[str]) -> bool:
        return not any(_unproven(run, _spelt(run, sketch, some), shown))

    for name in suspects(spellings, shows_all):
        PassageSearch(spelling=name).prove(run, _spelt(run, sketch, [name]), shown)
