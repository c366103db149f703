"""Does each feature of a schema reach the model, on each path by which a tool can arrive?"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from conformance.checks.collect import places, variants
from conformance.checks.collect.counting import (
    compare,
    many_pads,
    one_pad,
    pad_cost,
    rises,
    text_control,
)
from conformance.checks.collect.deliver import prove_all
from conformance.checks.collect.places import NULLABLE, PLACES, REF_POINTER, REF_TARGET, Place
from conformance.checks.collect.trace import forwarded
from conformance.checks.collect.trial import Ended, Roles, Trial
from conformance.checks.comparison import JITTER, Comparison
from conformance.checks.limits import exceeded
from conformance.checks.observations import Path, Question
from conformance.checks.results import Kind
from conformance.core.builtin import TURN
from conformance.core.catalog import READ
from conformance.core.projection import Projection
from conformance.core.scenario import Call, Profile, Scenario
from conformance.core.schemas import Feature
from conformance.core.tools import Json, Tool

Tools = tuple[Tool, ...]
_PATHS = {"add-one": Path.ADDED, "change-schema": Path.CHANGED, "readd": Path.READDED}
# From the tools as they were at first, and as they end up.
_SCENARIOS: Mapping[Path, Callable[[Tools, Tools], Scenario]] = {
    Path.LISTED: lambda _, new: Scenario(new, (TURN,)),
    Path.ADDED: lambda _, new: Scenario((READ,), (TURN, Profile(new), TURN)),
    Path.CHANGED: lambda old, new: Scenario(old, (TURN, Profile(new), TURN)),
    Path.READDED: lambda old, new: Scenario(
        old, (TURN, Profile((READ,)), TURN, Profile(new), TURN)
    ),
}
_REFS = (REF_TARGET, REF_POINTER)


def counted(trial: Trial) -> None:
    path = _PATHS.get(trial.scenario.name.removesuffix("-streamed"), Path.LISTED)
    search = _Search(trial, path, set(trial.prober.lost_places))
    search.prove(search.open(PLACES))
    search.prove_references()
    if path is Path.LISTED:
        trial.prober.lost_places |= search.lost
        _keywords(trial, bool(search.open([NULLABLE])))


def traced(trial: Trial) -> None:
    path, lost = (
        _PATHS.get(trial.scenario.name.removesuffix("-streamed"), Path.LISTED),
        trial.prober.lost_places,
    )
    for present in (PLACES, [REF_TARGET]):
        about = _conversation(trial, path, present, (), "traced", schema_alone=path is Path.CHANGED)
        result = forwarded(about, about.projections[-1], listed_losses=sorted(lost))
        if path is Path.LISTED:
            lost |= {name for name, _, fate in result.features if fate == "lost"}
    if path is Path.LISTED:
        every = {
            key: value for _, words in places.KEYWORDS.values() for key, value in words.items()
        }
        about = trial.about(
            Scenario(
                (places.keyword_tool(every, "set_value", {"p0": NULLABLE.build("Say it")}),),
                (TURN,),
            )
        )
        if trial.try_out(trial.request(about.projections[0])).reply.failure is None:
            names = {name: keyword for name, (keyword, _) in places.KEYWORDS.items()}
            forwarded(about, about.projections[0], keywords=names)


def _conversation(
    trial: Trial,
    path: Path,
    present: Sequence[Place],
    padded: Collection[Place],
    *naming: object,
    schema_alone: bool = False,
) -> Trial:
    """The tools have names that only `naming` gives, as a route may remember a name's schema."""
    number = variants.digits(path, [place.words for place in present], *naming)
    schemas = places.schemas(present, padded)
    new = tuple(Tool(f"{name}_{number}", "Fill in a form.", s) for name, s in schemas.items())
    # A re-addition by name can only bring back the definition that is listed.
    same = path is Path.READDED and trial.mode not in trial.route.dialect.redefines
    earlier = "Fill in a form." if schema_alone else "Open a form."
    old = new if same else tuple(Tool(tool.name, earlier) for tool in new)
    scenario = _SCENARIOS[path]((READ, *old), (READ, *new))
    if trial.scenario.stream and not trial.prober.real_calls:  # the harder case has a past call too
        scenario = replace(scenario, steps=(TURN, Call(READ.name), *scenario.steps[1:]))
    return trial.about(scenario)


@dataclass
class _Search:
    """Pads many places at once, and splits them in halves until each lost one is found."""

    trial: Trial
    path: Path
    lost: set[str]  # the words of places; those lost by a listed tool are not tried again

    def open(self, some: Sequence[Place]) -> list[Place]:
        """The places that are still worth trying."""
        whole = {
            p.feature for p in (*PLACES, *_REFS) if p.words in self.lost and places.is_plainest(p)
        }
        return [
            place
            for place in some
            if place.words not in self.lost
            and not whole & {Feature.PROPERTY, place.feature, place.needs}
        ]

    def prove(self, present: Sequence[Place]) -> None:
        if not present:
            return
        largest = _conversation(self.trial, self.path, present, present).scripted[-1]
        if exceeded(self.trial.route, largest) and len(present) > 1:
            for half in _halves(present):
                self.prove(self.open(half))
        elif self.trial.fits(largest):
            self._bisect(present, present)

    def prove_references(self) -> None:
        refs = self.open(_REFS)
        if not refs or not self.trial.fits(
            _conversation(self.trial, self.path, refs, refs).scripted[-1]
        ):
            return
        # More than the target's four paddings alone, so the long names were counted too.
        least = round(4.5 * pad_cost(self.trial).tokens)
        if len(refs) == 2 and self._holds(refs, refs, least, rises(least)):
            return
        if REF_TARGET in refs:
            self._prove_one([REF_TARGET], REF_TARGET, one_pad(self.trial))
        if REF_POINTER in self.open(refs):
            [plain] = self.trial.about(Scenario((READ,), (TURN,))).projections
            named = variants.saying(plain, places.LONG_NAME * places.USES)
            if compare(self.trial, plain, named, rises(2 * JITTER)).rise < 2 * JITTER:
                self.trial.skip("the count does not follow the length of a name")
            else:
                self._prove_one([REF_POINTER], REF_POINTER, JITTER + 1)

    def _bisect(self, present: Sequence[Place], padded: Sequence[Place]) -> None:
        if len(padded) == 1:
            return self._prove_one(present, padded[0], one_pad(self.trial))
        if bounds := padded and many_pads(self.trial, len(padded)):
            least, most = bounds
            # A re-added tool may rightly be rendered twice.
            copies = (1, 2) if self.path is Path.READDED else (1,)
            shifts = [(n - 1) * (least + most) // 2 for n in copies]
            if self._holds(
                present, padded, least, lambda c: any(least <= c.rise - s <= most for s in shifts)
            ):
                return None
        for half in _halves(padded) if padded else ():
            self._bisect(present, self.open(half))
        return None

    def _holds(
        self,
        present: Sequence[Place],
        padded: Sequence[Place],
        least: int,
        as_expected: Callable[[Comparison], bool],
    ) -> bool:
        about, before, after = self._requests(present, padded)
        seen = compare(about, before, after, as_expected)
        if as_expected(seen):
            given = {"features": sorted({p.feature for p in padded}), "path": self.path}
            about.keep(Question.FEATURE_SHOWN, after, seen.roles(), at_least=least, **given)
        return as_expected(seen)

    def _prove_one(self, present: Sequence[Place], place: Place, least: int) -> None:
        about, before, after = self._requests(present, [place])
        seen = compare(about, before, after, rises(least), Question.FEATURE_SHOWN)
        if seen.rise < least:
            # A tool that does not arrive at all has lost no feature, and this says so instead.
            plain = _conversation(self.trial, self.path, present, (), "whole")
            plain.send(plain.projections[0])
            prove_all(plain, plain.projections[-1], plain.projections[-1].offered[1:])
            self.lost.add(place.words)
        roles = seen.roles()
        if seen.rise < least:
            roles |= text_control(about, before)
        if seen.rise < least and self.path is Path.CHANGED:
            _, before, after = self._requests(present, [place], same_names=False)
            roles |= compare(about, before, after, lambda c: c.rise < least).roles("renamed-")
        if seen.rise < least and len(present) > 1:  # a finding shows only the place at fault
            about = _conversation(self.trial, self.path, [place], ())
        given = {"features": [place.feature], "path": self.path, "at_least": least}
        where = {"place": place.words, "unusual": not places.is_plainest(place)}
        result = about.note(Question.FEATURE_SHOWN, after, roles, **given, **where)
        if result.undecided or any(finding.kind is Kind.STALE for finding in result.findings):
            raise Ended

    def _requests(
        self, present: Sequence[Place], padded: Sequence[Place], same_names: bool = True
    ) -> tuple[Trial, Projection, Projection]:
        """For a changed tool the names stay, so that nothing but the schema differs."""
        same = self.path is Path.CHANGED and same_names
        before = _conversation(self.trial, self.path, present, (), same, schema_alone=same)
        naming = [] if same else [place.words for place in padded]
        after = _conversation(
            self.trial, self.path, present, padded, same, *naming, schema_alone=same
        )
        if same and present[0].feature is not Feature.REF:
            before.send(before.projections[0])
        return before, before.projections[-1], after.projections[-1]


def _halves(some: Sequence[Place]) -> tuple[Sequence[Place], Sequence[Place]]:
    return some[: len(some) // 2], some[len(some) // 2 :]


def _keywords(trial: Trial, with_nullable: bool) -> None:
    """Fills the report's table. A keyword that is lost or refused is no finding."""

    def listing(name: str, keywords: Json, **properties: Json) -> tuple[Trial, Projection]:
        tool = places.keyword_tool(keywords, f"set_value_{variants.digits(name)}", properties)
        about = trial.about(Scenario((tool,), (TURN,)))
        salt = variants.digits(trial.prober.client.salt, name)
        return about, variants.salted(
            about.projections[0], salt
        ) if trial.prober.salted else about.projections[0]

    def tried(name: str, projection: Projection) -> bool:
        roles: Roles = {
            "before": (trial.send(plain),),
            "after": (trial.try_out(trial.request(projection)),),
        }
        trial.keep(Question.KEYWORD_SHOWN, plain, roles, keyword=name)
        return roles["after"][0].reply.failure is None

    _, plain = listing("", {})
    for name, (_, keywords) in places.KEYWORDS.items():
        tried(name, listing(name, keywords)[1])
    about, nullable = listing("type list", {}, p0=NULLABLE.build(variants.padded("Say it")))
    if with_nullable and tried("type list", nullable):
        seen = compare(
            about, plain, nullable, rises(least := one_pad(trial)), Question.FEATURE_SHOWN
        )
        roles = seen.roles() | (text_control(about, plain) if seen.rise < least else {})
        given = {"features": [NULLABLE.feature], "path": Path.LISTED, "at_least": least}
        about.keep(
            Question.FEATURE_SHOWN, nullable, roles, place=NULLABLE.words, unusual=True, **given
        )
