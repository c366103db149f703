"""A route conforms only if each claim of its declaration is proven or excused."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from results_by_hand import UNRUN, doubt, found, proving, report, result, route, skip

from conformance.core.modes import Mode
from conformance.dialects import CHAT, RESPONSES
from conformance.routes.route import Fallback, Limits
from conformance.verdict.claims import adapter_claims, route_claims
from conformance.verdict.evidence import Evidence
from conformance.verdict.results import Claim

SHOWN = Claim.of_effect("added", Mode.IN_HISTORY)
PROOF = proving("added", signal="trace", of="trace")


def ids(on):
    return {claim.id for claim in route_claims(on, ())}


def summed(*results, claim=SHOWN, on=None, **more):
    """Of a route that makes this one claim."""
    terms = route_claims(on or route(), [each.probe for each in results])[claim]
    return report(*results, on=on, claims={claim: terms}, **more)


def outcome(*results, **more):
    whole = summed(*results, **more)
    [standing] = whole.standings.values()
    return standing.state, whole.verdict, whole.passed


def reason(*results, **more):
    return next(iter(summed(*results, **more).standings.values())).reason


def test_each_stronger_mode_claims_all_that_a_weaker_one_does_of_its_tools_and_more():
    lists, additions, history = (ids(route(mode)) for mode in Mode)
    assert lists < additions
    assert additions - history == {"added/called/addition-only"}
    assert {"added/shown/addition-only", "withheld/hidden/addition-only"} <= additions - lists
    assert {"removed/hidden/in-history", "re-added/whole/in-history"} <= history - additions


def test_settings_and_the_dialect_shape_the_claims():
    assert ids(route(prompt_update=True)) - ids(route()) == {"prompt/shown"}
    assert "changed/shown/in-history" in ids(route(dialect=RESPONSES)) - ids(route())
    assert not any(each.startswith("withheld") for each in ids(route("addition-only", CHAT)))


def test_a_proven_claim_names_its_signal():
    assert outcome(PROOF) == ("proven", "conforms", True)
    assert summed(PROOF).standings[SHOWN].signals == ("trace",)


def test_a_proof_in_another_mode_proves_nothing_here():
    assert outcome(proving("added", mode="addition-only")) == ("unproven", "inconclusive", False)


def test_an_unproven_claim_says_why_and_what_would_prove_it():
    assert reason(result(skip("over-limit"), of="deliver")) == "Why. Raise `limits` to prove it."
    assert "It takes token counts or trace" in reason(result(skip(), of="deliver"))
    [undecided] = summed(result(skip(), of="deliver")).undecided
    assert (undecided.cause, undecided.detail) == ("unproven", SHOWN.id)


def test_a_finding_breaks_a_claim_whatever_else_proved_it():
    lost = result(found("dropped", claim=SHOWN), name="other")
    assert outcome(PROOF, lost) == ("broken", "violates", False)
    assert outcome(PROOF, lost, known=[{"kind": "dropped"}]) == ("excused", "violates", True)


def test_a_finding_takes_down_only_the_claims_of_the_probe_that_it_ended():
    refusal = found(claim=Claim("listed", "taken"))
    waived = {"known": [{"kind": "refused"}]}
    assert outcome(result(refusal, of="deliver"), **waived) == ("excused", "violates", True)
    elsewhere = result(refusal, of="deliver", name="long-name")
    assert outcome(elsewhere, **waived) == ("unproven", "violates", False)


def test_an_entry_gives_up_one_claim_and_must_not_outlive_its_need():
    entry = {"cause": "unproven", "claim": SHOWN.id}
    assert outcome(result(), known=[entry]) == ("excused", "conforms", True)
    assert outcome(PROOF, known=[entry]) == ("proven", "conforms", False)
    assert outcome(result(), known=[entry | {"claim": "listed/shown"}])[0] == "unproven"


def test_tolerating_useless_counts_excuses_what_they_would_have_proven():
    uncounted = result(doubt("no-usage"), of="deliver")
    assert outcome(uncounted) == ("unproven", "inconclusive", False)
    assert outcome(uncounted, known=[{"cause": "no-usage"}]) == ("excused", "inconclusive", True)


@pytest.mark.parametrize(
    ("claim", "setting"),
    [
        (Claim("schema", "ref"), {"schema_losses": frozenset({"ref"})}),
        (Claim("call", "intact"), {"limits": Limits(output_tokens=0)}),
        (Claim("call", "continued"), {"fallback": Fallback.NONE}),
    ],
)
def test_a_setting_gives_a_claim_up_in_so_many_words(claim, setting):
    assert outcome(result(), claim=claim)[0] == "unproven"
    assert outcome(result(), claim=claim, on=route(**setting)) == ("excused", "conforms", True)


def test_a_run_of_some_probes_never_conforms_and_passes_unless_it_is_strict():
    assert outcome(PROOF, unrun=UNRUN) == ("proven", "inconclusive", True)
    assert outcome(PROOF, unrun=UNRUN, strict=True) == ("proven", "inconclusive", False)
    assert outcome(PROOF, unrun=(result(of="deliver").probe,))[0] == "unproven"


def test_a_claim_that_is_newer_than_the_recording_fails_only_a_strict_gate():
    def replayed(format, **more):
        evidence = Evidence(datetime.now(UTC), replayed=True, format=format)
        return outcome(result(), claim=Claim("call", "every-type"), evidence=evidence, **more)

    assert replayed(2) == ("unproven", "conforms", True)
    assert replayed(2, strict=True) == replayed(3) == ("unproven", "inconclusive", False)


def test_one_tool_that_was_left_out_leaves_the_users_file_unproven():
    own = proving("listed", signal="token counts", of="accept.tools", name="tools-mine")
    for claim in (Claim("tools-mine", "taken"), Claim("tools-mine", "shown")):
        assert outcome(own, claim=claim)[0] == "proven"
        assert outcome(replace(own, skips=(skip("over-limit"),)), claim=claim)[0] == "unproven"


def test_an_adapter_must_play_its_conversations_but_may_lack_other_steps():
    def states(*results):
        claims = adapter_claims([each.probe for each in results])
        return [each.state for each in report(*results, claims=claims).standings.values()]

    unplayed = result(skip("unsupported-step"), of="adapter.cut")
    assert states(result(of="adapter"), unplayed) == ["proven", "excused"]
    assert states(result(skip(), of="adapter"), unplayed) == ["unproven", "excused"]
