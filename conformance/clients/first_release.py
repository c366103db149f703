"""The ids that release 445d1a8 gave to the faults of adapters."""

import re

from conformance.verdict.results import Finding, Kind

_COULD_NOT_STAGE = {"a 429", "a 503", "a cut reply", "thinking", "two calls", "long texts"}
_DEFINITION = (Kind.WRONG_TOOLS, "the definition sent for {} is not the current one")
# Today's kind and signature of each adapter's fault that it found; and its own, if they differ.
_OF_ADAPTERS: dict[str, tuple[Kind, str] | None] = {
    "(invalid|overreach|refused|poisoned) .*": None,
    "prefix-broken (members|order|spelling)": None,
    "wrong-tools missing when .*": (Kind.WRONG_TOOLS, "the model cannot call {}"),
    "wrong-tools offered when removed": (
        Kind.WRONG_TOOLS,
        "the model can call {}, which the adapter no longer has",
    ),
    "wrong-tools stale .*": _DEFINITION,
    "altered (tool|property|nested|items|enum|union|ref) .*": _DEFINITION,
}


def of_adapter(finding: Finding) -> tuple[Kind, str] | None:
    today = f"{finding.kind} {finding.signature}"
    for pattern, former in _OF_ADAPTERS.items():
        if re.fullmatch(pattern, today) and not finding.circumstances & _COULD_NOT_STAGE:
            return former or (finding.kind, finding.signature)
    return None
