"""`trace`: compares the tools that reached a gateway's upstream with those that were sent."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.checks.judge.gateway import REORDERED, arrived, reordered
from conformance.checks.judge.subject import (
    FeatureSeen,
    Judgement,
    Subject,
    accepted,
    circumstances,
)
from conformance.core.causes import Cause, Undecidable
from conformance.core.paths import ToolPath
from conformance.core.schemas import differences, features_used, keywords
from conformance.core.tools import Tool, by_name
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import Addition, ParsedRequest, Said
from conformance.recordings.observations import Forwarded, OrderKept
from conformance.verdict.circumstances import Circumstance
from conformance.verdict.results import Kind, Signal

_REORDERS = "the gateway reorders the tools, and their order is part of the cached prefix"


def forwarded(subject: Subject[Forwarded]) -> Iterator[Judgement]:
    [exchange] = accepted(subject.seen.subject)
    if (got := arrived(exchange)) is None:
        problem = "the gateway answered without calling the upstream at the route's trace port"
        raise Undecidable(Cause.BAD_BASELINE, problem)
    meant, paths = subject.dialect.read(exchange.request), subject.seen.paths
    got = _under_our_names(meant, got)
    earlier = [t for e in subject.seen.earlier for t in _tools(subject.dialect.read(e.request))]
    offered, early = got.offered, by_name(got.visible).keys() - by_name(meant.visible).keys()
    for name, tool in meant.offered.items():
        path = paths.get(name, ToolPath.LISTED)
        if name in offered:
            versions = [each for each in [*earlier, *_tools(meant)] if each.name == name]
            yield from _definition(subject, exchange, path, tool, offered[name], versions)
        else:
            summary = f"{name} is {path} and accepted, but the upstream is not offered it"
            yield subject.lost(exchange, name, path, summary)
    if withheld := sorted(early & by_name(_tools(meant)).keys()):
        summary = (
            f"{withheld[0]} reaches the upstream in the first tool list, not where it is added"
        )
        yield subject.finding(Kind.UP_FRONT, exchange, summary, of_delta=True)
    elif meant.changes:
        yield subject.proof(ToolPath.WITHHELD, Signal.TRACE)
    gone = by_name([*earlier, *_tools(meant)]).keys() - meant.offered.keys()
    for name in sorted(gone & offered.keys() - set(withheld)):
        summary = f"{name} is removed and accepted, but the upstream is still offered it"
        by_list = [] if name in by_name(_tools(meant)) else [Circumstance.BY_LIST]
        yield subject.lost(exchange, name, ToolPath.REMOVED, summary, also=by_list)
    if gone and not gone & offered.keys():
        yield subject.proof(ToolPath.REMOVED, Signal.TRACE)
    yield from _prompts(subject, exchange, meant, got)
    if reordered(meant, got):
        yield subject.finding(Kind.PREFIX_BROKEN, exchange, _REORDERS)
    kept = {word for tool in offered.values() for word in keywords(tool.input_schema)}
    for name, word in subject.seen.keywords.items():
        yield FeatureSeen(name, ToolPath.LISTED, "kept" if word in kept else "lost")


def order_kept(subject: Subject[OrderKept]) -> Iterator[Judgement]:
    [exchange] = accepted(subject.seen.subject)
    if REORDERED in exchange.alterations:
        yield subject.finding(Kind.PREFIX_BROKEN, exchange, _REORDERS)


def _definition(
    subject: Subject[Forwarded],
    exchange: Exchange,
    path: str,
    tool: Tool,
    got: Tool,
    versions: list[Tool],
) -> Iterator[Judgement]:
    lost = [] if got == tool else differences(tool.input_schema, got.input_schema)
    cut = tool.description not in got.description
    old = (each for each in versions if each.to_json() != tool.to_json())
    if any(each.to_json() == got.to_json() for each in old) or (
        lost and all(each.what == "extra" for each in lost) and len(set(versions)) > 1
    ):
        summary = f"{tool.name} has a new definition, but the upstream gets an earlier one"
        special = circumstances(subject.dialect.read(exchange.request), path, tool.name)
        if subject.probe.method.startswith("trace.features"):
            special = frozenset({path, Circumstance.SCHEMA_ALONE})
        elif tool.description == got.description:
            special |= {Circumstance.SCHEMA_ALONE}
        yield subject.finding(Kind.STALE, exchange, summary, circumstances=special)
        return
    # The features probes send the same tools on every path, so only they can tell paths apart.
    unusual = circumstances(subject.dialect.read(exchange.request), tool=tool.name)
    also = (
        ()
        if subject.probe.method.startswith("trace.features")
        else unusual | {Circumstance.IN_A_SCENARIO}
    )
    if cut:
        summary = f"the description of {tool.name} does not reach the upstream whole"
        yield from subject.altered(exchange, "description", path, summary, also)
    stored = subject.seen.listed_losses
    listed_losses = subject.losses if stored is None else stored
    for feature, each in {each.feature: each for each in reversed(lost)}.items():
        summary = f"the schema of {tool.name} reaches the upstream altered at {each.path}"
        told = f"{summary} ({each.what})"
        yield from subject.altered(exchange, feature, path, told, also, feature in listed_losses)
    if not lost:
        yield from (FeatureSeen(each, path, "kept") for each in features_used(tool.input_schema))
    if not lost and not cut:
        yield subject.proof(path, Signal.TRACE)


def _prompts(
    subject: Subject[Forwarded], exchange: Exchange, meant: ParsedRequest, got: ParsedRequest
) -> Iterator[Judgement]:
    heard = "\n".join([got.system, *(e.text for e in got.events if isinstance(e, Said))])
    for event in meant.events:
        if isinstance(event, Said) and event.role == "system":
            if event.text in heard:
                yield subject.proof(ToolPath.PROMPT, Signal.TRACE)
            else:
                summary = "an appended system prompt is accepted, but does not reach the upstream"
                yield subject.lost(exchange, "read", ToolPath.PROMPT, summary)


def _tools(reading: ParsedRequest) -> list[Tool]:
    """Every definition in the request, whether it is offered or not."""
    return [*reading.tools, *(c.tool for c in reading.changes if isinstance(c, Addition))]


def _under_our_names(meant: ParsedRequest, got: ParsedRequest) -> ParsedRequest:
    """A gateway may shorten a name and restore it in the reply, which the `call` check proves."""
    ours, theirs = by_name(_tools(meant)), by_name(_tools(got))
    missing = {t.description: name for name, t in ours.items() if name not in theirs}
    names = {n: missing.get(t.description, n) for n, t in theirs.items() if n not in ours}
    if not missing or not names:
        return got

    def named(tool: Tool) -> Tool:
        return replace(tool, name=names.get(tool.name, tool.name))

    events = (replace(e, tool=named(e.tool)) if isinstance(e, Addition) else e for e in got.events)
    deferred = frozenset(names.get(name, name) for name in got.deferred)
    return replace(got, tools=tuple(map(named, got.tools)), events=tuple(events), deferred=deferred)
