import json
import re
from typing import Any
from urllib.parse import unquote

from conformance.core.tools import Json, Tool
from conformance.dialects.parsed import Called, ParsedRequest, Rule, ToolChoice
from conformance.dialects.reader import Reader, media, opaque
from conformance.dialects.reply import as_json
from conformance.dialects.wire import Request, dig, objects

_PATH = re.compile(r"/model/(.+)/converse(-stream)?")
_PLACEHOLDER = re.compile(r"dummy.tool|(never|do not|don't) call (it|this)\b", re.IGNORECASE)


def read(request: Request) -> ParsedRequest:
    path = _PATH.search(request.path)
    model = unquote(path[1]) if path else ""
    reader = Reader(request.body, model=model, stream=bool(path and path[2]))
    body = reader.body
    _read_tools(reader, body.get("toolConfig"))

    messages = reader.conversation("messages")
    if messages and messages[0][1].get("role") == "assistant":
        reader.dispute(Rule.PLACEMENT, messages[0][0], "the first message must be the user's")
    for n, (at, message) in enumerate(messages):
        role = message.get("role")
        if role not in ("user", "assistant", "system") or not message.get("content"):
            reader.breach(Rule.MALFORMED, at, "needs a known role, and content")
        for place, block in reader.objects(message.get("content"), f"{at}.content"):
            _read_block(reader, place, str(role), block)
        if role == "user" and dig(messages, n + 1, 1, "role") != "user":
            reader.calls_answered(at)

    calls = [event for event in reader.events if isinstance(event, Called)]
    if len({call.id for call in calls}) < len(calls):
        reader.breach(Rule.REPEATED_CALL_ID, "messages", "`toolUse` ids must be unique")
    if calls and body.get("toolConfig") is None:
        reader.breach(Rule.TOOLS_REQUIRED, "toolConfig", "calls in history need a tool list")
    if calls and all(map(_is_placeholder, reader.tools)):
        reader.tools.clear()
    cap = dig(body, "inferenceConfig", "maxTokens")
    return reader.parsed(body.get("system"), _choice(dig(body, "toolConfig", "toolChoice")), cap)


def _is_placeholder(tool: Tool) -> bool:
    """This is how clients say that no tool is left, once history has a call."""
    is_disowned = _PLACEHOLDER.search(f"{tool.name} {tool.description}")
    return bool(is_disowned and not tool.input_schema.get("properties"))


def _choice(choice: Any) -> ToolChoice:
    if isinstance(name := dig(choice, "tool", "name"), str):
        return ToolChoice("named", name)
    return ToolChoice("auto" if dig(choice, "any") is None else "required")


def _read_tools(reader: Reader, config: Any) -> None:
    if config is not None and not dig(config, "tools"):
        reader.breach(Rule.EMPTY_TOOLS, "toolConfig", "it must list a tool, or be left out")
    for path, entry in reader.objects(dig(config, "tools"), "toolConfig.tools"):
        if isinstance(spec := entry.get("toolSpec"), dict):
            if spec.get("description") == "":
                reader.breach(Rule.MALFORMED, path, "an empty description must be left out")
            reader.declare(reader.define(path, spec, dig(spec, "inputSchema", "json")))
        elif "cachePoint" not in entry:
            reader.built_ins.append(opaque(path, _neutral(entry)))


def _read_block(reader: Reader, path: str, role: str, block: Json) -> None:
    if sum(value is not None for value in block.values()) != 1:
        reader.breach(Rule.MALFORMED, path, "a block must have exactly one field")
    match role, block:
        case _, {"text": str(text)}:
            if not text.strip():  # Claude refuses it, and Nova writes it
                reader.dispute(Rule.MALFORMED, path, "a text must not be blank")
            reader.say(path, role, text)
        case _, {"cachePoint": dict()}:
            pass
        case "assistant", {"reasoningContent": dict(reasoning)}:
            signature = dig(reasoning, "reasoningText", "signature")
            text = dig(reasoning, "reasoningText", "text")
            reader.think(text, signature or reasoning.get("redactedContent"))
        case "assistant", {"toolUse": {"type": "server_tool_use"}} | {"toolResult": dict()}:
            reader.say(path, role, [_neutral(block)])
        case "assistant", {"toolUse": {"toolUseId": str(call_id), "name": str(name)} as call}:
            if not re.fullmatch("[a-zA-Z0-9_.:-]{1,64}", call_id):
                reader.breach(Rule.MALFORMED, path, "an id has up to 64 letters, digits or `_.:-`")
            reader.call(call_id, name, json.dumps(call.get("input")))
        case "user", {"toolResult": {"toolUseId": str(call_id), "content": list(parts)} as result}:
            if not all(isinstance(part.get("json", {}), dict) for part in objects(parts)):
                reader.breach(Rule.MALFORMED, path, "a `json` result must be an object")
            failed = result.get("status") == "error"
            reader.result(path, call_id, list(map(_neutral, objects(parts))), failed)
        case "system", {"toolAddition": {"tool": {"name": str(name)}}} if name in reader.known:
            reader.add(path, reader.known[name], "toolAddition")
        case "system", {"toolRemoval": {"tool": {"name": str(name)}}}:
            reader.remove(path, name, "toolRemoval")
        case _ if role != "system" and not block.keys() & _CHECKED:
            reader.say(path, role, [_neutral(block)])
        case _:
            reader.breach(Rule.MALFORMED, path, f"not a valid block for role {role!r}")


_CHECKED = {"text", "toolUse", "toolResult", "toolAddition", "toolRemoval"}


def _neutral(block: Json) -> Json:
    kind = min(block, default="")
    if kind == "json":
        return {"text": as_json(block[kind])}
    if kind in ("image", "audio", "document") and (data := dig(block, kind, "source", "bytes")):
        family = "application" if kind == "document" else kind
        return media(f"{family}/{dig(block, kind, 'format')}", data)
    return {"type": kind, **block}
