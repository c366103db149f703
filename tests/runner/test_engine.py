"""The engine, with an examiner that sends nothing."""

from dataclasses import replace

from conformance.core.builtin import TURN
from conformance.core.catalog import GREP, READ
from conformance.core.modes import Mode
from conformance.core.scenario import Add, Scenario
from conformance.core.shrinking import shrink
from conformance.runner.engine import Engine, Examiner
from conformance.verdict.results import MINIMAL, Finding, Kind, Probe, Result, Schedule


def test_a_wrong_guess_while_shrinking_loses_no_other_result():
    large = Scenario((READ,), (TURN, Add(GREP), TURN, TURN), "large")
    small = shrink(large, lambda _: True)
    stored = replace(small, name=MINIMAL + small.digest)
    probes = [Probe("accept", Mode.UNSUPPORTED, scenario) for scenario in (stored, large)]

    def judge(probe, _):
        finding = Finding("accept", Kind.REFUSED, probe.mode, probe.scenario, "refused", "no")
        return Result(probe, (finding,) if probe.scenario.steps == large.steps else ())

    schedules = {"accept": Schedule(shrinks=True)}
    engine = Engine(
        probes, Examiner(lambda *_: None, judge, schedules, quick_check=lambda *_: True)
    )
    engine.run(probes, lambda _: True)
    engine.minimise()
    [minimal] = engine.minimal
    assert minimal.scenario.steps == large.steps
    assert engine.results[probes[0].id].passed
