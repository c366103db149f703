"""`trace`: keeps what a gateway sent on to its upstream, for each request of a scenario."""

from typing import Any

from conformance.checks.collect.trial import Trial
from conformance.checks.observations import Path, Question
from conformance.checks.results import Result
from conformance.core.projection import Projection


def trace(trial: Trial) -> None:
    for projection in trial.subjects:
        result = forwarded(trial, projection)
        excused = (finding.rule in trial.route.schema_losses for finding in result.findings)
        if result.undecided or not all(excused):
            return


def forwarded(trial: Trial, projection: Projection, **given: Any) -> Result:
    earlier = tuple(trial.send(p) for p in trial.subjects if p.step < projection.step)
    roles = {"earlier": earlier, "subject": (trial.send(projection),)}
    paths = {name: path for name, path in trial.paths(projection).items() if path != Path.LISTED}
    return trial.note(Question.FORWARDED, projection, roles, paths=paths, **given)
