"""Does the history that a route has stored reach the model? A route need not store any."""

from dataclasses import replace

from conformance.checks.collect.arrival import ONE_CALL
from conformance.checks.collect.counting import compare, one_pad, rises, text_control
from conformance.checks.collect.passages import one_padded_call
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.core.projection import UserText
from conformance.dialects.forms import setting
from conformance.dialects.wire import dig, parse_json, string
from conformance.recordings.observations import Passage, PassageShown, Taken
from conformance.verdict.claims import EARLIER_WORDS

_STORES_NOTHING = "the route stores no history"


def counted(run: ProbeRun) -> None:
    run, field = run.about(ONE_CALL), str(run.route.dialect.previous)
    if run.known.real_calls or run.known.loses_results:
        run.give_up("stored history is tried only where a scripted call and its result arrive")
    alone = replace(run.scripted[-1], items=(UserText("Go on."),))
    first = replace(one_padded_call(alone), edits=(setting({"store": True}),))
    if not run.fits(first):
        raise Ended
    if (answer := run.try_out(run.request(first))).reply.failure:
        run.give_up(_STORES_NOTHING)
    stored = parse_json(answer.response.text)
    if dig(stored, "store") is False or not (name := string(dig(stored, "id"))):
        run.keep(first, Taken(subject=(answer,)))  # it says that there is nothing to try
        return
    going_on = replace(alone, edits=(setting({field: name}),))
    if (failure := run.try_out(run.request(going_on)).reply.failure) and failure.is_clean:
        run.give_up(_STORES_NOTHING)
    least = one_pad(run)
    seen = compare(run, alone, going_on, rises(least), field)
    shown = PassageShown(counts=seen, subjects=(), at_least=least)
    if seen.rise < least:
        missed = Passage(field, EARLIER_WORDS, f"the history that `{field}` names")
        shown = replace(shown, missed=missed, text=text_control(run, alone))
    run.keep(going_on, shown)
