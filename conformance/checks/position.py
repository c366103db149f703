"""`deliver.position`: is an addition rendered where it stands, or hoisted into the list?

Where additions carry their definitions there is no withheld tool to pad. But a hoisted tool
changes the start of the prompt, which cache reads show.
"""

from dataclasses import replace

from conformance.checks.accept import accepted
from conformance.checks.differential import usage
from conformance.checks.results import Kind, Reason
from conformance.checks.trial import Found, Trial
from conformance.core.projection import Delta, Projection, UserText
from conformance.dialects.wire import Request
from conformance.exchange.exchange import Exchange, Role

_WORDS = 1400  # above the 1,024 tokens that most caches need
_SETTLE_SECONDS = 3


def position(trial: Trial) -> None:
    # Caches are best-effort, so one miss is not enough.
    for round_ in (1, 2):
        opening = UserText(f"{trial.tape.source.salt} {round_}" + " note" * _WORDS)
        first, added = (replace(p, items=(opening, *p.items[1:])) for p in trial.projections)
        if not trial.within_limits(added):
            return
        unchanged = tuple(item for item in added.items if not isinstance(item, Delta))
        warm = usage(_cached(trial, first, Role.CONTROL))
        control = replace(added, items=unchanged, late=(), offered=first.offered)
        if warm.cached is None or not _warmed(trial, control):
            trial.skip(Reason.UNPROVABLE, "no cache reads show where an addition is rendered")
            return
        subject = _cached(trial, added, Role.SUBJECT)
        if _hit(subject):
            return
    summary = "an addition loses the cached prefix, so the tool is rendered up front"
    raise Found(trial.finding(Kind.UP_FRONT, added, subject, summary))


def _warmed(trial: Trial, control: Projection) -> bool:
    if _hit(_cached(trial, control, Role.CONTROL)):
        return True
    trial.tape.source.pause(_SETTLE_SECONDS)
    # With other last words: a cache of whole requests says nothing about prefixes.
    later = replace(control, items=(*control.items[:-1], UserText("Go on.")))
    return _hit(_cached(trial, later, Role.CONTROL))


def _hit(exchange: Exchange) -> bool:
    return 2 * (usage(exchange).cached or 0) > usage(exchange).total


def _cached(trial: Trial, projection: Projection, role: Role) -> Exchange:
    exchange = marked(trial, projection, role)
    # If the mark alone is refused, the plain request shows whatever an automatic cache does.
    return accepted(trial, projection, role) if exchange.reply.failure else exchange


def marked(trial: Trial, projection: Projection, role: Role) -> Exchange:
    """Sends the request with a cache breakpoint, in dialects that need one."""
    plain = trial.route.request(projection)
    body = trial.route.dialect.cache_mark(plain.body)
    return trial.tape.send(Request.of(plain.path, plain.headers, body), role)
