"""`trace`: keeps what a gateway sent on to its upstream, for each request of a scenario."""

from typing import Any

from conformance.checks.collect.probe_run import ProbeRun
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection
from conformance.core.schemas.features import Feature, is_excused
from conformance.recordings.observations import Forwarded
from conformance.verdict.circumstances import LOST
from conformance.verdict.results import Result

# Once the tools are wrong, later requests only repeat that. Any other loss must hide nothing.
_SPOILS_THE_REST = ("", LOST, "description", *Feature)


def trace(run: ProbeRun) -> None:
    for projection in run.subjects:
        result = forwarded(run, projection, loses_nested=Feature.NESTED in run.known.lost_features)
        faults = (
            each
            for each in result.findings
            if not is_excused(each.rule or "", run.route.schema_losses)
        )
        if result.undecided or any(each.signature in _SPOILS_THE_REST for each in faults):
            return


def forwarded(run: ProbeRun, projection: Projection, **given: Any) -> Result:
    earlier = tuple(run.send(p) for p in run.subjects if p.step < projection.step)
    subject = (run.send(projection),)
    paths = {name: path for name, path in run.paths(projection).items() if path != ToolPath.LISTED}
    return run.note(projection, Forwarded(subject=subject, earlier=earlier, paths=paths, **given))
