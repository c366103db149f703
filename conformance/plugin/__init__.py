"""The pytest plugin. pytest imports this on every run, so it imports nothing more."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from conformance.provider.reference import Provider

_MANY: dict[str, Any] = {"action": "append", "default": None}
_FLAG: dict[str, Any] = {"action": "store_true", "default": None}
_OPTIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "--route": ("gate this route: a name, a glob or 'all'", {**_MANY, "metavar": "NAME"}),
    "--route-file": ("where routes are declared (default: routes.yaml)", {"metavar": "PATH"}),
    "--route-live": ("probe the endpoint instead of replaying", _FLAG),
    "--route-record": ("probe the endpoint and store the evidence", _FLAG),
    "--route-stand-in": ("aim a live or recording run at the route's stand-in", _FLAG),
    "--route-dry-run": ("print what a live run would spend, and send nothing", _FLAG),
    "--route-examples": ("new scenarios for a live run", {"type": int, "metavar": "N"}),
    "--route-seed": ("what to generate them from", {"type": int, "metavar": "S"}),
    "--route-strict": ("also fail on stand-in evidence and unrecorded checks", _FLAG),
    "--route-adapter": ("gate this adapter against the route", {**_MANY, "metavar": "NAME"}),
    "--route-save-requests": ("save an adapter's requests in this folder", {"metavar": "DIR"}),
    "--route-report": ("write a .json, .md or .html report", {**_MANY, "metavar": "PATH"}),
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("route-conformance", "route conformance")
    for flag, (text, settings) in _OPTIONS.items():
        group.addoption(flag, help=text, **settings)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("--route"):
        from conformance.plugin.session import GateSession

        config.pluginmanager.register(GateSession(config), "route-conformance-session")
        return
    # These three may stand in addopts. With the others, a green run would mislead.
    for flag in _OPTIONS.keys() - {"--route-file", "--route-examples", "--route-seed"}:
        if config.getoption(flag):
            raise pytest.UsageError(f"{flag} needs --route.")


@pytest.fixture
def reference_provider() -> Iterator[Callable[..., "Provider"]]:
    """Call it with a mode, and any `faults=`, to answer this test's httpx and httpx2 requests."""
    from conformance.provider.mount import mock_provider

    with ExitStack() as stack:

        def mount(*args: Any, **kwargs: Any) -> "Provider":
            stack.close()  # a second call replaces the first provider
            return stack.enter_context(mock_provider(*args, **kwargs))

        yield mount
