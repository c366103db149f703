"""What `conformance audit` prints, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from typing import NamedTuple

from conformance.core.tools import Json
from conformance.diagnose.audit import Audit, ConversationTimeline, Moment, Setback, ToolEdit
from conformance.diagnose.cache_losses import CacheLoss
from conformance.diagnose.request_faults import RequestFault
from conformance.report.reproduce import curl
from conformance.report.terminal import Saved, describe, indented_table
from conformance.report.wording import first_few, headline, plain
from conformance.verdict.report import Report
from conformance.verdict.results import Kind

_LISTS = {RequestFault: "findings", ToolEdit: "changes", CacheLoss: "cache_losses"}
_WAYS = {"delta": "by a delta", "search": "by a search", "list": "in the tool list"}


class TimelineRow(NamedTuple):
    request: str
    label: str
    text: str
    tone: str  # a class of the page's style


def lines(audit: Audit, passed_over: int) -> Iterator[str]:
    for timeline in audit.timelines:
        yield plain(heading(timeline))
        yield from indented_table([list(row[:3]) for row in rows(timeline)])
        yield ""
    yield tally(audit, passed_over)


def heading(timeline: ConversationTimeline) -> str:
    sizes = f"{_count(timeline.requests, 'request')}, {_count(timeline.tools, 'tool')} at first"
    about = f"{timeline.dialect}, {timeline.model[:80]}, {sizes}"
    return f"Conversation {timeline.number} in {timeline.file} ({about})"


def rows(timeline: ConversationTimeline) -> Iterator[TimelineRow]:
    def line_of(moment: Moment) -> object:
        """Tools that came or went together share a line."""
        what = moment.what
        alike = (what.change, what.how, what.parts) if isinstance(what, ToolEdit) else id(moment)
        return moment.file, moment.request, alike

    for _, group in groupby(timeline.moments, line_of):
        first, *others = group
        where = f"request {first.request}"
        where = where if first.file == timeline.file else f"{first.file.name}, {where}"
        yield TimelineRow(where, *_told(first, others))


def _told(moment: Moment, others: list[Moment]) -> tuple[str, str, str]:
    again = f"; again in {_count(moment.repeats, 'later request')}" if moment.repeats else ""
    match what := moment.what:
        case ToolEdit():
            names = [
                each.what.tool for each in (moment, *others) if isinstance(each.what, ToolEdit)
            ]
            parts = f" ({', '.join(what.parts)})" if what.parts else ""
            text = f"{first_few(names)}{parts}, {_WAYS[what.how]}"
            return what.change, text, what.change
        case CacheLoss():
            cost = f"{'about ' * what.estimated}{what.tokens:,} tokens"
            remedy = f"; an {what.delta} delta would have kept it" if what.delta else ""
            return "cache lost", f"{cost}, at {what.place}: {what.summary}{remedy}", "unsure"
        case Setback():
            return "failed", f"{what.cause}{_about(None, what.tool)}: {what.summary}{again}", "soft"
        case RequestFault(kind=Kind.POISONED):
            replays = f"is refused, and replayed by {_count(moment.repeats, 'later request')}"
            return what.kind, f"a delta{_about(None, what.tool)} {replays}: {what.summary}", "bad"
        case RequestFault():
            about = f"{what.rule or ''}{_about(what.place, what.tool)}".strip()
            return what.kind, f"{about}{': ' * bool(about)}{what.summary}{again}", "bad"


def _about(place: str | None, tool: str | None) -> str:
    return (f" at {place}" if place else "") + (f" (tool {tool})" if tool else "")


def tally(audit: Audit, passed_over: int) -> str:
    found = [moment.what for timeline in audit.timelines for moment in timeline.moments]
    costs = [each.tokens for each in found if isinstance(each, CacheLoss)]
    tokens, losses = sum(costs), _count(len(costs), "cache loss", "es")
    return (
        f"{_count(audit.requests, 'request')} in {_count(audit.conversations, 'conversation')}: "
        f"{_count(len(audit.findings), 'finding')}, "
        f"{_count(sum(isinstance(each, ToolEdit) for each in found), 'tool change')}, "
        f"{losses}{f' (about {tokens:,} tokens)' * bool(tokens)}."
        + f" Passed over as other traffic: {passed_over:,}."
        * bool(passed_over)
    )


def _count(number: int, noun: str, plural: str = "s") -> str:
    return f"{number:,} {noun}{plural * (number != 1)}"


def live_lines(report: Report) -> Iterator[str]:
    """For `--live`. Its claims are those of the saved requests, and say nothing of the rest."""
    for finding in report.findings:
        command = curl(report.route, finding.request) if finding.request else None
        yield from (*describe(finding, saved=Saved(None, command)), "")
    yield from (plain(f"undecided: {headline(each)}") for each in report.undecided)
    yield f"{report.requests} requests were sent to {report.route.name}."
    yield from indented_table(
        [
            [claim.id, s.state, s.reason or ", ".join(s.signals)]
            for claim, s in report.standings.items()
        ]
    )


def data(audit: Audit, passed_over: int, warnings: list[str]) -> Json:
    counts = {"requests": audit.requests, "conversations": audit.conversations}
    return {
        "version": 1,
        **counts,
        "passed_over": passed_over,
        **_by_list(audit),
        "warnings": warnings,
    }


def _by_list(audit: Audit) -> dict[str, list[Json]]:
    found: dict[str, list[Json]] = {name: [] for name in (*_LISTS.values(), "failures")}
    for timeline in audit.timelines:
        for moment in timeline.moments:
            where = {"file": str(moment.file), "request": moment.request}
            entry = {**where, "conversation": timeline.number, **asdict(moment.what)}
            entry |= {"repeats": moment.repeats} if moment.repeats else {}
            found[_LISTS.get(type(moment.what), "failures")].append(entry)
    return found
