"""Where live requests go: a route's address and headers, filled in from the environment."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import httpx

from conformance.core.errors import UsageError
from conformance.dialects.wire import Request
from conformance.routes.route import Route
from conformance.transport.credentials import expand, header_templates, value_of, variables
from conformance.transport.secrets import scrubber
from conformance.transport.signing import Signer, is_signed


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    envelope: str | None = None
    scrub: Callable[[str], str] = field(default=str, repr=False)
    signer: Signer | None = None

    @classmethod
    def of(cls, route: Route) -> "Endpoint":
        """Raises UsageError if the environment lacks something that the route needs."""
        if missing := [name for name in variables(route) if not value_of(name)]:
            other = " Or add --stand-in (pytest: --route-stand-in)." if route.stand_in else ""
            # What stands in `api_key_env` may be the key itself, pasted there by mistake.
            hidden = {route.api_key_env} - {(route.api_key_env or "").upper()}
            needed = " and ".join("its api_key_env variable" if n in hidden else n for n in missing)
            raise UsageError(f"Route {route.name} needs {needed} set in the environment.{other}")
        headers = {name: expand(value).strip() for name, value in header_templates(route).items()}
        endpoint = cls(expand(route.base_url), headers, route.envelope, scrubber(route))
        endpoint._check(route.name)
        if not is_signed(route):
            return endpoint
        signer = Signer.of(route, endpoint.url)
        return replace(endpoint, signer=signer, scrub=scrubber(route, signer.credentials))

    def _check(self, route: str) -> None:
        for name in self.headers:
            if not re.fullmatch(r"[ -~]*", self.headers[name]):
                raise UsageError(f"Route {route}: header {name} must be one line of ASCII.")
        try:
            url = httpx.URL(self.url)
            valid = url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16
        except (httpx.InvalidURL, UnicodeError):
            valid = False
        if not valid:
            raise UsageError(f"Route {route}: base_url is not an http:// or https:// URL.")


def merge_headers(request: Request, extra: Mapping[str, str]) -> dict[str, str]:
    """The route's headers win, except that its betas join the request's."""
    betas = [h["anthropic-beta"] for h in (extra, request.headers) if "anthropic-beta" in h]
    return {**request.headers, **extra, **({"anthropic-beta": ",".join(betas)} if betas else {})}
