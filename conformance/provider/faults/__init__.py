"""What can be switched on in the reference provider. Each is small, and they compose.

A fault is a way in which real routes have gone wrong, and the checks must find it. A habit is a
way in which sound routes differ, and it must never give a finding.
"""

from collections.abc import Iterable

from conformance.core.errors import UsageError, choose_from
from conformance.core.modes import canonical
from conformance.provider.faults import (
    damaged_calls,
    damaged_definitions,
    habits,
    losses,
    lost_history,
    refusing,
    searching,
    thinking,
)
from conformance.provider.faults.hooks import Fault, Refusal

__all__ = ["FAULTS", "HABITS", "Fault", "Refusal", "faults_named"]

FAULTS = {
    **refusing.FAULTS,
    **losses.FAULTS,
    **lost_history.FAULTS,
    **damaged_definitions.FAULTS,
    **damaged_calls.FAULTS,
    **thinking.FAULTS,
    **searching.FAULTS,
}
HABITS = {**habits.HABITS, **thinking.HABITS}


def faults_named(names: Iterable[str]) -> list[Fault]:
    """The faults and habits with these names."""
    return [_named(name) for name in names]


def _named(name: str) -> Fault:
    if found := FAULTS.get(canonical(name)) or HABITS.get(canonical(name)):
        return found
    raise UsageError(f"Unknown fault {name!r}. {choose_from(FAULTS | HABITS, name)}")
