"""The requests that a scenario makes on a route, and whether its `limits` allow them."""

from dataclasses import replace
from functools import lru_cache

from conformance.core.modes import Capabilities, Mode
from conformance.core.projection import Projection
from conformance.core.projector import project
from conformance.core.scenario import Scenario
from conformance.routes.route import Route
from conformance.transport.client import estimate_tokens


def projections(route: Route, scenario: Scenario, mode: Mode) -> tuple[Projection, ...]:
    capabilities = route.dialect.capabilities(mode, route.prompt_update)
    return _projected(scenario, scenario.digest, replace(capabilities, ceiling=mode))


@lru_cache(maxsize=256)  # several probes play each scenario
def _projected(scenario: Scenario, _digest: str, allowed: Capabilities) -> tuple[Projection, ...]:
    """The digest tells apart scenarios that are equal but for the order of a schema's keys."""
    return project(scenario, allowed)


def exceeded(route: Route, projection: Projection) -> str | None:
    """Says which limit rules this request out, if one does."""
    limits, tools = route.limits, projection.baseline + projection.late
    tools += (projection.search,) if projection.search else ()
    measures = {
        "name_length": (max((len(tool.name) for tool in tools), default=0), route.name_length),
        "tools": (len(tools), limits.tools),
    }
    if limits.context_tokens:
        tokens = estimate_tokens(route.request(projection))
        measures["context_tokens"] = (tokens, limits.context_tokens)
    for name, (needed, limit) in measures.items():
        if limit and needed > limit:
            return f"a request goes past limits.{name}"
    return None
