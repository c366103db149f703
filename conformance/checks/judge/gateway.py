"""Says in words what a traced gateway changed between our request and the one that it sent on."""

from collections.abc import Iterator

from conformance.core.tools import by_name
from conformance.dialects import dialect_at
from conformance.dialects.dialect import Dialect
from conformance.dialects.exchange import Exchange
from conformance.dialects.parsed import Addition, ParsedRequest, Removal, Rule
from conformance.dialects.wire import Request

REORDERED = "the tools were reordered"


def arrived(exchange: Exchange) -> ParsedRequest | None:
    """The upstream's request, read in its own dialect."""
    if exchange.upstream and (dialect := dialect_at(exchange.upstream.request.path)):
        return dialect.read(exchange.upstream.request)
    return None


def alterations(dialect: Dialect, exchange: Exchange) -> tuple[str, ...]:
    if exchange.upstream is None or (got := arrived(exchange)) is None:
        return exchange.alterations
    sent = exchange.request
    return tuple(dict.fromkeys(_each(sent, dialect.read(sent), exchange.upstream.request, got)))


def reordered(meant: ParsedRequest, got: ParsedRequest) -> bool:
    before, after = by_name(meant.visible), by_name(got.visible)
    return [name for name in before if name in after] != [name for name in after if name in before]


def _each(
    sent: Request, meant: ParsedRequest, forwarded: Request, got: ParsedRequest
) -> Iterator[str]:
    if forwarded.path.endswith(sent.path):  # another dialect has no use for the header
        for beta in sorted(_betas(sent) - _betas(forwarded)):
            yield f"the anthropic-beta header was stripped of {beta}"
    kept = set(map(_about, got.changes))
    for change in meant.changes:
        if _about(change) not in kept:
            yield f"a `{change.carrier}` block was dropped"
    if any(breach.rule is Rule.BLOCK_ROLE for breach in got.breaches):
        yield "a tool change was given another role"
    before, after = by_name(meant.visible), by_name(got.visible)
    if meant.deferred & after.keys():
        yield "`defer_loading` was lost"
    if after.keys() & meant.offered.keys() - before.keys() - meant.deferred:
        yield "an added tool was moved into the top-level list"
    if before.keys() - after.keys():
        yield "a listed tool was dropped"
    if reordered(meant, got):
        yield REORDERED


def _betas(request: Request) -> set[str]:
    return set(request.headers.get("anthropic-beta", "").replace(",", " ").split())


def _about(change: Addition | Removal) -> tuple[type, str]:
    return type(change), change.tool.name if isinstance(change, Addition) else change.name
