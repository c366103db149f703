"""The cache measurement as a table and a sentence."""

from statistics import median

from conformance.routes.route import Route
from conformance.runner.saving import Arm, Saving


def heading(saving: Saving) -> str:
    simulated = " Simulated: the token counts and the cache are ours." if saving.simulated else ""
    return f"Evidence: {saving.delivery.evidence}.{simulated}"


def rows(saving: Saving) -> list[list[str]]:
    """Input tokens of the first updated request, from the repeat with the median hit."""
    columns = ["arm", "hit", "miss", "write", "prefix kept", "latency, median (range)", "charge"]
    return [columns, *(_row(arm, saving.delivery.route) for arm in saving.arms if arm.samples)]


def _row(arm: Arm, route: Route) -> list[str]:
    sample, times = arm.typical, [1000 * each.seconds for each in arm.samples]
    [output_tokens] = route.cap.values()
    tokens = [f"{count:,}" for count in (sample.hit or 0, sample.miss, sample.write)]
    tokens.append(f"{min(1, (sample.hit or 0) / sample.prefix):.0%}")
    return [
        arm.name,
        *(tokens if sample.hit is not None else ["?", f"up to {sample.miss:,}", "?", "?"]),
        f"{median(times):,.0f} ms ({min(times):,.0f} to {max(times):,.0f})",
        f"{sample.charge(route.price, output_tokens):.6f}" if route.price else "no price",
    ]


def conclusion(saving: Saving) -> str:
    if saving.doubt:
        return f"No saving: {saving.doubt}."
    label = "Simulated saving" if saving.simulated else "Saving"
    return (
        f"{label}: the delta is delivered, and reads {saving.tokens:,} more tokens from the cache."
    )
