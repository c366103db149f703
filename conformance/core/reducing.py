"""The one reducer: it narrows whatever is refused or lost down to its cause.

Each try costs a request, so every search here starts with its largest cuts.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Value = TypeVar("Value", bound=Hashable)


def halves(parts: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    middle = len(parts) // 2
    return parts[:middle], parts[middle:]


def suspects(parts: Sequence[T], cleared: Callable[[Sequence[T]], bool]) -> Iterator[T]:
    """Each part that no group of two or more was `cleared` with. It is left to try alone."""
    if len(parts) == 1:
        yield parts[0]
    elif parts and not cleared(parts):
        for half in halves(parts):
            yield from suspects(half, cleared)


def fewest(parts: Sequence[T], fails: Callable[[Sequence[T]], bool], most: int) -> Sequence[T]:
    """The fewest of `parts`, which fail together, that still do. They keep their order.

    Past `most` needed parts it is their number that counts, and the search ends with what is left.
    """
    needed: list[T] = []
    while parts and len(needed) < most:
        passing, failing = 0, len(parts)
        while failing - passing > 1:
            middle = (passing + failing) // 2
            passing, failing = (
                (passing, middle) if fails([*parts[:middle], *needed]) else (middle, failing)
            )
        parts, needed = parts[:passing], [parts[passing], *needed]
        if parts and fails(needed):
            return needed
    return [*parts, *needed]


def smallest(
    value: Value, cuts: Callable[[Value], Iterable[Value]], fails: Callable[[Value], bool]
) -> Value:
    """Takes the first of its `cuts` that still fails, and starts again, until none does."""
    tried = {value}
    while True:
        for smaller in cuts(value):
            if smaller not in tried:
                tried.add(smaller)
                if fails(smaller):
                    value = smaller
                    break
        else:
            return value
