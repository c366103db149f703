"""Rescues the scenarios of a manifest that can no longer be replayed, of either format."""

import json
import re
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from conformance.core.errors import UsageError
from conformance.core.history import check_steps
from conformance.core.scenario import Scenario
from conformance.dialects.wire import dig
from conformance.files import documents

_CONFLICT = re.compile(
    rb"^<{7}.*\n((?s:.*?))(?:^\|{7}(?s:.*?))?^={7}\r?\n((?s:.*?))^>{7}.*\n?", re.M
)


def salvage(path: Path) -> list[Scenario]:
    """Of a merge conflict, both sides are read."""
    scenarios: dict[str, Scenario] = {}
    with suppress(UsageError), TemporaryDirectory() as folder:
        data = documents.read_bytes(path)
        for side in (rb"\1", rb"\2"):
            (resolved := Path(folder, path.name)).write_bytes(_CONFLICT.sub(side, data))
            with suppress(UsageError, TypeError):
                for entry in dig(documents.load(resolved), "scenarios"):
                    if scenario := _scenario(entry):
                        scenarios.setdefault(scenario.name, scenario)
    return list(scenarios.values())


def _scenario(entry: Any) -> Scenario | None:
    try:
        content = json.loads(entry["content"]) if "content" in entry else entry
        scenario = Scenario.from_json({**content, "name": entry["name"]})
        check_steps(scenario)
    except (UsageError, LookupError, TypeError, ValueError, AttributeError):
        return None
    return scenario if re.fullmatch(r"\w[\w.-]*", str(scenario.name)) else None
