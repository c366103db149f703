"""`baseline`, `accept` and `recover`: was a request taken, or refused while its control passed?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import comb

from conformance.checks.judge.subject import Judgement, Subject, circumstances
from conformance.checks.signatures import shared_signature
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import ParsedRequest
from conformance.recordings.observations import Suspect
from conformance.verdict.results import Finding, Kind

_BY_CHANCE = 0.002  # how rarely noise alone may look like an intermittent fault
# Two refusals with the same message are one fault, unless it says as little as "Invalid request".
_TELLING_WORDS = 6
_WITHOUT = "is refused; the same conversation without it is accepted"
_SUMMARIES: Mapping[str, str] = {
    Suspect.DELTA: f"the tool change {_WITHOUT}",
    Suspect.PROMPT_UPDATE: f"the system prompt update {_WITHOUT}",
    Suspect.TOOL_LIST: f"the tool list {_WITHOUT}",
    Suspect.PAST_CALL: f"a tool call in history {_WITHOUT}",
    Suspect.ANY_TOOL: "a request with tools is refused; the same without any is accepted",
    Suspect.REAL_REPLY: (
        "the route's own reply is refused when it is sent back; a scripted one is accepted"
    ),
    Suspect.LIST_AFTER_REAL_REPLY: (
        "after a real reply, a changed tool list is refused; with the list unchanged it is "
        "accepted. The route binds the reply's thinking to the tool list"
    ),
    Suspect.OWN_TOOL: "{tool} is refused when it is {path}; a plain tool in its place is accepted",
    Suspect.TOOL_COUNT: "{count} tools are refused together when {path}; one fewer is accepted",
}
_BOUND_ADVICE = (
    "send every tool change as a delta; before a full list, take the thinking blocks out of "
    "history, or have the route drop them (Anthropic: prefix_mismatch_behavior: drop_block)"
)


def taken(subject: Subject) -> Iterator[Judgement]:
    """Roles: an accepted `subject`; or its `failures` and a `control`.

    With a refused delta there may also be the `fallback` that was accepted, or the refused
    `full-list` and an accepted `new-conversation`. Given: the `suspect`, and the `fallback` mode.
    """
    if subject.accepted("subject"):
        return
    failures = subject.seen["failures"]
    if (
        (len(failures) < 2 and not subject.seen.measured_once)
        or not subject.accepted("control")
        or len(_failed(failures)) < len(failures)
    ):
        raise Undecidable(Cause.DAMAGED, "a refusal lacks its repeats or its control")
    finding = _refused(subject, failures)
    yield finding
    if _failed(subject.seen["full-list"]) and subject.accepted("new-conversation"):
        summary = "after a refused tool change, the same history is refused as a full list too"
        listed = subject.seen["full-list"][0]
        yield subject.finding(Kind.UNRECOVERABLE, listed, summary, check="recover", of_delta=True)


def sometimes_refused(subject: Subject) -> Iterator[Judgement]:
    """Roles: `failures` and `control-failures`, and one accepted `subject` and `control`.

    Given: in how many `pairs` the two were sent by turns, and the `suspect`.
    """
    failures, pairs = _failed(subject.seen["failures"]), subject.given["pairs"]
    others = len(_failed(subject.seen["control-failures"]))
    if subject.seen.measured_once:
        summary = "a request is refused, and then accepted unchanged"
        yield replace(_refused(subject, failures), summary=summary, intermittent=True)
    elif clearly_more(len(failures), others):
        rate = f"refused {len(failures)} times in {pairs}, and its control {others} times"
        yield replace(
            _refused(subject, failures),
            summary="a request is refused now and then, and clearly more often than its control",
            intermittent=True,
            circumstances=frozenset(),
            details=(("rate", rate),),
        )


def clearly_more(failures: int, control_failures: int) -> bool:
    """A sign test: noise would fall on the request and on its control alike."""
    total = failures + control_failures
    return sum(comb(total, n) for n in range(control_failures + 1)) <= _BY_CHANCE * 2.0**total


def _failed(exchanges: Sequence[Exchange]) -> list[Exchange]:
    return [exchange for exchange in exchanges if exchange.reply.failure]


def _refused(subject: Subject, failures: Sequence[Exchange]) -> Finding:
    given, exchange, reason = subject.given, failures[0], shared_signature(failures)
    suspect = Suspect(given["suspect"])
    finding = subject.finding(
        Kind.REFUSED,
        exchange,
        _SUMMARIES[suspect].format_map(given),
        check="accept",
        signature=f"{reason} ({given.get('tool', suspect)})",
        former=reason,
        fallback=Mode(given["fallback"]) if subject.accepted("fallback") else None,
    )
    match suspect:
        case Suspect.DELTA:
            special = circumstances(subject.dialect.read(exchange.request))
            return replace(finding, signature=reason, circumstances=special, of_delta=True)
        case Suspect.REAL_REPLY:
            return replace(finding, check="call", former=None)
        case Suspect.LIST_AFTER_REAL_REPLY:
            kind = Kind.REFUSED if finding.mode is subject.probe.mode else Kind.UNRECOVERABLE
            advice = (("what to do", _BOUND_ADVICE),)
            return replace(finding, check="call", kind=kind, former=None, details=advice)
        case Suspect.OWN_TOOL | Suspect.TOOL_COUNT:
            details = tuple((label, text) for label, text in given["details"])
            about = {"tool": given.get("tool"), "rule": given["rule"], "details": details}
            return replace(finding, former=None, **about)
    special = _size_of_list(subject.dialect.read(exchange.request))
    if len(reason.split()) >= _TELLING_WORDS:
        return replace(finding, signature=reason, circumstances=special | {suspect})
    return replace(finding, circumstances=special)


def _size_of_list(reading: ParsedRequest) -> frozenset[str]:
    """A limit that tightens is a worse fault, though its message stays the same."""
    longest = max((len(tool.name) for tool in reading.tools), default=0)
    names = (f"a name over {length}" for length in (16, 32, 48, 64) if longest > length)
    counts = (f"over {count} tools" for count in (8, 16, 32, 64) if len(reading.tools) > count)
    return frozenset({*names, *counts})
