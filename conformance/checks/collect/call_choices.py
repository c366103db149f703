"""`call.choice` and `call.replies`: each `tool_choice`, and the form of every reply."""

from contextlib import suppress
from dataclasses import replace

from conformance.checks.collect import variants
from conformance.checks.collect.asking import (
    Ask,
    ask_for,
)
from conformance.checks.collect.calls import need_room_for_a_call
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.damage import REPEATS, UNDAMAGED
from conformance.checks.judge.replies import breaches_by_kind
from conformance.core.projection import CHOICES
from conformance.recordings.observations import ChoiceAsked, Replied


def choices(run: ProbeRun) -> None:
    need_room_for_a_call(run)
    plain = ask_for(run, "no-change")
    for choice in (*CHOICES, *plain.wanted.nonces):
        with suppress(Ended):
            _choice(plain, replace(plain, projection=replace(plain.projection, choice=choice)))


def _choice(plain: Ask, ask: Ask) -> None:
    run, choice = ask.run, str(ask.projection.choice)
    seen = ChoiceAsked(choice=choice if choice in CHOICES else "named", wanted=ask.wanted)
    request = ask.first_request
    if run.route.dialect.read(request).choice.kind != seen.choice:  # the dialect cannot say it
        return
    answer = run.try_out(request)
    if choice != "auto" and answer.reply.failure and answer.reply.failure.is_clean:
        run.keep(ask.projection, replace(seen, asked=(answer,)))
        return
    tries = 1  # any other failure goes through the refusal experiment, in `send`
    while choice != "none" and tries < REPEATS and ask.outcome(tries - 1) not in UNDAMAGED:
        tries += 1
    control = tuple(map(plain.send, range(REPEATS))) if tries == REPEATS else ()
    run.keep(
        ask.projection, replace(seen, asked=tuple(map(ask.send, range(tries))), control=control)
    )


def replies(run: ProbeRun) -> None:
    """Looks through the replies that other probes got, beside a whole one of text."""
    last = variants.saying(run.projections[-1], " Say hello.")
    chosen = {"": run.send(last, cap=run.route.limits.output_tokens)}
    # To weigh a reply, its request must be read again. So sound replies of plain text are spared.
    for exchange in (e for e in run.session.client.answers if e.reply.breaches or e.reply.calls):
        if exchange.breaches and run.route.dialect.read(exchange.request).stream == last.stream:
            chosen = dict.fromkeys(breaches_by_kind(exchange), exchange) | chosen
    run.keep(last, Replied(replies=tuple(chosen.values())))
