from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from conformance.cli import WRONG_USAGE, options
from conformance.core.errors import UsageError
from conformance.report import terminal, wording
from conformance.report.progress import progress
from conformance.routes.loading import load_route_file
from conformance.routes.route import Limits
from conformance.runner import discovery
from conformance.verdict.report import Report, Verdict

_ANSWERS = {
    Verdict.CONFORMS: "works",
    Verdict.VIOLATES: "ruled out",
    Verdict.INCONCLUSIVE: "cannot tell",
}


@click.command()
@click.argument("names", metavar="ROUTE...", nargs=-1, required=True)
@options.route_file
@options.stand_in
@options.seed
def discover(names: tuple[str, ...], route_file: Path, stand_in: bool, seed: int | None) -> int:
    """Find the strongest mode that really works, by probing live.

    Each ROUTE is a name, a glob or `all`.
    """
    code, settings = 0, list[str]()
    for route in load_route_file(route_file).select_routes(names):
        try:
            with progress(route.name, None) as watch:
                reports = discovery.discover(route, stand_in, seed or 0, watch)
        except UsageError as error:  # what stops one route does not stop the others
            click.echo(f"Error: {wording.plain(error)}", err=True)
            code = WRONG_USAGE
            continue
        click.echo("\n".join(map(wording.plain, [*_lines(reports), ""])))
        if reports[-1].verdict is Verdict.CONFORMS:
            settings += _settings(reports[-1])
        else:
            code = max(code, 1)
    if settings:
        click.echo("\n".join(["For routes.yaml:", "", "routes:", *settings]))
    return code


def _lines(reports: list[Report]) -> Iterator[str]:
    last = reports[-1]
    yield f"{last.route.name}. Evidence: {last.evidence}, {last.requests} requests."
    for report in reports:
        yield from ("", f"{report.route.tool_update}: {_ANSWERS[report.verdict]}")
        details = [line for each in report.findings for line in terminal.describe(each)]
        if any(map(report.only_when_streamed, report.findings)):
            details.append("Some of this happens only when a request is streamed.")
        undeclared = replace(report, route=replace(report.route, schema_losses=frozenset()))
        yield from (f"  {line}" for line in [*details, *wording.remarks(undeclared)])


def _settings(report: Report) -> Iterator[str]:
    yield from (f"  {report.route.name}:", f"    tool_update: {report.route.tool_update}")
    if report.route.limits.name_length:
        yield f"    limits: {{{_limits(report.route.limits)}}}"
    if report.losses:
        yield f"    schema_losses: [{', '.join(report.losses)}]"


def _limits(limits: Limits) -> str:
    """With those that are declared already, as this line replaces theirs."""
    changed = sorted(vars(limits).items() - vars(Limits()).items())
    return ", ".join(f"{name}: {value}" for name, value in changed)
