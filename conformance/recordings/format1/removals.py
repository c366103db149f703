"""Judges removals and re-additions, by clones that repeat the change or leave it out."""

from collections.abc import Callable, Sequence

from conformance.core.modes import Mode
from conformance.core.scenario import (
    Fail,
)
from conformance.core.tools import by_name
from conformance.recordings.format1.case import WORD, Case, Found
from conformance.recordings.format1.definitions import JITTER, require_real_counts
from conformance.recordings.format1.files import CLONE, Change, Stored
from conformance.recordings.format1.steps import Step
from conformance.verdict.results import Kind, SkipReason

_CLONES = 16


def merges_deltas(case: Case, step: Step) -> bool:
    """Responses sends two deltas in a row, which a failed request leaves, as their net change."""
    failed = Fail() in case.probe.scenario.steps[: step.index]
    return failed and step.mode is Mode.IN_HISTORY and case.route.dialect.name == "openai-responses"


def size_of_clones(changes: int) -> tuple[list[str], int]:
    """Names as long as theirs, and the most characters that they add."""
    return [f"{CLONE}_00"] * _CLONES, _CLONES * (120 + 140 * changes)


def require_changes_to_show(case: Case, step: Step, subject: Stored, is_last: bool) -> None:
    standing: dict[str, Change] = {}
    current, removed, added = by_name(subject.reading.visible), set(), iter(subject.added)
    for change in subject.changes:
        adds, name, _ = change
        if adds:
            current[name] = next(added)
        else:
            removed.add(current.get(name))
        standing.pop(name, None)
        if current.get(name) in removed:
            standing[name] = change
    own = [change for change in standing.values() if change[1] in step.changed]
    expected = own[:1] + own[-1:] + list(standing.values())[: int(is_last)]
    for change in dict.fromkeys([*expected, *standing.values()]):
        judged = _require_change_to_show(case, step, subject, change)
        if not judged and change in expected:
            times = sum(name == change[1] for _, name, _ in subject.changes)
            (case.fits if merges_deltas(case, step) else case.absent)(step, *size_of_clones(times))


def _require_change_to_show(case: Case, step: Step, subject: Stored, change: Change) -> bool:
    """False if this change was not measured."""
    adds, name, _ = change
    few, many = _cloned(case, case.asked, subject.words, subject.changes, name)
    if not few or not many:
        return False
    if not case.allows(many):
        return True
    if abs(case.rise(few, many)) > JITTER:
        totals = set()
        for length in range(0, 24, 4):  # one change is small, so it takes six exactly equal counts
            plain, less = _with_and_without(case, step, subject, name, length)
            if not less and not length:
                return False
            if case.rise(plain, less):
                return True
            totals.add(case.accepted(plain).usage.total)
        if len(totals) < 6:
            return True
    else:
        require_real_counts(case, step)
        # The simplest removal was asked after any of the scenario's own that looks like it.
        words, removal = ["Turn 1.", "OK.", "Turn 2."], (False, "grep", 3)
        simplest = _cloned(case, case.asked[::-1], words, [removal], "grep")
        if abs(case.rise(*simplest)) <= JITTER and (adds or not _ignores_names(case, step, change)):
            case.skip(SkipReason.UNPROVABLE, "removals leave no trace in input tokens")
            return True
    how = "added" if adds else "removed"
    summary = f"{name} is {how} and the request is accepted, but the prompt is unchanged"
    raise Found(case.finding(Kind.DROPPED, subject, summary, signature=how, of_delta=True))


def _cloned(
    case: Case, among: list[Stored], words: list[str], changes: list[Change], name: str
) -> tuple[Stored | None, Stored | None]:
    """This conversation with clones that follow `name`: short of its last change, and in all."""

    def course(each: Stored, tool: str, changes: Sequence[Change]) -> list[object]:
        present = tool in by_name(each.reading.visible)
        events: list[object] = [present]
        for adds, _, at in (change for change in changes if change[1] == tool):
            # Responses leaves out an addition that changes nothing.
            if adds != present or case.route.dialect.name != "openai-responses":
                events.append((adds, at))
            present = adds
        return events

    alike = [
        each
        for each in among
        if each.clone
        and each.words == words
        and [change for change in each.changes if not change[1].startswith(CLONE)] == changes
    ]
    own = [change for change in changes if change[1] == name]
    few, many = (
        next((e for e in alike if course(e, e.clone or "", e.changes) == course(e, name, c)), None)
        for c in (own[:-1], own)
    )
    return few, many


def _with_and_without(
    case: Case, step: Step, subject: Stored, name: str, length: int
) -> tuple[Stored | None, Stored | None]:
    """The request with `length` more words, and the same without its last change of `name`."""
    words = [subject.words[0] + WORD * length, *subject.words[1:]]

    def differs_in(names: set[str]) -> Callable[[Stored], bool]:
        def test(each: Stored) -> bool:
            changed = {c[1] for c in {*each.changes} ^ {*subject.changes}}
            return each.words == words and changed == names and not each.clone

        return test

    plain = case.find(step, differs_in(set())) if length else subject
    return plain, case.find(step, differs_in({name}))


def _ignores_names(case: Case, step: Step, change: Change) -> bool:
    """A route that reads removals at all refuses one that names no declared tool."""
    ghost = case.find(step, lambda each: (False, "never_declared", change[2]) in each.changes)
    return not (ghost or case.lost()).reply.failure
