"""Does each feature of a schema reach the model, on each path by which a tool can arrive?"""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from conformance.checks.collect import keywords, places, variants
from conformance.checks.collect.counting import (
    compare,
    many_pads,
    one_pad,
    pad_cost,
    rises,
    text_control,
)
from conformance.checks.collect.deliver import prove_all
from conformance.checks.collect.known import Calibration
from conformance.checks.collect.optional import refused_among
from conformance.checks.collect.places import (
    DEFINITIONS,
    NULLABLE,
    PLACES,
    REF_POINTER,
    REF_TARGET,
    Place,
)
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.collect.trace import forwarded
from conformance.checks.limits import exceeded
from conformance.core.builtin import TURN
from conformance.core.catalog import RARE, READ
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection
from conformance.core.reducing import halves, suspects
from conformance.core.scenario import Call, Profile, Scenario
from conformance.core.schemas.features import SPECIAL_CASES, Feature
from conformance.core.tools import Tool
from conformance.recordings.observations import FeatureShown, Suspect
from conformance.recordings.token_counts import JITTER, TokenCounts
from conformance.verdict.results import Kind

Tools = tuple[Tool, ...]
_PATHS = {
    "add-one": ToolPath.ADDED,
    "change-schema": ToolPath.CHANGED,
    "readd": ToolPath.READDED,
    "search": ToolPath.FOUND,
}
# From the tools as they were at first, and as they end up.
_SCENARIOS: Mapping[ToolPath, Callable[[Tools, Tools], Scenario]] = {
    ToolPath.LISTED: lambda _, new: Scenario(new, (TURN,)),
    ToolPath.ADDED: lambda _, new: Scenario((READ,), (TURN, Profile(new), TURN)),
    ToolPath.FOUND: lambda _, new: Scenario((READ,), (TURN, Profile(new), TURN)),
    ToolPath.CHANGED: lambda old, new: Scenario(old, (TURN, Profile(new), TURN)),
    ToolPath.READDED: lambda old, new: Scenario(
        old, (TURN, Profile((READ,)), TURN, Profile(new), TURN)
    ),
}
_REFS = (REF_TARGET, REF_POINTER)


def counted(run: ProbeRun) -> Calibration:
    path = _PATHS.get(run.case, ToolPath.LISTED)
    search = _PlaceSearch(run, path, set(run.known.lost_places))
    # Every place is tried in a plain addition, and in a streamed change.
    in_brief = path is ToolPath.ADDED and run.scenario.stream
    tried = [place for place in PLACES if places.is_plainest(place) or not in_brief]
    with suppress(Ended):
        search.prove(search.worth_trying(_sendable(run, tried)))
        search.prove_references()
        if path is ToolPath.LISTED:
            search.prove(search.worth_trying(_sendable(run, [DEFINITIONS])))
            keywords.counted(run, with_nullable=bool(search.worth_trying([NULLABLE])))
    features = {place.feature for place in (*PLACES, *_REFS) if place.name in search.lost}
    if path is not ToolPath.LISTED:  # a listed tool keeps its nonce, so it can still be called
        features -= {Feature.PROPERTY, Feature.ENUM}
    return Calibration(lost_places=frozenset(search.lost), lost_features=frozenset(features))


def traced(run: ProbeRun) -> Calibration:
    path, lost = _PATHS.get(run.case, ToolPath.LISTED), run.known.lost_places
    with suppress(Ended):
        for some in (PLACES, [REF_TARGET], [DEFINITIONS] * (path is ToolPath.LISTED)):
            present = [place for place in _sendable(run, some) if place.name not in lost]
            if present and path is ToolPath.LISTED:
                lost |= _refused(run, present, "traced")
            # A `$ref` that is inlined and then emptied would look like a lost one.
            present = [p for p in present if not lost & {p.name, p.needs}]
            if not present:
                continue
            alone = path is ToolPath.CHANGED
            about = _conversation(run, path, present, (), "traced", schema_alone=alone)
            result = forwarded(about, about.projections[-1], listed_losses=tuple(sorted(lost)))
            if path is ToolPath.LISTED:
                lost |= {name for name, _, fate in result.features if fate == "lost"}
        if path is ToolPath.LISTED:
            keywords.traced(run)
            rare = run.about(Scenario(RARE, (TURN,)))
            forwarded(rare, rare.projections[-1])
    return Calibration(lost_places=lost, lost_features=lost)


def _sendable(run: ProbeRun, some: Sequence[Place]) -> list[Place]:
    """What some routes refuse is not sent to one that declares it lost."""
    return [p for p in some if not (_may_be_refused(p) and p.feature in run.route.schema_losses)]


def _may_be_refused(place: Place) -> bool:
    return place.feature in SPECIAL_CASES or place is DEFINITIONS


def _refused(run: ProbeRun, present: Sequence[Place], *naming: object) -> frozenset[str]:
    """Stores each feature that a listed tool is refused for, and gives the names of its places."""

    def having(features: Sequence[Feature]) -> ProbeRun:
        some = [p for p in present if p.feature in features or not _may_be_refused(p)]
        return _conversation(run, ToolPath.LISTED, some or PLACES[:1], (), *naming)

    features = list(dict.fromkeys(p.feature for p in present if _may_be_refused(p)))
    refused = dict(
        refused_among(
            having(()), features, lambda some: having(some).projections[0], Suspect.TOOL_LIST
        )
    )
    for feature, refusal in refused.items():
        about = having([feature])
        about.note(about.projections[0], replace(refusal, feature=feature))
    return frozenset(place.name for place in present if place.feature in refused)


def _conversation(
    run: ProbeRun,
    path: ToolPath,
    present: Sequence[Place],
    padded: Collection[Place],
    *naming: object,
    schema_alone: bool = False,
) -> ProbeRun:
    """Tools that hold the `present` places arrive by `path`.

    Their names depend on `naming`, as a route may remember a name's schema. With `schema_alone`,
    a changed tool keeps its description.
    """
    number = variants.digits(path, [place.name for place in present], *naming)
    schemas = places.schemas(present, padded)
    new = tuple(Tool(f"{name}_{number}", "Fill in a form.", s) for name, s in schemas.items())
    # A re-addition by name can only bring back the definition that is listed.
    same = path is ToolPath.READDED and run.mode not in run.route.dialect.redefines
    earlier = "Fill in a form." if schema_alone else "Open a form."
    old = new if same else tuple(Tool(tool.name, earlier) for tool in new)
    scenario = _SCENARIOS[path]((READ, *old), (READ, *new))
    if run.scenario.stream and not run.known.real_calls:  # the harder case has a past call too
        scenario = replace(scenario, steps=(TURN, Call(READ.name), *scenario.steps[1:]))
    return run.about(scenario)


@dataclass
class _PlaceSearch:
    """Pads many places at once, and splits them in halves until each lost one is found."""

    run: ProbeRun
    path: ToolPath
    lost: set[str]  # the names of places; those lost by a listed tool are not tried again

    def worth_trying(self, some: Sequence[Place]) -> list[Place]:
        """Those that are not lost already, nor explained by the loss of a whole feature."""
        lost_features = {
            p.feature for p in (*PLACES, *_REFS) if p.name in self.lost and places.is_plainest(p)
        }
        return [
            place
            for place in some
            if place.name not in self.lost
            and not lost_features & {Feature.PROPERTY, place.feature, place.needs}
        ]

    def prove(self, present: Sequence[Place]) -> None:
        if not present:
            return
        largest = _conversation(self.run, self.path, present, present).scripted[-1]
        if exceeded(self.run.route, largest) and len(present) > 1:
            for half in halves(present):
                self.prove(self.worth_trying(half))
        elif self.run.fits(largest):
            if self.path is ToolPath.LISTED:
                self.lost |= _refused(self.run, present, False)
            taken = [place for place in present if place.name not in self.lost]
            for place in suspects(taken, partial(self._proven_together, taken)):
                if self.worth_trying([place]):
                    self._prove_one(self._around(place, taken), place, one_pad(self.run))

    def _around(self, place: Place, present: Sequence[Place]) -> Sequence[Place]:
        """Where properties go missing, a feature stands alone, or it may be lost with its own."""
        loses_properties = any(
            p.feature is Feature.PROPERTY and p.name in self.lost for p in PLACES
        )
        return [place] if loses_properties and place.feature is not Feature.PROPERTY else present

    def prove_references(self) -> None:
        refs = self.worth_trying(_REFS)
        if not refs:
            return
        if not self.run.fits(_conversation(self.run, self.path, refs, refs).scripted[-1]):
            return
        # More than the target's four paddings alone, so the long names were counted too.
        least = round(4.5 * pad_cost(self.run).tokens)
        if len(refs) == 2 and self._holds(refs, refs, least, rises(least)):
            return
        if REF_TARGET in refs:
            self._prove_one([REF_TARGET], REF_TARGET, one_pad(self.run))
        if REF_POINTER in self.worth_trying(refs):
            [plain] = self.run.about(Scenario((READ,), (TURN,))).projections
            named = variants.saying(plain, places.LONG_NAME * places.USES)
            if compare(self.run, plain, named, rises(2 * JITTER)).rise < 2 * JITTER:
                self.run.skip("the count does not follow the length of a name")
            else:
                self._prove_one([REF_POINTER], REF_POINTER, JITTER + 1)

    def _proven_together(self, present: Sequence[Place], padded: Sequence[Place]) -> bool:
        if len(padded := self.worth_trying(padded)) < 2:
            return False
        bounds = many_pads(self.run, len(padded))
        if bounds is None:
            return False
        least, most = bounds
        second_copy = (least + most) // 2

        def as_expected(seen: TokenCounts) -> bool:
            # A re-added tool may rightly be rendered twice.
            twice = self.path is ToolPath.READDED and least <= seen.rise - second_copy <= most
            return twice or least <= seen.rise <= most

        return self._holds(present, padded, least, as_expected)

    def _holds(
        self,
        present: Sequence[Place],
        padded: Sequence[Place],
        least: int,
        as_expected: Callable[[TokenCounts], bool],
    ) -> bool:
        about, before, after = self._requests(present, padded)
        seen = compare(about, before, after, as_expected, path=self.path)
        if as_expected(seen):
            features = tuple(sorted({place.feature for place in padded}))
            shown = FeatureShown(counts=seen, features=features, path=self.path, at_least=least)
            about.keep(after, shown)
        return as_expected(seen)

    def _prove_one(self, present: Sequence[Place], place: Place, least: int) -> None:
        about, before, after = self._requests(present, [place])
        seen = compare(about, before, after, rises(least), FeatureShown)
        shown = FeatureShown(
            counts=seen,
            features=(place.feature,),
            path=self.path,
            at_least=least,
            place=place.words,
            place_id=place.id,
            unusual=places.is_unusual(place),
        )
        if seen.rise < least:
            self._need_tools_delivered(present)
            self.lost.add(place.name)
            shown = replace(shown, text=text_control(about, before))
            if (
                self.path is ToolPath.CHANGED
            ):  # if it arrives under new names, the old ones are stale
                _, before, after = self._requests(present, [place], same_names=False)
                shown = replace(
                    shown, renamed=compare(about, before, after, lambda c: c.rise < least)
                )
            if len(present) > 1:  # a finding shows only the place at fault
                about = _conversation(self.run, self.path, [place], ())
        result = about.note(after, shown)
        if result.undecided or any(finding.kind is Kind.STALE for finding in result.findings):
            raise Ended

    def _need_tools_delivered(self, present: Sequence[Place]) -> None:
        """A tool that does not arrive at all has lost no feature. That finding ends the probe."""
        plain = _conversation(self.run, self.path, present, (), "whole")
        plain.send(plain.projections[0])
        prove_all(plain, plain.projections[-1], plain.projections[-1].offered[1:])

    def _requests(
        self, present: Sequence[Place], padded: Sequence[Place], same_names: bool = True
    ) -> tuple[ProbeRun, Projection, Projection]:
        """For a changed tool the names stay, so that nothing but the schema differs."""
        same = self.path is ToolPath.CHANGED and same_names
        before = _conversation(self.run, self.path, present, (), same, schema_alone=same)
        naming = [] if same else [place.name for place in padded]
        after = _conversation(
            self.run, self.path, present, padded, same, *naming, schema_alone=same
        )
        if same and present[0].feature is not Feature.REF:
            before.send(before.projections[0])
        return before, before.projections[-1], after.projections[-1]
