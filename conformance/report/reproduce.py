"""A curl command that sends a finding's request again."""

import json
import re
import shlex
from collections.abc import Container
from dataclasses import replace
from pathlib import Path

from conformance.dialects.wire import Request
from conformance.routes.route import Route
from conformance.routes.written_secrets import as_variable, secrets_in
from conformance.transport.credentials import VARIABLE, header_templates
from conformance.transport.endpoint import merge_headers
from conformance.transport.envelope import addressed
from conformance.transport.signing import is_signed, region_in


def curl(route: Route, request: Request, body: Path | None = None) -> str:
    """Secrets appear as shell variables, and all else is quoted. `body` holds a long body."""
    request = as_sent(route, request)
    templates = {
        name: as_variable(name) if any(secrets_in(value, name)) else value
        for name, value in header_templates(route).items()
    }
    # An adapter's request also has a host, a length and the like, which curl writes itself.
    kept = {k: v for k, v in request.headers.items() if re.match("content-type|anthropic-", k)}
    words = ["curl", "--globoff", _url(route, request.path)]
    for name, value in merge_headers(Request("", kept, ""), templates).items():
        quote = _expanding if name in templates else shlex.quote
        words += ["-H", quote(f"{name}: {value}")]
    if is_signed(route):
        words += _signing(route)
    text = request.text.replace("\n", " ")  # in JSON, a raw line break is only ever white space
    if body:
        return " ".join([*words, "--data-binary", shlex.quote(f"@{body}")])
    return " ".join([*words, "--data-raw", _expanding(text, body_variables(route))])


def _signing(route: Route) -> list[str]:
    scope = f"aws:amz:{region_in(route.public_url) or '${AWS_REGION}'}:{route.dialect.aws_service}"
    login = '"${AWS_ACCESS_KEY_ID}:${AWS_SECRET_ACCESS_KEY}"'
    token = '"x-amz-security-token:${AWS_SESSION_TOKEN}"'  # curl leaves out an empty header
    return ["--aws-sigv4", _expanding(scope), "--user", login, "-H", token]


def as_sent(route: Route, request: Request) -> Request:
    base_url = route.public_url or "${BASE_URL}"  # a route that only gates adapters has none
    path = route.dialect.path_in(request.path) or route.dialect.path
    return addressed(base_url, route.envelope, replace(route.without_secrets(request), path=path))


def body_variables(route: Route) -> list[str]:
    return VARIABLE.findall(json.dumps(route.public_body))


def _url(route: Route, template: str) -> str:
    """A variable that is the whole base URL may end in a query, which belongs after the path.

    Its value is not known here, since a replay has no variables, so the shell takes it apart.
    """
    if not (whole := VARIABLE.fullmatch(route.public_url)):
        return _expanding(template)
    name, path = whole[1], template.removeprefix(whole[0])
    address = f"${{{name}%%[?]*}}"
    return f'"{address}"{shlex.quote(path)}"${{{name}#"{address}"}}"'


def _expanding(template: str, only: Container[str] | None = None) -> str:
    """One shell word in which nothing is live but `${VAR}`: each one, or `only` these."""
    word, start = "", 0
    for found in VARIABLE.finditer(template):
        if only is None or found[1] in only:
            word += f'{_quoted(template[start : found.start()])}"{found[0]}"'
            start = found.end()
    return word + _quoted(template[start:])


def _quoted(text: str) -> str:
    return text and shlex.quote(text)
