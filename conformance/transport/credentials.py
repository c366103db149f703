"""What a route takes from the environment."""

import os
import re

from conformance.routes.route import Route

VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")


def header_templates(route: Route) -> dict[str, str]:
    """The route's own headers and its credentials, with variables unexpanded."""
    if route.api_key_env is None:
        return dict(route.headers)
    key = f"${{{route.api_key_env}}}"
    return {**route.dialect.credentials(key, route.envelope, route.auth_header), **route.headers}


def variables(route: Route) -> list[str]:
    """The names of the environment variables that a live run reads."""
    templates = " ".join([route.base_url, *header_templates(route).values()])
    return list(dict.fromkeys(VARIABLE.findall(templates)))


def value_of(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def expand(template: str) -> str:
    return VARIABLE.sub(lambda found: value_of(found[1]), template)
