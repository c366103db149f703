import json
from typing import Any

from conformance.core.modes import Mode
from conformance.core.tools import Json, Tool
from conformance.dialects.parsed import Called, Opaque, ParsedRequest, Rule, Said, ToolChoice
from conformance.dialects.reader import Reader, opaque
from conformance.dialects.wire import Request, dig

_BY_VALUE = {"inline-tools-2026-09-15"}
_BY_NAME = {"mid-conversation-tool-changes-2026-07-01", *_BY_VALUE}
_MOST_CACHE_MARKS = 4


def read(request: Request) -> ParsedRequest:
    reader = Reader(request.body, name_pattern="[a-zA-Z0-9_-]{1,128}")
    reader.continues = dig(reader.body, "thread", "type") == "continue"
    betas = {beta.strip() for beta in request.headers.get("anthropic-beta", "").split(",")}
    if type(reader.body.get("max_tokens")) is not int:
        reader.breach(Rule.MALFORMED, "max_tokens", "must be an integer")
    marked: list[Any] = [reader.body, *_read_tools(reader)]
    if isinstance(reader.body.get("system"), list):
        marked += reader.body["system"]

    messages = reader.conversation("messages")
    for at, (path, message) in enumerate(messages):
        role, content = message.get("role"), message.get("content")
        if role not in ("user", "assistant", "system") or content is None:
            reader.breach(Rule.MALFORMED, path, "needs a known role, and content")
        if role == "system" and content:
            reader.calls_answered(path)
        blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
        for block_path, block in reader.objects(blocks, f"{path}.content"):
            _read_block(reader, block_path, str(role), block, betas)
            marked.append(block)
        # The API combines user messages in a row into one turn.
        if role == "user" and dig(messages, at + 1, 1, "role") != "user":
            reader.calls_answered(path)
    _check_placement(reader, messages)
    ids = [event.id for event in reader.events if isinstance(event, Called)]
    if len(set(ids)) < len(ids):
        reader.breach(Rule.REPEATED_CALL_ID, "messages", "`tool_use` ids must be unique")
    if sum(bool(dig(part, "cache_control")) for part in marked) > _MOST_CACHE_MARKS:
        reader.breach(Rule.CACHE_MARKS, "body", "at most 4 blocks may have cache_control")
    body = reader.body
    return reader.parsed(body.get("system"), _choice(body), body.get("max_tokens"))


def _choice(body: Json) -> ToolChoice:
    parallel = dig(body, "tool_choice", "disable_parallel_tool_use") is not True
    match body.get("tool_choice"):
        case {"type": "none"}:
            return ToolChoice("none", None, parallel)
        case {"type": "any"}:
            return ToolChoice("required", None, parallel)
        case {"type": "tool", "name": str(name)}:
            return ToolChoice("named", name, parallel)
    return ToolChoice("auto", None, parallel)


def _read_tools(reader: Reader) -> list[Json]:
    entries = list(reader.objects(reader.body.get("tools"), "tools"))
    for path, entry in entries:
        deferred = entry.get("defer_loading") is True
        if _is_function(entry):
            reader.declare(_define(reader, path, entry), deferred)
        else:
            reader.built_ins.append(_built_in(reader, path, entry))
        reader.searchable |= str(entry.get("type")).startswith("tool_search_tool")
        if deferred and entry.get("cache_control"):
            reader.breach(Rule.CACHE_MARKS, path, "a deferred tool cannot have cache_control")
    if entries and all(entry.get("defer_loading") is True for _, entry in entries):
        reader.breach(Rule.ALL_DEFERRED, "tools", "at least one tool must not be deferred")
    return [entry for _, entry in entries]


def _is_function(entry: Json) -> bool:
    return entry.get("type") in (None, "custom")  # any other type is one of the server's own


def _built_in(reader: Reader, path: str, entry: Json) -> Opaque:
    reader.built_in_names.add(str(entry.get("name")))
    return opaque(path, entry)


def _define(reader: Reader, path: str, entry: Json) -> Tool:
    tool = reader.define(path, entry, entry.get("input_schema"))
    if {"oneOf", "allOf", "anyOf"} & set(tool.input_schema):
        reader.breach(Rule.ROOT_COMBINATOR, path, "no oneOf, allOf or anyOf at the schema's root")
    return tool


def _read_block(reader: Reader, path: str, role: str, block: Json, betas: set[str]) -> None:
    match block:
        case {"type": "text", "text": str(text)} if text:
            reader.events.append(Said(role, text))
        case {"type": "tool_addition" | "tool_removal" as kind}:
            if role != "system":
                reader.breach(Rule.BLOCK_ROLE, path, f"`{kind}` belongs in a system message")
            _read_change(reader, path, block, betas)
        case {"type": "tool_use", "id": str(call_id), "name": str(name)} if role == "assistant":
            reader.call(call_id, name, json.dumps(block.get("input")))
        case {"type": "thinking" | "redacted_thinking"} if role == "assistant":
            reader.think(block.get("thinking"), block.get("signature", block.get("data")))
        case {"type": "tool_result", "tool_use_id": str(call_id)} if role == "user":
            if reader.open_calls and _ends_in_user_text(reader):
                reader.dispute(Rule.PLACEMENT, path, "results must come before the user's text")
            reader.result(path, call_id, block.get("content"), block.get("is_error") is True)
            _read_search_hits(reader, path, block.get("content"))
        case {"type": "compaction"}:
            reader.events.append(opaque(path, block, role))
            for at, change in reader.objects(block.get("tool_changes"), f"{path}.tool_changes"):
                _read_change(reader, at, change, betas=_BY_NAME)  # the server wrote them
        case {"type": "tool_search_tool_result"}:
            reader.events.append(opaque(path, block, role))
            _read_search_hits(reader, path, dig(block, "content", "tool_references"))
        case {"type": str(kind)} if role != "system" and kind not in _CHECKED:
            reader.events.append(opaque(path, block, role))
        case _:
            reader.breach(Rule.MALFORMED, path, f"not a valid block for role {role!r}")


_CHECKED = ("text", "tool_use", "tool_result")


def _ends_in_user_text(reader: Reader) -> bool:
    return isinstance(last := reader.events[-1], Said) and last.role == "user"


def _read_change(reader: Reader, path: str, block: Json, betas: set[str]) -> None:
    needed = _BY_NAME
    match block.get("type"), block.get("tool"):
        case "tool_addition", {"type": "tool_definition", "definition": dict(definition)}:
            needed = _BY_VALUE
            if _is_function(definition):
                reader.add(path, _define(reader, path, definition), "tool_addition")
            else:
                reader.need(Mode.ADDITION_ONLY)
                reader.events.append(_built_in(reader, path, definition))
        case "tool_addition", {"type": "tool_reference", "name": str(name)}:
            reader.need(Mode.ADDITION_ONLY)
            if tool := _resolve(reader, path, name):
                reader.add(path, tool, "tool_addition")
            elif name in reader.built_in_names:
                reader.events.append(opaque(path, block, "system"))
        case "tool_removal", {"type": "tool_reference", "name": str(name)}:
            _resolve(reader, path, name)
            reader.remove(path, name, "tool_removal")
        case _, {"type": "mcp_tool_reference" | "mcp_toolset_reference"}:
            # A remote server's tools, whose definitions no request holds.
            reader.events.append(opaque(path, block, "system"))
        case _:
            reader.breach(Rule.MALFORMED, path, "`tool` must be a reference or a definition")
    if not betas & needed:
        header = f"its anthropic-beta header ({' or '.join(sorted(needed))})"
        reader.breach(Rule.MISSING_BETA, path, f"`{block['type']}` needs {header}")


def _read_search_hits(reader: Reader, path: str, content: Any) -> None:
    """A tool-search result reveals deferred tools too."""
    for hit in content if isinstance(content, list) else ():
        if dig(hit, "type") == "tool_reference":
            tool = _resolve(reader, path, str(dig(hit, "tool_name")))
            if tool and tool.name in reader.deferred:
                reader.add(path, tool, "tool_reference")


def _resolve(reader: Reader, path: str, name: str) -> Tool | None:
    if not (name in reader.known or name in reader.built_in_names or reader.continues):
        reader.breach(Rule.UNKNOWN_REFERENCE, path, f"references unknown tool {name!r}")
    return reader.known.get(name)


def _check_placement(reader: Reader, messages: list[tuple[str, Json]]) -> None:
    """A run of system messages stands between the user and the assistant, or at the end."""
    # One with no content only carries settings, and may stand anywhere.
    placed = [(path, m) for path, m in messages if m.get("role") != "system" or m.get("content")]
    for index, (path, message) in enumerate(placed):
        if message.get("role") != "system":
            continue
        before = placed[index - 1][1] if index else {"role": "user"} if reader.continues else {}
        server_result = str(dig(before, "content", -1, "type")).endswith("_tool_result")
        if before.get("role") not in ("user", "system") and not server_result:
            reader.breach(Rule.PLACEMENT, path, "a system message must follow a user message")
        if dig(placed, index + 1, 1, "role") == "user":
            reader.breach(Rule.PLACEMENT, path, "a system message cannot precede a user message")
