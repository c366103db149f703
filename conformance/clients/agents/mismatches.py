"""Where the tools in an agent's requests are not those that our MCP server lists. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from conformance.clients.adapters.script import Expected
from conformance.clients.agents.cases import PAGE
from conformance.clients.agents.conversation import Seen
from conformance.clients.ids import Occasion
from conformance.compare import compare_definitions
from conformance.core.tools import Tool, by_name

# The circumstances of mismatches with one common cause. A fault with none explains those with any.
FROZEN = frozenset[str]()  # the agent keeps its first list
LATE = frozenset([Occasion.LATE])  # each change shows one request late
_LONG_NAME = 48  # characters, beyond which an agent's prefix can make a name too long


@dataclass(frozen=True)
class Mismatch:
    """One tool that is wrong in a request, and was not wrong in that way in the one before."""

    request: int  # an index of the offers
    name: str
    how: Occasion  # missing, kept or stale
    circumstances: frozenset[str]


def expectations_in(offers: Sequence[Seen]) -> list[Expected]:
    """What our server listed after each number of calls."""
    return list({each.calls: each.sent.expected for each in offers}.values())


def mismatches(offers: Sequence[Seen]) -> list[Mismatch]:
    expectations = expectations_in(offers)
    wrong = [wrong_tools(offers[: index + 1]) for index in range(len(offers))]
    found = []
    for index, (before, now) in enumerate(pairwise([{}, *wrong])):
        so_far = expectations[: offers[index].calls + 1]
        for name, how in sorted(now.items() - before.items()):
            circumstances = [how, path_of(name, so_far), *_special(name, so_far)]
            found.append(Mismatch(index, name, how, frozenset(circumstances)))

    # One cause loses every kind of change alike, and must not be reported once for each.
    plainest = {
        frozenset([Occasion.MISSING, Occasion.ADDED]),
        frozenset([Occasion.KEPT, Occasion.REMOVED]),
    }
    never_changes = all(dict(offer.tools) == dict(offers[0].tools) for offer in offers)
    if never_changes and plainest <= {mismatch.circumstances for mismatch in found}:
        return [replace(each, circumstances=FROZEN) if each.request else each for each in found]
    late = [mismatch for mismatch in found if mismatch.request and _caught_up(mismatch, offers)]
    # A further change may be what made the agent look again, so one must be mended without that.
    calls = (offers[mismatch.request].calls for mismatch in late)
    if any(expectations[n].tools == expectations[n + 1].tools for n in calls):
        return [replace(each, circumstances=LATE) if each in late else each for each in found]
    return found


def wrong_tools(offers: Sequence[Seen]) -> dict[str, Occasion]:
    """Those in the last of `offers`, by name."""
    *earlier, offer = offers
    listed = by_name(offer.sent.expected.tools)
    wrong = dict.fromkeys(listed.keys() - dict(offer.tools).keys(), Occasion.MISSING)
    for name, sent in offer.tools:
        # What the list said when the agent first sent this very definition.
        first = next((each for each in earlier if (name, sent) in each.tools), offer)
        then = by_name(first.sent.expected.tools).get(name)
        if name not in listed:
            wrong[name] = Occasion.KEPT
        elif then and _changed(then, listed[name]):
            wrong[name] = Occasion.STALE
    return wrong


def path_of(name: str, expectations: Sequence[Expected]) -> Occasion:
    """What the last of `expectations` did to this tool."""
    *earlier, now = (by_name(expected.tools).get(name) for expected in expectations)
    if not earlier:
        return Occasion.LISTED
    if now is None:
        return Occasion.REMOVED
    if earlier[-1] is None:
        return Occasion.ADDED
    if earlier[-1] == now:
        return Occasion.UNCHANGED
    same_schema = replace(now, description=earlier[-1].description) == earlier[-1]
    return Occasion.NEW_DESCRIPTION if same_schema else Occasion.NEW_SCHEMA


def _changed(old: Tool, new: Tool) -> bool:
    """In a way that no harmless rewriting of schemas can hide."""
    schemas_differ = any(each.feature for each in compare_definitions(new, old))
    return old.description != new.description or schemas_differ


def _caught_up(mismatch: Mismatch, offers: Sequence[Seen]) -> bool:
    """Does the request after the next call show the change?"""
    offer = offers[mismatch.request]
    following = next((each for each in offers if each.calls > offer.calls), offer)
    was, now = (dict(each.tools).get(mismatch.name) for each in (offer, following))
    return now is None if mismatch.how is Occasion.KEPT else now not in (None, was)


def _special(name: str, expectations: Sequence[Expected]) -> list[Occasion]:
    """What else sets this tool apart, and may be why it alone was lost."""
    *earlier, now = (list(by_name(expected.tools)) for expected in expectations)
    before = earlier[-1] if earlier else now
    special = {
        Occasion.LATER_PAGE: name in (now if name in now else before)[PAGE:],
        Occasion.LONG_NAME: len(name) > _LONG_NAME,
        Occasion.LISTED_BEFORE: name not in before and any(name in names for names in earlier),
        Occasion.SWAPPED: bool({*now} - {*before} and {*before} - {*now}),
    }
    return [word for word, holds in special.items() if holds]
