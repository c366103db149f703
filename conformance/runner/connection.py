"""Opens a live client for a route, starting and stopping whatever it needs on loopback."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime

from conformance.checks.trace import NOT_FORWARDED, alterations
from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.dialects.wire import Request, Response
from conformance.exchange.client import Client
from conformance.exchange.endpoint import Endpoint
from conformance.exchange.http import Http
from conformance.exchange.journal import Journal
from conformance.exchange.store import Evidence
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.provider.stand_ins import STAND_INS
from conformance.routes.route import Route

Post = Callable[[Request], tuple[Response, tuple[str, ...]]]


def live_evidence(route: Route, stand_in: bool) -> Evidence:
    """What a live run would give. Raises UsageError, before any request, if there can be none."""
    if not stand_in:
        Endpoint.of(route)
        return Evidence(datetime.now(UTC), traced=route.trace_port is not None)
    if route.stand_in is None:
        raise UsageError(f"Route {route.name} names no stand_in.")
    STAND_INS[route.stand_in](route.tool_update)
    return Evidence(datetime.now(UTC), route.stand_in)


@contextmanager
def connect(route: Route, evidence: Evidence, journal: Journal | None = None) -> Iterator[Client]:
    with ExitStack() as stack:
        if evidence.stand_in:
            origin = stack.enter_context(serving(STAND_INS[evidence.stand_in](route.tool_update)))
            endpoint = Endpoint(origin + route.dialect.base_path)
        else:
            endpoint = Endpoint.of(route)
        http = stack.enter_context(closing(Http(route, endpoint)))
        post = untraced(http)
        if evidence.traced and route.trace_port:
            upstream = Provider(capture=True)
            stack.enter_context(serving(upstream, route.trace_port))
            post = _traced(route, http, upstream)
        client = Client(route, post, journal)
        stack.callback(client.stop, Undecidable(Cause.NOT_RUN, "the run was interrupted"))
        yield client


def untraced(post: Callable[[Request], Response]) -> Post:
    return lambda request: (post(request), ())


def _traced(route: Route, http: Http, upstream: Provider) -> Post:
    one_at_a_time = threading.Lock()  # what arrives upstream then belongs to this request

    def post(request: Request) -> tuple[Response, tuple[str, ...]]:
        with one_at_a_time:
            upstream.received.clear()
            response = http(request)
            if not upstream.received:
                return response, (NOT_FORWARDED,)
            forwarded = upstream.received[0]
        meant = route.dialect.read(request)
        changed = alterations(request, meant, forwarded.request, forwarded.reading)
        return response, tuple(dict.fromkeys(changed))

    return post
