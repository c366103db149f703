"""The scripted model behind the providers of ours. It calls a tool when the user asks by name."""

import json
import re
from collections.abc import Mapping, Sequence

from conformance.core.schemas import arguments_for
from conformance.core.tools import Tool
from conformance.dialects.parsed import Called, Event, ParsedRequest, Said
from conformance.dialects.reply import Completion, ToolCall

_TOO_FEW_TOKENS = 16
_NAME = r"[`'\"]?([\w-]+)[`'\"]?"
_ASKING = re.compile(rf"Call the (?:tool {_NAME}|tools {_NAME} and {_NAME})")


def says(request: ParsedRequest) -> Completion:
    names = asked_for(request.events)
    if not names or request.tools_off:
        return Completion()
    if not has_room(request.output_cap):
        return Completion(cut_off=True)
    return Completion(calls=calls_to(names, request.offered))


def asked_for(events: Sequence[Event]) -> list[str]:
    """The tools that the user's last text asks for, less those that have been called since."""
    called: set[str] = set()
    for event in reversed(events):
        match event:
            case Called(name):
                called.add(name)
            case Said("user", text):
                asking = _ASKING.search(text)
                return [n for n in asking.groups() if n and n not in called] if asking else []
    return []


def has_room(output_cap: int | None) -> bool:
    """Whether a reply of this many tokens can hold a call, or thinking."""
    return output_cap is None or output_cap > _TOO_FEW_TOKENS


def calls_to(names: Sequence[str], seen: Mapping[str, Tool]) -> tuple[ToolCall, ...]:
    """A call of each named tool that the model sees, fitted to the definition that it sees."""
    tools = (seen.get(name) or _in_namespace(name, seen) for name in names)
    return tuple(ToolCall(tool.name, _arguments(tool)) for tool in tools if tool)


def _in_namespace(name: str, seen: Mapping[str, Tool]) -> Tool | None:
    """A gateway to a dialect with no namespaces joins each to the names of its tools."""
    return next((tool for tool in seen.values() if tool.name.endswith(f"__{name}")), None)


def _arguments(tool: Tool) -> str:
    return json.dumps(arguments_for(tool.input_schema), ensure_ascii=False)
