"""One HTTP round trip, bounded in time and size, with secrets scrubbed from what comes back."""

import os
import ssl
import threading
import time
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpx
import truststore
import zstandard
from socksio import SOCKSError

from conformance.core.causes import Cause, Undecidable
from conformance.core.errors import UsageError
from conformance.dialects.dialect import REQUEST_ID_HEADERS
from conformance.dialects.wire import Request, Response, encoding_of
from conformance.routes.route import Route
from conformance.transport.endpoint import Endpoint, merge_headers
from conformance.transport.envelope import addressed
from conformance.transport.waits import PACE_HEADER

MAX_REPLY_BYTES = 4 * 2**20  # before and after decompression
_RECONNECTS = 7  # more tries than after a timeout, because each fails at once
KEPT_HEADERS = ("content-type", "retry-after", "x-amzn-errortype", *REQUEST_ID_HEADERS)
_USUAL_HEADERS = {"accept": "*/*", "accept-encoding": "gzip", "user-agent": "route-conformance"}
_LOOPBACK = ("127.0.0.1", "localhost", "::1")


class NoReply(Undecidable):
    """No readable answer came. The request is worth `tries` tries in all."""

    def __init__(self, detail: str, tries: int = 2) -> None:
        super().__init__(Cause.OUTAGE, detail)
        self.tries = tries


def _inflate(data: bytes, most: int) -> bytes:
    return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, most)  # 32: either header


# By content-encoding. httpx's own decoders have no limit, and a few kilobytes can hold gigabytes.
_DECODERS: Mapping[str, Callable[[bytes, int], bytes]] = {
    "gzip": _inflate,
    "deflate": _inflate,
    "zstd": lambda data, most: zstandard.ZstdDecompressor().stream_reader(data).read(most),
}


class Http:
    """Safe to share between threads.

    It uses httpx's transport without a client, which is faster, and so keeps no cookies and follows
    no redirect. A redirect would take the key to another host.
    """

    def __init__(self, route: Route, endpoint: Endpoint) -> None:
        self._route, self._endpoint, self._timeout = route, endpoint, route.timeout
        url = httpx.URL(endpoint.url)
        self._transport = _transport(route, url)
        login = b64encode(f"{url.username}:{url.password}".encode()).decode()
        basic = {"authorization": f"Basic {login}"} if url.userinfo else {}
        self._headers = {**_USUAL_HEADERS, **endpoint.headers, **basic}
        self._extensions = {
            "timeout": httpx.Timeout(route.timeout).as_dict(),
            "trace": self._bind_to_deadline,
        }
        self._url = lru_cache(httpx.URL)
        self._this_thread = threading.local()

    def close(self) -> None:
        self._transport.close()

    def __call__(self, request: Request) -> Response:
        """Raises NoReply."""
        scrub = self._endpoint.scrub
        try:
            response, body = self._post(request)
            # A proxy's error page may be in any encoding, and its status is all that matters.
            errors = "strict" if response.status_code == 200 else "replace"
            text = body.decode(encoding_of(response.headers), errors)
        except httpx.TimeoutException:
            raise NoReply(f"no whole reply within {self._timeout:g} s") from None
        except (httpx.HTTPError, SOCKSError, RuntimeError) as error:  # the last: closed by Ctrl-C
            raise NoReply(scrub(f"{type(error).__name__}: {error}"), _RECONNECTS) from None
        except UnicodeDecodeError:
            raise NoReply("the reply is not valid UTF-8") from None
        except (zlib.error, zstandard.ZstdError):
            raise NoReply("the reply cannot be decompressed") from None
        kept = {
            name: scrub(value) if name in KEPT_HEADERS else value
            for name, value in response.headers.items()
            if name in KEPT_HEADERS or PACE_HEADER.search(name)
        }
        return Response(response.status_code, scrub(text), kept)

    def _post(self, request: Request) -> tuple[httpx.Response, bytes]:
        self._this_thread.deadline = time.monotonic() + self._timeout
        request = self._route.with_secrets(request)
        request = addressed(self._endpoint.url, self._endpoint.envelope, request)
        url, content = self._url(request.path), request.text.encode(errors="replace")
        headers = merge_headers(request, self._headers)
        if signer := self._endpoint.signer:
            headers |= signer.headers(str(url), content)
        outgoing = httpx.Request(
            "POST", url, headers=headers, content=content, extensions=self._extensions
        )
        response, raw = self._transport.handle_request(outgoing), bytearray()
        try:
            for chunk in response.iter_raw():
                raw += chunk
                _check_size(raw)
        finally:
            response.close()
        decode = _DECODERS.get(response.headers.get("content-encoding", "").lower())
        body = decode(bytes(raw), MAX_REPLY_BYTES + 1) if decode else bytes(raw)
        _check_size(body)
        return response, body

    def _bind_to_deadline(self, event: str, details: Mapping[str, Any]) -> None:
        """Makes each read on a new connection end at the deadline of the request that it serves.

        httpx times each read afresh, so a server that drips bytes could hold a request for ever.
        """
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            connection = details["return_value"]
            read = connection.read
            connection.read = lambda max_bytes, timeout=None: read(max_bytes, self._time_left())

    def _time_left(self) -> float:
        left: float = self._this_thread.deadline - time.monotonic()
        if left <= 0:
            raise httpx.ReadTimeout("")
        return left


def _check_size(body: bytes | bytearray) -> None:
    if len(body) > MAX_REPLY_BYTES:
        raise NoReply(f"the reply is larger than the limit of {MAX_REPLY_BYTES >> 20} MB")


def _transport(route: Route, url: httpx.URL) -> httpx.HTTPTransport:
    try:
        trusted = route.ca_bundle and ssl.create_default_context(cafile=route.ca_bundle)
    except OSError as error:
        raise UsageError(f"{route.ca_bundle}: not a usable ca_bundle: {error}") from None
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=route.concurrency)
    try:
        if url.scheme == "http":  # it needs no certificates, which take long to load
            trusted = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        elif not (trusted or os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")):
            trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # as the official SDKs do
        return httpx.HTTPTransport(verify=trusted or True, limits=limits, proxy=_proxy_for(url))
    except (ValueError, httpx.InvalidURL):  # not quoted: the URL may hold a password
        raise UsageError(
            f"The proxy in {url.scheme.upper()}_PROXY or ALL_PROXY cannot be used. "
            "Its URL must start with http://, https://, socks5:// or socks5h://."
        ) from None
    except OSError as error:
        raise UsageError(f"SSL_CERT_FILE or SSL_CERT_DIR cannot be used: {error}") from None


def _proxy_for(url: httpx.URL) -> str | None:
    if url.host in _LOOPBACK or proxy_bypass(url.netloc.decode()):
        return None
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy
