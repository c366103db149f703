"""Errors that are the user's to fix. They are shown as one message, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UsageError(Exception):
    """Wrong usage, configuration or input."""


class StepError(UsageError):
    """A step that cannot happen at its place in a scenario."""

    def __init__(self, message: str, step: int | None = None) -> None:
        super().__init__(message)
        self.step = step


def choose_from(choices: Iterable[str], wrong: str) -> str:
    """The choices, and the one nearest in spelling to `wrong`."""
    names = [str(choice) for choice in choices]
    nearest = get_close_matches(wrong.lower(), names, n=1)
    hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
    return f"Choose from: {', '.join(names) or '(none)'}.{hint}"
