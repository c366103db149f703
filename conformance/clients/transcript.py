"""What was seen while one conversation was played. These values are all that is judged."""

from dataclasses import dataclass, replace

from conformance.clients.adapters.script import Expected, InjectedFailure, ReplyPlan, ScriptedTurn
from conformance.core.scenario import Scenario
from conformance.dialects.parsed import ParsedRequest
from conformance.dialects.reply import Completion
from conformance.dialects.wire import Request, Response


@dataclass(frozen=True, eq=False)
class Sent:
    """One request of the adapter's, and its answer."""

    expected: Expected
    request: Request
    whole: Request  # the same, with any history that it leaves to the server written out
    parsed: ParsedRequest  # of `whole`
    response: Response
    reply: Completion | None = None  # None if it failed
    staged: InjectedFailure | None = None  # the request was valid, and the gate made it fail
    cut: Completion | None = None  # the reply of which only the first half went out

    @property
    def refused(self) -> bool:
        return self.reply is None and self.staged in (None, InjectedFailure.REFUSAL)


@dataclass(frozen=True)
class PlayedTurn:
    """One turn as it was played."""

    scripted: ScriptedTurn
    sent: tuple[Sent, ...]
    error: str | None = None  # what the adapter threw
    stderr: str = ""  # the end of what the driver logged, if it threw
    declined: bool = False  # the driver said that it did not compact

    @property
    def failed(self) -> bool:
        """Its last request got no reply, so an error is to be expected."""
        return bool(self.sent) and self.sent[-1].reply is None

    @property
    def crashed(self) -> bool:
        return self.error is not None and not self.failed

    @property
    def completed(self) -> bool:
        return self.error is None and not self.failed and not self.declined

    @property
    def dead_end(self) -> bool:
        """The adapter's own fault ended it, so what follows would prove little."""
        return self.crashed or (self.failed and self.sent[-1].staged is None)


@dataclass(frozen=True)
class Transcript:
    """One conversation as it was played."""

    scenario: Scenario
    reply_plan: ReplyPlan
    supported: frozenset[str]  # the driver's optional steps
    turns: tuple[PlayedTurn, ...] = ()

    def then(self, played: PlayedTurn) -> "Transcript":
        return replace(self, turns=(*self.turns, played))

    @property
    def sent(self) -> list[Sent]:
        return [sent for played in self.turns for sent in played.sent]

    @property
    def turn_requests(self) -> list[Sent]:
        """All requests but those for a summary, which need not hold tools or history."""
        return [
            sent for played in self.turns if played.scripted.op == "turn" for sent in played.sent
        ]
