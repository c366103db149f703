"""`deliver`: reads what reached the prompt from input tokens."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from conformance.checks.judge.subject import (
    FeatureSeen,
    Judgement,
    Subject,
    accepted,
    circumstances,
)
from conformance.core.causes import Cause, Undecidable
from conformance.core.paths import ToolPath
from conformance.dialects.exchange import Exchange
from conformance.recordings.observations import (
    Counted,
    DeltaCounted,
    FeatureShown,
    Gone,
    KeywordShown,
    PrefixKept,
    Shown,
    SizeCounted,
    TextCounted,
    Withheld,
)
from conformance.recordings.token_counts import JITTER, TokenCounts, totals, usage
from conformance.verdict.circumstances import Circumstance
from conformance.verdict.results import Finding, Kind, Signal

EQUAL_COUNTS = 6  # prompts whose counts a change leaves exactly equal: too many for chance


def text_counted(subject: Subject[TextCounted]) -> Iterator[Judgement]:
    seen = subject.seen
    if paired(seen.counts).rise < seen.at_least:
        raise Undecidable(Cause.NO_USAGE, "input tokens do not rise with longer user text")
    yield from ()


def size_counted(subject: Subject[SizeCounted]) -> Iterator[Judgement]:
    """A count that follows every spelling would rise with padding that the model never sees."""
    seen = subject.seen
    plain = totals(accepted(seen.counts.before))
    counts = totals(accepted(seen.counts.after))
    if all(abs(count - each) > JITTER for count in counts for each in plain):
        raise Undecidable(Cause.NO_USAGE, f"input tokens follow the size of {seen.size}")
    yield from ()


def shown(subject: Subject[Shown]) -> Iterator[Judgement]:
    for each in _shown(subject):
        if isinstance(each, Finding) and subject.seen.tool:
            each = replace(each, tool=subject.seen.tool, other_tools=subject.seen.others)
            each = replace(each, signature=f"{each.signature} ({each.tool})")
        yield each


def _shown(subject: Subject[Shown]) -> Iterator[Judgement]:
    seen = subject.seen
    paths, comparison = seen.paths, paired(seen.counts)
    once = seen.measured_once  # then a second count is no check on the first, but a retry
    if (comparison.least_rise if once else comparison.rise) >= seen.at_least:
        if comparison.least_rise > (seen.at_most or comparison.least_rise):
            raise Undecidable(Cause.NO_USAGE, "a count is too high, and was not asked for again")
        yield from (subject.proof(path, Signal.COUNTS) for path in paths.values())
        return
    # A remembered definition may be of any size, so for it the count can even fall.
    renamed = seen.renamed.after and paired(seen.renamed).rise
    arrives_renamed = bool(renamed and renamed >= seen.at_least)
    need_confirmed(subject, comparison, may_fall=arrives_renamed and comparison.steady)
    [(name, path)], plain = paths.items(), comparison.before[0]
    sometimes = totals(comparison.after)[-1] - totals(comparison.before)[0]
    intermittent = not comparison.steady and sometimes >= seen.at_least
    last_control = seen.short if seen.short.after else seen.renamed
    if path == ToolPath.PROMPT:
        summary = "an appended system prompt is accepted, but does not reach the model"
        yield subject.lost(plain, "read", path, summary, intermittent=intermittent)
    elif not intermittent and arrives_renamed:
        special = circumstances(subject.dialect.read(plain.request), path, name)
        if (
            Circumstance.UNUSUAL_TOOL in special
        ):  # another scenario may have had it, with another schema
            special |= {ToolPath.CHANGED, Circumstance.SCHEMA_ALONE}
        stale = _stale(subject, comparison.after[0], name, special)
        summary = (
            f"{name} reaches the prompt only under another name: "
            "the route keeps an earlier definition, or takes it for a look-alike tool"
        )
        yield stale if path == ToolPath.CHANGED else replace(stale, summary=summary)
    elif intermittent or paired(last_control).rise <= JITTER or once:  # a control comes first
        summary = f"{name} is {path} and accepted, but its definition does not reach the prompt"
        more = {"intermittent": intermittent, "of_delta": path == ToolPath.ADDED}
        yield subject.lost(plain, name, path, summary, **more)
    else:
        summary = f"the description of {name} is cut short on its way to the prompt"
        yield from subject.altered(comparison.after[0], "description", path, summary)


def feature_shown(subject: Subject[FeatureShown]) -> Iterator[Judgement]:
    seen = subject.seen
    comparison = paired(seen.counts)
    if comparison.rise >= seen.at_least:
        yield from (FeatureSeen(feature, seen.path, "kept") for feature in seen.features)
        return
    need_confirmed(subject, comparison)
    [feature], path, padded = seen.features, seen.path, comparison.after[0]
    if seen.renamed.after and paired(seen.renamed).rise >= seen.at_least:
        yield FeatureSeen(feature, path, "lost")
        yield _stale(subject, padded, "a tool", [path, Circumstance.SCHEMA_ALONE])
        return
    summary = f"a tool is {path} and accepted, but {seen.place} does not reach the prompt"
    also = [seen.place_id or seen.place] if seen.unusual else []
    yield from subject.altered(padded, feature, path, summary, also, seen.lost_when_listed)


def keyword_shown(subject: Subject[KeywordShown]) -> Iterator[Judgement]:
    seen = subject.seen
    fate = "refused"
    if not seen.counts.after[0].reply.failure:
        fate = "kept" if paired(seen.counts).rise > JITTER else "lost"
    yield FeatureSeen(seen.keyword, ToolPath.LISTED, fate)


def withheld(subject: Subject[Withheld]) -> Iterator[Judgement]:
    seen = subject.seen
    comparison = paired(seen.counts)
    if comparison.least_rise <= seen.at_most:
        yield subject.proof(ToolPath.WITHHELD, Signal.COUNTS)
        return
    _need_repeats(subject, comparison)
    summary = "a deferred tool is in the prompt although nothing has added it"
    special = circumstances(subject.dialect.read(comparison.before[0].request))
    fields = {"of_delta": True, "circumstances": special}
    yield subject.finding(Kind.UP_FRONT, comparison.after[0], summary, **fields)


def gone(subject: Subject[Gone]) -> Iterator[Judgement]:
    seen = subject.seen
    comparison = paired(seen.counts)
    if comparison.rise >= seen.at_least:
        yield subject.proof(seen.path, Signal.COUNTS)
        return
    need_confirmed(subject, comparison)
    if paired(seen.small).rise < seen.at_least:
        yield subject.skip("what is taken out of the list was never counted")
    elif seen.path == ToolPath.CHANGED:
        yield _stale(
            subject,
            comparison.before[0],
            "a tool",
            [ToolPath.CHANGED, Circumstance.SCHEMA_ALONE, Circumstance.PART_REMOVED],
        )
    else:
        summary = "a tool is taken out of the list, but its definition stays in the prompt"
        yield subject.lost(
            comparison.before[0], "read", ToolPath.REMOVED, summary, also=[Circumstance.BY_LIST]
        )


def delta_counted(subject: Subject[DeltaCounted]) -> Iterator[Judgement]:
    seen = subject.seen
    name, path, comparison = seen.tool, seen.path, paired(seen.counts)
    [exchange] = accepted(seen.subject)
    if moved(comparison):
        if not _always_equal(seen.equal):
            yield subject.proof(path, Signal.COUNTS)
            return
    else:
        need_confirmed(subject, comparison)
        careless = any(each.reply.failure is None for each in seen.undeclared)
        if not (careless or moved(paired(seen.simplest)) or _names_count(seen)):
            yield subject.skip("removals leave no trace in input tokens")
            return
        # Does one change count, so that only its copies are lost? Jitter could hide or fake that.
        one = not seen.measured_once and paired(seen.equal).rise
        if one and (abs(one) > JITTER or len({*totals(comparison.before + comparison.after)}) == 1):
            exchange = comparison.after[0]
    summary = f"{name} is {path} and the request is accepted, but the prompt is unchanged"
    yield subject.lost(exchange, name, path, summary, of_delta=True)


def prefix_kept(subject: Subject[PrefixKept]) -> Iterator[Judgement]:
    seen = subject.seen
    subjects = accepted(seen.subject)
    if not subjects or not all(map(cache_hit, accepted(seen.control))):
        yield subject.skip("no cache reads show where an addition is rendered")
    elif any(map(cache_hit, subjects)):
        yield subject.proof(ToolPath.WITHHELD, Signal.CACHE)
    else:
        summary = "an addition loses the cached prefix, so the tool is rendered up front"
        yield subject.finding(Kind.UP_FRONT, subjects[-1], summary)


def cache_hit(exchange: Exchange) -> bool:
    return 2 * (usage(exchange).cached or 0) > usage(exchange).total


def moved(comparison: TokenCounts) -> bool:
    """Up if the route renders a notice for each change, down if it cuts the definitions."""
    return comparison.least_rise > JITTER or comparison.rise < -JITTER


def _names_count(seen: DeltaCounted) -> bool:
    if not seen.long_name.after:
        return False
    return abs(paired(seen.long_name).rise - paired(seen.short_name).rise) > JITTER


def _always_equal(equal: TokenCounts) -> bool:
    """One change may be worth fewer tokens than jitter, so only exact equality counts."""
    plain, less = (
        [usage(each).total for each in accepted(side)] for side in (equal.before, equal.after)
    )
    return plain == less and len(set(plain)) >= EQUAL_COUNTS


def _stale(
    subject: Subject[Counted], exchange: Exchange, name: str, special: Iterable[str]
) -> Finding:
    summary = f"a new definition of {name} is accepted, but an earlier one stays in the prompt"
    return subject.finding(Kind.STALE, exchange, summary, circumstances=frozenset(special))


def paired(comparison: TokenCounts) -> TokenCounts:
    accepted(comparison.before + comparison.after)
    if not comparison.pairs:
        raise Undecidable(Cause.NO_USAGE, "a count is off, and no control says why")
    return comparison


def _need_repeats(subject: Subject[Counted], comparison: TokenCounts) -> None:
    if comparison.pairs < 2 and not subject.seen.measured_once:
        raise Undecidable(Cause.NO_USAGE, "a count is off, and was not asked for again")


def need_confirmed(
    subject: Subject[Counted], comparison: TokenCounts, may_fall: bool = False
) -> None:
    """A missing rise must repeat, while the control `text-`, which pads the user's words, rises."""
    if subject.seen.measured_once:  # that control is an observation of its own
        return
    _need_repeats(subject, comparison)
    if comparison.rise < -JITTER and not may_fall:
        raise Undecidable(Cause.NO_USAGE, "input tokens fall where they should rise")
    if paired(subject.seen.text).rise <= JITTER:
        problem = "input tokens do not rise with a little more user text; they may be rounded"
        raise Undecidable(Cause.NO_USAGE, problem)
