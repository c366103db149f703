"""The conversation reaches the model. Only the probes that look into that are run."""

import json
import re
from unittest import mock

import pytest
from support import in_process, refusal, with_usage

from conformance.checks.methods import METHODS
from conformance.dialects import MESSAGES
from conformance.dialects.parsed import Called, Said
from conformance.dialects.reply import Completion
from conformance.provider.reference import Provider
from conformance.recordings.observations import Passage, PassageShown
from conformance.recordings.stored_form import decode, encode
from conformance.routes.route import Limits

SUBJECTS = ("system-prompt", "earlier-words", "past-call", "result")


def run(handler, wire="messages", methods=("deliver.conversation",), **fields):
    needed = {name: METHODS[name] for name in ("baseline", "deliver.calibrate", *methods)}
    with mock.patch.dict(METHODS, needed, clear=True):
        return in_process(handler, "unsupported", wire, examples=0, **fields)


def not_proven(report):
    states = {claim.subject: each.state for claim, each in report.standings.items()}
    return {subject: states[subject] for subject in SUBJECTS if states[subject] != "proven"}


def places(report):
    return sorted((finding.kind, finding.place) for finding in report.findings)


@pytest.mark.parametrize("wire", ["messages", "chat", "responses"])
def test_a_sound_route_pays_six_requests(wire):
    report = run(Provider(), wire)
    assert (not_proven(report), report.skipped) == ({}, {})
    assert report.requests - run(Provider(), wire, methods=()).requests == 6


@pytest.mark.parametrize(
    ("fault", "place", "subject"),
    [
        ("system-prompt-dropped", "system-prompt", "system-prompt"),
        ("past-arguments-emptied", "argument", "past-call"),
        ("results-emptied", "result", "result"),
        ("results-cut", "end-of-result", "result"),
    ],
)
def test_on_a_route_that_wants_real_calls(fault, place, subject):
    report = run(Provider(faults=["thinking-required", fault]))
    assert (places(report), not_proven(report)) == ([("dropped", place)], {subject: "broken"})


def test_a_loss_in_streams_alone_is_a_milder_fault_and_says_so():
    sound, lossy = Provider(), Provider(faults=["results-emptied"])
    [mild] = run(lambda r: (lossy if '"stream"' in r.text else sound)(r)).findings
    [worse] = run(lossy).findings
    assert ("streamed" in mild.summary, "streamed" in worse.summary) == (True, False)
    assert mild.fault != worse.fault


def test_a_refused_form_is_named_and_hides_no_loss():
    provider = Provider(faults=["past-arguments-emptied"])

    def strings_only(request):
        results = [m["content"] for m in request.body["messages"] if m["role"] == "tool"]
        return provider(request) if all(isinstance(r, str) for r in results) else refusal("No.")

    assert places(run(strings_only, "chat")) == [
        ("dropped", "argument"),
        ("refused", "result-parts"),
    ]


def test_a_route_may_take_one_call_a_turn():
    provider = Provider()

    def single(request):
        several = any(m.get("tool_calls", [])[1:] for m in request.body["messages"])
        return refusal("Only one call at once.") if several else provider(request)

    report = run(single, "chat")
    assert (places(report), not_proven(report), len(report.skipped)) == ([], {}, 1)


def test_a_small_context_leaves_out_the_long_result():
    report = run(Provider(), limits=Limits(context_tokens=2000))
    assert (not_proven(report), [skip.reason for skip in report.skipped]) == ({}, ["over-limit"])


def words_with(markup):
    """A count of words, in which a call is its name and `markup`."""

    def words(request, _):
        parsed = MESSAGES.read(request)
        said = [each.text for each in parsed.events if isinstance(each, Said)]
        called = [each.name + markup for each in parsed.events if isinstance(each, Called)]
        return len(re.findall(r"\w+", json.dumps([parsed.system, said, called])))

    return words


@pytest.mark.parametrize(("markup", "expected"), [("", {}), (" call", {"past-call": "broken"})])
def test_only_a_count_without_markup_for_calls_excuses_their_arguments(markup, expected):
    report = run(with_usage(Provider(), words_with(markup)))
    assert not_proven(report) == expected
    assert any("cannot be counted" in skip.detail for skip in report.skipped) == (not expected)


@pytest.mark.parametrize(
    ("lost", "expected"), [([], []), (["past-arguments-emptied"], [("dropped", "argument")])]
)
def test_where_counts_leave_arguments_out_the_model_is_asked_to_repeat_one(lost, expected):
    provider = Provider(faults=lost)
    provider.script = lambda seen: Completion(" ".join(re.findall(r"kx\d+", repr(seen.events))))
    report = run(with_usage(provider, words_with("")))
    signals = next(s.signals for c, s in report.standings.items() if c.id == "past-call/shown")
    assert (places(report), "calls" in signals) == (expected, not lost)


def test_a_start_that_is_cut_from_a_long_conversation_is_found():
    provider = Provider()

    def cutting(request):
        body = request.body
        if len(request.text.split()) > 4096 - 260:
            body["messages"] = body["messages"][2:]
        return provider(request.with_body(body))

    assert places(run(cutting)) == [("dropped", "before-long-result")]


def test_a_lost_passage_is_stored_whole():
    seen = PassageShown(subjects=("result",), at_least=36, missed=Passage("a", "result", "an a"))
    stored = json.loads(json.dumps(encode(seen)))
    assert decode(stored["question"], stored["step"], {}, stored["given"]) == seen
