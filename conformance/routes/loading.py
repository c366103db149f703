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
from conformance.dialects import MESSAGES, dialect_named
from conformance.files.validation import error_at, load_valid, located
from conformance.routes import own_files
from conformance.routes.route import Adapter, Budget, KnownFailure, Limits, Price, Rate, Route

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
    document = load_valid(path, "routes")
    folded: dict[str, str] = {}
    for name in document["routes"]:
        if (twin := folded.setdefault(name.lower(), name)) != name:
            problem = f"differs from {twin!r} only in case, so they could share a cassette folder."
            raise error_at(path, ["routes", name], problem)
    folder = path.absolute().parent
    return RouteFile(
        path,
        {name: _route(path, name, fields) for name, fields in document["routes"].items()},
        {
            name: Adapter(name, folder, **_converted(fields))
            for name, fields in (document.get("adapters") or {}).items()
        },
    )


def _route(path: Path, name: str, written: Json) -> Route:
    fields, folder = _NO_ENDPOINT | _converted(written), path.absolute().parent
    mode, inline = fields["tool_update"], fields.get("inline_tools", False)
    for key, with_inline in (("tool_update", False), ("inline_tools", inline)):
        try:
            fields["dialect"] = dialect_named(written["dialect"], mode, with_inline)
        except UsageError as error:
            raise error_at(path, ["routes", name, key], str(error)) from None
    if fields["base_url"].partition("?")[0].endswith(suffix := fields["dialect"].path):
        problem = f"leave out {suffix!r}: it is appended, as the official SDK does."
        raise error_at(path, ["routes", name, "base_url"], problem)
    if "envelope" in fields and fields["dialect"].name != MESSAGES.name:
        raise error_at(path, ["routes", name, "envelope"], f"only {MESSAGES.name} has one.")
    with located(path):
        for key, load in (("tools", own_files.tool_lists), ("scenarios", own_files.scenarios)):
            if key in fields:
                fields[key] = load(fields[key], folder, ("routes", name, key))
    if "ca_bundle" in fields:
        fields["ca_bundle"] = folder / fields["ca_bundle"]
    if "trace" in fields:
        fields["trace_port"] = int(fields.pop("trace")["port"])
    return Route(name=name, folder=folder, **fields)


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
    "auth_header": str.lower,
    "headers": lambda headers: {name.lower(): str(value) for name, value in headers.items()},
    "stand_in": canonical,
    "concurrency": int,
    "output_cap": _whole,
    "budget": lambda budget: Budget(**_whole(budget)),
    "limits": lambda limits: Limits(**_whole(limits)),
    "price": lambda price: Price(**price),
    "revision": str,
    "rate": lambda rate: Rate(**rate),
    "envelope": canonical,
    "schema_losses": lambda features: frozenset(map(canonical, features)),
    "command": tuple,
    "agent": tuple,
    "env": lambda variables: {name: str(value) for name, value in variables.items()},
    "known_failures": lambda entries: tuple(map(_known_failure, entries)),
}


def _converted(fields: Json) -> Json:
    return {k: _CONVERSIONS[k](v) if k in _CONVERSIONS else v for k, v in fields.items()}
