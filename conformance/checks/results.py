"""What a probe can come to."""

import hashlib
from dataclasses import dataclass

from conformance.core.causes import Cause
from conformance.core.modes import Mode, Word
from conformance.core.scenario import Scenario
from conformance.dialects.reading import Rule
from conformance.dialects.reply import Failure
from conformance.dialects.wire import Request


class Kind(Word):
    REFUSED = "refused"
    DROPPED = "dropped"
    UP_FRONT = "up-front"
    STALE = "stale"
    UNRECOVERABLE = "unrecoverable"
    PREFIX_BROKEN = "prefix-broken"
    # Of adapters only.
    INVALID = "invalid"
    WRONG_TOOLS = "wrong-tools"
    OVERREACH = "overreach"
    POISONED = "poisoned"


class Reason(Word):
    """Why something was skipped. Skips are shown, and do not change the verdict."""

    NOT_RECORDED = "not-recorded"
    UNPROVABLE = "unprovable"
    OVER_LIMIT = "over-limit"
    UNSUPPORTED_STEP = "unsupported-step"


@dataclass(frozen=True)
class Probe:
    """One check of one scenario in one mode."""

    method: str  # a check, or one part of it, such as `deliver.usage`
    mode: Mode
    scenario: Scenario

    @property
    def check(self) -> str:
        return self.method.partition(".")[0]

    @property
    def id(self) -> str:
        return f"{self.method}/{self.mode}/{self.scenario.name}"


@dataclass(frozen=True)
class Finding:
    check: str
    kind: Kind
    mode: Mode
    scenario: Scenario  # ends with the step that sent `request`
    summary: str
    signature: str  # tells this fault from others of its kind, whatever scenario met it
    request: Request | None = None
    failure: Failure | None = None
    request_id: str | None = None
    intermittent: bool = False
    of_delta: bool = False  # a delta is at fault, so a request without one cannot show it
    fallback: Mode | None = None  # the strongest weaker mode in which this history was accepted
    alterations: tuple[str, ...] = ()  # what tracing saw a gateway change
    rule: Rule | None = None
    recovery: tuple[tuple[str, str], ...] = ()  # for `poisoned`: each way out, and how it went

    @property
    def fault(self) -> str:
        """The same for every finding of one fault, and kept while a scenario shrinks."""
        digest = hashlib.sha256(self.signature.encode(errors="replace")).hexdigest()
        return f"{self.kind}-{digest[:6]}"


@dataclass(frozen=True)
class Undecided:
    check: str
    cause: Cause
    detail: str

    @property
    def occasion(self) -> object:
        """One cause is reported once, however many probes meet it; one damaged file, likewise."""
        return self.detail if self.cause is Cause.DAMAGED else self.cause


@dataclass(frozen=True)
class Skip:
    check: str
    reason: Reason
    detail: str


@dataclass(frozen=True)
class Result:
    probe: Probe
    findings: tuple[Finding, ...] = ()
    undecided: Undecided | None = None
    skips: tuple[Skip, ...] = ()
    changes: int = 0  # requests that followed a tool change
    deltas: int = 0  # those of them that carried it as a delta
    exchanges: frozenset[tuple[str, int]] = frozenset()  # the requests and attempts it rests on

    @property
    def passed(self) -> bool:
        return not (self.findings or self.undecided or self.skips)
