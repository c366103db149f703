"""`trace`: compares the tools that reached a gateway's upstream with those that were sent."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.checks.judge.counts import SCHEMA_ALONE
from conformance.checks.judge.gateway import REORDERED, arrived, reordered
from conformance.checks.judge.subject import (
    FeatureSeen,
    Judgement,
    Proof,
    Subject,
    circumstances,
)
from conformance.core.causes import Cause, Undecidable
from conformance.core.paths import ToolPath
from conformance.core.schemas import differences, features_used, keywords
from conformance.core.tools import Tool, by_name
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import Addition, ParsedRequest, Said
from conformance.verdict.results import Kind

TRACE = "trace"
_REORDERS = "the gateway reorders the tools, and their order is part of the cached prefix"


def forwarded(subject: Subject) -> Iterator[Judgement]:
    """Roles: `subject`, and the scenario's `earlier` requests.

    Given: `paths`, by tool name; `listed_losses`, the features that a listed tool loses; and
    `keywords`, which are looked for only to fill the report's table.
    """
    [exchange] = subject.accepted("subject")
    if (got := arrived(exchange)) is None:
        problem = "the gateway answered without calling the upstream at the route's trace port"
        raise Undecidable(Cause.BAD_BASELINE, problem)
    meant, paths = subject.dialect.read(exchange.request), subject.given.get("paths", {})
    got = _under_our_names(meant, got)
    earlier = [t for e in subject.seen["earlier"] for t in _tools(subject.dialect.read(e.request))]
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
        yield Proof(ToolPath.WITHHELD, TRACE)
    gone = by_name([*earlier, *_tools(meant)]).keys() - meant.offered.keys()
    for name in sorted(gone & offered.keys() - set(withheld)):
        summary = f"{name} is removed and accepted, but the upstream is still offered it"
        by_list = [] if name in by_name(_tools(meant)) else ["by list"]
        yield subject.lost(exchange, name, ToolPath.REMOVED, summary, also=by_list)
    if gone and not gone & offered.keys():
        yield Proof(ToolPath.REMOVED, TRACE)
    yield from _prompts(subject, exchange, meant, got)
    if reordered(meant, got):
        yield subject.finding(Kind.PREFIX_BROKEN, exchange, _REORDERS)
    kept = {word for tool in offered.values() for word in keywords(tool.input_schema)}
    for name, word in subject.given.get("keywords", {}).items():
        yield FeatureSeen(name, ToolPath.LISTED, "kept" if word in kept else "lost")


def order_kept(subject: Subject) -> Iterator[Judgement]:
    """Role `subject`, with the `alterations` that format 1 noted. It kept no upstream request."""
    [exchange] = subject.accepted("subject")
    if REORDERED in exchange.alterations:
        yield subject.finding(Kind.PREFIX_BROKEN, exchange, _REORDERS)


def _definition(
    subject: Subject, exchange: Exchange, path: str, tool: Tool, got: Tool, versions: list[Tool]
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
            special = frozenset({path, SCHEMA_ALONE})
        elif tool.description == got.description:
            special |= {SCHEMA_ALONE}
        yield subject.finding(Kind.STALE, exchange, summary, circumstances=special)
        return
    # The features probes send the same tools on every path, so only they can tell paths apart.
    unusual = circumstances(subject.dialect.read(exchange.request), tool=tool.name)
    also = () if subject.probe.method.startswith("trace.features") else unusual | {"a scenario"}
    if cut:
        summary = f"the description of {tool.name} does not reach the upstream whole"
        yield from subject.altered(exchange, "description", path, summary, also)
    listed_losses = subject.given.get("listed_losses", subject.losses)
    for feature, each in {each.feature: each for each in reversed(lost)}.items():
        summary = f"the schema of {tool.name} reaches the upstream altered at {each.path}"
        given = {**subject.given, "lost_when_listed": feature in listed_losses}
        told = replace(subject, seen=replace(subject.seen, given=given))
        yield from told.altered(exchange, feature, path, f"{summary} ({each.what})", also)
    if not lost:
        yield from (FeatureSeen(each, path, "kept") for each in features_used(tool.input_schema))
    if not lost and not cut:
        yield Proof(path, TRACE)


def _prompts(
    subject: Subject, exchange: Exchange, meant: ParsedRequest, got: ParsedRequest
) -> Iterator[Judgement]:
    heard = "\n".join([got.system, *(e.text for e in got.events if isinstance(e, Said))])
    for event in meant.events:
        if isinstance(event, Said) and event.role == "system":
            if event.text in heard:
                yield Proof(ToolPath.PROMPT, TRACE)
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
