"""What a check works with while it judges one probe."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from conformance.checks.results import Finding, Kind, Probe, Reason, Skip
from conformance.core.modes import Mode
from conformance.core.projection import Projection
from conformance.core.projector import project
from conformance.core.scenario import Scenario
from conformance.exchange.client import estimate_tokens
from conformance.exchange.exchange import Exchange, Role, Tape
from conformance.routes.route import Route


class Found(Exception):
    """Ends a probe. Whatever follows a fault in the same conversation proves little."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings


@dataclass
class Trial:
    route: Route
    probe: Probe
    tape: Tape
    hunting: Kind | None = None  # while shrinking: spend only what shows this kind again
    skips: list[Skip] = field(default_factory=list)

    @cached_property
    def projections(self) -> tuple[Projection, ...]:
        return self.project(self.probe.scenario, self.probe.mode)

    @property
    def subjects(self) -> tuple[Projection, ...]:
        """The requests to judge."""
        return self.projections[-1:] if self.hunting else self.projections

    def project(self, scenario: Scenario, mode: Mode) -> tuple[Projection, ...]:
        capabilities = self.route.dialect.capabilities(mode, self.route.prompt_update)
        return project(scenario, replace(capabilities, ceiling=mode))

    def send(self, projection: Projection, role: Role, attempt: int = 0) -> Exchange:
        return self.tape.send(self.route.request(projection), role, attempt)

    def control(self, projection: Projection) -> bool:
        """Is it accepted now? An answer from before the refusal would rule nothing out."""
        attempts = (self.send(projection, Role.CONTROL, attempt) for attempt in (1, 2))
        # One refusal of a control may be the same intermittent fault again.
        return any(exchange.reply.failure is None for exchange in attempts)

    def within_limits(self, projection: Projection) -> bool:
        """Notes a skip if the route's `limits` rule this request out."""
        limits, tools = self.route.limits, projection.baseline + projection.late
        measures = {
            "name_length": (max((len(t.name) for t in tools), default=0), self.route.name_length),
            "tools": (len(tools), limits.tools),
        }
        if limits.context_tokens:
            tokens = estimate_tokens(self.route.request(projection))
            measures["context_tokens"] = (tokens, limits.context_tokens)
        for name, (needed, limit) in measures.items():
            if limit and needed > limit:
                self.skip(Reason.OVER_LIMIT, f"a request goes past limits.{name}")
                return False
        return True

    def skip(self, reason: Reason, detail: str) -> None:
        self.skips.append(Skip(self.probe.check, reason, detail))

    def scenario_until(self, projection: Projection) -> Scenario:
        scenario = self.probe.scenario
        return replace(scenario, steps=scenario.steps[: projection.step + 1])

    def finding(
        self, kind: Kind, projection: Projection, exchange: Exchange, summary: str, **more: Any
    ) -> Finding:
        fields = {"check": self.probe.check, "signature": "", **more}
        return Finding(
            kind=kind,
            mode=self.probe.mode,
            scenario=self.scenario_until(projection),
            summary=summary,
            request=exchange.request,
            failure=exchange.reply.failure,
            request_id=exchange.reply.request_id,
            alterations=exchange.alterations,
            **fields,
        )
