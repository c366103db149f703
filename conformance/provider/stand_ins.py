"""The local substitutes that a route can name."""

from collections.abc import Callable, Mapping

from conformance.core.modes import Mode
from conformance.provider.recipe import Recipe
from conformance.provider.reference import Provider
from conformance.provider.server import Handler

# Each is built from the route's declared mode. DeepSeek's converter has a mind of its own.
STAND_INS: Mapping[str, Callable[[Mode], Handler]] = {
    "reference": Provider,
    "deepseek-recipe": lambda _: Recipe(),
}
