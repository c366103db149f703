"""The ids that release 445d1a8 gave to faults, which users still have in `known_failures`.

It knew no circumstances, so one of its ids may stand for several of today's faults.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from conformance.core.paths import ToolPath
from conformance.verdict.circumstances import LOST
from conformance.verdict.results import Finding, Kind, fault_id

_SUSPECT = re.compile(r" \((prompt-update|tool-list|past-call|any-tool)\)$")
_KINDS = (Kind.REFUSED, Kind.DROPPED, Kind.UP_FRONT, Kind.STALE, Kind.UNRECOVERABLE)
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


def first_release_ids(finding: Finding) -> set[str]:
    """Empty for a fault that it could not find."""
    if finding.check == "adapter":
        return {fault_id(*each) for each in _of_adapter(finding)}
    if finding.tool and finding.place:  # e3cf3aa gave all own tools that a gateway damaged one id
        return {replace(finding, circumstances=finding.circumstances - {finding.tool}).fault}
    if finding.kind not in (*_KINDS, Kind.PREFIX_BROKEN) or finding.tool:
        return set()
    return {fault_id(finding.kind, signature) for signature in _signatures(finding)}


def first_release_kinds(finding: Finding) -> list[Kind]:
    return [kind for kind, _ in _of_adapter(finding)] if finding.check == "adapter" else []


def _of_adapter(finding: Finding) -> Iterator[tuple[Kind, str]]:
    today = f"{finding.kind} {finding.signature}"
    for pattern, former in _OF_ADAPTERS.items():
        if re.fullmatch(pattern, today) and not finding.circumstances & _COULD_NOT_STAGE:
            yield former or (finding.kind, finding.signature)


def as_first_release(finding: Finding) -> Finding:
    """As a format-1 recording reports it, which has too little to tell those faults apart."""
    signature = max(_signatures(finding))
    return replace(finding, signature=signature, circumstances=frozenset(), of_first_release=True)


def _signatures(finding: Finding) -> set[str]:
    if finding.signature == LOST:
        return _paths(finding.circumstances)
    return {_SUSPECT.sub("", finding.signature)}


def _paths(circumstances: frozenset[str]) -> set[str]:
    """It told losses apart by these alone, and took a changed tool for an added or a listed one."""
    for path in (ToolPath.REMOVED, ToolPath.PROMPT, ToolPath.ADDED):
        if path in circumstances:
            return {path}
    changed = ToolPath.CHANGED in circumstances
    return {ToolPath.LISTED, ToolPath.ADDED} if changed else {ToolPath.LISTED}
