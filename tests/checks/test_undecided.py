"""What cannot be judged is neither a pass nor a finding."""

import json
from itertools import count

import pytest
from support import WIRES, causes, in_process, kinds, refusal, with_usage

from conformance.core.modes import Mode
from conformance.dialects import dialect_at
from conformance.provider.reference import Provider
from conformance.routes.route import Budget, Limits

USELESS_COUNTS = {
    "missing": lambda request, total: None,
    "constant": lambda request, total: 42,
    "bytes": lambda request, total: len(request.text) // 4,
    "bytes when written again": lambda request, total: len(json.dumps(request.body)) // 4,
    "words": lambda request, total: len(request.text.split()),
    "constant in streams": lambda request, total: 1 if request.body.get("stream") else total,
}


@pytest.mark.parametrize("fault", [[], ["additions-dropped"]])
@pytest.mark.parametrize("name", USELESS_COUNTS)
def test_useless_usage_is_neither_a_pass_nor_a_finding(name, fault):
    report = in_process(
        with_usage(Provider(faults=[*fault, "model-never-calls"]), USELESS_COUNTS[name]), examples=0
    )
    assert causes(report) == ["no-usage"]
    assert kinds(report) == (["dropped"] if fault and "streams" in name else [])


@pytest.mark.parametrize(
    ("fault", "found", "undecided"),
    [
        ([], [], ["no-usage"]),
        (["additions-dropped"], ["dropped"], ["no-usage"]),
        (["deferral-ignored"], ["up-front"], ["no-usage"]),
        (["definitions-cached"], ["stale"], ["no-usage"]),
        (["removals-dropped"], [], ["no-usage"]),
    ],
)
def test_without_counts_calls_find_faults_but_cannot_prove_every_claim(fault, found, undecided):
    report = in_process(Provider(faults=[*fault, "usage-left-out"]), "in-history", examples=0)
    assert (kinds(report), causes(report)) == (found, undecided)
    assert (report.proofs["listed"], report.proofs["re-added"], report.features) == (
        ["calls"],
        [],
        {},
    )


def test_no_room_for_output_turns_calls_off():
    provider = Provider(capture=True)
    report = in_process(provider, examples=0, limits=Limits(output_tokens=0))
    assert (report.verdict, {skip.check for skip in report.skipped}) == ("conforms", {"call"})
    assert {each.request.body["max_tokens"] for each in provider.received} == {1}


def history_of(request):
    return request.body[dialect_at(request.path).history]


@pytest.mark.parametrize("size", [lambda text: len(text) // 4, lambda text: len(text.split())])
@pytest.mark.parametrize("wire", WIRES)
def test_an_estimate_from_messages_and_tools_hides_no_drop(wire, size):
    def estimate(request, _):
        return size(json.dumps([request.body.get("tools"), history_of(request)]))

    provider = with_usage(Provider(faults=["additions-dropped", "model-never-calls"]), estimate)
    mode = Mode.ADDITION_ONLY.capped(WIRES[wire].strongest)
    report = in_process(provider, mode, wire, examples=0)
    assert (kinds(report), causes(report)) == ([], ["no-usage"])


@pytest.mark.parametrize("wire", [w for w in WIRES if WIRES[w].entries.can_respell])
def test_a_template_that_prints_the_wrapping_of_text_is_no_estimate(wire):
    def crude(request, total):
        return total + sum(10 for m in history_of(request) if isinstance(m.get("content"), list))

    report = in_process(
        with_usage(Provider(faults=["additions-dropped"]), crude), wire=wire, examples=0
    )
    assert (kinds(report), causes(report)) == (["dropped"], [])


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (refusal("invalid x-api-key", 401), "auth"),
        (refusal("Your credit balance is too low"), "credit"),
        (refusal("The supported API model names are a and b"), "unknown-model"),
    ],
)
@pytest.mark.parametrize("after", [0, 40])
def test_a_final_cause_stops_the_route_once(response, cause, after):
    provider, served = Provider(), count()
    report = in_process(lambda r: provider(r) if next(served) < after else response)
    assert (kinds(report), causes(report)) == ([], [cause])
    assert report.requests <= after + 10  # the request again, its control, and the plainest


@pytest.mark.parametrize("after", [0, 40])
def test_a_route_that_refuses_everything_is_no_finding(after):
    provider, served = Provider(), count()
    report = in_process(
        lambda r: provider(r) if next(served) < after else refusal("No."), examples=0
    )
    assert (kinds(report), causes(report)) == ([], ["bad-baseline"])


def test_a_context_limit_is_undecided_until_limits_rule_it_out():
    provider = Provider()

    def small(request):
        return refusal("prompt is too long") if len(request.text) > 6000 else provider(request)

    assert causes(in_process(small, examples=0)) == ["context"]
    limited = in_process(small, examples=0, limits=Limits(context_tokens=1900))
    assert (limited.verdict, {skip.reason for skip in limited.skipped}) == (
        "conforms",
        {"over-limit"},
    )


@pytest.mark.parametrize(
    "limits", [Limits(context_tokens=1), Limits(context_tokens=200), Limits(tools=1)]
)
def test_limits_that_skip_all_that_matters_are_no_pass(limits):
    assert causes(in_process(Provider(), examples=0, limits=limits)) == ["unproven"]


@pytest.mark.parametrize("budget", [Budget(requests=60), Budget(tokens=20_000)])
def test_running_out_of_budget_keeps_what_was_found(budget):
    provider = Provider(faults=["additions-refused"], capture=True)
    report = in_process(provider, budget=budget)
    assert (kinds(report), causes(report)) == (["refused"], ["budget"])
    assert len(provider.received) == report.requests <= 100
