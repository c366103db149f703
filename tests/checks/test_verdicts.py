"""Live runs on loopback: every fault is caught, and nothing else is."""

import json
import random
from dataclasses import replace
from itertools import pairwise

import pytest
from support import CARRIED, ROOT, causes, in_process, kinds, probe, refusal, with_usage

from conformance.dialects import MESSAGES
from conformance.dialects.parsed import Addition, Called, Removal, Said
from conformance.provider import faults
from conformance.provider.faults import FAULTS, HABITS, Fault, Refusal, searching
from conformance.provider.recipe import Recipe
from conformance.provider.reference import Provider
from conformance.routes.route import KnownFailure
from conformance.verdict.first_release import first_release_ids
from conformance.verdict.waivers import entry_for

# fault: the feature that it loses
LOSSES = {
    "descriptions-cut": "description",
    "schemas-emptied": "property",
    "optional-properties-lost": "property",
    "pattern-property-lost": "property",
    "nested-properties-lost": "nested",
    "deep-properties-lost": "nested",
    "nullable-objects-emptied": "nested",
    "items-lost": "items",
    "enums-lost": "enum",
    "union-branches-lost": "union",
    "refs-lost": "ref",
    "defs-lost": "ref",
    "definitions-lost": "ref",
    "consts-lost": "const",
    "all-of-lost": "all-of",
    "maps-lost": "map",
}
# fault: the wire, and the passage of the conversation that it loses
PASSAGES = {
    "system-prompt-dropped": ("responses", "system-prompt"),
    "prompt-parts-lost": ("chat", "first-prompt-part"),
    "words-beside-calls-lost": ("chat", "beside-call"),
    "words-beside-results-lost": ("messages", "beside-result"),
    "past-arguments-emptied": ("messages", "argument"),
    "results-emptied": ("chat", "result"),
    "results-cut": ("responses", "end-of-result"),
    "older-results-emptied": ("messages", "older-result"),
    "parallel-results-lost": ("messages", "last-parallel-result"),
    "result-parts-lost": ("chat", "last-result-part"),
}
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
    "consts-refused": ("messages", ["refused"], None),
    "fallback-refused": ("messages", ["refused", "unrecoverable"], None),
    "additions-hoisted": ("responses", ["up-front"], "unsupported"),
    "additional-tools-mangled": ("responses", ["refused"], "unsupported"),
    "namespace-lost": ("responses", ["refused"], "unsupported"),
    "message-tools-stripped": ("chat", ["dropped"], "unsupported"),
    "batches-cut": ("messages", ["dropped"], "unsupported"),
    "middle-tool-dropped": ("messages", ["dropped"], None),
    "removed-tools-kept": ("messages", ["dropped"], None),
    "called-tools-kept": ("messages", ["dropped"], None),
    "prompt-updates-dropped": ("messages", ["dropped"], None),
    "schemas-cached": ("messages", ["stale"], None),
    "schemas-merged": ("messages", ["stale"], None),
    "added-schemas-emptied": ("messages", ["altered"], "unsupported"),
    **{fault: (wire, ["dropped"], None) for fault, (wire, _) in PASSAGES.items()},
    **dict.fromkeys(LOSSES, ("messages", ["altered"], None)),
    "streamed-arguments-lost": ("messages", ["garbled"], None),
    "streamed-calls-as-text": ("messages", ["garbled"], None),
    "streamed-calls-share-index": ("chat", ["garbled"], None),
    "streamed-calls-start-at-one": ("chat", ["garbled"], None),
    "streamed-names-blanked": ("chat", ["garbled"], None),
    "stop-hides-calls": ("chat", ["garbled"], None),
    "stop-without-call": ("messages", ["garbled"], None),
    "streamed-id-changes": ("responses", ["garbled"], None),
    "streams-ignored": ("messages", ["garbled"], None),
    "arguments-encoded-twice": ("messages", ["garbled"], None),
    "call-names-cut": ("messages", ["garbled"], None),
    "call-namespace-lost": ("responses", ["garbled"], "unsupported"),
    "call-ids-repeated": ("messages", ["garbled"], None),
    "own-call-ids-refused": ("messages", ["refused"], None),
    "thinking-bound-to-tools": ("messages", ["unrecoverable"], None),
    "signatures-damaged": ("messages", ["refused"], None),
    "thinking-lost": ("messages", ["refused"], None),
    "thought-signatures-lost": ("chat", ["refused"], None),
    "search-results-dropped": ("messages", ["refused"], None),
    "deferred-tool-cache-marked": ("messages", ["refused"], "unsupported"),
    "found-tools-ignored": ("messages", ["dropped"], None),
    "search-dropped": ("responses", ["dropped"], None),
    "search-tool-dropped": ("responses", ["dropped"], None),
    "found-namespaces-dropped": ("responses", ["dropped"], None),
    "search-calls-as-functions": ("responses", ["garbled"], None),
    "found-names-flattened": ("responses", ["garbled"], None),
}
# As release e3cf3aa gave them. Users' `known_failures` hold these, so they must never change.
RELEASED_IDS = json.loads((ROOT / "tests/format-2/fault-ids.json").read_bytes())


# These are no fault, but they take away a signal that some claims need.
UNPROVABLE = {"usage-left-out": ["no-usage"], "model-never-calls": ["unproven"]}


def assert_caught(report, expected):
    assert (kinds(report), causes(report)) == (expected, [])
    assert all(len(finding.scenario.mutations) <= 3 for finding in report.findings)


def test_the_matrix_has_every_fault():
    assert RELEASED_IDS.keys() <= EXPECTED.keys() == FAULTS.keys()


@pytest.mark.parametrize("fault", EXPECTED)
def test_each_fault_is_caught_at_default_settings(fault):
    wire, expected, declare = EXPECTED[fault]
    mode = "in-history" if wire == "messages" else "addition-only"
    declared = {"prompt_update": "prompt" in fault, "tool_search": fault in searching.FAULTS}
    report = in_process(Provider(mode, [fault]), mode, wire, **declared)
    assert_caught(report, expected)
    assert report.declare == declare
    pasted = tuple(KnownFailure("Reported.", entry_for(each)) for each in report.findings)
    stops_all = any(r.findings for r in report.results if r.probe.method == "baseline")
    stops_all |= fault == "tools-dropped"  # a model with no tools makes no call
    assert replace(report, route=replace(report.route, known_failures=pasted)).passed != stops_all
    if fault in RELEASED_IDS:
        assert sorted(finding.fault for finding in report.findings) == RELEASED_IDS[fault]
    assert fault not in PASSAGES or report.findings[0].place == PASSAGES[fault][1]
    assert fault not in LOSSES or report.findings[0].rule == LOSSES[fault]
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
        ("responses", "in-history", "added-schemas-emptied", "altered"),
        ("responses", "in-history", "schemas-cached", "stale"),
        ("responses", "addition-only", "arguments-encoded-twice", "garbled"),
        ("responses", "addition-only", "signatures-damaged", "refused"),
        ("chat", "unsupported", "thinking-bound-to-tools", "refused"),
        ("chat", "unsupported", "removed-tools-kept", "dropped"),
        ("chat", "unsupported", "streamed-calls-as-text", "garbled"),
        ("gemini", "unsupported", "thought-signatures-lost", "refused"),
        ("gemini", "unsupported", "arguments-encoded-twice", "garbled"),
        ("interactions", "in-history", "removals-dropped", "dropped"),
        ("interactions", "in-history", "signatures-damaged", "refused"),
        ("converse", "unsupported", "stop-hides-calls", "garbled"),
        ("converse", "unsupported", "called-tools-kept", "dropped"),
    ],
)
def test_faults_in_other_dialects(wire, mode, fault, kind):
    assert_caught(in_process(Provider(mode, [fault]), mode, wire, examples=3), [kind])


@pytest.mark.parametrize(("wire", "mode"), CARRIED)
def test_the_fault_free_provider_conforms_with_nothing_skipped(wire, mode):
    appends = wire not in ("gemini", "converse")  # routes.yaml refuses the key for those
    report = in_process(Provider(mode), mode, wire, examples=3, prompt_update=appends)
    assert (report.verdict, report.skipped) == ("conforms", {})


@pytest.mark.parametrize(("seed", "habit"), list(enumerate(HABITS)))
def test_a_sound_route_conforms_whatever_its_habits(seed, habit):
    """`python -m benchmarks verdicts` does this over twenty seeds."""
    wire, mode = (
        ("chat", "addition-only") if "signatures" in habit else CARRIED[seed % len(CARRIED)]
    )
    report = in_process(Provider(mode, [habit], seed=seed), mode, wire, examples=5, seed=seed)
    assert (kinds(report), causes(report)) == ([], UNPROVABLE.get(habit, []))


@pytest.mark.parametrize("wire", ["messages", "converse"])
def test_call_ids_do_not_restart_in_a_dialect_that_refuses_repeats(wire):
    provider = Provider("unsupported", ["call-ids-restart"])
    assert in_process(provider, "unsupported", wire, examples=0).verdict == "conforms"


def test_every_signal_is_named_beside_what_it_proved():
    report = in_process(Provider(), "in-history", examples=0, prompt_update=True)
    both, counts = ["calls", "token counts"], ["token counts"]
    assert report.proofs == {
        **dict.fromkeys(["listed", "added", "changed", "removed", "withheld"], both),
        **dict.fromkeys(["re-added", "prompt"], counts),
    }
    everywhere = dict.fromkeys(["added", "changed", "listed", "re-added"], "kept")
    assert [report.features[name] for name in set(LOSSES.values()) - {"description"}] == [
        everywhere
    ] * 9


def test_keywords_that_a_renderer_leaves_out_are_shown_and_are_no_finding():
    report = in_process(Provider(faults=["annotations-stripped"]), examples=0)
    lost = {name for name, fates in report.features.items() if fates["listed"] == "lost"}
    assert (report.verdict, lost) == (
        "conforms",
        {"bounds", "pattern", "format", "default", "title"},
    )


@pytest.mark.parametrize(
    ("fault", "declared", "expected"),
    [
        ("refs-lost", "ref", []),
        ("refs-lost", "enum", ["ref"]),
        ("added-schemas-emptied", "property", ["property"]),
    ],
)
def test_a_declared_loss_excuses_only_what_a_listed_tool_loses_too(fault, declared, expected):
    report = in_process(Provider(faults=[fault]), examples=0, schema_losses=frozenset({declared}))
    assert [finding.rule for finding in report.findings] == expected


def test_a_route_that_binds_its_thinking_is_told_what_to_do():
    [finding] = in_process(Provider(faults=["thinking-bound-to-tools"]), examples=0).findings
    assert (finding.check, finding.mode) == ("call", "unsupported")
    assert "take the thinking blocks out" in dict(finding.details)["what to do"]


def test_the_worse_of_two_faults_has_another_id():
    mild, worse = (
        in_process(Provider(faults=[f]), examples=0).findings[0]
        for f in ("batches-cut", "additions-dropped")
    )
    assert mild.fault != worse.fault
    assert first_release_ids(mild) == first_release_ids(worse)


def test_a_tool_that_is_only_sometimes_lost_is_caught():
    chance, sound, lossy = random.Random(0), Provider(), Provider(faults=["additions-dropped"])
    report = in_process(lambda r: (lossy if chance.random() < 0.3 else sound)(r), examples=0)
    assert ("dropped", True) in [(f.kind, f.intermittent) for f in report.findings]


def test_distinct_faults_are_reported_apart():
    provider = Provider(faults=["removals-refused", "long-names-refused", "additions-dropped"])
    report = in_process(provider, "in-history")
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


def removals_after_failure(reading):
    """The user has spoken twice since the last reply."""
    roles, found = [], []
    for event in reading.events:
        roles += [event.role] if isinstance(event, Said) else []
        found += [event] if isinstance(event, Removal) and roles[-2:] == ["user"] * 2 else []
    return found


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
    "second of two removals": lambda r: neighbours(r, lambda e: isinstance(e, Removal), Removal),
    "re-addition": readditions,
    "streamed re-addition": lambda r: readditions(r) if r.stream else [],
    "streamed removal": lambda r: [c for c in r.changes if r.stream and isinstance(c, Removal)],
    "removal after a failed request": removals_after_failure,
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
    report = in_process(Provider(faults=["unseen"]), "in-history", examples=0)
    assert set(kinds(report)) == {kind}
    assert min(len(finding.scenario.mutations) for finding in report.findings) <= 3


@pytest.mark.parametrize(("fault", "expected"), [([], []), (["removals-dropped"], ["dropped"])])
def test_jitter_changes_no_verdict(fault, expected):
    chance = random.Random(0)
    jittery = with_usage(Provider(faults=fault), lambda _, total: total + chance.randint(-5, 5))
    assert_caught(in_process(jittery, "in-history", examples=5), expected)


def test_rounded_counts_are_no_finding():
    rounded = with_usage(Provider(), lambda _, total: total // 16 * 16)
    assert_caught(in_process(rounded, "in-history", examples=0), [])


def test_a_removal_that_is_read_but_leaves_no_trace_is_unprovable(monkeypatch):
    def masked(reading, _):
        return replace(
            reading, events=tuple(e for e in reading.events if not isinstance(e, Removal))
        )

    monkeypatch.setitem(faults.FAULTS, "masked", Fault("", distort=masked))
    report = in_process(Provider(faults=["masked"]), "in-history", examples=0)
    assert (
        report.verdict,
        [skip.reason for skip in report.skipped if skip.check == "deliver"],
    ) == (
        "inconclusive",
        ["unprovable"],
    )


def test_identical_requests_are_sent_once():
    provider = Provider(capture=True)
    probe(provider, concurrency=8)
    repeats = 2  # calibration sends one request twice, plain and streamed, to see the cache
    assert len({each.request.key for each in provider.received}) == len(provider.received) - repeats


def test_a_wrongly_declared_prompt_update_is_named():
    provider = Provider()

    def no_late_prompts(request):
        late = [e for e in MESSAGES.read(request).events if getattr(e, "role", "") == "system"]
        return refusal("role 'system' is not supported") if late else provider(request)

    [finding] = in_process(no_late_prompts, examples=0, prompt_update=True).findings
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
        if "run_task" not in request.text and "web_fetch" not in request.text:  # spellings
            statuses.add(response.status)
        return response

    thinking_off = (
        {"reasoning": {"effort": "none"}}
        if wire == "responses"
        else {"thinking": {"type": "disabled"}}
    )
    assert_caught(in_process(as_model, mode, wire, examples=5, extra_body=thinking_off), expected)
    assert (statuses == {200}) == ("refused" not in expected)


def test_deepseeks_converter_conforms_with_thinking_on():
    report = in_process(
        Recipe(), "addition-only", examples=2, extra_body={"model": "deepseek-flash"}
    )
    assert report.verdict == "conforms"
    assert sorted(skip.detail for skip in report.skipped) == [
        "the route does not count images, from the user either",
        "the route does not take a request with a tool of type custom",
    ]
    assert "took real replies" in " ".join(report.notes)


@pytest.mark.parametrize("when", ["streamed", "after a call", "streamed and added"])
def test_a_schema_that_is_damaged_only_in_some_requests(when):
    sound, lossy = Provider(), Provider(faults=["items-lost"])
    words = {
        "streamed": ['"stream"'],
        "after a call": ["tool_use"],
        "streamed and added": ['"stream"', "tool_addition"],
    }[when]
    report = in_process(
        lambda r: (lossy if all(w in r.text for w in words) else sound)(r), examples=0
    )
    assert {(f.kind, f.rule) for f in report.findings} == {("altered", "items")}


def test_a_request_without_tools_that_gets_the_conversations_last_list():
    provider, lists = Provider(), {}

    def route(request):
        body = request.body
        opening = str([body["system"], body["messages"][0]])
        tools = lists[opening] = body.get("tools") or lists.get(opening)
        return provider(
            replace(request, text=json.dumps(body | ({"tools": tools} if tools else {})))
        )

    assert kinds(in_process(route, "unsupported", examples=0)) == ["dropped"]
