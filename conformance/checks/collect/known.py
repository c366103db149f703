"""What a probe learns about a route, for the probes that need it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class PadCost:
    """What one padding adds to this route's count."""

    tokens: float
    error: float  # how far off that may be


@dataclass(frozen=True)
class Calibration:
    real_calls: bool = False  # it refuses scripted calls, so `call` steps take real replies
    pad_costs: Mapping[bool, PadCost] = field(default_factory=dict)  # by the value of `stream`
    salted: bool = False  # its counts follow the cache, so each compared request must miss it
    lost_places: frozenset[str] = frozenset()  # in a listed tool's schema
    lost_features: frozenset[str] = frozenset()  # those of which it loses any place
    loses_results: bool = False  # even the plainest, so that it would lose an image in one too
    calls_tools: frozenset[bool] = frozenset()  # each value of `stream` that its model called with

    def __or__(self, other: "Calibration") -> "Calibration":
        return Calibration(**{name: own | vars(other)[name] for name, own in vars(self).items()})
