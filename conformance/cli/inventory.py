import json
from pathlib import Path

import click

from conformance.cli import options
from conformance.core.errors import UsageError
from conformance.core.modes import Mode
from conformance.diagnose.comparison import compare
from conformance.dialects import DIALECTS, dialect_named
from conformance.files.tool_lists import load_definitions
from conformance.report import tool_changes as report


@click.command()
@click.argument("before", type=options.PATH)
@click.argument("after", type=options.PATH)
@click.option("--mode", metavar="|".join(Mode), help="Exit 1 if this mode loses the prefix.")
@click.option("--dialect", metavar="|".join(DIALECTS), help="Only this dialect's rules.")
@click.option("--route", "name", help="Take the mode, dialect and name limit from this route.")
@options.route_file
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def inventory(
    before: Path,
    after: Path,
    mode: str | None,
    dialect: str | None,
    name: str | None,
    route_file: Path,
    as_json: bool,
) -> int:
    """Show what a plugin change does to tools and cache.

    BEFORE and AFTER each hold an MCP tools/list result, or an Anthropic or OpenAI tools array.
    Exits 1 if a definition would be refused, or the prefix is lost in the mode given.
    """
    gated = None if mode is None else Mode(mode)
    dialects, name_length = list(DIALECTS.values()), None
    if name is not None:
        if mode or dialect:
            raise UsageError("--route already says the mode and dialect; leave those options out.")
        route = options.one_route(route_file, name)
        gated, dialects, name_length = route.tool_update, [route.dialect], route.name_length
    elif dialect is not None:
        dialects = [dialect_named(dialect, gated or Mode.UNSUPPORTED)]
    comparison = compare(load_definitions(before), load_definitions(after), dialects, name_length)
    text = "\n".join(report.lines(comparison))
    click.echo(json.dumps(report.data(comparison), indent=2) if as_json else text)
    return int(bool(comparison.refusals or (gated and comparison.boundaries[gated])))
