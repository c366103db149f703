"""The public functions that tie the layers together."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from os import PathLike

from conformance.core import projector
from conformance.core.modes import Mode, Policy
from conformance.core.scenario import Scenario
from conformance.core.tools import Json
from conformance.dialects import dialect_named
from conformance.report.data import route_entry
from conformance.routes.loading import load_route_file
from conformance.routes.route import Route
from conformance.runner.gate import Options, run_whole
from conformance.runner.replay import Replay


def project(
    scenario: Scenario,
    mode: Mode | str,
    *,
    dialect: str = "anthropic-messages",
    policy: str = "safe",
    prompt_update: str = "unsupported",
    inline_tools: bool = False,
    model: str = "model",
) -> list[Json]:
    """The scenario's requests, each as `{"headers": …, "body": …}`."""
    return list(
        stream_requests(scenario, mode, dialect, policy, prompt_update, inline_tools, model)
    )


def stream_requests(
    scenario: Scenario,
    mode: Mode | str,
    dialect: str,
    policy: str,
    prompt_update: str,
    inline_tools: bool,
    model: str,
) -> Iterator[Json]:
    """As `project`, but holds one request at a time. For the command; not public."""
    appends = Mode(prompt_update) is Mode.IN_HISTORY
    wire = dialect_named(dialect, Mode(mode), inline_tools, appends)
    capabilities = wire.capabilities(Mode(mode), appends)
    for projection in projector.projections(scenario, capabilities, Policy(policy)):
        request = wire.request(projection, model)
        yield {"headers": dict(request.headers), "body": request.body}


def load_routes(path: str | PathLike[str] = "routes.yaml") -> Mapping[str, Route]:
    """The routes of a routes.yaml, by name."""
    return load_route_file(path).routes


def check_route(
    route: Route,
    *,
    live: bool = False,
    stand_in: bool = False,
    strict: bool = False,
    examples: int | None = None,
    seed: int | None = None,
) -> Json:
    """Replays or probes the route. Gives its entry of the JSON report."""
    if live or stand_in:
        from conformance.runner.live import Live

        options = Options(True, False, stand_in, strict, examples, seed)
        with ExitStack() as stack:
            report = run_whole(Live(route, options, stack))
    else:
        report = run_whole(Replay(route, strict))
    entry: Json = json.loads(json.dumps(route_entry(report)))  # plain values, no enums
    return entry
