"""Can the model call the scenario's tools, and none that is gone, and are they shown whole?"""

import re
from collections.abc import Iterator, Mapping

from conformance.clients.adapters.criteria.moment import FORMER_WORDING, Moment, contrast
from conformance.clients.adapters.criteria.narrowing import narrowed
from conformance.clients.adapters.criteria.staleness import Control, stale
from conformance.clients.adapters.take import Sent, deltas_of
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


def toolset(moment: Moment, sent: Sent, controls: tuple[Control, ...]) -> Iterator[Finding]:
    reachable = _as_given(sent)
    yield from _switched_off(moment, sent)
    # An adapter that misses a rename both lacks one tool and keeps another: the first will do.
    yield from list(_missing(moment, reachable)) or _kept(moment, reachable)
    checked = _unchanged(moment, sent)
    for given in sent.cue.tools:
        if given.name in reachable and given not in checked:
            found = reachable[given.name]
            outdated = list(stale(moment, given, found, controls))
            yield from outdated or altered(moment, sent, given, found)
            if not outdated:
                yield from narrowed(moment, sent, given, found)


def _as_given(sent: Sent) -> dict[str, Tool]:
    """The reachable tools. One whose name no route takes may go under another name."""
    tools, given = sent.reading.reachable, by_name(sent.cue.tools)
    for name, tool in given.items():
        if name not in tools and not _VALID_NAME.fullmatch(name):
            others = (other for other in tools.values() if other.name not in given)
            if twin := next((o for o in others if tool.description in o.description), None):
                tools[name] = tools.pop(twin.name)
    return tools


def _unchanged(moment: Moment, sent: Sent) -> set[Tool]:
    """The tools that were given and sent just like this last time, and so are judged already."""
    now = sent.reading.reachable
    for last in [each for each in moment.earlier if each.reply][-1:]:
        before = last.reading.reachable
        return {tool for tool in last.cue.tools if before.get(tool.name) == now.get(tool.name)}
    return set()


def _switched_off(moment: Moment, sent: Sent) -> Iterator[Finding]:
    reading, names = sent.reading, by_name(sent.cue.tools).keys()
    if reading.tools_off and names:
        summary, signature = "`tool_choice` switches the tools off", "switched off"
    elif reading.forced and names - {reading.forced}:
        summary, signature = f"`tool_choice` allows only {reading.forced}", "one forced"
    else:
        return
    details = contrast("tool_choice", "auto", sent.request.body["tool_choice"])
    yield moment.finding(Kind.WRONG_TOOLS, summary, signature, details=details)


def _missing(moment: Moment, reachable: Mapping[str, Tool]) -> Iterator[Finding]:
    missing = tuple(tool for tool in moment.cue.tools if tool.name not in reachable)
    if missing:
        wording, tool = "the model cannot call {}", moment.users_tool(missing[0].name)
        yield moment.finding(
            Kind.WRONG_TOOLS,
            wording.format(name_list(missing)),
            f"missing when {_arrival(moment, missing[0])}",
            *filter(None, [tool]),
            former=wording,
            tool=tool,
            details=contrast("tools", list(by_name(moment.cue.tools)), list(reachable)),
        )


def _arrival(moment: Moment, tool: Tool) -> str:
    """By which path the tool should have come into this request."""
    if not moment.earlier:
        return "listed"
    last = by_name(moment.earlier[-1].cue.tools)
    if tool.name not in last:
        return "added"
    return "kept" if last[tool.name] == tool else "changed"


def _kept(moment: Moment, reachable: Mapping[str, Tool]) -> Iterator[Finding]:
    """A name that the scenario never had is a tool of the adapter's own."""
    given = by_name(moment.cue.tools)
    gone = {tool.name for tools in moment.tool_sets for tool in tools} - given.keys()
    if kept := tuple(tool for name, tool in reachable.items() if name in gone):
        wording = "the model can call {}, which the adapter no longer has"
        yield moment.finding(
            Kind.WRONG_TOOLS,
            wording.format(name_list(kept)),
            "offered when removed",
            former=wording,
            details=contrast("tools", list(given), list(reachable)),
        )


def altered(moment: Moment, sent: Sent, given: Tool, found: Tool) -> Iterator[Finding]:
    """An adapter may add words of its own, and may normalise a schema."""
    late = any(isinstance(d, Addition) and d.tool == found for d in deltas_of(sent.reading))

    def finding(
        path: str, words: str, signature: str, wanted: object, got: object, feature: Feature | None
    ) -> Finding:
        # Descriptions that are lost at the top level too are one fault with those below it.
        below = feature not in (None, Feature.PROPERTY) and "description" in signature
        return moment.finding(
            Kind.ALTERED,
            f"{path} {words}",
            signature,
            *["in a delta"] * late,
            *["below the top level"] * below,
            # Release 0.1 took these for an old definition. It read no property's description.
            former=None if signature.startswith("description") else FORMER_WORDING,
            former_kind=Kind.WRONG_TOOLS,
            rule=feature,
            tool=moment.users_tool(given.name),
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
