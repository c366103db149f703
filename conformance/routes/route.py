"""A route and its settings."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance.core.modes import Choice, Mode
from conformance.core.projection import Projection
from conformance.core.scenario import Scenario
from conformance.core.tools import Json, Tool
from conformance.dialects import editing
from conformance.dialects.dialect import Dialect
from conformance.dialects.wire import Request, merged, nested
from conformance.routes.filler import filled, mark_real_turns
from conformance.routes.written_secrets import concealed, secrets_in_url


class Fallback(Choice):
    """What a route takes in place of a delta, in a conversation that is under way."""

    FULL_LIST = "full-list"
    WITHOUT_THINKING = "without-thinking"  # a full list, once past thinking is left out
    NONE = "none"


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
class SavedFile:
    """One file of `requests`. A manifest holds only its digest."""

    digest: str
    requests: tuple[Request, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Adapter:
    name: str
    folder: Path  # that of routes.yaml
    driver: str | None = None
    command: tuple[str, ...] = ()
    timeout: float = 60
    known_failures: tuple[KnownFailure, ...] = ()
    require_deltas: bool = False
    routes: tuple[str, ...] = ()  # that it is gated on; if none is named, all that it speaks
    agent: tuple[str, ...] = ()  # a program that is gated as it is, through MCP
    env: Mapping[str, str] = field(default_factory=dict, repr=False)
    files: Mapping[str, str] = field(default_factory=dict, repr=False)


@dataclass(frozen=True)
class Route:
    """`${VAR}` stays unexpanded here, so a Route holds nothing from the environment."""

    name: str
    dialect: Dialect = field(repr=False)
    base_url: str = field(repr=False)
    model: str
    tool_update: Mode
    folder: Path  # that of routes.yaml
    api_key_env: str | None = None
    auth_header: str | None = None
    prompt_update: bool = False
    inline_tools: bool = False
    tool_search: bool = False
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    extra_body: Mapping[str, Any] = field(default_factory=dict, repr=False)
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
    fallback: Fallback = Fallback.FULL_LIST
    tools: Mapping[str, tuple[Tool, ...]] = field(default_factory=dict, repr=False)  # by file
    scenarios: tuple[Scenario, ...] = field(default=(), repr=False)
    requests: Mapping[str, SavedFile] = field(default_factory=dict, repr=False)

    @property
    def cassettes(self) -> Path:
        return self.folder / "cassettes" / self.name

    @property
    def falls_back(self) -> bool:
        """Whether a full list can follow a real reply. Without deltas, there is no other way."""
        return self.fallback is not Fallback.NONE or self.tool_update is Mode.UNSUPPORTED

    @property
    def name_length(self) -> int:
        return self.limits.name_length or self.dialect.name_length

    @property
    def cap(self) -> dict[str, int]:
        """The body field that limits output."""
        name, tokens = self.dialect.output_cap
        return {self.output_cap.get("field", name): self.output_cap.get("tokens", tokens)}

    @cached_property
    def public_url(self) -> str:
        """`base_url` as it may be stored or printed."""
        return "${BASE_URL}" if any(secrets_in_url(self.base_url)) else self.base_url

    @cached_property
    def public_body(self) -> Json:
        """`extra_body` as requests hold it. Only `with_secrets` puts its secrets in."""
        body: Json = concealed(dict(self.extra_body), "extra_body")
        return body

    @property
    def fingerprint(self) -> Json:
        """What a recording was made for. It is void once any of this changes."""
        url, body = self.base_url, dict(self.extra_body)
        return {
            "dialect": self.dialect.name,
            "base_url": url if url == self.public_url else _digest(url),
            "model": self.model,
            "tool_update": str(self.tool_update),
            "prompt_update": self.prompt_update,
            "inline_tools": self.inline_tools,
            **({"tool_search": True} if self.tool_search else {}),
            "headers": _digest(sorted(self.headers.items())) if self.headers else None,
            "extra_body": body if body == self.public_body else _digest(body),
            "output_cap": self.cap,
            "trace": self.trace_port is not None,
            "limits": dict(sorted(vars(self.limits).items() - vars(Limits()).items())) or None,
            "revision": self.revision,
            "envelope": self.envelope,
            "filler": dict(self.filler) or None,
            "fallback": None if self.fallback is Fallback.FULL_LIST else str(self.fallback),
        }

    def changed_since(self, fingerprint: Json) -> list[str]:
        """The settings that differ. Each may be stored in the clear or as a digest."""
        written = {**self.fingerprint, "base_url": self.base_url, "extra_body": self.extra_body}
        written.setdefault("tool_search", None)  # a recording that has it is void without it
        return [k for k, now in written.items() if fingerprint.get(k) not in (now, _digest(now))]

    def request(self, projection: Projection, cap: int | None = None) -> Request:
        """`cap` is the most output tokens to allow, in place of the route's `output_cap`."""
        capped = self.cap if cap is None else dict.fromkeys(self.cap, cap)
        marked = mark_real_turns(projection) if self.filler else projection
        request = self.dialect.request(marked, self.model, merged(nested(capped), self.public_body))
        if self.filler:
            request = filled(self.dialect, request, self.filler)
        if self.extra_body:
            request = request.with_body(merged(request.body, self.public_body))
        return request

    def redirected(self, request: Request, cap: int | None = None) -> Request:
        """Another client's request, with this route's model, output cap and `extra_body`."""
        capped = self.cap if cap is None else dict.fromkeys(self.cap, cap)
        options = merged(nested(capped), self.public_body)
        return editing.redirected(self.dialect, request, self.model, options)

    def with_secrets(self, request: Request) -> Request:
        """The request as it is sent."""
        return self._with_secret_fields(request, self.extra_body)

    def without_secrets(self, request: Request) -> Request:
        """For a request that was stored as it was sent."""
        return self._with_secret_fields(request, self.public_body)

    def _with_secret_fields(self, request: Request, source: Mapping[str, Any]) -> Request:
        keys = [key for key, value in self.extra_body.items() if value != self.public_body[key]]
        if not keys or not isinstance(body := request.body, dict):
            return request
        fields = {key: source[key] for key in keys if key in body}
        return request.with_body(merged(body, fields))


def _digest(setting: Any) -> str:
    return hashlib.sha256(json.dumps(setting, sort_keys=True).encode()).hexdigest()[:16]
