import json
import re
from dataclasses import replace
from itertools import groupby
from typing import Any
from urllib.parse import unquote

from conformance.core.tools import Json
from conformance.dialects.gemini.openapi import fields_of, json_schema
from conformance.dialects.google import read_signature
from conformance.dialects.parsed import Called, ParsedRequest, Rule
from conformance.dialects.reader import Reader, media, narrowed_choice, opaque
from conformance.dialects.reply import as_json
from conformance.dialects.wire import Request, objects, string

_PATH = re.compile(r"/models/(.+):(stream)?")
_MOST_DECLARATIONS = 512


def read(request: Request) -> ParsedRequest:
    path, body = _PATH.search(request.path), request.body
    reader = Reader(
        fields_of(body) if isinstance(body, dict) else body,
        name_pattern="[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}",
        model=unquote(path[1]) if path else "",
        stream=bool(path and path[2]),
    )
    body = reader.body
    reader.continues = "cachedContent" in body
    for at, entry in reader.objects(_listed(body.get("tools")), "tools"):
        _read_tools(reader, at, fields_of(entry))
    if len(reader.tools) > _MOST_DECLARATIONS:
        reader.breach(Rule.MALFORMED, "tools", f"at most {_MOST_DECLARATIONS} declarations")
    body["contents"] = _listed(body.get("contents"))
    _read_contents(reader, reader.conversation("contents"))

    config = fields_of(fields_of(body.get("toolConfig")).get("functionCallingConfig"))
    if config and not (reader.tools or reader.continues):
        reader.breach(Rule.TOOLS_REQUIRED, "toolConfig", "a calling config needs declarations")
    choice, allowed = narrowed_choice(config.get("mode"), config.get("allowedFunctionNames"))
    system = _listed(fields_of(body.get("systemInstruction")).get("parts"))
    cap = fields_of(body.get("generationConfig")).get("maxOutputTokens")
    return replace(reader.parsed(system, choice, cap, allowed), sse="alt=sse" in request.path)


def _listed(value: Any) -> Any:
    """Google takes one object in place of a list of one."""
    return [value] if isinstance(value, dict) else value


def _read_tools(reader: Reader, path: str, entry: Json) -> None:
    declarations = _listed(entry.pop("functionDeclarations", None))
    for at, written in reader.objects(declarations, f"{path}.functionDeclarations"):
        fields = fields_of(written)
        if {"parameters", "parametersJsonSchema"} <= fields.keys():
            reader.breach(Rule.MALFORMED, at, "only one of the two fields may hold a schema")
        if (schema := fields.get("parametersJsonSchema")) is None:
            subset = fields.get("parameters") or {"type": "object"}
            schema = json_schema(reader, f"{at}.parameters", subset)
        reader.declare(reader.define(at, {**fields, "strict": None}, schema))
    reader.built_ins += (opaque(path, {"type": kind, kind: entry[kind]}) for kind in entry)


def _read_contents(reader: Reader, contents: list[tuple[str, Json]]) -> None:
    """The SDK's chat sends each chunk of a streamed reply back as a content of its own."""
    for is_models, run in groupby(contents, lambda each: each[1].get("role") == "model"):
        if is_models:
            _read_reply(reader, [part for each in run for part in _parts(reader, *each)])
            continue
        for path, content in run:
            if (role := content.get("role")) not in ("user", "", None):
                report = reader.dispute if role == "function" else reader.breach  # an older role
                report(Rule.MALFORMED, path, "the role must be `user` or `model`")
            for at, part in _parts(reader, path, content):
                _read_users_part(reader, at, part)
            reader.calls_answered(path)
    if contents and contents[-1][1].get("role") == "model":
        reader.dispute(Rule.PLACEMENT, contents[-1][0], "the last turn must be the user's")


def _parts(reader: Reader, path: str, content: Json) -> list[tuple[str, Json]]:
    if not content.get("parts"):
        reader.breach(Rule.MALFORMED, path, "needs at least one part")
    parts = reader.objects(_listed(content.get("parts")), f"{path}.parts")
    return [(at, fields_of(part)) for at, part in parts]


def _read_reply(reader: Reader, parts: list[tuple[str, Json]]) -> None:
    """A signature is on one of the parts, but seals the thinking of the whole reply."""
    opens = not (reader.events or reader.continues)
    thinking = "".join(string(part.get("text")) for _, part in parts if part.get("thought"))
    signature = next(filter(None, (part.get("thoughtSignature") for _, part in parts)), None)
    if thinking or signature:
        reader.think(thinking, read_signature(signature))
    spoken = [(path, part) for path, part in parts if not part.get("thought")]
    for is_text, run in groupby(spoken, lambda each: "text" in each[1]):
        if is_text:
            if text := "".join(string(part["text"]) for _, part in run):
                reader.say("", "assistant", text)
            continue
        for path, part in run:
            if call := fields_of(part.get("functionCall")):
                if opens:
                    reader.breach(Rule.PLACEMENT, path, "a call must follow the user's content")
                call_id = call.get("id") or f"{call.get('name')}#{len(reader.events)}"
                reader.call(call_id, call.get("name"), json.dumps(call.get("args", {})))
            elif part.keys() - {"thoughtSignature"}:
                reader.say(path, "assistant", [_neutral(part)])


def _read_users_part(reader: Reader, path: str, part: Json) -> None:
    if result := fields_of(part.get("functionResponse")):
        response = result.get("response")
        if not isinstance(response, dict):
            reader.breach(Rule.MALFORMED, path, "`response` must be an object")
            response = {"output": response}
        # Clients wrap a text in an object, each under a key of its own choice.
        [only] = response.values() if len(response) == 1 else [None]
        text = only if isinstance(only, str) else as_json(response)
        attached = (_neutral(fields_of(each)) for each in objects(result.get("parts")))
        failed = response.keys() == {"error"}
        reader.result(path, _answered(reader, result), [{"text": text}, *attached], failed)
    elif "functionCall" in part:
        reader.breach(Rule.BLOCK_ROLE, path, "`functionCall` belongs in the model's content")
    else:
        reader.say(path, "user", [_neutral(part)])


def _answered(reader: Reader, result: Json) -> Any:
    """Ids are optional. Without one, a result answers the first open call, by name if it can."""
    if result.get("id") in reader.open_calls:
        return result["id"]
    calls = [e for e in reader.events if isinstance(e, Called) and e.id in reader.open_calls]
    named = [call for call in calls if call.name == result.get("name")]
    return next((call.id for call in named or calls), result.get("id"))


def _neutral(part: Json) -> Json:
    if file := fields_of(part.get("inlineData") or part.get("fileData")):
        return media(file.get("mimeType"), file.get("data"), file.get("fileUri"))
    return {"type": min(part, default=""), **part}
