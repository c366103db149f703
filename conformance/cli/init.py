from pathlib import Path

import click

from conformance.cli.options import PATH
from conformance.exchange.credentials import variables
from conformance.files.writing import write
from conformance.routes import presets
from conformance.routes.loading import load_route_file


@click.command(epilog=f"Presets: {', '.join(presets.PRESETS)}.")
@click.argument("names", metavar="[PRESET]...", nargs=-1)
@click.option("--preset", "more", multiple=True, help="The same as naming it. Repeatable.")
@click.option("--folder", type=PATH, default=".", help="The repository's root.")
@click.option("--requirement", help="What the workflows give to `pip install`.")
def init(
    names: tuple[str, ...], more: tuple[str, ...], folder: Path, requirement: str | None
) -> None:
    """Write routes.yaml and two GitHub Actions workflows. No file is overwritten.

    The default preset is `local`, which points at `conformance serve`.
    """
    chosen = presets.presets_named(names + more or ["local"])
    _create(folder / "routes.yaml", presets.routes_file(chosen))
    routes = load_route_file(folder / "routes.yaml").routes
    needed = dict.fromkeys(name for route in routes.values() for name in variables(route))
    requirement = requirement or presets.own_requirement()
    for name, text in presets.workflows(needed, requirement).items():
        _create(folder / ".github" / "workflows" / name, text)
    click.echo(f"New workflows install {requirement}; change REQUIREMENT if CI cannot reach that.")
    click.echo("Next: conformance record, then pytest --route all")


def _create(path: Path, text: str) -> None:
    if path.exists() or path.is_symlink():
        click.echo(f"Kept {path}, which already exists.")
    else:
        write(path, text)
        click.echo(f"Wrote {path}.")
