"""`trace`: keeps what a gateway sent on to its upstream, for each request of a scenario."""

from typing import Any

from conformance.checks.collect.probe_run import ProbeRun
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection
from conformance.recordings.observations import Forwarded
from conformance.verdict.results import Result


def trace(run: ProbeRun) -> None:
    for projection in run.subjects:
        result = forwarded(run, projection)
        excused = (finding.rule in run.route.schema_losses for finding in result.findings)
        if result.undecided or not all(excused):
            return


def forwarded(run: ProbeRun, projection: Projection, **given: Any) -> Result:
    earlier = tuple(run.send(p) for p in run.subjects if p.step < projection.step)
    subject = (run.send(projection),)
    paths = {name: path for name, path in run.paths(projection).items() if path != ToolPath.LISTED}
    return run.note(projection, Forwarded(subject=subject, earlier=earlier, paths=paths, **given))
