"""`recover`: after a refused delta, is the same history accepted as a full list?"""

from dataclasses import replace

from conformance.checks.results import Finding, Kind
from conformance.checks.trial import Trial
from conformance.core.modes import Mode
from conformance.core.projection import Projection, PromptUpdate
from conformance.core.projector import full_list
from conformance.exchange.exchange import Role


def fallback(trial: Trial, refused: Projection, lucky: bool = False) -> Mode | None:
    """The strongest weaker mode in which the same history is accepted.

    If the refusal comes and goes, a delta that is accepted may just be `lucky`, and does not count.
    """
    for mode in trial.probe.mode.weaker if refused.deltas else ():
        same_history = trial.project(trial.scenario_until(refused), mode)[-1]
        if not (lucky and same_history.deltas) and trial.control(same_history):
            return mode
    return None


def unrecoverable(trial: Trial, refused: Projection, control: Projection) -> tuple[Finding, ...]:
    """For a delta whose full list is refused too, where only `control` was accepted."""
    listed = full_list(refused)
    if not refused.deltas or control.offered == listed.offered:
        return ()
    # If a new conversation cannot have these tools either, a definition is at fault instead.
    first = next(item for item in listed.items if not isinstance(item, PromptUpdate))
    if not trial.control(replace(listed, items=(first,))):
        return ()
    summary = "after a refused tool change, the same history is refused as a full list too"
    exchange = trial.send(listed, Role.CONTROL, 1)
    finding = trial.finding(Kind.UNRECOVERABLE, refused, exchange, summary, check="recover")
    return (replace(finding, of_delta=True),)
