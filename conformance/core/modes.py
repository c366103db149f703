"""What a route declares that it can take."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from conformance.core.errors import UsageError, choose_from


def canonical(word: str) -> str:
    """`Addition_Only` and `addition only` both mean `addition-only`."""
    return re.sub(r"[\s_]", "-", word.strip().lower())


class Choice(StrEnum):
    """A fixed vocabulary that forgives case and separators."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        for member in cls:
            if member == canonical(str(value)):
                return member
        raise UsageError(
            f"Unknown {cls.__name__.lower()} {value!r}. {choose_from(cls, str(value))}"
        )


class Mode(Choice):
    """How tool changes are sent, weakest first."""

    UNSUPPORTED = "unsupported"
    ADDITION_ONLY = "addition-only"
    IN_HISTORY = "in-history"

    @property
    def rank(self) -> int:
        return _RANKS[self]

    @property
    def weaker(self) -> tuple["Mode", ...]:
        """This mode's fallbacks, strongest first."""
        return tuple(mode for mode in reversed(Mode) if mode.rank < self.rank)

    def capped(self, ceiling: "Mode") -> "Mode":
        return ceiling if self.rank > ceiling.rank else self


_RANKS = {mode: rank for rank, mode in enumerate(Mode)}


class Policy(Choice):
    """`dsh` is DeepSeek Harness 0.2.1rc2. `safe` differs only to avoid known refusals."""

    SAFE = "safe"
    DSH = "dsh"
    DSH_0_2_2 = "dsh-0.2.2"  # from 0.2.2-rc.2 on, as others describe it; it has not been run


@dataclass(frozen=True)
class Capabilities:
    mode: Mode
    prompt_update: bool = False  # a new system prompt is appended, and keeps the baseline
    redefines: frozenset[Mode] = frozenset()  # modes in which a same-name change is a delta
    ceiling: Mode = Mode.IN_HISTORY  # no `mode` step goes above this
