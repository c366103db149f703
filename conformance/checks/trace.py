"""`trace`: what did a gateway change between our request and the one that it sent upstream?"""

from collections.abc import Iterator

from conformance.checks.accept import accepted
from conformance.checks.results import Kind
from conformance.checks.trial import Found, Trial
from conformance.core.causes import Cause, Undecidable
from conformance.core.tools import by_name
from conformance.dialects.reading import Addition, Reading, Removal, Rule
from conformance.dialects.wire import Request
from conformance.exchange.exchange import Role

NOT_FORWARDED = "nothing was sent upstream"
REORDERED = "the tools were reordered"


def trace(trial: Trial) -> None:
    for projection in trial.subjects:
        exchange = accepted(trial, projection, Role.SUBJECT)
        if NOT_FORWARDED in exchange.alterations:
            problem = f"the gateway answered without calling port {trial.route.trace_port}"
            raise Undecidable(Cause.BAD_BASELINE, problem)
        if REORDERED in exchange.alterations:
            summary = "the gateway reorders the tools, and their order is part of the cached prefix"
            raise Found(trial.finding(Kind.PREFIX_BROKEN, projection, exchange, summary))


def alterations(sent: Request, meant: Reading, forwarded: Request, got: Reading) -> Iterator[str]:
    """`meant` and `got` are the two requests, each read in its own dialect."""
    if forwarded.path.endswith(sent.path):  # another dialect has no use for the header
        for beta in sorted(_betas(sent) - _betas(forwarded)):
            yield f"the anthropic-beta header was stripped of {beta}"
    arrived = set(map(_subject, got.changes))
    for change in meant.changes:
        if _subject(change) not in arrived:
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
    if [name for name in before if name in after] != [name for name in after if name in before]:
        yield REORDERED


def _betas(request: Request) -> set[str]:
    return set(request.headers.get("anthropic-beta", "").replace(",", " ").split())


def _subject(change: Addition | Removal) -> tuple[type, str]:
    return type(change), change.tool.name if isinstance(change, Addition) else change.name
