"""A route and its settings."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conformance.core.modes import Mode
from conformance.core.projection import Projection
from conformance.core.scenario import Scenario
from conformance.core.tools import Json, Tool
from conformance.dialects.dialect import Dialect
from conformance.dialects.wire import Request
from conformance.routes.filler import fill, mark_real_turns


@dataclass(frozen=True)
class Budget:
    requests: int = 1000
    tokens: int | None = None


@dataclass(frozen=True)
class Limits:
    name_length: int | None = None  # None: the dialect's
    tools: int | None = None
    context_tokens: int | None = None
    output_tokens: int = 2048  # for a reply that is asked to call a tool; 0 asks for none


@dataclass(frozen=True)
class Rate:
    """What the route allows in a minute."""

    requests: float | None = None
    tokens: float | None = None


@dataclass(frozen=True)
class Price:
    """For a million tokens. A cache price that is left out is the input price."""

    input: float
    cache_hit: float | None = None
    cache_write: float | None = None
    output: float = 0


@dataclass(frozen=True)
class KnownFailure:
    reason: str
    match: Mapping[str, str]  # any of check, kind, cause, mode, rule and fault


@dataclass(frozen=True)
class Adapter:
    name: str
    folder: Path  # that of routes.yaml
    driver: str | None = None
    command: tuple[str, ...] = ()
    timeout: float = 60
    known_failures: tuple[KnownFailure, ...] = ()
    require_deltas: bool = False
    agent: tuple[str, ...] = ()  # a program that is gated as it is, through MCP
    env: Mapping[str, str] = field(default_factory=dict, repr=False)
    files: Mapping[str, str] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Route:
    """`${VAR}` stays unexpanded here, so a Route holds nothing from the environment."""

    name: str
    dialect: Dialect = field(repr=False)
    base_url: str
    model: str
    tool_update: Mode
    folder: Path  # that of routes.yaml
    api_key_env: str | None = None
    auth_header: str | None = None
    prompt_update: bool = False
    inline_tools: bool = False
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    extra_body: Mapping[str, Any] = field(default_factory=dict)
    output_cap: Mapping[str, Any] = field(default_factory=dict)
    stand_in: str | None = None
    trace_port: int | None = None
    ca_bundle: Path | None = None
    concurrency: int = 4
    timeout: float = 60
    budget: Budget = Budget()
    price: Price | None = None
    max_age_days: float | None = None
    limits: Limits = Limits()
    known_failures: tuple[KnownFailure, ...] = ()
    revision: str | None = None
    rate: Rate = Rate()
    envelope: str | None = None
    filler: Mapping[str, Json] = field(default_factory=dict)
    schema_losses: frozenset[str] = frozenset()
    tools: Mapping[str, tuple[Tool, ...]] = field(default_factory=dict, repr=False)  # by file
    scenarios: tuple[Scenario, ...] = field(default=(), repr=False)

    @property
    def cassettes(self) -> Path:
        return self.folder / "cassettes" / self.name

    @property
    def name_length(self) -> int:
        return self.limits.name_length or self.dialect.name_length

    @property
    def cap(self) -> dict[str, int]:
        """The body field that limits output."""
        name, tokens = self.dialect.output_cap
        return {self.output_cap.get("field", name): self.output_cap.get("tokens", tokens)}

    @property
    def fingerprint(self) -> Json:
        """What a recording was made for. It is void once any of this changes."""
        headers = json.dumps(sorted(self.headers.items()))  # digested: one may be a literal secret
        return {
            "dialect": self.dialect.name,
            "base_url": self.base_url,
            "model": self.model,
            "tool_update": str(self.tool_update),
            "prompt_update": self.prompt_update,
            "inline_tools": self.inline_tools,
            "headers": hashlib.sha256(headers.encode()).hexdigest()[:16] if self.headers else None,
            "extra_body": dict(self.extra_body),
            "output_cap": self.cap,
            "trace": self.trace_port is not None,
            "limits": dict(sorted(vars(self.limits).items() - vars(Limits()).items())) or None,
            "revision": self.revision,
            "envelope": self.envelope,
            "filler": dict(self.filler) or None,
        }

    def request(self, projection: Projection, cap: int | None = None) -> Request:
        """`cap` is the most output tokens to allow, in place of the route's `output_cap`."""
        capped = self.cap if cap is None else dict.fromkeys(self.cap, cap)
        marked = mark_real_turns(projection) if self.filler else projection
        request = self.dialect.request(marked, self.model, {**capped, **self.extra_body})
        if not (self.filler or self.extra_body):
            return request
        body = request.body
        if self.filler:
            fill(body[self.dialect.history], self.filler)
        return Request.of(request.path, request.headers, _overridden(body, self.extra_body))


def _overridden(ours: Any, theirs: Any) -> Any:
    """`theirs`, except that two objects are merged field by field."""
    if not (isinstance(ours, Mapping) and isinstance(theirs, Mapping)):
        return theirs
    return {**ours, **{key: _overridden(ours.get(key), value) for key, value in theirs.items()}}
