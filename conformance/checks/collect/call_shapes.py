"""`call.shapes`: calls whose arguments are more, or less, than one short string."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from conformance.checks.collect.asking import (
    EXAMPLE_CALLS,
    EXAMPLE_TOOLS,
    SECOND_TOOL,
    Ask,
    nonce,
    nonce_tool,
    whole_call,
)
from conformance.checks.collect.calls import need_calling_model, send_back
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.damage import SAYS_NOTHING, UNDAMAGED, CallOutcome, outcome_of
from conformance.core.builtin import TURN
from conformance.core.scenario import Scenario
from conformance.core.schemas import Feature, features_used
from conformance.core.schemas.samples import ARGUMENTS, DEFINITIONS, LOOK_ALIKES, allowing, holding
from conformance.core.tools import Json, Tool
from conformance.dialects.forms import setting
from conformance.dialects.reply import as_json
from conformance.recordings.observations import Forwarded, Skipped, Wanted
from conformance.verdict.circumstances import Circumstance
from conformance.verdict.results import SkipReason

_LONGEST_TEXT = 1200  # characters, past the 1,024 at which some routes cut
_OPTIONAL_PROPERTIES = 60
_TOO_LITTLE_ROOM = 40  # tokens: enough to begin a call of `fill_page`, and not to end it
# Past 4,096 characters in all, which some parsers of calls hold at most.
_ROW, _ROWS, _ROW_TOKENS = "international understanding throughout administration", 80, 16
_BELL = Tool("ring_bell", "Ring the bell.")
_MARKUP = "a </tool_call> <think>b</think> </parameter> ```json\n} ``` [DONE] z"


def shapes(run: ProbeRun) -> None:
    need_calling_model(run)
    every_shape = (
        _every_type,
        _no_arguments,
        _large_schema,
        _markup_in_a_value,
        _long_call,
        _after_thinking,
    )
    run.side_by_side(_try, every_shape)


def _try(run: ProbeRun, shape: Callable[[ProbeRun], None]) -> None:
    with suppress(Ended):
        shape(run)


def _ask(run: ProbeRun, shape: str, tool: Tool, values: Json, *beside: Tool) -> Ask:
    """For a call of `tool`, whose schema allows only these values."""
    others = (*EXAMPLE_TOOLS, *beside)
    about = run.about(Scenario((*others, tool), (*EXAMPLE_CALLS, TURN)))
    nonces, names = {tool.name: values.get("code", "")}, tuple(each.name for each in others)
    wanted = Wanted(nonces, others=names, arguments=json.dumps(values), lenient=True)
    # Renderers drop values that are no strings, so the user spells those out too.
    told = as_json({name: value for name, value in values.items() if name != "code"})
    hint = f" Beside its code, give exactly: {told}" if len(values) > 1 else ""
    return Ask(about, about.projections[-1], wanted, shape=shape, hint=hint)


def _every_type(run: ProbeRun) -> None:
    name, limits = "fill_form", run.route.limits
    # The text stands twice in the request, beside much else.
    room = limits.context_tokens // 10 if limits.context_tokens else _LONGEST_TEXT
    length = min(_LONGEST_TEXT, limits.output_tokens, room)
    essay = " ".join(f"Line {number} is here." for number in range(length // 17))
    # What the route is known to lose from a schema would be found a second time here.
    lost = run.known.lost_features | run.route.schema_losses
    for feature in sorted(lost & {Feature.PROPERTY, Feature.ENUM}):
        detail = "the model is not shown the values to give"
        run.observe(Skipped(reason=SkipReason.UNPROVABLE, detail=detail, feature=feature))
        raise Ended
    arguments = {
        "code": (nonce(name), allowing(nonce(name))),
        **ARGUMENTS,
        "essay": (essay, allowing(essay)),
    }
    defined = {"$defs": DEFINITIONS}
    kept = {
        key: pair
        for key, pair in arguments.items()
        if not lost
        & features_used(holding({key: pair[1]}) | (defined if "$ref" in pair[1] else {}))
    }
    schema = holding({key: schema for key, (_, schema) in kept.items()})
    schema |= defined if Feature.REF in features_used(schema) else {}
    values = {key: value for key, (value, _) in kept.items()}
    ask = _ask(run, "every-type", Tool(name, "Fill in a form.", schema), values)
    try:
        called = whole_call(ask)
    except Ended:
        if run.route.trace_port:  # the model may have been shown other values than ours
            ask.run.note(ask.projection, Forwarded(subject=(ask.send(0),)))
        raise
    if run.scenario.stream:
        send_back(ask, called)
    _cut_short(run, {key: values[key] for key in ("code", "essay")})


def _cut_short(run: ProbeRun, values: Json) -> None:
    ask = _ask(run, "every-type", Tool("fill_page", "Fill a page.", allowing(values)), values)
    ask = replace(ask, hint="", room=_TOO_LITTLE_ROOM, special=(Circumstance.CUT_SHORT,))
    _if_damaged(ask, CallOutcome.UNPARSABLE)


def _no_arguments(run: ProbeRun) -> None:
    ask = _ask(run, "no-arguments", _BELL, {}, nonce_tool(SECOND_TOOL))
    called = whole_call(ask)
    if run.scenario.stream:
        send_back(ask, called)
    nonces = {**ask.wanted.nonces, SECOND_TOOL: nonce(SECOND_TOOL)}
    both = replace(
        ask, wanted=replace(ask.wanted, nonces=nonces, once=True), special=(Circumstance.TWO_CALLS,)
    )
    # Many models make one call at a time, but none answers with nothing at all.
    says_nothing = not both.send(0).reply.text
    harmless = {*UNDAMAGED, CallOutcome.ONE_MISSING} - (
        {CallOutcome.NO_CALL} if says_nothing else set()
    )
    _if_damaged(both, *set(CallOutcome) - harmless)


def _large_schema(run: ProbeRun) -> None:
    name = "mcp__Home-Office__openSafe_v2"[: run.route.name_length]
    optional = {f"option_{n}": {"type": "string"} for n in range(_OPTIONAL_PROPERTIES)}
    schema = {**holding({"code": allowing(nonce(name))} | optional), "required": ["code"]}
    look_alike = Tool(name[:-3], "Look at the safe.")  # a parser may stop at the shorter name
    tool = Tool(name, "Open the safe.", schema)
    whole_call(_ask(run, "large-schema", tool, {"code": nonce(name)}, look_alike))


def _markup_in_a_value(run: ProbeRun) -> None:
    """A value may quote the marks in which a model writes its calls, or look like another type."""
    values = {"code": nonce("save_note"), "note": _MARKUP, **LOOK_ALIKES}
    tool = Tool("save_note", "Save a note.", allowing(values))
    _if_damaged(_ask(run, "markup-in-a-value", tool, values), *set(CallOutcome) - set(UNDAMAGED))


def _long_call(run: ProbeRun) -> None:
    """A model may miscount the rows, so only the code after them is compared."""
    code, count = nonce("save_rows"), min(_ROWS, run.route.limits.output_tokens // _ROW_TOKENS)
    rows = {"type": "array", "items": allowing(_ROW), "minItems": count, "maxItems": count}
    tool = Tool("save_rows", "Save rows.", holding({"rows": rows, "code": allowing(code)}))
    ask = _ask(run, "long-call", tool, {"code": code})
    _if_damaged(ask, CallOutcome.NO_ARGUMENTS, CallOutcome.UNPARSABLE, CallOutcome.AS_MARKUP)


def _after_thinking(run: ProbeRun) -> None:
    """A stream must keep thinking and a call apart. A route that has no thinking may say so."""
    tool = nonce_tool("open_gate")
    about = run.about(Scenario((tool,), (TURN,)))  # a scripted call would lack its thinking
    wanted = Wanted({tool.name: nonce(tool.name)}, lenient=True)
    for fields in run.route.dialect.forms.thinking if run.scenario.stream else ():
        if fields.keys() & run.route.extra_body.keys():  # the user has chosen
            return
        thinking = replace(about.projections[-1], edits=(setting(fields),))
        ask = Ask(about, thinking, wanted, shape="after-thinking")
        answer = run.try_out(ask.first_request)
        if answer.reply.failure and answer.reply.failure.is_clean:
            continue
        if answer.reply.failure or outcome_of(wanted, answer) not in SAYS_NOTHING:
            called = whole_call(ask)
            if run.route.dialect.read(run.request(called)).thoughts:
                send_back(ask, called, ask.cap)  # a cap may not be below the budget for thinking
        return


def _if_damaged(ask: Ask, *damage: CallOutcome) -> None:
    """For a call that no claim needs: one try, followed up only on `damage` or an error."""
    answer = ask.run.try_out(ask.first_request)
    failure = answer.reply.failure
    if failure and ask.room and failure.is_clean:  # a route may want more room
        return
    if failure or outcome_of(ask.wanted, answer) in damage:
        whole_call(ask)
