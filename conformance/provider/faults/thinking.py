"""Routes whose model signs its thinking, and that check it when it is sent back.

A signature has three parts, joined by dots: the number of the reply, a digest of the top-level
tools that the model saw, and a digest of those two. So checking one needs no memory.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import replace

from conformance.dialects import CHAT, GEMINI, INTERACTIONS, RESPONSES
from conformance.dialects.google import UNCHECKED
from conformance.dialects.parsed import Called, ParsedRequest, Said
from conformance.dialects.reply import Completion
from conformance.dialects.wire import dig, objects
from conformance.provider.faults.hooks import Context, Fault, Refusal
from conformance.provider.model import has_room

_THINKING = "I will do as the user asks."
_GOOGLES = (GEMINI, INTERACTIONS)  # their readers take a call's signature for thinking
_UNSIGNED = "Function call is missing a thought_signature in functionCall parts."
_UNTHINKING = "An assistant message with `tool_use` must start with a `thinking` block."
_MISSING = {
    **{dialect.name: _UNSIGNED for dialect in _GOOGLES},
    RESPONSES.name: "A 'function_call' item was provided without its required 'reasoning' item.",
    CHAT.name: "The `reasoning_content` in the thinking mode must be passed back to the API.",
}


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _tools_digest(context: Context) -> str:
    return _digest(repr([(t.name, t.description, t.schema_text) for t in context.seen.visible]))


def _signature(context: Context) -> str:
    signed = f"{context.memory.requests}.{_tools_digest(context)}"
    return f"{signed}.{_digest(signed)}"


def _is_genuine(signature: str) -> bool:
    signed, _, digest = signature.rpartition(".")
    return digest == _digest(signed)


def _think(said: Completion, context: Context) -> Completion:
    if not has_room(context.output_cap):
        return said
    if context.dialect is CHAT:  # it has no field for a signature, so the last word is one
        return replace(said, thinking=f"{_THINKING} {_signature(context)}")
    return replace(said, thinking=_THINKING, signature=_signature(context))


def _signatures_sent_back(context: Context) -> list[str]:
    in_text = context.dialect is CHAT
    thoughts = (t for t in context.sent.thoughts if t.signature != UNCHECKED)
    return [t.text.rpartition(" ")[2] if in_text else t.signature for t in thoughts]


def _refuse_forged(context: Context) -> Refusal | None:
    if all(map(_is_genuine, _signatures_sent_back(context))):
        return None
    return Refusal("Invalid `signature` in `thinking` block")


def _refuse_other_tools(context: Context) -> Refusal | None:
    tools = f".{_tools_digest(context)}."
    if all(tools in signature for signature in _signatures_sent_back(context)):
        return None
    return Refusal("The `thinking` block is bound to a different conversation")


def _has_call_without_thinking(reading: ParsedRequest) -> bool:
    thinking_at, has_thought = {thought.position for thought in reading.thoughts}, False
    for position, event in enumerate(reading.events):
        has_thought |= position in thinking_at
        if isinstance(event, Called) and not has_thought:
            return True
        if isinstance(event, Said) and event.role != "assistant":
            has_thought = False  # the assistant's next turn needs thinking of its own
    return False


def _demand_thinking(context: Context) -> Refusal | None:
    if _has_call_without_thinking(context.sent):
        return Refusal(_MISSING.get(context.dialect.name, _UNTHINKING))
    return _refuse_forged(context)


def _damage_signature(said: Completion, context: Context) -> Completion:
    if context.dialect is CHAT:
        return replace(said, thinking=said.thinking and said.thinking[:-4])
    return replace(said, signature=said.signature[:-4])


def _sign_calls(said: Completion, context: Context) -> Completion:
    signs = context.dialect in (CHAT, *_GOOGLES) and said.calls
    return replace(said, signature=_signature(context)) if signs else said


def _thought_signatures(context: Context) -> Iterator[object]:
    """That of each turn's first call. As on Gemini, its other calls have none."""
    messages = dig(context.request.body, "messages") if context.dialect is CHAT else None
    for message in objects(messages):
        if call := dig(message, "tool_calls", 0):
            yield dig(call, "extra_content", "google", "thought_signature")


def _demand_thought_signatures(context: Context) -> Refusal | None:
    if context.dialect in _GOOGLES:
        return _demand_thinking(context)
    if all(each == UNCHECKED or _is_genuine(str(each)) for each in _thought_signatures(context)):
        return None
    return Refusal(_UNSIGNED)


HABITS = {
    "thinking-required": Fault(
        "The model signs its thinking, and every past call must come back with it.",
        screen=_demand_thinking,
        decide=_think,
    ),
    "thought-signatures-required": Fault(
        "Chat, Gemini: calls carry a thought signature, and each must come back with it.",
        screen=_demand_thought_signatures,
        decide=_sign_calls,
    ),
}
FAULTS = {
    "thinking-bound-to-tools": Fault(
        "Signed thinking gets a 400 once the top-level tool list has changed. Deltas are taken.",
        screen=lambda context: _refuse_forged(context) or _refuse_other_tools(context),
        decide=_think,
    ),
    "signatures-damaged": Fault(
        "The signature of thinking is cut short on the way out, and gets a 400 when sent back.",
        screen=_refuse_forged,
        decide=_think,
        garble=_damage_signature,
    ),
    "thinking-lost": Fault(
        "Every past call must come back with its thinking, but replies leave that out.",
        screen=_demand_thinking,
    ),
    "thought-signatures-lost": Fault(
        "Chat, Gemini: a past call must come back with its signature, but replies have none.",
        screen=_demand_thought_signatures,
    ),
}
