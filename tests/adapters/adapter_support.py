"""Shared by the adapter tests."""

import json
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from unittest import mock

from support import WIRES

from conformance.clients.adapters.drivers import command_for
from conformance.clients.adapters.gate import AdapterSource
from conformance.clients.adapters.host import answer
from conformance.clients.adapters.player import playing
from conformance.clients.adapters.process import running
from conformance.clients.request_log import RequestLog
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.provider.faults import Fault
from conformance.routes.route import Adapter, Route
from conformance.runner.gate import Gate, Options

HERE = Path(__file__).parent


def route_for(mode="addition-only", wire="messages", origin="http://127.0.0.1", **fields):
    dialect = WIRES[wire]
    url = origin and origin + dialect.base_path
    fields["inline_tools"] = wire == "inline"
    return Route("gw", dialect, url, "claude-test", Mode(mode), HERE, **fields)


def gate_report(driver, route=None, only=None, settings=None, **options):
    """`driver` is a name, a command or an Adapter, and `settings` are the adapter's.

    `only` names the scenarios to run, or is a test of their names.
    """
    if not isinstance(driver, Adapter):
        how = {"driver": driver} if isinstance(driver, str) else {"command": tuple(driver)}
        driver = Adapter("it", HERE, **how, **settings or {})
    source = AdapterSource(
        route or route_for(), driver, Options(**{"examples": 0, "seed": 1, **options})
    )
    wanted = only if callable(only) else lambda name: only is None or name in only
    probes = [probe for probe in source.probes if wanted(probe.scenario.name)]
    assert only is None or callable(only) or len(probes) == len(only)
    return Gate(source).run(probes)


class Nearby:
    """Stands in for the driver's process, which takes longer to start than a test to run."""

    broken = None

    def __init__(self, driver):
        self.driver, self.steps = driver, frozenset(driver.steps)

    def ask(self, op, **arguments):
        with mock.patch("traceback.print_exc", lambda: None):
            return answer(self.driver, op, **json.loads(json.dumps(arguments)))

    need = ask

    def stderr(self):
        return ""

    def trouble(self, what):
        return Undecidable(Cause.DRIVER, what)


def judged(driver, route=None, only=None, settings=None, **options):
    """`gate_report` for a driver object, whose `send` goes straight to the stage."""

    def serving(handler):
        driver.send = handler
        return nullcontext("")

    with (
        mock.patch(
            "conformance.clients.adapters.gate.running", lambda *_: nullcontext(Nearby(driver))
        ),
        mock.patch("conformance.clients.adapters.player.serving", serving),
    ):
        return gate_report("sound_adapter:Sound", route, only, settings, **options)


@contextmanager
def player_for(driver, mode, wire="messages", lenient=False, **fields):
    """A `lenient` provider enforces no wire rule, so that a conversation goes on past a breach."""
    route, adapter = route_for(mode, wire, **fields), Adapter("it", HERE, driver)
    forgiving = Fault("", distort=lambda reading, _: replace(reading, breaches=()))
    with (
        mock.patch("conformance.provider.reference.faults_named", lambda _: [forgiving] * lenient),
        running(command_for(adapter), adapter, route) as process,
        playing(route, process, RequestLog(None, "", str)) as player,
    ):
        yield player


def steps(finding):
    return [str(step) for step in finding.scenario.steps]
