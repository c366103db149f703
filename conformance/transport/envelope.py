"""Where a request is posted, and how a cloud host wants it wrapped.

Everywhere else, cassettes included, a request keeps the plain form of its dialect.
"""

from dataclasses import replace

from conformance.dialects import dialect_at
from conformance.dialects.wire import Request


def addressed(base_url: str, envelope: str | None, request: Request) -> Request:
    """The request as it is sent. Its `path` is the whole URL, ending in the base URL's query."""
    base, mark, query = base_url.partition("?")
    if envelope and (dialect := dialect_at(request.path)):
        base, request = dialect.envelopes[envelope].wrap(base, request)
    mark = mark and ("&" if "?" in request.path else "?")
    return replace(request, path=base.rstrip("/") + request.path + mark + query)
