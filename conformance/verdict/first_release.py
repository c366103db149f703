"""The ids that release 445d1a8 gave to faults, which users still have in `known_failures`.

It knew no circumstances, so one of its ids may stand for several of today's faults.
"""

import re
from dataclasses import replace

from conformance.core.paths import ToolPath
from conformance.verdict.circumstances import LOST
from conformance.verdict.results import Finding, Kind, fault_id

_SUSPECT = re.compile(r" \((prompt-update|tool-list|past-call|any-tool)\)$")
_KINDS = (Kind.REFUSED, Kind.DROPPED, Kind.UP_FRONT, Kind.STALE, Kind.UNRECOVERABLE)


def first_release_ids(finding: Finding) -> set[str]:
    """Empty for a fault that it could not find."""
    if finding.check == "adapter":
        return {finding.former_fault}
    if finding.kind not in (*_KINDS, Kind.PREFIX_BROKEN) or finding.tool:
        return set()
    return {fault_id(finding.kind, signature) for signature in _signatures(finding)}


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
