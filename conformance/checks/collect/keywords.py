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
from conformance.checks.collect.trace import forwarded
from conformance.checks.collect.trial import Trial
from conformance.checks.observations import Path, Question, Roles
from conformance.core.builtin import TURN
from conformance.core.projection import Projection
from conformance.core.scenario import Scenario
from conformance.core.tools import Json


def counted(trial: Trial, with_nullable: bool) -> None:
    """Fills the report's table, with a request for each keyword."""
    _, plain = _listing(trial, "", {})
    for name, (_, keywords) in KEYWORDS.items():
        _, with_keywords = _listing(trial, name, keywords)
        _try_keyword(trial, name, plain, with_keywords)
    if with_nullable:
        _prove_nullable(trial, plain)


def traced(trial: Trial) -> None:
    """Fills the report's table, with one request for all keywords."""
    every = {key: value for _, keywords in KEYWORDS.values() for key, value in keywords.items()}
    tool = keyword_tool(every, "set_value", {"p0": NULLABLE.build("Say it")})
    about = trial.about(Scenario((tool,), (TURN,)))
    [listed] = about.projections
    if trial.try_out(trial.request(listed)).reply.failure is None:
        names = {name: keyword for name, (keyword, _) in KEYWORDS.items()}
        forwarded(about, listed, keywords=names)


def _listing(trial: Trial, name: str, keywords: Json, **others: Json) -> tuple[Trial, Projection]:
    tool = keyword_tool(keywords, f"set_value_{variants.digits(name)}", others)
    about = trial.about(Scenario((tool,), (TURN,)))
    return about, salted_if_needed(trial, about.projections[0], name)


def _try_keyword(trial: Trial, name: str, plain: Projection, with_keyword: Projection) -> bool:
    """Whether the request was taken."""
    before, after = trial.send(plain), trial.try_out(trial.request(with_keyword))
    roles: Roles = {"before": (before,), "after": (after,)}
    trial.keep(Question.KEYWORD_SHOWN, plain, roles, keyword=name)
    return after.reply.failure is None


def _prove_nullable(trial: Trial, plain: Projection) -> None:
    """A route may refuse a list of types. If it takes one, the object's properties must arrive."""
    about, nullable = _listing(trial, "type list", {}, p0=NULLABLE.build(variants.padded("Say it")))
    if not _try_keyword(trial, "type list", plain, nullable):
        return
    least = one_pad(trial)
    seen = compare(about, plain, nullable, rises(least), Question.FEATURE_SHOWN)
    roles = seen.roles()
    if seen.rise < least:
        roles |= text_control(about, plain)
    where = {"place": NULLABLE.words, "unusual": True}
    given = {"features": [NULLABLE.feature], "path": Path.LISTED, "at_least": least}
    about.keep(Question.FEATURE_SHOWN, nullable, roles, **where, **given)
