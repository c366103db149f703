"""Which authorities a live run trusts."""

import ssl
import subprocess
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from support import route_at

from conformance.dialects.wire import Request
from conformance.transport.endpoint import Endpoint
from conformance.transport.http import Http, NoReply

NOT_IMPLEMENTED = 501  # what the server answers, once the handshake has succeeded


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The origin of a server on loopback, and the certificate that it signed itself."""
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
        " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cert.pem", folder / "key.pem")
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as listener:
        listener.socket = context.wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield f"https://127.0.0.1:{listener.server_port}", folder / "cert.pem"
        listener.shutdown()


@pytest.fixture(autouse=True)
def _no_other_store(monkeypatch):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)


def status(origin, **fields):
    route = route_at(origin, **fields)
    with closing(Http(route, Endpoint.of(route))) as http:
        return http(Request("/", {}, "")).status


def test_an_unknown_authority_is_refused_until_it_is_named(server, monkeypatch):
    origin, certificate = server
    with pytest.raises(NoReply, match=r"(?i)certificate"):
        status(origin)
    assert status(origin, ca_bundle=certificate) == NOT_IMPLEMENTED
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert status(origin) == NOT_IMPLEMENTED


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the store is not OpenSSL's")
def test_an_authority_in_the_systems_store_is_trusted(server, monkeypatch):
    origin, certificate = server
    paths = ssl.get_default_verify_paths()._replace(cafile=str(certificate))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    monkeypatch.setattr(
        ssl.SSLContext, "set_default_verify_paths", lambda it: it.load_verify_locations(certificate)
    )
    assert status(origin) == NOT_IMPLEMENTED
