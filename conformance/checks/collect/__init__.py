"""Asks a live route, and decides what to ask next. These requests may change in any release."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from conformance.checks.collect import (
    accept,
    calibration,
    calls,
    deliver,
    own_tools,
    position,
    removals,
    schema_features,
    strays,
    trace,
)
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.collect.session import RouteSession
from conformance.checks.token_counts import Uncounted
from conformance.recordings.observations import Observation, Question
from conformance.verdict.results import Probe

Collector = Callable[[ProbeRun], None]

COLLECTORS: Mapping[str, Collector] = {
    "baseline": accept.baseline,
    "accept": accept.accept,
    "accept.always": strays.always,
    "accept.tools": own_tools.own_tools,
    "deliver.calibrate": calibration.calibrate,
    "deliver": deliver.deliver,
    "deliver.features.listed": schema_features.counted,
    "deliver.features": schema_features.counted,
    "deliver.gone": removals.gone,
    "deliver.position": position.position,
    "trace": trace.trace,
    "trace.features.listed": schema_features.traced,
    "trace.features": schema_features.traced,
    "call.listed": calls.call_listed,
    "call": calls.call,
}


def collect(
    session: RouteSession,
    probe: Probe,
    keep: Callable[[Observation], None],
    collectors: Mapping[str, Collector] = COLLECTORS,
) -> None:
    try:
        with suppress(Ended):
            collectors[probe.method](ProbeRun(session, probe, keep, probe.scenario, probe.mode))
    except Uncounted as missing:  # stored, so that a replay is undecided for the same reason
        roles = dict.fromkeys(["before", "after"], (missing.exchange,))
        keep(Observation(Question.TEXT_COUNTED, 0, roles, {"at_least": 1}))
