"""`deliver`: does each accepted change have its effect on the prompt?"""

from collections.abc import Sequence
from dataclasses import replace

from conformance.checks.differential import RISE, fresh, need_offered, pad, rise
from conformance.checks.removals import need_effect, repeated_changes
from conformance.checks.results import Kind
from conformance.checks.trial import Found, Trial
from conformance.core.projection import Projection
from conformance.core.tools import Tool
from conformance.exchange.exchange import Role


def deliver(trial: Trial) -> None:
    """Judges each change where it is first sent, and earlier ones again in the last request."""
    projections = trial.projections
    last_with_late = [projection for projection in trial.subjects if projection.late][-1:]
    before = dict(zip((later.step for later in projections[1:]), projections, strict=False))
    for projection in trial.subjects:
        is_last = projection is projections[-1]
        if trial.route.dialect.defers and projection in last_with_late:
            _need_withheld(trial, projection)
        for delta, tool in repeated_changes(projection, all_of_them=is_last):
            need_effect(trial, projection, delta, tool)
        for tool in _worth_padding(before.get(projection.step, projection), projection, is_last):
            need_offered(trial, projection, tool)


def _worth_padding(before: Projection, now: Projection, is_last: bool) -> list[Tool]:
    tools = _ends([tool for tool in now.offered if tool not in before.offered])
    if is_last:
        added = [tool for delta in now.deltas for tool in delta.added if tool in now.offered]
        listed = [tool for tool in now.baseline if tool in now.offered]
        tools += _ends(added) + listed[:1]
    return list(dict.fromkeys(tools))


def _ends(tools: Sequence[Tool]) -> list[Tool]:
    """All of a short list; the first, middle and last of a long one."""
    return list(tools) if len(tools) <= 5 else [tools[0], tools[len(tools) // 2], tools[-1]]


def _need_withheld(trial: Trial, projection: Projection) -> None:
    """A deferred tool that no delta adds must cost no tokens."""
    spare = pad(fresh(trial, projection, Tool("spare"), "w"))
    with_spare = replace(projection, late=(*projection.late, spare))
    if trial.within_limits(with_spare) and rise(trial, projection, with_spare) >= RISE:
        summary = "a deferred tool is in the prompt although nothing has added it"
        exchange = trial.send(with_spare, Role.PADDED)
        raise Found(trial.finding(Kind.UP_FRONT, projection, exchange, summary, of_delta=True))
