"""What it takes to reproduce a finding by hand: a scenario file and a curl command."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

from conformance.core.errors import UsageError
from conformance.dialects.wire import Request
from conformance.files.documents import dump
from conformance.files.writing import scratch, write
from conformance.routes.route import Route
from conformance.transport.credentials import VARIABLE, header_templates, is_secret_name
from conformance.transport.endpoint import merge_headers
from conformance.transport.envelope import addressed
from conformance.verdict.report import Report
from conformance.verdict.results import Finding

_LONGEST_INLINE_BODY = 2000


def save(report: Report, finding: Finding) -> tuple[Path | None, str | None]:
    """Writes the scenario, and a long body. Gives the scenario's path and a command."""
    names = [report.route.name, report.adapter.name if report.adapter else "", finding.fault]
    stem, request = "-".join(filter(None, names)), finding.request

    def saved(suffix: str, text: str) -> Path | None:
        try:
            write(path := scratch(report.route.folder) / (stem + suffix), text)
        except UsageError:  # a read-only checkout still gets its report
            return None
        return path

    scenario = saved(".yaml", dump(finding.scenario.to_json()))
    if request is None:
        return scenario, None
    text = _as_sent(report.route, request).text
    body = saved(".json", text) if len(text) > _LONGEST_INLINE_BODY else None
    return scenario, curl(report.route, request, body)


def curl(route: Route, request: Request, body: Path | None = None) -> str:
    """Secrets appear as shell variables, and all else is quoted. `body` holds a long body."""
    request = _as_sent(route, request)
    templates = {
        name: _as_variable(name) if is_secret_name(name) and not VARIABLE.search(value) else value
        for name, value in header_templates(route).items()
    }
    # An adapter's request also has a host, a length and the like, which curl writes itself.
    kept = {k: v for k, v in request.headers.items() if re.match("content-type|anthropic-", k)}
    words = ["curl", "--globoff", _expanding(request.path)]
    for name, value in merge_headers(Request("", kept, ""), templates).items():
        quote = _expanding if name in templates else shlex.quote
        words += ["-H", quote(f"{name}: {value}")]
    text = request.text.replace("\n", " ")  # in JSON, a raw line break is only ever white space
    data = ["--data-binary", f"@{body}"] if body else ["--data-raw", text]
    return " ".join([*words, *map(shlex.quote, data)])


def _as_sent(route: Route, request: Request) -> Request:
    base_url = route.base_url or "${BASE_URL}"  # a route that only gates adapters has none
    return addressed(base_url, route.envelope, replace(request, path=route.dialect.path))


def _as_variable(header: str) -> str:
    return "${" + header.upper().replace("-", "_") + "}"


def _expanding(template: str) -> str:
    """One shell word in which only `${VAR}` is live."""
    parts = VARIABLE.split(template)  # text and variable names, by turns
    return "".join(
        f'"${{{part}}}"' if index % 2 else shlex.quote(part)
        for index, part in enumerate(parts)
        if part
    )
