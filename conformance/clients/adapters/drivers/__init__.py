"""The shipped drivers, and the command that runs any adapter's driver."""

import re
import shutil
import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec
from typing import NamedTuple

from conformance.core.errors import UsageError, choose_from
from conformance.dialects import CHAT, MESSAGES, RESPONSES
from conformance.routes.route import Adapter


class ShippedDriver(NamedTuple):
    place: str
    modules: tuple[str, ...]  # that the extra of its name brings
    dialects: tuple[str, ...]


SHIPPED = {
    "deepseek-harness": ShippedDriver(
        f"{__name__}.harness:Harness", ("deepseek_harness",), (MESSAGES.name,)
    ),
    "pydantic-ai": ShippedDriver(
        f"{__name__}.pydantic:PydanticAI",
        ("pydantic_ai", "anthropic", "openai"),
        (MESSAGES.name, RESPONSES.name, CHAT.name),
    ),
}


def command_for(adapter: Adapter) -> tuple[str, ...]:
    """Raises UsageError if there is nothing to run. No driver's code is imported here."""
    if adapter.driver is None:
        program, *arguments = adapter.command
        # Not resolved: a virtual environment's python is a link that must be called by its name.
        found = shutil.which(str(adapter.folder / program) if "/" in program else program)
        if found is None:
            raise UsageError(f"Adapter {adapter.name}: there is no program {program!r} to run.")
        return (found, *arguments)
    place = _shipped(adapter.driver) if adapter.driver in SHIPPED else _own(adapter)
    return (
        sys.executable,
        "-P",
        "-m",
        "conformance.clients.adapters.host",
        place,
        *_search_path(adapter),
    )


def _shipped(name: str) -> str:
    place, modules, _ = SHIPPED[name]
    if not all(map(find_spec, modules)):
        raise UsageError(
            f"The {name} driver needs the `{name}` extra: pip install 'route-conformance[{name}]'"
        )
    return place


def _own(adapter: Adapter) -> str:
    place = str(adapter.driver)
    if not (parts := re.fullmatch(r"(\w+)[\w.]*:\w+", place)):
        raise UsageError(
            f"Adapter {adapter.name}: unknown driver {place!r}. {choose_from(SHIPPED, place)} "
            "Agents such as `codex` are drivers too. Your own is written `module:name`."
        )
    if not (PathFinder.find_spec(parts[1], _search_path(adapter)) or find_spec(parts[1])):
        raise UsageError(
            f"Adapter {adapter.name}: no module {parts[1]!r} is installed or in {adapter.folder}."
        )
    return place


def _search_path(adapter: Adapter) -> list[str]:
    """This process's path is passed on, because pytest's `pythonpath` setting lives there."""
    own = [] if adapter.driver in SHIPPED else [str(adapter.folder)]
    return [*own, *filter(None, sys.path)]
