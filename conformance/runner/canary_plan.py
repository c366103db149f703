"""Chooses the few stored observations that a canary asks again.

Each claim that the recording proves, and each fault that it shows, is a fact to check every time.
A route often breaks only at an extreme, such as the longest history, so those are facts too, and
take turns for the requests that are left. Observations are chosen by how many unchecked facts they
cover for each request that they cost.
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
from conformance.verdict.claims import REPLY, STREAMED_REPLY, call_subject
from conformance.verdict.ledger import State
from conformance.verdict.results import Aspect, Claim, Probe, Result, Signal

_LEAST_FOR_EXTREMES = 2  # requests; no one of them costs more
# The roles to send, in order. Other observations rest on chance, or only calibrate.
_SENT: Mapping[type[Observation], tuple[str, ...]] = {
    kinds.Taken: ("subject",),
    kinds.Refused: ("failures",),
    kinds.Shown: ("after",),
    kinds.FeatureShown: ("after",),
    kinds.PassageShown: ("after",),
    kinds.Withheld: ("after",),
    kinds.DeltaCounted: ("after",),
    kinds.Gone: ("after", "before"),  # a route can only keep a tool that it has met
    kinds.PrefixKept: ("control", "subject"),
    kinds.Forwarded: ("subject",),
    kinds.SavedRefused: ("failures",),
    kinds.SavedShown: ("after",),
    kinds.SavedForwarded: ("subject",),
    kinds.CallAsked: ("asked",),
    kinds.ChoiceAsked: ("asked",),
    kinds.AbsentAsked: ("asked",),
}
# A request that shows the first of these shows the others too.
_IMPLIED: Mapping[str, tuple[Aspect, ...]] = {
    Aspect.WHOLE: (Aspect.SHOWN, Aspect.TAKEN),
    Aspect.SHOWN: (Aspect.TAKEN,),
    Aspect.HIDDEN: (Aspect.TAKEN,),
}


@dataclass(frozen=True)
class Extreme:
    """A fact that need not be checked every time."""

    of: object
    what: object = None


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


def turns(replay: Replay, requests: int) -> list[list[Spot]]:
    """Plans for canaries that follow one another. Each has all the claims, and some extremes.

    Where the claims alone take more than `requests`, they get room for one extreme beside them.
    """
    spots, budget = _spots(replay), replay.route.budget.requests
    wanted = {fact for spot in spots for fact in spot.facts}
    needed = {fact for fact in wanted if not isinstance(fact, Extreme)}
    # The first pass may drop needless choices only after they have crowded others out.
    always = _cover(spots, needed, _cover(spots, needed, [], budget), budget)
    plans, left = [], wanted - _facts(always)
    most = min(cost(always) + _LEAST_FOR_EXTREMES, budget) if cost(always) > requests else requests
    while len(plan := _cover(spots, left, always, most)) > len(always):
        plans.append(plan)
        left -= _facts(plan)
    return plans or [always]


def _cover(spots: list[Spot], wanted: set[Hashable], start: list[Spot], most: int) -> list[Spot]:
    """Adds to `start`, the most useful first, for as long as their requests fit."""
    plan = list(start)

    def worth(spot: Spot) -> tuple[float, int]:
        new = [each for each in spot.chain if each not in plan]
        facts = _facts(new) - checked
        fits = 0 < cost(new) <= room
        return (len(facts & wanted) / cost(new) if fits else 0), len(facts)

    while spots:
        checked, room = _facts(plan), most - cost(plan)
        if not worth(best := max(spots, key=worth))[0]:
            break
        plan += [each for each in best.chain if each not in plan]
    for spot in plan[len(start) :]:  # a later choice may cover all that an earlier one did
        others = [each for each in plan if each is not spot]
        if spot.facts & wanted <= _facts(others) and all(s.follows is not spot for s in others):
            plan.remove(spot)
    return plan


def _facts(spots: Sequence[Spot]) -> set[Hashable]:
    return {fact for spot in spots for fact in spot.facts}


def cost(spots: Sequence[Spot]) -> int:
    return sum(len(spot.roles) for spot in spots)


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
            if spot.said.continues:  # the stored reply that it names will be gone
                continue
            if isinstance(seen, kinds.CallAsked):
                call = spot
            elif probe.check == "call" and isinstance(seen, kinds.Taken | kinds.Refused):
                spot.follows = call
            yield spot


def _claims(replay: Replay, spot: Spot) -> set[Claim]:
    standings, found = replay.report.standings, set[Claim]()
    is_always_asked = isinstance(spot.seen, kinds.CallAsked) and spot.seen.wanted.is_search
    for proof in spot.result.proofs:
        claim = proof.claim
        if claim not in standings:  # its mode has no delta for that change
            claim = replace(claim, mode=Mode.UNSUPPORTED)
        # A model may always decline, so a call checks only what nothing else has proven.
        signals = standings[claim].signals if claim in standings else ()
        if proof.signal is not Signal.CALLS or signals == (Signal.CALLS,) or is_always_asked:
            found |= {claim, *(replace(claim, aspect=a) for a in _IMPLIED.get(claim.aspect, ()))}
        if claim.aspect == Aspect.CONTINUED:
            found.add(Claim(call_subject(spot.said.stream), Aspect.SENT_BACK))
    if isinstance(spot.seen, kinds.CallAsked) and spot.result.proofs:
        found.add(Claim(call_subject(spot.said.stream), Aspect.INTACT))
        found.add(Claim(STREAMED_REPLY if spot.said.stream else REPLY, Aspect.WELL_FORMED))
    # An addition is written alike in both modes that have one.
    weaker = (c for c in found if c.mode is Mode.IN_HISTORY and _added(spot.said))
    added = (c for c in weaker if c.subject not in (ToolPath.CHANGED, ToolPath.REMOVED))
    return found | {replace(claim, mode=Mode.ADDITION_ONLY) for claim in added}


def _other_facts(replay: Replay, spot: Spot) -> set[Hashable]:
    seen, faults = spot.seen, replay.report.faults
    facts: set[Hashable] = {f.fault for f in spot.result.findings if f.fault in faults}
    if isinstance(seen, kinds.Gone):
        facts.add(Extreme(kinds.Gone, seen.path))
    is_listed = isinstance(seen, kinds.FeatureShown) and seen.path is ToolPath.LISTED
    if is_listed or isinstance(seen, kinds.PassageShown):  # each of these pads other places
        facts.add(Extreme(seen.roles["after"][-1].request.key))
    if isinstance(seen, kinds.CallAsked) and spot.result.proofs:
        facts.add(Extreme("calls at once", len(seen.wanted.nonces)))
        if seen.wanted.is_search:  # no count shows that this call keeps its type
            facts.add("the call of a tool search")
    if isinstance(seen, kinds.PrefixKept) and spot.result.proofs:
        facts.add(Extreme(kinds.PrefixKept))
    if spot.said.stream and _added(spot.said):
        facts.add(Extreme("a streamed addition"))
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
                sizes[Extreme(type(spot.seen), measure)][spot] = _MEASURES[measure](said)
    for extreme, by_spot in sizes.items():
        most = max(by_spot.values())
        for spot in (spot for spot, size in by_spot.items() if size == most > 0):
            shows = isinstance(spot.seen, kinds.Shown | kinds.Forwarded)
            aspects = (Aspect.TAKEN, Aspect.SHOWN)[: 1 + shows]
            own = {Claim(spot.probe.scenario.name, aspect) for aspect in aspects}
            spot.facts |= {extreme, *own & proven}
