"""Turns pytest's options into the sources to gate."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import pytest

from conformance.clients.pairing import is_gated_on, pairs
from conformance.core.errors import UsageError
from conformance.routes.loading import RouteFile
from conformance.routes.route import Route
from conformance.runner.gate import Options, Source
from conformance.runner.replay import Replay


def route_file(config: pytest.Config) -> Path:
    here = config.invocation_params.dir
    if config.option.route_file:
        return (here / str(config.option.route_file)).resolve()
    places = [here / "routes.yaml", config.rootpath / "routes.yaml"]
    return next(filter(Path.exists, places), places[0]).resolve()


def options_of(config: pytest.Config) -> Options:
    given = config.option
    live = bool(given.route_live or given.route_record)
    spread = bool(getattr(given, "numprocesses", 0) or getattr(given, "tx", None))
    misuses = {
        "--route-stand-in needs --route-live or --route-record.": (
            given.route_stand_in and not live and not given.route_dry_run
        ),
        "An adapter's requests are never recorded: leave out --route-record.": (
            given.route_adapter and given.route_record
        ),
        "--route-save-requests saves an adapter's requests: add --route-adapter.": (
            given.route_save_requests and not given.route_adapter
        ),
        "--route-dry-run counts a route's own probes: leave out --route-adapter.": (
            given.route_adapter and given.route_dry_run
        ),
        "One process owns a live route or an adapter; xdist only spreads replays. Use -n 0.": (
            spread and (live or given.route_adapter)
        ),
    }
    for message in filter(misuses.get, misuses):
        raise UsageError(message)
    return Options(
        live=live,
        record=bool(given.route_record),
        stand_in=bool(given.route_stand_in),
        strict=bool(given.route_strict),
        examples=given.route_examples,
        seed=given.route_seed,
        route_file=given.route_file,
        save_requests=Path(given.route_save_requests) if given.route_save_requests else None,
    )


def only_declared(config: pytest.Config, file: RouteFile) -> list[Route]:
    """Routes that a glob took in, and that exist only for adapters: there is nothing to probe."""
    given = config.option
    if given.route_adapter or given.route_stand_in:
        return []
    return [
        route
        for route in file.select_routes(given.route)
        if not (route.base_url or route.name in given.route or route.cassettes.exists())
        and any(is_gated_on(adapter, route) for adapter in file.adapters.values())
    ]


def open_sources(
    file: RouteFile,
    routes: Sequence[Route],
    adapters: Sequence[str],
    options: Options,
    stack: ExitStack,
) -> list[Source]:
    """Hypothesis, httpx and the server are imported only for runs that use them."""
    if adapters:
        from conformance.clients.adapters.gate import AdapterSource
        from conformance.clients.agents.gate import AgentSource, is_agent

        return [
            (AgentSource if is_agent(adapter) else AdapterSource)(route, adapter, options)
            for route, adapter in pairs(file, routes, adapters)
        ]
    if options.live:
        from conformance.runner.live import Live

        return [Live(route, options, stack) for route in routes]
    return [Replay(route, options.strict) for route in routes]
