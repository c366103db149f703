"""What a collector hands to the judge, and what a recording stores."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from conformance.core.modes import Choice
from conformance.dialects.exchange import Exchange

Roles = dict[str, tuple[Exchange, ...]]  # exchanges, by the part that they play in a question


class Question(Choice):
    """Each has one judge, whose docstring names the roles and the facts that it reads.

    Recordings store these words, so a released question keeps its meaning for ever.
    """

    TAKEN = "taken"
    SOMETIMES_REFUSED = "sometimes-refused"
    TEXT_COUNTED = "text-counted"
    SIZE_COUNTED = "size-counted"
    SHOWN = "shown"
    FEATURE_SHOWN = "feature-shown"
    KEYWORD_SHOWN = "keyword-shown"
    WITHHELD = "withheld"
    GONE = "gone"
    DELTA_COUNTED = "delta-counted"
    PREFIX_KEPT = "prefix-kept"
    FORWARDED = "forwarded"
    ORDER_KEPT = "order-kept"
    CALLED = "called"
    NOT_CALLED = "not-called"
    TIMED = "timed"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Observation:
    """A question about one step of a scenario, and the exchanges that answer it."""

    question: Question
    step: int = 0
    exchanges: Mapping[str, tuple[Exchange, ...]] = field(default_factory=dict)  # by role
    # What the collector knew beforehand, such as the rise that it expected. JSON values.
    given: Mapping[str, Any] = field(default_factory=dict)
    measured_once: bool = False  # by the first release, which demanded fewer repeats and controls

    def __getitem__(self, role: str) -> tuple[Exchange, ...]:
        return self.exchanges.get(role, ())


class Suspect(Choice):
    """The part of a refused request that its control left out."""

    DELTA = "delta"
    PROMPT_UPDATE = "prompt-update"
    TOOL_LIST = "tool-list"
    PAST_CALL = "past-call"
    ANY_TOOL = "any-tool"
    REAL_REPLY = "real-reply"
    LIST_AFTER_REAL_REPLY = "list-after-real-reply"
    OWN_TOOL = "own-tool"
    TOOL_COUNT = "tool-count"
    OUTPUT_CAP = "output-cap"
