"""Takes an adapter's probes to their results, and shrinks what they find."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import count

from conformance.adapters.forwarding import forward, second_opinion
from conformance.adapters.judge import CHECK
from conformance.adapters.playing import Outcome, play
from conformance.adapters.recovery import poison, ways_out
from conformance.adapters.script import optional_steps, unplayable
from conformance.adapters.stage import Stage
from conformance.checks.results import Finding, Kind, Probe, Reason, Result, Skip, Undecided
from conformance.checks.trial import Trial
from conformance.core.scenario import Scenario
from conformance.core.shrinking import shrink
from conformance.exchange.exchange import Source, Tape
from conformance.runner.runner import MINIMAL

RECOVER = f"{CHECK}.recover"
SHRINK_TRIES = 60  # for one fault
_METHODS: Mapping[str, Callable[[Stage, Scenario], Outcome]] = {CHECK: play, RECOVER: poison}
_DECLINED = Skip(CHECK, Reason.UNSUPPORTED_STEP, "the adapter declined to compact")


@dataclass(frozen=True)
class Prober:
    stage: Stage
    source: Source  # the route itself, which is sent nothing unless `live`
    live: bool

    def result(self, probe: Probe) -> Result:
        if skips := self._skips(probe):
            return Result(probe, skips=skips)
        outcome = self._outcome(probe, self.live)
        reason, sent = outcome.undecided, outcome.take.sent
        deltas, changes = outcome.changes if probe.method == CHECK else (0, 0)
        refused = any(each.op == "compact" and not each.accepted for each in sent)
        return Result(
            probe,
            tuple(outcome.findings),
            Undecided(CHECK, reason.cause, reason.detail) if reason else None,
            (_DECLINED,) if outcome.take.compaction_failed and not refused else (),
            changes,
            deltas,
            frozenset((each.request.key, 0) for each in sent),
        )

    def clearest(self, probe: Probe, finding: Finding) -> Finding:
        """The same fault on the smallest scenario found, with all that can be said of it."""
        tries, fault, live = count(), finding.fault, finding.kind is Kind.REFUSED
        # A refusal starts at the last step, so a recovery probe's own scenario is the one to cut.
        cases = {probe.scenario if probe.method == RECOVER else finding.scenario: finding}

        def shows_fault(scenario: Scenario) -> bool:
            candidate = replace(probe, scenario=scenario)
            if next(tries) < SHRINK_TRIES and not self._skips(candidate):
                found = self._outcome(candidate, live).findings
                cases.update((scenario, each) for each in found if each.fault == fault)
            return scenario in cases

        smallest = shrink(next(iter(cases)), shows_fault)
        finding, scenario = cases[smallest], cases[smallest].scenario
        finding = replace(finding, scenario=replace(scenario, name=MINIMAL + scenario.digest))
        if finding.kind is Kind.POISONED:
            return replace(finding, recovery=ways_out(self.stage, smallest))
        return second_opinion(self.stage.route, self.source, finding) if self.live else finding

    def _outcome(self, probe: Probe, live: bool) -> Outcome:
        outcome = _METHODS[probe.method](self.stage, probe.scenario)
        if live:
            forward(self.stage, self.source, outcome)
        return outcome

    def _skips(self, probe: Probe) -> tuple[Skip, ...]:
        lacking = [w for w in optional_steps(probe.scenario) if w not in self.stage.driver.steps]
        if why := f"the driver has no `{lacking[0]}`" if lacking else unplayable(probe.scenario):
            return (Skip(CHECK, Reason.UNSUPPORTED_STEP, why),)
        trial = Trial(self.stage.route, probe, Tape(self.source))
        return () if all(map(trial.within_limits, trial.projections)) else tuple(trial.skips)
