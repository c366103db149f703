"""Opens a live client for a route, starting and stopping whatever it needs on loopback."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime

from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.dialects.exchange import Upstream
from conformance.dialects.wire import BEHAVIOUR_HEADERS, Request, Response
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.provider.stand_ins import STAND_INS
from conformance.routes.route import Rate, Route
from conformance.transport.client import Client, Post
from conformance.transport.endpoint import Endpoint
from conformance.transport.http import Http
from conformance.transport.secrets import scrubber
from conformance.verdict.evidence import Evidence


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
def connect(
    route: Route,
    evidence: Evidence,
    say: Callable[[str], None] = lambda _: None,
) -> Iterator[Client]:
    with ExitStack() as stack:
        if evidence.stand_in:
            origin = stack.enter_context(serving(STAND_INS[evidence.stand_in](route.tool_update)))
            endpoint = Endpoint(origin + route.dialect.base_path)
            route = replace(route, envelope=None, rate=Rate())  # those are the endpoint's
        else:
            endpoint = Endpoint.of(route)
        http = stack.enter_context(closing(Http(route, endpoint)))
        post = untraced(http)
        if evidence.traced and route.trace_port:
            upstream = Provider(capture=True)
            stack.enter_context(serving(upstream, route.trace_port))
            post = _traced(route, http, upstream)
        client = Client(route, post, say)
        stack.callback(client.stop, Undecidable(Cause.NOT_RUN, "the run was interrupted"))
        yield client


def untraced(post: Callable[[Request], Response]) -> Post:
    return lambda request: (post(request), None)


def _traced(route: Route, http: Http, upstream: Provider) -> Post:
    one_at_a_time = threading.Lock()  # what arrives upstream then belongs to this request
    scrub = scrubber(route)

    def post(request: Request) -> tuple[Response, Upstream | None]:
        with one_at_a_time:
            upstream.received.clear()
            response = http(request)
            if not upstream.received:
                return response, None
            sent_on = upstream.received[0].request
        headers = {
            name: text for name, text in sent_on.headers.items() if name in BEHAVIOUR_HEADERS
        }
        return response, Upstream(Request(scrub(sent_on.path), headers, scrub(sent_on.text)))

    return post
