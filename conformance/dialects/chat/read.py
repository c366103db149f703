from conformance.core.tools import Json
from conformance.dialects.openai import read_choice
from conformance.dialects.parsed import ParsedRequest, Rule
from conformance.dialects.reader import Reader, opaque
from conformance.dialects.wire import Request, dig

_SYSTEM_ROLES = ("system", "developer", "latest_reminder")  # the last is DeepSeek's


def read(request: Request) -> ParsedRequest:
    reader = Reader(request.body)
    body = reader.body
    if body.get("tools") == []:
        reader.dispute(Rule.EMPTY_TOOLS, "tools", "an empty list must be left out")
    for path, entry in reader.objects(body.get("tools"), "tools"):
        if entry.get("type") in (None, "function"):
            reader.declare(reader.define_function(path, entry.get("function")))
        else:
            reader.built_ins.append(opaque(path, entry))

    messages, system = reader.conversation("messages"), None
    match messages:
        case [(_, {"role": "system" | "developer", "content": system} as first), *rest]:
            messages = messages if "tools" in first else rest
    for path, message in messages:
        _read_message(reader, path, message)

    allowed = None
    if dig(body, "tool_choice", "type") == "allowed_tools":
        listed = reader.objects(dig(body, "tool_choice", "allowed_tools", "tools"), "tool_choice")
        allowed = frozenset(str(dig(entry, "function", "name")) for _, entry in listed)
    cap = body.get("max_completion_tokens", body.get("max_tokens"))
    return reader.parsed(system, read_choice(body), cap, allowed)


def _read_message(reader: Reader, path: str, message: Json) -> None:
    role = message.get("role")
    if role != "tool":
        reader.calls_answered(path)
    match message:
        case {"tools": tools}:
            if role != "system":
                reader.breach(Rule.BLOCK_ROLE, path, "`tools` belongs in a system message")
            if message.get("content"):
                reader.breach(Rule.TOOLS_WITH_CONTENT, path, "`tools` cannot be used with content")
            for tool_path, entry in reader.objects(tools, f"{path}.tools"):
                if str(dig(entry, "function", "name")) in reader.known:
                    reader.breach(Rule.DUPLICATE_TOOL, tool_path, "tool names must be unique")
                tool = reader.define_function(tool_path, entry.get("function"))
                reader.add(tool_path, tool, "tools")
        case {"role": "tool", "tool_call_id": str(call_id)}:
            reader.result(path, call_id, message.get("content"))
        case {"role": "assistant"}:
            if thinking := message.get("reasoning_content"):
                reader.think(thinking, None)
            if content := message.get("content"):
                reader.say(f"{path}.content", "assistant", content)
            for _, call in reader.objects(message.get("tool_calls"), f"{path}.tool_calls"):
                function = call.get("function")
                reader.call(call.get("id"), dig(function, "name"), dig(function, "arguments"))
        case {"content": str() | list() as content} if role == "user" or role in _SYSTEM_ROLES:
            reader.say(f"{path}.content", "user" if role == "user" else "system", content)
        case _:
            reader.breach(Rule.MALFORMED, path, "needs a known role, and content")
