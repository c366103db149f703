"""`baseline`, `accept` and `recover`: was a request taken, or refused while its control passed?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from conformance.checks.judge.rates import clearly_more
from conformance.checks.judge.subject import FeatureSeen, Judgement, Subject, accepted, named
from conformance.checks.signatures import shared_signature
from conformance.core.catalog import GREP
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.scenario import REQUESTS, Add, Change, Remove, Step
from conformance.core.schemas.features import Feature, is_excused
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import ParsedRequest
from conformance.recordings.observations import Refused, SometimesRefused, Suspect, Taken
from conformance.verdict.circumstances import Circumstance, name_over, tools_over
from conformance.verdict.claims import CALL, FORMS, SCHEMA, TOOL_CHOICE, call_subject
from conformance.verdict.results import Aspect, Claim, Finding, Frequency, Kind, Proof, Signal

# Two refusals with the same message are one fault, unless it says as little as "Invalid request".
_TELLING_WORDS = 6
_WITHOUT = "is refused; the same conversation without it is accepted"
_SUMMARIES: Mapping[str, str] = {
    Suspect.DELTA: f"the tool change {_WITHOUT}",
    Suspect.SEARCH: "a request is refused; with the found tools listed instead, it is accepted",
    Suspect.PROMPT_UPDATE: f"the system prompt update {_WITHOUT}",
    Suspect.TOOL_LIST: f"the tool list {_WITHOUT}",
    Suspect.PAST_CALL: f"a tool call in history {_WITHOUT}",
    Suspect.FORM: f"the form of a message {_WITHOUT}",
    Suspect.ANY_TOOL: "a request with tools is refused; the same without any is accepted",
    Suspect.REAL_REPLY: (
        "the route's own reply is refused when it is sent back; a scripted one is accepted"
    ),
    Suspect.LIST_AFTER_REAL_REPLY: (
        "after a real reply, a changed tool list is refused; with the list unchanged it is "
        "accepted. The route binds the reply's thinking to the tool list"
    ),
    Suspect.VALID_FORM: "a valid request is refused for its `{rule}`; without that it is accepted",
    Suspect.CALL_ASKED: "a request fails when it asks for a call; asking for text is accepted",
    Suspect.TOOL_CHOICE: "a request fails with its `tool_choice`; without that it is accepted",
    Suspect.OWN_TOOL: "{tool} is refused when it is {path}; a plain tool in its place is accepted",
    Suspect.TOOL_COUNT: "{count} tools are refused together when {path}; one fewer is accepted",
}
_BOUND_ADVICE = (
    "send every tool change as a delta and declare `fallback: none`; or take the thinking blocks "
    "out of history before a full list, and declare `fallback: without-thinking`"
)


def taken(subject: Subject[Taken]) -> Iterator[Judgement]:
    seen, probe = subject.seen, subject.probe
    if not accepted(seen.subject):
        raise Undecidable(Cause.DAMAGED, "a request lacks its answer")
    if probe.check == "call":  # it sent a real reply back, and may have added `grep` too
        sent = subject.dialect.read(seen.subject[0].request)
        if GREP.name in sent.offered:
            yield Proof(Claim(CALL, Aspect.CONTINUED, subject.mode), Signal.REPLY)
        yield Proof(Claim(call_subject(sent.stream), Aspect.SENT_BACK), Signal.REPLY)
        return
    yield Proof(Claim(ToolPath.LISTED, Aspect.TAKEN), Signal.REPLY)
    if probe.method == "accept.forms":
        yield Proof(Claim(FORMS, Aspect.TAKEN), Signal.REPLY)
    if probe.method == "accept":
        mode = subject.mode if seen.change == "delta" else Mode.UNSUPPORTED
        for path in _paths_changed(probe.scenario.steps[: seen.step]) if seen.change else ():
            yield Proof(Claim(path, Aspect.TAKEN, mode), Signal.REPLY)


def _paths_changed(steps: Sequence[Step]) -> Iterator[ToolPath]:
    """What the steps since the last request did."""
    removed = {step.name for step in steps if isinstance(step, Remove)}
    for step in takewhile(lambda step: not isinstance(step, REQUESTS), reversed(steps)):
        match step:
            case Add(tool):
                yield ToolPath.READDED if tool.name in removed else ToolPath.ADDED
            case Remove():
                yield ToolPath.REMOVED
            case Change():
                yield ToolPath.CHANGED


def refused(subject: Subject[Refused]) -> Iterator[Judgement]:
    seen = subject.seen
    failures = seen.failures
    too_few = len(failures) < (1 if seen.measured_once else 2)
    if too_few or not accepted(seen.control) or len(_failed(failures)) < len(failures):
        raise Undecidable(Cause.DAMAGED, "a refusal lacks its repeats or its control")
    finding = _finding(subject, failures)
    if seen.feature:
        yield FeatureSeen(seen.feature, ToolPath.LISTED, "refused")
        if is_excused(seen.feature, subject.losses):
            return
        finding = _of_feature(finding, seen.feature)
    if seen.form:
        finding = replace(
            finding,
            summary=f"{seen.form.words} {_WITHOUT}",
            signature=f"{finding.signature} {seen.form.id}",
            claim=Claim(seen.form.subject, Aspect.SHOWN),
            place=seen.form.id,
        )
    yield replace(finding, frequency=Frequency(len(failures), len(failures)))
    if _failed(seen.full_list) and accepted(seen.new_conversation):
        summary = "after a refused tool change, the same history is refused as a full list too"
        claim = Claim(ToolPath.REMOVED, Aspect.TAKEN)
        more = {"check": "recover", "of_delta": True, "claim": claim}
        yield subject.finding(Kind.UNRECOVERABLE, seen.full_list[0], summary, **more)


def _of_feature(finding: Finding, feature: str) -> Finding:
    """A refused `const` keeps the id that it had before it was a feature."""
    return replace(
        finding,
        summary=f"a schema with the feature `{feature}` {_WITHOUT}",
        signature=finding.signature + ("" if feature == Feature.CONST else f" {feature}"),
        rule=feature,
        claim=Claim(SCHEMA, feature),
    )


def sometimes_refused(subject: Subject[SometimesRefused]) -> Iterator[Judgement]:
    seen = subject.seen
    failures, others = _failed(seen.failures), len(_failed(seen.control_failures))
    if seen.measured_once:
        summary = "a request is refused, and then accepted unchanged"
        yield replace(_finding(subject, failures), summary=summary, intermittent=True)
    elif clearly_more(len(failures), others):
        rate = f"refused {len(failures)} times in {seen.pairs}, and its control {others} times"
        yield replace(
            _finding(subject, failures),
            summary="a request is refused now and then, and clearly more often than its control",
            intermittent=True,
            frequency=Frequency(len(failures), seen.pairs),
            circumstances=frozenset(),
            details=(("rate", rate),),
        )


def _failed(exchanges: Sequence[Exchange]) -> list[Exchange]:
    return [exchange for exchange in exchanges if exchange.reply.failure]


def _finding(subject: Subject[Refused], failures: Sequence[Exchange]) -> Finding:
    seen, exchange, reason = subject.seen, failures[0], shared_signature(failures)
    sent = subject.dialect.read(exchange.request)
    finding = subject.finding(
        Kind.REFUSED,
        exchange,
        _SUMMARIES[seen.suspect].format_map({**vars(seen), "tool": named(seen.tool, seen.others)}),
        check="accept",
        signature=f"{reason} ({seen.tool or seen.suspect})",
        claim=Claim(ToolPath.LISTED, Aspect.TAKEN),
        fallback=seen.fallback_mode if accepted(seen.fallback) else None,
    )
    match seen.suspect:
        case Suspect.DELTA:
            special = subject.special(exchange)
            path = ToolPath.REMOVED if Circumstance.REMOVAL in special else ToolPath.ADDED
            claim = Claim(path, Aspect.TAKEN, subject.mode)
            return replace(
                finding, signature=reason, circumstances=special, of_delta=True, claim=claim
            )
        case Suspect.PROMPT_UPDATE:
            finding = replace(finding, claim=Claim.of_effect(ToolPath.PROMPT))
        case Suspect.REAL_REPLY:
            claim = Claim(call_subject(sent.stream), Aspect.SENT_BACK)
            return replace(finding, check="call", claim=claim)
        case Suspect.LIST_AFTER_REAL_REPLY:
            kind = Kind.REFUSED if finding.mode is subject.probe.mode else Kind.UNRECOVERABLE
            advice = (("what to do", _BOUND_ADVICE),)
            claim = Claim(CALL, Aspect.CONTINUED, subject.mode)
            return replace(finding, check="call", kind=kind, details=advice, claim=claim)
        case Suspect.VALID_FORM:  # as a refused tool list, so that a plainer one explains it
            is_telling = len(reason.split()) >= _TELLING_WORDS
            return replace(
                finding,
                signature=reason if is_telling else f"{reason} ({Suspect.TOOL_LIST})",
                rule=seen.rule,
                claim=Claim(FORMS, Aspect.TAKEN),
                circumstances=frozenset({Suspect.TOOL_LIST, str(seen.rule), *seen.others}),
                details=(("also refused", ", ".join(seen.others)),) if seen.others else (),
            )
        case Suspect.CALL_ASKED:
            claim, special = Claim(call_subject(sent.stream), Aspect.INTACT), _streamed(sent)
            return replace(finding, check="call", claim=claim, circumstances=special)
        case Suspect.TOOL_CHOICE:
            claim, special = Claim(TOOL_CHOICE, Aspect.TAKEN), _streamed(sent) | {sent.choice.kind}
            rule = f"tool_choice {sent.choice.kind}"
            return replace(finding, check="call", claim=claim, circumstances=special, rule=rule)
        case Suspect.OWN_TOOL | Suspect.TOOL_COUNT:
            claim = Claim(subject.probe.scenario.name, Aspect.TAKEN)
            finding = replace(finding, rule=seen.rule, details=seen.details, claim=claim)
            return replace(finding, tool=seen.tool, other_tools=seen.others)
    special = _size_of_list(sent)
    if len(reason.split()) >= _TELLING_WORDS:
        return replace(finding, signature=reason, circumstances=special | {seen.suspect})
    return replace(finding, circumstances=special)


def _streamed(sent: ParsedRequest) -> frozenset[str]:
    return frozenset([Circumstance.STREAMED] * sent.stream)


def _size_of_list(reading: ParsedRequest) -> frozenset[str]:
    """A limit that tightens is a worse fault, though its message stays the same."""
    longest = max((len(tool.name) for tool in reading.tools), default=0)
    names = (name_over(length) for length in (16, 32, 48, 64) if longest > length)
    counts = (tools_over(count) for count in (8, 16, 32, 64) if len(reading.tools) > count)
    return frozenset({*names, *counts})
