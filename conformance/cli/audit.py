import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path

import click

from conformance.cli import options
from conformance.core.errors import UsageError
from conformance.diagnose.audit import audit as audit_requests
from conformance.diagnose.logged_scenario import scenario_of
from conformance.files.scenarios import scenario_text
from conformance.files.writing import write
from conformance.report import audit_text
from conformance.report.progress import reading
from conformance.report.wording import plain
from conformance.routes.route import Route
from conformance.traffic import logs
from conformance.traffic.logged import Logged, LogReader


@click.command()
@click.argument("paths", metavar="PATH...", type=options.PATH, nargs=-1, required=True)
@click.option("--route", "name", help="Also report a delta beyond what this route declares.")
@options.route_file
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--html", type=options.PATH, help="Also write the timelines as a page.")
@click.option("--scenario", type=options.PATH, help="Write a conversation's tool changes here.")
@click.option("--conversation", type=int, help="Which one. Default: the first with a finding.")
def audit(
    paths: tuple[Path, ...],
    name: str | None,
    route_file: Path,
    as_json: bool,
    html: Path | None,
    scenario: Path | None,
    conversation: int | None,
) -> int:
    """Say where logged conversations changed tools, lost their cache, or broke.

    Each PATH is a JSON request body, JSON lines, a HAR file, a vcrpy cassette, or a folder of
    these. Exits 1 for a finding.
    """
    if conversation is not None and scenario is None:
        raise UsageError("--conversation says which one --scenario writes; give that too.")
    route = None if name is None else options.one_route(route_file, name)
    return audit_logs(paths, route, as_json, html, scenario, conversation)


def audit_logs(
    paths: Sequence[Path],
    route: Route | None,
    as_json: bool,
    html: Path | None = None,
    scenario: Path | None = None,
    conversation: int | None = None,
) -> int:
    files = {path: logs.files_at(path) for path in paths}
    every_file = [file for some in files.values() for file in some]
    options.refuse_overwriting(every_file, [html, scenario])
    warnings: list[str] = []
    with reading(_size(every_file)) as advance:
        reader = LogReader(warnings.append, advance, route.dialect if route else None)
        found = audit_requests(_requests(reader, files), route, keep_tools=bool(scenario))
    if scenario:
        write(scenario, scenario_text(scenario_of(found, conversation), scenario))
    if html:
        from conformance.report.html import audit_page  # Jinja is slow to import

        write(html, audit_page(found, reader.passed_over))
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal may lack characters that an error has
        sys.stdout.reconfigure(errors="backslashreplace")
    for warning in warnings:
        click.echo(f"Warning: {plain(warning)}", err=True)
    if as_json:
        click.echo(json.dumps(audit_text.data(found, reader.passed_over, warnings), indent=2))
    else:
        click.echo("\n".join(audit_text.lines(found, reader.passed_over)))
    return int(bool(found.findings))


def _requests(reader: LogReader, files: dict[Path, list[Path]]) -> Iterator[Logged]:
    for path, held in files.items():
        logged = None
        for logged in (each for file in held for each in reader.requests(file)):
            yield logged
        if logged is None:
            raise logs.no_log(path)


def _size(files: Sequence[Path]) -> int | None:
    with suppress(OSError):  # reading says what is wrong
        return sum(map(os.path.getsize, files)) or None
    return None
