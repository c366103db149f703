"""`deliver.position`: is an addition rendered where it stands, or hoisted into the list?

Where additions carry their definitions there is no withheld tool to pad. But a hoisted tool
changes the start of the prompt, which cache reads show.
"""

from dataclasses import replace

from conformance.checks.collect import variants
from conformance.checks.collect.trial import Trial
from conformance.checks.comparison import usage
from conformance.checks.judge.counts import cache_hit
from conformance.checks.observations import Question
from conformance.core.projection import Delta, Projection, UserText
from conformance.dialects.wire import Request
from conformance.exchange.exchange import Exchange

_WORDS = 1200  # above the 1,024 tokens that most caches need
_SETTLE_SECONDS = 3


def position(trial: Trial) -> None:
    controls, subjects = [], []
    for round_ in (1, 2):  # caches are best-effort, so one miss is not enough
        opening = f"{trial.prober.client.salt} {trial.mode} {round_}" + " note" * _WORDS
        first, added = (variants.opening_with(each, opening) for each in trial.projections)
        if not trial.fits(added):
            return
        unchanged = tuple(item for item in added.items if not isinstance(item, Delta))
        if usage(_cached(trial, first)).cached is None:
            break
        control = replace(added, items=unchanged, late=(), offered=first.offered)
        controls.append(_warmed(trial, control))
        if not cache_hit(controls[-1]):
            break
        subjects.append(_cached(trial, added))
        if cache_hit(subjects[-1]):
            break
    trial.keep(
        Question.PREFIX_KEPT, added, {"control": tuple(controls), "subject": tuple(subjects)}
    )


def _warmed(trial: Trial, control: Projection) -> Exchange:
    if cache_hit(exchange := _cached(trial, control)):
        return exchange
    trial.prober.client.pause(_SETTLE_SECONDS)
    # With other last words: a cache of whole requests says nothing about prefixes.
    return _cached(trial, replace(control, items=(*control.items[:-1], UserText("Go on."))))


def _cached(trial: Trial, projection: Projection) -> Exchange:
    exchange = marked(trial, projection)
    # If the mark alone is refused, the plain request shows whatever an automatic cache does.
    return trial.send(projection) if exchange.reply.failure else exchange


def marked(trial: Trial, projection: Projection) -> Exchange:
    """Sends the request with a cache breakpoint, in dialects that need one."""
    plain = trial.request(projection)
    body = trial.route.dialect.cache_mark(plain.body)
    return trial.try_out(Request.of(plain.path, plain.headers, body))
