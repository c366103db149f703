"""A logged conversation's tool changes, as a scenario. It holds none of its messages."""

from itertools import pairwise

from conformance.core.errors import UsageError
from conformance.core.scenario import Scenario, Turn
from conformance.diagnose.audit import Audit
from conformance.diagnose.redaction import scrub_tool
from conformance.diagnose.retrace import mutations


def scenario_of(audit: Audit, number: int | None) -> Scenario:
    """With no number: of the conversations that change tools, the first with a finding, if any."""
    changing = [t for t in audit.timelines if t.tool_sets[1:] and number in (None, t.number)]
    if not changing:
        which = "No conversation has a" if number is None else f"Conversation {number} has no"
        raise UsageError(f"{which} tool change, so there is no scenario to write.")
    chosen = min(changing, key=lambda timeline: not timeline.findings)
    sets = [tuple(map(scrub_tool, tools)) for tools in chosen.tool_sets]
    steps = [step for pair in pairwise(sets) for step in (*mutations(*pair), Turn())]
    return Scenario(sets[0], (Turn(), *steps), f"conversation-{chosen.number}", chosen.streamed)
