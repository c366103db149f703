"""What a live run has met so far. It decides how often to ask, and never what an answer means."""

from dataclasses import dataclass, field
from typing import NamedTuple

from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection
from conformance.core.scenario import Scenario


class Origin(NamedTuple):
    """A request, and the conversation that it belongs to."""

    scenario: Scenario
    mode: Mode
    projection: Projection


class StrayCount(NamedTuple):
    """A count that was off, and was right when the request was sent again."""

    plain: Origin
    padded: Projection
    path: ToolPath
    rise: int  # from the plain request to the padded one, when both were counted rightly
    pad_cost: float


@dataclass
class RunHistory:
    unsteady: bool = False  # it counts requests of one size in two ways
    confirmed: set[object] = field(default_factory=set)  # surprises that repeats have borne out
    failed: dict[str, Origin] = field(default_factory=dict)  # by the request's key
    refused_keywords: set[str] = field(default_factory=set)  # in the user's own tools
    stray_counts: list[StrayCount] = field(default_factory=list)
