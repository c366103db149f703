"""Explains a refusal. In a cassette, its repeat follows it, and then come the controls."""

import re
from collections.abc import Sequence
from dataclasses import replace

from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.dialects.parsed import Called, Said
from conformance.recordings.format1.case import Case
from conformance.recordings.format1.files import Stored
from conformance.recordings.format1.steps import sending_steps
from conformance.verdict.results import Finding, Kind


def explain_refusal(case: Case, refused: Stored) -> list[Finding]:
    later = case.stored[case.stored.index(refused) + 1 :]
    if not later or later[0].request != refused.request:
        case.lost()
    tries: dict[str, list[Stored]] = {}
    for each in later[1:]:
        tries.setdefault(each.request.key, []).append(each)
    controls = list(tries.values())
    if not later[0].reply.failure:
        return [intermittent_refusal(case, refused, controls)]

    updates = any(isinstance(e, Said) and e.role == "system" for e in refused.reading.events)
    suspects = ["the tool change"] * bool(refused.changes) + ["the system prompt update"] * updates
    for index, suspect in enumerate([*suspects, "the tool list"][: len(controls)]):
        if not any_accepted(controls[index]):
            continue
        summary = f"{suspect} is refused; the same conversation without it is accepted"
        finding, further = _refused(case, refused, summary), controls[index + 1 :]
        if suspect == "the tool change":
            return [replace(finding, of_delta=True, fallback=_fallback(case.probe.mode, further))]
        if not (further and any_accepted(further[0])):  # a new conversation with the same tools
            return [finding]
        summary = "after a refused tool change, the same history is refused as a full list too"
        listed = replace(controls[0][0], step=refused.step)
        worse = case.finding(Kind.UNRECOVERABLE, listed, summary, check="recover", of_delta=True)
        return [finding, worse]
    if not controls:
        case.lost()
    problem = f"this conversation is refused even with no tool change: {refused.reply.failure}"
    raise Undecidable(Cause.BAD_BASELINE, problem)


def any_accepted(attempts: Sequence[Stored]) -> bool:
    return any(not each.reply.failure for each in attempts)


def _fallback(mode: Mode, controls: Sequence[list[Stored]]) -> Mode | None:
    """`controls` are the same history in each weaker mode, until one repeats an earlier request."""
    for index, weaker in enumerate(mode.weaker):
        if index == len(controls):  # the accepted full list again, or the list just refused
            return weaker if not controls or controls[-1][0].changes else None
        if any_accepted(controls[index]):
            return weaker
    return None


def intermittent_refusal(case: Case, refused: Stored, controls: Sequence[list[Stored]]) -> Finding:
    """A delta may pass by luck, so only modes that need none for this history were tried."""
    modes = case.probe.mode.weaker
    steps = sending_steps(replace(case.probe, mode=Mode.ADDITION_ONLY), case.route)
    if len(modes) > 1 and any(step.adds for step in steps if step.index == refused.step):
        modes = modes[1:]
    fallback = next(
        (m for m, each in zip(modes, controls, strict=False) if any_accepted(each)), None
    )
    finding = _refused(case, refused, "a request is refused, and then accepted unchanged")
    return replace(finding, intermittent=True, fallback=fallback)


# What varies between two refusals for one reason: echoed input, names, places, ids and counts.
_VARYING = re.compile(
    r"""[{\n].*|`[^`]*`|(?<!\w)'[^']*'|"[^"]*"|\S*\d\S*|tool_addition|tool_removal"""
    r"|\(?(request|trace).?id\b.*",
    re.DOTALL | re.IGNORECASE,
)


def _refused(case: Case, refused: Stored, summary: str) -> Finding:
    assert refused.reply.failure is not None
    message = re.split(r"""message\\*["']: ?\\*["']""", refused.reply.failure.message)[-1]
    names = {*refused.tools, *(e.name for e in refused.reading.events if isinstance(e, Called))}
    words = [w for w in re.findall(r"[\w-]+", _VARYING.sub(" ", message)) if w not in names]
    signature = " ".join(words[:20])
    return case.finding(Kind.REFUSED, refused, summary, check="accept", signature=signature)
