"""`cache`: adds one tool as a delta, and by resending the full list, after the same long prefix."""

from dataclasses import dataclass, replace

from conformance.checks.collect.position import marked
from conformance.checks.collect.probe_run import ProbeRun
from conformance.core.catalog import READ, SQL
from conformance.core.causes import Cause, Undecidable
from conformance.core.modes import Mode
from conformance.core.projection import Projection, UserText
from conformance.core.projector import full_list
from conformance.core.scenario import Add, Scenario, Turn
from conformance.core.tools import Tool
from conformance.recordings.observations import Timed

# `sql` sorts after `read`, which is the best case for the resend.
APPEND_ONE = Scenario((READ,), (Turn(), Add(SQL), Turn()), "append-one")
_ARMS = {"delta": lambda projection: projection, "resend": full_list}
# On some models the first deferred tool moves the prefix, so one is there from the start.
_PLACEHOLDER = Tool("unused", "Never added.")
_WITHOUT_DELTAS = {  # for a dialect that has none: what a change costs
    "unchanged": lambda updated: full_list(replace(updated, offered=updated.baseline)),
    "resend": full_list,
}


@dataclass(frozen=True)
class Experiment:
    repeats: int = 3
    prefix_tokens: int = 5000  # above 4,096, the highest cacheable minimum that is documented
    settle: float = 3  # seconds between warming a prefix and using it

    def collect(self, run: ProbeRun) -> None:
        """The arms take turns, so that a route's slow minute falls on both."""
        arms = _WITHOUT_DELTAS if run.route.dialect.strongest is Mode.UNSUPPORTED else _ARMS
        for repeat in range(self.repeats):
            for index, (arm, change) in enumerate(arms.items()):
                # The part that differs comes first, and is equally long in every arm.
                label = f"{repeat * len(arms) + index:03} {run.session.client.salt}"
                first, updated = (self._labelled(each, label) for each in run.projections)
                self._measure(run, arm, first, change(updated))

    def _measure(self, run: ProbeRun, arm: str, first: Projection, updated: Projection) -> None:
        if run.route.dialect.defers:
            first, updated = (replace(p, late=(_PLACEHOLDER, *p.late)) for p in (first, updated))
        warm = marked(run, first)
        if failure := warm.reply.failure:
            problem = f"the first request fails: {failure}"
            raise Undecidable(failure.cause or Cause.BAD_BASELINE, problem)
        run.session.client.pause(self.settle)
        measured = marked(run, updated)
        failure = measured.reply.failure
        if failure and failure.cause:  # any other failure is a refusal, which the result shows
            raise Undecidable(failure.cause, str(failure))
        run.keep(updated, Timed(arm=arm, warm=(warm,), subject=(measured,)))

    def _labelled(self, projection: Projection, label: str) -> Projection:
        """Routes start the prompt with the tools or the system prompt, so both get the label."""
        read = replace(READ, description=f"{label} {READ.description}")
        return replace(
            projection,
            system=f"{label} {projection.system}",
            baseline=(read,),
            offered=(read, *projection.late),
            items=(UserText("Notes:" + " note" * self.prefix_tokens), *projection.items[1:]),
        )
