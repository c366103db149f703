"""What a probe can come to."""

import hashlib
from dataclasses import dataclass, replace
from enum import StrEnum

from conformance.core.causes import Cause
from conformance.core.modes import Choice, Mode
from conformance.core.paths import ToolPath
from conformance.core.scenario import Scenario
from conformance.core.tools import Tool
from conformance.dialects.reply import Failure
from conformance.dialects.wire import Request
from conformance.verdict.circumstances import Circumstance

# How the names of scenarios start, by where they come from.
GENERATED, MINIMAL, OWN_SCENARIO, OWN_TOOLS = "generated-", "minimal-", "own-", "tools-"
OWN_REQUESTS = "request-"


class Kind(Choice):
    REFUSED = "refused"
    DROPPED = "dropped"
    UP_FRONT = "up-front"
    STALE = "stale"
    ALTERED = "altered"
    GARBLED = "garbled"
    UNRECOVERABLE = "unrecoverable"
    PREFIX_BROKEN = "prefix-broken"
    # Of adapters only.
    INVALID = "invalid"
    WRONG_TOOLS = "wrong-tools"
    OVERREACH = "overreach"
    POISONED = "poisoned"
    WRONG_PROMPT = "wrong-prompt"
    WRONG_HISTORY = "wrong-history"
    RESENT = "resent"
    CRASHED = "crashed"


class SkipReason(Choice):
    """Why something was not tried, or showed nothing. It may leave a claim unproven."""

    NOT_RECORDED = "not-recorded"
    UNPROVABLE = "unprovable"
    OVER_LIMIT = "over-limit"
    UNSUPPORTED_STEP = "unsupported-step"


@dataclass(frozen=True)
class Probe:
    """One check of one scenario in one mode."""

    method: str  # a check, or one part of it, such as `deliver.calibrate`
    mode: Mode
    scenario: Scenario

    @property
    def check(self) -> str:
        return self.method.partition(".")[0]

    @property
    def searches(self) -> bool:
        """What its scenario adds is found by a tool search."""
        return self.method.endswith(".search")

    @property
    def id(self) -> str:
        return f"{self.method}/{self.mode}/{self.scenario.name}"


@dataclass(frozen=True)
class Schedule:
    """When the probes of one method run."""

    needs: tuple[str, ...] = ()  # methods that run first; if one is undecided, so is this one
    after: tuple[str, ...] = ()  # methods that run first, and may come to anything
    must_pass: bool = False  # after a finding here, the methods that need this one are skipped
    shrinks: bool = False  # it can examine any scenario, so a failing one can be made smaller
    alone: bool = False  # it runs last, with no other request in flight


class Aspect(Choice):
    """What is claimed of a subject."""

    TAKEN = "taken"
    SHOWN = "shown"
    HIDDEN = "hidden"
    WHOLE = "whole"
    CALLED = "called"
    INTACT = "intact"
    SENT_BACK = "sent-back"
    CONTINUED = "continued"
    WELL_FORMED = "well-formed"


class Signal(StrEnum):
    """What can prove a claim."""

    REPLY = "replies"
    COUNTS = "token counts"
    CACHE = "cache reads"
    CALLS = "calls"
    TRACE = "trace"
    REQUESTS = "its requests"  # of an adapter


@dataclass(frozen=True)
class Claim:
    """One thing that a declaration promises, such as that an added tool is shown to the model."""

    subject: str  # such as a tool's path
    aspect: str
    mode: Mode = Mode.UNSUPPORTED  # that of the delta which carries the change, if one does

    @classmethod
    def of_effect(cls, path: str, mode: Mode = Mode.UNSUPPORTED) -> "Claim":
        """That a tool on this path is shown to the model, or hidden from it."""
        absent = path in (ToolPath.REMOVED, ToolPath.WITHHELD)
        return cls(path, Aspect.HIDDEN if absent else Aspect.SHOWN, mode)

    @property
    def id(self) -> str:
        by_delta = "" if self.mode is Mode.UNSUPPORTED else f"/{self.mode}"
        return f"{self.subject}/{self.aspect}{by_delta}"


@dataclass(frozen=True)
class Proof:
    claim: Claim
    signal: Signal


@dataclass(frozen=True)
class Frequency:
    """How often something went wrong."""

    times: int
    tries: int

    def __str__(self) -> str:
        return f"{self.times}/{self.tries}"

    @classmethod
    def parse(cls, text: str) -> "Frequency":
        return cls(*map(int, text.split("/")))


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
    frequency: Frequency | None = None  # where it was measured
    claim: Claim | None = None  # the one that it contradicts
    of_delta: bool = False  # a delta is at fault, so a request without one cannot show it
    fallback: Mode | None = None  # the strongest weaker mode in which this history was accepted
    alterations: tuple[str, ...] = ()  # what tracing saw a gateway change
    rule: str | None = None  # the wire rule that is broken, or the schema feature that is lost
    # What was special about the request, such as "streamed". See faults.py.
    circumstances: frozenset[str] = frozenset()
    of_first_release: bool = False  # it has the id that format 1 gave it
    tool: str | None = None  # the user's own tool that is at fault
    other_tools: tuple[str, ...] = ()  # of the user's, which have the same fault
    place: str | None = None  # where what arrived differs from what was meant
    definitions: tuple[tuple[Tool, Tool | None], ...] = ()  # as sent, and as a trace received them
    details: tuple[tuple[str, str], ...] = ()  # further lines for reports, each with its label
    recovery: tuple[tuple[str, str], ...] = ()  # for `poisoned`: each way out, and how it went

    @property
    def of_saved_request(self) -> bool:
        return self.scenario.name.startswith(OWN_REQUESTS)

    @property
    def of_search(self) -> bool:
        return not self.circumstances.isdisjoint([ToolPath.FOUND, Circumstance.SEARCH])

    @property
    def fault(self) -> str:
        """The same for every finding of one fault, and kept while a scenario shrinks."""
        milder = ["sometimes"] if self.intermittent and not self.of_first_release else []
        return fault_id(
            self.kind,
            "|".join(
                [self.signature, *sorted(self.circumstances), *milder, *sorted(self.other_tools)]
            ),
        )

    @property
    def for_each_tool(self) -> list["Finding"]:
        """A finding about several tools, as it would be if each were the only one."""
        stem = self.signature.removesuffix(f"({self.tool})")
        return [
            replace(self, tool=tool, other_tools=(), signature=f"{stem}({tool})")
            for tool in ((self.tool, *self.other_tools) if self.other_tools else ())
        ]


def fault_id(kind: Kind, text: str) -> str:
    return f"{kind}-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:6]}"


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
    reason: SkipReason
    detail: str
    feature: str | None = None  # of a schema, whose loss would explain it


@dataclass(frozen=True)
class Result:
    probe: Probe
    findings: tuple[Finding, ...] = ()
    undecided: Undecided | None = None
    skips: tuple[Skip, ...] = ()
    changes: int = 0  # requests that followed a tool change
    deltas: int = 0  # those of them that carried it as a delta
    exchanges: frozenset[tuple[str, int]] = frozenset()  # the requests and attempts it rests on
    proofs: frozenset[Proof] = frozenset()
    # A schema feature or keyword, a path, and what became of it: kept, lost or refused.
    features: frozenset[tuple[str, str, str]] = frozenset()

    @property
    def passed(self) -> bool:
        return not (self.findings or self.undecided or self.skips)
