"""The words that the fault ids of adapters and agents are made of, beside those of `compare`.

Users keep those ids in routes.yaml, so no value here may ever change.
"""

from enum import StrEnum

from conformance.compare import Damage, Difference, Part
from conformance.core.schemas.features import widened


class Signature(StrEnum):
    """Tells a fault from others of its kind."""

    PATH = "path"
    INLINE = "inline"
    REDEFINITION = "redefinition"
    PROMPT = "prompt"
    TOOLS_OFF = "switched off"
    ONE_FORCED = "one forced"
    STILL_OFFERED = "offered when removed"
    STALE_DESCRIPTION = "stale description"
    STALE_SCHEMA = "stale schema"
    PROMPT_CUT = "cut"
    PROMPT_MISSING = "missing"
    PROMPT_STALE = "stale"
    HALF_A_CALL = "half a call run"
    # What broke the prefix.
    MEMBERS = "members"
    ORDER = "order"
    SPELLING = "spelling"
    SYSTEM = "system"
    HISTORY = "history"
    DELTAS = "deltas"
    # Of agents.
    CALL_NAME = "name"
    NONE_LEFT = "none left"
    FROM_THE_START = "from the start"
    AFTER_A_CALL = "after a call"


class Occasion(StrEnum):
    """A circumstance: what sets a conversation apart from the plainest."""

    STREAMED = "streamed"
    MANY_TURNS = "many turns"
    LONG_TEXTS = "long texts"
    THINKING = "thinking"
    EMPTY_THINKING = "thinking with no text"
    REDACTED_THINKING = "redacted thinking"
    TWO_CALLS = "two calls"
    NO_TOOLS = "no tools"
    MANY_TOOLS = "many tools"
    UNUSUAL_NAME = "an unusual name"
    CHANGE = "a tool change"
    SECOND_CHANGE = "a second tool change"
    SEVERAL_CHANGES = "several changes at once"
    ADDITION = "an addition"
    REMOVAL = "a removal"
    RETURN = "a tool that returns"
    REDEFINITION = "a redefinition"
    IN_A_DELTA = "in a delta"
    NESTED = "below the top level"
    EARLIER_TURN = "an earlier turn"
    EARLIER_REPLY = "older than the last reply"
    # Of an agent's tool.
    MISSING = "missing"
    KEPT = "kept"  # after its removal
    STALE = "stale"
    LATE = "late"
    LISTED = "listed from the start"
    ADDED = "added"
    REMOVED = "removed"
    UNCHANGED = "not changed"
    NEW_DESCRIPTION = "given a new description"
    NEW_SCHEMA = "given a new schema"
    LATER_PAGE = "beyond the first page"
    LONG_NAME = "long name"
    LISTED_BEFORE = "listed before"
    SWAPPED = "tools came and went at once"
    OLDER_MCP = "older MCP"


def signature_of(found: Difference) -> str:
    if found.part is Part.ARGUMENT:
        named = found.damage is not Damage.MAP_CLOSED and found.feature
        return f"{widened(named)} {found.damage}" if named else found.damage
    return f"{found.keyword or found.part} {found.damage}"


def prefix_signature(found: Difference) -> Signature:
    if found.damage is Damage.RESPELT:
        return Signature.SPELLING
    if found.damage is Damage.OUT_OF_ORDER:
        return Signature.ORDER
    of_part = {Part.SYSTEM: Signature.SYSTEM, Part.HISTORY: Signature.HISTORY}
    return (of_part | {Part.DELTA: Signature.DELTAS}).get(found.part, Signature.MEMBERS)
