"""The words that every report format shares."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from conformance.core.causes import Cause
from conformance.core.paths import ToolPath
from conformance.core.scenario import REQUESTS, Mutation, Scenario, name_list
from conformance.report.claims import claim_counts, claim_rows
from conformance.verdict.ledger import State
from conformance.verdict.report import Report
from conformance.verdict.results import OWN_REQUESTS, Finding, Kind, Undecided
from conformance.verdict.waivers import Problem, entry_for

_MOST_NAMED = 5
_ONLY_STREAMED = "only streamed requests fail; the same conversation passes when it is not streamed"


def plain(text: object) -> str:
    """One line, with escape codes and other invisible characters spelt out."""
    return re.sub(r"[^ -~]", _visible, str(text))


def _visible(found: re.Match[str]) -> str:
    hidden = unicodedata.category(found[0]) in ("Cc", "Cf", "Cs", "Zl", "Zp")
    return json.dumps(found[0])[1:-1].replace("\x7f", r"\u007f") if hidden else found[0]


def first_few(names: list[str]) -> str:
    """The JSON has them all."""
    more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def headline(problem: Problem) -> str:
    if isinstance(problem, Undecided):
        return f"{problem.cause} ({problem.check}): {problem.detail}"
    marks = [problem.check, problem.mode, problem.rule, problem.intermittent and "intermittent"]
    return f"{problem.kind} ({', '.join(map(str, filter(None, marks)))}): {problem.summary}"


def standing(report: Report) -> str:
    waived = ", all known" if report.passed and report.known else ""
    return f"{report.verdict}{waived}"


def verdict_line(report: Report) -> str:
    return f"{standing(report)}: {claim_counts(report)}" if report.claims else standing(report)


def tally(report: Report) -> str:
    ran = len(report.results)
    probes = f"{ran} of {ran + len(report.unrun)}" if report.unrun else ran
    return f"{probes} probes, {report.requests} requests."


def steps(scenario: Scenario) -> Iterator[str]:
    """A few lines: the tools, then each step, with the last request and its changes marked."""
    if scenario.name.startswith(OWN_REQUESTS):
        yield f"the file {scenario.name.removeprefix(OWN_REQUESTS)} of `requests`"
        return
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
    if finding.other_tools:
        yield "tools", ", ".join(map(str, (finding.tool, *finding.other_tools)))
    yield from finding.details
    for alteration in finding.alterations:
        yield "gateway", alteration
    if finding.fallback:
        yield "fallback", f"the same history is accepted as {finding.fallback}"
    if report is None:
        return
    if report.only_when_streamed(finding):
        yield "streaming", _ONLY_STREAMED
    if report.declare:
        yield "declare", f"tool_update: {report.declare}"
    elif finding.kind in (Kind.ALTERED, Kind.REFUSED) and finding.rule in report.losses:
        yield "declare", f"schema_losses: [{', '.join(report.losses)}]"
    yield "met by", f"{len({probe.id for probe, _ in report.faults[finding.fault]})} of the probes"
    if finding in report.known:
        yield "known", report.known[finding].reason


def entries_to_paste(report: Report) -> Iterator[str]:
    """One block for routes.yaml, which tolerates all that fails the gate and can be tolerated."""
    problems: list[Problem] = [*report.findings]
    problems += [each for each in report.undecided if each.cause is Cause.NO_USAGE]
    entries = [entry_for(problem) for problem in problems if problem not in report.known]
    if any(each.cause is Cause.UNPROVEN for each in report.undecided):
        unproven = (
            c for c, s in report.standings.items() if s.state is State.UNPROVEN and not s.newer
        )
        entries += [{"cause": Cause.UNPROVEN, "claim": claim.id} for claim in unproven]
    if entries and report.entries:
        yield "To tolerate this, add to its known_failures in routes.yaml:"
    elif entries:
        yield from ("To tolerate this, add to its settings in routes.yaml:", "  known_failures:")
    for entry in entries:
        keys = ", ".join(f"{key}: {_quoted(value)}" for key, value in entry.items())
        yield f"    - {{{keys}, reason: SAY WHY}}"


def _quoted(value: str) -> str:
    return value if re.fullmatch(r"[a-zA-Z][\w/-]*", value) else json.dumps(value)


def remarks(report: Report) -> Iterator[str]:
    """Everything but findings."""
    for undecided in report.undecided:
        known = f" (known: {report.known[undecided].reason})" if undecided in report.known else ""
        yield f"undecided: {headline(undecided)}{known}"
        if report.only_when_streamed(undecided):
            yield f"streaming: {_ONLY_STREAMED}"
    if report.choices:
        fates = {name: " or ".join(sorted({*how.values()})) for name, how in report.choices.items()}
        yield "tool_choice: " + ", ".join(f"{name} is {fate}" for name, fate in fates.items()) + "."
    skipped = Counter(skip.reason for result in report.results for skip in result.skips[:1])
    if skipped:
        counts = ", ".join(f"{count} {reason}" for reason, count in skipped.items())
        yield f"Probes with a skip: {counts}. pytest -rs says why."
    yield from unused_entries(report)
    yield from advice(report)
    yield from report.notes


def advice(report: Report) -> Iterator[str]:
    """What is worth a look, and fails no gate."""
    for problem in filter(report.known.get, report.findings):
        entry = report.known[problem]
        if entry.match.get("fault") != problem.fault:
            yield f"known_failures: name the fault of {entry.reason!r} as fault: {problem.fault}"
    for name, features in report.tools_at_risk.items():
        yield f"{name} uses what this route loses: {', '.join(features)}"
    kept = {name for name, fates in report.features.items() if set(fates.values()) == {"kept"}}
    if needless := sorted(report.route.schema_losses & kept):
        yield f"schema_losses: this route shows {', '.join(needless)} after all"


def unused_entries(report: Report) -> Iterator[str]:
    for entry in report.unused_entries:
        keys = ", ".join(f"{key}: {value}" for key, value in entry.match.items())
        yield f"known failure no longer occurs, so remove it: {{{keys}}} ({entry.reason})"


def first_teller(told: dict[object, str], finding: Finding, report: Report) -> str | None:
    """Who has told this very fault in full already. If none has, `report` is noted as doing so."""
    first = told.setdefault((finding.fault, headline(finding), finding.failure), report.title)
    return None if first == report.title else first


def tables(report: Report) -> list[list[list[str]]]:
    """Each has a heading row."""
    paths = [path for path in ToolPath if any(path in fates for fates in report.features.values())]
    features = [[n, *(fates.get(p, "-") for p in paths)] for n, fates in report.features.items()]
    headed = (claim_rows(report), [["in a schema", *paths], *features])
    return [rows for rows in headed if len(rows) > 1]
