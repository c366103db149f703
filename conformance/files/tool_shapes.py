"""Finds the tools in a JSON value, in whichever shape MCP, an SDK or a provider wrote them."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from conformance.core.tools import Json, Tool
from conformance.files.documents import Place
from conformance.files.validation import Problem

# Where a list of tools may stand: in a JSON-RPC reply, a result or request body, or Bedrock's.
_LISTS = (("result", "tools"), ("tools",), ("toolConfig", "tools"))
_GEMINI_LISTS = ("functionDeclarations", "function_declarations")
_CURSORS = ("nextCursor", "next_cursor")
_WRAPPERS = ("function", "custom", "toolSpec")
_SCHEMA_KEYS = (
    "inputSchema",
    "input_schema",
    "parameters",
    "parametersJsonSchema",
    "parameters_json_schema",
)
# MCP fields that the client keeps to itself, as the protocol and the Python SDK spell them.
_CLIENT_FIELDS = "title annotations icons execution outputSchema output_schema _meta meta"
_NOT_OPTIONS = {"name", "description", "type", "strict", "cache_control", *_SCHEMA_KEYS}
_NOT_OPTIONS.update(_CLIENT_FIELDS.split())


@dataclass(frozen=True)
class Definition:
    """A tool as a list defines it."""

    tool: Tool
    options: Mapping[str, Any]  # the other fields that reach a route, such as `defer_loading`
    built_in: bool  # the provider's own, such as web search: it has no schema
    given: frozenset[str]  # which of the tool's fields it has
    place: Place

    @property
    def sent(self) -> Tool:
        """The tool to put in a request. A function without `parameters` takes no arguments."""
        if "input_schema" in self.given or not self.tool.input_schema:
            return self.tool
        return Tool(self.tool.name, self.tool.description, strict=self.tool.strict)

    @property
    def cached(self) -> Tool:
        """A tool that differs whenever a cache would see this definition differ."""
        shown = [self.tool.description, self.tool.strict, self.options]
        return replace(self.tool, description=json.dumps(shown))


@dataclass(frozen=True)
class Page:
    definitions: tuple[Definition, ...]
    cursor: Place | None  # where it says that another page follows


def page_in(document: Any, place: Place = ()) -> Page | None:
    """The list of tools that `document` is or holds, if any."""
    if isinstance(document, list) and document and all(map(_is_message, document)):
        pages = (page_in(message, (*place, index)) for index, message in enumerate(document))
        return joined(list(filter(None, pages)))
    if isinstance(document, list):
        return Page(_told_apart(list(_listed(document, place))), None)
    history = document.get("input") if isinstance(document, dict) else None
    match history:
        case [{"type": "additional_tools", "tools": list()} as opening, *_] if not document.get(
            "tools"
        ):
            return page_in(opening, (*place, "input", 0))  # where Codex may put its whole list
    for *outer, key in (*_LISTS, *((key,) for key in _GEMINI_LISTS)):
        holder = document.get(outer[0]) if outer and isinstance(document, dict) else document
        if isinstance(holder, dict) and isinstance(holder.get(key), list):
            found = _told_apart(list(_listed(holder[key], (*place, *outer, key))))
            cursors = ((*place, *outer, cursor) for cursor in _CURSORS if holder.get(cursor))
            return Page(found, next(cursors, None))
    return None


def _is_message(entry: Any) -> bool:
    """A JSON-RPC message or a page of a list, as opposed to a tool or a namespace."""
    keys = entry.keys() if isinstance(entry, dict) else set()
    return "name" not in keys and bool(keys & {"jsonrpc", "result", "tools"})


def joined(pages: list[Page]) -> Page | None:
    """The pages that a server sent, in their order, as one."""
    if not all(page.cursor for page in pages[:-1]):
        raise Problem((), "holds more than one whole list of tools. Keep one.")
    definitions = tuple(entry for page in pages for entry in page.definitions)
    return Page(definitions, pages[-1].cursor) if pages else None


def whole(page: Page) -> tuple[Definition, ...]:
    if page.cursor:
        problem = "this is one page of several. `conformance tools` prints all of a server's pages."
        raise Problem(page.cursor, problem)
    return page.definitions


def _listed(entries: list[Any], place: Place) -> Iterator[Definition]:
    for index, entry in enumerate(entries):
        here = (*place, index)
        if not isinstance(entry, dict):
            raise Problem(here, "a tool must be a mapping.")
        if entry.keys() == {"cachePoint"}:  # Bedrock's cache mark
            continue
        group = page_in(entry, here) if not _schema_key(entry) else None
        if group is None:
            yield definition(entry, here)
        elif entry.get("type") == "namespace":
            namespace = {"namespace": [entry.get("name"), entry.get("description")]}
            yield from (replace(d, options={**d.options, **namespace}) for d in whole(group))
        else:
            yield from whole(group)


def _told_apart(definitions: list[Definition]) -> tuple[Definition, ...]:
    """Two namespaces may each hold a `search`. They become `notes__search` and `mail__search`."""
    counts = Counter(entry.tool.name for entry in definitions)

    def qualified(entry: Definition) -> Definition:
        match entry.options.get("namespace"):
            case [str(namespace), _] if counts[entry.tool.name] > 1:
                name = f"{namespace}__{entry.tool.name}"
                return replace(entry, tool=replace(entry.tool, name=name))
        return entry

    return tuple(map(qualified, definitions))


def definition(entry: Json, place: Place) -> Definition:
    """One tool, as it is written: whether a route would take it is not judged here."""
    kind, fields = entry.get("type"), _unwrapped(entry)
    key = _schema_key(fields)
    if len(entry) == 1 and key is None and isinstance(next(iter(entry.values())), dict):
        kind = next(iter(entry.keys() - _WRAPPERS), None)  # as in Gemini's `{"googleSearch": {}}`
    # Codex's `tool_search` has a schema, but no name.
    built_in = kind not in (None, "function") and not (
        key and ("name" in fields or kind == "custom")
    )
    # Only OpenAI's functions may go without a schema.
    schema = fields[key] if key else {"type": "object"} if kind == "function" else {}
    if "toolSpec" in entry and isinstance(schema, dict):
        schema = schema.get("json", schema)
    name: Any = fields.get("name", kind if built_in else None)
    description = "" if fields.get("description") is None else fields["description"]
    for value, wanted, problem in (
        (name, str, "a tool needs a `name`, as text."),
        (description, str, "`description` must be text."),
        (schema, dict, f"`{key}` must be a mapping."),
        (fields.get("strict"), bool | None, "`strict` must be true or false."),
    ):
        if not isinstance(value, wanted):
            raise Problem(place, problem)
    others = {k: fields[k] for k in sorted(fields.keys() - _NOT_OPTIONS) if fields[k] is not None}
    if key is None and not built_in:
        _refuse_stray_schema(others, place)
    if (kind, key, schema.get("type")) == (None, "parameters", "OBJECT"):
        problem = "this is Gemini's own schema language (`type: OBJECT`). Give JSON Schema."
        raise Problem(place, problem)
    options = {} if key == "inputSchema" else others  # MCP has no field that reaches a route
    tool = Tool(name, description, schema, fields.get("strict"))
    present = tool.to_json() | {"description": fields.get("description"), "input_schema": key}
    given = frozenset(field for field, value in present.items() if value is not None)
    options = {**options, "type": kind} if built_in else options
    return Definition(tool, options, built_in, given, place)


def _unwrapped(entry: Json) -> Json:
    """`{"type": "function", "function": {"name": "a"}}` is `{"type": "function", "name": "a"}`."""
    wrapper = next((key for key in _WRAPPERS if isinstance(entry.get(key), dict)), None)
    outer = {key: value for key, value in entry.items() if key != wrapper}
    return {**outer, **entry[wrapper]} if wrapper else outer


def _schema_key(fields: Json) -> str | None:
    return next((key for key in _SCHEMA_KEYS if fields.get(key) is not None), None)


def _refuse_stray_schema(fields: Json, place: Place) -> None:
    """A schema under an unknown key would otherwise be lost in silence."""
    for key, value in fields.items():
        if isinstance(value, dict) and ("properties" in value or value.get("type") == "object"):
            problem = f"unknown key {key!r}. Did you mean 'input_schema'?"
            raise Problem((*place, key), problem)
