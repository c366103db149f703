"""Turns a scenario into the requests that a harness would send in one mode."""

from collections.abc import Iterator
from dataclasses import replace

from conformance.core.history import Series, Session
from conformance.core.modes import Capabilities, Mode, Policy
from conformance.core.projection import Delta, Item, Projection, PromptUpdate, UserText
from conformance.core.scenario import REQUESTS, History, Scenario
from conformance.core.tools import Tool, by_name, in_order

SUMMARISE = UserText("Summarise the conversation so far.")


def project(
    scenario: Scenario, capabilities: Capabilities, policy: Policy = Policy.SAFE
) -> tuple[Projection, ...]:
    """One projection for each `turn`, `call` and `compact`."""
    return tuple(projections(scenario, capabilities, policy))


def projections(
    scenario: Scenario, capabilities: Capabilities, policy: Policy = Policy.SAFE
) -> Iterator[Projection]:
    """As `project`, but one at a time: each holds the whole conversation before it."""
    session = Session.start(scenario.tools, capabilities, policy)
    for step in scenario.steps:
        session = session.after(step)
        if isinstance(step, (*REQUESTS, History)):
            session, projection = send(session)
            if not isinstance(step, History):
                yield replace(projection, stream=True) if scenario.stream else projection


def send(session: Session) -> tuple[Session, Projection]:
    """The request of the step that `session` has just taken, and the session it leaves."""
    if session.compacting:
        items = (*session.items[: len(session.items) - session.kept], SUMMARISE)
    else:
        items = session.items[:-1]  # without the reply that it is about to get
    projection = _render(session, items)
    if session.policy is Policy.SAFE and projection.late and not projection.baseline:
        # Providers refuse a list in which every tool is deferred.
        session = session if session.compacting else session.rebased()
        projection = replace(full_list(projection), series=session.step)
    return session, projection


def full_list(projection: Projection) -> Projection:
    """The same conversation with its current tools listed, and no deltas."""
    items = tuple(item for item in projection.items if not isinstance(item, Delta))
    return replace(projection, baseline=projection.offered, late=(), items=items)


def _render(session: Session, items: tuple[Item, ...]) -> Projection:
    series, mode = session.series, session.mode
    if session.policy is Policy.DSH_0_2_2 and mode is Mode.ADDITION_ONLY:
        series = _rebuilt(series)
    stored = Projection(
        system=session.system,
        baseline=series.baseline,
        late=(),
        items=tuple(_system_last(items)),
        offered=session.sent or (),
        mode=mode,
        step=session.step,
        series=series.start,
        keeps_empty_list=session.policy is not Policy.SAFE and mode is not Mode.UNSUPPORTED,
    )
    if (
        mode is Mode.UNSUPPORTED
        or not set(series.deltas) <= set(stored.deltas)
        or (not session.can_redefine and series.redefined)
    ):
        return replace(full_list(stored), keeps_empty_list=False)
    return _with_deltas(stored, set(series.deltas))


def _rebuilt(series: Series) -> Series:
    """With a new baseline at its last removal, or addition to an empty set."""
    tools, rebuilt = by_name(series.baseline), series
    for at, delta in enumerate(series.deltas):
        starts_anew = delta.removed or not tools
        tools = {n: t for n, t in tools.items() if t not in delta.removed} | by_name(delta.added)
        if starts_anew:
            rebuilt = Series(delta.step, in_order(tools.values()), series.deltas[at + 1 :])
    return rebuilt


def _with_deltas(stored: Projection, in_series: set[Delta]) -> Projection:
    """Keep the parts of each delta that this mode sends and that still change something."""
    removes = stored.mode is Mode.IN_HISTORY
    active = by_name(stored.offered)
    # Without removals, a tool that is gone leaves the list and its additions vanish.
    baseline = tuple(tool for tool in stored.baseline if removes or tool.name in active)
    offered, listed = by_name(baseline), by_name(baseline)
    late: dict[str, Tool] = {}
    items: list[Item] = []
    for item in stored.items:
        if not isinstance(item, Delta):
            items.append(item)
        elif item in in_series:
            added = tuple(
                tool
                for tool in item.added
                if offered.get(tool.name) != tool and (removes or tool.name in active)
            )
            removed = tuple(tool for tool in item.removed if removes and tool.name in offered)
            offered |= by_name(added)
            for tool in removed:
                del offered[tool.name]
            late |= {tool.name: tool for tool in added if tool.name not in listed}
            if added or removed:
                items.append(Delta(added, removed, item.step))
    return replace(stored, baseline=baseline, late=tuple(late.values()), items=tuple(items))


def _system_last(items: tuple[Item, ...]) -> Iterator[Item]:
    """System messages must follow the user's words, and precede the assistant's."""
    waiting: list[Item] = []
    for item in items:
        if isinstance(item, PromptUpdate | Delta):
            waiting.append(item)
            continue
        if not isinstance(item, UserText):
            yield from waiting
            waiting.clear()
        yield item
    yield from waiting
