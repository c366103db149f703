from collections.abc import Iterator
from pathlib import Path

import click

from conformance.cli import options
from conformance.report import terminal, wording
from conformance.report.progress import progress
from conformance.runner import discovery
from conformance.runner.report import Report, Verdict

_ANSWERS = {
    Verdict.CONFORMS: "works",
    Verdict.VIOLATES: "ruled out",
    Verdict.INCONCLUSIVE: "cannot tell",
}


@click.command()
@click.argument("name", metavar="ROUTE")
@options.route_file
@options.stand_in
@options.seed
def discover(name: str, route_file: Path, stand_in: bool, seed: int | None) -> int:
    """Find the strongest mode that really works, by probing live."""
    route = options.one_route(route_file, name)
    with progress(route.name, None) as done:
        reports = discovery.discover(route, stand_in, seed or 0, done)
    click.echo("\n".join(map(wording.plain, _lines(reports))))
    return int(reports[-1].verdict is not Verdict.CONFORMS)


def _lines(reports: list[Report]) -> Iterator[str]:
    last = reports[-1]
    yield f"Evidence: {last.evidence}, {last.requests} requests."
    for report in reports:
        yield from ("", f"{report.route.tool_update}: {_ANSWERS[report.verdict]}")
        details = [line for finding in report.findings for line in terminal.describe(finding)]
        yield from (f"  {line}" for line in [*details, *wording.remarks(report)])
    if last.verdict is Verdict.CONFORMS:
        yield from ("", "For routes.yaml:", "", "routes:", f"  {last.route.name}:")
        yield f"    tool_update: {last.route.tool_update}"
