"""Tool search: is it taken, is a found tool shown only then, and does its call come back?"""

from contextlib import suppress
from dataclasses import replace

from conformance.checks.collect import variants
from conformance.checks.collect.asking import EXAMPLE_CALLS, Ask, ask_for, whole_call
from conformance.checks.collect.calls import need_calling_model, send_back
from conformance.checks.collect.deliver import prove_all, prove_withheld
from conformance.checks.collect.probe_run import Ended, ProbeRun
from conformance.checks.collect.trace import forwarded
from conformance.checks.damage import SAYS_NOTHING
from conformance.core.builtin import TURN
from conformance.core.catalog import SEARCH_TOOL
from conformance.core.projection import Projection, RealTurn
from conformance.core.tools import Tool
from conformance.dialects.client_search import has_client_search
from conformance.recordings.observations import Wanted

_SEARCH_TRIES = 2  # no claim needs the model's own search, so it is not pressed


def taken(run: ProbeRun) -> None:
    run.keep_taken(run.projections[-1])


def counted(run: ProbeRun) -> None:
    last = run.projections[-1]
    prove_all(run, last, [*last.found, SEARCH_TOOL])
    before, after = (_with_unfound(last, padding) for padding in ("", variants.PADDING))
    if run.fits(after):
        prove_withheld(run, before, after)


def traced(run: ProbeRun) -> None:
    last = run.projections[-1]
    result, beside_unfound = forwarded(run, last), _with_unfound(last)
    if not (result.findings or result.undecided) and run.fits(beside_unfound):
        forwarded(run, beside_unfound)


def _with_unfound(projection: Projection, padding: str = "") -> Projection:
    """OpenAI shows a deferred tool's name and description, so only its schema is padded."""
    word = {"type": "string", "description": variants.padded("Any word.", padding)}
    tool = Tool("never_found", "A spare.", {"type": "object", "properties": {"word": word}})
    return replace(projection, late=(*projection.late, tool))


def called(run: ProbeRun) -> None:
    """The model searches, the search finds a tool, the model calls it, and that reply goes back."""
    need_calling_model(run)
    ask = ask_for(run, "add-one")
    [name], sent = ask.wanted.nonces, run.route.dialect.read(run.request(ask.projection))
    ask = replace(ask, wanted=replace(ask.wanted, namespace=sent.namespaces.get(name)))
    with suppress(Ended):  # failing that, the search stays a scripted one
        ask = _after_real_search(ask, has_client_search(sent))
    send_back(ask, whole_call(ask))


def _after_real_search(ask: Ask, has_own_type: bool) -> Ask:
    about = ask.run.about(replace(ask.run.scenario, steps=(*EXAMPLE_CALLS, TURN)))
    wanted = Wanted({SEARCH_TOOL.name: ""}, lenient=True, is_search=has_own_type)
    search = Ask(about, about.projections[-1], wanted, hint=" Search for a tool to open a vault.")
    if all(search.outcome(attempt) in SAYS_NOTHING for attempt in range(_SEARCH_TRIES)):
        return ask
    *earlier, reply = whole_call(search).items
    assert isinstance(reply, RealTurn)
    items = (*earlier, replace(reply, found=ask.projection.found))
    return replace(ask, projection=replace(ask.projection, items=items))
