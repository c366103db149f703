"""An exchange with a traced gateway, as seen on both of its sides."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from conformance.compare import Damage, Difference, Part, compare, compare_replies
from conformance.compare.names import aliases, renamed
from conformance.compare.tools import defined, tool_differences
from conformance.core.tools import Tool
from conformance.dialects import dialect_at
from conformance.dialects.client_search import with_search_as_function
from conformance.dialects.dialect import Dialect
from conformance.dialects.exchange import Exchange, Upstream
from conformance.dialects.parsed import Addition, ParsedRequest, Removal, Rule
from conformance.dialects.wire import Request

REORDERED = "the tools were reordered"


@dataclass(frozen=True)
class Trip:
    exchange: Exchange
    upstream: Upstream
    dialect: Dialect  # the upstream's
    translated: bool  # and that is not the route's
    meant: ParsedRequest
    arrived: ParsedRequest  # under our names
    names: Mapping[str, str]  # ours for the gateway's, which it must restore in the reply

    def differences(self) -> list[Difference]:
        return compare(self.meant, self.arrived, self.translated)

    def definitions(self, found: Iterable[Difference]) -> tuple[tuple[Tool, Tool | None], ...]:
        """Each tool that differs, as it was sent and as it was received."""
        sent, received = self.meant.reachable, self.arrived.reachable
        names = dict.fromkeys(each.tool for each in found if each.tool)
        return tuple((sent[name], received.get(name)) for name in names if name in sent)

    def reply_differences(self) -> list[Difference]:
        answered = self.upstream.response and self.dialect.reply(self.upstream.response)
        if not answered or answered.failure or self.exchange.reply.failure:
            return []
        calls = (
            replace(call, name=self.names.get(call.name, call.name)) for call in answered.calls
        )
        meant = replace(answered, calls=tuple(calls))
        return compare_replies(meant, self.exchange.reply, self.translated)


def trip_of(
    dialect: Dialect, exchange: Exchange, former_names: Collection[str] = ()
) -> Trip | None:
    """None unless it reached the upstream. A name that we sent earlier is no alias, but stale."""
    upstream = exchange.upstream
    if not (upstream and (theirs := dialect_at(upstream.request.path))):
        return None
    meant = with_search_as_function(dialect.read(exchange.request))
    got = with_search_as_function(theirs.read(upstream.request))
    names = aliases(defined(meant), got, former_names)
    translated = theirs.name != dialect.name
    return Trip(exchange, upstream, theirs, translated, meant, renamed(got, names), names)


def arrived(exchange: Exchange) -> ParsedRequest | None:
    """The upstream's request, read in its own dialect."""
    if exchange.upstream and (dialect := dialect_at(exchange.upstream.request.path)):
        return dialect.read(exchange.upstream.request)
    return None


def alterations(dialect: Dialect, exchange: Exchange) -> tuple[str, ...]:
    """What the gateway did on the wire, in words that may explain a finding."""
    trip = trip_of(dialect, exchange)
    return tuple(dict.fromkeys(_alterations(trip))) if trip else exchange.alterations


def _alterations(trip: Trip) -> Iterator[str]:
    meant, got = trip.meant, trip.arrived
    if not trip.translated:  # another dialect has no use for the header
        for beta in sorted(_betas(trip.exchange.request) - _betas(trip.upstream.request)):
            yield f"the anthropic-beta header was stripped of {beta}"
    kept = set(map(_about, got.changes))
    yield from (
        f"a `{c.carrier}` block was dropped" for c in meant.changes if _about(c) not in kept
    )
    if any(breach.rule is Rule.BLOCK_ROLE for breach in got.breaches):
        yield "a tool change was given another role"
    for found in tool_differences(meant, got):
        if found.damage is Damage.UP_FRONT and found.tool in meant.deferred:
            yield "`defer_loading` was lost"
        elif found.damage is Damage.UP_FRONT:
            yield "an added tool was moved into the top-level list"
        elif found.part is Part.TOOL_LIST:
            yield REORDERED
    if {tool.name for tool in meant.visible} - {tool.name for tool in got.visible}:
        yield "a listed tool was dropped"


def _betas(request: Request) -> set[str]:
    return set(request.headers.get("anthropic-beta", "").replace(",", " ").split())


def _about(change: Addition | Removal) -> tuple[type, str]:
    return type(change), change.tool.name if isinstance(change, Addition) else change.name
