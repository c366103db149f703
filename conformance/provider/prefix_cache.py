"""Token counts and a prefix cache for a rendered prompt. Both are simulated."""

import re
from collections.abc import Iterable
from functools import lru_cache

from conformance.dialects.reply import Usage

_TOKEN = re.compile(r"[A-Za-z]+|\S")
_MOST_PREFIXES = 500_000


@lru_cache(maxsize=1024)
def _tokens(segment: str) -> int:
    return len(_TOKEN.findall(segment))


class PrefixCache:
    """A prompt hits for as many of its leading segments as an earlier prompt shared."""

    def __init__(self) -> None:
        self._prefixes: set[int] = set()

    def use(self, segments: Iterable[str]) -> Usage:
        if len(self._prefixes) > _MOST_PREFIXES:
            self._prefixes.clear()
        prefix = total = cached = 0
        for segment in segments:
            prefix = hash((prefix, segment))
            total += _tokens(segment)
            if prefix in self._prefixes:
                cached = total
            self._prefixes.add(prefix)
        return Usage(total, cached)
