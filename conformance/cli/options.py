"""Options and output that several commands share."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path

import click

from conformance.core.errors import UsageError
from conformance.core.tools import Json
from conformance.routes.loading import load_route_file
from conformance.routes.route import Route

PATH = click.Path(path_type=Path)

route_file = click.option(
    "--route-file", type=PATH, default="routes.yaml", help="Where routes are declared."
)
stand_in = click.option("--stand-in", "stand_in", is_flag=True, help="Aim at the route's stand-in.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seed = click.option("--seed", type=int, help="Seed for new scenarios.")


def refuse_overwriting(logs: Sequence[Path], targets: Sequence[Path | None]) -> None:
    named = list(filter(None, targets))
    for target in named:
        with suppress(OSError):
            if any(map(target.samefile, logs)):
                raise UsageError(f"{target}: that would overwrite the log. Choose another.")
        if not target.name:
            raise UsageError(f"{target}: name a file to write, not a folder.")
    if len(set(map(os.path.realpath, named))) < len(named):
        raise UsageError(f"{named[0]}: two options name the same file.")


def one_route(path: Path, name: str) -> Route:
    routes = load_route_file(path).select_routes([name])
    if len(routes) > 1:
        raise UsageError(f"{name!r} matches {len(routes)} routes; name one.")
    return routes[0]


def show(as_json: bool, data: Callable[[], Json], lines: Iterable[str]) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal may lack characters that an error has
        sys.stdout.reconfigure(errors="backslashreplace")
    click.echo(json.dumps(data(), indent=2) if as_json else "\n".join(lines))
