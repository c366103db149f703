"""`deliver.estimate`: is the count only the size of the messages and tools, as they were sent?

Some gateways report that, whatever they then pass on. It ignores white space and metadata, so it
gets through calibration, and it rises with a padded tool that never reaches the prompt.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from conformance.checks.accept import accepted
from conformance.checks.differential import JITTER, PADDING, pad, usage
from conformance.checks.trial import Trial
from conformance.core.builtin import streamed
from conformance.core.catalog import READ
from conformance.core.causes import Cause, Undecidable
from conformance.core.projection import Projection
from conformance.core.scenario import History, Scenario, Turn
from conformance.core.tools import Json, Tool
from conformance.dialects.wire import Request
from conformance.exchange.exchange import Role

# Enough messages for their wrapping to outweigh JITTER.
_SIX_TURNS = Scenario((READ,), (History(5), Turn()), "six-turns")
CONVERSATIONS = (_SIX_TURNS, streamed(_SIX_TURNS))


def estimate(trial: Trial) -> None:
    [projection] = trial.projections
    total = usage(accepted(trial, projection, Role.SUBJECT)).total
    for control in _same_prompt(trial, projection):
        exchange = trial.tape.send(control, Role.CONTROL)
        if exchange.reply.failure or abs(usage(exchange).total - total) <= JITTER:
            return
    raise Undecidable(Cause.NO_USAGE, "input tokens follow the size of the messages as sent")


def _same_prompt(trial: Trial, projection: Projection) -> Iterator[Request]:
    """Other sizes of one prompt. A crude template may render one of them, but not all."""
    request, dialect = trial.route.request(projection), trial.route.dialect

    def each_user_message(edit: Callable[[Json], Json]) -> Request:
        body = request.body
        edited = [edit(m) if m["role"] == "user" else m for m in body[dialect.history]]
        return Request.of(request.path, request.headers, {**body, dialect.history: edited})

    # The valid form comes first, so that a route with real counts sees no other.
    yield each_user_message(_respelled)
    yield each_user_message(lambda message: {**message, "x_unread": PADDING})
    if dialect.defers:
        yield trial.route.request(replace(projection, late=(pad(Tool("spare")),)))


def _respelled(message: Json) -> Json:
    """Text as a list of one part, or the other way round."""
    content = message["content"]
    other = [{"type": "text", "text": content}] if isinstance(content, str) else content[0]["text"]
    return {**message, "content": other}
