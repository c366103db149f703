"""One scenario, played and judged."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from conformance.adapters.judge import Judge
from conformance.adapters.stage import Sent, Stage, Take
from conformance.checks.results import Finding, Kind
from conformance.core.causes import Undecidable
from conformance.core.scenario import Scenario
from conformance.dialects.reading import Addition


@dataclass
class Outcome:
    judge: Judge
    take: Take = field(default_factory=Take)
    findings: list[Finding] = field(default_factory=list)
    undecided: Undecidable | None = None  # what cut it short; earlier findings still stand

    @property
    def derailed(self) -> bool:
        """A broken prefix costs money. After any other fault, the conversation proves little."""
        return any(finding.kind is not Kind.PREFIX_BROKEN for finding in self.findings)

    @property
    def changes(self) -> tuple[int, int]:
        """How many accepted tool changes went out as deltas, and how many there were."""
        turns = [sent for sent in self.take.sent if sent.op == "turn" and sent.accepted]
        changed = [(last, now) for last, now in pairwise(turns) if last.cue.tools != now.cue.tools]
        return sum(bool(_deltas(now) - _deltas(last)) for last, now in changed), len(changed)


def play(stage: Stage, scenario: Scenario, refusing_from: int | None = None) -> Outcome:
    """Judges every request, retries too, until the conversation is derailed."""
    outcome, last = Outcome(Judge(stage.route, scenario)), None
    try:
        for attempts in stage.play(scenario, outcome.take, refusing_from):
            for sent in attempts:
                known = {finding.fault for finding in outcome.findings}
                found = outcome.judge.findings(sent, last)
                outcome.findings += [finding for finding in found if finding.fault not in known]
                last = sent
            if outcome.derailed:
                break
    except Undecidable as reason:
        outcome.undecided = reason
    outcome.undecided = stage.driver.broken or outcome.undecided
    return outcome


def _deltas(sent: Sent) -> Counter[object]:
    return Counter(c.tool if isinstance(c, Addition) else c.name for c in sent.reading.changes)
