"""What `conformance init` writes: routes from presets, and two workflows."""

import json
import re
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path
from textwrap import indent
from urllib.parse import urlsplit

from conformance.core.errors import UsageError, choose_from
from conformance.core.tools import Json
from conformance.dialects.wire import dig, parse_json
from conformance.files.documents import dump, load

_TEMPLATES = Path(__file__).parent / "templates"
PRESETS: dict[str, Json] = load(_TEMPLATES / "presets.yaml")
MAX_AGE_DAYS = 30


def presets_named(names: Iterable[str]) -> dict[str, Json]:
    """A provider's name, such as `deepseek`, stands for all of its endpoints."""
    chosen: dict[str, Json] = {}
    for name in names:
        start = re.sub(r"[._ ]", "-", name.lower()) + "-"
        found = {key: fields for key, fields in PRESETS.items() if f"{key}-".startswith(start)}
        if not found:
            raise UsageError(f"Unknown preset {name!r}. {choose_from(PRESETS, name)}")
        chosen |= found
    return chosen


def routes_file(presets: dict[str, Json]) -> str:
    note = "# Unverified until recorded: conformance record {}\n"
    routes = (
        indent(note.format(name) + dump({name: {**fields, "max_age_days": MAX_AGE_DAYS}}), "  ")
        for name, fields in presets.items()
    )
    return "version: 1\n\nroutes:\n" + "\n".join(routes)


def workflows(variables: Iterable[str], requirement: str) -> dict[str, str]:
    """By file name. Only the recording job is given the environment `variables`, as secrets."""
    secrets = "".join(f"          {name}: ${{{{ secrets.{name} }}}}\n" for name in variables)
    return {
        path.name: path.read_text(encoding="utf-8")
        .replace("@SECRETS@\n", secrets and f"        env:\n{secrets}")
        .replace("@REQUIREMENT@", json.dumps(requirement))
        for path in sorted(_TEMPLATES.glob("route-*.yml"))
    }


def own_requirement() -> str:
    """How CI can install this same release: from where it came, or else from a committed wheel.

    On an index the bare name could be anyone's package, so it is used only if this copy had it.
    """
    installed = distribution("route-conformance")
    origin = parse_json(installed.read_text("direct_url.json") or "")
    if origin is None:
        return f"route-conformance=={installed.version}"
    url, commit = urlsplit(origin["url"]), dig(origin, "vcs_info", "commit_id")
    if url.scheme == "https" and not url.username and not url.query:
        return "route-conformance @ " + (f"git+{url.geturl()}@{commit}" if commit else url.geturl())
    return f"./route_conformance-{installed.version}-py3-none-any.whl"
