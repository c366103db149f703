"""Cache boundaries. A provider reuses its work on a request's start only if that is unchanged.

A boundary is a request that does not begin with the whole of the one before it.
"""

from conformance.core.modes import Mode
from conformance.core.projection import Delta, Item, Projection, PromptUpdate
from conformance.core.scenario import name_list
from conformance.diagnose.difference import ToolSetChange


def boundary(before: Projection, after: Projection) -> str | None:
    """Why `after` loses the prefix that `before` left in the cache, if it does."""
    said = _conversation(before)
    if said != _conversation(after)[: len(said)]:
        return "history was compacted or rewritten"
    if before.system != after.system:
        return "the system prompt was replaced"
    if before.baseline != after.baseline:
        return _why_relisted(before, after)
    if before.deltas != tuple(delta for delta in after.deltas if delta.step <= before.step):
        return "an earlier addition left the history, or came back to it"
    return None


def _conversation(projection: Projection) -> list[Item]:
    return [item for item in projection.items if not isinstance(item, Delta | PromptUpdate)]


def _why_relisted(before: Projection, after: Projection) -> str:
    # Every tool that the earlier request defined: in its list, or in a later message.
    held = (*before.baseline, *before.late)
    if changed := ToolSetChange.of(held, after.offered).changed:
        return f"{name_list(tuple(new for _, new in changed))} changed under the same name"
    if after.mode is Mode.UNSUPPORTED:
        return "the full tool list is resent"
    listed = ToolSetChange.of(before.baseline, after.baseline)
    if listed.removed:
        return f"removing {name_list(listed.removed)} edits the tool list"
    if not before.baseline:
        return "with no tool listed before, the additions cannot all be deferred"
    return f"{name_list(listed.added)} joined the tool list"
