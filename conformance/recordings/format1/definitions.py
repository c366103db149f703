"""Judges whether a definition is in the prompt: if so, padding it raises the input tokens."""

import re
from dataclasses import replace

from conformance.core.causes import Cause, Undecidable
from conformance.core.tools import Tool
from conformance.recordings.format1.case import WORD, Case, Found
from conformance.recordings.format1.files import Stored
from conformance.recordings.format1.steps import Step
from conformance.verdict.results import Finding, Kind

_PADDING = WORD * 100
RISE = 50  # fewer tokens than this, and the padding is not in the prompt
JITTER = 12  # how far two counts of one prompt may differ


def _new_tool(case: Case, step: Step, mark: str) -> Stored | None:
    """The request with a tool under a made-up name: six hex digits and `mark` end it."""
    pattern = re.compile(f".*[0-9a-f]{{6}}{mark}")
    return case.find(step, lambda e: any(map(pattern.fullmatch, e.tools.keys() - case.names)))


def require_withheld(case: Case, step: Step) -> None:
    """A padded tool that nothing adds went with the last request that defers any."""
    subject, spare = case.subject(step), _new_tool(case, step, "w")
    if spare and case.allows(spare) and case.rise(subject, spare) >= RISE:
        summary = "a deferred tool is in the prompt although nothing has added it"
        raise Found(case.finding(Kind.UP_FRONT, spare, summary, of_delta=True))
    last = [each for each in case.steps if each.adds][-1:] == [step]
    if case.route.dialect.defers and last and not any(_new_tool(case, s, "w") for s in case.steps):
        certain = step is case.steps[-1] and subject and subject.reading.deferred
        (case.absent if certain else case.fits)(step, ["spare000000w"], len(_PADDING) + 95)


def require_real_counts(case: Case, step: Step) -> None:
    longer = case.find(step, lambda each: any(word.endswith(_PADDING) for word in each.words))
    if case.rise(case.subject(step), longer) < RISE:
        raise Undecidable(Cause.NO_USAGE, "input tokens do not rise with longer user text")


def require_in_prompt(case: Case, step: Step, tool: Tool, expected: bool) -> None:
    def pads(each: Stored) -> bool:
        found = each.tools.get(tool.name)
        return found is not None and found.description == tool.description + _PADDING

    subject, padded = case.subject(step), case.find(step, pads)
    if not padded and expected:
        copies = [*subject.reading.visible, *subject.added] if subject else step.held
        case.absent(step, [], len(_PADDING) * (case.route.dialect.defers or copies.count(tool)))
    if not padded or not case.allows(padded) or case.rise(subject, padded) >= RISE:
        return
    require_real_counts(case, step)
    require_new_name_in_prompt(case, step, tool)
    if case.rise(case.subject(step, 1), case.find(step, pads, 1)) >= RISE:
        raise Found(replace(_dropped(case, step, tool), intermittent=True))
    summary = f"a new definition of {tool.name} is accepted, but an earlier one stays in the prompt"
    raise Found(case.finding(Kind.STALE, padded, summary))


def require_new_name_in_prompt(case: Case, step: Step, tool: Tool) -> None:
    if case.rise(_new_tool(case, step, "a"), _new_tool(case, step, "b")) < RISE:
        raise Found(_dropped(case, step, tool))


def _dropped(case: Case, step: Step, tool: Tool) -> Finding:
    subject = case.accepted(case.subject(step))
    how = "listed" if tool in subject.reading.visible else "added"
    summary = f"{tool.name} is {how} and accepted, but its definition does not reach the prompt"
    return case.finding(Kind.DROPPED, subject, summary, signature=how, of_delta=how == "added")
