"""Which adapters are gated on which routes."""

from collections.abc import Collection, Sequence

from conformance.clients.adapters.drivers import SHIPPED
from conformance.clients.agents.shipped import SHIPPED_AGENTS
from conformance.core.errors import UsageError
from conformance.routes.loading import RouteFile
from conformance.routes.route import Adapter, Route

_SPOKEN: dict[str | None, Collection[str]] = {
    **{name: driver.dialects for name, driver in SHIPPED.items()},
    **{name: agent.files for name, agent in SHIPPED_AGENTS.items()},
}


def is_gated_on(adapter: Adapter, route: Route) -> bool:
    """What a user's own program speaks, only its `routes` can say."""
    if adapter.routes:
        return route.name in adapter.routes
    return adapter.driver not in _SPOKEN or route.dialect.name in _SPOKEN[adapter.driver]


def pairs(
    file: RouteFile, routes: Sequence[Route], patterns: Collection[str]
) -> list[tuple[Route, Adapter]]:
    """Of the adapters that `patterns` select. Raises UsageError if one would go ungated unseen."""
    adapters = file.select_adapters(patterns)
    found = [(route, each) for route in routes for each in adapters if is_gated_on(each, route)]
    for adapter in adapters:
        # A glob may take in adapters that belong to other routes of the file.
        among = routes if adapter.name in patterns or not found else file.routes.values()
        if not any(is_gated_on(adapter, route) for route in among):
            own = adapter.routes or _SPOKEN[adapter.driver]
            how = "is gated only on" if adapter.routes else "speaks only"
            given = ", ".join(f"{route.name} ({route.dialect.name})" for route in among)
            raise UsageError(
                f"Adapter {adapter.name} {how} {', '.join(own)}. No route fits: {given}."
            )
    return found
