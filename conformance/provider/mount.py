"""Mounts the reference provider through respx, for an adapter's own unit tests."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec

import httpx
import respx
from respx.mocks import HTTPCoreMocker

from conformance.core.modes import Mode
from conformance.provider.reference import Provider
from conformance.provider.server import received


class _BothCores(HTTPCoreMocker):
    """The anthropic and openai SDKs use httpx2, which plain respx lets through to the network."""

    name = "route-conformance"
    targets = [  # noqa: RUF012 (respx declares it)
        target.replace("httpcore", core, 1)
        for core in ("httpcore", "httpcore2")
        if find_spec(core)
        for target in HTTPCoreMocker.targets
    ]


@contextmanager
def mock_provider(
    mode: Mode | str = Mode.IN_HISTORY, *, faults: Iterable[str] = (), seed: int = 0
) -> Iterator[Provider]:
    """Answers every httpx and httpx2 request, to any host, from the reference provider."""
    provider = Provider(mode, faults, capture=True, seed=seed)

    def answer(request: httpx.Request) -> httpx.Response:
        url = request.url
        response = provider(received(url.path, url.query, request.headers.raw, request.content))
        return httpx.Response(response.status, headers=response.headers, content=response.content)

    with respx.mock(using=_BothCores.name, assert_all_called=False) as router:
        router.route().mock(side_effect=answer)
        yield provider
