"""Where live requests go. This is the only place that holds secrets."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote

import httpx

from conformance.core.errors import UsageError
from conformance.dialects.wire import SECRET_HEADER, Request
from conformance.routes.route import Route

VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
REDACTED = "[redacted]"
# Scrubbing a shorter value, such as a port or the key `x`, would garble replies.
_SHORTEST_SECRET = 6
_MASKED_KEY = re.compile(r"[\w-]{0,40}\*{4,}[\w-]{1,40}")


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    secrets: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def of(cls, route: Route) -> "Endpoint":
        """Raises UsageError if the environment lacks something that the route needs."""
        templates, names = header_templates(route), variables(route)
        if missing := [name for name in names if not _variable(name)]:
            other = " Or aim the run at its stand-in." if route.stand_in else ""
            needed = " and ".join(missing)
            raise UsageError(f"Route {route.name} needs {needed} set in the environment.{other}")
        endpoint = cls(
            _expand(route.base_url).rstrip("/"),
            {name: _expand(value).strip() for name, value in templates.items()},
            _spellings([*map(_variable, names), *_literal_secrets(route)]),
        )
        endpoint._check(route.name)
        return endpoint

    def _check(self, route: str) -> None:
        for name in self.headers:
            if not re.fullmatch(r"[ -~]*", self.headers[name]):
                raise UsageError(f"Route {route}: header {name} must be one line of ASCII.")
        try:
            url = httpx.URL(self.url)
            valid = url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16
        except httpx.InvalidURL:
            valid = False
        if not valid:
            raise UsageError(f"Route {route}: base_url is not an http:// or https:// URL.")

    def scrub(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, REDACTED)
        # Providers also echo a key's ends, around a run of stars.
        return _MASKED_KEY.sub(REDACTED, text) if "****" in text else text


def header_templates(route: Route) -> dict[str, str]:
    """The route's own headers and its credentials, with variables unexpanded."""
    if route.api_key_env is None:
        return dict(route.headers)
    name = route.auth_header or route.dialect.auth_header
    scheme = "Bearer " if name == "authorization" else ""
    return {name: f"{scheme}${{{route.api_key_env}}}", **route.headers}


def variables(route: Route) -> list[str]:
    """What a live run reads from the environment."""
    templates = " ".join([route.base_url, *header_templates(route).values()])
    return list(dict.fromkeys(VARIABLE.findall(templates)))


def merge_headers(request: Request, extra: Mapping[str, str]) -> dict[str, str]:
    """The route's headers win, except that its betas join the request's."""
    betas = [h["anthropic-beta"] for h in (extra, request.headers) if "anthropic-beta" in h]
    return {**request.headers, **extra, **({"anthropic-beta": ",".join(betas)} if betas else {})}


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _expand(template: str) -> str:
    return VARIABLE.sub(lambda found: _variable(found[1]), template)


def _literal_secrets(route: Route) -> list[str]:
    values = (value for name, value in route.headers.items() if SECRET_HEADER.search(name))
    return [value.rpartition(" ")[2] for value in values]


def _spellings(secrets: list[str]) -> tuple[str, ...]:
    """Each secret as it may be echoed: plain, in JSON or in a URL. Longest first."""
    forms = set()
    for secret in secrets:
        if len(secret) >= _SHORTEST_SECRET:
            escaped = json.dumps(secret)[1:-1]
            forms |= {secret, escaped, escaped.replace("/", r"\/"), quote(secret, safe="")}
    return tuple(sorted(forms, key=len, reverse=True))
