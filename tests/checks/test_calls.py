"""Damage to calls of other shapes, under a `tool_choice`, or only now and then; and whose it is."""

import json
import random
from dataclasses import replace
from itertools import count

import pytest
from support import causes, in_process, kinds

from conformance.core.schemas.samples import VALID_SCHEMAS
from conformance.dialects.reply import Completion
from conformance.provider import faults
from conformance.provider.faults import Fault, Refusal
from conformance.provider.model import asked_for
from conformance.provider.reference import Provider
from conformance.routes.route import Fallback


@pytest.fixture
def gate(monkeypatch):
    """The report on a route with these hooks, and none of the provider's own faults."""

    def run(wire="chat", **hooks):
        monkeypatch.setitem(faults.FAULTS, "unseen", Fault("", **hooks))
        return in_process(Provider(faults=["unseen"]), "unsupported", wire, examples=0)

    return run


def each_call(edit, when=lambda call, context: True):
    def garble(said, context):
        calls = (edit(call) if when(call, context) else call for call in said.calls)
        return replace(said, calls=tuple(calls))

    return garble


def each_value(edit):
    def edited(call):
        values = {name: edit(value) for name, value in json.loads(call.arguments).items()}
        return replace(call, arguments=json.dumps(values))

    return each_call(edited)


def as_text(when, form='{{"name": "{0.name}", "arguments": {0.arguments}}}'):
    def garble(said, context):
        hit = said.calls and when(said.calls[0], context)
        return Completion(form.format(said.calls[0])) if hit else said

    return garble


def only(report):
    [finding] = report.findings
    assert causes(report) == []
    return finding


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        (lambda v: [f'<|"|>{v[0]}<|"|>'] if v == ["red"] else v, {"tags"}),
        (lambda v: str(v) if type(v) is float else v, {"ratio", "latitude"}),
        (lambda v: int(v) if isinstance(v, str) and v.isdigit() else v, {"postcode", "order"}),
        (lambda v: "None" if v is None else v, {"parent", "owner"}),
        (lambda v: 0 if v is False else v, {"enabled"}),
        (
            lambda v: json.dumps(v) if isinstance(v, dict) else v,
            {"box", "no_box", "filter", "size"},
        ),
        (lambda v: v.strip() if isinstance(v, str) else v, {"script"}),
        (lambda v: v[:1024] if isinstance(v, str) else v, {"essay"}),
        (lambda v: v.encode().decode("latin-1") if isinstance(v, str) else v, {"city"}),
    ],
)
def test_a_value_that_is_changed_is_named(gate, edit, named):
    finding = only(gate(garble=each_value(edit)))
    assert (finding.rule, dict(finding.details).keys()) == ("changed-value", named)


def test_a_whole_number_may_come_back_as_a_fraction(gate):
    assert (
        gate(garble=each_value(lambda v: float(v) if type(v) is int else v)).verdict == "conforms"
    )


def test_a_line_break_that_cuts_the_arguments_short(gate):
    cut = each_call(lambda call: replace(call, arguments=call.arguments.partition("\\n")[0]))
    finding = only(gate(garble=cut))
    assert (finding.rule, finding.claim.aspect) == ("unparsable", "every-type")


@pytest.mark.parametrize(
    ("when", "shape"),
    [
        (lambda call, _: call.arguments == "{}", "no-arguments"),
        (
            lambda call, c: len(c.seen.offered[call.name].input_schema["properties"]) > 47,
            "large-schema",
        ),
    ],
)
def test_a_call_of_one_shape_that_comes_back_as_text(gate, when, shape):
    finding = only(gate(garble=as_text(when)))
    assert (finding.rule, finding.claim.aspect) == ("as-text", shape)


def test_a_tool_that_is_held_to_the_schema_under_which_it_was_first_called(gate):
    first = {}
    held = each_call(
        lambda call: replace(call, arguments=first.setdefault(call.name, call.arguments))
    )
    assert only(gate(garble=held)).kind == "stale"


def test_markup_that_is_never_parsed_is_the_routes_doing(gate):
    form = "<tool_call><function={0.name}>{0.arguments}</function></tool_call>"
    assert only(gate(garble=as_text(lambda *_: True, form))).rule == "as-markup"


def test_a_channel_mark_in_one_name_of_four(gate):
    calls = count(1)
    marked = lambda call: replace(call, name=f"{call.name}<|channel|>commentary")  # noqa: E731
    finding = only(gate(garble=each_call(marked, lambda *_: next(calls) % 4 == 0)))
    assert (finding.rule, finding.intermittent) == ("marked-name", True)


def test_a_stream_that_fails_only_when_it_would_hold_a_call(gate):
    def screen(context):
        asks = "Call the tool" in context.request.text and context.sent.output_cap > 16
        return Refusal("Internal error.", 200) if asks and context.sent.stream else None

    finding = only(gate(screen=screen))
    assert (finding.check, finding.claim.id) == ("call", "streamed-call/intact")
    assert "asks for a call" in finding.summary


def test_a_call_that_is_cut_short_must_not_be_reported_as_finished(gate):
    def cut(finished):
        def garble(said, context):
            if not said.calls or context.sent.output_cap > 100:
                return said
            call = replace(said.calls[0], arguments=said.calls[0].arguments[:60])
            return replace(said, calls=(call,), cut_off=not finished)

        return gate(garble=garble)

    assert "reported as finished" in only(cut(finished=True)).summary
    assert cut(finished=False).verdict == "conforms"


def test_a_call_that_loses_its_arguments_after_one_that_has_none(gate):
    def garble(said, _):
        follows = len(said.calls) == 2 and said.calls[0].arguments == "{}"
        return each_call(lambda call: replace(call, arguments="{}"), lambda *_: follows)(said, None)

    assert only(gate(garble=garble)).rule == "no-arguments"


def test_two_calls_that_come_back_as_an_empty_reply(gate):
    def vanish(frame):
        for choice in frame.get("choices", ()):
            if len(choice.get("message", {}).get("tool_calls") or ()) > 1:
                choice.update(message={"role": "assistant", "content": ""}, finish_reason="stop")

    assert only(gate(reframe=vanish)).rule == "no-call"


def test_a_value_that_is_cut_at_the_models_own_markup(gate):
    cut = each_value(lambda v: v.partition("</tool_call>")[0] if isinstance(v, str) else v)
    assert dict(only(gate(garble=cut)).details).keys() == {"note"}


@pytest.mark.parametrize(
    ("wire", "text", "forms"),
    [
        ("chat", ['"value":true', '"maxLength":100000'], ["string bounds", "boolean schema"]),
        ("responses", ['"output":""'], ["empty result"]),
        ("messages", ['"input_examples"'], ["input_examples"]),
    ],
)
def test_each_valid_form_that_is_refused_is_named_in_one_finding(gate, wire, text, forms):
    def screen(context):
        return Refusal("No.") if any(each in context.request.text for each in text) else None

    finding = only(gate(wire, screen=screen))
    assert finding.circumstances - {"tool-list"} == set(forms)
    assert (finding.rule in forms, finding.claim.id) == (True, "valid-forms/taken")


@pytest.mark.parametrize("wire", ["messages", "responses", "chat"])
def test_no_valid_form_hides_another(wire):
    provider = Provider(capture=True)
    in_process(provider, "unsupported", wire, examples=0)
    sent = {tool.schema_text for each in provider.received for tool in each.offered.values()}
    assert {json.dumps(schema) for schema in VALID_SCHEMAS.values()} <= sent


def refusing_choice(kind, status):
    return lambda parsed, _: Refusal("No.", status) if parsed.choice.kind == kind else None


@pytest.mark.parametrize("wire", ["messages", "responses", "chat"])
def test_a_clean_refusal_of_a_forced_choice_is_only_a_fact(gate, wire):
    report = gate(wire, refuse=refusing_choice("named", 400))
    assert report.verdict == "conforms"
    assert {name: how["streamed"] for name, how in report.choices.items()} == {
        **dict.fromkeys(["auto", "none", "required"], "taken"),
        "named": "refused",
    }


def test_a_crash_at_a_choice_is_a_finding(gate):
    assert only(gate(refuse=refusing_choice("none", 500))).rule == "tool_choice none"


def test_a_refusal_of_auto_is_a_finding(gate):
    screen = lambda c: Refusal("No.") if '"tool_choice":"auto"' in c.request.text else None  # noqa: E731
    assert only(gate(screen=screen)).rule == "tool_choice auto"


def test_arguments_that_are_no_json_when_a_call_is_required(gate):
    broken = each_call(
        lambda call: replace(call, arguments="code=1"),
        lambda _, context: context.sent.choice.kind == "required",
    )
    assert only(gate(garble=broken)).summary.startswith("under tool_choice required")


@pytest.mark.parametrize("weakness", ["random numbers", "made-up text", "only the code"])
def test_a_weak_model_is_no_finding(gate, weakness):
    chance = random.Random(0)

    def only_the_code(call):
        kept = {name: v for name, v in json.loads(call.arguments).items() if name == "code"}
        return replace(call, arguments=json.dumps(kept))

    models = {
        "random numbers": each_value(lambda v: chance.random() if type(v) is int else v),
        "made-up text": each_value(lambda v: "Hi" if isinstance(v, str) and " " in v else v),
        "only the code": each_call(only_the_code),
    }
    report = gate(decide=models[weakness])
    assert (kinds(report), causes(report)) == ([], ["unproven"])


@pytest.mark.parametrize("fallback", [Fallback.NONE, Fallback.WITHOUT_THINKING])
def test_a_route_may_declare_that_its_thinking_is_bound_to_the_tools(fallback):
    provider = Provider(faults=["thinking-bound-to-tools"])
    report = in_process(provider, examples=0, fallback=fallback)
    excused = [claim.id for claim, each in report.standings.items() if each.state == "excused"]
    assert (report.verdict, excused) == ("conforms", ["call/continued"] * (fallback == "none"))


@pytest.mark.parametrize("in_streams_too", [False, True])
def test_doubled_calls_are_the_routes_only_if_a_stream_has_them_once(gate, in_streams_too):
    def double(said, context):
        hit = said.calls[1:] and (in_streams_too or not context.sent.stream)
        again = tuple(replace(call, id=f"{call.id[:-1]}x{n}") for n, call in enumerate(said.calls))
        return replace(said, calls=said.calls + again) if hit else said

    rules = [finding.rule for finding in gate(garble=double).findings]
    assert rules == ([] if in_streams_too else ["doubled"])


def test_a_long_call_that_is_emptied_is_found(gate):
    empty = each_call(lambda c: replace(c, arguments="{}"), lambda c, _: len(c.arguments) > 4096)
    assert only(gate(garble=empty)).circumstances == {"long-call"}


def test_a_string_that_is_taken_for_a_number_is_named(gate):
    def parse(value):
        return int(value) if value == "123_456" else value

    assert dict(only(gate(garble=each_value(parse))).details).keys() == {"grouped"}


@pytest.mark.parametrize(("status", "expected"), [(502, ["refused"]), (400, [])])
def test_a_call_that_is_cut_short_must_not_crash_the_route(gate, status, expected):
    def screen(context):
        is_cut = context.seen.output_cap == 40 and asked_for(context.seen.events)
        return Refusal("No.", status) if is_cut else None

    assert kinds(gate(screen=screen)) == expected


@pytest.mark.parametrize("wire", ["messages", "responses", "chat"])
def test_a_call_is_asked_for_with_thinking_on_which_a_route_may_refuse(gate, wire):
    def thinks(context):
        return bool({"thinking", "reasoning", "reasoning_effort"} & context.request.body.keys())

    garble = each_call(
        lambda call: replace(call, arguments="{"), lambda _, context: thinks(context)
    )
    assert only(gate(wire, garble=garble)).circumstances == {"after-thinking", "streamed"}
    assert gate(wire, screen=lambda c: thinks(c) and Refusal("No.")).verdict == "conforms"


def test_thinking_that_was_asked_for_must_be_taken_back(gate):
    def think(said, context):
        return replace(said, thinking="Hm.") if "thinking" in context.request.body else said

    def screen(context):
        return context.sent.thoughts and Refusal("No such block.")

    assert kinds(gate("messages", decide=think, screen=screen)) == ["refused"]
