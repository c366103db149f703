"""Findings, results and reports built by hand, so that summing up is tested with no run."""

from dataclasses import replace
from pathlib import Path

from conformance.core.causes import Cause
from conformance.core.modes import Mode
from conformance.core.scenario import Scenario, Turn
from conformance.dialects import MESSAGES
from conformance.routes.route import KnownFailure, Route
from conformance.verdict.report import Report
from conformance.verdict.results import (
    Claim,
    Finding,
    Kind,
    Probe,
    Proof,
    Result,
    Signal,
    Skip,
    SkipReason,
    Undecided,
)

SCENARIO = Scenario((), (Turn(),))


def route(mode="in-history", dialect=MESSAGES, **settings):
    return Route("gw", dialect, "http://127.0.0.1:9", "m", Mode(mode), Path("nowhere"), **settings)


def found(kind="refused", signature="no", *special, check="accept", mode="in-history", **more):
    more = {"scenario": SCENARIO, "summary": "", "circumstances": frozenset(special), **more}
    return Finding(check, Kind(kind), Mode(mode), signature=signature, **more)


def doubt(cause, detail="Why.", check="deliver"):
    return Undecided(check, Cause(cause), detail)


def skip(reason="unprovable"):
    return Skip("deliver", SkipReason(reason), "Why.")


def result(*said, of="accept", mode="in-history", name="add-one", **more):
    """The result of a probe that said these findings, skips and doubts. It sent one delta."""
    return Result(
        Probe(of, Mode(mode), replace(SCENARIO, name=name)),
        tuple(each for each in said if isinstance(each, Finding)),
        next((each for each in said if isinstance(each, Undecided)), None),
        tuple(each for each in said if isinstance(each, Skip)),
        **{"changes": 1, "deltas": 1, **more},
    )


def proving(*paths, signal="calls", mode="in-history", **more):
    proofs = (Proof(Claim.of_effect(path, Mode(mode)), Signal(signal)) for path in paths)
    return result(proofs=frozenset(proofs), mode=mode, **more)


def entries(*matches):
    return tuple(KnownFailure("Reported.", match) for match in matches)


def report(*results, known=(), on=None, evidence=None, **more):
    """`known` is the route's `known_failures`. It makes no claims unless it is given some."""
    gated = replace(on or route(), known_failures=entries(*known))
    return Report(gated, evidence, results, **more)


UNRUN = (result(name="left-out").probe,)
