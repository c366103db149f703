"""The ways in which a tool comes or goes."""

from conformance.core.modes import Choice


class ToolPath(Choice):
    """How a tool came to be offered, or not."""

    LISTED = "listed"
    ADDED = "added"
    CHANGED = "changed"
    READDED = "re-added"
    FOUND = "found"  # by a tool search
    REMOVED = "removed"
    WITHHELD = "withheld"
    PROMPT = "prompt"  # no tool, but an appended system prompt
