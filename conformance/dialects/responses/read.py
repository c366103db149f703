from collections.abc import Iterator
from typing import Any

from conformance.core.modes import Mode
from conformance.core.tools import Json, Tool
from conformance.dialects.openai import read_choice
from conformance.dialects.parsed import Addition, ParsedRequest, Rule
from conformance.dialects.reader import Reader, opaque
from conformance.dialects.wire import Request, dig

_LEAST_OUTPUT = 16
_UPDATE = "configuration_update"


def read(request: Request) -> ParsedRequest:
    reader = Reader(request.body, name_pattern="[a-zA-Z0-9_-]{1,128}")
    body = reader.body
    reader.continues = bool(body.get("previous_response_id") or body.get("conversation"))
    if type(cap := body.get("max_output_tokens")) is int and cap < _LEAST_OUTPUT:
        reader.breach(Rule.OUTPUT_CAP, "max_output_tokens", "must be at least 16")
    for _, entry, tool, namespace in _functions(reader, body.get("tools"), "tools"):
        reader.declare(tool, entry.get("defer_loading") is True, namespace)
    if reader.deferred and not reader.searchable:
        reader.breach(Rule.ORPHANED_DEFERRAL, "tools", "deferred tools need a tool_search tool")

    if isinstance(body.get("input"), str):
        body["input"] = [{"role": "user", "content": body["input"]}]
    # The tools whose calls may have to name a namespace.
    namespaced = {name for name in reader.namespaces if (None, name) not in reader.declared}
    previous = None
    for path, item in reader.conversation("input"):
        if item.get("type") == previous == _UPDATE:
            reader.breach(Rule.ADJACENT_UPDATES, path, "two updates cannot be adjacent")
        previous = item.get("type")
        _read_item(reader, path, item, namespaced)

    allowed = None
    if dig(body, "tool_choice", "type") == "allowed_tools":
        listed = reader.objects(body["tool_choice"].get("tools"), "tool_choice.tools")
        allowed = frozenset(str(entry.get("name")) for _, entry in listed)
    return reader.parsed(body.get("instructions"), read_choice(body), cap, allowed)


def _functions(
    reader: Reader, entries: Any, path: str, namespace: str | None = None
) -> Iterator[tuple[str, Json, Tool, str | None]]:
    """Each function of a tool list, inside a `namespace` entry too: its path, entry and meaning."""
    for entry_path, entry in reader.objects(entries, path):
        match entry.get("type"):
            case "function":
                tool = reader.define_function(entry_path, entry)
                if namespace is not None:
                    reader.namespaces[tool.name] = namespace
                yield entry_path, entry, tool, namespace
            case "namespace" if namespace is None:
                inner, name = entry.get("tools"), str(entry.get("name"))
                yield from _functions(reader, inner, f"{entry_path}.tools", name)
            case kind:
                reader.searchable |= kind == "tool_search"
                listed = reader.built_ins if path.startswith("tools") else reader.events
                listed.append(opaque(entry_path, entry))


def _read_item(reader: Reader, path: str, item: Json, namespaced: set[str]) -> None:
    match item:
        case {"type": "additional_tools" | "tool_search_output" as kind}:
            if kind == "additional_tools" and item.get("role") != "developer":
                reader.breach(Rule.BLOCK_ROLE, path, "`additional_tools` needs role 'developer'")
            for tool_path, _, tool, _ in _functions(reader, item.get("tools"), f"{path}.tools"):
                reader.add(tool_path, tool, kind)
                if (None, tool.name) not in reader.declared or tool.name in reader.deferred:
                    namespaced.add(tool.name)
        case {"type": "configuration_update", "tools": dict(update)}:
            _read_update(reader, f"{path}.tools", update)
        case {"type": "function_call", "call_id": str(call_id), "name": str(name)}:
            if name in namespaced and not item.get("namespace"):
                # Some models put an added tool in a namespace of its own, and some do not.
                note = reader.breach if name in reader.namespaces else reader.dispute
                note(Rule.MISSING_NAMESPACE, path, f"the call of {name!r} lost its namespace")
            reader.call(call_id, name, item.get("arguments"))
        case {"type": "reasoning"}:
            reader.think(item.get("content") or item.get("summary"), item.get("encrypted_content"))
        case {"type": "function_call_output", "call_id": str(call_id)}:
            reader.result(path, call_id, item.get("output"))
        case {"role": "user" | "assistant" | "system" | "developer" as role, "content": content}:
            reader.say(f"{path}.content", "system" if role == "developer" else role, content)
        case {"type": str(kind)} if kind not in (
            "message",
            "function_call",
            "function_call_output",
        ):
            reader.events.append(opaque(path, item))
            if kind == "tool_search_call":
                reader.built_in_calls.add(str(item.get("call_id")))
        case _:
            reader.breach(Rule.MALFORMED, path, "not a valid input item")


def _read_update(reader: Reader, path: str, update: Json) -> None:
    reader.need(Mode.IN_HISTORY)
    if "replace" in update:
        if "add" in update or "remove" in update:
            reader.breach(Rule.UPDATE_CONFLICT, path, "`replace` must stand alone")
        for name in list(reader.known):
            reader.remove(f"{path}.replace", name, _UPDATE)
    start = len(reader.events)
    for key in ("replace", "add"):
        for entry_path, entry in reader.objects(update.get(key), f"{path}.{key}"):
            _read_entry(reader, entry_path, entry)
    added = {event.tool.name for event in reader.events[start:] if isinstance(event, Addition)}
    for entry_path, entry in reader.objects(update.get("remove"), f"{path}.remove"):
        name = str(entry.get("name"))
        if name in added:
            reader.breach(Rule.UPDATE_CONFLICT, entry_path, f"{name!r} is both added and removed")
        reader.remove(entry_path, name, _UPDATE)


def _read_entry(reader: Reader, path: str, entry: Any) -> None:
    match entry:
        case {"definition": {"type": "function"} as definition}:
            reader.add(path, reader.define_function(path, definition), _UPDATE)
        case {"reference": {"name": str(name)}} if name in reader.known:
            reader.add(path, reader.known[name], _UPDATE)
        case {"definition": dict()} | {"reference": dict()}:
            # A built-in tool, or an unknown name, whose treatment is unconfirmed.
            reader.events.append(opaque(path, {"type": _UPDATE, **entry}))
        case _:
            reader.breach(Rule.MALFORMED, path, "needs a definition or a reference")
