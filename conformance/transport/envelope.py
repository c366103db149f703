"""Where a request is posted, and how a cloud host wants it wrapped.

Everywhere else, cassettes included, a request keeps the plain form of its dialect.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from urllib.parse import quote

from conformance.dialects.wire import Request

_VERTEX_MODELS = "/publishers/anthropic/models"


def _vertex(base: str, request: Request) -> tuple[str, Request]:
    """Vertex AI takes the model in the path, and the API version in the body."""
    body = body if isinstance(body := request.body, dict) else {}  # an adapter may send anything
    model = quote(str(body.pop("model", "")), safe="@")
    method = "streamRawPredict" if body.get("stream") else "rawPredict"
    path = f"{_VERTEX_MODELS}/{model}:{method}"
    body = {"anthropic_version": "vertex-2023-10-16", **body}
    # A base URL that was copied from Google's documentation may hold part of the path already.
    return base.partition("/publishers/")[0], Request.of(path, request.headers, body)


ENVELOPES: Mapping[str, Callable[[str, Request], tuple[str, Request]]] = {"vertex": _vertex}


def addressed(base_url: str, envelope: str | None, request: Request) -> Request:
    """The request as it is sent. Its `path` is the whole URL, ending in the base URL's query."""
    base, mark, query = base_url.partition("?")
    if envelope:
        base, request = ENVELOPES[envelope](base, request)
    return replace(request, path=base.rstrip("/") + request.path + mark + query)
