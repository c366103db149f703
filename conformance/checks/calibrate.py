"""`deliver.calibrate`: can this route's token counts show what reaches its prompt?"""

import json
from dataclasses import replace

from conformance.checks.accept import accepted
from conformance.checks.differential import (
    JITTER,
    need_offered,
    need_offered_when_fresh,
    need_real_usage,
    usage,
)
from conformance.checks.trial import Trial
from conformance.core.builtin import streamed
from conformance.core.catalog import READ
from conformance.core.causes import Cause, Undecidable
from conformance.core.projection import Projection
from conformance.core.scenario import Change, Scenario, Turn
from conformance.exchange.exchange import Role

_ONE_TOOL = Scenario((READ,), (Turn(), Change(READ.name, "Read a text file."), Turn()), "one-tool")
CALIBRATIONS = (_ONE_TOOL, streamed(_ONE_TOOL))


def calibrate(trial: Trial) -> None:
    first, changed = trial.projections
    need_real_usage(trial, first)
    _need_more_than_size(trial, first)
    need_offered_when_fresh(trial, first, READ)
    need_offered(trial, changed, changed.offered[0])


def _need_more_than_size(trial: Trial, projection: Projection) -> None:
    """A count of the body's bytes rises with any padding, and would pass every route."""
    subject = accepted(trial, projection, Role.SUBJECT)
    request = subject.request
    # Neither white space nor an inert field is ever rendered. A strict route may refuse the field.
    for inert in (trial.route.dialect.inert("x-" * 100), {}):
        bloated = replace(request, text=json.dumps({**request.body, **inert}, indent=4))
        exchange = trial.tape.send(bloated, Role.CONTROL)
        if exchange.reply.failure is None:
            if usage(exchange).total - usage(subject).total <= JITTER:
                return
            raise Undecidable(Cause.NO_USAGE, "input tokens follow the size of the request body")
    raise Undecidable(Cause.NO_USAGE, f"a control for usage is refused: {exchange.reply.failure}")
