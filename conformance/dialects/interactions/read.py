import json
from typing import Any

from conformance.core.tools import Json
from conformance.dialects.google import read_signature
from conformance.dialects.parsed import ParsedRequest, Rule
from conformance.dialects.reader import Reader, media, narrowed_choice, opaque
from conformance.dialects.reply import as_json
from conformance.dialects.wire import Request, dig, objects, string

_ROLES = {"user_input": "user", "model_output": "assistant", "system_input": "system"}
_MEDIA = ("image", "audio", "document", "video")


def read(request: Request) -> ParsedRequest:
    reader = Reader(request.body, name_pattern=".+")  # no limit is stated
    body = reader.body
    reader.continues = bool(body.get("previous_interaction_id"))
    for path, entry in reader.objects(body.get("tools"), "tools"):
        if entry.get("type") == "function":
            reader.declare(reader.define_function(path, entry), entry.get("defer_loading") is True)
        else:
            reader.built_ins.append(opaque(path, entry))
            reader.searchable |= entry.get("type") == "tool_search"

    body["input"] = steps_of(body.get("input"))
    steps = reader.conversation("input")
    for n, (path, step) in enumerate(steps):
        _read_step(reader, path, step)
        following = dig(steps, n + 1, 1, "type")
        if step.get("type") == "system_input" and following not in ("user_input", "system_input"):
            reader.breach(Rule.PLACEMENT, path, "`system_input` must precede a `user_input`")

    written = dig(body, "generation_config", "tool_choice")
    narrowed = dig(written, "allowed_tools")
    choice, allowed = narrowed_choice(dig(narrowed, "mode") or written, dig(narrowed, "tools"))
    cap = dig(body, "generation_config", "max_output_tokens")
    return reader.parsed(body.get("system_instruction"), choice, cap, allowed)


def steps_of(given: Any) -> Any:
    """`input` may also be the user's words alone: a text, a part, or a list of parts."""
    if given and isinstance(given, str):
        given = {"type": "text", "text": given}
    given = [given] if isinstance(given, dict) else given
    is_words = dig(given, 0, "type") in ("text", *_MEDIA)
    return [{"type": "user_input", "content": given}] if is_words else given


def _read_step(reader: Reader, path: str, step: Json) -> None:
    match step:
        case {"type": "user_input" | "model_output" | "system_input" as kind}:
            if kind != "model_output":
                reader.calls_answered(path)
            if content := step.get("content"):
                reader.say(f"{path}.content", _ROLES[kind], _neutral(content))
            if kind == "system_input":
                _read_changes(reader, path, step)
        case {"type": "thought"}:
            if not step.get("signature"):
                reader.breach(Rule.MALFORMED, path, "a thought needs its signature")
            reader.think(step.get("summary"), read_signature(step.get("signature")))
        case {"type": "function_call", "id": str(call_id), "name": str(name)}:
            if signature := step.get("signature"):
                reader.think("", read_signature(signature))
            reader.call(call_id, name, json.dumps(step.get("arguments", {})))
        case {"type": "function_result", "call_id": str(call_id), "result": result}:
            content = _neutral(result) if isinstance(result, str | list) else as_json(result)
            reader.result(path, call_id, content, step.get("is_error") is True)
        case {"type": str(kind)} if kind not in ("function_call", "function_result"):
            reader.events.append(opaque(path, step))
        case _:
            reader.breach(Rule.MALFORMED, path, "not a valid step")


def _read_changes(reader: Reader, path: str, step: Json) -> None:
    for at, entry in reader.objects(step.get("removed_tools"), f"{path}.removed_tools"):
        reader.remove(at, string(entry.get("name") or entry.get("type")), "removed_tools")
    for at, entry in reader.objects(step.get("added_tools"), f"{path}.added_tools"):
        if entry.get("type") == "function":
            reader.add(at, reader.define_function(at, entry), "added_tools")
        else:
            reader.events.append(opaque(at, entry, "system"))


def _neutral(content: Any) -> Any:
    parts = [
        media(part.get("mime_type") or part["type"], part.get("data"), part.get("uri"))
        if part.get("type") in _MEDIA
        else part
        for part in objects(content)
    ]
    return parts or content
