"""`recover`: is a history with a refused delta accepted in a weaker mode?"""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from conformance.core.modes import Mode
from conformance.core.projection import Projection, PromptUpdate
from conformance.core.projector import full_list
from conformance.dialects.exchange import Exchange
from conformance.recordings.observations import Roles

if TYPE_CHECKING:
    from conformance.checks.collect.probe_run import ProbeRun


@dataclass(frozen=True)
class Recovery:
    """What is added to the observation of a refusal."""

    roles: Roles = field(default_factory=dict)
    given: dict[str, Mode] = field(default_factory=dict)


def recover(run: "ProbeRun", refused: Projection, full_list_only: bool) -> Recovery:
    """Tries each weaker mode in turn. With `full_list_only`, only those that send no delta."""
    so_far = replace(run.scenario, steps=run.scenario.steps[: refused.step + 1])
    answer = None
    for mode in run.mode.weaker:
        fallback = replace(run, scenario=so_far, mode=mode).projections[-1]
        if fallback.items == refused.items or (full_list_only and fallback.deltas):
            continue
        answer = run.try_out(run.request(fallback))
        if answer.reply.failure is None:
            return Recovery({"fallback": (answer,)}, {"fallback": mode})
    return _unrecoverable(run, refused, answer) if answer else Recovery()


def _unrecoverable(run: "ProbeRun", refused: Projection, failed_fallback: Exchange) -> Recovery:
    """History is at fault only if a new conversation may have the same tools."""
    experiment, listed = run.session.experiment, full_list(refused)
    opening = next(item for item in listed.items if not isinstance(item, PromptUpdate))
    anew = experiment.fresh_success(run.request(replace(listed, items=(opening,))))
    if anew is None or experiment.fresh_success(failed_fallback.request):
        return Recovery()
    return Recovery({"full-list": (failed_fallback,), "new-conversation": (anew,)})
