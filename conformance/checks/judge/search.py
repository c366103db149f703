"""A probe of tool search is judged like any other. This says which claims it then settles."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from conformance.checks.judge.subject import Judgement, Subject
from conformance.core.paths import ToolPath
from conformance.recordings.observations import Forwarded, Observation, Refused, Suspect
from conformance.verdict.circumstances import LOST, Circumstance
from conformance.verdict.claims import SEARCH, call_subject
from conformance.verdict.results import Aspect, Claim, Finding, Proof

_FOUND = ToolPath.FOUND
_CALLS = (call_subject(False), call_subject(True))
_INSTEAD: Mapping[tuple[str, str], Claim] = {
    (ToolPath.LISTED, Aspect.TAKEN): Claim(SEARCH, Aspect.TAKEN),
    (ToolPath.LISTED, Aspect.SHOWN): Claim(SEARCH, Aspect.SHOWN),  # the search tool is listed
    (ToolPath.WITHHELD, Aspect.HIDDEN): Claim(_FOUND, Aspect.HIDDEN),
    **{(call, Aspect.SENT_BACK): Claim(_FOUND, Aspect.SENT_BACK) for call in _CALLS},
}
# A damaged call, be it the search or that of the found tool, keeps that tool from being used.
_BROKEN_INSTEAD: Mapping[tuple[str, str], Claim] = {
    **_INSTEAD,
    **{(call, Aspect.INTACT): Claim(_FOUND, Aspect.CALLED) for call in _CALLS},
    (ToolPath.ADDED, Aspect.SHOWN): Claim(_FOUND, Aspect.HIDDEN),  # of a tool that is up front
}
# These hold for most probes of search, and so would only split one fault into several.
_USUAL = {ToolPath.ADDED, Circumstance.PAST_CALL, Circumstance.UNUSUAL_TOOL}
_ADVICE = "turn tool search off in the agents that use this route, and take out `tool_search: true`"


def for_its_claims(subject: Subject[Observation], said: Iterable[Judgement]) -> Iterable[Judgement]:
    """A search that is refused only now and then is met by a probe of another kind."""
    is_suspect = isinstance(subject.seen, Refused) and subject.seen.suspect is Suspect.SEARCH
    return _about_search(subject, said) if subject.probe.searches or is_suspect else said


def _about_search(subject: Subject[Observation], said: Iterable[Judgement]) -> Iterator[Judgement]:
    said = list(said)
    loses_tool = any(isinstance(each, Finding) and each.signature == LOST for each in said)
    for each in said:
        if isinstance(each, Finding) and each.claim:
            if each.signature == LOST or not loses_tool:  # else the search's call went with it
                yield _finding(each, _claim(each.claim, _BROKEN_INSTEAD))
        elif not isinstance(each, Proof):
            yield each
        elif each.claim.subject != ToolPath.WITHHELD or _withholds(subject):
            yield replace(each, claim=_claim(each.claim, _INSTEAD))


def _claim(claim: Claim, instead: Mapping[tuple[str, str], Claim]) -> Claim:
    return instead.get((claim.subject, claim.aspect), claim)


def _finding(finding: Finding, claim: Claim) -> Finding:
    """Its id is its own, so that tolerating a fault of deltas does not hide one of search."""
    part = Circumstance.SEARCH if claim.subject == SEARCH else _FOUND
    return replace(
        finding,
        summary=f"with tool search, {finding.summary}",
        claim=claim,
        circumstances=finding.circumstances - _USUAL | {part},
        of_delta=False,
        details=(*finding.details, ("what to do", _ADVICE)),
    )


def _withholds(subject: Subject[Observation]) -> bool:
    """A trace shows that a tool stays hidden only if the request has one that is not found."""
    if not isinstance(subject.seen, Forwarded):
        return True
    sent = subject.dialect.read(subject.seen.subject[0].request)
    return bool(sent.deferred - sent.offered.keys())
