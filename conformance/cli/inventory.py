from pathlib import Path

import click

from conformance.cli import options
from conformance.core.errors import UsageError
from conformance.core.modes import Mode
from conformance.diagnose.list_comparison import Destination, compare
from conformance.diagnose.request_inventory import load_inventory
from conformance.dialects import DIALECTS, dialect_named
from conformance.report import tool_changes
from conformance.routes.loading import route_from
from conformance.routes.presets import presets_named


@click.command()
@click.argument("before", type=options.PATH)
@click.argument("after", type=options.PATH, required=False)
@click.option("--mode", metavar="|".join(Mode), help="Exit 1 if this mode loses the prefix.")
@click.option("--dialect", metavar="|".join(DIALECTS), help="Only this dialect's rules.")
@click.option(
    "--route", "name", help="Take the mode, dialect, limits and provider from this route."
)
@click.option("--preset", help="The same, from one of the presets of `init`.")
@options.route_file
@click.option("--strict", is_flag=True, help="Exit 1 on a warning too.")
@options.as_json
def inventory(
    before: Path,
    after: Path | None,
    mode: str | None,
    dialect: str | None,
    name: str | None,
    preset: str | None,
    route_file: Path,
    strict: bool,
    as_json: bool,
) -> int:
    """Check a list of tools offline, or compare two.

    BEFORE and AFTER each hold an MCP tools/list result, a tools array or a whole request. With one
    file, only its definitions are checked. Exits 1 if a definition would be refused, or the cached
    prefix is lost in the mode given.
    """
    if sum(map(bool, (name, preset, mode or dialect))) > 1:
        raise UsageError("--route or --preset already says the mode and dialect; give it alone.")
    if name is not None:
        target = Destination.of(options.one_route(route_file, name))
    elif preset is not None:
        target = _preset(preset)
    else:
        gated = None if mode is None else Mode(mode)
        one = () if dialect is None else (dialect_named(dialect, gated or Mode.UNSUPPORTED),)
        target = Destination(one or tuple(DIALECTS.values()), gated)
    old = load_inventory(before)
    comparison = compare(old, old if after is None else load_inventory(after), target)
    lines = tool_changes.lines(comparison, with_changes=after is not None)
    options.show(as_json, lambda: tool_changes.data(comparison), lines)
    prefix_lost = target.mode and comparison.boundaries[target.mode]
    return int(bool(comparison.refusals or prefix_lost or (strict and comparison.suspects)))


def _preset(name: str) -> Destination:
    presets = presets_named([name])
    if name not in presets and len(presets) > 1:
        raise UsageError(f"{name!r} stands for {', '.join(presets)}; name one.")
    chosen = name if name in presets else next(iter(presets))
    return Destination.of(route_from(Path("presets.yaml"), chosen, presets[chosen]))
