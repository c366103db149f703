"""What a harness stores as a conversation goes on.

Tools are compared before every request. A difference is stored as a delta whatever the mode; the
mode only decides how the projector renders it. A *series* is a baseline tool set plus the deltas
since. A new series starts when stored history is rewritten (a compaction, a replaced system
prompt) or when one name would need two definitions.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import Self

from conformance.core.errors import StepError, choose_from
from conformance.core.modes import Capabilities, Mode, Policy
from conformance.core.projection import AssistantText, Delta, Item, PromptUpdate, ToolUse, UserText
from conformance.core.scenario import (
    REQUESTS,
    Add,
    Call,
    Change,
    Compact,
    Fail,
    History,
    Mutation,
    Profile,
    Prompt,
    Remove,
    Rename,
    Resume,
    Scenario,
    Step,
    Switch,
    Turn,
)
from conformance.core.schemas import arguments_for
from conformance.core.tools import Tool, by_name, in_order

MAX_HISTORY = 10_000
SYSTEM = "You are a test agent."
REPLY = AssistantText("OK.")
SUMMARY = UserText("Summary of the conversation so far.")


@dataclass(frozen=True)
class Series:
    start: int
    baseline: tuple[Tool, ...]
    deltas: tuple[Delta, ...] = ()

    @property
    def redefined(self) -> bool:
        held = {*self.baseline, *(tool for delta in self.deltas for tool in delta.added)}
        return len(held) > len(by_name(held))


@dataclass(frozen=True)
class Session:
    capabilities: Capabilities
    policy: Policy
    mode: Mode
    tools: tuple[Tool, ...]
    prompt: str = SYSTEM  # what the system prompt should be
    system: str = SYSTEM  # what stands at the head of history
    items: tuple[Item, ...] = ()
    sent: tuple[Tool, ...] | None = None  # the tools of the last request
    series: Series = Series(0, ())
    rewritten: bool = False  # history has changed under the series
    compacting: bool = False  # the summary lands unless a `fail` comes first
    answered: bool = False
    # DeepSeek Harness stores a notice of its own with a request, unless history still holds one.
    # It is never projected, but when it is the last item, it is the one that a compaction keeps.
    noticed: bool = False
    notice_last: bool = False  # nothing but the reply has followed it
    turns: int = 0
    step: int = -1

    @classmethod
    def start(
        cls,
        tools: Iterable[Tool],
        capabilities: Capabilities = Capabilities(Mode.IN_HISTORY),  # noqa: B008 (frozen)
        policy: Policy = Policy.SAFE,
    ) -> Self:
        return cls(capabilities, policy, capabilities.mode, _tool_set(tools))

    def after(self, step: Step) -> Self:
        """The session once `step` has happened. Raises StepError if it cannot happen."""
        try:
            return self._with(step=self.step + 1)._apply(step)
        except StepError as error:
            raise StepError(f"step {self.step + 2} ({step}): {error}", self.step + 1) from None

    @property
    def kept(self) -> int:
        """How many items at the end of history a compaction leaves alone."""
        return 0 if self.notice_last and self.items[-1] != REPLY else 1

    @property
    def can_redefine(self) -> bool:
        return self.mode in self.capabilities.redefines

    def rebased(self) -> Self:
        return self._with(series=Series(self.step, self.tools))

    def _with(self, **changes: object) -> Self:
        """As `dataclasses.replace`, which would take most of the time of a projection."""
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    def _apply(self, step: Step) -> Self:
        match step:
            case Mutation():
                return self._with(tools=mutate(self.tools, step))
            case Turn():
                return self._turn()
            case History(turns):
                return self._turn()._plain_turns(turns - 1) if turns else self
            case Call(name):
                return self._call(name)
            case Fail():
                self._need_request()
                return self._unanswered() if not self.compacting else self._with(compacting=False)
            case Prompt(text):
                return self._with(prompt=text)
            case Switch(mode):
                return self._with(mode=mode.capped(self.capabilities.ceiling))
            case Compact():
                self._need_request()
                return self._summarised()._with(compacting=True)
            case Resume():
                # DeepSeek Harness remembers a compaction's new series only in memory.
                session = self._summarised()
                return session._with(rewritten=session.rewritten and self.policy is Policy.SAFE)
        raise StepError("this is not a step")

    def _need_request(self) -> None:
        if self.sent is None:
            raise StepError("no request has been sent yet; put a `turn` before it")

    def _unanswered(self) -> Self:
        items = self.items[:-1] if self.items[-1] == REPLY else self.items
        return self._with(items=items, answered=False)

    def _summarised(self) -> Self:
        if not self.compacting:
            return self
        items = (SUMMARY, *self.items[len(self.items) - self.kept :])
        session = self._with(items=items, noticed=not self.kept, notice_last=not self.kept)
        return session._with(compacting=False, rewritten=True, answered=True)

    def _turn(self) -> Self:
        session = self._summarised()._prompted()
        items = (*session.items, UserText(f"Turn {self.turns + 1}."))
        return session._with(items=items, turns=self.turns + 1)._requested()

    def _plain_turns(self, count: int) -> Self:
        numbers = range(self.turns + 1, self.turns + count + 1)
        items = [item for n in numbers for item in (UserText(f"Turn {n}."), REPLY)]
        session = self._with(notice_last=self.notice_last and not count)
        return session._with(items=(*self.items, *items), turns=self.turns + count)

    def _call(self, name: str) -> Self:
        session = self._summarised()
        if not session.answered:
            raise StepError("a call needs an answered request before it")
        offered = by_name(self.sent or ())
        if name not in offered:
            raise StepError(f"the last request did not offer it. {choose_from(offered, name)}")
        # The strictest routes take only ids of exactly nine letters and digits.
        call = ToolUse(f"call{self.step:05}", name, arguments=_arguments(offered[name]))
        items = (*session._unanswered().items, call)
        return session._with(items=items)._prompted()._requested()

    def _prompted(self) -> Self:
        """Bring the stored system prompt up to date, in place or as a new item."""
        if self.sent is None:
            return self._with(system=self.prompt)
        updates = [item.text for item in self.items if isinstance(item, PromptUpdate)]
        # With the prefix lost anyway, earlier updates are folded back into the head.
        prefix_lost = self.rewritten or (self.mode is Mode.UNSUPPORTED and self.tools != self.sent)
        if self.capabilities.prompt_update and not prefix_lost:
            if [self.system, *updates][-1] == self.prompt:
                return self
            return self._with(items=(*self.items, PromptUpdate(self.prompt)))
        if not updates and self.system == self.prompt:
            return self
        items = tuple(item for item in self.items if not isinstance(item, PromptUpdate))
        return self._with(system=self.prompt, items=items, rewritten=True)

    def _requested(self) -> Self:
        """Store the tool change, if any, and the reply that is assumed to follow."""
        deltas = self._deltas()
        series = Series(self.series.start, self.series.baseline, self.series.deltas + deltas)
        held = Series(0, series.baseline + self.tools, series.deltas)
        if self.sent is None or self.rewritten or (not self.can_redefine and held.redefined):
            series = Series(self.step, self.tools, deltas)
        items = (*self.items, *deltas, REPLY)
        session = self._with(noticed=True, notice_last=not (self.noticed or deltas))
        return session._with(
            items=items, series=series, sent=self.tools, rewritten=False, answered=True
        )

    def _deltas(self) -> tuple[Delta, ...]:
        if self.sent is None:
            return ()
        before, now = by_name(self.sent), by_name(self.tools)
        added = tuple(
            tool
            for tool in self.tools
            if tool.name not in before or (self.can_redefine and before[tool.name] != tool)
        )
        removed = tuple(tool for tool in self.sent if tool.name not in now)
        return (Delta(added, removed, self.step),) if added or removed else ()


def sessions(scenario: Scenario) -> Iterator[Session]:
    """The session before each step."""
    session = Session.start(scenario.tools)
    for step in scenario.steps:
        yield session
        session = session.after(step)


def check_steps(scenario: Scenario) -> None:
    """Raises StepError unless every step can happen, and one of them sends a request."""
    if sum(s.turns for s in scenario.steps if isinstance(s, History)) > MAX_HISTORY:
        raise StepError(f"more `history` than the limit of {MAX_HISTORY:,} turns")
    reduce(Session.after, scenario.steps, Session.start(scenario.tools))
    if not any(isinstance(step, REQUESTS) for step in scenario.steps):
        raise StepError("no step sends a request; add a `turn`", len(scenario.steps) - 1)


def mutate(tools: tuple[Tool, ...], mutation: Mutation) -> tuple[Tool, ...]:
    """The tool set after `mutation`, sorted by name."""
    current = by_name(tools)

    def take(name: str) -> Tool:
        if name not in current:
            raise StepError(f"there is no tool {name!r}. {choose_from(current, name)}")
        return current.pop(name)

    new: tuple[Tool, ...] = ()
    match mutation:
        case Add(tool):
            new = (tool,)
        case Remove(name):
            take(name)
        case Rename(old, name):
            new = (replace(take(old), name=name),)
        case Change(name):
            new = (replace(take(name), **mutation.edits),)
        case Profile(replacement):
            return _tool_set(replacement)
    return _tool_set((*current.values(), *new))


@lru_cache(maxsize=256)
def _arguments(tool: Tool) -> str:
    return json.dumps(arguments_for(tool.input_schema), ensure_ascii=False, separators=(",", ":"))


def _tool_set(tools: Iterable[Tool]) -> tuple[Tool, ...]:
    ordered = in_order(tools)
    if len(by_name(ordered)) < len(ordered):
        [(name, _)] = Counter(tool.name for tool in ordered).most_common(1)
        raise StepError(f"two tools are named {name!r}")
    return ordered
