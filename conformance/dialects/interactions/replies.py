"""Reads an Interactions reply, and holds it to the rules for replies."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.reader import text_of
from conformance.dialects.reply import (
    Reply,
    ReplyBreach,
    ToolCall,
    Usage,
    as_json,
    count,
)
from conformance.dialects.reply_rules import (
    BlockEvent,
    block_breaches,
    call_fields,
    events,
    order_breaches,
    stop_breaches,
)
from conformance.dialects.wire import Frame, dig, objects, parse_json, string

_PHASES = {f"step.{phase}": phase for phase in ("start", "delta", "stop")}
_STAGES = {"interaction.created": 0, **dict.fromkeys(_PHASES, 1), "interaction.completed": 2}


def finished(frames: list[Any]) -> bool:
    return bool(_interaction(frames))


def _interaction(frames: list[Any]) -> Json:
    """The body, or what the last event of a stream holds."""
    for frame in reversed(frames):
        match frame:
            case {"event_type": "interaction.completed", "interaction": dict(interaction)}:
                return interaction
            case {"status": str()} if "event_type" not in frame:
                return dict(frame)
    return {}


def parse(frames: list[Any]) -> Reply:
    whole, (steps, arguments) = _interaction(frames), _streamed(frames)
    steps = steps or dict(enumerate(objects(whole.get("steps"))))
    steps = {n: step for n, step in steps.items() if step.get("type") != "user_input"}  # an echo
    total, cached, output, thought = (
        count(dig(whole, "usage", f"total_{kind}_tokens"))
        for kind in ("input", "cached", "output", "thought")
    )
    stop = string(whole.get("status")) or None
    return Reply(
        usage=Usage(total, cached) if total else None,
        text="".join(text_of(s.get("content")) for s in steps.values() if _is(s, "model_output")),
        calls=tuple(
            _call(s, arguments.get(n)) for n, s in steps.items() if _is(s, "function_call")
        ),
        turn=json.dumps(list(steps.values())),
        stop=stop,
        cut_off=stop == "incomplete",
        output_tokens=None if output is None else output + (thought or 0),
    )


def _is(step: Any, kind: str) -> bool:
    return bool(dig(step, "type") == kind)


def _call(step: Json, streamed: str | None) -> ToolCall:
    arguments = streamed or (as_json(step["arguments"]) if "arguments" in step else "")
    return ToolCall(string(step.get("name")), arguments, string(step.get("id")))


def _streamed(frames: list[Any]) -> tuple[dict[int | None, Json], dict[int | None, str]]:
    """By index: each step, and the text of each call's arguments."""
    steps: dict[int | None, Json] = {}
    arguments: dict[int | None, str] = defaultdict(str)
    for frame in frames:
        index = count(dig(frame, "index"))
        step = steps.get(index, {})
        match frame:
            case {"event_type": "step.start", "step": dict(opening)}:
                steps[index] = dict(opening)
            case {"delta": {"type": "arguments_delta", "arguments": str(text)}}:
                arguments[index] += text
            case {"delta": {"type": "thought_signature", "signature": signature}}:
                step["signature"] = signature
            case {"delta": {"type": "thought_summary", "content": {"text": str(text)}}}:
                step["summary"] = [{"type": "text", "text": text_of(step.get("summary")) + text}]
            case {"delta": {"type": "text", "text": str(text)}}:
                step["content"] = [{"type": "text", "text": text_of(step.get("content")) + text}]
    for index in arguments.keys() & steps.keys():
        steps[index]["arguments"] = parse_json(arguments[index]) or steps[index].get(
            "arguments", {}
        )
    return steps, arguments


def breaches(frames: list[Frame], reply: Reply) -> Iterator[ReplyBreach]:
    stream = [(at, string(event.get("event_type")), event) for at, event in events(frames)]
    steps = [(f"steps.{n}", step) for n, step in enumerate(objects(dig(frames[0].data, "steps")))]
    blocks = []
    for place, kind, event in (each for each in stream if each[1] in _PHASES):
        is_call = _is(event.get("step"), "function_call")
        is_call |= _is(event.get("delta"), "arguments_delta")
        blocks.append(BlockEvent(place, _PHASES[kind], count(event.get("index")), is_call))
        steps.append((f"{place}.step", event.get("step", {})))
    for place, step in steps:
        if _is(step, "function_call"):
            yield from call_fields(step, place, "arguments")
    yield from order_breaches([(at, kind) for at, kind, _ in stream], _STAGES)
    yield from block_breaches(blocks, reply.cut_off)
    yield from stop_breaches(reply, "status", "requires_action")
