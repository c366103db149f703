"""Ways in which sound routes and their models differ. None may ever give a finding."""

from dataclasses import replace

from conformance.core.tools import Json
from conformance.dialects import CONVERSE, MESSAGES
from conformance.dialects.parsed import ParsedRequest, Rule
from conformance.dialects.reply import Completion, Usage
from conformance.dialects.wire import objects
from conformance.provider.faults.damaged_calls import number_from_zero, refusing_other_ids
from conformance.provider.faults.hooks import (
    Context,
    Fault,
    Memory,
    Refusal,
    omit,
    refusing_tools,
)
from conformance.provider.faults.schema_edits import each_node, each_schema, inlined
from conformance.provider.faults.typescript import as_typescript
from conformance.provider.model import asked_for, has_room

_ANNOTATIONS = (
    *("title", "default", "examples", "$schema", "format", "pattern", "multipleOf"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"),
)


def _throttle(_: ParsedRequest, memory: Memory) -> Refusal | None:
    if memory.chance.random() >= 0.1:
        return None
    return Refusal("Try again.", memory.chance.choice([429, 503]), {"retry-after": "0"})


def _refuse_small_cap(context: Context) -> Refusal | None:
    if has_room(context.output_cap):
        return None
    cap = context.dialect.output_cap[0]
    return Refusal(f"The output limit was reached. Please try again with higher {cap}.")


def _plus(usage: Usage, tokens: int) -> Usage:
    total = max(1, usage.total + tokens)
    return Usage(total, min(total, usage.cached or 0))


def _sometimes_high(usage: Usage, context: Context) -> Usage:
    return _plus(usage, 80) if context.memory.chance.random() < 0.1 else usage


def _drop_usage(frame: Json) -> None:
    for holder in objects([frame, *frame.values()]):
        holder.pop("usage", None)
        holder.pop("usageMetadata", None)


def _decline(said: Completion, _: Context) -> Completion:
    return replace(said, text="I would rather not.", calls=()) if said.calls else said


def _decline_sometimes(said: Completion, context: Context) -> Completion:
    return _decline(said, context) if context.memory.chance.random() < 1 / 3 else said


def _chatter(said: Completion, _: Context) -> Completion:
    words = (f"Sure! I will now call {c.name} with {c.arguments}." for c in said.calls)
    return replace(said, text=" ".join(words) or "Sure! Is there anything else?")


def _restart_ids(said: Completion, context: Context) -> Completion:
    return said if context.dialect in (MESSAGES, CONVERSE) else number_from_zero(said, context)


def _demand_no_namespace(reading: ParsedRequest, _: Memory) -> ParsedRequest:
    others = (breach for breach in reading.disputed if breach.rule is not Rule.MISSING_NAMESPACE)
    return replace(reading, disputed=tuple(others))


def _give_only_declared_namespaces(said: Completion, context: Context) -> Completion:
    calls = (replace(call, namespace=context.sent.namespaces.get(call.name)) for call in said.calls)
    return replace(said, calls=tuple(calls))


def _slip(context: Context) -> Refusal | None:
    if not asked_for(context.seen.events) or context.memory.chance.random() >= 1 / 4:
        return None
    return Refusal("Failed to call a function.", code="tool_use_failed")


HABITS = {
    "throttled": Fault("One reply in ten is a 429 or a 503.", refuse=_throttle),
    "short-call-ids-required": Fault(
        "A call id that is not nine letters or digits gets a 400.", refuse=refusing_other_ids(400)
    ),
    "call-ids-restart": Fault(
        "Not in Messages or Converse, which refuse repeats: each reply's ids start at `call_0`.",
        garble=_restart_ids,
    ),
    "namespaces-unused": Fault(
        "Responses: the call of an added tool has no `namespace`, and none is demanded.",
        distort=_demand_no_namespace,
        garble=_give_only_declared_namespaces,
    ),
    "properties-required": Fault(
        "A schema whose root has no `properties` gets a 400.",
        refuse=refusing_tools(
            lambda tool: "properties" not in tool.input_schema, "object schema missing properties"
        ),
    ),
    "small-output-cap-refused": Fault(
        "An output cap of 16 tokens or fewer gets a 400.", screen=_refuse_small_cap
    ),
    "refs-inlined": Fault(
        "Each `$ref` is replaced by what it points to, unless the schema is recursive.",
        distort=each_schema(inlined),
    ),
    "annotations-stripped": Fault(
        "Schemas lose titles, defaults, examples, `$schema`, formats, patterns and bounds.",
        distort=each_node(lambda node: omit(node, *_ANNOTATIONS)),
    ),
    "schemas-as-typescript": Fault(
        "The prompt shows schemas as TypeScript types, with descriptions as comments.",
        show=as_typescript,
    ),
    "counts-jitter": Fault(
        "Each token count is off by up to 5, either way.",
        recount=lambda usage, context: _plus(usage, context.memory.chance.randint(-5, 5)),
    ),
    "counts-sometimes-high": Fault(
        "One token count in ten is 80 too high.", recount=_sometimes_high
    ),
    "cached-tokens-left-out": Fault(
        "Cached tokens are missing from the count, and are not reported either.",
        recount=lambda usage, _: Usage(max(1, usage.total - (usage.cached or 0))),
    ),
    "cached-tokens-counted-twice": Fault(
        "Cached tokens are in the count twice.",
        recount=lambda usage, _: _plus(usage, usage.cached or 0),
    ),
    "usage-left-out": Fault("Replies have no token counts.", reframe=_drop_usage),
    "model-declines-sometimes": Fault(
        "The model declines one request for a call in three.", decide=_decline_sometimes
    ),
    "model-never-calls": Fault("The model declines every request for a call.", decide=_decline),
    "model-slips-refused": Fault(
        "One call in four is unusable, and gets a 400 with the code `tool_use_failed`.",
        screen=_slip,
    ),
    "model-chatters": Fault("The model describes each call before it makes it.", decide=_chatter),
    "model-calls-twice": Fault(
        "The model makes each call twice in one reply.",
        decide=lambda said, _: replace(said, calls=said.calls * 2),
    ),
}
