"""The terms of every claim, and where claims stand, field by field."""

from dataclasses import replace
from datetime import UTC, datetime

from approval import approval_test
from results_by_hand import doubt, found, proving, report, result, route, skip

from conformance.core.modes import Mode
from conformance.core.scenario import Call, Turn
from conformance.dialects import CHAT, RESPONSES
from conformance.routes.route import Fallback, Limits
from conformance.verdict.claims import adapter_claims, route_claims
from conformance.verdict.evidence import Evidence
from conformance.verdict.results import Claim

PLAINEST = {"mode": "unsupported", "dialect": CHAT}


def beyond(base, probes=(), **settings):
    """The claims of a route with these settings too, less those that are the same without them."""

    def claims():
        before = route_claims(route(**base), ())
        after = route_claims(route(**base | settings), probes)
        return {claim: terms for claim, terms in after.items() if before.get(claim) != terms}

    return claims


def probe(method, name="add-one", **scenario):
    plain = result(of=method, name=name).probe
    return replace(plain, scenario=replace(plain.scenario, **scenario))


SEARCHING = {"mode": "unsupported", "tool_search": True}
CALLING = {"steps": (Turn(), Call("read"))}
OWN = [
    probe("accept.forms"),
    *(probe(method, "own-mine") for method in ("accept", "deliver")),
    probe("accept.tools", "tools-mine"),
    probe("accept.request", "request-mine", saved="digest"),
]
ADAPTERS = [
    probe("adapter"),
    *(probe("adapter", name, **CALLING) for name in ("first-call", "second-call", "last-call")),
    probe("adapter.cut", **CALLING),
    probe("adapter.results"),
    probe("adapter.prompt", "own-tools-mine"),
]
TERMS = {
    "unsupported": lambda: route_claims(route(**PLAINEST), ()),
    "addition-only": beyond(PLAINEST, mode="addition-only"),
    "in-history, on Messages": beyond({"mode": "unsupported"}, mode="in-history"),
    "in-history, on Responses": beyond({}, dialect=RESPONSES),
    "prompt_update": beyond({}, prompt_update=True),
    "prompt_update with no delta": beyond(PLAINEST, prompt_update=True),
    "tool_search": beyond({"mode": "unsupported"}, tool_search=True),
    "no output": beyond(SEARCHING | {"mode": "addition-only"}, limits=Limits(output_tokens=0)),
    "no fallback": beyond({}, fallback=Fallback.NONE),
    **{
        f"schema_losses: {loss}": beyond(SEARCHING, schema_losses=frozenset({loss}))
        for loss in ("property", "nested", "enum", "ref")
    },
    "the user's files": beyond(PLAINEST, OWN),
    "an adapter": lambda: adapter_claims(ADAPTERS),
    "an adapter that makes no call": lambda: adapter_claims(ADAPTERS[:1]),
}

SHOWN = Claim.of_effect("added", Mode.IN_HISTORY)
WEAKER = [replace(SHOWN, mode=Mode.ADDITION_ONLY), Claim("listed", "shown")]
CHANGED, ENUM = Claim("changed", "shown"), Claim("schema", "enum")
MINE = [Claim("own-mine", "taken"), Claim("own-mine", "shown")]
WAIVED = {"known": [{"kind": "refused"}]}


def standing(*results, claims=(SHOWN,), **more):
    def said():
        terms = route_claims(route(), [each.probe for each in results])
        whole = report(*results, claims={claim: terms[claim] for claim in claims}, **more)
        return whole.standings | {"undecided": whole.undecided}

    return said


def of_adapter(*results):
    probes = [each.probe for each in results]
    return lambda: report(*results, claims=adapter_claims(probes)).standings


def lost(claim=SHOWN, mode="in-history"):
    finding = found("dropped", claim=claim, summary="it is lost", mode=mode)
    return result(finding, name="other", mode=mode)


def mine(*said, proofs=True):
    delivered = proving("listed", signal="trace", of="trace", name="own-mine")
    accepted = result(*said, name="own-mine")
    return standing(
        accepted,
        replace(
            accepted, probe=delivered.probe, proofs=delivered.proofs if proofs else frozenset()
        ),
        claims=MINE,
    )


def recorded(format):
    return Evidence(datetime.now(UTC), replayed=True, format=format)


UNSEEN = result(replace(skip(), feature="enum"), of="call.shapes")
STANDINGS = {
    "nothing shows it": standing(result()),
    "it is skipped": standing(result(skip(), of="deliver")),
    "counts are useless": standing(result(doubt("no-usage"), of="deliver")),
    "the route is down": standing(result(doubt("outage"), of="deliver")),
    "a doubt is tolerated": standing(
        result(doubt("no-usage"), of="deliver"), known=[{"cause": "no-usage"}]
    ),
    "it is given up": standing(result(), known=[{"cause": "unproven", "claim": SHOWN.id}]),
    "two are unproven": standing(result(), claims=[SHOWN, ENUM]),
    "a strict gate runs some probes": standing(unrun=(probe("deliver"),), strict=True),
    "a strict gate has an old recording": standing(
        evidence=recorded(1), strict=True, claims=[ENUM]
    ),
    "a change with no delta is proven as a list": standing(proving("changed"), claims=[CHANGED]),
    "a change with no delta is broken as a list": standing(
        lost(replace(CHANGED, mode=Mode.IN_HISTORY)), claims=[CHANGED]
    ),
    "a fault breaks its claim in each mode that met it": standing(
        lost(), lost(mode="addition-only"), claims=[SHOWN, *WEAKER]
    ),
    "a fault of a listed tool is about no delta": standing(
        lost(WEAKER[1]), lost(WEAKER[1], "addition-only"), claims=[SHOWN, *WEAKER]
    ),
    "a tolerated fault excuses its claim": standing(result(found(claim=SHOWN)), **WAIVED),
    "a tolerated fault stops the baseline": standing(
        result(found(claim=ENUM), of="baseline"), **WAIVED
    ),
    "a fault stops the baseline": standing(result(found(claim=ENUM), of="baseline")),
    "a call needs a feature that is lost": standing(
        UNSEEN, lost(ENUM), claims=[ENUM, Claim("call", "every-type")]
    ),
    "a call needs a feature that is unproven": standing(
        UNSEEN, claims=[ENUM, Claim("call", "every-type")]
    ),
    "an own scenario passes": mine(),
    "an own scenario has no proof": mine(proofs=False),
    "an own scenario is taken and cannot be counted": mine(skip()),
    "an own scenario is undecided": mine(doubt("outage")),
    "an own scenario is refused": mine(found(claim=ENUM)),
    "an adapter has a fault": of_adapter(
        result(of="adapter"),
        result(of="adapter.cut"),
        result(found("invalid"), of="adapter.cut", name="other"),
    ),
    "an adapter has a fault in one conversation": of_adapter(
        result(of="adapter"), result(found("invalid"), of="adapter", name="other")
    ),
}

test_terms = approval_test("terms-of-claims", TERMS)
test_standings = approval_test("standings", STANDINGS)
