"""The words that every report format shares."""

import json
import re
import unicodedata
from collections.abc import Iterator
from itertools import takewhile

from conformance.core.causes import Cause
from conformance.core.paths import ToolPath
from conformance.core.scenario import REQUESTS, Mutation, Scenario, name_list
from conformance.verdict.report import Problem, Report, entry_for
from conformance.verdict.results import Finding, Kind, Undecided

CHECKS = ("baseline", "accept", "deliver", "call", "recover", "trace", "adapter")


def plain(text: object) -> str:
    """One line, with escape codes and other invisible characters spelt out."""
    return re.sub(r"[^ -~]", _visible, str(text))


def _visible(found: re.Match[str]) -> str:
    hidden = unicodedata.category(found[0]) in ("Cc", "Cf", "Cs", "Zl", "Zp")
    return json.dumps(found[0])[1:-1].replace("\x7f", r"\u007f") if hidden else found[0]


def headline(problem: Problem) -> str:
    if isinstance(problem, Undecided):
        return f"{problem.cause} ({problem.check}): {problem.detail}"
    marks = [problem.check, problem.mode, problem.rule, problem.intermittent and "intermittent"]
    return f"{problem.kind} ({', '.join(map(str, filter(None, marks)))}): {problem.summary}"


def standing(report: Report) -> str:
    waived = ", all known" if report.passed and report.known else ""
    return f"{report.verdict}{waived}"


def tally(report: Report) -> str:
    ran, (deltas, changes) = len(report.results), report.changes
    probes = f"{ran} probes" if ran >= report.planned else f"{ran} of {report.planned} probes"
    counts = f"{probes} on {report.scenarios} scenarios, {report.requests} requests"
    sent = f"; {deltas} of {changes} accepted tool changes went out as deltas" if changes else ""
    return f"{counts}{sent}."


def steps(scenario: Scenario) -> Iterator[str]:
    """A few lines: the tools, then each step, with the last request and its changes marked."""
    yield f"tools {name_list(scenario.tools)}" + (", streamed" if scenario.stream else "")
    *earlier, _ = scenario.steps
    pending = len(list(takewhile(lambda step: not isinstance(step, REQUESTS), reversed(earlier))))
    for index, step in enumerate(earlier):
        carried = isinstance(step, Mutation) and index >= len(earlier) - pending
        yield f"{index + 1}. {step}" + ("  <- the change" if carried else "")
    yield f"{len(scenario.steps)}. {scenario.steps[-1]}  <- this request"


def facts(finding: Finding, report: Report | None = None) -> Iterator[tuple[str, str]]:
    """Labelled lines about a finding. With its report, also what the whole run says of it."""
    if finding.failure:
        yield "error", str(finding.failure)
    if finding.request_id:
        yield "request id", finding.request_id
    yield from finding.details
    for alteration in finding.alterations:
        yield "gateway", alteration
    if finding.fallback:
        yield "fallback", f"the same history is accepted as {finding.fallback}"
    if report is None:
        return
    if report.declare:
        yield "declare", f"tool_update: {report.declare}"
    elif finding.kind is Kind.ALTERED and finding.rule in report.losses:
        yield "declare", f"schema_losses: [{', '.join(report.losses)}]"
    yield "met by", f"{len({probe.id for probe, _ in report.faults[finding.fault]})} of the probes"
    if finding in report.known:
        yield "known", report.known[finding].reason


def entry_to_paste(problem: Problem, report: Report) -> str | None:
    waivable = isinstance(problem, Finding) or problem.cause is Cause.NO_USAGE
    if problem in report.known or not waivable:
        return None
    keys = ", ".join(f"{key}: {_quoted(value)}" for key, value in entry_for(problem).items())
    return f"known_failures: [{{{keys}, reason: SAY WHY}}]"


def _quoted(value: str) -> str:
    return value if re.fullmatch(r"[a-zA-Z][\w-]*", value) else json.dumps(value)


def remarks(report: Report) -> Iterator[str]:
    """Everything but findings."""
    for undecided in report.undecided:
        known = f" (known: {report.known[undecided].reason})" if undecided in report.known else ""
        yield f"undecided: {headline(undecided)}{known}"
        if entry := entry_to_paste(undecided, report):
            yield f"to tolerate it: {entry}"
    for skip, count in report.skipped.items():
        yield f"skipped: {skip.reason} ({skip.check}, {count} of the probes): {skip.detail}"
    yield from unused_entries(report)
    yield from advice(report)
    yield from report.notes


def advice(report: Report) -> Iterator[str]:
    """What is worth a look, and fails no gate."""
    for wide, narrow in report.wide_entries:
        yield f"known_failures: the id {wide} can hide other faults; use fault: {narrow}"
    for name, features in report.tools_at_risk.items():
        yield f"{name} uses what this route loses: {', '.join(features)}"
    kept = {name for name, fates in report.features.items() if set(fates.values()) == {"kept"}}
    if needless := sorted(report.route.schema_losses & kept):
        yield f"schema_losses: this route shows {', '.join(needless)} after all"


def unused_entries(report: Report) -> Iterator[str]:
    for entry in report.unused_entries:
        keys = ", ".join(f"{key}: {value}" for key, value in entry.match.items())
        yield f"known failure no longer occurs, so remove it: {{{keys}}} ({entry.reason})"


def tables(report: Report) -> list[list[list[str]]]:
    """Each has a heading row."""
    proofs = [[path, ", ".join(signals) or "not proven"] for path, signals in report.proofs.items()]
    paths = [path for path in ToolPath if any(path in fates for fates in report.features.values())]
    features = [[n, *(fates.get(p, "-") for p in paths)] for n, fates in report.features.items()]
    headed = ([["what", "proven by"], *proofs], [["in a schema", *paths], *features])
    return [rows for rows in (grid(report), *headed) if len(rows) > 1]


def grid(report: Report) -> list[list[str]]:
    """Mode against check, with a heading row."""
    cells: dict[tuple[str, str], list[str]] = {}
    for result in report.results:
        mode, check = result.probe.mode, result.probe.check
        outcomes = {
            "failed": result.findings,
            "undecided": result.undecided,
            "skipped": result.skips,
        }
        word = next((word for word, some in outcomes.items() if some), "passed")
        cells.setdefault((mode, check), []).append(word)
        for finding in result.findings:  # `recover` has no probes: it follows a refused delta
            if check == "accept" and (finding.fallback or finding.check == "recover"):
                cells.setdefault((mode, "recover"), []).append(
                    "passed" if finding.fallback else "failed"
                )
    checks = [check for check in CHECKS if any(check == key[1] for key in cells)]
    declared = report.route.tool_update
    rows = [
        [f"{mode} (declared)" if mode is declared else str(mode)]
        + [_counts(cells.get((mode, check), [])) for check in checks]
        for mode in (declared, *declared.weaker)
        if any(mode == key[0] for key in cells)
    ]
    return [["mode", *checks], *rows] if rows else []


def _counts(words: list[str]) -> str:
    order = ("failed", "undecided", "passed", "skipped")
    return ", ".join(f"{words.count(word)} {word}" for word in order if word in words) or "-"
