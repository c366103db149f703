import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from conformance.cli import options
from conformance.core.errors import UsageError
from conformance.diagnose.audit import audit as audit_requests
from conformance.diagnose.logged_scenario import scenario_of
from conformance.files.scenarios import scenario_text
from conformance.files.writing import write
from conformance.report import audit_text
from conformance.report.data import document
from conformance.report.progress import progress, reading
from conformance.report.wording import plain
from conformance.routes.own_files import saved_files
from conformance.routes.route import Route
from conformance.runner.gate import Gate, Options
from conformance.runner.live import Live
from conformance.traffic import logs
from conformance.traffic.logged import Logged, LogReader
from conformance.verdict.results import OWN_REQUESTS


@click.command()
@click.argument("paths", metavar="PATH...", type=options.PATH, nargs=-1, required=True)
@click.option("--route", "name", help="Also report a delta beyond what this route declares.")
@options.route_file
@click.option("--live", is_flag=True, help="Send the requests to that route, and store nothing.")
@options.as_json
@click.option("--html", type=options.PATH, help="Also write the timelines as a page.")
@click.option("--scenario", type=options.PATH, help="Write a conversation's tool changes here.")
@click.option("--conversation", type=int, help="Which one. Default: the first with a finding.")
def audit(
    paths: tuple[Path, ...],
    name: str | None,
    route_file: Path,
    live: bool,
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
    if not live:
        return audit_logs(paths, route, as_json, html, scenario, conversation)
    if route is None or scenario:
        raise UsageError("--live needs --route, and writes no --scenario.")
    return _send(paths, route, as_json, html)


def _send(paths: Sequence[Path], route: Route, as_json: bool, html: Path | None) -> int:
    """As `requests:` would, and no other probe but those that these need."""
    options.refuse_overwriting([file for path in paths for file in logs.files_at(path)], [html])
    route = replace(route, requests=saved_files(paths, route.dialect), known_failures=())
    with ExitStack() as stack:
        source = Live(route, Options(live=True, examples=0), stack)
        probes = [probe for probe in source.probes if probe.scenario.saved]
        report = Gate(source).run(probes, stack.enter_context(progress(route.name, len(probes))))
    own = {
        claim: terms
        for claim, terms in report.claims.items()
        if claim.subject.startswith(OWN_REQUESTS)
    }
    report = replace(report, claims=own, unrun=(), notes=())
    if html:
        from conformance.report.html import page

        write(html, page([report]))
    options.show(as_json, lambda: document([report]), audit_text.live_lines(report))
    return int(not report.passed)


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
    for warning in warnings:
        click.echo(f"Warning: {plain(warning)}", err=True)
    data = partial(audit_text.data, found, reader.passed_over, warnings)
    options.show(as_json, data, audit_text.lines(found, reader.passed_over))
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
