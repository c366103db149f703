from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from conformance.cli import WRONG_USAGE, options
from conformance.core.errors import UsageError
from conformance.files.writing import write
from conformance.report.files import append_step_summary
from conformance.report.markdown import drift_summary
from conformance.report.progress import progress
from conformance.routes.loading import load_route_file
from conformance.runner.canary import canary
from conformance.runner.dry_run import dry_run_summary
from conformance.runner.gate import Gate, Options
from conformance.runner.live import Live
from conformance.runner.recording import is_lacking, is_old
from conformance.runner.replay import Replay
from conformance.verdict.drift import Canary, Drift
from conformance.verdict.report import Report


@click.command()
@click.argument("names", metavar="[ROUTE]...", nargs=-1)
@options.route_file
@options.stand_in
@click.option("--due", is_flag=True, help="Only routes with no evidence, or near max_age_days.")
@click.option(
    "--canary",
    "cheaply",
    is_flag=True,
    help="Send a few requests; record only if an answer changed.",
)
@click.option("--examples", type=int, help="New scenarios to try.")
@options.seed
@click.option("--summary", type=options.PATH, help="Also write the drift summary here.")
@click.option("--dry-run", is_flag=True, help="Print what it would spend, and send nothing.")
def record(
    names: tuple[str, ...],
    route_file: Path,
    stand_in: bool,
    due: bool,
    cheaply: bool,
    examples: int | None,
    seed: int | None,
    summary: Path | None,
    dry_run: bool,
) -> int:
    """Re-record routes (default: all), and print the drift as Markdown.

    Exits 1 on a regression, or if a route could not be recorded.
    """
    routes = load_route_file(route_file).select_routes(names or ["all"])
    # A route without a base_url only declares what adapters are gated against.
    replays = [Replay(route) for route in routes if route.base_url or names]
    # No canary can confirm these, so they are recorded whole.
    overdue = []
    if due or cheaply:
        overdue = [replay for replay in replays if (due and is_old(replay)) or is_lacking(replay)]
    if due and not cheaply:
        replays = overdue
    settings = Options(live=True, record=True, stand_in=stand_in, examples=examples, seed=seed)
    if dry_run:
        click.echo("\n".join(dry_run_summary(replay.route, settings) for replay in replays))
        return 0
    runs = [
        (replay.name, *_record(replay, settings, cheaply and replay not in overdue))
        for replay in replays
    ]
    markdown = drift_summary(runs) if runs else "No route is due.\n"
    click.echo(markdown, nl=False)
    append_step_summary(lambda: markdown)
    if summary:
        write(summary, markdown)
    return max((_exit_code(report, drift) for _, report, drift in runs), default=0)


def _record(
    replay: Replay, settings: Options, cheaply: bool
) -> tuple[Report | str | Canary, Drift | None]:
    """Gives a report with its drift; or an error; or a canary that found no change.

    What stops one route does not stop the others.
    """
    try:
        looked = canary(replay, settings.stand_in) if cheaply else Canary()
        if looked.unchanged:
            return looked, None
        settings = replace(settings, doubted=looked.requests > 0)
        with ExitStack() as stack:
            live = Live(looked.charged_to(replay.route), settings, stack)
            probes = live.worth_recording
            watch = stack.enter_context(progress(live.name, len(probes)))
            report = Gate(live).run(probes, watch)
        if live.drift and len(probes) < len(live.probes):  # the rest of the recording still counts
            report = replace(Replay(replay.route).report, notes=report.notes)
        return report, live.drift
    except UsageError as error:
        return str(error), None


def _exit_code(report: Report | str | Canary, drift: Drift | None) -> int:
    if isinstance(report, str):
        return WRONG_USAGE
    if isinstance(report, Canary):
        return 0
    if drift is None or drift.spread:
        return 1
    # In a first recording every problem is new, so `known_failures` decide.
    return 1 if drift.regressed and (drift.compared or not report.passed) else 0
