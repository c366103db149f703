from contextlib import ExitStack
from pathlib import Path

import click

from conformance.cli import WRONG_USAGE, options
from conformance.core.errors import UsageError
from conformance.files.writing import write
from conformance.report.files import append_step_summary
from conformance.report.markdown import drift_summary
from conformance.report.progress import progress
from conformance.routes.loading import load_route_file
from conformance.routes.route import Route
from conformance.runner.drift import Drift
from conformance.runner.gate import Options, Watch, run_whole
from conformance.runner.live import Live, rehearse
from conformance.runner.recording import is_due
from conformance.runner.report import Report


@click.command()
@click.argument("names", metavar="[ROUTE]...", nargs=-1)
@options.route_file
@options.stand_in
@click.option("--due", is_flag=True, help="Only routes with no evidence, or near max_age_days.")
@click.option("--examples", "--route-examples", "examples", type=int, help="New scenarios to try.")
@options.seed
@click.option("--summary", type=options.PATH, help="Also write the drift summary here.")
@click.option("--dry-run", is_flag=True, help="Print what it would spend, and send nothing.")
def record(
    names: tuple[str, ...],
    route_file: Path,
    stand_in: bool,
    due: bool,
    examples: int | None,
    seed: int | None,
    summary: Path | None,
    dry_run: bool,
) -> int:
    """Re-record routes (default: all), and print the drift as Markdown.

    Exits 1 on a regression, or if a route could not be recorded.
    """
    routes = load_route_file(route_file).select_routes(names or ["all"])
    routes = [route for route in routes if not due or is_due(route)]
    settings = Options(live=True, record=True, stand_in=stand_in, examples=examples, seed=seed)
    if dry_run:
        click.echo("\n".join(rehearse(route, settings) for route in routes))
        return 0
    runs = [(route.name, *_record(route, settings)) for route in routes]
    markdown = drift_summary(runs) if runs else "No route is due.\n"
    click.echo(markdown, nl=False)
    append_step_summary(lambda: markdown)
    if summary:
        write(summary, markdown)
    return max((_exit_code(report, drift) for _, report, drift in runs), default=0)


def _record(route: Route, settings: Options) -> tuple[Report | str, Drift | None]:
    """What stops one route does not stop the others."""
    try:
        with ExitStack() as stack:
            gate = Live(route, settings, stack)
            done = stack.enter_context(progress(route.name, len(gate.probes)))
            return run_whole(gate, Watch(done)), gate.drift
    except UsageError as error:
        return str(error), None


def _exit_code(report: Report | str, drift: Drift | None) -> int:
    if isinstance(report, str):
        return WRONG_USAGE
    return int(drift is None or bool(drift.regressed and (drift.compared or not report.passed)))
