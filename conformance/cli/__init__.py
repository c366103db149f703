"""The `conformance` command. Exit codes: 0 conforms, 1 anything less, 4 wrong usage."""

import sys
from importlib import import_module

import click

from conformance.core.errors import UsageError
from conformance.report.wording import plain

COMMANDS = (
    "init",
    "project",
    "record",
    "discover",
    "cache",
    "audit",
    "diagnose",
    "inventory",
    "tools",
    "serve",
)
WRONG_USAGE = 4


class _Commands(click.Group):
    """Each command is the function of that name in the module of that name, loaded on demand."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="route-conformance")
def conformance() -> None:
    """Conformance tests for mid-conversation tool changes. The gate itself is `pytest --route`."""


def main(args: list[str] | None = None) -> int:
    """A command returns its exit code, or None for 0."""
    try:
        return int(conformance.main(args, "conformance", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
    except UsageError as error:
        print(f"Error: {plain(error)}", file=sys.stderr)
    except click.Abort:
        print("Interrupted.", file=sys.stderr)
        return 130
    return WRONG_USAGE
