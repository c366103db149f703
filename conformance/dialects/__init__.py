"""Wire formats. Pure: each encodes a projection, reads a request back, and parses replies."""

from conformance.core.errors import UsageError, choose_from
from conformance.core.modes import Mode, canonical
from conformance.dialects.chat import CHAT
from conformance.dialects.converse import CONVERSE
from conformance.dialects.dialect import Dialect
from conformance.dialects.gemini import GEMINI
from conformance.dialects.interactions import INTERACTIONS
from conformance.dialects.messages import MESSAGES
from conformance.dialects.responses import RESPONSES

__all__ = [
    "CHAT",
    "CONVERSE",
    "DIALECTS",
    "GEMINI",
    "INTERACTIONS",
    "MESSAGES",
    "RESPONSES",
    "dialect_at",
    "dialect_named",
]

DIALECTS = {d.name: d for d in (MESSAGES, RESPONSES, CHAT, GEMINI, INTERACTIONS, CONVERSE)}


def dialect_named(
    name: str, mode: Mode = Mode.UNSUPPORTED, inline: bool = False, prompt_update: bool = False
) -> Dialect:
    """The dialect, provided that it can carry `mode`."""
    dialect = DIALECTS.get(canonical(name))
    if dialect is None:
        raise UsageError(f"Unknown dialect {name!r}. {choose_from(DIALECTS, name)}")
    if mode.rank > dialect.strongest.rank:
        carried = ", ".join((dialect.strongest, *dialect.strongest.weaker))
        raise UsageError(f"{dialect.name} cannot carry {str(mode)!r}. Choose from: {carried}.")
    if prompt_update and not dialect.appends_prompts:
        raise UsageError(f"{dialect.name} cannot carry a system prompt in history.")
    if not inline:
        return dialect
    if dialect.inline is None:
        raise UsageError(f"{dialect.name} has no inline tools option.")
    return dialect.inline


def dialect_at(path: str) -> Dialect | None:
    """The dialect that a request to this path speaks."""
    return next((dialect for dialect in DIALECTS.values() if dialect.path_in(path)), None)
