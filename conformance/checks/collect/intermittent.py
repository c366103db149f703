"""`accept.always` and `deliver.always`: was what came and went in this run only noise?

A stray is an error, or a wrong count, that was gone when the request was sent again. The request
and a control are then sent by turns, to see whether it goes wrong clearly more often.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from random import Random

from conformance.checks.collect import variants
from conformance.checks.collect.counting import compare, one_pad
from conformance.checks.collect.deliver import with_padding
from conformance.checks.collect.history import Origin, StrayCount
from conformance.checks.collect.probe_run import ProbeRun
from conformance.checks.collect.removals import CLEAR_MOVE, cloned_removal
from conformance.checks.collect.session import RouteSession
from conformance.checks.judge.counts import moved
from conformance.checks.judge.rates import clearly_more, stray_counts
from conformance.checks.limits import exceeded
from conformance.checks.signatures import signature_of
from conformance.core.builtin import REMOVE_ONE
from conformance.core.catalog import BASH
from conformance.core.causes import Cause
from conformance.core.modes import Mode
from conformance.core.paths import ToolPath
from conformance.core.projection import Projection
from conformance.core.scenario import Add
from conformance.core.shrinking import size
from conformance.dialects.exchange import Exchange
from conformance.recordings.observations import Exchanges, SometimesLost, SometimesRefused

Strays = dict[str, Exchange]  # one error, by the key of each request that met it
_MOST_EXPERIMENTS = 2
# In the stronger mode, the other probes have measured more changes.
_MORE_LOOKS = {Mode.ADDITION_ONLY: 15, Mode.IN_HISTORY: 10}
_MOST_PAIRS = 200  # enough for a fault that hits one request in twenty
# A noisy route would meet the judge's level now and then. So a lead must grow further, or last.
_SURE, _MOST_PAIRS_IF_CLEAR = 0.0002, 300
_PAIRS_FOR_A_RATE = 60  # precise enough to tell later that it has grown
# An experiment ends early if the request does not go wrong once more in every so many pairs.
_PAIRS_FOR_EACH_FAILURE = 40
_CONTROL_WEIGHT = 3  # how many failures of the request one failure of the control cancels
_OPENING_PAIRS = 15  # before this many, one failure of the control is forgiven


def always_taken(run: ProbeRun) -> None:
    for strays in _recurring(run.session)[:_MOST_EXPERIMENTS]:
        _try_error(run, strays)
    run.keep_taken(run.projections[-1])


def always_shown(run: ProbeRun) -> None:
    """Of each path, the smallest request. A listed tool that is lost explains any other."""
    met = run.session.history.stray_counts
    met = [*met, *_more_strays(run, {stray.path for stray in met})]
    strays = sorted(met, key=lambda each: size(each.plain.scenario))
    by_path = {stray.path: stray for stray in reversed(strays)}
    for path in [path for path in ToolPath if path in by_path][:_MOST_EXPERIMENTS]:
        _try_count(run, by_path[path])


def _more_strays(run: ProbeRun, met: Collection[ToolPath]) -> list[StrayCount]:
    """The other probes measure too few changes to be sure to meet one bad backend in eight."""
    cost, plain = run.known.pad_costs.get(False), run.scripted[-1]
    if not plain.deltas or not cost or run.known.salted:
        return []
    padded, found = with_padding(plain, plain.deltas[0].added), []
    if run.mode is Mode.IN_HISTORY and ToolPath.REMOVED not in met:
        # One request holds both changes, so a sound route is asked no more for the second.
        _, both = cloned_removal(run, Add(variants.pad(BASH)))
        if _spread(run, both, least=CLEAR_MOVE) is False:
            return []
        few, many = cloned_removal(run)
        if _spread(run, many, least=CLEAR_MOVE):
            seen = compare(run, few, many, moved)
            origin = Origin(REMOVE_ONE, run.mode, few)
            stray = StrayCount(origin, many, ToolPath.REMOVED, seen.rise, cost.tokens)
            found += [stray] if moved(seen) else []
    if ToolPath.ADDED not in met and _spread(run, padded, least=one_pad(run)):
        origin, rise = Origin(run.scenario, run.mode, plain), round(cost.tokens)
        found.append(StrayCount(origin, padded, ToolPath.ADDED, rise, cost.tokens))
    return found


def _spread(run: ProbeRun, projection: Projection, least: int) -> bool | None:
    """Do the counts of several such requests lie this far apart? None if they cannot be sent."""
    salts = (variants.digits(run.session.client.salt, n) for n in range(_MORE_LOOKS[run.mode]))
    # Each is new, or a balancer could send it to the same backend every time.
    looks = [variants.salted(projection, salt) for salt in salts]
    if exceeded(run.route, looks[0]) or run.try_out(run.request(looks[0])).reply.failure:
        return None
    usages = (answer.reply.usage for answer in run.side_by_side(ProbeRun.send, looks))
    counts = [usage.total for usage in usages if usage]
    return bool(counts) and max(counts) - min(counts) >= least


def _by_turns(
    run: ProbeRun,
    requests: Callable[[int], tuple[Projection, Projection]],
    gone_wrong: Callable[[Exchanges, Exchanges], tuple[int, int]],
) -> tuple[Exchanges, Exchanges] | None:
    """The answers to a request and to its control, if the first goes wrong clearly more often."""
    answers: tuple[list[Exchange], list[Exchange]] = [], []
    chance = Random(0)
    for pairs in range(1, _MOST_PAIRS_IF_CLEAR + 1):
        # In no fixed order, or one bad backend in a rotation could always get the same request.
        for projection, some in chance.sample(list(zip(requests(pairs), answers, strict=True)), 2):
            some.append(run.session.client.resend(run.request(projection)))
        subject, control = map(tuple, answers)
        wrong, wrong_controls = gone_wrong(subject, control)
        if clearly_more(wrong, wrong_controls):
            is_sure = pairs >= _PAIRS_FOR_A_RATE and clearly_more(wrong, wrong_controls, _SURE)
            if is_sure or pairs == _MOST_PAIRS_IF_CLEAR:
                return subject, control
        elif pairs >= _MOST_PAIRS or _looks_like_noise(pairs, wrong, wrong_controls):
            break
    return None


def _looks_like_noise(pairs: int, failures: int, control_failures: int) -> bool:
    forgiven = 1 if pairs < _OPENING_PAIRS else 0
    lead = failures - _CONTROL_WEIGHT * (control_failures - forgiven)
    return lead < pairs // _PAIRS_FOR_EACH_FAILURE


def _recurring(session: RouteSession) -> list[Strays]:
    """The errors that several requests have met, the commonest first."""
    alike: dict[str, Strays] = defaultdict(dict)
    origins = session.history.failed
    for stray in session.experiment.noise:
        failure, key = stray.reply.failure, stray.request.key
        if failure and failure.cause in (None, Cause.OUTAGE) and key in origins:
            alike[signature_of(stray)][key] = stray
            alike[str(failure.status)][key] = stray  # the wording may differ each time

    def recurs(strays: Strays) -> bool:
        """Noise falls on requests of every kind, and about half of them hold no delta."""
        all_have_deltas = all(origins[key].projection.deltas for key in strays)
        return len(strays) >= (2 if all_have_deltas else 4)

    distinct = {frozenset(strays): strays for strays in alike.values() if recurs(strays)}
    return sorted(distinct.values(), key=len, reverse=True)


def _try_error(run: ProbeRun, strays: Strays) -> None:
    """Ends the probe if the smallest of these requests fails clearly more than its control."""
    origins = (run.session.history.failed[key] for key in strays)
    scenario, mode, projection = min(origins, key=lambda origin: size(origin.scenario))
    run = replace(run, scenario=scenario, mode=mode)
    suspect, control = next(variants.controls(projection), (None, None))
    if suspect is None or control is None:
        return
    answers = _by_turns(
        run, lambda _: (projection, control), lambda a, b: (len(_failed(a)), len(_failed(b)))
    )
    if answers:
        reason = signature_of(next(iter(strays.values())))
        failures = sorted(_failed(answers[0]), key=lambda each: signature_of(each) != reason)
        seen = SometimesRefused(
            suspect=suspect,
            failures=tuple(failures),  # the report quotes the first
            control_failures=_failed(answers[1]),
            pairs=len(answers[0]),
        )
        run.refused(projection, seen)


def _failed(answers: Exchanges) -> Exchanges:
    return tuple(each for each in answers if each.reply.failure)


def _try_count(run: ProbeRun, stray: StrayCount) -> None:
    """The user's words make the plain request as large as the other, and are never lost."""
    scenario, mode, plain = stray.plain
    run = replace(run, scenario=scenario, mode=mode)
    words = " note" * round(abs(stray.rise) * variants.PADDING_WORDS / stray.pad_cost)
    subject = stray.padded if stray.rise > 0 else variants.saying(stray.padded, words)
    control = variants.saying(plain, words) if stray.rise > 0 else plain
    # Towards the count that the request has if the change is lost.
    margin = round(min(abs(stray.rise), stray.pad_cost) / 2) * (-1 if stray.rise > 0 else 1)

    def gone_wrong(subjects: Exchanges, controls: Exchanges) -> tuple[int, int]:
        """The control can lose its tool too, which says nothing until a subject has strayed."""
        lost = len(stray_counts(subjects, controls, margin))
        return lost, lost and len(stray_counts(controls, subjects, margin))

    def requests(number: int) -> tuple[Projection, Projection]:
        """Each is new, or a balancer could send it to the same backend every time."""
        salts = (variants.digits(run.session.client.salt, number, side) for side in "ab")
        first, second = map(variants.salted, (subject, control), salts)
        return first, second

    if answers := _by_turns(run, requests, gone_wrong):
        counted = (tuple(each for each in some if each.reply.usage) for some in answers)
        seen = SometimesLost(
            subject=next(counted), control=next(counted), path=stray.path, margin=margin
        )
        run.keep(plain, seen)
