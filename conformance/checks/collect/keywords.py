"""Which schema keywords, such as `pattern`, reach the model. Losing one is no finding."""

from conformance.checks.collect import variants
from conformance.checks.collect.counting import (
    compare,
    one_pad,
    rises,
    salted_if_needed,
    text_control,
)
from conformance.checks.collect.places import KEYWORDS, NULLABLE, keyword_tool
from conformance.checks.collect.probe_run import ProbeRun
from conformance.checks.collect.trace import forwarded
from conformance.core.builtin import TURN
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection
from conformance.core.scenario import Scenario
from conformance.core.tools import Json
from conformance.recordings.observations import FeatureShown, KeywordShown
from conformance.recordings.token_counts import TokenCounts


def counted(run: ProbeRun, with_nullable: bool) -> None:
    """Fills the report's table, with a request for each keyword."""
    _, plain = _listing(run, "", {})
    run.send(plain)  # if it is refused, that is found once

    def try_one(run: ProbeRun, name: str) -> None:
        _try_keyword(run, name, plain, _listing(run, name, KEYWORDS[name][1])[1])

    run.side_by_side(try_one, list(KEYWORDS))
    if with_nullable:
        _prove_nullable(run, plain)


def traced(run: ProbeRun) -> None:
    """Fills the report's table, with one request for all keywords."""
    every = {key: value for _, keywords in KEYWORDS.values() for key, value in keywords.items()}
    tool = keyword_tool(every, "set_value", {"p0": NULLABLE.build("Say it")})
    about = run.about(Scenario((tool,), (TURN,)))
    [listed] = about.projections
    if run.try_out(run.request(listed)).reply.failure is None:
        names = {name: keyword for name, (keyword, _) in KEYWORDS.items()}
        forwarded(about, listed, keywords=names)


def _listing(
    run: ProbeRun, name: str, keywords: Json, **others: Json
) -> tuple[ProbeRun, Projection]:
    tool = keyword_tool(keywords, f"set_value_{variants.digits(name)}", others)
    about = run.about(Scenario((tool,), (TURN,)))
    return about, salted_if_needed(run, about.projections[0], name)


def _try_keyword(run: ProbeRun, name: str, plain: Projection, with_keyword: Projection) -> bool:
    """Whether the request was taken."""
    before, after = run.send(plain), run.try_out(run.request(with_keyword))
    run.keep(plain, KeywordShown(counts=TokenCounts((before,), (after,)), keyword=name))
    return after.reply.failure is None


def _prove_nullable(run: ProbeRun, plain: Projection) -> None:
    """A route may refuse a list of types. If it takes one, the object's properties must arrive."""
    about, nullable = _listing(run, "type list", {}, p0=NULLABLE.build(variants.padded("Say it")))
    if not _try_keyword(run, "type list", plain, nullable):
        return
    least = one_pad(run)
    seen = compare(about, plain, nullable, rises(least), FeatureShown)
    shown = FeatureShown(
        counts=seen,
        text=text_control(about, plain) if seen.rise < least else TokenCounts(),
        features=(NULLABLE.feature,),
        path=ToolPath.LISTED,
        at_least=least,
        place=NULLABLE.words,
        place_id=NULLABLE.id,
        unusual=True,
    )
    about.keep(nullable, shown)
