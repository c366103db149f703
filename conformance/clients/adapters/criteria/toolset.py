"""Can the model call the scenario's tools, and none that is gone, and are they shown whole?"""

import re
from collections.abc import Iterator, Mapping

from conformance.clients.adapters.criteria.context import FORMER_WORDING, RequestContext, contrast
from conformance.clients.adapters.criteria.narrowing import narrowed
from conformance.clients.adapters.criteria.staleness import Control, stale
from conformance.clients.transcript import Sent, deltas_of
from conformance.core.scenario import name_list
from conformance.core.schemas import Feature, differences
from conformance.core.tools import Tool, by_name
from conformance.dialects.parsed import Addition
from conformance.verdict.results import Finding, Kind

_VALID_NAME = re.compile(r"[a-zA-Z0-9_-]+")
_WORDS = {
    "missing": "is missing",
    "extra": "has more than it was given",
    "dangling": "has a `$ref` that points to nothing",
    "type": "has another type",
    "required": "is no longer required",
    "values": "allows other values",
}
# Where one of these is what is missing, the argument itself is still there.
_PART_MISSING = {
    Feature.UNION: "has lost one of its alternatives, or has another in its place",
    Feature.REF: "has lost what its `$ref` pointed to",
    Feature.ENUM: "has lost some of its allowed values",
}


def toolset(
    context: RequestContext, sent: Sent, controls: tuple[Control, ...]
) -> Iterator[Finding]:
    reachable = _as_given(sent)
    yield from _switched_off(context, sent)
    # An adapter that misses a rename both lacks one tool and keeps another: the first will do.
    yield from list(_missing(context, reachable)) or _kept(context, reachable)
    checked = _unchanged(context, sent)
    for given in sent.expected.tools:
        if given.name in reachable and given not in checked:
            found = reachable[given.name]
            outdated = list(stale(context, given, found, controls))
            yield from outdated or altered(context, sent, given, found)
            if not outdated:
                yield from narrowed(context, sent, given, found)


def _as_given(sent: Sent) -> dict[str, Tool]:
    """The reachable tools. One whose name no route takes may go under another name."""
    tools, given = sent.parsed.reachable, by_name(sent.expected.tools)
    for name, tool in given.items():
        if name not in tools and not _VALID_NAME.fullmatch(name):
            others = (other for other in tools.values() if other.name not in given)
            if twin := next((o for o in others if tool.description in o.description), None):
                tools[name] = tools.pop(twin.name)
    return tools


def _unchanged(context: RequestContext, sent: Sent) -> set[Tool]:
    """The tools that were given and sent just like this last time, and so are judged already."""
    now = sent.parsed.reachable
    for last in [each for each in context.earlier if each.reply][-1:]:
        before = last.parsed.reachable
        return {tool for tool in last.expected.tools if before.get(tool.name) == now.get(tool.name)}
    return set()


def _switched_off(context: RequestContext, sent: Sent) -> Iterator[Finding]:
    parsed, names = sent.parsed, by_name(sent.expected.tools).keys()
    if parsed.tools_off and names:
        summary, signature = "`tool_choice` switches the tools off", "switched off"
    elif parsed.forced and names - {parsed.forced}:
        summary, signature = f"`tool_choice` allows only {parsed.forced}", "one forced"
    else:
        return
    details = contrast("tool_choice", "auto", sent.request.body["tool_choice"])
    yield context.finding(Kind.WRONG_TOOLS, summary, signature, details=details)


def _missing(context: RequestContext, reachable: Mapping[str, Tool]) -> Iterator[Finding]:
    missing = tuple(tool for tool in context.expected.tools if tool.name not in reachable)
    if missing:
        wording, tool = "the model cannot call {}", context.users_tool(missing[0].name)
        yield context.finding(
            Kind.WRONG_TOOLS,
            wording.format(name_list(missing)),
            f"missing when {_arrival(context, missing[0])}",
            *filter(None, [tool]),
            former=wording,
            tool=tool,
            details=contrast("tools", list(by_name(context.expected.tools)), list(reachable)),
        )


def _arrival(context: RequestContext, tool: Tool) -> str:
    """By which path the tool should have come into this request."""
    if not context.earlier:
        return "listed"
    last = by_name(context.earlier[-1].expected.tools)
    if tool.name not in last:
        return "added"
    return "kept" if last[tool.name] == tool else "changed"


def _kept(context: RequestContext, reachable: Mapping[str, Tool]) -> Iterator[Finding]:
    """A name that the scenario never had is a tool of the adapter's own."""
    given = by_name(context.expected.tools)
    gone = {tool.name for tools in context.tool_sets for tool in tools} - given.keys()
    if kept := tuple(tool for name, tool in reachable.items() if name in gone):
        wording = "the model can call {}, which the adapter no longer has"
        yield context.finding(
            Kind.WRONG_TOOLS,
            wording.format(name_list(kept)),
            "offered when removed",
            former=wording,
            details=contrast("tools", list(given), list(reachable)),
        )


def altered(context: RequestContext, sent: Sent, given: Tool, found: Tool) -> Iterator[Finding]:
    """An adapter may add words of its own, and may normalise a schema."""
    late = any(isinstance(d, Addition) and d.tool == found for d in deltas_of(sent.parsed))

    def finding(
        path: str, words: str, signature: str, wanted: object, got: object, feature: Feature | None
    ) -> Finding:
        # Descriptions that are lost at the top level too are one fault with those below it.
        below = feature not in (None, Feature.PROPERTY) and "description" in signature
        return context.finding(
            Kind.ALTERED,
            f"{path} {words}",
            signature,
            *["in a delta"] * late,
            *["below the top level"] * below,
            # Release 0.1 took these for an old definition. It read no property's description.
            former=None if signature.startswith("description") else FORMER_WORDING,
            former_kind=Kind.WRONG_TOOLS,
            rule=feature,
            tool=context.users_tool(given.name),
            details=contrast(path, wanted, got),
        )

    wanted, got = (" ".join(tool.description.split()) for tool in (given, found))
    if wanted not in got:
        how = _damage(wanted, got)
        yield finding(given.name, f"has its description {how}", f"tool {how}", wanted, got, None)
    if given.schema_text == found.schema_text:
        return
    for each in differences(given.input_schema, found.input_schema):
        if each.what == "description":
            how = _damage(each.wanted, each.sent)
            words, signature = f"has its description {how}", f"description {how}"
        else:
            words, signature = _WORDS.get(each.what, "differs"), f"{each.feature} {each.what}"
            if each.what == "missing":
                words = _PART_MISSING.get(each.feature, words)
        path = f"{given.name}({each.path})"
        yield finding(path, words, signature, each.wanted, each.sent, each.feature)


def _damage(wanted: str, sent: str) -> str:
    if not sent:
        return "dropped"
    return "cut" if wanted.startswith(sent[: len(sent) // 2]) else "rewritten"
