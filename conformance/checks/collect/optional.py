"""Finds which of a request's optional parts a route refuses, so that they hide nothing else."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from conformance.checks.collect.probe_run import ProbeRun
from conformance.core.projection import Projection
from conformance.recordings.observations import Refused, Suspect

_Optional = TypeVar("_Optional")


def refused_among(
    run: ProbeRun,
    parts: Sequence[_Optional],
    request_with: Callable[[Sequence[_Optional]], Projection],
    suspect: Suspect,
) -> Iterator[tuple[_Optional, Refused]]:
    """Costs no request where all are taken. A refusal that none explains ends the probe."""
    controls = [(suspect, request_with(()))]
    if parts and isinstance(run.answer(request_with(parts), controls=controls), Refused):
        run.send(request_with(()))
        for part in parts:
            outcome = run.answer(request_with([part]), controls=controls)
            if isinstance(outcome, Refused):
                yield part, outcome
