"""A finding as Markdown for whoever maintains the route, gateway or adapter."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from importlib.metadata import version

from conformance.core.tools import Tool
from conformance.dialects.wire import BEHAVIOUR_HEADERS
from conformance.report import wording
from conformance.report.markdown import block, code
from conformance.report.reproduce import as_sent
from conformance.verdict.report import Report
from conformance.verdict.results import Finding


def bug_report(finding: Finding, report: Report) -> str:
    """It holds no address, key or header of the route's settings."""
    return "\n\n".join(_parts(finding, report)) + "\n"


def _parts(finding: Finding, report: Report) -> Iterator[str]:
    route, terms = report.route, finding.claim and report.claims.get(finding.claim)
    evidence = report.evidence
    facts = {
        "Expected": terms.sentence if terms else "each request is valid, and is sent on as it is",
        "Got": finding.summary,
        **{label.capitalize(): text for label, text in wording.facts(finding)},
        "Revision": route.revision,
        "Route": f"{route.dialect.name}, {route.model}, tool_update {finding.mode}",
        "Adapter": report.adapter and report.adapter.name,
        "Evidence": evidence and f"{evidence.origin}, on {evidence.timestamp[:10]}",
        "Found by": f"route-conformance {version('route-conformance')}, as {finding.fault}",
    }
    yield f"### {code(wording.headline(finding))}"
    yield "\n".join(f"- **{label}:** {code(text)}" for label, text in facts.items() if text)
    for sent, received in finding.definitions:
        yield f"{code(sent.name)} as sent (`-`) and as received (`+`):"
        yield block(definition_lines(sent, received), "diff")
    if finding.request:
        request = as_sent(route, finding.request)
        path = route.dialect.path_in(finding.request.path) or route.dialect.path
        needed = (f"{k}: {v}" for k, v in request.headers.items() if k in BEHAVIOUR_HEADERS)
        body = request.text if request.body is None else _indented(request.body)
        yield "The smallest request that was found to show it:"
        yield block([f"POST {path}", *needed, "", *body.split("\n")], "http")


def definition_lines(sent: Tool, received: Tool | None) -> list[str]:
    """Each starts with `-` if it was only sent, with `+` if it was only received, else a space."""
    old, new = (_indented(t.to_json()).split("\n") if t else [] for t in (sent, received))
    # A comma comes and goes with the next line.
    bare = [[line.rstrip(",") for line in side] for side in (old, new)]
    matcher = SequenceMatcher(None, bare[0], bare[1])
    lines = []
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        lines += [f"{' ' if tag == 'equal' else '-'} {line}" for line in old[start:end]]
        lines += [f"+ {line}" for line in new[new_start:new_end] if tag != "equal"]
    return lines


def _indented(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)
