"""Calls beyond the plainest: other arguments, each `tool_choice`, and the form of every reply."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from conformance.checks.collect import variants
from conformance.checks.collect.asking import (
    EXAMPLE_CALLS,
    EXAMPLE_TOOLS,
    Ask,
    ask_for,
    nonce,
    whole_call,
)
from conformance.checks.collect.calls import need_calling_model, need_room_for_a_call, send_back
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.damage import REPEATS, SAYS_NOTHING, CallOutcome
from conformance.checks.judge.replies import breaches_by_kind
from conformance.core.builtin import TURN
from conformance.core.projection import CHOICES
from conformance.core.scenario import Scenario
from conformance.core.schemas import Feature, features_used
from conformance.core.tools import Json, Tool
from conformance.recordings.observations import ChoiceAsked, Replied, Skipped, Wanted
from conformance.verdict.results import SkipReason

_VALUES: Json = {
    "count": 42,
    "offset": -7,
    "zero": 0,
    "ratio": 0.25,
    "enabled": False,
    "parent": None,
    "postcode": "02134",
    "answer": "true",
    "snippet": '{"a": [1]}',
    "empty": "",
    "script": "  if a < b && c > \"d\":\n\tprint('C:\\new') # </p> &amp; {x}\n",
    "city": "Zürich, 東京 🌐",
    "box": {"size": 3, "label": "top"},
    "tags": ["red"],
    "rows": [{"id": 1}],
}
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}
_LONGEST_TEXT = 1200  # characters, past the 1,024 at which some routes cut
_OPTIONAL_PROPERTIES = 60


def shapes(run: ProbeRun) -> None:
    need_calling_model(run)
    for shape, tool, arguments in _shapes(run):
        about = run.about(Scenario((*EXAMPLE_TOOLS, tool), (*EXAMPLE_CALLS, TURN)))
        others = tuple(each.name for each in EXAMPLE_TOOLS)
        nonces, text = {tool.name: arguments.get("code", "")}, json.dumps(arguments)
        wanted = Wanted(nonces, others=others, arguments=text, lenient=True)
        # Renderers drop values that are no strings, so the user spells those out too.
        told = json.dumps({k: v for k, v in arguments.items() if k != "code"}, ensure_ascii=False)
        hint = f" Beside its code, give exactly: {told}" if len(arguments) > 1 else ""
        with suppress(Ended):
            ask = Ask(about, about.projections[-1], wanted, shape=shape, hint=hint)
            called = whole_call(ask)
            if shape != "large-schema" and run.scenario.stream:
                send_back(ask, called)


def _shapes(run: ProbeRun) -> Iterator[tuple[str, Tool, Json]]:
    """Each of verdict/claims.py's `SHAPES`, as a tool and the arguments that it allows."""
    length = min(_LONGEST_TEXT, run.route.limits.output_tokens)
    essay = " ".join(f"Line {number} is here." for number in range(length // 17))
    name = "fill_form"
    values = {"code": nonce(name), **_VALUES, "essay": essay, "limit": 5}
    allowed = {key: _allowing(value) for key, value in values.items()}
    allowed["limit"] = {"anyOf": [allowed["limit"], {"type": "null"}]}
    # What the route is known to lose from a schema would be found a second time here.
    lost = run.known.lost_features
    kept = [
        k
        for k, one in allowed.items()
        if k == "code" or not lost & features_used(_object({k: one}))
    ]
    schema = _object({key: allowed[key] for key in kept})
    if len(kept) == 1:
        skip = Skipped(
            reason=SkipReason.UNPROVABLE,
            detail="the model is not shown the values to give",
            feature=max(lost & {Feature.PROPERTY, Feature.ENUM}),
        )
        run.observe(skip)
    else:
        yield (
            "every-type",
            Tool(name, "Fill in a form.", schema),
            {key: values[key] for key in kept},
        )

    yield "no-arguments", Tool("ring_bell", "Ring the bell."), {}

    name = "mcp__Home-Office__openSafe_v2"[: run.route.name_length]
    code = {"code": _allowing(nonce(name))}
    optional = {f"option_{n}": {"type": "string"} for n in range(_OPTIONAL_PROPERTIES)}
    schema = {**_object(code | optional), "required": ["code"]}
    yield "large-schema", Tool(name, "Open the safe.", schema), {"code": nonce(name)}


def _allowing(value: Any) -> Json:
    """A schema that allows this one value."""
    if isinstance(value, dict):
        return _object({name: _allowing(inner) for name, inner in value.items()})
    if isinstance(value, list):
        length = dict.fromkeys(["minItems", "maxItems"], len(value))
        return {"type": "array", "items": _allowing(value[0]), **length}
    return {"type": _JSON_TYPES[type(value)], "enum": [value]}


def _object(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def choices(run: ProbeRun) -> None:
    need_room_for_a_call(run)
    plain = ask_for(run, "no-change")
    for choice in (*CHOICES, *plain.wanted.nonces):
        with suppress(Ended):
            _choice(plain, replace(plain, projection=replace(plain.projection, choice=choice)))


def _choice(plain: Ask, ask: Ask) -> None:
    run, choice = ask.run, str(ask.projection.choice)
    seen = ChoiceAsked(choice=choice if choice in CHOICES else "named", wanted=ask.wanted)
    request = run.route.request(ask.worded(0), run.route.limits.output_tokens)
    if run.route.dialect.read(request).choice.kind != seen.choice:  # the dialect cannot say it
        return
    answer = run.try_out(request)
    if choice != "auto" and answer.reply.failure and 400 <= answer.reply.failure.status < 500:
        run.keep(ask.projection, replace(seen, asked=(answer,)))
        return
    tries = 1  # any other failure goes through the refusal experiment, in `send`
    while choice != "none" and tries < REPEATS and ask.outcome(tries - 1) not in _UNDAMAGED:
        tries += 1
    control = tuple(map(plain.send, range(REPEATS))) if tries == REPEATS else ()
    run.keep(
        ask.projection, replace(seen, asked=tuple(map(ask.send, range(tries))), control=control)
    )


_UNDAMAGED = (CallOutcome.WHOLE, *SAYS_NOTHING)


def replies(run: ProbeRun) -> None:
    """Looks through the replies that other probes got, beside a whole one of text."""
    last = variants.saying(run.projections[-1], " Say hello.")
    chosen = {"": run.send(last, cap=run.route.limits.output_tokens)}
    for exchange in run.session.client.answers:
        if exchange.breaches and run.route.dialect.read(exchange.request).stream == last.stream:
            chosen = dict.fromkeys(breaches_by_kind(exchange), exchange) | chosen
    run.keep(last, Replied(replies=tuple(chosen.values())))
