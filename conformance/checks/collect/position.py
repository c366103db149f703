"""`deliver.position`: is an addition rendered where it stands, or hoisted into the list?

Where additions carry their definitions there is no withheld tool to pad. But a hoisted tool
changes the start of the prompt, which cache reads show.
"""

from dataclasses import replace

from conformance.checks.collect import variants
from conformance.checks.collect.probe_run import ProbeRun
from conformance.checks.judge.counts import cache_hit
from conformance.core.projection import Delta, Projection, UserText
from conformance.dialects.editing import cache_marked
from conformance.dialects.exchange import Exchange
from conformance.recordings.observations import PrefixKept
from conformance.recordings.token_counts import usage

_WORDS = 1200  # above the 1,024 tokens that most caches need
_SETTLE_SECONDS = 3


def position(run: ProbeRun) -> None:
    controls, subjects = [], []
    for round_ in (1, 2):  # caches are best-effort, so one miss is not enough
        opening = f"{run.session.client.salt} {run.mode} {round_}" + " note" * _WORDS
        first, added = (variants.opening_with(each, opening) for each in run.projections)
        if not run.fits(added):
            return
        unchanged = tuple(item for item in added.items if not isinstance(item, Delta))
        if usage(_cached(run, first)).cached is None:
            break
        control = replace(added, items=unchanged, late=(), offered=first.offered)
        controls.append(_warmed(run, control))
        if not cache_hit(controls[-1]):
            break
        subjects.append(_cached(run, added))
        if cache_hit(subjects[-1]):
            break
    run.keep(added, PrefixKept(control=tuple(controls), subject=tuple(subjects)))


def _warmed(run: ProbeRun, control: Projection) -> Exchange:
    if cache_hit(exchange := _cached(run, control)):
        return exchange
    run.session.client.pause(_SETTLE_SECONDS)
    # With other last words: a cache of whole requests says nothing about prefixes.
    return _cached(run, replace(control, items=(*control.items[:-1], UserText("Go on."))))


def _cached(run: ProbeRun, projection: Projection) -> Exchange:
    exchange = marked(run, projection)
    # If the mark alone is refused, the plain request shows whatever an automatic cache does.
    return run.send(projection) if exchange.reply.failure else exchange


def marked(run: ProbeRun, projection: Projection) -> Exchange:
    """Sends the request with a cache breakpoint, in dialects that need one."""
    return run.try_out(cache_marked(run.route.dialect, run.request(projection)))
