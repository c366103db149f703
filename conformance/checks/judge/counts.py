"""`deliver`: reads what reached the prompt from input tokens.

Most observations here have the roles `before` and `after`: two requests that differ only in some
padding, which is counted only if it is rendered. `at_least` is the rise that shows it was.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from conformance.checks.judge.subject import (
    FeatureSeen,
    Judgement,
    Proof,
    Subject,
    circumstances,
)
from conformance.checks.token_counts import JITTER, TokenCounts, totals, usage
from conformance.core.causes import Cause, Undecidable
from conformance.core.paths import ToolPath
from conformance.dialects.exchange import Exchange
from conformance.verdict.results import Finding, Kind

COUNTS = "token counts"
SCHEMA_ALONE = "only the schema changed"
EQUAL_COUNTS = 6  # prompts whose counts a change leaves exactly equal: too many for chance


def text_counted(subject: Subject) -> Iterator[Judgement]:
    """The user's own words were padded."""
    if _comparison(subject).rise < subject.given["at_least"]:
        raise Undecidable(Cause.NO_USAGE, "input tokens do not rise with longer user text")
    yield from ()


def size_counted(subject: Subject) -> Iterator[Judgement]:
    """Role `after` has other spellings of the prompt `before`. Given: the `size` that differs.

    A count that follows every one of them is only a measure of the request, and would rise with
    padding that the model never sees.
    """
    plain = totals(subject.accepted("before"))
    counts = totals(subject.accepted("after"))
    if all(abs(count - each) > JITTER for count in counts for each in plain):
        raise Undecidable(
            Cause.NO_USAGE, f"input tokens follow the size of {subject.given['size']}"
        )
    yield from ()


def shown(subject: Subject) -> Iterator[Judgement]:
    """Descriptions or appended prompts were padded. Given: `paths`, by name.

    On a shortfall, that is one tool, and controls show why. Padding is itself a change under the
    same name, so they use new names: `short-` with a short description, `renamed-` with its own.
    """
    paths, comparison = subject.given["paths"], _comparison(subject)
    once = subject.seen.measured_once  # then a second count is no check on the first, but a retry
    if (comparison.least_rise if once else comparison.rise) >= subject.given["at_least"]:
        if comparison.least_rise > subject.given.get("at_most", comparison.least_rise):
            raise Undecidable(Cause.NO_USAGE, "a count is too high, and was not asked for again")
        yield from (Proof(path, COUNTS) for path in paths.values())
        return
    # A remembered definition may be of any size, so for it the count can even fall.
    renamed = subject.seen["renamed-after"] and _comparison(subject, "renamed-").rise
    arrives_renamed = bool(renamed and renamed >= subject.given["at_least"])
    _need_confirmed(subject, comparison, may_fall=arrives_renamed and comparison.steady)
    [(name, path)], plain = paths.items(), comparison.before[0]
    sometimes = totals(comparison.after)[-1] - totals(comparison.before)[0]
    intermittent = not comparison.steady and sometimes >= subject.given["at_least"]
    last_control = "short-" if subject.seen["short-after"] else "renamed-"
    if path == ToolPath.PROMPT:
        summary = "an appended system prompt is accepted, but does not reach the model"
        yield subject.lost(plain, "read", path, summary, intermittent=intermittent)
    elif not intermittent and arrives_renamed:
        special = circumstances(subject.dialect.read(plain.request), path, name)
        if "an unusual tool" in special:  # another scenario may have had it, with another schema
            special |= {ToolPath.CHANGED, SCHEMA_ALONE}
        stale = _stale(subject, comparison.after[0], name, special)
        summary = (
            f"{name} reaches the prompt only under another name: "
            "the route keeps an earlier definition, or takes it for a look-alike tool"
        )
        yield stale if path == ToolPath.CHANGED else replace(stale, summary=summary)
    elif intermittent or _comparison(subject, last_control).rise <= JITTER or once:
        summary = f"{name} is {path} and accepted, but its definition does not reach the prompt"
        more = {"intermittent": intermittent, "of_delta": path == ToolPath.ADDED}
        yield subject.lost(plain, name, path, summary, **more)
    else:
        summary = f"the description of {name} is cut short on its way to the prompt"
        yield from subject.altered(comparison.after[0], "description", path, summary)


def feature_shown(subject: Subject) -> Iterator[Judgement]:
    """Places inside schemas were padded. Given: the `features`, and the `path`.

    On a shortfall, that is one `place`, which may be `unusual` for its feature. For a changed tool
    the control `renamed-` sends the same schemas under new names.
    """
    given, comparison = subject.given, _comparison(subject)
    if comparison.rise >= given["at_least"]:
        yield from (FeatureSeen(feature, given["path"], "kept") for feature in given["features"])
        return
    _need_confirmed(subject, comparison)
    [feature], path, padded = given["features"], given["path"], comparison.after[0]
    if subject.seen["renamed-after"] and _comparison(subject, "renamed-").rise >= given["at_least"]:
        yield FeatureSeen(feature, path, "lost")
        yield _stale(subject, padded, "a tool", [path, SCHEMA_ALONE])
        return
    summary = f"a tool is {path} and accepted, but {given['place']} does not reach the prompt"
    also = [given["place"]] if given["unusual"] else []
    yield from subject.altered(padded, feature, path, summary, also)


def keyword_shown(subject: Subject) -> Iterator[Judgement]:
    """Given: a `keyword` that renderers may leave out. A refusal of `after` is only noted."""
    fate = "refused"
    if not subject.seen["after"][0].reply.failure:
        fate = "kept" if _comparison(subject).rise > JITTER else "lost"
    yield FeatureSeen(subject.given["keyword"], ToolPath.LISTED, fate)


def withheld(subject: Subject) -> Iterator[Judgement]:
    """`after` has a padded deferred tool that nothing adds. It must cost under `at_most`."""
    comparison = _comparison(subject)
    if comparison.least_rise <= subject.given["at_most"]:
        yield Proof(ToolPath.WITHHELD, COUNTS)
        return
    _need_repeats(subject, comparison)
    summary = "a deferred tool is in the prompt although nothing has added it"
    special = circumstances(subject.dialect.read(comparison.before[0].request))
    fields = {"of_delta": True, "circumstances": special}
    yield subject.finding(Kind.UP_FRONT, comparison.after[0], summary, **fields)


def gone(subject: Subject) -> Iterator[Judgement]:
    """`after` still lists something large, and `before`, which is sent later, does not.

    Given: the `tool`, and the `path`: removed, or changed so that it lost large parts.
    On a shortfall, the control `small-` shows that the large thing is counted at all.
    """
    given, comparison = subject.given, _comparison(subject)
    if comparison.rise >= given["at_least"]:
        yield Proof(given["path"], COUNTS)
        return
    _need_confirmed(subject, comparison)
    if _comparison(subject, "small-").rise < given["at_least"]:
        yield subject.skip("what is taken out of the list was never counted")
    elif given["path"] == ToolPath.CHANGED:
        yield _stale(
            subject,
            comparison.before[0],
            "a tool",
            [ToolPath.CHANGED, SCHEMA_ALONE, "a part removed"],
        )
    else:
        summary = "a tool is taken out of the list, but its definition stays in the prompt"
        yield subject.lost(
            comparison.before[0], "read", ToolPath.REMOVED, summary, also=["by list"]
        )


def delta_counted(subject: Subject) -> Iterator[Judgement]:
    """A removal or re-addition, whose definition may be in the prompt either way.

    `after` makes the same change for many more tools than `before`, so the count should move.
    `equal-` are several prompts with and without the one change. If nothing moves, `simplest-` is
    the plainest removal, `short-name-` and `long-name-` are one removal each, and `undeclared`
    removes a name that no tool has. Given: `tool`, `path`.
    """
    name, path, comparison = subject.given["tool"], subject.given["path"], _comparison(subject)
    [exchange] = subject.accepted("subject")
    if moved(comparison):
        if not _always_equal(subject):
            yield Proof(path, COUNTS)
            return
    else:
        _need_confirmed(subject, comparison)
        careless = any(each.reply.failure is None for each in subject.seen["undeclared"])
        if not (careless or moved(_comparison(subject, "simplest-")) or _names_count(subject)):
            yield subject.skip("removals leave no trace in input tokens")
            return
        # Does one change count, so that only its copies are lost? Jitter could hide or fake that.
        one = not subject.seen.measured_once and _comparison(subject, "equal-").rise
        if one and (abs(one) > JITTER or len({*totals(comparison.before + comparison.after)}) == 1):
            exchange = comparison.after[0]
    summary = f"{name} is {path} and the request is accepted, but the prompt is unchanged"
    yield subject.lost(exchange, name, path, summary, of_delta=True)


def prefix_kept(subject: Subject) -> Iterator[Judgement]:
    """Each `control` repeats a long prefix unchanged, and each `subject` adds a tool after it."""
    subjects = subject.accepted("subject")
    if not subjects or not all(map(cache_hit, subject.accepted("control"))):
        yield subject.skip("no cache reads show where an addition is rendered")
    elif any(map(cache_hit, subjects)):
        yield Proof(ToolPath.WITHHELD, "cache reads")
    else:
        summary = "an addition loses the cached prefix, so the tool is rendered up front"
        yield subject.finding(Kind.UP_FRONT, subjects[-1], summary)


def cache_hit(exchange: Exchange) -> bool:
    return 2 * (usage(exchange).cached or 0) > usage(exchange).total


def moved(comparison: TokenCounts) -> bool:
    """Up if the route renders a notice for each change, down if it cuts the definitions."""
    return comparison.least_rise > JITTER or comparison.rise < -JITTER


def _names_count(subject: Subject) -> bool:
    if not subject.seen["long-name-after"]:
        return False
    short, long = (_comparison(subject, f"{length}-name-").rise for length in ("short", "long"))
    return abs(long - short) > JITTER


def _always_equal(subject: Subject) -> bool:
    """One change may be worth fewer tokens than jitter, so only exact equality counts."""
    plain, less = (
        [usage(each).total for each in subject.accepted(role)]
        for role in ("equal-before", "equal-after")
    )
    return plain == less and len(set(plain)) >= EQUAL_COUNTS


def _stale(subject: Subject, exchange: Exchange, name: str, special: Iterable[str]) -> Finding:
    summary = f"a new definition of {name} is accepted, but an earlier one stays in the prompt"
    return subject.finding(Kind.STALE, exchange, summary, circumstances=frozenset(special))


def _comparison(subject: Subject, prefix: str = "") -> TokenCounts:
    comparison = TokenCounts(
        subject.accepted(f"{prefix}before"), subject.accepted(f"{prefix}after")
    )
    if not comparison.pairs:
        raise Undecidable(Cause.NO_USAGE, "a count is off, and no control says why")
    return comparison


def _need_repeats(subject: Subject, comparison: TokenCounts) -> None:
    if comparison.pairs < 2 and not subject.seen.measured_once:
        raise Undecidable(Cause.NO_USAGE, "a count is off, and was not asked for again")


def _need_confirmed(subject: Subject, comparison: TokenCounts, may_fall: bool = False) -> None:
    """A missing rise must repeat, while the control `text-`, which pads the user's words, rises."""
    if subject.seen.measured_once:  # that control is an observation of its own
        return
    _need_repeats(subject, comparison)
    if comparison.rise < -JITTER and not may_fall:
        raise Undecidable(Cause.NO_USAGE, "input tokens fall where they should rise")
    if _comparison(subject, "text-").rise <= JITTER:
        problem = "input tokens do not rise with a little more user text; they may be rounded"
        raise Undecidable(Cause.NO_USAGE, problem)
