from pathlib import Path

import click

from conformance.checks.collect.cache_arms import Experiment
from conformance.cli import options
from conformance.core.causes import Undecidable
from conformance.core.errors import UsageError
from conformance.files.writing import write
from conformance.report import html, terminal
from conformance.report.saving_text import conclusion, heading, rows
from conformance.report.wording import plain
from conformance.runner import measurement


@click.command()
@click.argument("name", metavar="ROUTE")
@options.route_file
@click.option("--live", is_flag=True, help="Measure, with real requests.")
@click.option("--record", is_flag=True, help="Measure, and store the evidence.")
@options.stand_in
@click.option("--repeats", type=click.IntRange(1, 50), help="For each arm.  [default: 3]")
@click.option("--prefix-tokens", type=click.IntRange(1, 200_000), help="[default: 5000]")
@click.option("--settle", type=click.FloatRange(0, 600), help="Seconds.  [default: 3]")
@click.option("--report", type=options.PATH, help="Write an HTML page with the chart.")
def cache(
    name: str,
    route_file: Path,
    live: bool,
    record: bool,
    stand_in: bool,
    report: Path | None,
    **settings: int | None,
) -> int:
    """Measure a delta against a full resend. With no option but --report, replays a recording.

    Exits 0 only if a saving is shown.
    """
    route = options.one_route(route_file, name)
    if report and report.suffix.lower() != ".html":
        raise UsageError(f"{report}: the report's name must end in .html.")
    given = {key: value for key, value in settings.items() if value is not None}
    defaults = {"settle": 0} if stand_in else {}
    if limit := route.limits.context_tokens:
        defaults["prefix_tokens"] = min(Experiment.prefix_tokens, limit // 2)
    try:
        if live or record or stand_in or given:
            result = measurement.measure_live(
                route, Experiment(**defaults | given), stand_in, record
            )
        elif measurement.has_recording(route):
            result = measurement.replay(route)
        else:
            raise UsageError(
                f"Route {route.name} has no recorded measurement. "
                "To measure it with real requests, add --live or --record."
            )
    except Undecidable as reason:
        click.echo(plain(f"{route.name}: undecided: {reason}"))
        return 1
    lines = [f"{route.name}: adding one tool", heading(result), "", *terminal.table(rows(result))]
    click.echo("\n".join(map(plain, [*lines, "", conclusion(result)])))
    if report:
        write(report, html.page([], [result]))
    return int(result.doubt is not None)
