import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from conformance.cli.options import PATH
from conformance.clients.agents.shipped import SHIPPED_AGENTS
from conformance.files.writing import write, writing
from conformance.routes import presets, workflows
from conformance.routes.loading import load_route_file
from conformance.transport.credentials import variables
from conformance.transport.signing import SIGNING_VARIABLES, is_signed

_GENERATED = b"cassettes/** linguist-generated=true"  # GitHub then folds them away in a diff


@click.command(epilog=f"Presets: {', '.join(presets.PRESETS)}.")
@click.argument("names", metavar="[PRESET]...", nargs=-1)
@click.option("--folder", type=PATH, default=".", help="The repository's root.")
@click.option("--requirement", help="What the workflows give to `pip install`.")
def init(names: tuple[str, ...], folder: Path, requirement: str | None) -> None:
    """Write routes.yaml and two GitHub Actions workflows. No file is overwritten.

    Also marks cassettes as generated in .gitattributes. The default preset is `local`, which
    points at `conformance serve`.
    """
    chosen = presets.presets_named(names or ["local"])
    _create(folder / "routes.yaml", partial(write, text=presets.routes_file(chosen)))
    routes = load_route_file(folder / "routes.yaml").routes
    signs = any(route.base_url and is_signed(route) for route in routes.values())
    named = (name for route in routes.values() for name in variables(route))
    needed = list(dict.fromkeys([*named, *SIGNING_VARIABLES * signs]))
    _write_workflows(folder, needed, requirement or workflows.public_requirement(), signs)
    _mark_cassettes(folder / ".gitattributes")
    if needed:
        click.echo(f"Set {', '.join(needed)} in your shell, and as secrets of the repository.")
    click.echo("Next: conformance record --dry-run, conformance record, then pytest --route all")


def _write_workflows(
    folder: Path, secrets: list[str], requirement: str | None, signs: bool
) -> None:
    """With no `requirement`, they install a wheel that is written beside them."""
    wheel = f".github/{workflows.wheel_name()}"
    agents = {name: agent.package for name, agent in SHIPPED_AGENTS.items()}
    texts = workflows.workflows(secrets, requirement or f"./{wheel}", agents, signs)
    created = [
        _create(folder / ".github" / "workflows" / name, partial(write, text=text))
        for name, text in texts.items()
    ]
    if any(created) and requirement:
        click.echo(f"The workflows install {requirement}; change REQUIREMENT if CI cannot.")
    elif any(created):
        _create(folder / wheel, workflows.write_wheel)
        click.echo("Commit that wheel: CI cannot reach the place that this copy came from.")


def _create(path: Path, make: Callable[[Path], None]) -> bool:
    if os.path.lexists(path):
        click.echo(f"Kept {path}, which already exists.")
        return False
    make(path)
    click.echo(f"Wrote {path}.")
    return True


def _mark_cassettes(path: Path) -> None:
    with writing(path):
        old = path.read_bytes() if path.exists() else b""
        if not re.search(rb"(?m)^/?cassettes/.*linguist-generated", old):
            newline = b"\r\n" if b"\r\n" in old else b"\n"
            with path.open("ab") as file:
                file.write((newline if old[-1:] not in b"\n" else b"") + _GENERATED + newline)
            click.echo(f"Marked cassettes as generated in {path}.")
