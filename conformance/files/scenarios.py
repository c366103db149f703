"""Scenario files."""

import json
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from conformance.core.errors import StepError, UsageError
from conformance.core.history import check_steps
from conformance.core.scenario import Scenario
from conformance.core.tools import Json
from conformance.files.documents import Place, dump, load
from conformance.files.tool_shapes import Definition, definition, page_in, whole
from conformance.files.validation import Problem, located, valid_as_typed
from conformance.files.writing import write

# Providers' own fields of a pasted tool. A scenario's requests set these, or leave them out.
_IGNORED_OPTIONS = {"defer_loading", "eager_input_streaming", "namespace"}


def load_scenario(path: str | PathLike[str]) -> Scenario:
    """Reads a scenario from YAML or JSON, and checks that each step can happen."""
    return load_named(Path(path), "scenario")


def load_named(path: Path, default_name: str) -> Scenario:
    with located(path):
        document = valid_as_typed(_with_plain_tools(load(path)), "scenario")
        scenario = Scenario.from_json({"name": default_name, **document})
        try:
            check_steps(scenario)
        except StepError as error:
            place = ("tools",) if error.step is None else ("steps", error.step)
            raise Problem(place, str(error)) from None
    return scenario


def scenario_text(scenario: Scenario, target: Path) -> str:
    document = scenario.to_json()
    text = json.dumps(document, indent=2) if target.suffix.lower() == ".json" else dump(document)
    # A log can hold larger and deeper definitions than a scenario file may.
    with TemporaryDirectory() as folder:
        write(trial := Path(folder, target.name), text)
        try:
            load_scenario(trial)
        except UsageError as error:
            problem = str(error).replace(str(trial), str(target))
            raise UsageError(f"The tool history does not fit a scenario: {problem}") from None
    return text


def _with_plain_tools(document: Any) -> Any:
    """Tools that were pasted from MCP or a provider, rewritten in a scenario's own form."""
    if not isinstance(document, dict):
        return document
    plain = _step_or_top(document, ())
    if isinstance(steps := document.get("steps"), list):
        plain["steps"] = [
            _step_or_top(step, ("steps", index)) if isinstance(step, dict) else step
            for index, step in enumerate(steps)
        ]
    return plain


def _step_or_top(fields: Json, place: Place) -> Json:
    plain = dict(fields)
    for key, value in fields.items():
        if key in ("add", "change") and isinstance(value, dict):
            plain[key] = _plain(definition(value, (*place, key)))
        elif key in ("tools", "profile") and (page := page_in(value, (*place, key))):
            plain[key] = list(map(_plain, whole(page)))
    return plain


def _plain(entry: Definition) -> Json:
    """An unknown field stays, so that the schema can name a misspelt one."""
    if entry.built_in:
        raise Problem(entry.place, "a provider's built-in tool has no schema to send.")
    unknown = {key: value for key, value in entry.options.items() if key not in _IGNORED_OPTIONS}
    return {
        key: value for key, value in entry.tool.to_json().items() if key in entry.given
    } | unknown
