"""Opens a live client for a route, starting and stopping whatever it needs on loopback."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from conformance.compare.names import aliases, renamed
from conformance.compare.tools import defined
from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.core.tools import Tool
from conformance.dialects.exchange import Upstream
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion
from conformance.dialects.wire import BEHAVIOUR_HEADERS, Request, Response
from conformance.provider import model
from conformance.provider.reference import Provider
from conformance.provider.server import serving
from conformance.provider.stand_ins import STAND_INS
from conformance.routes.route import Rate, Route
from conformance.transport.client import Client, Post
from conformance.transport.endpoint import Endpoint
from conformance.transport.http import Http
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
            post = _traced(route, http, upstream, endpoint.scrub)
        client = Client(route, post, say)
        stack.callback(client.stop, Undecidable(Cause.NOT_RUN, "the run was interrupted"))
        yield client


def untraced(post: Callable[[Request], Response]) -> Post:
    return lambda request: (post(request), None)


def _traced(route: Route, http: Http, upstream: Provider, scrub: Callable[[str], str]) -> Post:
    one_at_a_time = threading.Lock()  # what arrives upstream then belongs to this request
    our_names = set[str]()

    def answer(tools: list[Tool], arrived: ParsedRequest) -> Completion:
        """Calls a tool under the gateway's name for it, to see whether ours is restored."""
        names = aliases(tools, arrived, our_names)
        said, theirs = model.says(renamed(arrived, names)), {v: k for k, v in names.items()}
        calls = (replace(call, name=theirs.get(call.name, call.name)) for call in said.calls)
        return replace(said, calls=tuple(calls))

    def post(request: Request) -> tuple[Response, Upstream | None]:
        tools = defined(route.dialect.read(request))
        with one_at_a_time:
            our_names.update(tool.name for tool in tools)
            upstream.script = partial(answer, tools)
            upstream.received.clear()
            response = http(request)
            if not upstream.received:
                return response, None
            sent_on, answered = upstream.received[0].request, upstream.received[0].response
        headers = {k: text for k, text in sent_on.headers.items() if k in BEHAVIOUR_HEADERS}
        kind = {"content-type": answered.headers["content-type"]}
        return response, Upstream(
            Request(scrub(sent_on.path), headers, scrub(sent_on.text)),
            Response(answered.status, scrub(answered.text), kind),
        )

    return post
