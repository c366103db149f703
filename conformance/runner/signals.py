"""A gate on a route's own answers, where one signal may stand in for another."""

from dataclasses import replace

from conformance.core.causes import Cause
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.runner.gate import Gate
from conformance.verdict.results import Probe, Result, Skip, SkipReason


class RouteGate(Gate):
    def result(self, probe: Probe) -> Result | None:
        """Useless token counts are only a skip if the model's calls prove every kind of change."""
        result = self._judged(probe)
        if not (result and result.undecided and result.undecided.cause is Cause.NO_USAGE):
            return result
        # Only a route that has no counts at all. One odd count may be the sign of a fault.
        calibrations = (self._judged(p) for p in self.probes if p.method == "deliver.calibrate")
        if not any(each and each.undecided == result.undecided for each in calibrations):
            return result
        calls = (self._judged(each) for each in self.probes if each.check == "call")
        if not self._paths() <= {path for each in calls if each for path, _ in each.proofs}:
            return result
        detail = f"{result.undecided.detail}, so only calls prove delivery, and no schema feature"
        skip = Skip(probe.check, SkipReason.UNPROVABLE, detail)
        return replace(result, undecided=None, uncounted=result.undecided, skips=(skip,))

    def _judged(self, probe: Probe) -> Result | None:
        return self.results.get(probe.id)

    def _paths(self) -> set[ToolPath]:
        paths = {ToolPath.LISTED, ToolPath.CHANGED, ToolPath.REMOVED}
        if self.route.tool_update is not Mode.UNSUPPORTED:
            paths |= {ToolPath.ADDED, *[ToolPath.WITHHELD] * self.route.dialect.defers}
        return paths
