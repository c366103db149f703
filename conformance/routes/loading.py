"""Reads routes.yaml."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from conformance.core.errors import UsageError, choose_from
from conformance.core.modes import Mode, canonical
from conformance.core.tools import Json
from conformance.dialects import DIALECTS, dialect_named
from conformance.dialects.dialect import Dialect
from conformance.files.documents import Place, load, unquoted_text
from conformance.files.validation import Problem, located, valid_as_typed
from conformance.routes import own_files, slips
from conformance.routes.route import (
    Adapter,
    Budget,
    Fallback,
    KnownFailure,
    Limits,
    Price,
    Rate,
    Route,
)

Named = TypeVar("Named", Route, Adapter)

# A route that only gates adapters is never sent to, so it may leave these out.
_NO_ENDPOINT: Json = {"base_url": "", "model": "model"}


@dataclass(frozen=True)
class RouteFile:
    path: Path
    routes: Mapping[str, Route]
    adapters: Mapping[str, Adapter]

    def select_routes(self, patterns: Iterable[str]) -> list[Route]:
        return self._select(self.routes, patterns, "route")

    def select_adapters(self, patterns: Iterable[str]) -> list[Adapter]:
        return self._select(self.adapters, patterns, "adapter")

    def _select(
        self, known: Mapping[str, Named], patterns: Iterable[str], noun: str
    ) -> list[Named]:
        chosen: dict[str, Named] = {}
        for pattern in patterns:
            found = {n: v for n, v in known.items() if pattern == "all" or fnmatchcase(n, pattern)}
            if not found:
                raise UsageError(
                    f"{self.path} has no {noun} {pattern!r}. {choose_from(known, pattern)}"
                )
            chosen |= found
        return list(chosen.values())


def load_route_file(path: str | PathLike[str]) -> RouteFile:
    path = Path(path)
    if not path.exists():
        raise UsageError(f"{path} does not exist. `conformance init` writes one.")
    with located(path):
        document = valid_as_typed(load(path), "routes")
        routes, adapters = document["routes"], document.get("adapters", {})
        slips.refuse_case_twins(routes, ("routes",), "they could share a cassette folder")
        return RouteFile(
            path,
            {name: route_from(path, name, written) for name, written in routes.items()},
            {name: _adapter(path, name, written, routes) for name, written in adapters.items()},
        )


def route_from(path: Path, name: str, written: Json) -> Route:
    """The route that these valid settings of the file at `path` declare."""
    place, folder = ("routes", name), path.absolute().parent
    slips.check_route(written, place, path)
    fields = _NO_ENDPOINT | _converted(written)
    dialect = fields["dialect"] = _dialect(fields, place)
    if dialect.path_in(fields["base_url"]):
        problem = f"leave out {dialect.path!r}: it is appended, as the official SDK does."
        raise Problem((*place, "base_url"), problem)
    for key, read in (("tools", own_files.tool_lists), ("scenarios", own_files.scenarios)):
        if key in fields:
            fields[key] = read(fields[key], folder, (*place, key))
    if "requests" in fields:
        saved = own_files.requests(fields["requests"], folder, (*place, "requests"), dialect)
        fields["requests"] = saved
    if not isinstance(revision := fields.get("revision", ""), str):  # 1.10 is not 1.1
        fields["revision"] = unquoted_text(path, (*place, "revision")) or str(revision)
    if "ca_bundle" in fields:
        fields["ca_bundle"] = folder / fields["ca_bundle"]
    if "trace" in fields:
        fields["trace_port"] = int(fields.pop("trace")["port"])
    return Route(name=name, folder=folder, **fields)


def _dialect(fields: Json, place: Place) -> Dialect:
    """The route's dialect, provided that it has all that the other settings ask of it."""
    if "envelope" in fields and not dialect_named(fields["dialect"]).envelopes:
        able = ", ".join(name for name, dialect in DIALECTS.items() if dialect.envelopes)
        raise Problem((*place, "envelope"), f"only {able} have one.")
    if fields.get("tool_search") and not dialect_named(fields["dialect"]).searches:
        able = " and ".join(name for name, dialect in DIALECTS.items() if dialect.searches)
        raise Problem((*place, "tool_search"), f"only {able} can carry a tool search.")
    asked: list[Any] = []
    for key in ("tool_update", "inline_tools", "prompt_update"):
        asked.append(fields.get(key, False))
        try:
            dialect = dialect_named(fields["dialect"], *asked)
        except UsageError as error:
            raise Problem((*place, key), str(error)) from None
    return dialect


def _adapter(path: Path, name: str, written: Json, routes: Json) -> Adapter:
    for route in (each for each in written.get("routes", ()) if each not in routes):
        problem = f"there is no route {route!r}. {choose_from(routes, route)}"
        raise Problem(("adapters", name, "routes"), problem)
    slips.check_adapter(written, ("adapters", name))
    return Adapter(name, path.absolute().parent, **_converted(written))


def _known_failure(entry: Json) -> KnownFailure:
    match = {key: canonical(value) for key, value in entry.items() if key != "reason"}
    as_typed = {"tool": entry["tool"]} if "tool" in entry else {}
    return KnownFailure(entry["reason"], match | as_typed)


def _base_url(url: str) -> str:
    address, mark, query = url.strip().partition("?")
    return address.rstrip("/") + mark + query


def _whole(numbers: Json) -> Json:
    """JSON Schema takes 1e3 and 4.0 for integers."""
    return {
        key: int(value) if isinstance(value, float) else value for key, value in numbers.items()
    }


_CONVERSIONS: Mapping[str, Callable[[Any], Any]] = {
    "base_url": _base_url,
    "tool_update": Mode,
    "prompt_update": lambda mode: Mode(mode) is Mode.IN_HISTORY,
    "fallback": Fallback,
    "auth_header": str.lower,
    "headers": lambda headers: {name.lower(): str(value) for name, value in headers.items()},
    "concurrency": int,
    "output_cap": _whole,
    "budget": lambda budget: Budget(**_whole(budget)),
    "limits": lambda limits: Limits(**_whole(limits)),
    "price": lambda price: Price(**price),
    "rate": lambda rate: Rate(**rate),
    "schema_losses": frozenset,
    "command": tuple,
    "agent": tuple,
    "routes": tuple,
    "env": lambda variables: {name: str(value) for name, value in variables.items()},
    "known_failures": lambda entries: tuple(map(_known_failure, entries)),
}


def _converted(fields: Json) -> Json:
    return {k: _CONVERSIONS[k](v) if k in _CONVERSIONS else v for k, v in fields.items()}
