"""Scenario files."""

from os import PathLike
from pathlib import Path

from conformance.core.errors import StepError
from conformance.core.history import check_steps
from conformance.core.scenario import Scenario
from conformance.files.validation import error_at, load_valid


def load_scenario(path: str | PathLike[str], *, name: str = "scenario") -> Scenario:
    """Reads a scenario from YAML or JSON, and checks that each step can happen.

    `name` is for a file that gives none.
    """
    path = Path(path)
    scenario = Scenario.from_json({"name": name, **load_valid(path, "scenario")})
    try:
        check_steps(scenario)
    except StepError as error:
        place: list[str | int] = ["tools"] if error.step is None else ["steps", error.step]
        raise error_at(path, place, str(error)) from None
    return scenario
