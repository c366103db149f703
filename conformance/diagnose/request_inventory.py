"""What `inventory` takes from a whole request, beside its tool list."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from conformance.core.errors import UsageError
from conformance.core.tools import Tool
from conformance.diagnose.list_comparison import CertainRefusal, Inventory
from conformance.diagnose.request_faults import of_request
from conformance.dialects.parsed import Addition, Rule
from conformance.files.tool_lists import load_definitions
from conformance.files.tool_shapes import Definition, definition, page_in
from conformance.files.validation import Problem
from conformance.traffic.logged import Logged, LogReader

# The comparison of lists finds these itself, for every dialect that is asked about.
_OF_DEFINITIONS = (Rule.TOOL_NAME, Rule.DUPLICATE_TOOL, Rule.SCHEMA_ROOT, Rule.ROOT_COMBINATOR)


def load_inventory(path: Path) -> Inventory:
    """Of a list, or of a log's last request."""
    last = None
    with suppress(UsageError):  # the reader of lists names the cause
        for logged in LogReader().requests(path) if path.is_file() else ():
            last = logged if logged.parsed.events else last
    if last is None:
        return Inventory(load_definitions(path))
    faults = (each for each in of_request(last, False, None) if each.rule not in _OF_DEFINITIONS)
    refusals = tuple(
        CertainRefusal(str(each.place), Rule(str(each.rule)), each.summary, (last.dialect.name,))
        for each in faults
    )
    return Inventory(tuple(_offered(last)), refusals, is_sent=True)


def _offered(logged: Logged) -> Iterator[Definition]:
    """Those of its list as they are written, and those that its history adds."""

    def plain(tool: Tool) -> Definition:
        return definition(tool.to_json(), ())

    parsed = logged.parsed
    try:
        page = page_in(logged.request.body)
        listed = page.definitions if page else ()
    except Problem:  # such as Gemini's own schema language, which only its dialect can read
        listed = tuple(map(plain, parsed.tools))
    latest = {(c.tool.name if isinstance(c, Addition) else c.name): c for c in parsed.changes}
    added = {name: c.tool for name, c in latest.items() if isinstance(c, Addition)}
    as_listed = {tool.name for tool in parsed.tools if added.get(tool.name) == tool}
    yield from (e for e in listed if e.tool.name not in latest or e.tool.name in as_listed)
    yield from (plain(tool) for name, tool in added.items() if name not in as_listed)
