"""One HTTP round trip, bounded in time and size, with secrets scrubbed from what comes back."""

import queue
import ssl
import threading
import time

import httpx

from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.dialects.dialect import REQUEST_ID_HEADERS
from conformance.dialects.wire import Request, Response
from conformance.exchange.endpoint import Endpoint, merge_headers
from conformance.routes.route import Route

MAX_REPLY_BYTES = 4 * 2**20  # after decompression
KEPT_HEADERS = ("content-type", "retry-after", "x-amzn-errortype", *REQUEST_ID_HEADERS)


class Disconnected(Undecidable):
    """The connection failed in a way that is worth another try."""


class Http:
    def __init__(self, route: Route, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._timeout = route.timeout
        try:
            trusted = route.ca_bundle and ssl.create_default_context(cafile=route.ca_bundle)
        except OSError as error:
            raise UsageError(f"{route.ca_bundle}: not a usable ca_bundle: {error}") from None
        self._client = httpx.Client(
            verify=trusted or True,
            timeout=route.timeout,
            follow_redirects=False,  # a redirect would take the key to another host
            trust_env=httpx.URL(endpoint.url).host not in ("127.0.0.1", "localhost", "::1"),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=route.concurrency),
        )

    def close(self) -> None:
        self._client.close()

    def __call__(self, request: Request) -> Response:
        # httpx times each read, so a server that drips bytes could hold a request for ever.
        outcome: queue.SimpleQueue[Response | Undecidable] = queue.SimpleQueue()
        threading.Thread(target=lambda: outcome.put(self._post(request)), daemon=True).start()
        try:
            result = outcome.get(timeout=self._timeout)
        except queue.Empty:
            result = self._late()
        if isinstance(result, Undecidable):
            raise result
        return result

    def _late(self) -> Undecidable:
        return Undecidable(Cause.OUTAGE, f"no whole reply within {self._timeout:g} s")

    def _post(self, request: Request) -> Response | Undecidable:
        deadline, scrub = time.monotonic() + self._timeout, self._endpoint.scrub
        try:
            with self._client.stream(
                "POST",
                self._endpoint.url + request.path,
                headers=merge_headers(request, self._endpoint.headers),
                content=request.text.encode(errors="replace"),
            ) as response:
                body = bytearray()
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES:
                        limit = f"the limit of {MAX_REPLY_BYTES >> 20} MB"
                        return Undecidable(Cause.OUTAGE, f"the reply is larger than {limit}")
                    if time.monotonic() > deadline:
                        return self._late()
            kept = {k: scrub(v) for k, v in response.headers.items() if k in KEPT_HEADERS}
            return Response(response.status_code, scrub(body.decode()), kept)
        except UnicodeDecodeError:
            return Undecidable(Cause.OUTAGE, "the reply is not valid UTF-8")
        except httpx.TimeoutException:
            return self._late()
        except (httpx.HTTPError, RuntimeError) as error:  # RuntimeError: closed by Ctrl-C
            return Disconnected(Cause.OUTAGE, scrub(f"{type(error).__name__}: {error}"))
