from typing import Any

from conformance.core.modes import Mode
from conformance.core.tools import Json
from conformance.dialects.reading import Addition, Reader, Reading, Rule, Said, text_of
from conformance.dialects.wire import Request, dig

_LEAST_OUTPUT = 16
_UPDATE = "configuration_update"


def read(request: Request) -> Reading:
    reader = Reader(request.body, name_length=128)
    body = reader.body
    if type(cap := body.get("max_output_tokens")) is int and cap < _LEAST_OUTPUT:
        reader.breach(Rule.OUTPUT_CAP, "max_output_tokens", "must be at least 16")
    entries = list(reader.objects(body.get("tools"), "tools"))
    for path, entry in entries:
        if entry.get("type") == "function":
            reader.declare(reader.define_function(path, entry), entry.get("defer_loading") is True)
    if reader.deferred and not any(entry.get("type") == "tool_search" for _, entry in entries):
        reader.breach(Rule.ORPHANED_DEFERRAL, "tools", "deferred tools need a tool_search tool")

    if isinstance(body.get("input"), str):
        body["input"] = [{"role": "user", "content": body["input"]}]
    namespaced: set[str] = set()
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
    return reader.reading(body.get("instructions"), allowed)


def _read_item(reader: Reader, path: str, item: Json, namespaced: set[str]) -> None:
    match item:
        case {"type": "additional_tools" | "tool_search_output" as kind}:
            if kind == "additional_tools" and item.get("role") != "developer":
                reader.breach(Rule.BLOCK_ROLE, path, "`additional_tools` needs role 'developer'")
            for tool_path, entry in reader.objects(item.get("tools"), f"{path}.tools"):
                if entry.get("type") == "function":
                    tool = reader.define_function(tool_path, entry)
                    reader.add(tool_path, tool, kind)
                    if tool not in reader.tools or tool.name in reader.deferred:
                        namespaced.add(tool.name)
        case {"type": "configuration_update", "tools": dict(update)}:
            _read_update(reader, f"{path}.tools", update)
        case {"type": "function_call", "call_id": str(call_id), "name": str(name)}:
            if name in namespaced and not item.get("namespace"):
                reader.breach(
                    Rule.MISSING_NAMESPACE, path, f"the call of {name!r} lost its namespace"
                )
            reader.call(call_id, name)
        case {"type": "function_call_output", "call_id": str(call_id)}:
            reader.result(path, call_id, item.get("output"))
        case {"role": "user" | "assistant" | "system" | "developer" as role, "content": content}:
            reader.events.append(Said("system" if role == "developer" else role, text_of(content)))
        case {"type": str(kind)} if kind not in (
            "message",
            "function_call",
            "function_call_output",
        ):
            pass  # reasoning and the like say nothing about tools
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
            pass  # a built-in tool, or an unknown name, whose treatment is unconfirmed
        case _:
            reader.breach(Rule.MALFORMED, path, "needs a definition or a reference")
