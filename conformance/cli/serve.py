import threading
from contextlib import suppress

import click

from conformance.core.errors import UsageError, choose_from
from conformance.core.modes import Mode, canonical
from conformance.provider.faults import FAULTS, HABITS
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.provider.stand_ins import STAND_INS

# `\b` stops click from rewrapping a paragraph.
_LISTS = "\n\n".join(
    f"\b\n{heading}:\n" + "\n".join(f"  {name}: {each.summary}" for name, each in table.items())
    for heading, table in (("Faults", FAULTS), ("Habits of sound routes", HABITS))
)


@click.command(epilog=_LISTS)
@click.option("--mode", default="in-history", metavar="|".join(Mode), show_default=True)
@click.option("--fault", "faults", multiple=True, help="Switch a fault or a habit on. Repeatable.")
@click.option("--seed", default=0, show_default=True, help="Seeds what they leave to chance.")
@click.option("--stand-in", default="reference", metavar="|".join(STAND_INS), show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, help="Default 8765; 0 for any."
)
def serve(
    mode: str, faults: tuple[str, ...], seed: int, stand_in: str, host: str, port: int
) -> None:
    """Run the reference provider, or a stand-in, until interrupted."""
    if (name := canonical(stand_in)) not in STAND_INS:
        raise UsageError(f"Unknown stand-in {stand_in!r}. {choose_from(STAND_INS, stand_in)}")
    if faults and name != "reference":
        raise UsageError("Only the reference provider has faults to switch on.")
    handler = Provider(mode, faults, seed=seed) if faults else STAND_INS[name](Mode(mode))
    with serving(handler, port, host) as origin, suppress(KeyboardInterrupt):
        click.echo(f"Serving {name} at {origin} (for OpenAI's dialects: {origin}/v1)")
        threading.Event().wait()
