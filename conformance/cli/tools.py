import json
import os
import re
import shlex
from importlib.util import find_spec

import click

from conformance.core.errors import UsageError


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("server", nargs=-1, required=True)
@click.option("--header", "-H", "headers", multiple=True, help="`Name: value`, sent to a URL.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 3600, min_open=True),
    default=60,
    show_default=True,
    help="Seconds for the whole list.",
)
def tools(server: tuple[str, ...], headers: tuple[str, ...], timeout: float) -> None:
    """Print an MCP server's tools, as JSON.

    SERVER is a Streamable HTTP URL, or a command that speaks MCP on stdio. After `--`, every
    option is that command's own. No tool is called.

    \b
    conformance tools -- mcp-server-time --local-timezone UTC > time.json
    conformance tools https://example.com/mcp -H "Authorization: Bearer $TOKEN"
    """
    if find_spec("mcp") is None:
        raise UsageError("`conformance tools` needs the MCP SDK: install route-conformance[mcp].")
    from conformance.diagnose import mcp_client

    if re.match(r"(?i)https?://", server[0]):
        if server[1:]:
            raise UsageError("A URL takes no arguments.")
        listed = mcp_client.tools_at(server[0], dict(map(_header, headers)), timeout)
    elif headers:
        raise UsageError("--header is for a URL. A command gets this shell's environment.")
    else:
        listed = mcp_client.tools_of(_words(server), timeout)
    click.echo(json.dumps({"tools": listed}, indent=2))


def _header(written: str) -> tuple[str, str]:
    if not (found := re.fullmatch(r"([A-Za-z0-9_-]+):([ -~]*)", written.strip())):
        raise UsageError("A --header is `Name: value`, on one line of ASCII.")
    return found[1], found[2].strip()


def _words(command: tuple[str, ...]) -> list[str]:
    """A whole command may come as one quoted argument."""
    if command[1:] or os.path.exists(command[0]):  # noqa: PTH110 (Path raises on a long name)
        return list(command)
    try:
        return shlex.split(command[0]) or [""]
    except ValueError as error:
        raise UsageError(f"The command cannot be split into words: {error}.") from None
