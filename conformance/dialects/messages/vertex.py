"""Messages as Vertex AI takes them."""

from urllib.parse import quote

from conformance.dialects.wire import Request

_MODELS = "/publishers/anthropic/models"


def wrap(base: str, request: Request) -> tuple[str, Request]:
    """Vertex AI takes the model in the path, and the API version in the body."""
    body = body if isinstance(body := request.body, dict) else {}  # an adapter may send anything
    model = quote(str(body.pop("model", "")), safe="@")
    method = "streamRawPredict" if body.get("stream") else "rawPredict"
    path = f"{_MODELS}/{model}:{method}"
    body = {"anthropic_version": "vertex-2023-10-16", **body}
    # A base URL that was copied from Google's documentation may hold part of the path already.
    return base.partition("/publishers/")[0], Request.of(path, request.headers, body)
