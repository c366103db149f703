"""Conformance tests for mid-conversation tool changes on LLM routes.

What is exported here is the public API. It loads lazily: pytest imports this package on every run.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conformance.api import check_route as check_route
    from conformance.api import load_routes as load_routes
    from conformance.api import project as project
    from conformance.clients.adapters.protocol import Driver as Driver
    from conformance.core.errors import UsageError as UsageError
    from conformance.core.modes import Mode as Mode
    from conformance.core.scenario import Scenario as Scenario
    from conformance.core.strategies import scenarios as scenarios
    from conformance.core.strategies import tools as tools
    from conformance.core.tools import Tool as Tool
    from conformance.files.scenarios import load_scenario as load_scenario
    from conformance.provider.mount import mock_provider as mock_provider

_HOMES = {
    "Driver": "clients.adapters.protocol",
    "Mode": "core.modes",
    "Scenario": "core.scenario",
    "Tool": "core.tools",
    "UsageError": "core.errors",
    "check_route": "api",
    "load_routes": "api",
    "load_scenario": "files.scenarios",
    "mock_provider": "provider.mount",
    "project": "api",
    "scenarios": "core.strategies",
    "tools": "core.strategies",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    # All at once: an import inside a user's Hypothesis example would break its deadline.
    for public, home in _HOMES.items():
        globals()[public] = getattr(import_module(f"{__name__}.{home}"), public)
    return globals()[name]
