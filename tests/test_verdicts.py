"""Live runs on loopback: every fault is caught, and nothing else is."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest
from conformance.runner.runner import Runner
from support import CARRIED, causes, kinds, probe, refusal, route_at, with_usage

from conformance.checks.methods import probes_for
from conformance.checks.results import Probe
from conformance.core.builtin import ADD_ONE, builtin_scenarios
from conformance.core.modes import Mode
from conformance.core.strategies import generate
from conformance.dialects import MESSAGES
from conformance.dialects.reading import Addition, Called, Removal, Said
from conformance.exchange.client import Client
from conformance.provider import faults
from conformance.provider.faults import FAULTS, Fault, Refusal
from conformance.provider.recipe import Recipe
from conformance.provider.reference import Provider
from conformance.runner.connection import untraced

# fault: wire, kinds, the mode to declare instead
EXPECTED = {
    "additions-refused": ("messages", ["refused"], "unsupported"),
    "additions-refused-late": ("messages", ["refused"], "unsupported"),
    "additions-refused-opaquely": ("messages", ["refused"], "unsupported"),
    "additions-refused-sometimes": ("messages", ["refused"], "unsupported"),
    "removals-refused": ("messages", ["refused"], "addition-only"),
    "beta-stripped": ("messages", ["refused"], "unsupported"),
    "system-reroled": ("messages", ["refused"], "unsupported"),
    "error-in-stream": ("messages", ["refused"], "unsupported"),
    "additions-dropped": ("messages", ["dropped"], "unsupported"),
    "removals-dropped": ("messages", ["dropped"], "addition-only"),
    "deferral-ignored": ("messages", ["up-front"], "unsupported"),
    "tools-dropped": ("messages", ["dropped"], None),
    "definitions-cached": ("messages", ["stale"], None),
    "long-names-refused": ("messages", ["refused"], None),
    "refs-refused": ("messages", ["refused"], None),
    "fallback-refused": ("messages", ["refused", "unrecoverable"], None),
    "additions-hoisted": ("responses", ["up-front"], "unsupported"),
    "additional-tools-mangled": ("responses", ["refused"], "unsupported"),
    "namespace-lost": ("responses", ["refused"], "unsupported"),
    "message-tools-stripped": ("chat", ["dropped"], "unsupported"),
}


def assert_caught(report, expected):
    assert (kinds(report), causes(report)) == (expected, [])
    assert all(len(finding.scenario.mutations) <= 3 for finding in report.findings)


def test_the_matrix_has_every_fault():
    assert EXPECTED.keys() | {"throttled"} == FAULTS.keys()


@pytest.mark.parametrize("fault", EXPECTED)
def test_each_fault_is_caught_at_default_settings(fault):
    wire, expected, declare = EXPECTED[fault]
    mode = "in-history" if wire == "messages" else "addition-only"
    report = probe(Provider(mode, [fault]), mode, wire)
    assert_caught(report, expected)
    assert report.declare == declare
    assert [f.intermittent for f in report.findings] == ["sometimes" in fault] * len(expected)


@pytest.mark.parametrize(
    ("wire", "mode", "fault", "kind"),
    [
        ("responses", "in-history", "removals-dropped", "dropped"),
        ("responses", "in-history", "additions-dropped", "dropped"),
        ("inline", "addition-only", "additions-hoisted", "up-front"),
        ("inline", "addition-only", "definitions-cached", "stale"),
        ("chat", "addition-only", "additions-refused", "refused"),
        ("chat", "unsupported", "long-names-refused", "refused"),
    ],
)
def test_faults_in_other_dialects(wire, mode, fault, kind):
    assert_caught(probe(Provider(mode, [fault]), mode, wire, examples=3), [kind])


@pytest.mark.parametrize(("wire", "mode"), CARRIED)
def test_the_fault_free_provider_conforms_with_nothing_skipped(wire, mode):
    report = probe(Provider(mode), mode, wire, examples=3, prompt_update=True)
    assert (report.verdict, report.skipped) == ("conforms", {})


@pytest.mark.parametrize("seed", range(20))
def test_no_findings_in_any_mode_even_when_throttled(seed):
    scenarios = [*builtin_scenarios(128), *generate(25, seed, 128)]
    providers = [Provider(mode, noise) for mode in Mode for noise in ([], ["throttled"])]
    for provider in providers:
        route = route_at("", provider.mode)
        probes, client = probes_for(route, scenarios), Client(route, untraced(provider))
        runner = Runner(route, probes, lambda _, client=client: client)
        assert [p.id for p in probes if not runner.result(p).passed] == []


def test_a_refused_delta_is_shrunk_without_paying_for_requests_that_have_none():
    route, provider = route_at(""), Provider(faults=["additions-refused"], capture=True)
    client = Client(route, untraced(provider))
    runner, case = Runner(route, [], lambda _: client), Probe("accept", route.tool_update, ADD_ONE)
    [finding] = runner.result(case).findings
    provider.received.clear()
    assert runner.minimise(case, finding)
    assert len(provider.received) == 1  # the minimal scenario, in the weaker mode


def test_distinct_faults_are_reported_apart():
    provider = Provider(faults=["removals-refused", "long-names-refused", "additions-dropped"])
    report = probe(provider, "in-history")
    assert_caught(report, ["dropped", "refused", "refused"])
    assert {f.failure.status for f in report.findings if f.failure} == {400, 422}


def neighbours(reading, first, second):
    return [b for a, b in pairwise(reading.events) if first(a) and isinstance(b, second)]


def readditions(reading):
    changes = reading.changes
    return [
        change
        for index, change in enumerate(changes)
        if isinstance(change, Addition)
        and any(isinstance(c, Removal) and c.name == change.tool.name for c in changes[:index])
    ]


def is_result(event):
    return isinstance(event, Said) and event.role == "tool"


# Each picks the events that go wrong. None of these is among the provider's own faults.
COMBINATIONS = {
    "addition after a result": lambda r: neighbours(r, is_result, Addition),
    "removal after a result": lambda r: neighbours(r, is_result, Removal),
    "second of two additions": lambda r: neighbours(r, lambda e: isinstance(e, Addition), Addition),
    "removal beside an addition": lambda r: neighbours(
        r, lambda e: isinstance(e, Addition), Removal
    ),
    "re-addition": readditions,
    "streamed re-addition": lambda r: readditions(r) if r.stream else [],
    "third change": lambda r: r.changes[2:3],
    "change that later turns have buried": lambda r: [c for c in r.changes if c in r.events[:-20]],
    "addition of a called tool": lambda r: [
        c for c in r.changes if isinstance(c, Addition) and Called(c.tool.name) in r.events
    ],
}


@pytest.mark.parametrize("kind", ["refused", "dropped"])
@pytest.mark.parametrize("name", COMBINATIONS)
def test_faults_that_need_a_combination_of_steps(name, kind, monkeypatch):
    hit = COMBINATIONS[name]

    def drop(reading, _):
        lost = hit(reading)
        return replace(reading, events=tuple(e for e in reading.events if e not in lost))

    hooks = {
        "refused": {"refuse": lambda reading, _: Refusal("No.") if hit(reading) else None},
        "dropped": {"distort": drop},
    }
    monkeypatch.setitem(faults.FAULTS, "unseen", Fault(name, **hooks[kind]))
    report = probe(Provider(faults=["unseen"]), "in-history", examples=0)
    assert set(kinds(report)) == {kind}
    assert min(len(finding.scenario.mutations) for finding in report.findings) <= 3


@pytest.mark.parametrize(("fault", "expected"), [([], []), (["removals-dropped"], ["dropped"])])
def test_jitter_changes_no_verdict(fault, expected):
    chance = random.Random(0)
    jittery = with_usage(Provider(faults=fault), lambda _, total: total + chance.randint(-5, 5))
    assert_caught(probe(jittery, "in-history", examples=5), expected)


def test_rounded_counts_are_no_finding():
    rounded = with_usage(Provider(), lambda _, total: total // 16 * 16)
    assert_caught(probe(rounded, "in-history", examples=0), [])


def test_a_removal_that_is_read_but_leaves_no_trace_is_unprovable(monkeypatch):
    def masked(reading, _):
        return replace(
            reading, events=tuple(e for e in reading.events if not isinstance(e, Removal))
        )

    monkeypatch.setitem(faults.FAULTS, "masked", Fault("", distort=masked))
    report = probe(Provider(faults=["masked"]), "in-history", examples=0)
    assert (report.verdict, [skip.reason for skip in report.skipped]) == (
        "conforms",
        ["unprovable"],
    )


def test_identical_requests_are_sent_once():
    provider = Provider(capture=True)
    probe(provider, concurrency=8)
    assert len({each.request.key for each in provider.received}) == len(provider.received)


def test_a_wrongly_declared_prompt_update_is_named():
    provider = Provider()

    def no_late_prompts(request):
        late = [e for e in MESSAGES.read(request).events if getattr(e, "role", "") == "system"]
        return refusal("role 'system' is not supported") if late else provider(request)

    [finding] = probe(no_late_prompts, examples=0, prompt_update=True).findings
    assert "system prompt update" in finding.summary
    assert [str(step) for step in finding.scenario.steps] == ["turn", "prompt Be brief.", "turn"]


@pytest.mark.parametrize(
    ("model", "wire", "mode", "expected"),
    [
        ("deepseek-flash", "messages", "addition-only", []),
        ("deepseek-flash", "messages", "in-history", ["refused"]),
        ("deepseek-v4-pro", "messages", "addition-only", ["up-front"]),
        ("deepseek-flash", "responses", "addition-only", ["dropped"]),
        ("deepseek-flash", "chat", "addition-only", ["refused"]),
        ("deepseek-flash", "chat", "unsupported", []),
    ],
)
def test_deepseeks_own_converter(model, wire, mode, expected):
    recipe, statuses = Recipe(), set()

    def as_model(request):
        response = recipe(replace(request, text=request.text.replace('"m"', f'"{model}"', 1)))
        statuses.add(response.status)
        return response

    assert_caught(probe(as_model, mode, wire, examples=5), expected)
    assert (statuses == {200}) == ("refused" not in expected)
