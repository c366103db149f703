"""Ready-made routes for known providers, and the routes.yaml that `conformance init` writes."""

import re
from collections.abc import Iterable
from pathlib import Path
from textwrap import indent

from conformance.core.errors import UsageError, choose_from
from conformance.core.tools import Json
from conformance.files.documents import dump, load

PRESETS: dict[str, Json] = load(Path(__file__).parent / "templates" / "presets.yaml")
MAX_AGE_DAYS = 30


def presets_named(names: Iterable[str]) -> dict[str, Json]:
    """A provider's name, such as `deepseek`, stands for all of its presets, unless one has it."""
    chosen: dict[str, Json] = {}
    for name in names:
        start = re.sub(r"[._ ]", "-", name.lower()) + "-"
        found = {key: fields for key, fields in PRESETS.items() if f"{key}-".startswith(start)}
        if not found:
            raise UsageError(f"Unknown preset {name!r}. {choose_from(PRESETS, name)}")
        chosen |= {start[:-1]: found[start[:-1]]} if start[:-1] in found else found
    return chosen


def routes_file(presets: dict[str, Json]) -> str:
    note = "# Unverified until recorded: conformance record {}\n"
    routes = (
        indent(note.format(name) + dump({name: {**fields, "max_age_days": MAX_AGE_DAYS}}), "  ")
        for name, fields in presets.items()
    )
    return "version: 1\n\nroutes:\n" + "\n".join(routes)
