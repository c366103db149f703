import json
from pathlib import Path
from typing import Any

import click

from conformance import api
from conformance.cli.options import PATH
from conformance.core.modes import Mode, Policy
from conformance.dialects import DIALECTS
from conformance.files.scenarios import load_scenario


@click.command()
@click.argument("file", type=PATH)
@click.option("--mode", required=True, metavar="|".join(Mode))
@click.option("--dialect", default="anthropic-messages", metavar="|".join(DIALECTS))
@click.option("--policy", default="safe", metavar="|".join(Policy))
@click.option("--prompt-update", default="unsupported", metavar="unsupported|in-history")
@click.option("--inline-tools", is_flag=True, help="Messages: additions carry their definitions.")
@click.option("--model", default="model", help="The model to name in each body.")
def project(file: Path, mode: str, **options: Any) -> None:
    """Print a scenario's requests, one JSON line each."""
    for request in api.stream_requests(load_scenario(file), mode, **options):
        click.echo(json.dumps(request))
