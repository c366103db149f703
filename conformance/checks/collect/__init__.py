"""Asks a live route, and decides what to ask next. These requests may change in any release."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from conformance.checks.collect import (
    accept,
    arrival,
    calibration,
    call_choices,
    call_shapes,
    calls,
    deliver,
    images,
    intermittent,
    own_tools,
    position,
    removals,
    saved_requests,
    schema_features,
    search,
    spellings,
    stored_history,
    trace,
    valid_forms,
)
from conformance.checks.collect.known import Calibration
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.collect.session import RouteSession
from conformance.checks.collect.unpacking import packed_or_in_parts
from conformance.checks.methods import SCHEDULES
from conformance.recordings.observations import Observation, TextCounted
from conformance.recordings.token_counts import TokenCounts, Uncounted
from conformance.verdict.results import Probe

Collector = Callable[[ProbeRun], Calibration | None]

COLLECTORS: Mapping[str, Collector] = {
    "baseline": accept.baseline,
    "accept": partial(packed_or_in_parts, accept.accept),
    "accept.forms": valid_forms.valid_forms,
    "accept.always": intermittent.always_taken,
    "deliver.always": intermittent.always_shown,
    "accept.tools": own_tools.own_tools,
    "accept.request": saved_requests.taken,
    "deliver.request": saved_requests.counted,
    "trace.request": saved_requests.traced,
    "deliver.calibrate": calibration.calibrate,
    "deliver": partial(packed_or_in_parts, deliver.deliver),
    "deliver.features.listed": schema_features.counted,
    "deliver.features": schema_features.counted,
    "deliver.conversation": arrival.counted,
    "deliver.spellings": spellings.counted,
    "deliver.image": images.counted,
    "deliver.stored": stored_history.counted,
    "deliver.gone": removals.gone,
    "deliver.position": position.position,
    "trace": trace.trace,
    "trace.features.listed": schema_features.traced,
    "trace.features": schema_features.traced,
    "trace.conversation": arrival.traced,
    "trace.spellings": spellings.traced,
    "trace.image": images.traced,
    "call.listed": calls.call_listed,
    "call": calls.call,
    "accept.search": search.taken,
    "deliver.search": search.counted,
    "deliver.features.search": schema_features.counted,
    "trace.search": search.traced,
    "trace.features.search": schema_features.traced,
    "call.search": search.called,
    "call.shapes": call_shapes.shapes,
    "call.choice": call_choices.choices,
    "call.replies": call_choices.replies,
}


def collect(
    session: RouteSession,
    probe: Probe,
    keep: Callable[[Observation], None],
    collectors: Mapping[str, Collector] = COLLECTORS,
) -> None:
    schedule = SCHEDULES[probe.method]
    known = session.known(schedule.needs + schedule.after)
    run = ProbeRun(session, probe, known, keep, probe.scenario, probe.mode)
    try:
        with suppress(Ended):
            session.learnt[probe] = collectors[probe.method](run) or Calibration()
    except Uncounted as missing:  # stored, so that a replay is undecided for the same reason
        keep(TextCounted(counts=TokenCounts((missing.exchange,), (missing.exchange,)), at_least=1))
