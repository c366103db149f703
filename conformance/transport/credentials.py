"""What a route takes from the environment, and which of its settings are secret."""

import os
import re

from conformance.dialects.wire import SECRET_HEADER
from conformance.routes.route import Route

VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")


def is_secret_name(name: str) -> bool:
    """Does a header, query parameter or variable of this name hold a credential?"""
    # The gateway Portkey has "key" in the name of every header, even in `x-portkey-provider`.
    # Its `x-portkey-config` can hold keys, though.
    return bool(SECRET_HEADER.search(re.sub("portkey(?!-config)", "", name.lower())))


def header_templates(route: Route) -> dict[str, str]:
    """The route's own headers and its credentials, with variables unexpanded."""
    if route.api_key_env is None:
        return dict(route.headers)
    usual = "authorization" if route.envelope else route.dialect.auth_header
    name = route.auth_header or usual
    scheme = "Bearer " if name == "authorization" else ""
    return {name: f"{scheme}${{{route.api_key_env}}}", **route.headers}


def variables(route: Route) -> list[str]:
    """The names of the environment variables that a live run reads."""
    templates = " ".join([route.base_url, *header_templates(route).values()])
    return list(dict.fromkeys(VARIABLE.findall(templates)))


def value_of(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def expand(template: str) -> str:
    return VARIABLE.sub(lambda found: value_of(found[1]), template)
