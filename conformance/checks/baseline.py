"""`baseline`: does the route take a conversation whose tools never change?"""

from conformance.checks.accept import intermittent
from conformance.checks.trial import Found, Trial
from conformance.core.causes import Cause, Undecidable
from conformance.exchange.exchange import Role


def baseline(trial: Trial) -> None:
    for projection in trial.subjects:
        exchange = trial.send(projection, Role.SUBJECT)
        if exchange.reply.failure is None:
            continue
        if trial.control(projection):
            raise Found(intermittent(trial, projection, exchange))
        plain = "streamed" if projection.stream else "plain"
        problem = f"a {plain} request with no tool change is refused: {exchange.reply.failure}"
        raise Undecidable(Cause.BAD_BASELINE, problem)
