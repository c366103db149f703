"""The judge of each method that release 0.1 had."""

from collections.abc import Callable
from itertools import pairwise

from conformance.core.causes import Cause, Undecidable
from conformance.core.tools import Tool, by_name
from conformance.recordings.format1.case import Case, Found
from conformance.recordings.format1.definitions import (
    JITTER,
    require_in_prompt,
    require_new_name_in_prompt,
    require_real_counts,
    require_withheld,
)
from conformance.recordings.format1.files import Stored
from conformance.recordings.format1.refusals import any_accepted, intermittent_refusal
from conformance.recordings.format1.removals import (
    merges_deltas,
    require_changes_to_show,
    size_of_clones,
)
from conformance.verdict.results import Kind, Result, SkipReason


def _baseline(case: Case) -> None:
    for subject in case.subjects():
        if not subject.reply.failure:
            continue
        if any_accepted(case.stored[case.stored.index(subject) + 1 :] or case.lost()):
            raise Found(intermittent_refusal(case, subject, []))
        plain = "streamed" if case.probe.scenario.stream else "plain"
        problem = f"a {plain} request with no tool change is refused: {subject.reply.failure}"
        raise Undecidable(Cause.BAD_BASELINE, problem)


def _accept(case: Case) -> Result:
    subjects = {subject.step: case.accepted(subject) for subject in case.subjects()}
    changed = [(a, b) for a, b in pairwise(case.steps) if a.offered != b.offered]
    deltas = 0
    for before, step in changed:
        then, now = subjects.get(before.index), subjects.get(step.index)
        if now and step.changed:
            own = any(at == len(now.words) and n in step.changed for _, n, at in now.changes)
            # It may have undone the delta of a failed request, which leaves nothing to send.
            undone = merges_deltas(case, step) and then and then.reading.tools == now.reading.tools
            deltas += bool(own or undone)
    return Result(case.probe, changes=len(changed), deltas=deltas)


def _trace(case: Case) -> None:
    for subject in map(case.accepted, case.subjects()):
        if "nothing was sent upstream" in subject.alterations:
            problem = f"the gateway answered without calling port {case.route.trace_port}"
            raise Undecidable(Cause.BAD_BASELINE, problem)
        if "the tools were reordered" in subject.alterations:
            summary = "the gateway reorders the tools, and their order is part of the cached prefix"
            raise Found(case.finding(Kind.PREFIX_BROKEN, subject, summary))


def _calibrate(case: Case) -> None:
    first, changed = case.steps
    require_real_counts(case, first)
    controls = [each for each in case.asked if each.role == "control"] or case.lost()
    if failure := controls[-1].reply.failure:
        raise Undecidable(Cause.NO_USAGE, f"a control for usage is refused: {failure}")
    if case.rise(case.subject(first), controls[-1]) > JITTER:
        raise Undecidable(Cause.NO_USAGE, "input tokens follow the size of the request body")
    require_new_name_in_prompt(case, first, first.offered[0])
    require_in_prompt(case, changed, changed.offered[0], expected=True)
    if case.incomplete:
        case.lost()


def _estimate(case: Case) -> None:
    total = case.accepted(case.subject(case.steps[0])).usage.total
    controls = case.asked[1:]
    if any(each.reply.failure or abs(each.usage.total - total) <= JITTER for each in controls):
        return
    if len(controls) < 2 + case.route.dialect.defers:
        case.lost()
    raise Undecidable(Cause.NO_USAGE, "input tokens follow the size of the messages as sent")


def _position(case: Case) -> None:
    """Two rounds of: warm the cache, see that it is read, then add a tool."""
    if not all(map(case.allows, case.asked)):
        return
    # Where the cache mark alone was refused, the same request follows without it.
    answers = (e for e in case.asked if not e.reply.failure or e is case.asked[-1])

    def is_hit(stored: Stored | None) -> bool:
        usage = case.accepted(stored).usage
        return 2 * (usage.cached or 0) > usage.total

    for _ in range(2):
        reported = case.accepted(next(answers, None)).usage.cached is not None
        if not (reported and (is_hit(next(answers, None)) or is_hit(next(answers, None)))):
            case.skip(SkipReason.UNPROVABLE, "no cache reads show where an addition is rendered")
            return
        subject = case.accepted(next((each for each in answers if each.role == "subject"), None))
        if is_hit(subject):
            return
    summary = "an addition loses the cached prefix, so the tool is rendered up front"
    raise Found(case.finding(Kind.UP_FRONT, subject, summary))


def _deliver(case: Case) -> None:
    """Judges every comparison that is stored, and misses those that the scenario calls for."""
    refused = case.asked[-1] if case.asked != case.stored else None
    for before, step in pairwise([case.steps[0], *case.steps]):
        subject, is_last = case.subject(step), step is case.steps[-1]
        require_withheld(case, step)
        if refused and refused.step == step.index and not subject:
            case.accepted(refused)
        if subject:
            require_changes_to_show(case, step, subject, is_last)
        elif step.changed & by_name(step.held).keys() - by_name(step.offered).keys():
            case.fits(step, *size_of_clones(1))
        if refused and refused.step == step.index and refused.clone:
            case.accepted(refused)
        expected = _sample([tool for tool in step.offered if tool not in before.offered])
        if is_last and subject:
            added = _sample([tool for tool in subject.added if tool in step.offered])
            listed = [tool for tool in subject.reading.visible if tool in step.offered]
            expected += ([] if merges_deltas(case, step) else added) + listed[:1]
        elif is_last:
            expected += step.offered[:1]
        for tool in dict.fromkeys([*expected, *step.offered]):
            require_in_prompt(case, step, tool, tool in expected)
        if refused and refused.step == step.index:
            case.accepted(refused)
    if refused:
        case.accepted(refused)
    if case.incomplete:
        case.lost()


def _sample(tools: list[Tool]) -> list[Tool]:
    return tools if len(tools) <= 5 else [tools[0], tools[len(tools) // 2], tools[-1]]


_COUNTED = ("baseline", "deliver.calibrate")
_CALIBRATED = (*_COUNTED, "deliver.estimate")
# Each method's judge, and the methods that must hold first, streamed or not alike.
METHODS: dict[str, tuple[Callable[[Case], Result | None], tuple[str, ...]]] = {
    "baseline": (_baseline, ()),
    "accept": (_accept, ("baseline",)),
    "deliver.calibrate": (_calibrate, ("baseline",)),
    "deliver.estimate": (_estimate, _COUNTED),
    "deliver": (_deliver, _CALIBRATED),
    "deliver.position": (_position, _CALIBRATED),
    "trace": (_trace, ("baseline",)),
}
