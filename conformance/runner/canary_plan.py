"""Chooses the few stored observations that a canary asks again.

Each claim that the recording proves, and each fault that it shows, is a fact to check. So is each
extreme, such as the longest history, because a route often breaks only there. Observations are
taken by how many unchecked facts they cover for each request that they cost.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from conformance.checks.judge import judge
from conformance.core.causes import Undecidable
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.dialects.parsed import Addition, Called, ParsedRequest
from conformance.recordings import observations as kinds
from conformance.recordings.observations import Observation
from conformance.runner.replay import OWN, Replay
from conformance.verdict.claims import call_subject
from conformance.verdict.ledger import State
from conformance.verdict.results import Aspect, Claim, Probe, Result, Signal

# The roles to send, in order. Other observations rest on chance, or only calibrate.
_SENT: Mapping[type[Observation], tuple[str, ...]] = {
    kinds.Taken: ("subject",),
    kinds.Refused: ("failures",),
    kinds.Shown: ("after",),
    kinds.FeatureShown: ("after",),
    kinds.Withheld: ("after",),
    kinds.DeltaCounted: ("after",),
    kinds.Gone: ("after", "before"),  # a route can only keep a tool that it has met
    kinds.PrefixKept: ("control", "subject"),
    kinds.Forwarded: ("subject",),
    kinds.CallAsked: ("asked",),
    kinds.AbsentAsked: ("asked",),
}
# A request that shows the first of these shows the others too.
_IMPLIED: Mapping[str, tuple[Aspect, ...]] = {
    Aspect.WHOLE: (Aspect.SHOWN, Aspect.TAKEN),
    Aspect.SHOWN: (Aspect.TAKEN,),
    Aspect.HIDDEN: (Aspect.TAKEN,),
}
_CLAIM_WORTH = 2  # in other facts


def _added(said: ParsedRequest) -> list[str]:
    return [change.tool.name for change in said.changes if isinstance(change, Addition)]


_MEASURES: Mapping[str, Callable[[ParsedRequest], int]] = {
    "tools": lambda said: len(said.offered),
    "history": lambda said: len(said.events) * bool(_added(said)),
    "name": lambda said: max(map(len, said.offered), default=0),
    "description": lambda said: max((len(t.description) for t in said.offered.values()), default=0),
    "past call": lambda said: any(isinstance(event, Called) for event in said.events),
}
_EXTREMES: Mapping[type[Observation], tuple[str, ...]] = {
    kinds.Shown: ("tools", "history", "description"),
    kinds.Forwarded: ("tools", "history", "description"),
    kinds.Gone: ("past call",),
    kinds.CallAsked: ("name",),
}


@dataclass(eq=False)
class Spot:
    """One observation that can be asked again."""

    probe: Probe
    seen: Observation
    result: Result  # of this observation alone
    said: ParsedRequest  # its last request
    follows: "Spot | None" = None  # the call whose reply it sends back
    facts: set[Hashable] = field(default_factory=set)

    @property
    def roles(self) -> tuple[str, ...]:
        primes = isinstance(self.seen, kinds.Forwarded) and self.probe.mode is Mode.UNSUPPORTED
        roles = ("earlier",) * primes + _SENT[type(self.seen)]
        return tuple(role for role in roles if role in self.seen.roles)

    @property
    def chain(self) -> list["Spot"]:
        return [self.follows, self] if self.follows else [self]


def proven_claims(replay: Replay) -> set[Claim]:
    return {claim for claim, each in replay.report.standings.items() if each.state is State.PROVEN}


def chosen(replay: Replay, requests: int) -> list[Spot]:
    """The most useful first, for as long as their requests fit."""
    spots, plan, checked = _spots(replay), list[Spot](), set[Hashable]()

    def worth(spot: Spot) -> float:
        new = [each for each in spot.chain if each not in plan]
        cost = sum(len(each.roles) for each in new)
        facts = {fact for each in new for fact in each.facts} - checked
        gain = sum(_CLAIM_WORTH if isinstance(fact, Claim) else 1 for fact in facts)
        return gain / cost if 0 < cost <= requests - sum(len(s.roles) for s in plan) else 0

    while spots and worth(best := max(spots, key=worth)):
        plan += [each for each in best.chain if each not in plan]
        checked.update(*(each.facts for each in best.chain))
    for spot in plan[::-1]:  # a later choice may cover all that an earlier one did
        others = [each for each in plan if each is not spot]
        is_followed = any(each.follows is spot for each in others)
        if not is_followed and spot.facts <= {fact for each in others for fact in each.facts}:
            plan.remove(spot)
    return plan


def _spots(replay: Replay) -> list[Spot]:
    spots: list[Spot] = []
    for probe in sorted(replay.probes, key=lambda probe: probe.scenario.name):
        with suppress(Undecidable):  # it was blocked, or is newer than the recording
            spots += _spots_of(replay, probe)
    proven = proven_claims(replay)
    for spot in spots:
        spot.facts |= _claims(replay, spot) & proven | _other_facts(replay, spot)
    _mark_extremes(spots, proven)
    alike = defaultdict[object, set[Hashable]](set)  # several modes may send the same requests
    for spot in spots:
        shared = alike[type(spot.seen), spot.seen.roles[spot.roles[-1]][0].request]
        shared |= spot.facts
        spot.facts = shared
    return [spot for spot in spots if spot.facts]


def _spots_of(replay: Replay, probe: Probe) -> Iterator[Spot]:
    route, call = replay.route, None
    for seen in (each for each in replay.observations(probe) if type(each) in _SENT):
        result = judge(route.dialect, route.schema_losses, probe, [seen])
        last = seen.roles.get(_SENT[type(seen)][-1])
        if last and not result.undecided and not any(f.intermittent for f in result.findings):
            spot = Spot(probe, seen, result, route.dialect.read(last[0].request))
            if isinstance(seen, kinds.CallAsked):
                call = spot
            elif probe.check == "call" and isinstance(seen, kinds.Taken | kinds.Refused):
                spot.follows = call
            yield spot


def _claims(replay: Replay, spot: Spot) -> set[Claim]:
    standings, found = replay.report.standings, set[Claim]()
    for proof in spot.result.proofs:
        claim = proof.claim
        if claim not in standings:  # its mode has no delta for that change
            claim = replace(claim, mode=Mode.UNSUPPORTED)
        # A model may always decline, so a call checks only what nothing else has proven.
        signals = standings[claim].signals if claim in standings else ()
        if proof.signal is not Signal.CALLS or signals == (Signal.CALLS,):
            found |= {claim, *(replace(claim, aspect=a) for a in _IMPLIED.get(claim.aspect, ()))}
        if claim.aspect == Aspect.CONTINUED:
            found.add(Claim(call_subject(spot.said.stream), Aspect.SENT_BACK))
    return found


def _other_facts(replay: Replay, spot: Spot) -> set[Hashable]:
    seen, faults = spot.seen, replay.report.faults
    facts: set[Hashable] = {f.fault for f in spot.result.findings if f.fault in faults}
    if isinstance(seen, kinds.Gone):
        facts.add((kinds.Gone, seen.path))
    if isinstance(seen, kinds.FeatureShown) and seen.path is ToolPath.LISTED:
        facts.add(seen.counts.after[-1].request.key)  # each pads other places in a schema
    if isinstance(seen, kinds.CallAsked) and spot.result.proofs:
        facts.add(("calls at once", len(seen.wanted.nonces)))
    if isinstance(seen, kinds.PrefixKept) and spot.result.proofs:
        facts.add(kinds.PrefixKept)
    if spot.said.stream and _added(spot.said):
        facts.add("a streamed addition")
    return facts


def _mark_extremes(spots: Sequence[Spot], proven: set[Claim]) -> None:
    """Of one of the user's files, the extremes are the most of its tools listed, and added."""
    sizes = defaultdict[object, dict[Spot, int]](dict)
    for spot in (spot for spot in spots if not spot.result.findings):
        scenario, said = spot.probe.scenario, spot.said
        if scenario.name.startswith(OWN):
            text = json.dumps(scenario.to_json(), ensure_ascii=False)
            for how, names in {
                "listed": [t.name for t in said.visible],
                "added": _added(said),
            }.items():
                sizes[scenario.name, how][spot] = sum(f'"{name}"' in text for name in names)
        else:
            for measure in _EXTREMES.get(type(spot.seen), ()):
                sizes[type(spot.seen), measure][spot] = _MEASURES[measure](said)
    for extreme, by_spot in sizes.items():
        most = max(by_spot.values())
        for spot in (spot for spot, size in by_spot.items() if size == most > 0):
            shows = isinstance(spot.seen, kinds.Shown | kinds.Forwarded)
            aspects = (Aspect.TAKEN, Aspect.SHOWN)[: 1 + shows]
            own = {Claim(spot.probe.scenario.name, aspect) for aspect in aspects}
            spot.facts |= {extreme, *own & proven}
