"""The evidence of a run that needs no route: what an adapter or an agent itself sent."""

from dataclasses import dataclass

from conformance.verdict.evidence import Evidence


@dataclass(frozen=True)
class Offline(Evidence):
    stand_in: str | None = "reference"

    def __str__(self) -> str:
        return "its requests to a fake provider on loopback; the route itself was not asked"
