"""The JSON report. Its shape is schemas/report.schema.json."""

from collections.abc import Sequence
from dataclasses import asdict

from conformance.core.tools import Json
from conformance.report import wording
from conformance.report.bug_report import bug_report
from conformance.report.reproduce import curl
from conformance.verdict.report import Report
from conformance.verdict.results import Claim, Finding
from conformance.verdict.waivers import Problem


def document(reports: Sequence[Report]) -> Json:
    return {"version": 1, "routes": list(map(route_entry, reports))}


def route_entry(report: Report) -> Json:
    evidence, (deltas, changes) = report.evidence, report.changes
    return {
        "name": report.route.name,
        **_adapter(report),
        "declared": report.route.tool_update,
        "verdict": report.verdict,
        "passed": report.passed,
        "requests": report.requests,
        "probes": {"run": len(report.results), "planned": len(report.results) + len(report.unrun)},
        "scenarios": report.scenarios,
        "changes": {"total": changes, "as_deltas": deltas},
        "evidence": {
            "source": evidence and evidence.source,
            "stand_in": evidence and evidence.stand_in,
            "traced": bool(evidence and evidence.traced),
            "replayed": evidence.replayed if evidence else True,
            "recorded_at": evidence and evidence.timestamp,
        },
        "claims": [_claim(claim, report) for claim in report.standings],
        "findings": [_finding(finding, report) for finding in report.findings],
        "undecided": [asdict(each) | _known(each, report) for each in report.undecided],
        "proofs": report.proofs,
        "features": report.features,
        "tool_choice": report.choices,
        "tools_at_risk": report.tools_at_risk,
        "notes": [*wording.advice(report), *report.notes],
        "skipped": [
            {"check": skip.check, "reason": skip.reason, "detail": skip.detail, "probes": count}
            for skip, count in report.skipped.items()
        ],
        "unused_known_failures": [{**e.match, "reason": e.reason} for e in report.unused_entries],
    }


def _claim(claim: Claim, report: Report) -> Json:
    standing = report.standings[claim]
    return {
        "id": claim.id,
        "claim": report.claims[claim].sentence,
        "state": standing.state,
        "signal": ", ".join(standing.signals) or None,
        "reason": standing.reason,
    }


def _finding(finding: Finding, report: Report) -> Json:
    failure = finding.failure
    optional = {
        "rule": finding.rule,
        "tool": None if finding.other_tools else finding.tool,
        "tools": [part.tool for part in finding.for_each_tool],
        "rate": finding.intermittent and finding.frequency and str(finding.frequency),
        "place": finding.place,
        "details": dict(finding.details),
        "error": failure and {"status": failure.status, "message": failure.message},
        "request_id": finding.request_id,
        "curl": finding.request and curl(report.route, finding.request),
        "request": finding.of_saved_request and finding.request and finding.request.body,
        "definitions": [
            {"sent": sent.to_json(), "received": received and received.to_json()}
            for sent, received in finding.definitions
        ],
        "markdown": bug_report(finding, report),
        "fallback": finding.fallback,
        "declare": report.declare,
        "alterations": list(finding.alterations),
        "recovery": dict(finding.recovery),
    }
    return {
        "check": finding.check,
        "kind": finding.kind,
        "mode": finding.mode,
        "fault": finding.fault,
        "summary": finding.summary,
        "intermittent": finding.intermittent,
        "scenario": finding.scenario.to_json(),
        **_adapter(report),
        **{key: value for key, value in optional.items() if value},
        **_known(finding, report),
    }


def _adapter(report: Report) -> Json:
    return {"adapter": report.adapter.name} if report.adapter else {}


def _known(problem: Problem, report: Report) -> Json:
    return {"known": report.known[problem].reason} if problem in report.known else {}
