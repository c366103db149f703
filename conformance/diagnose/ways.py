"""Ways out of a refused tool change. Each is tried on the retraced session, and sends nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.core.history import Session
from conformance.core.modes import Mode
from conformance.core.projector import send
from conformance.core.scenario import (
    REQUESTS,
    Add,
    Change,
    Compact,
    Fail,
    Prompt,
    Remove,
    Resume,
    Step,
    Switch,
    Turn,
    name_list,
)
from conformance.core.tools import by_name
from conformance.diagnose.retrace import change_kinds
from conformance.diagnose.stuck_causes import ChangeKind


@dataclass(frozen=True)
class Way:
    name: str
    action: str
    works: bool | None  # None: the log does not show whether the route takes what it sends


def ways_out(
    session: Session, refused: frozenset[ChangeKind], accepted: frozenset[ChangeKind]
) -> Iterator[Way]:
    for name, action, steps in _ways(session):
        yield Way(name, action, _works(session, (*steps, Turn()), refused, accepted))
    fresh = Session.start(session.tools, session.capabilities, session.policy)
    works = _works(fresh, [Turn()], refused, accepted)
    yield Way("new-session", "start a new session; --export writes a hand-over", works)


def _ways(session: Session) -> Iterator[tuple[str, str, Sequence[Step]]]:
    away, back = Switch(Mode.UNSUPPORTED), Switch(session.mode)
    other = Mode.IN_HISTORY if session.mode is Mode.ADDITION_ONLY else Mode.ADDITION_ONLY
    baseline = by_name(session.series.baseline)
    yield "retry", "send again", ()
    yield "restart", "restart and resume", [Resume()]
    yield "fix-declaration", "drop toolUpdate from the model's entry, and restart", [away, Resume()]
    yield "switch", "switch to a model without toolUpdate, and stay there", [away]
    yield "switch-and-back", "switch to such a model, send, and switch back", [away, Turn(), back]
    yield "switch-mode", f"switch to an {other} model on the same endpoint", [Switch(other)]
    yield (
        "compact-elsewhere",
        "switch to a model without toolUpdate, send, compact, and switch back",
        [away, Turn(), Compact(), back],
    )
    yield "compact", "compact before sending anything else", [Compact()]
    yield "restart-then-compact", "restart, then compact", [Resume(), Compact()]
    yield "compact-then-restart", "compact, then restart before sending", [Compact(), Resume()]
    if late := tuple(tool for tool in session.tools if tool.name not in baseline):
        removals = [Remove(tool.name) for tool in late]
        yield "remove", f"remove {name_list(late)}", removals
        steps = [*removals, Turn(), *map(Add, late)]
        yield "remove-and-add", f"remove {name_list(late)}, send, and add again", steps
    for tool in session.tools[:1]:
        edit = Change(tool.name, f"{tool.description} Edited.")
        yield "edit-description", "edit any tool's description", [edit]
    yield "change-prompt", "change the system prompt", [Prompt("Another system prompt.")]


def _works(
    session: Session,
    steps: Sequence[Step],
    refused: frozenset[ChangeKind],
    accepted: frozenset[ChangeKind],
) -> bool | None:
    """Whether the last request gets through, if the route goes on refusing what it refused.

    Where several kinds of change share the blame, only a request with all of them is sure to fail.
    """
    carried, untried = frozenset[ChangeKind](), False
    for step in steps:
        session = session.after(step)
        if isinstance(step, REQUESTS):
            session, projection = send(session)
            carried = change_kinds(projection)
            if refused <= carried:
                session = session.after(Fail())
            else:
                untried |= not carried <= accepted
    return False if refused <= carried else None if untried else True
