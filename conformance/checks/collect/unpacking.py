"""In a packed scenario one fault would hide the next, so its parts are then played one by one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.judge import judge
from conformance.core.packing import parts_of
from conformance.recordings.observations import Observation


def packed_or_in_parts(collector: Callable[[ProbeRun], None], run: ProbeRun) -> None:
    """If a part shows a fault, the packed scenario's less plain case of it is not stored."""
    packed: list[Observation] = []
    in_parts: list[Observation] = []
    try:
        collector(replace(run, observe=packed.append))
    except Ended:
        for part in parts_of(run.scenario, run.route.name_length):
            with suppress(Ended):
                collector(replace(run, observe=in_parts.append).about(part))
    finally:  # what was seen stands even if, say, the budget has run out
        found = judge(run.route.dialect, run.route.schema_losses, run.probe, in_parts).findings
        for seen in in_parts if found else packed + in_parts:
            run.observe(seen)
