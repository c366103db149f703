"""`recover`: is a history with a refused delta accepted in a weaker mode?"""

from collections.abc import Iterable
from dataclasses import replace

from conformance.checks.collect.session import RouteSession
from conformance.core.modes import Mode
from conformance.core.projection import Projection, PromptUpdate
from conformance.core.projector import full_list
from conformance.recordings.observations import Refused, SometimesRefused


def with_recovery(
    refusal: Refused,
    refused: Projection,
    fallbacks: Iterable[tuple[Mode, Projection]],
    session: RouteSession,
) -> Refused:
    """Tries each of the `fallbacks` in turn, and adds what came of it."""
    # A delta that is only sometimes refused could pass in a weaker mode by chance.
    full_list_only = isinstance(refusal, SometimesRefused)
    answer = None
    for mode, fallback in fallbacks:
        if fallback.items == refused.items or (full_list_only and mode is not Mode.UNSUPPORTED):
            continue
        answer = session.try_out(session.request(fallback))
        if answer.reply.failure is None:
            return replace(refusal, fallback=(answer,), fallback_mode=mode)
    if answer is None:
        return refusal
    # History is at fault only if a new conversation may have the same tools.
    listed = full_list(refused)
    opening = next(item for item in listed.items if not isinstance(item, PromptUpdate))
    anew = session.experiment.fresh_success(session.request(replace(listed, items=(opening,))))
    if anew is None or session.experiment.fresh_success(answer.request):
        return refusal
    return replace(refusal, full_list=(answer,), new_conversation=(anew,))
