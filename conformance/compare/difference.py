"""One way in which what arrived is not what was meant.

Fault ids hash the values of `Part` and `Damage`, so those never change. `wording.py` has the words.
"""

import json
from dataclasses import dataclass, field
from typing import Any

from conformance.core.modes import Choice
from conformance.core.schemas import Feature


class Effect(Choice):
    LOST = "lost"
    CHANGED = "changed"
    GAINED = "gained"


class Part(Choice):
    """What differs."""

    TOOL = "a tool"
    TOOL_LIST = "the tool list"
    TOOL_CHOICE = "the tool choice"
    DESCRIPTION = "tool"
    STRICT = "strict"
    ARGUMENT = "an argument"  # in a schema, as are the next two
    ARGUMENT_DESCRIPTION = "description"
    KEYWORD = "a keyword"
    DELTA = "a delta"
    SYSTEM = "the system prompt"
    APPENDED_PROMPT = "an appended prompt"
    HISTORY = "an earlier message"  # of any role, in a cached prefix
    USER_TEXT = "the user's message"
    REPLY_TEXT = "the text of a reply"
    CALL = "a call"
    CALL_NAME = "the name of a call"
    CALL_INPUT = "the input of a call"
    RESULT = "the result of a call"
    ERROR_MARK = "the error mark"  # of a result
    THINKING = "the signed thinking"
    THINKING_TEXT = "the text of thinking"
    ATTACHMENT = "an attachment"  # an image, a document or audio
    OPAQUE = "an opaque block"  # or a built-in tool
    CUT_OFF = "the cut-off mark"  # of a reply that stopped at the output cap
    STOP = "the stop reason"


class Damage(Choice):
    """How it differs."""

    MISSING = "missing"
    EXTRA = "extra"
    CHANGED = "changed"
    OUT_OF_ORDER = "out of order"
    REPEATED = "repeated"
    EMPTIED = "emptied"
    ENCODED_TWICE = "encoded as JSON twice"
    SWAPPED = "that of another"
    MARKED_FAILED = "marked as an error, though the call succeeded"
    UP_FRONT = "up front"
    RESPELT = "respelt"
    # Of a description.
    DROPPED = "dropped"
    CUT = "cut"
    REWRITTEN = "rewritten"
    # Of an argument in a schema.
    DANGLING = "dangling"
    RETYPED = "type"
    OTHER_VALUES = "values"
    MADE_OPTIONAL = "required"
    MADE_REQUIRED = "made required"
    NULL_LOST = "null lost"
    MAP_CLOSED = "map closed"


_EFFECTS = {
    **dict.fromkeys([Damage.MISSING, Damage.DROPPED, Damage.EMPTIED], Effect.LOST),
    **dict.fromkeys([Damage.EXTRA, Damage.REPEATED], Effect.GAINED),
}


@dataclass(frozen=True)
class Difference:
    place: str  # such as `system`, `history.3` or `tools.edit_file(edits[].old)`
    part: Part
    damage: Damage
    meant: Any = field(default=None, hash=False)  # a JSON value, as is the next
    arrived: Any = field(default=None, hash=False)
    tool: str | None = None  # the name of the tool that differs
    feature: Feature | None = None  # the outermost construct of its schema that was lost
    keyword: str | None = None  # or else the keyword of its schema that differs
    event: int | None = None  # in a conversation, the index of the event that was meant

    @property
    def effect(self) -> Effect:
        return _EFFECTS.get(self.damage, Effect.CHANGED)


def presence(meant: object, arrived: object) -> Damage:
    """For two values that differ, of which either may be None."""
    return Damage.MISSING if arrived is None else Damage.EXTRA if meant is None else Damage.CHANGED


def text_damage(meant: str, arrived: str) -> Damage:
    if not arrived:
        return Damage.DROPPED
    return Damage.CUT if meant.startswith(arrived[: len(arrived) // 2]) else Damage.REWRITTEN


def squeezed(text: str) -> str:
    return " ".join(text.split())


def holds(text: str, part: str) -> bool:
    """Lines may have been indented or joined."""
    return part in text or ("\n" in part and squeezed(part) in squeezed(text))


def canonical(value: Any) -> str:
    """The same for values that JSON takes for equal: 1 is 1.0, but not true."""

    def number(text: str) -> float:
        return int(float(text)) if float(text).is_integer() else float(text)

    return json.dumps(json.loads(json.dumps(value), parse_float=number), sort_keys=True)
