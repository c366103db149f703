"""What a declaration claims, and which probes can prove each claim."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.scenario import Call, Turn
from conformance.core.schemas.features import SPECIAL_CASES, Feature
from conformance.routes.route import Route
from conformance.verdict.results import (
    OWN_REQUESTS,
    OWN_SCENARIO,
    OWN_TOOLS,
    Aspect,
    Claim,
    Probe,
    Signal,
)

# The subjects of claims, beside a tool's path and the user's own files.
SCHEMA, CALL, STREAMED_CALL, ADAPTER = "schema", "call", "streamed-call", "adapter"
SYSTEM_PROMPT, EARLIER_WORDS = "system-prompt", "earlier-words"
PAST_CALL, RESULT = "past-call", "result"
REPLY, STREAMED_REPLY, TOOL_CHOICE = "reply", "streamed-reply", "tool-choice"
# Calls whose arguments are not just one short string.
SHAPES = {
    "every-type": "a value of every JSON type",
    "no-arguments": "no arguments",
    "large-schema": "a large schema",
}
SEARCH, FORMS = "search", "valid-forms"


@dataclass(frozen=True)
class Terms:
    """How a claim is settled."""

    sentence: str
    signals: tuple[Signal, ...]  # each of which can prove it
    probes: tuple[str, ...]  # how the ids start of the probes that look for it, or that those need
    since: int = 2  # the first format whose recordings looked for it
    excuse: str | None = None  # the setting that gives it up, if nothing proves it
    needs_every_probe: bool = False  # it is proven if they all pass, and by nothing less


Claims: TypeAlias = Mapping[Claim, Terms]

_BY_REPLY, _BY_CALLS = (Signal.REPLY,), (Signal.CALLS,)
_IN_PROMPT = (Signal.COUNTS, Signal.TRACE)
_COUNTED = ("baseline/", "deliver.calibrate/")
_FEATURES = (*_COUNTED, "deliver.features.listed/", "trace.features.listed/")
_CALLS = ("baseline/", "call.listed/")
# Each kind of tool, and the plainest scenario that has one.
_TOOLS = {
    ToolPath.LISTED: ("a listed tool", "add-one"),
    ToolPath.ADDED: ("an added tool", "add-one"),
    ToolPath.CHANGED: ("a changed tool", "change-schema"),
    ToolPath.REMOVED: ("a removed tool", "remove-one"),
    ToolPath.READDED: ("a re-added tool", "readd"),
    ToolPath.WITHHELD: ("a withheld tool", "add-one"),
}


def call_subject(streamed: bool) -> str:
    return STREAMED_CALL if streamed else CALL


def route_claims(route: Route, probes: Sequence[Probe]) -> Claims:
    claims = dict(_of_tool(route, ToolPath.LISTED, Mode.UNSUPPORTED))
    claims.update(_of_schemas(route))
    for mode in (route.tool_update, *route.tool_update.weaker):
        for path in _paths_in(route, mode):
            claims.update(_of_tool(route, path, mode))
    if route.prompt_update:
        scenario = f"{route.tool_update}/prompt-"
        looks: tuple[str, ...] = (*_COUNTED, f"deliver/{scenario}", f"trace/{scenario}")
        sentence = "an appended system prompt is shown to the model"
        since = 3 if route.tool_update is Mode.UNSUPPORTED else 2
        claims[Claim.of_effect(ToolPath.PROMPT)] = Terms(sentence, _IN_PROMPT, looks, since)
    if any(probe.method == "accept.forms" for probe in probes):
        sentence = "other valid ways to write a schema or a conversation are taken"
        looks = ("baseline/", "accept.forms/")
        claims[Claim(FORMS, Aspect.TAKEN)] = Terms(sentence, _BY_REPLY, looks, since=3)
    claims.update(_of_conversation(route))
    claims.update(_of_calls(route))
    if route.tool_search:
        claims.update(_of_search(route))
    claims.update(_of_own_files(probes))
    return claims


def _paths_in(route: Route, mode: Mode) -> list[ToolPath]:
    """The changes that this mode sends as deltas. For the weakest, those that a full list makes."""
    by_list = mode is Mode.UNSUPPORTED
    has = {
        ToolPath.ADDED: not by_list,
        ToolPath.WITHHELD: not by_list and route.dialect.defers,
        ToolPath.CHANGED: by_list or mode in route.dialect.redefines,
        ToolPath.REMOVED: by_list or mode is Mode.IN_HISTORY,
        ToolPath.READDED: mode is Mode.IN_HISTORY,
    }
    return list(filter(has.get, has))


def _of_tool(route: Route, path: ToolPath, mode: Mode) -> Iterator[tuple[Claim, Terms]]:
    tool, scenario = _TOOLS[path]
    case = f"{mode}/{scenario}"
    since = 1 if path in (ToolPath.LISTED, ToolPath.ADDED) else 2
    if path is not ToolPath.WITHHELD:
        looks = ("baseline/", f"accept/{case}")
        yield Claim(path, Aspect.TAKEN, mode), Terms(f"{tool} is taken", _BY_REPLY, looks, since)

    effect = Claim.of_effect(path, mode)
    delivery: tuple[str, ...] = (*_COUNTED, f"deliver/{case}", f"trace/{case}")
    by_list = mode is Mode.UNSUPPORTED
    if by_list and path is ToolPath.REMOVED:
        delivery += ("deliver.gone/",)
    sentence = f"{tool} is {'not ' * (effect.aspect == Aspect.HIDDEN)}shown to the model"
    yield effect, Terms(sentence, (*_IN_PROMPT, Signal.CALLS), delivery, since)

    is_declared = mode is route.tool_update
    # Where a change goes as a delta, its fallback is a tool that is simply listed or added.
    redefines = route.tool_update in route.dialect.redefines
    is_fallback = path is ToolPath.CHANGED and redefines and not is_declared
    if effect.aspect == Aspect.SHOWN and not is_fallback:
        features = (f"{check}.features/" for check in ("deliver", "trace"))
        terms = Terms(
            f"{tool} is shown whole",
            _IN_PROMPT,
            (*_FEATURES, *features) if path is not ToolPath.LISTED else _FEATURES,
            since=2 if is_declared or by_list else 3,
            excuse=_declared_loss(route, Feature.PROPERTY),
        )
        yield Claim(path, Aspect.WHOLE, mode), terms


def _of_schemas(route: Route) -> Iterator[tuple[Claim, Terms]]:
    for feature in Feature:
        sentence = f"the schema feature `{feature}` is shown to the model"
        excuse = _declared_loss(route, feature, Feature.PROPERTY, _HELD_IN.get(feature, feature))
        since = 3 if feature in SPECIAL_CASES else 2
        yield Claim(SCHEMA, feature), Terms(sentence, _IN_PROMPT, _FEATURES, since, excuse)


# Some features can only be tried with another inside them.
_HELD_IN: Mapping[str, Feature] = {
    **dict.fromkeys([Feature.ITEMS, Feature.UNION, Feature.REF], Feature.NESTED),
    **SPECIAL_CASES,
}


def _declared_loss(route: Route, *features: Feature) -> str | None:
    lost = next((feature for feature in features if feature in route.schema_losses), None)
    return lost and f"schema_losses has {lost}"


def _of_conversation(route: Route) -> Iterator[tuple[Claim, Terms]]:
    looks = (*_COUNTED, "deliver.conversation/", "trace.conversation/")
    # A route that refuses scripted calls has a past call only if its model may make one.
    no_calls = None if route.limits.output_tokens else "limits.output_tokens is 0"
    for subject, words, excuse in (
        (SYSTEM_PROMPT, "the system prompt is", None),
        (EARLIER_WORDS, "the earlier words of the user and the assistant are", None),
        (PAST_CALL, "a past call is", no_calls),
        (RESULT, "a tool's result is", no_calls),
    ):
        terms = Terms(f"{words} shown to the model", _IN_PROMPT, looks, since=3, excuse=excuse)
        yield Claim(subject, Aspect.SHOWN), terms


def _of_calls(route: Route) -> Iterator[tuple[Claim, Terms]]:
    excuse = None if route.limits.output_tokens else "limits.output_tokens is 0"
    sentences = {}
    for subject in (CALL, STREAMED_CALL):
        call = "a " + subject.replace("-", " ")
        sentences[Claim(subject, Aspect.INTACT)] = f"{call} comes back intact"
        sentences[Claim(subject, Aspect.SENT_BACK)] = f"a reply with {call} can be sent back"
    for mode in (route.tool_update, *route.tool_update.weaker):
        how = "a new full list" if mode is Mode.UNSUPPORTED else f"a delta of {mode}"
        sentences[Claim(CALL, Aspect.CONTINUED, mode)] = f"a real reply can be followed by {how}"
    for claim, sentence in sentences.items():
        given_up = claim == Claim(CALL, Aspect.CONTINUED) and not route.falls_back
        own_excuse = "fallback is none" if given_up else excuse
        yield claim, Terms(sentence, _BY_CALLS, _CALLS, excuse=own_excuse)
    for subject, (shape, words) in product((CALL, STREAMED_CALL), SHAPES.items()):
        sentence = f"a {subject.replace('-', ' ')} with {words} comes back intact"
        # The model reads the values to give from the schema.
        unseen = shape == "every-type" and _declared_loss(route, Feature.PROPERTY, Feature.ENUM)
        terms = Terms(sentence, _BY_CALLS, (*_CALLS, "call.shapes/"), 3, unseen or excuse)
        yield Claim(subject, shape), terms
    sentence = "`tool_choice` is taken, or else cleanly refused"
    terms = Terms(sentence, _BY_REPLY, ("baseline/", "call.choice/"), 3, excuse)
    yield Claim(TOOL_CHOICE, Aspect.TAKEN), terms
    for subject in (REPLY, STREAMED_REPLY):
        sentence = f"each {subject.replace('-', ' ')} keeps the rules of the dialect"
        terms = Terms(sentence, _BY_REPLY, ("baseline/", "call.replies/"), since=3)
        yield Claim(subject, Aspect.WELL_FORMED), terms
    if (mode := route.tool_update) is not Mode.UNSUPPORTED:
        looks = (*_CALLS, f"call/{mode}/add-one")
        terms = Terms("a call of an added tool comes back", _BY_CALLS, looks, excuse=excuse)
        yield Claim(ToolPath.ADDED, Aspect.CALLED, mode), terms


def _of_search(route: Route) -> Iterator[tuple[Claim, Terms]]:
    found, taken = ToolPath.FOUND, ("baseline/", "accept.search/")
    shown = (*_COUNTED, *taken, "deliver.search/", "trace.search/")
    whole = (*_FEATURES, *taken, "deliver.features.search/", "trace.features.search/")
    called = (*_CALLS, *taken, "call.search/")
    lost = _declared_loss(route, Feature.PROPERTY)
    no_room = None if route.limits.output_tokens else "limits.output_tokens is 0"
    seen = (*_IN_PROMPT, Signal.CALLS)
    for subject, aspect, sentence, signals, looks, excuse in (
        (SEARCH, Aspect.TAKEN, "a tool search and its result are taken", _BY_REPLY, taken, None),
        (SEARCH, Aspect.SHOWN, "the search tool is shown to the model", seen, shown, None),
        (found, Aspect.SHOWN, "a found tool is shown to the model", seen, shown, None),
        (found, Aspect.HIDDEN, "a tool is not shown until it is found", _IN_PROMPT, shown, None),
        (found, Aspect.WHOLE, "a found tool is shown whole", _IN_PROMPT, whole, lost),
        (found, Aspect.CALLED, "a call of a found tool comes back", _BY_CALLS, called, no_room),
        (found, Aspect.SENT_BACK, "that reply can be sent back", _BY_CALLS, called, no_room),
    ):
        yield Claim(subject, aspect), Terms(sentence, signals, looks, since=3, excuse=excuse)


def _of_own_files(probes: Sequence[Probe]) -> Iterator[tuple[Claim, Terms]]:
    own = [p for p in probes if p.scenario.name.startswith((OWN_SCENARIO, OWN_TOOLS, OWN_REQUESTS))]
    for name in dict.fromkeys(probe.scenario.name for probe in own):
        its = [probe for probe in own if probe.scenario.name == name]
        aspects = {
            Aspect.TAKEN: (_BY_REPLY, [p for p in its if p.check == "accept"]),
            Aspect.SHOWN: (_IN_PROMPT, [p for p in its if p.method != "accept"]),
        }
        for aspect, (signals, looking) in aspects.items():
            ids = tuple(probe.id for probe in looking)
            since = 3 if its[0].scenario.saved else 2
            terms = Terms(f"all of {name} is {aspect}", signals, ids, since, needs_every_probe=True)
            yield Claim(name, aspect), terms


# Every adapter makes these, so a driver that cannot play them leaves them unproven.
_OF_EVERY_ADAPTER = {
    "results": "each result is sent as the tool gave it, and no tool is run on half a call",
    "prompt": "the system prompt is sent whole",
}


def adapter_claims(probes: Sequence[Probe]) -> Claims:
    """One for each way of playing a conversation, one for calls, and one for own tools."""
    claims, signals = {}, (Signal.REQUESTS,)
    for method in dict.fromkeys(probe.method for probe in probes):
        aspect = method.partition(".")[2] or "conversations"
        sentence = f"each request is valid, and says what the scenario does ({aspect})"
        # A driver says which steps it can play, and the first method needs no optional one.
        excuse = (
            None if method == probes[0].method else "the adapter or its driver has no such step"
        )
        if aspect in _OF_EVERY_ADAPTER:
            sentence, excuse = _OF_EVERY_ADAPTER[aspect], None
        claims[Claim(ADAPTER, aspect)] = Terms(sentence, signals, (f"{method}/",), excuse=excuse)
    # The last that needs no other optional step is ours. An agent makes calls in every scenario.
    calling = [
        p for p in probes if p.method == ADAPTER and {*map(type, p.scenario.steps)} == {Turn, Call}
    ]
    if ids := tuple(probe.id for probe in calling[-1:]):
        sentence = "each call and its result are sent back"
        claims[Claim(ADAPTER, "calls")] = Terms(sentence, signals, ids, needs_every_probe=True)
    if own := tuple(p.id for p in probes if p.scenario.name.startswith("own-tools-")):
        terms = Terms("your own tools are sent whole", signals, own, needs_every_probe=True)
        claims[Claim(ADAPTER, "own-tools")] = terms
    return claims
