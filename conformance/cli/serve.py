import threading
from contextlib import suppress

import click

from conformance.core.errors import UsageError, choose_from
from conformance.core.modes import Mode, canonical
from conformance.provider.faults import FAULTS
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.provider.stand_ins import STAND_INS

_FAULT_LIST = "\b\nFaults:\n" + "\n".join(f"  {name}: {f.summary}" for name, f in FAULTS.items())


@click.command(epilog=_FAULT_LIST)
@click.option("--mode", default="in-history", metavar="|".join(Mode), show_default=True)
@click.option("--fault", "faults", multiple=True, help="Switch a fault on. Repeatable.")
@click.option("--stand-in", default="reference", metavar="|".join(STAND_INS), show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, help="Default 8765; 0 for any."
)
def serve(mode: str, faults: tuple[str, ...], stand_in: str, host: str, port: int) -> None:
    """Run the reference provider, or a stand-in, until interrupted."""
    if (name := canonical(stand_in)) not in STAND_INS:
        raise UsageError(f"Unknown stand-in {stand_in!r}. {choose_from(STAND_INS, stand_in)}")
    if faults and name != "reference":
        raise UsageError("Only the reference provider has faults to switch on.")
    handler = Provider(mode, faults) if faults else STAND_INS[name](Mode(mode))
    with serving(handler, port, host) as origin, suppress(KeyboardInterrupt):
        click.echo(f"Serving {name} at {origin} (for OpenAI's dialects: {origin}/v1)")
        threading.Event().wait()
